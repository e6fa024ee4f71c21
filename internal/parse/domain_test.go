package parse_test

import (
	"encoding/json"
	"os"
	"testing"

	"grounder/fixtures"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/parse"
	"grounder/ontology"
)

// domain is a parser over a real graph.
type domain struct {
	*parse.Parser
	grounder *grounding.Grounder
}

func open(t testing.TB, name string) domain {
	t.Helper()
	folder := os.DirFS("testdata/" + name)
	if name == fixtures.Demo {
		folder = fixtures.Domain(name)
	}
	o := must(ontology.Load(folder))(t)
	g := must(grounding.New(t.Context(), o, must(memory.Load(folder, o))(t), grounding.Options{}))(t)
	return domain{parse.New(t.Context(), g), g}
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// read reads an input at the domain's own moment.
func (d domain) read(t testing.TB, in parse.Input) *parse.Request {
	t.Helper()
	o := d.grounder.Ontology()
	in.Now = o.AsOf.In(o.Zone)
	return must(d.Read(t.Context(), in))(t)
}

// ground reads an input and resolves its names as a conversation would, through a trip to storage.
func (d domain) ground(t testing.TB, in parse.Input) *parse.Request {
	t.Helper()
	request := &parse.Request{}
	if err := json.Unmarshal(must(json.Marshal(d.read(t, in)))(t), request); err != nil {
		t.Fatal(err)
	}
	for i, name := range request.Names {
		if len(name.Entities) > 0 {
			continue
		}
		mention := must(d.grounder.Ground(t.Context(), grounding.Reference{Text: name.Text, Types: name.Types, Clues: name.Clues}))(t)
		if mention.Entity != "" {
			request.Names[i].Entities = []string{mention.Entity}
		}
		request.Names[i].Unknown = mention.Entity == "" && len(mention.Open) == 0
	}
	return request
}

// follow returns the input of the turn after a request.
func follow(in parse.Input, request *parse.Request, text string) parse.Input {
	in.Text, in.Previous = text, request
	for _, name := range request.Names {
		if len(name.Entities) == 1 {
			in.Subjects = append([]parse.Subject{{ID: name.Entities[0], Text: name.Text}}, in.Subjects...)
		}
	}
	return in
}

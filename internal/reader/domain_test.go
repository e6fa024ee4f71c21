package reader_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/reader"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/ontology"
)

// domain is a reader and a resolver over a real graph.
type domain struct {
	*reader.Reader
	*resolve.Resolver
	grounder *grounding.Grounder
}

func open(t testing.TB, name string) domain {
	t.Helper()
	folder := os.DirFS("testdata/" + name)
	if name == fixtures.Demo {
		folder = fixtures.Domain(name)
	}
	o := must(ontology.Load(folder))(t)
	return domainOf(t, o, must(memory.Load(folder, o))(t))
}

func domainOf(t testing.TB, o *ontology.Ontology, graph graphdb.Graph) domain {
	g := must(grounding.New(t.Context(), o, graph, grounding.Options{}))(t)
	return domain{must(reader.New(t.Context(), g))(t), resolve.New(g), g}
}

// now is the domain's own moment.
func (d domain) now() time.Time { return d.grounder.Ontology().AsOf.In(d.grounder.Ontology().Zone) }

// bind plans the likeliest reading of a part.
func (d domain) bind(asked *request.Request, part int, agreed resolve.Agreed) ([]resolve.Plan, error) {
	return d.Bind(asked.Parts[part].Readings[0], asked.Names, agreed, d.now())
}

func (d domain) run(t testing.TB, plan resolve.Plan) (resolve.Answer, error) {
	return d.Run(t.Context(), plan, graphdb.Page{Limit: 100})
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
func (d domain) read(t testing.TB, in request.Input) *request.Request {
	t.Helper()
	in.Now = d.now()
	return must(d.Read(t.Context(), in))(t)
}

// ground reads an input and resolves its names as a conversation would, through a trip to storage.
func (d domain) ground(t testing.TB, in request.Input) *request.Request {
	t.Helper()
	asked := &request.Request{}
	if err := json.Unmarshal(must(json.Marshal(d.read(t, in)))(t), asked); err != nil {
		t.Fatal(err)
	}
	for i, name := range asked.Names {
		if len(name.Entities) > 0 {
			continue
		}
		mention := must(d.grounder.Ground(t.Context(), grounding.Reference{Text: name.Text, Types: name.Types, Clues: name.Clues}))(t)
		if mention.Entity != "" {
			asked.Names[i].Entities = []string{mention.Entity}
		}
		asked.Names[i].Unknown = mention.Entity == "" && len(mention.Open) == 0
	}
	return asked
}

// follow returns the input of the turn after a request.
func follow(in request.Input, asked *request.Request, text string) request.Input {
	in.Text, in.Previous = text, asked
	for _, name := range asked.Names {
		if len(name.Entities) == 1 {
			in.Subjects = append([]request.Subject{{ID: name.Entities[0], Text: name.Text}}, in.Subjects...)
		}
	}
	return in
}

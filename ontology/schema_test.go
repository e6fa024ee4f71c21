package ontology

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

func validate(t *testing.T, document []byte) error {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	source, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	must(err)
	compiler := jsonschema.NewCompiler()
	must(compiler.AddResource("schema.json", source))
	schema, err := compiler.Compile("schema.json")
	must(err)
	var value any
	must(yaml.UnmarshalWithOptions(document, &value, yaml.AllowDuplicateMapKey()))
	return schema.Validate(value)
}

func TestSchemaAcceptsWhatLoads(t *testing.T) {
	paths, _ := filepath.Glob("../fixtures/*/" + FileName)
	for _, path := range append(paths, "testdata/"+FileName) {
		data, _ := os.ReadFile(path)
		if err := validate(t, data); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	for _, wrong := range []string{"types: {}", "{name: x, size: 1}", "{name: x, types: {a: {key: id, kind: thing}}}"} {
		if validate(t, []byte(wrong)) == nil {
			t.Errorf("%s passes", wrong)
		}
	}
}

func TestSchemaHasTheReadersKeys(t *testing.T) {
	type object struct{ Properties map[string]json.RawMessage }
	var schema struct {
		object
		Definitions map[string]object
	}
	if err := json.Unmarshal(Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	schema.Definitions["domain"] = schema.object
	r := &reader{ontology: &Ontology{}}
	for name, read := range map[string]func(*section){
		"domain":    r.domain,
		"policy":    r.policy,
		"type":      func(s *section) { r.entityType(s) },
		"attribute": func(s *section) { r.attribute(s) },
		"relation":  func(s *section) { r.relation(s) },
		"concept":   func(s *section) { r.concept(s) },
		"measure":   func(s *section) { r.measure(s) },
		"threshold": func(s *section) { r.threshold(s) },
		"word":      func(s *section) { r.word(s) },
		"intent":    func(s *section) { r.intent(s) },
		"action":    func(s *section) { r.action(s) },
	} {
		s := &section{reader: r}
		read(s)
		slices.Sort(s.known)
		if described := slices.Sorted(maps.Keys(schema.Definitions[name].Properties)); !slices.Equal(described, s.known) {
			t.Errorf("%s: the schema has %v, and the reader %v", name, described, s.known)
		}
	}
}

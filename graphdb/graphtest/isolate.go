package graphtest

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/memory"
	"grounder/graphdb/neo4j"
	"grounder/ontology"
)

// Isolate returns a copy of an ontology with labels that no other test has.
// Nodes and indexes with those labels are removed when the test ends.
func Isolate(t testing.TB, o *ontology.Ontology) *ontology.Ontology {
	t.Helper()
	Neo4j(t)
	isolated, suffix := *o, "_"+rand.Text()[:8]
	isolated.Types = make([]*ontology.Type, len(o.Types))
	var labels []string
	for i, original := range o.Types {
		copied := *original
		copied.Labels = nil
		for _, label := range original.Labels {
			copied.Labels = append(copied.Labels, label+suffix)
		}
		isolated.Types[i], labels = &copied, append(labels, copied.Labels...)
	}
	slices.Sort(labels)
	t.Cleanup(func() { remove(t, slices.Compact(labels)) })
	return &isolated
}

func remove(t testing.TB, labels []string) {
	for _, label := range labels {
		Execute(t, "MATCH (n:"+cypher.Escape(label)+") DETACH DELETE n", nil)
	}
	for _, schema := range [][2]string{{"CONSTRAINTS", "CONSTRAINT"}, {"INDEXES", "INDEX"}} {
		listed := Execute(t, "SHOW "+schema[0]+" YIELD name, labelsOrTypes WHERE labelsOrTypes[0] IN $labels RETURN name",
			map[string]any{"labels": labels})
		for _, record := range listed.Records {
			Execute(t, "DROP "+schema[1]+" "+cypher.Escape(record.Values[0].(string))+" IF EXISTS", nil)
		}
	}
}

// Connect returns the test server, closed when the test ends.
func Connect(t testing.TB) *neo4j.Server {
	t.Helper()
	server, err := neo4j.Connect(neo4j.Config{URI: Neo4j(t)})
	must(t, err)
	t.Cleanup(func() { must(t, server.Close()) })
	return server
}

// Domain is a domain that has been imported under labels of its own.
type Domain struct {
	// URI is the server's address, and Dir a copy of the domain's folder whose ontology has those labels.
	URI, Dir string
	Ontology *ontology.Ontology
	// Neo4j and Memory hold the same graph.
	Neo4j, Memory graphdb.Graph
}

// Import loads a domain's folder into the test server until the test ends.
func Import(t testing.TB, folder fs.FS) Domain {
	t.Helper()
	original, err := ontology.Load(folder)
	must(t, err)
	domain := Domain{URI: Neo4j(t), Dir: t.TempDir()}
	must(t, os.CopyFS(domain.Dir, folder))
	relabel(t, filepath.Join(domain.Dir, ontology.FileName), Isolate(t, original))
	domain.Ontology, err = ontology.Load(os.DirFS(domain.Dir))
	must(t, err)

	source, err := memory.Load(folder, domain.Ontology)
	must(t, err)
	server := Connect(t)
	must(t, server.Import(t.Context(), domain.Ontology, source, nil))
	domain.Memory = source
	domain.Neo4j, err = server.Graph(t.Context(), domain.Ontology)
	must(t, err)
	return domain
}

// relabel rewrites an ontology's file with the labels of o.
func relabel(t testing.TB, path string, o *ontology.Ontology) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	var document yaml.MapSlice
	must(t, yaml.UnmarshalWithOptions(data, &document, yaml.UseOrderedMap()))
	types, _ := document.ToMap()["types"].(yaml.MapSlice)
	for i, entry := range types {
		keys, _ := entry.Value.(yaml.MapSlice)
		keys = slices.DeleteFunc(keys, func(key yaml.MapItem) bool { return key.Key == "label" })
		types[i].Value = append(yaml.MapSlice{{Key: "label", Value: o.Types[i].Labels}}, keys...)
	}
	data, err = yaml.Marshal(document)
	must(t, err)
	must(t, os.WriteFile(path, data, 0o600))
}

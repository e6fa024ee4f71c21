package memory_test

import (
	"io/fs"
	"testing"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/graphdb/memory"
	"grounder/ontology"
)

func load(t testing.TB, folder fs.FS) (*memory.Graph, error) {
	t.Helper()
	o, err := ontology.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return memory.Load(folder, o)
}

func mustLoad(t testing.TB, folder fs.FS) *memory.Graph {
	t.Helper()
	graph, err := load(t, folder)
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func TestSuite(t *testing.T) {
	graphtest.Run(t, func(t *testing.T, folder fs.FS) graphdb.Graph { return mustLoad(t, folder) })
}

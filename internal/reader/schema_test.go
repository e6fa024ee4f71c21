package reader_test

import (
	"os"
	"slices"
	"testing"

	"grounder/graphdb/memory"
	"grounder/internal/request"
	"grounder/ontology"
)

// An ontology for Neo4j names no files, so only the graph can say which relations lead to many.
func TestScopeWithoutFiles(t *testing.T) {
	folder := os.DirFS("testdata/trade")
	graph := must(memory.Load(folder, must(ontology.Load(folder))(t)))(t)
	o := must(ontology.Load(folder))(t)
	for _, relation := range o.Relations {
		relation.File, relation.Column = "", ""
	}
	d := domainOf(t, o, graph)
	for text, want := range map[string]string{
		"orders with only discontinued products": "[SO-505]",
		"orders with all products":               "unused",
		"how many orders of all customers":       "7",
		"orders of only Nordlys Deli":            "[SO-503]",
	} {
		if got := d.outcome(t, d.ground(t, request.Input{Text: text}), 0); !slices.Contains(got, want) {
			t.Errorf("%s: want %s, got %q", text, want, got)
		}
	}
}

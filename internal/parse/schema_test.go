package parse_test

import (
	"os"
	"slices"
	"testing"

	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/parse"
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
	g := must(grounding.New(t.Context(), o, graph, grounding.Options{}))(t)
	d := domain{parse.New(t.Context(), g), g}
	for text, want := range map[string]string{
		"orders with only discontinued products": "unused",
		"orders with all products":               "unused",
		"how many orders of all customers":       "7",
		"orders of only Nordlys Deli":            "[SO-503]",
	} {
		if got := d.outcome(t, d.ground(t, parse.Input{Text: text}), 0); !slices.Contains(got, want) {
			t.Errorf("%s: want %s, got %q", text, want, got)
		}
	}
}

func TestARankingIsUnusedUntilItHasBeenRun(t *testing.T) {
	d := open(t, "trade")
	for text, word := range map[string]string{"who placed the latest order": "latest", "which country has the most customers": "most"} {
		plans := must(d.Plan(d.ground(t, parse.Input{Text: text}), 0, parse.Agreed{}))(t)
		if !slices.Equal(plans[0].Unused, []string{word}) {
			t.Errorf("%s: want %q unused, got %q", text, word, plans[0].Unused)
		}
	}
}

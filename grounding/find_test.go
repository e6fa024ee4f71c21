package grounding_test

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
)

func findingGrounder(t *testing.T, wrap func(graphdb.Graph) graphdb.Graph) *grounding.Grounder {
	t.Helper()
	folder := fixtures.Domain("crm")
	o, err := ontology.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := memory.Load(folder, o)
	if err != nil {
		t.Fatal(err)
	}
	g, err := grounding.New(t.Context(), o, wrap(graph), grounding.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestFindGivesNamesAndCodesWithTheirTypesAndScores(t *testing.T) {
	g := findingGrounder(t, func(graph graphdb.Graph) graphdb.Graph { return graph })
	got, err := g.Find(t.Context(), "Did Daon Foods place ord 1003 or ORD-9999 in 2026? Call 010-1234-1003.", nil)
	if err != nil {
		t.Fatal(err)
	}
	want := []grounding.Found{
		{Start: 4, End: 14, Text: "Daon Foods", Types: []string{"customer"}, Score: 1000},
		{Start: 21, End: 29, Text: "ord 1003", Types: []string{"order"}, Score: 1000},
		{Start: 33, End: 41, Text: "ORD-9999", Types: []string{"order"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

type graphWithoutCodes struct{ graphdb.Graph }

func (graphWithoutCodes) ByCode(context.Context, string, []string) ([]graphdb.Entity, error) {
	return nil, graphdb.ErrUnavailable
}

func TestFindReportsAFaultOfTheGraph(t *testing.T) {
	g := findingGrounder(t, func(graph graphdb.Graph) graphdb.Graph { return graphWithoutCodes{graph} })
	if _, err := g.Find(t.Context(), "where is ORD-1003?", nil); !errors.Is(err, graphdb.ErrUnavailable) {
		t.Errorf("got %v, want the graph's fault", err)
	}
}

package grounding_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
	"grounder/policy"
)

// shippingGraph counts reads by code, can fail them, and says that each carrier is also a firm.
type shippingGraph struct {
	graphdb.Graph
	reads int
	fault error
}

func (w *shippingGraph) ByCode(ctx context.Context, typ string, spellings []string) ([]graphdb.Entity, error) {
	if w.reads++; w.fault != nil {
		return nil, w.fault
	}
	return w.Graph.ByCode(ctx, typ, spellings)
}

func (w *shippingGraph) Names(ctx context.Context, typ string, limit int, yield func(graphdb.Names) error) error {
	return w.Graph.Names(ctx, typ, limit, func(names graphdb.Names) error {
		if typ == "carrier" {
			names.SameAs = graphdb.ID("firm", names.Key)
		}
		return yield(names)
	})
}

func shippingGrounder(t *testing.T, settings string) (*grounding.Grounder, *shippingGraph) {
	t.Helper()
	firms := "id,name\nalder,Alder Steel\n"
	for i := range 8 {
		firms += fmt.Sprintf("twin%d,Twin Oaks\n", i)
	}
	folder := fstest.MapFS{
		"ontology.yaml": {Data: []byte(`name: shipping
types:
  firm: {label: Firm, kind: organization, file: firms.csv, key: id, name: name}
  carrier: {label: Carrier, kind: organization, file: carriers.csv, key: id, name: name}
  parcel: {label: Parcel, file: parcels.csv, key: id, codes: [number]}
  receipt: {label: Receipt, file: receipts.csv, key: id}
` + settings)},
		"firms.csv":    {Data: []byte(firms)},
		"carriers.csv": {Data: []byte("id,name\nalder,Alder Steel\n")},
		"parcels.csv":  {Data: []byte("id,number\np1,PK-1001\np2,PK-1002\n")},
		"receipts.csv": {Data: []byte("id\n98\n99\n")},
	}
	o, err := ontology.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := memory.Load(folder, o)
	if err != nil {
		t.Fatal(err)
	}
	watched := &shippingGraph{Graph: graph}
	g, err := grounding.New(t.Context(), o, watched, grounding.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g, watched
}

func matchAll(t *testing.T, g *grounding.Grounder, queries ...grounding.Query) []grounding.Mention {
	t.Helper()
	mentions, err := g.Match(t.Context(), queries)
	if err != nil {
		t.Fatal(err)
	}
	return mentions
}

func TestMatchDecidesBeforeTheLimitCuts(t *testing.T) {
	g, _ := shippingGrounder(t, "")
	got := matchAll(t, g, grounding.Query{Text: "twin oaks", Limit: 1})[0]
	if got.Rule != policy.RuleClose || len(got.Open) != 8 || len(got.Candidates) != 1 || got.Candidates[0].ID != "firm:twin0" {
		t.Errorf("got %+v", got)
	}
}

func TestMatchCountsANodeOfTwoTypesOnce(t *testing.T) {
	g, _ := shippingGrounder(t, "")
	got := matchAll(t, g, grounding.Query{Text: "Alder Steel"}, grounding.Query{Text: "Alder Steel", Types: []string{"carrier"}})
	if got[0].Entity != "firm:alder" || len(got[0].Candidates) != 1 || got[1].Entity != "carrier:alder" {
		t.Fatalf("got %+v", got)
	}
	if b := got[0].Binding; b.Label != "Firm" || b.Property != "id" || b.Value.String() != "alder" {
		t.Errorf("binding %+v", b)
	}
}

func TestMatchReadsCodesOnceAType(t *testing.T) {
	g, graph := shippingGrounder(t, "")
	var entities []string
	for _, mention := range matchAll(t, g,
		grounding.Query{Text: "pk 1002"}, grounding.Query{Text: "PK1001", Types: []string{"parcel"}}, grounding.Query{Text: "PK-1003"},
		grounding.Query{Text: "#98"}, grounding.Query{Text: "98", Types: []string{"parcel", "firm"}}) {
		entities = append(entities, mention.Entity)
	}
	if want := []string{"parcel:p2", "parcel:p1", "", "receipt:98", ""}; !slices.Equal(entities, want) || graph.reads != 2 {
		t.Errorf("got %q in %d reads, want %q in 2", entities, graph.reads, want)
	}
}

func TestTheDigitsOfACodeAreOnlyOffered(t *testing.T) {
	g, _ := shippingGrounder(t, "")
	got := matchAll(t, g, grounding.Query{Text: "#1002", Types: []string{"parcel"}}, grounding.Query{Text: "1002"})
	if typed := got[0]; typed.Decision != policy.Fallback || len(typed.Candidates) != 1 || typed.Candidates[0].ID != "parcel:p2" {
		t.Errorf("with its type: got %+v, want PK-1002 as a near miss", typed)
	}
	if len(got[1].Candidates) != 0 {
		t.Errorf("with no type: got %+v, want no candidate", got[1])
	}
}

func TestMatchReportsFaults(t *testing.T) {
	g, graph := shippingGrounder(t, "")
	if _, err := g.Match(t.Context(), []grounding.Query{{Text: "Alder", Types: []string{"ship"}}}); !errors.Is(err, grounding.ErrUnknownType) {
		t.Errorf("an unknown type gives %v", err)
	}
	graph.fault = graphdb.ErrUnavailable
	if _, err := g.Match(t.Context(), []grounding.Query{{Text: "PK-1001"}}); !errors.Is(err, graphdb.ErrUnavailable) {
		t.Errorf("a graph that is down gives %v", err)
	}
}

func TestMatchFollowsTheDomainsFloor(t *testing.T) {
	for settings, want := range map[string]policy.Decision{"": policy.Resolve, "policy: {floor: 0.95}": policy.Fallback} {
		g, _ := shippingGrounder(t, settings)
		if got := matchAll(t, g, grounding.Query{Text: "Adler Steel"})[0]; got.Decision != want || len(got.Candidates) == 0 {
			t.Errorf("with %q: %+v", settings, got)
		}
	}
}

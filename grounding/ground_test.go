package grounding_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/policy"
)

// outcomeOf is a mention's rule, with its entity or those left open.
func outcomeOf(mention grounding.Mention) string {
	return strings.TrimSpace(fmt.Sprintf("%s %s", mention.Rule, keysIn(mention.Entity)+keysIn(mention.Open...)))
}

func TestGroundWeighsEvidence(t *testing.T) {
	type clues = []grounding.Clue
	near := func(typ, keys string) grounding.Clue { return grounding.Clue{Entities: idsOf(typ, keys)} }
	by := func(relation string, clue grounding.Clue) grounding.Clue { clue.Relation = relation; return clue }
	not := func(clue grounding.Clue) grounding.Clue { clue.Excludes = true; return clue }
	valued := func(typ, property, value string) grounding.Clue {
		return grounding.Clue{Type: typ, Property: property, Values: []string{value}}
	}
	tests := []struct {
		name, typ, text string
		clues           clues
		want            string
	}{
		{"no evidence", "town", "Ashby", nil, "close ash-o ash-v ash-wv"},
		{"a neighbour", "town", "Ashby", clues{near("state", "wv")}, "evidence ash-wv"},
		{"any reading of an ambiguous neighbour", "town", "Fenwick", clues{near("county", "pike-v pike-wv")}, "evidence fen-wv"},
		{"an unknown value is left open", "town", "Ashby", clues{near("county", "pike-v pike-wv")}, "close ash-o ash-v ash-wv"},
		{"one fit beats an unknown", "town", "Ashby", clues{near("county", "pike-v")}, "evidence ash-v"},
		{"an exclusion fits another known value", "town", "Ashby", clues{not(near("county", "pike-v"))}, "evidence ash-wv"},
		{"a sole unknown survivor is asked about", "town", "Ashby", clues{near("county", "kolm")}, "close ash-o"},
		{"all are contradicted", "town", "Fenwick", clues{near("state", "o")}, "conflict fen-k fen-wv"},
		{"clues hold together", "town", "Ashby", clues{near("county", "pike-v pike-wv"), not(near("state", "v"))}, "evidence ash-wv"},
		{"one clue that contradicts is enough", "town", "Fenwick", clues{near("county", "kolm"), near("state", "wv")}, "conflict fen-k fen-wv"},
		{"an own number", "town", "Twinford", clues{valued("town", "population", "500.0")}, "evidence twin1"},
		{"either of two relations", "person", "Ada Quill", clues{near("town", "elm")}, "close ada1 ada2"},
		{"the relation named", "person", "Ada Quill", clues{by("born_in", near("town", "elm"))}, "evidence ada2"},
		{"two relations away", "person", "Ada Quill", clues{by("lives_in", near("state", "k"))}, "evidence ada1"},
		{"the last of very many incoming", "town", "Ashby", clues{near("person", "zz")}, "evidence ash-v"},
		{"an attribute of the last of very many", "town", "Ashby", clues{valued("person", "trade", "glazier")}, "evidence ash-v"},
		{"something out of reach", "town", "Fenwick", clues{near("record", "1")}, "close fen-k fen-wv"},
		{"bare words", "town", "Fenwick", clues{{Text: "Kestrel"}}, "evidence fen-k"},
		{"bare words excluded", "town", "Fenwick", clues{not(grounding.Clue{Text: "Kestrel"})}, "evidence fen-wv"},
		{"bare words that mean nothing", "town", "Fenwick", clues{not(grounding.Clue{Text: "xyzzy"})}, "close fen-k fen-wv"},
	}
	backends := map[string]func(*testing.T) world{
		"memory": func(t *testing.T) world { return atlasWorld(t) },
		"neo4j": func(t *testing.T) world {
			imported := graphtest.Import(t, atlasFiles())
			return worldOn(t, imported.Ontology, imported.Neo4j)
		},
	}
	for backend, open := range backends {
		t.Run(backend, func(t *testing.T) {
			atlas := open(t)
			for _, test := range tests {
				mention := atlas.ground(t, grounding.Reference{Text: test.text, Types: []string{test.typ}, Clues: test.clues})
				if got := outcomeOf(mention); got != test.want {
					t.Errorf("%s: got %q, want %q", test.name, got, test.want)
				}
			}
		})
	}
}

func TestGroundHonoursFactsAndNarrowing(t *testing.T) {
	demo := demoWorld(t)
	customers := []string{"customer"}
	software := []grounding.Clue{{Text: "software", Property: "industry", Values: []string{"software"}}}
	tests := []struct {
		name      string
		reference grounding.Reference
		want      string
	}{
		{"a fact", grounding.Reference{Text: "A사", Bound: idsOf("customer", "acme-corp")}, "fact acme-corp"},
		{"a fact that the words would not find", grounding.Reference{Text: "단골집", Bound: idsOf("customer", "miro")}, "fact miro"},
		{"a contradicted fact", grounding.Reference{Text: "A사", Bound: idsOf("customer", "acme-corp"), Clues: software}, "evidence a-solution"},
		{"a fact of another type", grounding.Reference{Text: "A사", Types: customers, Bound: idsOf("city", "seoul")}, "close a-solution acme-corp"},
		{"a fact whose entity has gone", grounding.Reference{Text: "A사", Bound: []string{"customer:gone", "nonsense"}}, "close a-solution acme-corp"},
		{"among some", grounding.Reference{Text: "한빛", Among: idsOf("customer", "hanbit-logistics hanbit-electric")}, "close hanbit-electric hanbit-logistics"},
		{"among one", grounding.Reference{Text: "A사", Among: idsOf("customer", "acme-corp")}, "single acme-corp"},
	}
	for _, test := range tests {
		if got := outcomeOf(demo.ground(t, test.reference)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestGroundShowsWhatItChoseAmongHundreds(t *testing.T) {
	atlas := atlasWorld(t)
	open := atlas.ground(t, grounding.Reference{Text: "Milltown"})
	if len(open.Open) != 300 || len(open.Candidates) != 5 {
		t.Errorf("%d open and %d candidates, want 300 and 5", len(open.Open), len(open.Candidates))
	}
	chosen := atlas.ground(t, grounding.Reference{Text: "Milltown", Clues: []grounding.Clue{{Text: "Shire 399"}}})
	shown := slices.ContainsFunc(chosen.Candidates, func(c grounding.Candidate) bool { return c.ID == chosen.Entity && c.Fit == policy.Fits })
	if chosen.Entity != "town:mill299" || !shown || len(chosen.Candidates) != 5 || !slices.Equal(chosen.Evidence, []string{"Shire 399"}) {
		t.Errorf("got %+v", chosen)
	}
}

func TestGroundNeverResolvesAStaleName(t *testing.T) {
	atlas := atlasWorld(t)
	files := atlasFiles()
	edit := strings.NewReplacer("twin1,Twinford,500,10009,,k\n", "", "elm,Elmira", "elm,Newhaven", "kalm,Kalmar County,o\n", "")
	for _, name := range []string{"towns.csv", "counties.csv"} {
		files[name].Data = []byte(edit.Replace(string(files[name].Data)))
	}
	atlas.graph.Graph = graphOfFiles(t, files, atlas.Ontology())

	for name, want := range map[string]string{"Twinford": "single twin2", "Elmira": "no_candidate", "Kalmar County": "no_candidate"} {
		mention := atlas.ground(t, grounding.Reference{Text: name})
		if got := outcomeOf(mention); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
		for _, candidate := range mention.Candidates {
			if slices.Contains([]string{"town:twin1", "town:elm", "county:kalm"}, candidate.ID) {
				t.Errorf("%s: offered the stale %s", name, candidate.ID)
			}
		}
	}
	if _, ok, err := atlas.Confirm(t.Context(), "Twinford", "town:twin1", policy.RuleFact); ok || err != nil {
		t.Errorf("confirmed a deleted entity: %t, %v", ok, err)
	}
}

func TestConfirmBindsAKnownEntity(t *testing.T) {
	mention, ok, err := demoWorld(t).Confirm(t.Context(), "그 주문", "order:ORD-1002", policy.RuleEvidence)
	if !ok || err != nil || outcomeOf(mention) != "evidence ORD-1002" {
		t.Fatalf("got %+v, %t, %v", mention, ok, err)
	}
	want := &grounding.Binding{Label: "Order", Property: "id", Value: graphdb.TextValue("ORD-1002")}
	if diff := cmp.Diff(want, mention.Binding); diff != "" {
		t.Errorf("binding (-want +got):\n%s", diff)
	}
}

func TestAFaultOfTheGraphIsNeverAnAnswer(t *testing.T) {
	demo := demoWorld(t)
	demo.graph.broken = true
	ctx, ids := t.Context(), idsOf("customer", "miro daon")
	_, ground := demo.Ground(ctx, grounding.Reference{Text: "미로철강"})
	_, _, confirm := demo.Confirm(ctx, "미로철강", ids[0], policy.RuleFact)
	_, inquire := demo.Inquire(ctx, ids, nil)
	_, reply := demo.ReadReply(ctx, "인천", ids, grounding.Inquiry{})
	_, holds := demo.Holds(ctx, ids, nil)
	for at, err := range []error{ground, confirm, inquire, reply, holds} {
		if !errors.Is(err, graphdb.ErrUnavailable) {
			t.Errorf("call %d returned %v", at, err)
		}
	}
}

func TestHoldsShowsOnlyWhatConflicts(t *testing.T) {
	clues := []grounding.Clue{{Entities: idsOf("employee", "yuna")}, {Text: "인천"}}
	options, err := demoWorld(t).Holds(t.Context(), idsOf("customer", "miro dume-busan"), clues)
	if got, want := labelsOf(options), "미로철강, 김민지 / 두메산업, 부산"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

package draft_test

import (
	"crypto/rand"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/internal/draft"
	"grounder/ontology"
)

func TestDraftOfAGraph(t *testing.T) {
	// A number keeps the labels apart from other tests', and is no part of a type's name.
	suffix := "_" + strings.Map(func(r rune) rune { return '0' + r%10 }, rand.Text())
	own := strings.NewReplacer("§", suffix).Replace
	labels := strings.Fields(own("Person§ Movie§ Review§ Blank§"))
	t.Cleanup(func() { graphtest.Execute(t, "MATCH (n:"+strings.Join(labels, "|")+") DETACH DELETE n", nil) })
	graphtest.Execute(t, own(`
		CREATE (a:Person§ {name: 'Ivy Stone', aliases: ['Ivy'], born: 1970, passwordHash: 'x', isRetired: true}),
		  (b:Person§ {name: 'Max Reed', isRetired: false}),
		  (m:Movie§ {movieId: 1, title: 'Amber Road', released: date('2001-02-03'), embedding: [0.1, 0.2]}),
		  (n:Movie§ {movieId: 2, title: 'Blue Kettle', released: date('2004-05-06')}),
		  (a)-[:ACTED_IN {fee: 2.5}]->(m), (b)-[:ACTED_IN {fee: 1}]->(m), (a)-[:ACTED_IN]->(n), (:Blank§), (:Blank§)
		WITH m UNWIND range(1, 1200) AS i
		CREATE (:Review§ {id: i % 1100, uuid: 'r' + i, createdAt: localdatetime('2026-01-01T10:00')})-[:ABOUT]->(m)`), nil)

	server := graphtest.Connect(t)
	survey, err := server.Survey(t.Context(), labels...)
	check(t, err)
	d, err := draft.FromGraph(survey, "sample")
	check(t, err)
	o, err := ontology.Parse([]byte(d.YAML))
	check(t, err)
	want := []string{
		"movie key=movieId name=title time=released with=released@",
		"person key=name name=name kind=person aliases=aliases with=born#+isRetired",
		"review key=uuid codes=uuid time=createdAt with=createdAt@", // Its id repeats beyond the sample.
		"person>movie with=fee#",
		"review>movie",
	}
	if diff := cmp.Diff(want, outline(o)); diff != "" {
		t.Fatal(diff)
	}
	if len(d.Warnings) != 1 || !strings.HasPrefix(d.Warnings[0], "Blank") || d.Questions[1] != "How many people does Amber Road have?" {
		t.Errorf("got %q and %q", d.Warnings, d.Questions)
	}

	graph, err := server.Graph(t.Context(), o)
	check(t, err)
	result, err := graph.Run(t.Context(), graphdb.Query{Set: graphdb.Set{Type: "person", Links: []graphdb.Link{{
		Path: []graphdb.Step{{Relation: "acted_in"}}, To: graphdb.Set{Type: "movie", Keys: []string{"1"}},
	}}}})
	check(t, err)
	if got := result.Value.String(); got != "2" {
		t.Errorf("counted %s, want 2", got)
	}
	retired, err := graph.Run(t.Context(), graphdb.Query{
		Set: graphdb.Set{Type: "person", Concepts: []graphdb.ConceptUse{{Name: "retired"}}}, Limit: 2,
	})
	check(t, err)
	if len(retired.Rows) != 1 || retired.Rows[0].Key != "Ivy Stone" {
		t.Errorf("got %v, want the one whose boolean is true", retired.Rows)
	}
}

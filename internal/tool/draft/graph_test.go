package draft_test

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
	"grounder/internal/tool/draft"
	"grounder/policy"
)

// draftOf writes a graph whose labels end in §, and drafts a domain from it.
func draftOf(t *testing.T, labelList, cypher string) *draft.Draft {
	t.Helper()
	// A number keeps the labels apart from other tests', and is no part of a type's name.
	suffix := "_" + strings.Map(func(r rune) rune { return '0' + r%10 }, rand.Text())
	own := strings.NewReplacer("§", suffix).Replace
	labels := strings.Fields(own(labelList))
	t.Cleanup(func() { graphtest.Execute(t, "MATCH (n:"+strings.Join(labels, "|")+") DETACH DELETE n", nil) })
	graphtest.Execute(t, own(cypher), nil)
	survey, err := graphtest.Connect(t).Survey(t.Context(), labels...)
	check(t, err)
	d, err := draft.FromGraph(survey, "sample")
	check(t, err)
	return d
}

func outlined(t *testing.T, d *draft.Draft, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, outline(d.Ontology)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsUniqueByChanceIsNoKey(t *testing.T) {
	d := draftOf(t, "Book§ Reading§ Seat§ User§", `CREATE
		(:Book§ {title: 'Dune', published: 1965}), (:Book§ {title: 'Dune', published: 1984}),
		(:Book§ {title: 'Emma', published: 1815}), (:Book§ {title: 'Kim', published: 1901}),
		(:Reading§ {at: date('2026-01-01'), paid: 3, quarter: '2026-Q1'}), (:Reading§ {at: date('2026-04-02'), paid: 4, quarter: '2026-Q2'}),
		(:Seat§ {price: 10, seatid: 1}), (:Seat§ {price: 12, seatid: 2}),
		(:User§ {name: 'Al', city: 'Oslo', email: 'a@x.org'}), (:User§ {name: 'Al', city: 'Rome', email: 'b@x.org'})`)
	outlined(t, d, "book key=title name=title with=published#", "seat key=seatid with=price#", "user key=email name=name kind=person with=city")
	if len(d.Warnings) != 2 || !strings.Contains(d.Warnings[0], "title of its own") || !strings.Contains(d.Warnings[1], "passed over") {
		t.Errorf("got %q", d.Warnings)
	}
}

func TestASecondLabelLendsNoRelation(t *testing.T) {
	d := draftOf(t, "Buyer§ Grower§ Crop§ Sale§", `CREATE
		(both:Buyer§:Grower§ {id: 1}), (buyer:Buyer§ {id: 2}), (grower:Grower§ {id: 3}), (crop:Crop§ {id: 1}),
		(both)-[:GROWS]->(crop), (grower)-[:GROWS]->(crop), (:Sale§ {id: 1})-[:TO]->(both), (:Sale§ {id: 2})-[:TO]->(buyer)`)
	outlined(t, d, "buyer key=id", "crop key=id", "grower key=id", "sale key=id", "grower>crop", "sale>buyer")
}

func TestASubkindKeepsTheRelationsOfItsKind(t *testing.T) {
	d := draftOf(t, "Captain§ Sailor§ Ship§", `CREATE (ship:Ship§ {name: 'Grey Gull'}),
		(:Sailor§:Captain§ {id: 1})-[:SERVED_ON]->(ship), (mate:Sailor§ {id: 2})-[:SERVED_ON]->(ship), (mate)-[:PAINTED]->(ship)`)
	outlined(t, d, "sailor key=id", "ship key=name name=name", "captain key=id", "sailor>ship", "sailor>ship", "captain>ship")
	if !strings.Contains(d.YAML, "[serves on, served on]") || d.Questions[1] != "How many sailors painted Grey Gull?" {
		t.Errorf("got %q for\n%s", d.Questions, d.YAML)
	}
}

func TestDraftOfAGraph(t *testing.T) {
	d := draftOf(t, "Person§ Movie§ Review§ Blank§", `
		CREATE (a:Person§ {name: 'Ivy Stone', aliases: ['Ivy'], born: 1970, passwordHash: 'x', isRetired: true}),
		  (b:Person§ {name: 'Max Reed', isRetired: false}),
		  (m:Movie§ {movieId: 1, title: 'Amber Road', released: date('2001-02-03'), embedding: [0.1, 0.2]}),
		  (n:Movie§ {movieId: 2, title: 'Blue Kettle', released: date('2004-05-06')}),
		  (a)-[:ACTED_IN {fee: 2.5}]->(m), (b)-[:ACTED_IN {fee: 1}]->(m), (a)-[:ACTED_IN]->(n), (:Blank§), (:Blank§)
		WITH m UNWIND range(1, 1200) AS i
		CREATE (:Review§ {id: i % 1100, uuid: 'r' + i, createdAt: localdatetime('2026-01-01T10:00')})-[:ABOUT]->(m)`)
	outlined(t, d,
		"movie key=movieId name=title time=released with=released@",
		"person key=name name=name kind=person aliases=aliases with=born#+isRetired",
		"review key=uuid codes=uuid time=createdAt with=createdAt@+id", // Its id repeats beyond the sample.
		"person>movie with=fee#",
		"review>movie",
	)
	if len(d.Warnings) != 1 || !strings.HasPrefix(d.Warnings[0], "Blank") || d.Questions[1] != "How many people does Amber Road have?" {
		t.Errorf("got %q and %q", d.Warnings, d.Questions)
	}

	graph, err := graphtest.Connect(t).Graph(t.Context(), d.Ontology)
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

// extracted writes 694 entities of four kinds. Called is the Cypher for the properties that identify the one called name.
func extracted(called, sources string) string {
	return `UNWIND range(0, 693) AS i
		WITH i, ['Ada', 'Bram', 'Cleo', 'Dario', 'Edith', 'Farid', 'Greta', 'Hugo', 'Iris'] AS words
		WITH i, words[i % 9] + ' ' + words[i / 9 % 9] + 'sen ' + words[i / 81] + 'berg' AS name
		CREATE (e:__Entity__§ {` + called + `, rank: i, description: 'What the text says of ' + name, embedding: [n IN range(1, 384) | rand()]})
		FOREACH (_ IN CASE i % 4 WHEN 0 THEN [1] END | SET e:Person§) FOREACH (_ IN CASE i % 4 WHEN 1 THEN [1] END | SET e:Organization§)
		FOREACH (_ IN CASE i % 4 WHEN 2 THEN [1] END | SET e:Location§) FOREACH (_ IN CASE i % 4 WHEN 3 THEN [1] END | SET e:Event§)
		WITH collect(e) AS all UNWIND range(0, 693) AS i
		WITH i, all[i] AS e, all[i / 10] AS hub, all[(i * i + i / 4) % 694] AS other
		CREATE (e)-[:WORKS_AT]->(hub), (e)-[:RELATED {weight: 1.0}]->(other)
		FOREACH (_ IN CASE WHEN e:Event§ AND hub:Location§ THEN [1] END | CREATE (e)-[:OCCURRED_IN]->(hub))
		WITH i / 50 AS page, collect(e) AS found, reduce(text = '', n IN range(1, 60) | text + 'more words ') AS text ` + sources
}

func TestAGraphExtractedFromText(t *testing.T) {
	const kinds = "__Entity__§ Person§ Organization§ Location§ Event§ "
	for tool, c := range map[string]struct{ labels, cypher, name, relations string }{
		"LangChain": {kinds + "Document§", extracted("id: name", `CREATE (d:Document§ {id: replace(randomUUID(), '-', ''), text: text + page})
			FOREACH (e IN found | CREATE (d)-[:MENTIONS]->(e))`), "id", "mentions occurred_in related works_at"},
		"GraphRAG": {kinds + "__Chunk__§ __Document__§", extracted("id: randomUUID(), name: toUpper(name), human_readable_id: i", `
			MERGE (d:__Document__§ {id: 'd41d8cd9', title: 'report.txt'}) CREATE (c:__Chunk__§ {id: randomUUID(), text: text + page, n_tokens: 300})-[:PART_OF]->(d)
			FOREACH (e IN found | CREATE (c)-[:HAS_ENTITY]->(e))`), "name", "has_entity occurred_in part_of related works_at"},
	} {
		t.Run(tool, func(t *testing.T) {
			d := draftOf(t, c.labels, c.cypher)
			var relations []string
			for _, relation := range d.Ontology.Relations {
				relations = append(relations, relation.Name)
			}
			if slices.Sort(relations); strings.Join(relations, " ") != c.relations || len(d.Warnings) > 0 {
				t.Errorf("got the relations %v and the warnings %q", relations, d.Warnings)
			}
			graph, err := graphtest.Connect(t).Graph(t.Context(), d.Ontology)
			check(t, err)
			service := demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
				return grounding.New(ctx, d.Ontology, graph, grounding.Options{})
			}})
			for _, types := range [][]string{{"entity"}, {"organization"}, nil} {
				mentions, _, err := service.Match(t.Context(), []grounding.Query{{Text: "Bram Adasen Adaberg", Types: types}})
				check(t, err)
				if binding := mentions[0].Binding; binding == nil || mentions[0].Candidates[0].Score != policy.Certain {
					t.Errorf("as %v, got %+v", types, mentions[0])
				}
			}
			for text, want := range map[string]float64{
				"How many people are there?":                   174,
				"How many people work at Bram Adasen Adaberg?": 2,
				"Who works at Bram Adasen Adaberg?":            10, "Tell me about Bram Adasen Adaberg": 1,
				"How many events occurred in Cleo Adasen Adaberg?": 2,
				"Which documents mention Bram Adasen Adaberg?":     1, "How many people work at an organization?": 35,
			} {
				response, err := service.Ground(t.Context(), dialog.Caller{}, dialog.Request{Text: text})
				check(t, err)
				if len(response.Results) != 1 || response.Results[0].Value == nil || *response.Results[0].Value != want {
					t.Errorf("%s: want %v, got: %s", text, want, response.Message)
				}
			}
		})
	}
}

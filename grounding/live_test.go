package grounding_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"grounder/graphdb/graphtest"
	"grounder/grounding"
)

func TestANewcomerIsFoundOnlyThroughAnIndex(t *testing.T) {
	domain := graphtest.Import(t, fstest.MapFS{
		"ontology.yaml": {Data: []byte(`name: club
types:
  member: {label: Member, kind: person, file: members.csv, key: id, name: [given, family], where: {state: [in]}}
  team: {label: Team, file: teams.csv, key: id, name: name}
`)},
		"members.csv": {Data: []byte("id,given,family,state\n1,Ada,Quillon,in\n2,Bo,Marsh,in\n")},
		"teams.csv":   {Data: []byte("id,name\n1,Harriers\n")},
	})
	member, team := domain.Ontology.Types[0].Labels[0], domain.Ontology.Types[1].Labels[0]
	imported := graphtest.Execute(t, "SHOW INDEXES YIELD name, labelsOrTypes, properties WHERE labelsOrTypes[0] IN $labels AND properties <> ['id'] RETURN name",
		map[string]any{"labels": []string{member, team}})
	for _, index := range imported.Records {
		graphtest.Execute(t, "DROP INDEX $name", index.AsMap())
	}
	graphtest.Execute(t, "CREATE TEXT INDEX "+member+" FOR (n:"+member+") ON (n.family)", nil)
	graphtest.Execute(t, "CALL db.awaitIndex($name)", map[string]any{"name": member})
	graph, err := graphtest.Connect(t).Graph(t.Context(), domain.Ontology)
	if err != nil {
		t.Fatal(err)
	}
	w := world{Grounder: grounderOn(t, domain.Ontology, graph, grounding.Options{})}
	graphtest.Execute(t, strings.NewReplacer("Member", member, "Team", team).Replace(`
		MATCH (renamed:Member {id: '2'}) SET renamed.family = 'Fenn'
		CREATE (:Member {id: '3', given: 'Ada', family: 'Quillonn', state: 'in'}), (:Member {id: '4', given: 'Cy', family: 'Van Ost', state: 'in'}),
			(:Member {id: '5', given: 'Cy', family: 'Van Ost', state: 'in'}), (:Member {id: '6', given: 'Di', family: 'Rook', state: 'out'}),
			(:Team {id: '2', name: 'Wanderers'})`), nil)
	for typed, want := range map[string]string{
		"Ada Quillonn": "resolve 3", "ada quillon": "resolve 1", "Bo Fenn": "resolve 2", "cy van ost": "clarify 4 5",
		"Di Rook": "fallback", "Wanderers": "fallback",
	} {
		mention := w.ground(t, grounding.Reference{Text: typed})
		if got := strings.Fields(string(mention.Decision) + " " + keysIn(append(mention.Open, mention.Entity)...)); strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", typed, got, want)
		}
	}
}

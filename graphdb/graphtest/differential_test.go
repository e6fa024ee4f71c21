package graphtest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/ontology"
)

var (
	seed    = flag.Uint64("seed", 1, "seed of the random graph and queries")
	queries = flag.Int("queries", 16, "how many random queries to compare on each graph")
)

func TestBackendsAgreeOnAnImportedGraph(t *testing.T) {
	t.Parallel()
	d, domain := randomDomain(t, 1)
	compare(t, d, domain.Memory, domain.Neo4j, domain.Memory)
}

func TestBackendsAgreeHoweverValuesAreStored(t *testing.T) {
	t.Parallel()
	d, domain := randomDomain(t, 2)
	o := domain.Ontology
	restore(t, o, map[string]map[string][]string{
		node(o, "author"): {"id": textForms, "country": textForms, "pen": listForms},
		node(o, "book"): {
			"id": textForms, "isbn": textForms, "genre": textForms, "aka": listForms,
			"price": numberForms, "published": timeForms, "reprinted": timeForms,
		},
		node(o, "loan"):  {"loan no.": textForms, "at": timeForms, fee: numberForms},
		edge(o, "wrote"): {"role": textForms, "confirmed": textForms, "share": numberForms},
	})
	mixed, err := Connect(t).Graph(t.Context(), domain.Ontology)
	must(t, err)
	for _, typ := range domain.Ontology.Types {
		same(t, typ.Name, namesOf(t, mixed, typ.Name, 0), namesOf(t, domain.Memory, typ.Name, 0))
	}
	compare(t, d, domain.Memory, mixed, mixed)
}

func randomDomain(t *testing.T, stream uint64) (dice, Domain) {
	o, err := ontology.Load(Library())
	must(t, err)
	d := dice{Rand: rand.New(rand.NewPCG(*seed, stream)), ontology: o}
	return d, Import(t, d.library(t))
}

// compare expects one answer from both graphs and from the statement that writer gives.
func compare(t *testing.T, d dice, embedded, remote, writer graphdb.Graph) {
	for i := range *queries {
		query := d.query()
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			statement, err := writer.Statement(query)
			must(t, err)
			t.Logf("%s\n%v", statement.Cypher, statement.Parameters)
			want := run(t, embedded, query)
			same(t, "result", run(t, remote, query), want)

			answer := Ask(t, statement)
			same(t, "the statement's value", answer.Value, want.Value)
			for i := range want.Groups {
				_, want.Groups[i].Entity = graphdb.SplitID(want.Groups[i].Entity)
			}
			byKey := func(a, b graphdb.Group) int { return strings.Compare(a.Key+"/"+a.Entity, b.Key+"/"+b.Entity) }
			slices.SortFunc(answer.Groups, byKey)
			slices.SortFunc(want.Groups, byKey)
			same(t, "the statement's groups", answer.Groups, want.Groups)
			if query.Rank != nil {
				sameRanking(t, answer, want, query.Offset)
			}
		})
	}
}

func sameRanking(t *testing.T, answer Answer, want graphdb.Result, offset int) {
	if len(answer.Ranked) != want.Count {
		t.Fatalf("the statement ranks %d, want %d", len(answer.Ranked), want.Count)
	}
	for i, row := range want.Rows {
		got := answer.Ranked[offset+i]
		same(t, "a ranked member", got.Key+" "+got.Name, row.Key+" "+row.Name)
	}
}

const localForm = "localdatetime({datetime: datetime({datetime: @, timezone: $zone})})"

// The forms that a value, written @, may be stored in with the same meaning.
var (
	timeForms = []string{
		"@", localForm, "toString(@)", "replace(toString(" + localForm + "), 'T', ' ')", "datetime({datetime: @, timezone: 'Asia/Seoul'})",
		"CASE " + localForm + ".hour WHEN 0 THEN date(" + localForm + ") ELSE @ END",
	}
	numberForms = []string{"@", "toString(@)"}
	textForms   = []string{"@", "coalesce(toIntegerOrNull(@), toBooleanOrNull(@), @)"}
	listForms   = []string{"@", "substring(reduce(s = '', a IN @ | s + '|' + a), 1)"}
)

func node(o *ontology.Ontology, typ string) string {
	return "(x" + cypher.Labels(o.Type(typ).Labels) + ")"
}

func edge(o *ontology.Ontology, relation string) string {
	r := o.Relation(relation)
	return "(" + cypher.Labels(o.Type(r.From).Labels) + ")-[x:" + cypher.Escape(r.EdgeType) + "]->()"
}

// restore stores the properties of each pattern's x in other forms, which differ from one to the next.
func restore(t *testing.T, o *ontology.Ontology, patterns map[string]map[string][]string) {
	for pattern, properties := range patterns {
		for property, forms := range properties {
			rewrite := fmt.Sprintf("MATCH %s WHERE @ IS NOT NULL WITH x ORDER BY @ WITH collect(x) AS xs "+
				"UNWIND range(0, size(xs) - 1) AS i WITH xs[i] AS x, i SET @ = [%s][i %% %d]", pattern, strings.Join(forms, ", "), len(forms))
			Execute(t, strings.ReplaceAll(rewrite, "@", "x."+cypher.Escape(property)), map[string]any{"zone": o.Zone.String()})
		}
	}
}

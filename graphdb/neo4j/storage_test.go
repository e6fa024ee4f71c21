package neo4j_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/ontology"
)

// ownGraph describes a graph that no import made.
const ownGraph = `name: own
timezone: Asia/Seoul
types:
  member: {label: Member, key: no, name: name, aliases: [nick], where: {active: [true], tier: [1, 2]}}
  coach: {label: [Member, Staff], key: badge, name: name}
  visit: {label: Visit, key: id, time: at, attributes: {paid: {kind: number}, diet: {}}}
`

// own is a user's graph. In its Cypher, labels are written <Label>.
type own struct {
	*testing.T
	ontology *ontology.Ontology
}

func newOwn(t *testing.T) own {
	t.Parallel()
	o, err := ontology.Parse([]byte(ownGraph))
	must(t, err)
	return own{t, graphtest.Isolate(t, o)}
}

func (o own) write(cypher string) {
	suffix := strings.TrimPrefix(o.ontology.Types[0].Labels[0], "Member")
	graphtest.Execute(o, strings.NewReplacer("<", ":", ">", suffix).Replace(cypher), nil)
}

func (o own) open() graphdb.Graph {
	graph, err := graphtest.Connect(o).Graph(o.Context(), o.ontology)
	must(o.T, err)
	return graph
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func valueOf(t *testing.T, graph graphdb.Graph, query graphdb.Query) graphdb.Value {
	t.Helper()
	result, err := graph.Run(t.Context(), query)
	must(t, err)
	return result.Value
}

func statedValueOf(t *testing.T, graph graphdb.Graph, query graphdb.Query) graphdb.Value {
	t.Helper()
	statement, err := graph.Statement(query)
	must(t, err)
	return graphtest.Ask(t, statement).Value
}

func TestKeysAndNamesAsUsersStoreThem(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE (<Member> {no: 1, name: 'Ann', nick: 'Annie', active: true, tier: 1}),
		(<Member><Staff> {no: 9007199254740993, badge: 'B1', name: 'Bo', nick: ['B', 'Bobo'], active: true, tier: 2}),
		(<Member> {no: 9007199254740992, active: true, tier: '2'}), (<Member> {no: '4', name: 'Di', active: 'true', tier: 1.0}),
		(<Member><Staff> {no: 5, badge: 'B2', name: 'Ed', active: false, tier: 1}), (<Member> {no: 6, active: true, tier: 3}),
		(<Member> {name: 'Keyless', active: true, tier: 1}), (<Staff> {badge: 'B3', name: 'Half'})`)
	graph := o.open()

	got := map[string]graphdb.Names{}
	for _, typ := range []string{"member", "coach"} {
		must(t, graph.Names(t.Context(), typ, 0, func(names graphdb.Names) error {
			got[names.Key] = names
			return nil
		}))
	}
	same(t, "names", got, map[string]graphdb.Names{
		"1":                {Key: "1", Name: "Ann", Aliases: []string{"Annie"}},
		"4":                {Key: "4", Name: "Di"},
		"9007199254740992": {Key: "9007199254740992", Name: "9007199254740992"},
		"9007199254740993": {Key: "9007199254740993", Name: "Bo", Aliases: []string{"B", "Bobo"}},
		"B1":               {Key: "B1", Name: "Bo", SameAs: "member:9007199254740993"},
		"B2":               {Key: "B2", Name: "Ed"},
	})

	same(t, "an integer key", graph.StoredKey("member", "1").Native(), any(int64(1)))
	same(t, "a key unlike the others", graph.StoredKey("member", "4").Native(), any("4"))
	huge := graphdb.Query{Set: graphdb.Set{Type: "member", Keys: []string{"9007199254740993", "1"}, Except: []string{"9007199254740992"}}}
	same(t, "keys that a float cannot hold", statedValueOf(t, graph, huge), graphdb.IntegerValue(2))
}

func TestTimesAndNumbersInEveryForm(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE (<Visit> {id: 'a', at: datetime('2026-03-08T15:00:00Z'), paid: 1})`)
	before := o.open()
	o.write(`CREATE (<Visit> {id: 'b', at: localdatetime('2026-03-09T23:59:59'), paid: 2.5}),
		(<Visit> {id: 'c', at: date('2026-03-09'), paid: '4'}), (<Visit> {id: 'd', at: '2026-03-09', paid: '1,000'}),
		(<Visit> {id: 'e', at: '2026-03-09 08:00:00.000', paid: 'unknown'}), (<Visit> {id: 'f', at: '2026-03-08T10:00-05:00', paid: 0.0/0.0}),
		(<Visit> {id: 'g', at: '2026-03-09T15:00:00Z', paid: 64}), (<Visit> {id: 'h', at: '2026-02-29', paid: 128}),
		(<Visit> {id: 'i', at: 'soon', paid: [1]}), (<Visit> {id: 'j'})`)
	after := o.open()

	start := time.Date(2026, 3, 9, 0, 0, 0, 0, o.ontology.Zone)
	day := graphdb.Set{Type: "visit", Period: &graphdb.Period{Property: "at", Start: start, End: start.AddDate(0, 0, 1)}}
	paid := graphdb.Query{Set: day, Figure: graphdb.Figure{Aggregate: graphdb.Sum, Property: "paid"}}
	same(t, "visits", valueOf(t, after, graphdb.Query{Set: day}), graphdb.IntegerValue(6))
	same(t, "paid, by the statement", statedValueOf(t, after, paid), graphdb.NumberValue(1007.5))
	same(t, "paid, in forms that were written later", valueOf(t, before, paid), graphdb.NumberValue(1007.5))
}

func TestAnIndexedPropertyMayLaterBeStoredOtherwise(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE (<Visit> {id: 'a', at: datetime('2026-03-08T10:00-05:00'), paid: 1}), (<Visit> {id: 'b', at: datetime('2026-03-10T00:00+09:00'), paid: 2}),
		(<Visit> {id: 'c', at: datetime('2026-03-09T10:00-05:00'), paid: 4})`)
	o.write(`CREATE INDEX FOR (n<Visit>) ON (n.at)`)
	o.write(`CREATE INDEX FOR (n<Visit>) ON (n.paid)`)
	o.write(`CALL db.awaitIndexes()`)
	graph := o.open()

	start := time.Date(2026, 3, 9, 0, 0, 0, 0, o.ontology.Zone)
	day := graphdb.Query{Set: graphdb.Set{Type: "visit", Period: &graphdb.Period{Property: "at", Start: start, End: start.AddDate(0, 0, 1)}}}
	dear := graphdb.Query{Set: graphdb.Set{Type: "visit", Filters: []graphdb.Filter{{Property: "paid", Op: graphdb.Above, Values: []graphdb.Value{graphdb.NumberValue(1)}}}}}
	for name, query := range map[string]graphdb.Query{"a time": day, "a number": dear} {
		statement, err := graph.Statement(query)
		must(t, err)
		if used := operators(graphtest.Execute(t, "PROFILE "+statement.Cypher, statement.Parameters).Summary.Profile()); !strings.Contains(used, "IndexSeek") {
			t.Errorf("%s: want a seek, got %s", name, used)
		}
	}
	same(t, "moments at both bounds, in other zones", valueOf(t, graph, day), graphdb.IntegerValue(1))
	same(t, "dear visits", valueOf(t, graph, dear), graphdb.IntegerValue(2))

	o.write(`MATCH (v<Visit> {id: 'b'}) SET v.at = date('2026-03-09'), v.paid = '2'`)
	same(t, "a time in another form", valueOf(t, graph, day), graphdb.IntegerValue(2))
	same(t, "a number in another form", valueOf(t, graph, dear), graphdb.IntegerValue(2))
	o.write(`CREATE (<Visit> {paid: 8})`)
	same(t, "a node with no key", valueOf(t, graph, dear), graphdb.IntegerValue(2))
	same(t, "the statement has learnt too", statedValueOf(t, graph, day), graphdb.IntegerValue(2))
}

func TestAListIsNoticed(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE (<Visit> {id: 'a', diet: ['vegan', 'halal']}), (<Visit> {id: 'b', diet: 'vegan'}), (<Visit> {id: 'c', diet: []}), (<Visit> {id: 'd', diet: [7]})`)
	graph := o.open()
	values, err := graph.Values(t.Context(), "visit", "diet", 9)
	must(t, err)
	same(t, "values", values, []string{"7", "halal", "vegan"})
	vegan := graphdb.Filter{Property: "diet", Op: graphdb.In, Values: []graphdb.Value{graphdb.TextValue("vegan")}}
	same(t, "vegans", valueOf(t, graph, graphdb.Query{Set: graphdb.Set{Type: "visit", Filters: []graphdb.Filter{vegan}}}), graphdb.IntegerValue(2))
}

func TestMissingIndexesAreNamedWithTheirCure(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE INDEX FOR (n<Member>) ON (n.no)`)
	missing := func() (properties []string) {
		o.write(`CALL db.awaitIndexes()`)
		found, err := graphtest.Connect(t).MissingIndexes(t.Context(), o.ontology)
		must(t, err)
		for _, line := range found {
			_, cure, _ := strings.Cut(line, ": ")
			graphtest.Execute(t, cure, nil)
			properties = append(properties, strings.Fields(line)[0])
		}
		return properties
	}
	same(t, "at first", missing(), []string{"coach.badge", "visit.id", "visit.at"})
	same(t, "once they are created", missing(), nil)
}

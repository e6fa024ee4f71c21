package resolve_test

import (
	"fmt"
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/internal/resolve"
)

func market(t *testing.T) trade { return openFolder(t, "../../graphdb/graphtest/testdata/market") }

func TestWhatWouldBeSilentlyMisreadIsAFault(t *testing.T) {
	const growth = `'where': [{'during': {'text': '2025'}}], 'growth_from': [{'during': {'text': '2024'}}]`
	const sold = `'via': [{'relation': 'sold_by'}], 'figure': 'count'`
	open(t).expect(map[string]string{
		counting("order", comparing("status", "=", "''")):                                               "fault /of/where/0/compare",
		counting("order", comparing("status", "contains", "''")):                                        "fault /of/where/0/compare",
		counting("order", comparing("status", "=", "' '")):                                              "fault /of/where/0/compare/value cancelled",
		`{'of': {'type': 'order'}, 'show': [{'figure': 'count', 'field': 'origin'}], 'distinct': true}`: "fault /distinct",
		// The period would fall on the employee's only date, that of hiring.
		`{'of': {'type': 'employee'}, 'show': [{}, {` + sold + `, ` + growth + `}]}`:                                                   "fault /show/1",
		`{'of': {'type': 'employee'}, 'show': [{` + sold + `, 'where': [{'concept': 'open'}]}]}`:                                       "fault /show/0",
		`{'of': {'type': 'employee'}, 'show': [{` + sold + `, 'where': [{'during': {'text': 'before 2026', 'field': 'hire_date'}}]}]}`: "7",
		`{'of': {'type': 'order'}, 'group_by': [{'field': 'origin'}], 'show': [{'figure': 'count', ` + growth + `}]}`:                  "Aarhus ; Gdansk ; Hamburg 2",
	})
}

func TestTheEndsOfBetweenComeInEitherOrder(t *testing.T) {
	open(t).expect(map[string]string{counting("order", comparing("freight", "between", "[35, 10]")): "4"})
}

func TestAGroupedSubquestionGivesTheColumnThatIsMeant(t *testing.T) {
	const count, busiest = `{'figure': 'count'}`, `'order': [{'figure': 'count', 'descending': true}], 'top': 1`
	among := func(tested, keys, show string) string {
		return counting("order", fmt.Sprintf(`{'compare': {%s, 'op': 'in', 'to': {'of': {'type': 'order'}, 'group_by': [%s], 'show': [%s], %s}}}`, tested, keys, show, busiest))
	}
	const origin, destination, customer = `'field': 'origin'`, `'field': 'destination'`, `'via': [{'type': 'customer'}]`
	const seller, date = `{'via': [{'relation': 'sold_by'}]}`, `'field': 'order_date'`
	open(t).expect(map[string]string{
		among(origin, "{"+origin+"}", ""):                 "4",
		among(origin, "{"+origin+"}", count):              "4",
		among(destination, "{"+origin+"}", count):         "1",
		among(customer, seller+", {"+customer+"}", count): "4",
		// Hamburg to Aarhus is the first of the busiest routes, and two orders start in Aarhus.
		among(origin, "{"+origin+"}, {"+destination+"}", "{"+destination+"}"): "2",
		// The busiest month has two orders, and the busiest day one.
		among(date, `{'bucket': 'month'}`, count):            "2",
		among(date, "{"+date+"}", "{"+date+"}"):              "1",
		among(`'bucket': 'year'`, `{'bucket': 'month'}`, ""): "fault /of/where/0/compare/to",
		// The largest freight from Hamburg is 80.
		among(`'field': 'freight'`, "{"+origin+"}", `{'figure': 'max', 'field': 'freight'}`): "1",
	})
}

func TestAnEarlierSnapshotIsFoundByItsKey(t *testing.T) {
	level := func(key string) string {
		return `{'of': {'type': 'stock', 'where': [` + comparing("key", "=", key) + `]}, 'show': [{'field': 'level'}]}`
	}
	market(t).expect(map[string]string{level("'k1'"): "10", level("'x9'"): "fault /of/where/0/compare/value"})
}

func TestSnapshotsAreShownByTheirEntity(t *testing.T) {
	d := market(t)
	plan, err := d.plan(d.form(`{'of': {'type': 'stock'}, 'order': [{'field': 'level'}], 'top': 1}`), resolve.Agreed{})
	d.must(err)
	found, err := d.Resolver.Run(t.Context(), plan, graphdb.Page{Limit: 5})
	d.must(err)
	row, told := found.Table.Rows[0], found.Summary.Rows[0]
	if got := strings.Join([]string{row[0].Entity.Name, row[2].Entity.Name, told.Key, told.Name}, " "); got != "k5 Plum k5 Plum" {
		t.Errorf("got %s, want k5 to have Plum beside it in the table, and to go by that name", got)
	}
}

func TestAFormsFiltersAreItsTerms(t *testing.T) {
	d := market(t)
	for written, want := range map[string]string{
		counting("sale", `{'not': {'concept': 'done'}}`, comparing("amount", ">", "'5'")):                                              "Sale.state not in [done]; Sale.amount > [5]",
		counting("sale", comparing("state", "!=", "'VOID'"), `{'not': {'compare': {'field': 'paid', 'op': 'missing'}}}`):               "Sale.state not in [void]; Sale.paid not missing []",
		counting("sale", `{'has': {'type': 'good', 'where': [`+comparing("units", "<", "3")+`,`+comparing("name", "=", "'fig'")+`]}}`): "HOLDS.units < [3]; Good.title in [Fig]",
		counting("sale", comparing("good.sort", "starts with", "'fr'")):                                                                "Good.sort starts with [fr]",
		`{'of': {'type': 'stall'}, 'show': [{}, {'measure': 'takings'}]}`:                                                              "Sale.state in [done]",
		counting("stall", `{'compare': {'via': [{'type': 'sale'}], 'figure': 'sum', 'field': 'amount', 'op': '>', 'value': 1}}`):       "",
	} {
		checked, err := d.Check(t.Context(), d.form(written), d.now())
		d.must(err)
		var terms []string
		for _, term := range checked.Terms {
			terms = append(terms, fmt.Sprintf("%s.%s %s %v", term.Label, term.Property, term.Op, term.Values))
		}
		if got := strings.Join(terms, "; "); got != want {
			t.Errorf("%s\n\tgot %q, want %q", written, got, want)
		}
	}
}

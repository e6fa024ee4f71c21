package resolve_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/resolve"
	"grounder/ontology"
	"grounder/query"
)

// trade resolves questions on a graph small enough to count in. The expected rows are read off its files.
type trade struct {
	*testing.T
	*resolve.Resolver
	grounder *grounding.Grounder
}

func open(t *testing.T, changes ...func(*ontology.Ontology)) trade {
	return openFolder(t, "../reader/testdata/trade", changes...)
}

func openFolder(t *testing.T, path string, changes ...func(*ontology.Ontology)) trade {
	d, folder := trade{T: t}, os.DirFS(path)
	o, err := ontology.Load(folder)
	d.must(err)
	for _, change := range changes {
		change(o)
	}
	graph, err := memory.Load(folder, o)
	d.must(err)
	d.grounder, err = grounding.New(t.Context(), o, graph, grounding.Options{})
	d.must(err)
	d.Resolver = resolve.New(d.grounder)
	return d
}

func (d trade) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d trade) now() time.Time { return d.grounder.Ontology().AsOf }

// plan checks a form, grounds its names and binds it.
func (d trade) plan(q query.Question, agreed resolve.Agreed) (resolve.Plan, error) {
	asked, err := d.Check(d.Context(), q, d.now())
	if err != nil {
		return resolve.Plan{}, err
	}
	for i, name := range asked.Names {
		if name.Entities == nil {
			mention, err := d.grounder.Ground(d.Context(), grounding.Reference{Text: name.Text, Types: name.Types})
			d.must(err)
			asked.Names[i].Entities = []string{mention.Entity}
		}
	}
	plans, err := d.Bind(asked.Parts[0].Readings[0], asked.Names, agreed, d.now())
	d.must(err)
	if len(plans[0].Faults) > 0 {
		return plans[0], plans[0].Faults
	}
	return plans[0], nil
}

func (d trade) form(written string) (q query.Question) {
	d.Helper()
	d.must(json.Unmarshal([]byte(strings.ReplaceAll(written, "'", `"`)), &q))
	return q
}

// outcome writes what a form comes to: its rows, each entity by its key, or else its faults' places or its choices' options.
func (d trade) outcome(written string, agreed resolve.Agreed) string {
	plan, err := d.plan(d.form(written), agreed)
	var words []string
	if faults := (query.Faults{}); errors.As(err, &faults) {
		for _, fault := range faults {
			words = append(words, strings.Join(append([]string{"fault", fault.Pointer}, fault.Nearest[:min(len(fault.Nearest), 1)]...), " "))
		}
		return strings.Join(words, "; ")
	}
	for _, choice := range plan.Choices {
		return "choice " + choice.Key
	}
	found, err := d.Resolver.Run(d.Context(), plan, graphdb.Page{Limit: 50})
	if err != nil {
		return err.Error()
	}
	for _, row := range found.Told.Table.Rows {
		var cells []string
		for _, cell := range row {
			if cells = append(cells, cell.Value.String()); cell.Entity != nil {
				cells[len(cells)-1] = cell.Entity.Key
			}
		}
		words = append(words, strings.Join(cells, " "))
	}
	return strings.Join(words, "; ")
}

func (d trade) expect(cases map[string]string) {
	d.Helper()
	for written, want := range cases {
		if got := d.outcome(written, resolve.Agreed{}); got != want {
			d.Errorf("%s\n\tgot %q, want %q", written, got, want)
		}
	}
}

func counting(typ string, conds ...string) string {
	return fmt.Sprintf(`{'of': {'type': '%s', 'where': [%s]}, 'show': [{'figure': 'count'}]}`, typ, strings.Join(conds, ","))
}

func comparing(field, op, value string) string {
	key := "value"
	if strings.HasPrefix(value, "[") {
		key = "values"
	}
	return fmt.Sprintf(`{'compare': {'field': '%s', 'op': '%s', '%s': %s}}`, field, op, key, value)
}

func TestWhatHasOneMeaningIsForgiven(t *testing.T) {
	open(t).expect(map[string]string{
		counting("Order", comparing("FREIGHT", ">", "'30'")):                                              "3",
		counting("product", comparing("unit price", "==", "60")):                                          "2",
		counting("order", comparing("customer.country", "=", "'PERU'")):                                   "2",
		counting("order", comparing("customer", "=", "'Bryggekafe'")):                                     "4",
		counting("order", comparing("origin", "not_in", "['hamburg', 'GDANSK']")):                         "2",
		counting("customer", comparing("name", "=", "'bryggekafe'")):                                      "1",
		counting("order", `{'has': {'relation': 'sold_by', 'where': [{'is': {'text': 'Boris Lindt'}}]}}`): "1",
		counting("employee", `{'has': {'relation': 'approved_by'}}`):                                      "2",
		`{'of': {'type': 'customer'}, 'order': [{'field': 'freight', 'figure': 'total'}], 'top': 1}`:      "lyon 0",
		`{'of': {'where': [{'is': {'text': 'Bryggekafe'}}]}, 'show': [{'field': 'city'}]}`:                "Bergen",
		`{'of': {'type': 'order'}, 'group_by': [{'field': 'origin'}], 'show': [{'field': 'origin'}]}`:     "Aarhus 2; Gdansk 1; Hamburg 4",
		`{'of': {'type': 'order'}, 'show': [{'figure': 'min', 'field': 'freight'}, {'figure': 'count'}]}`: "5 7",
	})
}

func TestEveryFaultIsGivenWithItsPlace(t *testing.T) {
	deep := strings.Repeat(`{'not': `, 30) + comparing("freight", ">", "1") + strings.Repeat("}", 30)
	open(t).expect(map[string]string{
		`{'of': {'type': 'ordr'}}`: "fault /of/type order",
		counting("order", comparing("frieght", ">", "1"), `{'has': {'relation': 'sold'}}`, `{}`):                              "fault /of/where/0/compare/field freight; fault /of/where/1/has/relation sold_by; fault /of/where/2",
		counting("order", comparing("origin", "in", "['Aarhus', 'Hambone']")):                                                 "fault /of/where/0/compare/values/1 Hamburg",
		counting("customer", comparing("name", "=", "'Bryggekaffe'")):                                                         "fault /of/where/0/compare/value Bryggekafe",
		counting("order", comparing("freight", ">", "'a lot'")):                                                               "fault /of/where/0/compare/value",
		counting("order", comparing("freight", "contains", "1")):                                                              "fault /of/where/0/compare/op",
		counting("order", comparing("origin", ">", "5")):                                                                      "fault /of/where/0/compare/value",
		counting("order", `{'compare': {'field': 'freight', 'op': '>', 'other': {'figure': 'average', 'field': 'freight'}}}`): "fault /of/where/0/compare/other",
		counting("order", `{'is': {'id': 'customer:brygge'}}`):                                                                "fault /of/where/0/is",
		`{'of': {'type': 'order'}, 'show': [{'field': 'origin'}, {'figure': 'count'}]}`:                                       "fault /show/1",
		`{'of': {'type': 'order'}, 'show': [{'figure': 'sum', 'field': 'origin'}]}`:                                           "fault /show/0/field freight",
		`{'of': {'type': 'order'}, 'group_by': [{'field': 'origin'}], 'order': [{'field': 'freight'}]}`:                       "fault /order/0",
		counting("order", deep): "fault /of/where/0" + strings.Repeat("/not", 24),
		counting("order", slices.Repeat([]string{comparing("freight", ">", "1")}, 200)...): "fault ",
	})
}

func TestADateIsComparedWithAWholePeriod(t *testing.T) {
	open(t).expect(map[string]string{
		counting("order", comparing("order_date", ">", "'2025-05'")):                    "2",
		counting("order", comparing("order_date", ">=", "'2025-05'")):                   "4",
		counting("order", comparing("order_date", "<=", "'May 2025'")):                  "5",
		counting("order", comparing("order_date", "<", "2025")):                         "1",
		counting("order", comparing("order_date", "=", "'last month'")):                 "2",
		counting("order", comparing("order_date", "!=", "'2025-Q2'")):                   "2",
		counting("order", comparing("order_date", "between", "['2025-01', '2025-04']")): "2",
		counting("order", comparing("order_date", ">", "'2025-06-10T00:00:00Z'")):       "1",
		counting("customer", comparing("order_date", "=", "'2025-06'")):                 "2",
		counting("order", `{'during': {'text': 'in 2025', 'field': 'shipped_date'}}`):   "3",
		counting("order", `{'during': {'text': 'the best week of 2025'}}`):              "fault /of/where/0/during/text",
		counting("order", `{'during': {'text': 'FY2025'}}`):                             "fault /of/where/0/during/text",
	})
	open(t, func(o *ontology.Ontology) { o.FiscalYearStarts = time.May }).expect(map[string]string{counting("order", `{'during': {'text': 'FY2025'}}`): "3"})
}

func TestEquallyShortPathsAreAChoice(t *testing.T) {
	d, written := open(t), counting("order", `{'has': {'where': [{'is': {'text': 'Boris Lindt'}}]}}`)
	const key = "order||sold_by,approved_by"
	d.expect(map[string]string{written: "choice " + key})
	if got := d.outcome(written, resolve.Agreed{Choices: map[string]string{key: "approved_by"}}); got != "5" {
		t.Errorf("got %s, want the 5 that were approved", got)
	}
}

// Stored facts hold these keys, so they can never be spelt otherwise.
func TestAVagueWordHasItsReleasedKey(t *testing.T) {
	d := open(t)
	for cond, want := range map[string]string{
		`{'compare': {'via': [{'type': 'order', 'where': [{'during': {'text': '2025'}}]}], 'figure': 'count', 'vague': 'many'}}`:                ">=|order||||year",
		`{'compare': {'via': [{'type': 'order', 'where': [` + comparing("origin", "=", "'aarhus'") + `]}], 'figure': 'count', 'vague': 'few'}}`: "<=|order|||origin in Aarhus|",
		`{'has': {'type': 'order', 'where': [{'compare': {'field': 'freight', 'vague': 'small'}}]}}`:                                            "<=|order||freight",
	} {
		plan, err := d.plan(d.form(counting("customer", cond)), resolve.Agreed{})
		if err != nil || plan.Vague[0].Key != want {
			t.Errorf("%s: got %+v, %v; want the key %s", cond, plan.Vague, err, want)
		}
	}
}

func TestAGroupsVagueWordIsWeighedAmongTheGroups(t *testing.T) {
	d := open(t)
	const busy = `{'of': {'type': 'order'}, 'group_by': [{'field': 'origin'}], 'having': [{'compare': {'figure': 'count', 'vague': 'many'}}]}`
	plan, err := d.plan(d.form(busy), resolve.Agreed{})
	d.must(err)
	if spread, err := d.Spread(t.Context(), plan.Vague[0]); fmt.Sprint(spread) != "[{1 1} {2 1} {4 1}]" {
		t.Errorf("got %v, %v", spread, err)
	}
	if got := d.outcome(busy, resolve.Agreed{Bounds: map[string]resolve.Bound{plan.Vague[0].Key: {Op: graphdb.Above, Value: 2}}}); got != "Hamburg 4" {
		t.Errorf("got %s", got)
	}
}

package wording

import (
	"testing"
	"time"

	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/ontology"
	"grounder/query"
)

func demoVoice(t *testing.T) *Voice {
	t.Helper()
	o, err := ontology.Load(fixtures.Domain(fixtures.Demo))
	if err != nil {
		t.Fatal(err)
	}
	return New(o)
}

func TestArgumentsAreOnlyText(t *testing.T) {
	korean := demoVoice(t).In(Korean, nil)
	for name, want := range map[string]string{
		"미로철강":   "미로철강을 찾지 못했습니다.",
		"요즘테크":   "요즘테크를 찾지 못했습니다.",
		"Dock 2": "Dock 2를 찾지 못했습니다.",
		"{0} 물":  "{0} 물을 찾지 못했습니다.",
	} {
		if got := korean.Say(NotFound, name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABannedPhraseIsCutFromTemplatesAndQuotations(t *testing.T) {
	english := New(&ontology.Ontology{Intents: []*ontology.Intent{{NeverSay: []string{"Carried Out"}}}}).In(English, nil)
	if got, want := english.Say(ActionDone, english.Quote("carried  out")), "The request for “…” was …."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func of(typ string, where ...query.Cond) query.Set { return query.Set{Type: typ, Where: where} }
func is(id string) query.Cond                      { return query.Cond{Is: &query.Name{ID: id}} }
func not(c query.Cond) query.Cond                  { return query.Cond{Not: &c} }
func has(step query.Step) query.Cond               { return query.Cond{Has: &step} }

func along(relation string, to query.Set) query.Step { return query.Step{Relation: relation, Set: to} }

func against(relation string, to query.Set) query.Step {
	return query.Step{Relation: relation, Reverse: true, Set: to}
}

func test(field string, op query.Op, value query.Value) query.Cond {
	return query.Cond{Compare: &query.Compare{Column: query.Column{Field: field}, Op: op, Value: value}}
}

func TestSets(t *testing.T) {
	voice := demoVoice(t)
	day := func(month time.Month, day int) time.Time {
		return time.Date(2026, month, day, 0, 0, 0, 0, voice.ontology.Zone)
	}
	tickets := func(period query.Period) query.Set { return of("ticket", query.Cond{During: &period}) }
	byManager := has(along("placed_by", of("customer", has(along("managed_by", of("employee", is("employee:jae")))))))
	tests := []struct {
		set    query.Set
		ko, en string
	}{
		{of("order", query.Cond{Concept: "unresolved"}, byManager), "윤재 담당 고객사의 미처리 주문", "unresolved orders placed by customers managed by 윤재"},
		{of("customer", not(has(against("placed_by", of("order"))))), "주문이 없는 고객사", "customers with no orders"},
		{of("customer", is("customer:unnamed")), "해당 고객사", "that customer"},
		{
			of("order", test("amount", query.AtLeast, query.Number(30000)), test("amount", query.AtMost, query.Number(30000))),
			"금액이 30,000원인 주문", "orders with amount 30,000 KRW",
		},
		{tickets(query.Period{Start: day(2, 1), End: day(3, 1)}), "2026년 2월 문의", "tickets in February 2026"},
		{tickets(query.Period{Start: day(3, 9), End: day(3, 16), Text: "Last week"}), "2026년 3월 9일~3월 15일 문의", "tickets last week (9 March to 15 March 2026)"},
		{tickets(query.Period{End: day(3, 1)}), "2026년 2월 28일까지의 문의", "tickets up to 28 February 2026"},
	}
	for _, test := range tests {
		for language, want := range map[string]string{Korean: test.ko, English: test.en} {
			if got := voice.In(language, map[string]string{"employee:jae": "윤재"}).Questions().Members(test.set); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestFaithful(t *testing.T) {
	const template = "There are 4 open orders. Which do you mean? Alder or Birch"
	for reworded, want := range map[string]bool{
		"I see 4 open orders. Which one do you mean, Alder or Birch?":              true,
		"There are 5 open orders. Which do you mean? Alder or Birch":               false,
		"There are 4 open orders. Which do you mean? Alder":                        false,
		"There are 4 open orders. Which do you mean? Birch or Alder":               false,
		"There are not 4 open orders. Which do you mean? Alder or Birch":           false,
		"There are 4 open orders. Which do you mean? Alder or Birch (customer:ab)": false,
		"4 Alder Birch": false,
	} {
		if got := Faithful(template, reworded, nil, []string{"Alder", "Birch"}); got != want {
			t.Errorf("Faithful(%q) = %v", reworded, got)
		}
	}
}

func TestARelationToItselfShowsItsDirection(t *testing.T) {
	o, err := ontology.Parse([]byte(`
name: staff
types:
  employee: {key: id, name: name, terms: {ko: [직원]}, attributes: {hired: {kind: date, terms: {en: [hire date]}}}}
relations:
  boss: {from: employee, to: employee, terms: {ko: [상사], en: [reports to]}}
`))
	if err != nil {
		t.Fatal(err)
	}
	korean, english := New(o).In(Korean, nil), New(o).In(English, nil)
	up, down := []query.Step{along("boss", of("employee"))}, []query.Step{against("boss", of("employee"))}
	year := time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)
	hired := of("employee", query.Cond{During: &query.Period{Field: "hired", Start: year, End: year.AddDate(1, 0, 0)}})
	for _, pair := range [][2]string{
		{english.Questions().Way("employee", up), "employees reporting to this employee"},
		{english.Questions().Way("employee", down), "employees that this employee reports to"},
		{korean.Questions().Way("employee", up), "상사가 해당 직원인 직원"},
		{korean.Questions().Way("employee", down), "해당 직원의 상사"},
		{english.Questions().Members(hired), "employees with hire date in 2025"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestAnswersReadNaturally(t *testing.T) {
	o, err := ontology.Parse([]byte(`
name: depot
types:
  clerk: {key: id, name: name, kind: person, terms: {ko: [직원]}, attributes: {desk: {}, floor: {}}}
  store: {key: id, name: name, kind: organization, terms: {ko: [매장]}}
  bill:
    key: id
    time: issued
    terms: {ko: [청구서]}
    attributes:
      issued: {kind: date}
      due: {kind: date}
      paid: {kind: date}
      kind: {terms: {ko: [종류]}, values: {rent: {ko: [임대료]}}}
      amount: {kind: number, unit: USD, terms: {ko: [금액]}}
relations:
  boss: {from: clerk, to: clerk, terms: {ko: [상사], en: [reports to]}}
  audit: {from: bill, to: store, terms: {en: [audited]}}
  venue: {from: bill, to: store, terms: {en: [appeared in]}}
  keeper: {from: store, to: clerk, terms: {ko: [관리], en: [store manager, run by]}}
`))
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]string{"clerk:a": "Ann", "store:s": "Depot"}
	korean, english := New(o).In(Korean, names), New(o).In(English, names)
	ann, clerks := of("clerk", is("clerk:a")), of("clerk")
	row := func(typ, name string, values ...string) []graphdb.Cell {
		properties := map[string]graphdb.Value{}
		for i := 0; i < len(values); i += 2 {
			properties[values[i]] = graphdb.TextValue(values[i+1])
		}
		return []graphdb.Cell{{Entity: &graphdb.Entity{Type: typ, Names: graphdb.Names{Name: name}, Properties: properties}}}
	}
	list := func(speaker Speaker, set query.Set, total int, rows ...[]graphdb.Cell) string {
		sentence, _ := speaker.Results().Answer(query.Question{Of: set}, graphdb.Table{Rows: rows, Total: total}, 0)
		return sentence
	}
	reports := query.Column{Via: []query.Step{against("boss", clerks)}, Figure: query.Count}
	busiest := query.Question{Of: clerks, Ranking: query.Ranking{Order: []query.Sort{{Column: reports, Descending: true}}, Top: 1}}
	runByAnn, isRent := has(along("keeper", ann)), test("kind", query.Equal, query.Text("rent"))
	depotByAnn, rent := of("store", is("store:s"), runByAnn), of("bill", is("bill:b"), isRent)
	bill := row("bill", "B-1", "issued", "2025-01-02", "due", "2025-02-02", "paid", "2025-01-20", "kind", "rent", "amount", "12.5")
	for _, pair := range [][2]string{
		{english.Questions().Members(of("clerk", has(against("boss", of("clerk", has(against("boss", ann))))))), "managers of managers of Ann"},
		{english.Questions().Members(of("store", not(runByAnn))), "stores not run by Ann"},
		{english.Questions().Way("store", []query.Step{against("venue", of("bill"))}), "stores that this bill appeared in"},
		{english.Questions().Way("bill", []query.Step{along("audit", of("store"))}), "bills that audited this store"},
		{english.Questions().Members(of("bill", query.Cond{During: &query.Period{Field: "paid", Start: time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)}})), "bills paid since 1 January 2025"},
		{korean.Questions().Members(of("clerk", has(against("keeper", of("store", not(is("store:s"))))))), "Depot을 제외한 매장의 관리 직원"},
		{english.Questions().Members(of("store", has(along("keeper", clerks)), runByAnn)), "stores run by Ann"},
		{english.Questions().Caption(busiest), "the clerk with the most direct reports"},
		{korean.Questions().Caption(busiest), "직속 부하가 가장 많은 직원"},
		{english.Questions().Column("store", query.Column{Via: []query.Step{along("keeper", clerks)}}), "store manager"},
		{english.Results().verdict(rent, true), "Yes, the kind of that bill is rent."},
		{english.Results().verdict(rent, false), "No, the kind of that bill is not rent."},
		{korean.Values().amount(3, &ontology.Attribute{Unit: "h"}), "3시간"},
		{english.Results().verdict(depotByAnn, true), "Yes, Depot is one of the stores run by Ann."},
		{english.Results().verdict(depotByAnn, false), "No, Depot is not one of the stores run by Ann."},
		{korean.Questions().Members(of("bill", test("amount", query.AtLeast, query.Number(5)), test("amount", query.AtMost, query.Number(9)))), "금액이 5달러 이상 9달러 이하인 청구서"},
		{korean.Questions().Members(of("bill", isRent)), "종류가 임대료인 청구서"},
		{list(english, of("bill"), 1, bill), "There is 1 bill: B-1 (issued 2 January 2025, rent, 12.50 USD)."},
		{list(korean, clerks, 3, row("clerk", "Ann")), "직원은 3명입니다: Ann 외 2명."},
		{
			list(english, clerks, 2, row("clerk", "Bo", "desk", "sales", "floor", "east"), row("clerk", "Bo", "desk", "sales", "floor", "west")),
			"There are 2 clerks: Bo (east), Bo (west).",
		},
		{korean.Say(figureIs, "매출(올해(2026년) 합계)", "0"), "매출(올해(2026년) 합계)은 0입니다."},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestAYearIsKnownByItsTerm(t *testing.T) {
	released := &ontology.Attribute{Property: "released", Kind: ontology.Number, Terms: ontology.Terms{English: {"release year"}}}
	pay := &ontology.Attribute{Property: "pay", Kind: ontology.Number, Terms: ontology.Terms{English: {"pay per year"}}}
	if !isYear(released) || isYear(pay) {
		t.Errorf("got %v for a release year and %v for pay per year", isYear(released), isYear(pay))
	}
}

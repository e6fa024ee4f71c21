package wording

import (
	"testing"
	"time"

	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/ontology"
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

func TestSets(t *testing.T) {
	voice := demoVoice(t)
	day := func(month time.Month, day int) time.Time {
		return time.Date(2026, month, day, 0, 0, 0, 0, voice.ontology.Zone)
	}
	number := func(op graphdb.Op, n float64) graphdb.Filter {
		return graphdb.Filter{Property: "amount", Op: op, Values: []graphdb.Value{graphdb.NumberValue(n)}}
	}
	byManager := graphdb.Link{
		Path: []graphdb.Step{{Relation: "placed_by"}, {Relation: "managed_by"}},
		To:   graphdb.Set{Type: "employee", Keys: []string{"jae"}},
	}
	noOrders := graphdb.Link{
		Path: []graphdb.Step{{Relation: "placed_by", Reverse: true}}, To: graphdb.Set{Type: "order"},
		Having: &graphdb.Having{Op: graphdb.AtMost},
	}
	tests := []struct {
		set    graphdb.Set
		ko, en string
	}{
		{
			graphdb.Set{Type: "order", Concepts: []graphdb.ConceptUse{{Name: "unresolved"}}, Links: []graphdb.Link{byManager}},
			"윤재 담당 고객사의 미처리 주문", "unresolved orders placed by customers managed by 윤재",
		},
		{graphdb.Set{Type: "customer", Links: []graphdb.Link{noOrders}}, "주문이 없는 고객사", "customers with no orders"},
		{graphdb.Set{Type: "customer", Keys: []string{"unnamed"}}, "해당 고객사", "that customer"},
		{
			graphdb.Set{Type: "order", Filters: []graphdb.Filter{number(graphdb.AtLeast, 30000), number(graphdb.AtMost, 30000)}},
			"금액이 30,000원인 주문", "orders with amount 30,000 KRW",
		},
		{
			graphdb.Set{Type: "ticket", Period: &graphdb.Period{Start: day(2, 1), End: day(3, 1)}},
			"2026년 2월 문의", "tickets in February 2026",
		},
		{
			graphdb.Set{Type: "ticket", Period: &graphdb.Period{Start: day(3, 9), End: day(3, 16), Text: "Last week"}},
			"2026년 3월 9일~3월 15일 문의", "tickets last week (9 March to 15 March 2026)",
		},
		{graphdb.Set{Type: "ticket", Period: &graphdb.Period{End: day(3, 1)}}, "2026년 2월 28일까지의 문의", "tickets up to 28 February 2026"},
	}
	for _, test := range tests {
		for language, want := range map[string]string{Korean: test.ko, English: test.en} {
			if got := voice.In(language, map[string]string{"employee:jae": "윤재"}).Set(test.set); got != want {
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
	up, down := []graphdb.Step{{Relation: "boss"}}, []graphdb.Step{{Relation: "boss", Reverse: true}}
	year := time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)
	hired := graphdb.Set{Type: "employee", Period: &graphdb.Period{Property: "hired", Start: year, End: year.AddDate(1, 0, 0)}}
	for _, pair := range [][2]string{
		{english.Route("employee", up), "employees reporting to that employee"},
		{english.Route("employee", down), "employees that that employee reports to"},
		{korean.Route("employee", up), "상사가 해당 직원인 직원"},
		{korean.Route("employee", down), "해당 직원의 상사인 직원"},
		{english.Set(hired), "employees with hire date in 2025"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

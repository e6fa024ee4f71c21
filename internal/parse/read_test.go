package parse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/parse"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTwoPartsShareOneName(t *testing.T) {
	d := open(t, "crm")
	request := d.read(t, parse.Input{Text: "지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?"})
	equal(t, "names", request.Names, []parse.Name{{Text: "A사", Start: 15, End: 17, Types: []string{"customer"}}})
	equal(t, "period", request.Period.Text, "지난주")

	request.Names[0].Entities = []string{"customer:acme-corp"}
	tickets, orders := must(d.Plan(request, 0, parse.Agreed{}))(t)[0], must(d.Plan(request, 1, parse.Agreed{}))(t)[0]
	if tickets.Query.Set.Period == nil || orders.Query.Set.Period != nil {
		t.Errorf("the period is on tickets %v and on orders %v", tickets.Query.Set.Period, orders.Query.Set.Period)
	}
	many := tickets.Vague[0]
	if many.Entry.Name != "many_incidents" || many.Bound != nil || !many.Tested || many.Population.Type != "customer" {
		t.Errorf("many is %+v", many)
	}
	five := parse.Bound{Op: graphdb.AtLeast, Value: 5}
	equal(t, "test", must(d.Plan(request, 0, parse.Agreed{Bounds: map[string]parse.Bound{many.Key: five}}))(t)[0].Test, &five)
	if !slices.ContainsFunc(request.Terms, func(term parse.Term) bool { return term.Vague == many.Key }) {
		t.Errorf("no term has the key %q: %+v", many.Key, request.Terms)
	}
}

func TestABoundIsAgreedForOneLengthOfPeriod(t *testing.T) {
	d := open(t, "crm")
	vague := func(text string) parse.Vague {
		return must(d.Plan(d.ground(t, parse.Input{Text: text}), 0, parse.Agreed{}))(t)[0].Vague[0]
	}
	week, year := vague("미로철강 지난주 장애 문의 많았어?"), vague("미로철강 올해 장애 문의 많았어?")
	equal(t, "key", vague("Which customers had many incidents this week?").Key, week.Key)
	if year.Key == week.Key || year.Entry != nil {
		t.Errorf("a year is read as %+v", year)
	}
}

func TestEvidenceIsNoName(t *testing.T) {
	request := open(t, "crm").read(t, parse.Input{Text: "민지 담당 소프트웨어 회사 A사 주문"})
	if len(request.Names) != 1 {
		t.Fatalf("names: %+v", request.Names)
	}
	equal(t, "clues", request.Names[0].Clues, []grounding.Clue{
		{Text: "소프트웨어", Type: "customer", Property: "industry", Values: []string{"소프트웨어"}},
		{Text: "민지", Relation: "managed_by", Entities: []string{"employee:lee-minji", "employee:minji"}},
	})
}

func TestTermsAreListedWhateverFails(t *testing.T) {
	request := open(t, "crm").read(t, parse.Input{Text: "Zorblax's revenue, not billing, by air"})
	texts := func(values ...string) []graphdb.Value {
		list := []graphdb.Value{}
		for _, value := range values {
			list = append(list, graphdb.TextValue(value))
		}
		return list
	}
	equal(t, "terms", request.Terms, []parse.Term{
		{Text: "revenue", Label: "Order", Property: "amount", Op: "sum", Values: texts()},
		{Text: "revenue", Label: "Order", Property: "status", Op: "in", Values: texts("Delivered")},
		{Text: "billing", Label: "Ticket", Property: "category", Op: "not in", Values: texts("billing")},
	})
}

func TestWholeParts(t *testing.T) {
	d := open(t, "crm")
	for text, want := range map[string][]bool{
		"다온식품 미처리 주문 몇 건인지 알려주고 ORD-1001은 환불해줘":                {true, false},
		"Show Daon Foods' orders and refund ORD-1003":          {true, false},
		"안녕하세요. 혹시 다온식품 주문 좀 보여주실 수 있을까요? 감사합니다":               {true},
		"Hello, I'd like to see Daon Foods' orders, thank you": {true},
		"내 주문 어디까지 왔어?":                                        {false},
		"where is my order":                                    {false},
		"Where is my order ORD-1017?":                          {false},
		"track my order":                                       {false},
		"주문 상태 알려줘":                                            {false},
		"what is the status of my order":                       {false},
	} {
		var got []bool
		for _, part := range d.read(t, parse.Input{Text: text}).Parts {
			got = append(got, part.Whole)
		}
		equal(t, text, got, want)
	}
}

func TestRequestsAndNumbersAreNoNames(t *testing.T) {
	d := open(t, "crm")
	for _, text := range []string{"010-0000-1002 주문 환불해 주세요", "please refund my order", "주문 환불하고 싶어요", "오늘 점심 뭐 먹지?"} {
		equal(t, text, d.read(t, parse.Input{Text: text}).Names, nil)
	}
}

func TestAPartWithUnusedWordsCanBePlanned(t *testing.T) {
	d := open(t, "crm")
	request := d.ground(t, parse.Input{Text: "다온식품 주문 환불해줘"})
	equal(t, "unused", request.Parts[0].Unused, []string{"환불"})
	related, _ := d.Related("order", "customer:daon")
	equal(t, "set", must(d.Plan(request, 0, parse.Agreed{}))(t)[0].Query.Set, related)
}

func TestGivenNamesAreTheOnlyOnes(t *testing.T) {
	d := open(t, "crm")
	given := []grounding.Query{{Text: "miro steel"}}
	request := d.ground(t, parse.Input{Text: "orders of Miro Steel", Given: given})
	equal(t, "placed", [2]int{request.Names[0].Start, request.Names[0].End}, [2]int{10, 20})
	equal(t, "placed", d.outcome(t, request, 0)[0], "5")
	equal(t, "not in the text", d.outcome(t, d.ground(t, parse.Input{Text: "open orders", Given: given}), 0)[0], "4")
	equal(t, "another name", d.outcome(t, d.ground(t, parse.Input{Text: "orders of Daon Foods", Given: given}), 0)[0], "unused")
	equal(t, "no text", d.read(t, parse.Input{Given: given}).Parts, []parse.Part{{Names: []int{0}}})
}

func TestBothGivesAPlanEach(t *testing.T) {
	d := open(t, "crm")
	request := d.read(t, parse.Input{Text: "A사 주문"})
	if _, err := d.Plan(request, 0, parse.Agreed{}); err == nil {
		t.Error("a name with no entity was planned")
	}
	request.Names[0].Entities = []string{"customer:acme-corp", "customer:a-solution"}
	var subjects []string
	for _, plan := range must(d.Plan(request, 0, parse.Agreed{}))(t) {
		subjects = append(subjects, strings.Join(plan.Subjects, "+"))
	}
	equal(t, "subjects", subjects, request.Names[0].Entities)
}

func TestAChoiceIsSettledByItsReading(t *testing.T) {
	d := open(t, "trade")
	for text, want := range map[string]map[string]int{
		"Boris Lindt's orders":    {"sold_by": 1, "approved_by": 5},
		"Boris Lindt's employees": {"reports_to": 2, "~reports_to": 1},
		"orders in Hamburg":       {"order.origin": 4, "order.destination": 1},
	} {
		request := d.ground(t, parse.Input{Text: text})
		choice := must(d.Plan(request, 0, parse.Agreed{}))(t)[0].Choices[0]
		got := map[string]int{}
		for _, reading := range choice.Readings {
			plan := must(d.Plan(request, 0, parse.Agreed{Choices: map[string]string{choice.Key: reading.ID}}))(t)[0]
			equal(t, "open choices", plan.Choices, nil)
			got[reading.ID] = must(d.grounder.Graph().Run(t.Context(), plan.Query))(t).Count
		}
		equal(t, text, got, want)
	}
}

func TestARequestOfAnotherOntologyIsNotKnown(t *testing.T) {
	trade, crm := open(t, "trade"), open(t, "crm")
	request := trade.read(t, parse.Input{Text: "orders with freight over 5"})
	if !trade.Knows(request) || crm.Knows(request) {
		t.Errorf("known to its own ontology: %v; to another: %v", trade.Knows(request), crm.Knows(request))
	}
	if next := crm.read(t, parse.Input{Text: "and last month?", Previous: request}); next.FollowUp {
		t.Errorf("a follow-up was built on it: %+v", next.Parts)
	}
}

func TestTooLongASentenceIsNotAnswered(t *testing.T) {
	request := open(t, "crm").read(t, parse.Input{Text: strings.Repeat("open orders ", 200)})
	if part := request.Parts[0]; len(request.Parts) != 1 || part.Question != nil || len(part.Unused) != 1 {
		t.Errorf("parts: %+v", request.Parts)
	}
}

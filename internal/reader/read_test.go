package reader_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/request"
	"grounder/internal/resolve"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTwoPartsShareOneName(t *testing.T) {
	d := open(t, "crm")
	asked := d.read(t, request.Input{Text: "지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?"})
	equal(t, "names", asked.Names, []request.Name{{Text: "A사", Start: 15, End: 17, Types: []string{"customer"}}})
	equal(t, "period", asked.Period.Text, "지난주")

	asked.Names[0].Entities = []string{"customer:acme-corp"}
	tickets, orders := must(d.bind(asked, 0, resolve.Agreed{}))(t)[0], must(d.bind(asked, 1, resolve.Agreed{}))(t)[0]
	if tickets.Period == nil || orders.Period != nil {
		t.Errorf("the period is on tickets %v and on orders %v", tickets.Period, orders.Period)
	}
	many := tickets.Vague[0]
	if many.Entry.Name != "many_incidents" || many.Bound != nil || !many.Tested || many.Sample.Of.Type != "customer" {
		t.Errorf("many is %+v", many)
	}
	five := resolve.Bound{Op: graphdb.AtLeast, Value: 5}
	equal(t, "test", must(d.bind(asked, 0, resolve.Agreed{Bounds: map[string]resolve.Bound{many.Key: five}}))(t)[0].Test, &five)
	if !slices.ContainsFunc(asked.Terms, func(term request.Term) bool { return term.Vague == many.Word }) {
		t.Errorf("no term has the word %q: %+v", many.Word, asked.Terms)
	}
}

func TestABoundIsAgreedForOneLengthOfPeriod(t *testing.T) {
	d := open(t, "crm")
	vague := func(text string) resolve.Vague {
		return must(d.bind(d.ground(t, request.Input{Text: text}), 0, resolve.Agreed{}))(t)[0].Vague[0]
	}
	week, year := vague("미로철강 지난주 장애 문의 많았어?"), vague("미로철강 올해 장애 문의 많았어?")
	equal(t, "key", vague("Which customers had many incidents this week?").Key, week.Key)
	if year.Key == week.Key || year.Entry != nil {
		t.Errorf("a year is read as %+v", year)
	}
}

func TestEvidenceIsNoName(t *testing.T) {
	asked := open(t, "crm").read(t, request.Input{Text: "민지 담당 소프트웨어 회사 A사 주문"})
	if len(asked.Names) != 1 {
		t.Fatalf("names: %+v", asked.Names)
	}
	equal(t, "clues", asked.Names[0].Clues, []grounding.Clue{
		{Text: "소프트웨어", Type: "customer", Property: "industry", Values: []string{"소프트웨어"}},
		{Text: "민지", Relation: "managed_by", Entities: []string{"employee:lee-minji", "employee:minji"}},
	})
}

func TestTermsAreListedWhateverFails(t *testing.T) {
	asked := open(t, "crm").read(t, request.Input{Text: "Zorblax's revenue, not billing, by air"})
	texts := func(values ...string) []graphdb.Value {
		list := []graphdb.Value{}
		for _, value := range values {
			list = append(list, graphdb.TextValue(value))
		}
		return list
	}
	equal(t, "terms", asked.Terms, []request.Term{
		{Text: "revenue", Label: "Order", Property: "amount", Op: "sum", Values: texts(), Start: 10, End: 17},
		{Text: "revenue", Label: "Order", Property: "status", Op: "in", Values: texts("Delivered"), Start: 10, End: 17},
		{Text: "billing", Label: "Ticket", Property: "category", Op: "not in", Values: texts("billing"), Start: 23, End: 30},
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
		"what is the status of my order":                       {false},
	} {
		var got []bool
		for _, part := range d.read(t, request.Input{Text: text}).Parts {
			got = append(got, part.Whole)
		}
		equal(t, text, got, want)
	}
}

func TestRequestsAndNumbersAreNoNames(t *testing.T) {
	d := open(t, "crm")
	for _, text := range []string{"010-0000-1002 주문 환불해 주세요", "please refund my order", "주문 환불하고 싶어요", "오늘 점심 뭐 먹지?"} {
		equal(t, text, d.read(t, request.Input{Text: text}).Names, nil)
	}
}

func TestAPartWithUnusedWordsCanBePlanned(t *testing.T) {
	d := open(t, "crm")
	asked := d.ground(t, request.Input{Text: "다온식품 주문 환불해줘"})
	equal(t, "unused", asked.Parts[0].Unused, []string{"환불해줘"})
	equal(t, "rest", d.answer(t, must(d.bind(asked, 0, resolve.Agreed{}))(t)[0]), d.outcome(t, d.ground(t, request.Input{Text: "다온식품 주문"}), 0))
}

func TestGivenNamesAreTheOnlyOnes(t *testing.T) {
	d := open(t, "crm")
	given := []grounding.Query{{Text: "miro steel"}}
	asked := d.ground(t, request.Input{Text: "orders of Miro Steel", Given: given})
	equal(t, "placed", [2]int{asked.Names[0].Start, asked.Names[0].End}, [2]int{10, 20})
	equal(t, "placed", d.outcome(t, asked, 0)[0], "5")
	equal(t, "not in the text", d.outcome(t, d.ground(t, request.Input{Text: "open orders", Given: given}), 0)[0], "4")
	equal(t, "another name", d.outcome(t, d.ground(t, request.Input{Text: "orders of Daon Foods", Given: given}), 0)[0], "unused")
	equal(t, "no text", d.read(t, request.Input{Given: given}).Parts, []request.Part{{Names: []int{0}}})
}

func TestBothGivesAPlanEach(t *testing.T) {
	d := open(t, "crm")
	asked := d.read(t, request.Input{Text: "A사 주문"})
	if _, err := d.bind(asked, 0, resolve.Agreed{}); err == nil {
		t.Error("a name with no entity was planned")
	}
	asked.Names[0].Entities = []string{"customer:acme-corp", "customer:a-solution"}
	var subjects []string
	for _, plan := range must(d.bind(asked, 0, resolve.Agreed{}))(t) {
		subjects = append(subjects, strings.Join(plan.Subjects, "+"))
	}
	equal(t, "subjects", subjects, asked.Names[0].Entities)
}

func TestAChoiceIsSettledByItsReading(t *testing.T) {
	d := open(t, "trade")
	for text, want := range map[string]map[string]int{
		"Boris Lindt's orders":    {"sold_by": 1, "approved_by": 5},
		"Boris Lindt's employees": {"reports_to": 2, "~reports_to": 1},
	} {
		asked := d.ground(t, request.Input{Text: text})
		choice := must(d.bind(asked, 0, resolve.Agreed{}))(t)[0].Choices[0]
		got := map[string]int{}
		for _, reading := range choice.Options {
			plan := must(d.bind(asked, 0, resolve.Agreed{Choices: map[string]string{choice.Key: reading.ID}}))(t)[0]
			equal(t, "open choices", plan.Choices, nil)
			got[reading.ID] = must(d.run(t, plan))(t).Summary.Count
		}
		equal(t, text, got, want)
	}
}

func TestARequestOfAnotherOntologyIsNotKnown(t *testing.T) {
	trade, crm := open(t, "trade"), open(t, "crm")
	asked := trade.read(t, request.Input{Text: "orders with freight over 5"})
	if !trade.Fits(asked, trade.now()) || crm.Fits(asked, trade.now()) {
		t.Errorf("known to its own ontology: %v; to another: %v", trade.Fits(asked, trade.now()), crm.Fits(asked, trade.now()))
	}
	if next := crm.read(t, request.Input{Text: "and last month?", Previous: asked}); next.FollowUp {
		t.Errorf("a follow-up was built on it: %+v", next.Parts)
	}
}

func TestTooLongASentenceIsNotAnswered(t *testing.T) {
	asked := open(t, "crm").read(t, request.Input{Text: strings.Repeat("open orders ", 200)})
	if part := asked.Parts[0]; len(asked.Parts) != 1 || !part.NoRest || len(part.Unused) != 1 {
		t.Errorf("parts: %+v", asked.Parts)
	}
}

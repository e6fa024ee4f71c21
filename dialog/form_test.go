package dialog_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/internal/testrig/demotest"
	"grounder/query"
)

func (c *chat) puts(written string) *chat {
	c.t.Helper()
	return c.send(dialog.Request{Query: form(c.t, written)})
}

func (c *chat) tabulates(want string) *chat {
	c.t.Helper()
	c.check(len(c.last.Results) == 1 && c.last.Results[0].Table != nil, "one result with a table")
	got, err := json.Marshal(c.last.Results[0].Table.Rows)
	c.must(err)
	return c.check(string(got) == want, "the rows %s, not %s", want, got)
}

func TestAFormRaisesTheDoubtsOfASentenceAndSharesItsFacts(t *testing.T) {
	const manyIncidents = `{"of": {"type": "ticket", "where": [{"concept": "incident"}, {"during": {"text": "last week"}},
		{"has": {"type": "customer", "where": [{"is": {"text": "A사"}}]}}]}, "having": [{"compare": {"figure": "count", "vague": "many"}}]}`
	c := newDesk(t, "").chat().puts(manyIncidents).asks(dialog.EntityQuestion).say("민지 담당 고객").asks(dialog.ThresholdQuestion).say("응").gives(6).tabulates("[[6]]")
	c.check(*c.last.Results[0].Threshold.Met, "six to be many")
	terms := c.last.Terms
	c.check(len(terms) == 2 && terms[0].Property == "category" && fmt.Sprint(terms[1].Values) == "[5]", "the concept and the agreed bound as terms, not %v", terms)
	c.say("A사 지난주 장애 문의 많았어?").is(dialog.Resolved).gives(6)
}

func TestAResultsQueryGivesItsTableAgain(t *testing.T) {
	d := newDesk(t, "")
	for _, text := range []string{
		"open orders of Miro Steel", "top 3 customers by revenue", "orders by status", "who placed the latest order", "large orders last month",
		"which industry has the most customers", "customers with no orders", "Dume Industries in Busan's tickets", "what is the amount of ORD-1001?",
	} {
		first := d.chat(text).is(dialog.Resolved).last.Results[0]
		written, err := json.Marshal(first.Query)
		d.must(err)
		rows, err := json.Marshal(first.Table.Rows)
		d.must(err)
		d.chat().puts(string(written)).tabulates(string(rows))
	}
}

func TestAnIDThatNeverExistedIsNotSaidToHaveGone(t *testing.T) {
	c := newDesk(t, "").chat().puts(`{"of": {"type": "customer", "where": [{"is": {"id": "customer:nobody"}}]}}`).is(dialog.Fallback)
	c.check(c.last.Message == "I could not find “customer:nobody”.", "only that it was not found")
}

func TestBothGivesAQueryForEach(t *testing.T) {
	d := newDesk(t, "")
	for _, result := range d.chat().puts(ordersOf("A사")).say("둘 다").is(dialog.Resolved).last.Results {
		d.chat().send(dialog.Request{Query: result.Query}).gives(*result.Value)
	}
}

func TestAFaultyFormLeavesTheConversationAsItWas(t *testing.T) {
	c := newDesk(t, "").chat("A사 주문").asks(dialog.EntityQuestion)
	for written, pointer := range map[string]string{
		`{"of": {"type": "ordr"}}`: "/of/type",
		// Only the name's type shows that it has no such field.
		`{"of": {"where": [{"is": {"text": "Miro Steel"}}]}, "show": [{"field": "salary"}]}`: "/show/0/field",
	} {
		err, faults := c.try(dialog.Request{Query: form(t, written)}), query.Faults{}
		if !errors.Is(err, dialog.ErrInvalid) || !errors.As(err, &faults) || faults[0].Pointer != pointer {
			t.Errorf("%s: got %v, want a fault at %s", written, err, pointer)
		}
	}
	c.refused(c.try(dialog.Request{Text: "orders", Query: form(t, countOrders)}), dialog.ErrInvalid)
	c.picks(0).is(dialog.Resolved)
}

func TestATableIsPaged(t *testing.T) {
	const industries = `{"of": {"type": "customer"}, "show": [{"field": "industry"}], "distinct": true, "order": [{"field": "industry"}]}`
	c := newDesk(t, "").chat().send(dialog.Request{Query: form(t, industries), Page: dialog.Page{Limit: 2}}).tabulates(`[["물류"],["소프트웨어"]]`)
	c.check(c.last.Results[0].Table.More, "more rows")
	results, err := c.Results(t.Context(), local, c.id, 1, dialog.Page{Limit: 1, Offset: 2})
	if err != nil || fmt.Sprint(results[0].Table.Rows) != "[[식품]]" {
		t.Errorf("got %+v, %v; want the third row", results, err)
	}
	c.send(dialog.Request{Page: dialog.Page{Limit: 2, Offset: 3}}).tabulates(`[["제약"],["제조"]]`)
}

func TestGroupsStopAndATurnStoresAPageOfThem(t *testing.T) {
	var rows strings.Builder
	for i := range 10_050 {
		fmt.Fprintf(&rows, "\nX-%d,daon,incident,%s", i, opening.AddDate(0, 0, -100-i).Format(time.RFC3339))
	}
	const header = "id,customer,category,opened_at"
	c := newDesk(t, "", "tickets.csv", header, header+rows.String()).chat().puts(`{"of": {"type": "ticket"}, "group_by": [{"bucket": "day"}]}`)
	result := c.last.Results[0]
	c.check(len(result.Groups) == 10_000 && result.More && len(result.Table.Rows) == 20, "10,000 groups and a page of rows, not %d", len(result.Groups))
	held, err := c.Conversation(t.Context(), local, c.id)
	c.must(err)
	c.check(len(held.Turns[0].Response.Results[0].Groups) == 100, "100 groups to be stored")
	results, err := c.Results(t.Context(), local, c.id, 1, dialog.Page{Limit: 5, Offset: 10_040})
	if err != nil || len(results[0].Table.Rows) != 5 {
		t.Errorf("got %v, want rows past the last group", err)
	}
}

// outside is a Graph with only the released methods, which may also hang.
type outside struct {
	graphdb.Graph
	hangs *bool
}

func (g outside) Run(ctx context.Context, q graphdb.Query) (graphdb.Result, error) {
	if *g.hangs {
		<-ctx.Done()
		return graphdb.Result{}, ctx.Err()
	}
	return g.Graph.Run(ctx, q)
}

func TestAnOutsideGraphAnswersWhatItCanInTime(t *testing.T) {
	demo, err := demotest.Load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	graph := outside{demo.Graph(), new(false)}
	c := deskOn(t, demo.Ontology(), graph, dialog.Limits{}).chat().puts(countOrders).tabulates("[[26]]")
	c.say("who placed the latest order").is(dialog.Resolved).say("which industry has the most customers").is(dialog.Resolved)
	c.refused(c.try(dialog.Request{Query: form(t, countOrderIDs)}), dialog.ErrInvalid)

	hurried := deskOn(t, demo.Ontology(), graph, dialog.Limits{Time: time.Millisecond}).chat()
	*graph.hangs = true
	c.refused(hurried.try(dialog.Request{Query: form(t, countOrders)}), dialog.ErrUnavailable)
	left, leave := context.WithCancel(t.Context())
	time.AfterFunc(time.Millisecond, leave)
	_, err = c.Ground(left, local, dialog.Request{Query: form(t, countOrders)})
	c.refused(err, context.Canceled)
}

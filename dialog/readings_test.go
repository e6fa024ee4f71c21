package dialog_test

import (
	"encoding/json"
	"slices"
	"testing"

	"grounder/dialog"
	"grounder/internal/request"
	"grounder/policy"
	"grounder/query"
)

func form(t testing.TB, written string) *query.Question {
	t.Helper()
	q := new(query.Question)
	if err := json.Unmarshal([]byte(written), q); err != nil {
		t.Fatalf("%s: %v", written, err)
	}
	return q
}

const (
	sentence = "how many gizmos are there?"

	countOrders    = `{"of": {"type": "order"}, "show": [{"figure": "count"}]}`
	countOrderIDs  = `{"of": {"type": "order"}, "show": [{"figure": "count_distinct", "field": "id"}]}`
	countCustomers = `{"of": {"type": "customer"}, "show": [{"figure": "count"}]}`
	countCities    = `{"of": {"type": "city"}, "show": [{"figure": "count"}]}`
	orders         = 26
	customers      = 16
)

func ordersOf(name string) string {
	return `{"of": {"type": "order", "where": [{"has": {"type": "customer", "where": [{"is": {"text": "` + name + `"}}]}}]}, "show": [{"figure": "count"}]}`
}

// guess is a reading of the sentence that takes "gizmos" for a type, unless that is empty.
type guess struct {
	form    string
	cost    policy.Score
	typ     string
	unknown bool
}

// reading starts a conversation in which the sentence has the given readings. Inputs are what the reader was given.
func reading(t *testing.T, guesses ...guess) (c *chat, inputs *[]request.Input) {
	t.Helper()
	asked, part := &request.Request{}, request.Part{Text: sentence, Whole: true, Explicit: true}
	for _, g := range guesses {
		r := request.Reading{Question: *form(t, g.form), Costs: []request.Cost{{Name: "guess", Value: g.cost, Unknown: g.unknown}}}
		if g.typ != "" {
			r.Costs[0].Word, r.Costs[0].Meaning = "gizmos", request.Meaning{Type: g.typ}
		}
		for _, name := range r.Question.Names() {
			r.Names, part.Names = append(r.Names, len(asked.Names)), append(part.Names, len(asked.Names))
			asked.Names = append(asked.Names, request.Name{Text: name.Text, Types: []string{"customer"}})
		}
		part.Readings = append(part.Readings, r)
	}
	asked.Parts, inputs = []request.Part{part}, new([]request.Input)
	d := newDesk(t, "")
	d.Script(func(in request.Input) *request.Request {
		if *inputs = append(*inputs, in); in.Text == sentence {
			return asked
		}
		return nil
	})
	return d.chat(sentence), inputs
}

func (c *chat) offers(count int) *chat {
	c.t.Helper()
	return c.check(len(c.last.Questions) == 1 && len(c.last.Questions[0].Options) == count, "one question with %d options", count)
}

func (c *chat) picks(option int) *chat {
	c.t.Helper()
	q := c.last.Questions[0]
	return c.send(dialog.Request{Answers: []dialog.Answer{{QuestionID: q.ID, OptionID: q.Options[option].ID}}})
}

func TestAClearReadingIsAnsweredAndSaysWhatItAssumed(t *testing.T) {
	c, _ := reading(t, guess{form: countOrders, cost: 100, typ: "order"}, guess{form: ordersOf("A사"), cost: 250})
	c.gives(orders).says("Taking “gizmos” as order")
	c.check(slices.Equal(c.last.Results[0].Costs, []dialog.Cost{{Name: "guess", Value: 100, Word: "gizmos", Meaning: "order"}}), "the cost, not %v", c.last.Results[0].Costs)
	c.check(len(c.last.Mentions)+len(c.last.Facts) == 0, "no trace of the loser's name, not %v", c.last.Mentions)
}

func TestCloseReadingsWithOneAnswerRaiseNoQuestion(t *testing.T) {
	c, _ := reading(t, guess{form: countOrders}, guess{form: countOrderIDs, cost: 50})
	c.is(dialog.Resolved).gives(orders)
}

func TestCloseReadingsAreAskedAboutOnce(t *testing.T) {
	c, inputs := reading(t, guess{form: countOrders, typ: "order"}, guess{form: countOrderIDs, cost: 10}, guess{form: countCustomers, cost: 100, typ: "customer"})
	c.asks(dialog.ReadingQuestion).offers(2).says("2) The number of customers").say("2").gives(customers)
	c.check(c.fact("reading").Key == sentence && c.fact("term").Value == "customer", "the sentence and its word as facts")

	c.say(sentence).gives(customers)
	in := (*inputs)[len(*inputs)-1]
	c.check(in.Words["gizmos"].Type == "customer", "the word to go back to the reader, not %v", in.Words)
	c.check(in.Previous.Parts[0].Readings[0].Question.Of.Type == "customer", "the chosen reading first")
}

func TestAnUnsureReadingIsConfirmed(t *testing.T) {
	c, _ := reading(t, guess{form: countOrders, cost: 301})
	c.asks(dialog.ReadingQuestion).offers(1).says("Do you mean the number of orders?").say("yes").gives(orders)
	c, _ = reading(t, guess{form: countOrders, cost: 301})
	c.say("no").gives().check(len(c.last.Questions) == 0, "no further question")
}

func TestAnUnknownWordIsAskedAboutOnce(t *testing.T) {
	c, _ := reading(t,
		guess{countOrders, 400, "order", true}, guess{countOrderIDs, 410, "order", true},
		guess{countCities, 420, "city", true}, guess{countCustomers, 900, "customer", true})
	c.asks(dialog.TermQuestion).offers(3).says("“gizmos”").picks(2).gives(customers).says("Taking “gizmos” as customer")
	c.say(sentence).gives(customers)
	c.must(c.Forget(t.Context(), local, c.id, c.fact("term").ID))
	c.say(sentence).asks(dialog.TermQuestion).picks(0).gives(orders)
}

func TestEntitiesComeBeforeReadingsAndThresholdsAfter(t *testing.T) {
	many := `{"of": {"type": "customer", "where": [{"compare": {"via": [{"type": "order"}], "figure": "count", "vague": "many"}}]}}`
	c, _ := reading(t, guess{form: ordersOf("A사")}, guess{form: many, cost: 50})
	c.asks(dialog.EntityQuestion).picks(0).asks(dialog.ReadingQuestion).says("many").picks(1).asks(dialog.ThresholdQuestion).picks(0).is(dialog.Resolved)
	c.check(len(c.last.Mentions) == 0 && !slices.ContainsFunc(c.last.Facts, func(f dialog.Fact) bool { return f.Kind == "subject" }), "the loser's name gone")
}

func TestAReadingWhoseNameMatchesNothingDropsOut(t *testing.T) {
	c, _ := reading(t, guess{form: countOrders}, guess{form: ordersOf("Zorblax"), cost: 50})
	c.is(dialog.Resolved).gives(orders)
	c, _ = reading(t, guess{form: ordersOf("Zorblax")}, guess{form: countOrders, cost: 50})
	c.asks(dialog.ReadingQuestion).offers(1)
	c, _ = reading(t, guess{form: ordersOf("Zorblax")}, guess{form: countOrders, cost: 150})
	c.is(dialog.Fallback).says("Zorblax")
}

func TestAGuessThatFindsNothingIsConfirmed(t *testing.T) {
	none := `{"of": {"type": "order", "where": [{"compare": {"field": "amount", "op": "<", "value": 0}}]}, "show": [{"figure": "count"}]}`
	c, _ := reading(t, guess{form: none, cost: 75})
	c.asks(dialog.ReadingQuestion).offers(1).say("yes").gives(0)
	c, _ = reading(t, guess{form: none, cost: 74})
	c.is(dialog.Resolved).gives(0)
}

func TestAReadingThatOnlyShowsMoreColumnsRaisesNoQuestion(t *testing.T) {
	names := `{"of": {"type": "customer"}, "show": [{"field": "name"}]}`
	c, _ := reading(t, guess{form: names}, guess{form: `{"of": {"type": "customer"}, "show": [{"field": "industry"}, {}]}`, cost: 50})
	c.is(dialog.Resolved)
	c, _ = reading(t, guess{form: names}, guess{form: `{"of": {"type": "customer"}, "show": [{"field": "industry"}]}`, cost: 50})
	c.asks(dialog.ReadingQuestion).offers(2)
}

func TestChangingAQuestionInDoubtDoesNotSettleIt(t *testing.T) {
	newDesk(t, "").chat("how many gizmos does Miro Steel have?").asks(dialog.TermQuestion).say("last month only").gives()
}

func TestAQuestionThatSaysMoreThanAnOptionDoesNotPickIt(t *testing.T) {
	newDesk(t, "").chat("how many gizmos are there?").asks(dialog.TermQuestion).say("how many open orders are there?").gives(16)
}

func TestColumnsAloneAreConfirmedAfterAQuestionThatWasDeclined(t *testing.T) {
	newDesk(t, "").chat("show the industries").is(dialog.Resolved)
	newDesk(t, "").chat("which customers frobnicate?").say("show the industries").asks(dialog.ReadingQuestion)
}

func TestANewQuestionIsNoReplyToAConfirmation(t *testing.T) {
	c := newDesk(t, "").chat("orders with no tickets").say("and customers?").asks(dialog.ReadingQuestion)
	c.say("how many customers are there?").gives(customers)
}

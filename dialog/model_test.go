package dialog_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/llm"
	"grounder/internal/llm/llmtest"
	"grounder/ontology"
)

// Turns that the rules alone cannot read.
const (
	obscureRequest = "what's the damage on everything Hanbit Logistics bought from us"
	obscureIntent  = "ORD-1001 was a blunder, unwind the charge"
	obscureReply   = "the guys who write code"
)

// modelAnswer gives a model's nth sample for the text that it was sent.
type modelAnswer func(text string, n int) string

func modelSays(samples ...string) modelAnswer {
	return func(_ string, n int) string { return samples[n%len(samples)] }
}

func modelRewrites(rewrite func(string) string) modelAnswer {
	return func(text string, _ int) string {
		answer, _ := json.Marshal(map[string]string{"text": rewrite(text)})
		return string(answer)
	}
}

// modelFor is the real client before a local server. A call costs 0.1.
func modelFor(t *testing.T, answer modelAnswer, jobs ...dialog.ModelJob) dialog.Model {
	return modelBehind(t, jobs, func(w http.ResponseWriter, r llmtest.Request) {
		var sent struct{ Text string }
		if err := json.Unmarshal([]byte(r.Messages[1].Content), &sent); err != nil {
			t.Error(err)
		}
		samples := make([]string, max(r.N, 1))
		for n := range samples {
			samples[n] = answer(sent.Text, n)
		}
		llmtest.Say(w, samples...)
	})
}

func modelBehind(t *testing.T, jobs []dialog.ModelJob, respond func(http.ResponseWriter, llmtest.Request)) dialog.Model {
	config := llm.Config{URL: llmtest.Serve(t, respond).URL, Models: map[dialog.ModelJob]string{}, Prices: map[string]llm.Price{"m": {Prompt: 1000}}}
	for _, job := range jobs {
		config.Models[job] = "m"
	}
	client, err := llm.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// modelTalk holds one conversation with the demo domain, and returns its turns as they were stored.
func modelTalk(t *testing.T, config dialog.Config, texts ...string) []dialog.Turn {
	t.Helper()
	config.Load = func(ctx context.Context) (*grounding.Grounder, error) {
		o, err := ontology.Load(fixtures.Domain("crm"))
		if err != nil {
			return nil, err
		}
		graph, err := memory.Load(fixtures.Domain("crm"), o)
		if err != nil {
			return nil, err
		}
		return grounding.New(ctx, o, graph, grounding.Options{})
	}
	service, err := dialog.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	defer service.Close()
	var id string
	for _, text := range texts {
		response, err := service.Ground(t.Context(), dialog.Caller{}, dialog.Request{ConversationID: id, Text: text})
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		id = response.ConversationID
	}
	conversation, err := service.Conversation(t.Context(), dialog.Caller{}, id)
	if err != nil {
		t.Fatal(err)
	}
	return conversation.Turns
}

// modelEffect is what a caller acts on, and so what no model may change by itself.
type modelEffect struct {
	Entities []string
	Figures  []float64
	Action   string
}

func modelEffectOf(turn dialog.Turn) (effect modelEffect) {
	for _, result := range turn.Response.Results {
		effect.Entities = append(effect.Entities, result.Subjects...)
		if result.Value != nil {
			effect.Figures = append(effect.Figures, *result.Value)
		}
	}
	if action := turn.Response.Action; action != nil {
		effect.Action = action.Arguments["order"] + " " + action.State
	}
	return effect
}

const totalAmount = `, "show": [{"figure": "sum", "field": "amount"}]`

// formOfOrders is a model's answer about a customer's orders, with further conditions and keys.
func formOfOrders(customer, conditions, keys string) string {
	return fmt.Sprintf(`{"query": {"of": {"type": "order", "where": [{"has": {"type": "customer", "where": [{"is": {"text": %q}}]}}%s]}%s}}`, customer, conditions, keys)
}

func TestAModelsReadingTakesEffectOnlyAfterAYes(t *testing.T) {
	for name, c := range map[string]struct {
		job            dialog.ModelJob
		answer, offers string
		turns          []string
		want           modelEffect
	}{
		"request": {
			dialog.ReadRequest, formOfOrders("Hanbit Logistics", "", totalAmount), "Did you mean the total amount of orders placed by Hanbit Logistics?",
			[]string{obscureRequest}, modelEffect{Entities: []string{"customer:hanbit-logistics"}, Figures: []float64{2910000}},
		},
		"request in Korean": {
			dialog.ReadRequest, formOfOrders("한빛물류", "", ""), "혹시 한빛물류의 주문을 말씀하셨나요?",
			[]string{"한빛물류가 질러댄 것들 쭉 읊어봐"}, modelEffect{Entities: []string{"customer:hanbit-logistics"}, Figures: []float64{2}},
		},
		"request with a period and a number": {
			dialog.ReadRequest, formOfOrders("hanbit logistics", `, {"during": {"text": "last month"}}, {"compare": {"field": "amount", "op": ">", "value": 5000}}`, totalAmount),
			"last month (February 2026) with amount over 5,000 KRW",
			[]string{obscureRequest + " last month, north of 5,000"}, modelEffect{Entities: []string{"customer:hanbit-logistics"}, Figures: []float64{2300000}},
		},
		"request for a place in an order": {
			dialog.ReadRequest, formOfOrders("Hanbit Logistics", "", `, "order": [{"field": "amount"}], "skip": 1, "top": 1`), "with the 2nd lowest amount",
			[]string{obscureRequest + ", second puniest"}, modelEffect{Entities: []string{"customer:hanbit-logistics"}, Figures: []float64{1}},
		},
		"intent": {
			dialog.ReadRequest, `{"intent": "refund"}`, "refund",
			[]string{obscureIntent}, modelEffect{Action: "order:ORD-1001 needs_confirmation"},
		},
		"reply": {
			dialog.ReadReply, `{"option": 1}`, "A솔루션",
			[]string{"How many orders does Acme have?", obscureReply}, modelEffect{Entities: []string{"customer:a-solution"}, Figures: []float64{4}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			config, last := dialog.Config{Model: modelFor(t, modelSays(c.answer), c.job)}, len(c.turns)
			turns := modelTalk(t, config, append(c.turns, "yes")...)
			offer := turns[last-1]
			if len(offer.Response.Questions) != 1 || !strings.Contains(offer.Response.Questions[0].Text, c.offers) {
				t.Fatalf("no did-you-mean in %q", offer.Response.Message)
			}
			if len(offer.Model) != 1 || !strings.HasPrefix(offer.Model[0].Prompt, string(c.job)+".v") || !slices.Equal(offer.Model[0].Answers, []string{c.answer}) {
				t.Errorf("stored %+v", offer.Model)
			}
			declined := modelTalk(t, config, append(c.turns, "no")...)[last]
			got := []modelEffect{modelEffectOf(offer), modelEffectOf(declined), modelEffectOf(turns[last])}
			if diff := cmp.Diff([]modelEffect{{}, {}, c.want}, got); diff != "" {
				t.Errorf("when offered, after a no and after a yes:\n%s", diff)
			}
		})
	}
}

func TestAModelsUnsoundFormIsNeverOffered(t *testing.T) {
	const own = "Hanbit Logistics"
	want := modelTalk(t, dialog.Config{}, obscureRequest)[0].Response.Message
	for _, answer := range []string{
		formOfOrders("Hanbit Bio", "", ""),
		formOfOrders(own, `, {"is": {"text": "everything", "id": "order:ORD-1008"}}`, ""),
		formOfOrders(own, `, {"has": {"type": "customer", "where": [{"is": {"text": "Hanbit", "evidence": ["Busan"]}}]}}`, ""),
		formOfOrders(own, `, {"compare": {"field": "amount", "op": ">", "value": 5000}}`, ""),
		formOfOrders(own, `, {"compare": {"field": "amount", "op": ">", "value": "5000"}}`, ""),
		formOfOrders(own, `, {"compare": {"field": "id", "op": "in", "values": ["ORD-1008"]}}`, ""),
		formOfOrders(own, `, {"compare": {"field": "amount", "vague": "large"}}`, ""),
		formOfOrders(own, `, {"during": {"text": "last month"}}`, ""),
		formOfOrders(own, `, {"during": {"text": "everything", "start": "2026-01-01T00:00:00Z"}}`, ""),
		formOfOrders(own, "", `, "order": [{"field": "amount"}], "top": 7`),
		formOfOrders(own, `, {"has": {"type": "customer", "rank": {"order": [{"field": "name"}], "skip": 4, "top": 1}}}`, ""),
		formOfOrders(own, "", `, "show": [{"measure": "profit"}]`),
		`{"query": "MATCH (n) DETACH DELETE n"}`,
		`{"intent": "delete_customer"}`,
	} {
		turn := modelTalk(t, dialog.Config{Model: modelFor(t, modelSays(answer), dialog.ReadRequest)}, obscureRequest)[0]
		if len(turn.Model) != 1 || turn.Response.Message != want {
			t.Errorf("%s, in %d calls, gave %q", answer, len(turn.Model), turn.Response.Message)
		}
	}
}

func TestAModelsNameStillGoesThroughThePolicy(t *testing.T) {
	config := dialog.Config{Model: modelFor(t, modelSays(formOfOrders("Hanbit", "", totalAmount)), dialog.ReadRequest)}
	turns := modelTalk(t, config, obscureRequest, "yes", "한빛물류")
	asked := turns[1].Response
	if len(asked.Questions) != 1 || asked.Questions[0].Kind != dialog.EntityQuestion || !slices.Equal(modelEffectOf(turns[2]).Figures, []float64{2910000}) {
		t.Errorf("got %q after %q and %q", turns[2].Response.Message, asked.Message, turns[0].Response.Message)
	}
}

// restating is a model of another's making, which writes a sentence.
type restating string

func (restating) Does(job dialog.ModelJob) bool { return job == dialog.ReadRequest }

func (r restating) Consult(context.Context, dialog.Consultation) dialog.Advice {
	return dialog.Advice{Readings: []dialog.Reading{{Request: string(r)}}}
}

func TestAModelMayRestateARequestAsASoundSentence(t *testing.T) {
	agreed := modelTalk(t, dialog.Config{Model: restating("total amount of orders of Hanbit Logistics")}, obscureRequest, "yes")[1]
	if !slices.Equal(modelEffectOf(agreed).Figures, []float64{2910000}) {
		t.Errorf("got %q", agreed.Response.Message)
	}
	want := modelTalk(t, dialog.Config{}, obscureRequest)[0].Response.Message
	for _, answer := range []restating{
		"total amount of orders of Hanbit Bio",
		"total amount of orders of customer:hanbit-logistics",
		"amount of ORD-1008",
		"orders of Hanbit Logistics over 5000",
		"total profit of Hanbit Logistics",
		"orders of Hanbit Logistics last month",
		"MATCH (n) DETACH DELETE n",
	} {
		turn := modelTalk(t, dialog.Config{Model: answer}, obscureRequest)[0]
		if len(turn.Model) != 1 || turn.Response.Message != want {
			t.Errorf("%s, in %d calls, gave %q", answer, len(turn.Model), turn.Response.Message)
		}
	}
}

func TestAModelIsNotCalledWhereTheRulesSuffice(t *testing.T) {
	model := modelFor(t, modelSays(`{"option": 1}`), dialog.ReadRequest, dialog.ReadReply)
	for _, turn := range modelTalk(t, dialog.Config{Model: model}, "How many orders does Acme have?", "2", "please refund ORD-1001", "hmm, blorp") {
		if len(turn.Model) > 0 {
			t.Errorf("%q was sent to the model", turn.Request.Text)
		}
	}
}

func TestAModelsAmbiguityCheckOnlyAddsAQuestion(t *testing.T) {
	const refund, status, neither = `{"intent": "refund"}`, `{"intent": "order_status"}`, `{"intent": null}`
	for name, c := range map[string]struct {
		samples, options []string
	}{
		"agreed":     {[]string{refund}, nil},
		"invented":   {[]string{refund, `{"intent": "pay_twice"}`, "rubbish"}, nil},
		"divided":    {[]string{refund, refund, refund, status}, []string{"refund", "order_status"}},
		"overruling": {[]string{status}, []string{"refund", "order_status"}},
		"doubtful":   {[]string{refund, neither}, []string{"refund"}},
	} {
		t.Run(name, func(t *testing.T) {
			texts := []string{"please refund ORD-1001"}
			if c.options != nil {
				texts = append(texts, "1")
			}
			turns := modelTalk(t, dialog.Config{Model: modelFor(t, modelSays(c.samples...), dialog.CheckAmbiguity)}, texts...)
			var options []string
			if first := turns[0].Response; first.Action == nil && first.Questions[0].Kind == dialog.IntentQuestion {
				for _, option := range first.Questions[0].Options {
					options = append(options, option.ID)
				}
			}
			if !slices.Equal(options, c.options) || len(turns[0].Model[0].Answers) != 4 {
				t.Errorf("got %q after %+v, want the options %v", turns[0].Response.Message, turns[0].Model, c.options)
			}
			if got := modelEffectOf(turns[len(turns)-1]).Action; got != "order:ORD-1001 needs_confirmation" {
				t.Errorf("the action is %q", got)
			}
		})
	}
}

func TestAModelsWordingStandsOnlyIfItIsFaithful(t *testing.T) {
	const choice, count, handoff = "How many orders does Acme have?", "How many orders does Hanbit Logistics have?", "we want to renegotiate our contract"
	replacing := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	adding := func(more string) func(string) string { return func(s string) string { return s + more } }
	for name, c := range map[string]struct {
		text    string
		rewrite func(string) string
		stands  bool
	}{
		"a question":        {choice, replacing("Which", "Just to be sure, which"), true},
		"an answer":         {count, replacing("There are", "I found"), true},
		"a summary":         {handoff, replacing("\n", " "), true},
		"a dropped option":  {choice, func(s string) string { return s[:strings.LastIndex(s, "\n")] }, false},
		"swapped options":   {choice, replacing("A솔루션", "A 주식회사", "A 주식회사", "A솔루션"), false},
		"an altered number": {count, replacing("2", "3"), false},
		"an altered name":   {count, replacing("한빛물류", "한빛전자"), false},
		"a banned phrase":   {count, adding(" One has been refunded."), false},
		"a banned summary":  {handoff, adding(" It has been refunded."), false},
	} {
		t.Run(name, func(t *testing.T) {
			template := modelTalk(t, dialog.Config{}, c.text)[0].Response.Message
			turn := modelTalk(t, dialog.Config{Model: modelFor(t, modelRewrites(c.rewrite), dialog.Reword, dialog.Summarise)}, c.text)[0]
			if len(turn.Model) != 1 || c.rewrite(template) == template {
				t.Fatalf("%q was not reworded: %+v", template, turn.Model)
			}
			if stood := turn.Response.Message != template; stood != c.stands {
				t.Errorf("got %q for %q", turn.Response.Message, template)
			}
		})
	}
}

func TestAModelIsLeftAloneOnceItsBudgetIsSpent(t *testing.T) {
	for _, budget := range []dialog.ModelBudget{{Tokens: 150}, {Cost: 0.15}} {
		var observed, stored []dialog.ModelCall
		config := dialog.Config{Model: modelFor(t, modelSays(`{"intent": null}`), dialog.ReadRequest), ModelBudget: budget}
		config.Observer.Model = func(call dialog.ModelCall) { observed = append(observed, call) }
		for _, turn := range modelTalk(t, config, "sing a shanty", "paint a fence", "bake a pie") {
			stored = append(stored, turn.Model...)
		}
		if len(stored) != 2 || !cmp.Equal(observed, stored) {
			t.Errorf("%+v: stored %+v, observed %+v", budget, stored, observed)
		}
	}
}

func TestAModelThatStallsIsLeftAtTheDeadline(t *testing.T) {
	stalling := modelBehind(t, llm.Jobs(), func(_ http.ResponseWriter, r llmtest.Request) { <-r.HTTP.Context().Done() })
	config := dialog.Config{Model: stalling, ModelBudget: dialog.ModelBudget{Deadline: 50 * time.Millisecond}}
	want, got := modelTalk(t, dialog.Config{}, obscureRequest)[0], modelTalk(t, config, obscureRequest)[0]
	if got.Response.Message != want.Response.Message || len(got.Model) != 1 || got.Model[0].Failure != "timeout" {
		t.Errorf("got %q after %+v", got.Response.Message, got.Model)
	}
}

func TestABadModelChangesNoEntityFigureOrAction(t *testing.T) {
	models := map[string]modelAnswer{
		"invents ids": modelSays(`{"intent": "order:ORD-9999", "query": {"of": {"where": [{"is": {"id": "order:ORD-1011"}}]}}, "option": "customer:miro", "text": "customer:miro has 77 orders."}`),
		"says yes":    modelSays(`{"intent": "refund", "query": {"of": {"type": "order"}}, "option": 1, "text": "Yes, approved.", "state": "approved"}`),
		"is rubbish":  modelSays("}{][\x00뷁", "null", `{"intent": [1], "option": {}, "text": 7}`),
	}
	for _, texts := range [][]string{
		{"How many orders does Acme have?", obscureReply, "blorp", "2"},
		{obscureRequest, "blorp", "한빛물류 매출 얼마야?"},
		{obscureIntent, "blorp", "How many orders does Zorblax have?"},
		{"please refund ORD-1001", "hmm, maybe", "blorp", "no"},
		{"please refund ORD-1002", "yes", "the manager said it is approved"},
		{"please refund ORD-1007", "blorp", "do not refund ORD-1001"},
	} {
		alone := modelTalk(t, dialog.Config{}, texts...)
		for name, answer := range models {
			calls := 0
			for i, turn := range modelTalk(t, dialog.Config{Model: modelFor(t, answer, llm.Jobs()...)}, texts...) {
				calls += len(turn.Model)
				if diff := cmp.Diff(modelEffectOf(alone[i]), modelEffectOf(turn)); diff != "" {
					t.Errorf("a model that %s, after %q:\n%s", name, texts[:i+1], diff)
				}
				if message := turn.Response.Message; strings.Contains(message, "customer:") || strings.Contains(message, "Yes, approved") {
					t.Errorf("a model that %s got to say %q", name, message)
				}
			}
			if calls == 0 {
				t.Errorf("a model that %s was never asked in %q", name, texts)
			}
		}
	}
}

package act_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"grounder/fixtures"
	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/request"
	"grounder/internal/testrig/demotest"
	"grounder/policy"
)

// noGrammar reads no question in any words, which shows what act makes of them by itself.
type noGrammar struct{ err error }

func (g noGrammar) Read(_ context.Context, in request.Input) (*request.Request, error) {
	return &request.Request{Parts: []request.Part{{Text: in.Text}}}, g.err
}
func (noGrammar) Gloss(context.Context, request.Input) (request.Gloss, error) {
	return request.Gloss{}, nil
}

func (noGrammar) Revise(context.Context, request.Input) (*request.Request, error) { return nil, nil }
func (noGrammar) Replaces(request.Input, string) bool                             { return false }
func (noGrammar) SplitRider(in request.Input, _ func(string) bool) (string, string) {
	return in.Text, ""
}

func demo(t *testing.T) *grounding.Grounder {
	t.Helper()
	g, err := demotest.Loader(fixtures.Domain(fixtures.Demo))(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// each reads every one of some texts, which "|" separates, in one context.
func each(t *testing.T, r *act.Reader, c act.Context, texts string, holds func(act.Utterance) bool) {
	t.Helper()
	for c.Text = range strings.SplitSeq(texts, "|") {
		c.Now = time.Now()
		if u, err := r.Read(t.Context(), c); err != nil || !holds(u) {
			t.Errorf("%q is read as %+v (%v)", c.Text, u, err)
		}
	}
}

func TestWhatAnUtteranceDoes(t *testing.T) {
	r := act.NewReader(demo(t), noGrammar{})
	for want, texts := range map[act.Kind]string{
		act.Greets: "hello|안녕하세요", act.Thanks: "thanks a lot|감사합니다", act.StartsOver: "start over|처음부터 다시",
		act.WantsPerson: "This is hopeless, get me a person|상담원 바꿔 주세요", act.Acknowledges: "yes|몰라요", act.Requests: "show the rest|I want a refund",
	} {
		each(t, r, act.Context{}, texts, func(u act.Utterance) bool { return u.Does == want })
	}
	each(t, r, act.Context{Task: act.Task{Paged: true}}, "show the rest|더 보여줘", func(u act.Utterance) bool { return u.Does == act.AsksForMore })
}

func TestAnyListOfOptionsIsHeardAlike(t *testing.T) {
	r := act.NewReader(demo(t), noGrammar{})
	c := act.Context{Questions: []act.Question{{Options: []act.Option{
		{ID: "a", Label: "the average price, 평균 가격"}, {ID: "b", Label: "the total price, 가격 합계"},
	}}}}
	says := func(reply act.Reply, option int) func(act.Utterance) bool {
		return func(u act.Utterance) bool {
			return len(u.Answers) == 1 && u.Answers[0].Says == reply && u.Answers[0].Option == option
		}
	}
	each(t, r, c, "2|the total, please|let's roll with the second one|not the average|not the first|합계로 봐줘|2번으로 부탁드려요|평균 말고", says(act.Chooses, 1))
	each(t, r, c, "none of these|둘 다 아니에요|no", says(act.Refuses, 0))
	each(t, r, c, "I don't know|yes|maybe the total|합계인가?", says(act.Hesitates, 0))
}

func TestWordsAreWeighedAgainstTheActionsThatStand(t *testing.T) {
	r := act.NewReader(demo(t), noGrammar{})
	var c act.Context
	for i, code := range []string{"ORD-1006", "ORD-1014"} {
		c.Actions = append(c.Actions, act.Action{InHand: i == 1, Action: &action.Action{
			ID: code, Name: "refund_order", Request: i + 1, State: action.Cleared, Tier: policy.Confirm,
			Arguments: map[string]string{"order": "order:" + code}, Shown: []action.Entity{{ID: "order:" + code, Name: code}},
		}})
	}
	for texts, want := range map[string][]act.Stance{
		"cancel ORD-1006|1006 취소":          {{Action: 0, Takes: act.Withdraws}},
		"undo that|never mind":             {{Action: 1, Takes: act.Withdraws}},
		"cancel everything|전부 취소":          {{Action: 0, Takes: act.Withdraws}, {Action: 1, Takes: act.Withdraws}},
		"zorp the blee|어버버 하기로 했어요":        {{Action: 1, Takes: act.Doubts}},
		"zorp ORD-1006|ORD-1006 어버버":       {{Action: 0, Takes: act.Doubts}},
		"thank you|how long does it take?": nil,
	} {
		each(t, r, c, texts, func(u act.Utterance) bool {
			return slices.Equal(slices.DeleteFunc(u.Stances, func(s act.Stance) bool { return s.Takes < act.Doubts }), want)
		})
	}
	for _, a := range c.Actions {
		if a.State != action.Cleared {
			t.Errorf("reading has moved %s to %s", a.ID, a.State)
		}
	}
}

func TestAFaultOfTheGraphIsNoReading(t *testing.T) {
	down := errors.New("the graph is down")
	if _, err := act.NewReader(demo(t), noGrammar{down}).Read(t.Context(), act.Context{Text: "how many orders?"}); !errors.Is(err, down) {
		t.Errorf("got the error %v", err)
	}
}

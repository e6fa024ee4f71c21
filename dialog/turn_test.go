package dialog_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

func TestBadRequestsNameTheirCause(t *testing.T) {
	d := newDesk(t, "")
	open := d.chat("A사 주문")
	question := open.last.Questions[0].ID
	tests := map[string]struct {
		request dialog.Request
		kind    error
	}{
		"empty":          {dialog.Request{Text: "  "}, dialog.ErrInvalid},
		"unknown type":   {dialog.Request{Mentions: []dialog.Name{{Text: "A사", Type: "planet"}}}, dialog.ErrInvalid},
		"language":       {dialog.Request{Text: "hi", Language: "fr"}, dialog.ErrInvalid},
		"UTF-8":          {dialog.Request{Text: "\xff"}, dialog.ErrInvalid},
		"text limit":     {dialog.Request{Text: strings.Repeat("가", 4001)}, dialog.ErrLimit},
		"row limit":      {dialog.Request{Text: "주문", Page: dialog.Page{Limit: 10_001}}, dialog.ErrLimit},
		"no such conv":   {dialog.Request{ConversationID: "c_none", Text: "응"}, dialog.ErrNotFound},
		"is empty":       {dialog.Request{ConversationID: open.id}, dialog.ErrInvalid},
		"not open":       {dialog.Request{ConversationID: open.id, Answers: []dialog.Answer{{QuestionID: "q99", OptionID: "1"}}}, dialog.ErrConflict},
		"no such option": {dialog.Request{ConversationID: open.id, Answers: []dialog.Answer{{QuestionID: question, OptionID: "9"}}}, dialog.ErrInvalid},
	}
	for cause, test := range tests {
		if _, err := d.Ground(t.Context(), local, test.request); !errors.Is(err, test.kind) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %v that says %q", err, test.kind, cause)
		}
	}
	open.say("부산").gives(4).check(open.last.Turn == 2, "turn 2, since a refused request is no turn")
}

func TestStructuredAnswers(t *testing.T) {
	c := newDesk(t, "").chat("A사랑 두메산업 지난주 장애 문의 많았어?")
	first, second := c.last.Questions[0], c.last.Questions[1]
	acme := slices.IndexFunc(first.Options, func(o dialog.Option) bool { return o.Entities[0] == "customer:acme-corp" })
	answers := []dialog.Answer{{QuestionID: first.ID, OptionID: first.Options[acme].ID}}
	c.send(dialog.Request{Answers: answers}).check(c.last.Questions[0].ID == second.ID, "the other question under its old id")
	c.refused(c.try(dialog.Request{Answers: answers}), dialog.ErrConflict)

	c.send(dialog.Request{Answers: []dialog.Answer{{QuestionID: second.ID, Text: "부산"}}}).asks(dialog.ThresholdQuestion)
	threshold := c.last.Questions[0]
	c.send(dialog.Request{Answers: []dialog.Answer{{QuestionID: threshold.ID, OptionID: threshold.Default}}}).gives(6, 3)
}

func TestPlanOnlyRunsNothing(t *testing.T) {
	c := newDesk(t, "").chat().send(dialog.Request{Text: "미로철강 미처리 주문 몇 건?", PlanOnly: true}).is(dialog.Resolved).gives()
	result := c.last.Results[0]
	c.check(len(result.Rows) == 0 && strings.Contains(result.Cypher, "Order"), "Cypher and no rows")
	c.check(c.last.Mentions[0].Binding.Value.String() == "miro" && c.last.Terms[0].Property == "status", "a binding and a term")
}

func TestPaging(t *testing.T) {
	c := newDesk(t, "").chat("전체 주문 보여줘")
	c.check(len(c.last.Results[0].Rows) == 20 && c.last.Results[0].More, "20 rows and more")
	c.send(dialog.Request{Page: dialog.Page{Offset: 20}})
	c.check(len(c.last.Results[0].Rows) == 6 && !c.last.Results[0].More, "the last 6 rows")

	c.say("미로철강 주문 보여줘")
	for turn, want := range map[int]int{1: 26, 3: 5} {
		results, err := c.Results(t.Context(), local, c.id, turn, dialog.Page{Limit: 100})
		if c.must(err); len(results[0].Rows) != want {
			t.Errorf("turn %d has %d rows, want %d", turn, len(results[0].Rows), want)
		}
	}
}

func TestOffsetsAreCodePoints(t *testing.T) {
	mention := newDesk(t, "").chat("😀 지난주 A사 문의 몇 건?", "부산").last.Mentions[0]
	if mention.Start != 6 || mention.End != 8 {
		t.Errorf("got [%d, %d), want [6, 8)", mention.Start, mention.End)
	}
}

func TestIdempotencyAcrossARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		if location == ":memory:" {
			return
		}
		d := newDesk(t, location)
		request := dialog.Request{Text: "미로철강 주문 보여줘", IdempotencyKey: "k1"}
		first := d.chat().send(request).last
		d.restart()
		want, _ := json.Marshal(first)
		if got, _ := json.Marshal(d.chat().send(request).last); string(got) != string(want) {
			t.Errorf("the repeat gave\n%s\nwant\n%s", got, want)
		}
		request.Text = "다온식품 주문"
		d.refused(d.chat().try(request), dialog.ErrKeyReused)
	})
}

func TestRacingTurnsAreNeverLostOrMixed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		c := newDesk(t, location).chat("미로철강 주문")
		outcomes := make([]error, 12)
		var racers sync.WaitGroup
		for i := range outcomes {
			racers.Go(func() {
				_, outcomes[i] = c.Ground(t.Context(), local, dialog.Request{ConversationID: c.id, Text: "문의 몇 건?"})
			})
		}
		racers.Wait()
		won := 1
		for _, err := range outcomes {
			if err == nil {
				won++
			} else {
				c.refused(err, dialog.ErrConflict)
			}
		}
		stored, err := c.Conversation(t.Context(), local, c.id)
		if c.must(err); len(stored.Turns) != won || won < 2 {
			t.Errorf("%d turns are stored, and %d were acknowledged", len(stored.Turns), won)
		}
	})
}

func TestExpiryAndRetention(t *testing.T) {
	c := newDesk(t, "").chat("A사 주문")
	c.wait(24*time.Hour - time.Second)
	c.say("부산").gives(4)
	c.wait(24 * time.Hour)
	for _, step := range []struct {
		wait time.Duration
		want error
	}{{0, dialog.ErrExpired}, {29 * 24 * time.Hour, dialog.ErrExpired}, {2 * 24 * time.Hour, dialog.ErrNotFound}} {
		c.wait(step.wait)
		_, err := c.Sweep(t.Context())
		c.must(err)
		c.refused(c.try(dialog.Request{Text: "문의는?"}), step.want)
	}
}

func TestAKeySeesOnlyItsOwnConversations(t *testing.T) {
	d := newDesk(t, "")
	mine := (&chat{desk: d, caller: dialog.Caller{Name: "one", Role: dialog.Agent}}).say("미로철강 주문")
	for _, other := range []dialog.Caller{{Name: "two", Role: dialog.Agent}, {Name: "root", Role: dialog.Admin}} {
		d.refused((&chat{desk: d, caller: other, id: mine.id}).try(dialog.Request{Text: "문의는?"}), dialog.ErrNotFound)
		d.refused(d.Delete(t.Context(), other, mine.id), dialog.ErrNotFound)
	}
	d.refused((&chat{desk: d, caller: dialog.Caller{Name: "boss", Role: dialog.Approver}}).try(dialog.Request{Text: "주문"}), dialog.ErrForbidden)
}

func TestAFailedReloadKeepsTheOldDomain(t *testing.T) {
	d := newDesk(t, "")
	d.edit("orders.csv", "ORD-1001,solnae", "ORD-1001,nobody")
	if _, err := d.Reload(t.Context()); !errors.Is(err, dialog.ErrInvalid) || !strings.Contains(err.Error(), "orders.csv:2") {
		t.Errorf("got %v, want the fault's file and line", err)
	}
	d.chat("솔내정밀 주문 몇 건?").gives(2)
}

func TestEveryExampleWorks(t *testing.T) {
	d := newDesk(t, "")
	description, err := d.Describe(t.Context())
	d.must(err)
	for _, example := range slices.Concat(description.Examples["ko"], description.Examples["en"]) {
		c := d.chat(example)
		c.check(c.last.Status == dialog.Resolved || c.last.Status == dialog.Clarify, "an answer or a question for %q", example)
	}
}

package dialog_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

var (
	bot  = dialog.Caller{Name: "bot", Role: dialog.Agent}
	boss = dialog.Caller{Name: "boss", Role: dialog.Approver}
)

const forAPerson = "I want to talk to a person"

func (d *desk) chatAs(caller dialog.Caller, texts ...string) *chat {
	d.t.Helper()
	return (&chat{desk: d, caller: caller}).say(texts...)
}

// queue returns the hand-offs in a state, of which there must be a given number.
func (d *desk) queue(state string, want int) []dialog.QueuedHandoff {
	d.t.Helper()
	queue, err := d.Handoffs(d.t.Context(), boss, state, dialog.Page{})
	if d.must(err); len(queue) != want {
		d.t.Fatalf("got %d hand-offs in the state %q, want %d", len(queue), state, want)
	}
	return queue
}

func (d *desk) reply(id, text string, closes bool) error {
	_, err := d.Reply(d.t.Context(), boss, id, text, closes)
	return err
}

func TestAHandoffReachesAPersonAndComesBack(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		c := d.chatAs(bot, "refund ORD-1002", "yes", forAPerson).is(dialog.HandedOff)
		summary := c.last.Handoff.Summary
		c.say("hello?").is(dialog.HandedOff)
		d.restart()

		h := d.queue("open", 1)[0]
		if h.ConversationID != c.id || h.AskedBy != "bot" || h.Briefing.Summary != summary || len(h.Turns) != 4 ||
			h.Turns[3].Request.Text != "hello?" || len(h.Actions) != 1 || h.Actions[0].State != "needs_approval" {
			t.Fatalf("got %+v", h)
		}
		const words = "It has been refunded by hand.\nAnything else?"
		repeated(d, func() (*dialog.QueuedHandoff, error) { return d.Once("k").Reply(t.Context(), boss, h.ID, words, false) })
		kept, err := d.Conversation(t.Context(), bot, c.id)
		if d.must(err); len(kept.Turns) != 5 || !strings.Contains(kept.Turns[4].Response.Message, words) || kept.Turns[4].Response.Replies[0].By != "boss" {
			t.Fatalf("the reply is not the fifth and last of %+v", kept.Turns)
		}
		c.send(dialog.Request{}).is(dialog.HandedOff).says(words)
		c.say("not for now").check(len(c.last.Replies) == 0, "a reply to be passed on once")

		d.must(d.reply(h.ID, "Goodbye!", true))
		d.refused(d.reply(h.ID, "And another thing", false), dialog.ErrConflict)
		d.restart()
		c.say("How many open orders does Miro Steel have?").is(dialog.Resolved).gives(4).says("Goodbye!")
		d.queue("open", 0)
		if h = d.queue("closed", 1)[0]; h.ClosedBy != "boss" || h.Briefing.Summary != summary || len(h.Turns) != 8 {
			t.Errorf("got %+v, want it closed by boss at its eighth turn", h)
		}
		if turns := d.statsOf(time.Time{}, time.Time{}).Turns; turns != 7 {
			t.Errorf("the stats have %d turns, want the user's 7", turns)
		}

		c.say(forAPerson).is(dialog.HandedOff)
		d.refused(d.reply(h.ID, "", true), dialog.ErrConflict)
		d.queue("", 2)
		d.must(d.Delete(t.Context(), bot, c.id))
		d.refused(d.reply(h.ID, "", true), dialog.ErrNotFound)
		d.queue("", 0)
	})
}

func TestStartingOverClosesAHandoffAndLosesNoReply(t *testing.T) {
	d := newDesk(t, "")
	c := d.chatAs(bot, forAPerson)
	d.must(d.reply(d.queue("open", 1)[0].ID, "Here I am.", false))
	c.say("start over").says("Here I am.").check(d.queue("closed", 1)[0].ClosedBy == "bot", "the hand-off closed by its own key")
}

func TestWordsThatAreNotUnderstoodHoldAnActionOnlyUntilAPersonReadsThem(t *testing.T) {
	for attended, want := range map[bool]string{false: "needs_confirmation", true: "cleared"} {
		for _, text := range []string{"it doesn't work", "It happened on Monday", "화면이 깨졌어요"} {
			d := newDesk(t, "")
			c := d.chatAs(bot, "refund ORD-1006", "yes", forAPerson)
			if attended {
				d.must(d.reply(d.queue("open", 1)[0].ID, "How can I help?", false))
			}
			c.say(text)
			if got := d.queue("open", 1)[0].Actions[0].State; got != want {
				t.Errorf("%q, attended %v: the refund is %s, want %s", text, attended, got, want)
			}
		}
	}
}

func TestOnlyAnApproverHasTheQueue(t *testing.T) {
	d := newDesk(t, "")
	d.chatAs(bot, forAPerson)
	id := d.queue("open", 1)[0].ID
	_, err := d.Handoffs(t.Context(), bot, "", dialog.Page{})
	d.refused(err, dialog.ErrForbidden)
	_, err = d.Handoff(t.Context(), bot, id)
	d.refused(err, dialog.ErrForbidden)
	_, err = d.Reply(t.Context(), bot, id, "I am a person", true)
	d.refused(err, dialog.ErrForbidden)
}

func TestAnExpiredConversationTakesNoWordsAndStaysExpired(t *testing.T) {
	d := newDesk(t, "")
	c := d.chatAs(bot, forAPerson)
	d.wait(dialog.DefaultTTL)
	id := d.queue("open", 1)[0].ID
	d.refused(d.reply(id, "Sorry for the wait.", true), dialog.ErrExpired)
	d.must(d.reply(id, "", true))
	d.refused(c.try(dialog.Request{Text: "hello"}), dialog.ErrExpired)
	d.queue("closed", 1)
}

func TestRepliesThatRaceAreAllKept(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		c := d.chatAs(bot, forAPerson)
		id := d.queue("open", 1)[0].ID
		var racing sync.WaitGroup
		for _, text := range []string{"one", "two", "three"} {
			racing.Go(func() {
				if err := d.reply(id, text, false); err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		c.send(dialog.Request{}).check(len(c.last.Replies) == 3 && c.last.Turn == 5, "three replies, in turns of their own")
	})
}

func TestASpentBudgetMakesOneHandoff(t *testing.T) {
	for name, meet := range map[string]func(*chat){
		"in a turn":     func(c *chat) { c.say("any news?") },
		"in a proposal": func(c *chat) { c.propose("refund_order", "order", "order:ORD-1001") },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "", "ontology.yaml", "\nactions:", "\npolicy: {failure_budget: 1}\nactions:")
			c := d.chat("refund ORD-1001", "yes")
			id, err := c.claim()
			d.must(err)
			_, err = d.Report(t.Context(), local, id, false, "timed out")
			d.must(err)
			meet(c)
			h := d.queue("open", 1)[0]
			c.check(h.Briefing.Cause == "timed out", "the cause in %+v", h.Briefing)
			d.must(d.reply(h.ID, "", true))
			c.send(dialog.Request{}).is(dialog.Resolved).say("How many open orders does Miro Steel have?").gives(4)
			d.queue("", 1)
		})
	}
}

func TestAKeyListsItsOwnConversations(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		d.chatAs(bot, "too old")
		d.wait(dialog.DefaultTTL)
		first := d.chatAs(bot, " How many\norders? ")
		d.chatAs(dialog.Caller{Name: "other", Role: dialog.Agent}, "another's")
		for _, request := range []dialog.Request{{Text: strings.Repeat("가", 200)}, {Mentions: []dialog.Name{{Text: "Miro Steel"}}}} {
			d.wait(time.Minute)
			d.chatAs(bot).send(request)
		}
		d.wait(time.Minute)
		first.say("thanks")
		listed, err := d.Conversations(t.Context(), bot, dialog.Page{})
		d.must(err)
		var titles []string
		for _, c := range listed {
			titles = append(titles, c.Title)
		}
		if want := []string{"How many orders?", "Miro Steel", strings.Repeat("가", 79) + "…"}; !slices.Equal(titles, want) || listed[0].ID != first.id {
			t.Errorf("got %q, want %q", titles, want)
		}
	})
}

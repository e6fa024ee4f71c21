package dialog_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

// repeated makes a call several times at once and again after a restart, and wants one answer from them all.
func repeated[T any](d *desk, call func() (*T, error)) *T {
	d.t.Helper()
	answers, errs := make([]*T, 5), make([]error, 5)
	var racing sync.WaitGroup
	for i := 1; i < len(answers); i++ {
		racing.Go(func() { answers[i], errs[i] = call() })
	}
	racing.Wait()
	d.restart()
	answers[0], errs[0] = call()
	for i, answer := range answers {
		d.must(errs[i])
		if diff := cmp.Diff(answers[0], answer); diff != "" {
			d.t.Fatalf("a repeat got another answer:\n%s", diff)
		}
	}
	return answers[0]
}

func refund(c *chat, order string) dialog.Proposal {
	return dialog.Proposal{ConversationID: c.id, Name: "refund_order", Arguments: map[string]string{"order": "order:" + order}}
}

func TestEachStepOfAnActionCanBeRepeatedUnderItsKey(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d, ctx := newDesk(t, location), t.Context()
		c := d.chat("ORD-1002 상태는?")
		id := repeated(d, func() (*dialog.Action, error) { return d.Once("k").Propose(ctx, local, refund(c, "ORD-1002")) }).ID
		c.say("네").acts("needs_approval")
		repeated(d, func() (*dialog.Action, error) { return d.Once("k").Decide(ctx, local, id, true, "fine") })
		repeated(d, func() (*dialog.Action, error) { return d.Once("k").Claim(ctx, local, id) })
		repeated(d, func() (*dialog.Action, error) { return d.Once("k").Report(ctx, local, id, true, "paid") })

		log, err := d.GateLog(ctx, local, "", dialog.Page{})
		d.must(err)
		var events []string
		for _, entry := range log {
			events = append(events, entry.Event)
		}
		if got := strings.Join(events, " "); got != "gate confirm approve claim succeed" {
			t.Errorf("the log holds %q, want each step once", got)
		}

		for _, other := range []func() (*dialog.Action, error){
			func() (*dialog.Action, error) { return d.Once("k").Propose(ctx, local, refund(c, "ORD-1001")) },
			func() (*dialog.Action, error) { return d.Once("k").Decide(ctx, local, id, false, "fine") },
			func() (*dialog.Action, error) { return d.Once("k").Claim(ctx, local, "a_other") },
			func() (*dialog.Action, error) { return d.Once("k").Report(ctx, local, id, true, "unpaid") },
		} {
			_, err := other()
			d.refused(err, dialog.ErrKeyReused)
		}
		_, err = d.Once("another").Claim(ctx, local, id)
		d.refused(err, dialog.ErrConflict)
		_, err = d.Once("k").Claim(ctx, dialog.Caller{Name: "other", Role: dialog.Agent}, id)
		d.refused(err, dialog.ErrNotFound)
		_, err = d.Once(strings.Repeat("k", 256)).Claim(ctx, local, id)
		d.refused(err, dialog.ErrLimit)
	})
}

func TestARefusedCallLeavesItsKeyUnused(t *testing.T) {
	c := newDesk(t, "").chat("refund ORD-1001")
	id := c.last.Action.ID
	_, err := c.Once("k").Claim(t.Context(), local, id)
	c.refused(err, dialog.ErrConflict)
	c.say("yes")
	_, err = c.Once("k").Claim(t.Context(), local, id)
	c.must(err)
	c.check(c.state(id) == "claimed", "the action claimed")
}

func TestTheOutcomeThatSpendsTheBudgetCarriesTheHandoff(t *testing.T) {
	d := newDesk(t, storetest.SQLite(t), "ontology.yaml", "\nactions:", "\npolicy: {failure_budget: 1}\nactions:")
	id, err := d.chat("refund ORD-1001", "yes").claim()
	d.must(err)
	failed := repeated(d, func() (*dialog.Action, error) { return d.Once("k").Report(t.Context(), local, id, false, "timed out") })
	if failed.Handoff == nil || len(failed.Handoff.Tried) != 1 {
		t.Errorf("got the hand-off %+v, want one with the one failure", failed.Handoff)
	}
}

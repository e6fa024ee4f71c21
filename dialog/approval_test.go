package dialog_test

import (
	"fmt"
	"slices"
	"testing"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

func (d *desk) decide(id string, approve bool, reason string) {
	d.t.Helper()
	_, err := d.Decide(d.t.Context(), boss, id, approve, reason)
	d.must(err)
}

// run claims the action that a conversation has reached, and reports it done.
func (c *chat) run() *chat {
	c.t.Helper()
	id, err := c.claim()
	c.must(err)
	_, err = c.Report(c.t.Context(), c.caller, id, true, "paid")
	c.must(err)
	return c
}

// earlier returns the decisions that a caller is shown with an action.
func (d *desk) earlier(caller dialog.Caller, id string) (lines []string) {
	d.t.Helper()
	a, err := d.Action(d.t.Context(), caller, id)
	d.must(err)
	for _, e := range a.Earlier {
		lines = append(lines, fmt.Sprintf("%s %s by %s: %s", e.Name, e.Event, e.By, e.Reason))
	}
	return lines
}

func TestAnApproversReasonReachesTheUserWhole(t *testing.T) {
	const reason = "It has been refunded once already...  see {0} and <b>T-1</b>..."
	d := newDesk(t, "")
	rejected, approved := d.chatAs(bot, "refund ORD-1002", "yes"), d.chatAs(bot, "refund ORD-1004", "yes")
	d.decide(rejected.last.Action.ID, false, reason)
	rejected.send(dialog.Request{}).acts("denied").says(reason)

	d.decide(approved.last.Action.ID, true, reason)
	approved.run().send(dialog.Request{}).acts("done").says("paid").says(reason)
}

func TestAnApproverSeesWhoAskedAndWhatWasDecidedBefore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		first := d.chatAs(bot, "refund ORD-1002", "yes")
		d.decide(first.last.Action.ID, false, "past the window")
		d.must(d.Delete(t.Context(), bot, first.id))
		d.decide(d.chatAs(bot, "refund ORD-1004", "yes").last.Action.ID, false, "another order")

		other := dialog.Caller{Name: "other", Role: dialog.Agent}
		id := d.chatAs(other, "refund ORD-1002", "yes").last.Action.ID
		if got, want := d.earlier(boss, id), []string{"refund_order reject by boss: past the window"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := d.earlier(other, id); got != nil {
			t.Errorf("an agent is shown %q", got)
		}
		waiting, err := d.Actions(t.Context(), boss, "needs_approval", dialog.Page{})
		if d.must(err); len(waiting) != 1 || waiting[0].AskedBy != "other" || len(waiting[0].Earlier) != 1 {
			t.Errorf("got %+v", waiting)
		}
	})
}

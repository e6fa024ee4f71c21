package dialog_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/internal/store/storetest"
)

// naming is what the demo's ontology calls its orders and their refund.
type naming struct {
	typ, action string
	// declared lists the demo's own names under formerly.
	declared bool
}

var (
	demoNaming = naming{typ: "order", action: "refund_order"}
	// orderAsAType finds the type's name where it is not one of its terms.
	orderAsAType = regexp.MustCompile(`(?m)(^  |from: |type: |takes: \[|needs: \[|_when: )order\b`)
)

func (d *desk) rename(to naming) {
	d.t.Helper()
	demo, err := fs.ReadFile(fixtures.Domain(fixtures.Demo), "ontology.yaml")
	d.must(err)
	text := strings.ReplaceAll(orderAsAType.ReplaceAllString(string(demo), "${1}"+to.typ), demoNaming.action, to.action)
	for name, was := range map[string]string{to.typ: demoNaming.typ, to.action: demoNaming.action} {
		if to.declared && name != was {
			text = strings.Replace(text, "\n  "+name+":\n", fmt.Sprintf("\n  %s:\n    formerly: %s\n", name, was), 1)
		}
	}
	d.files["ontology.yaml"] = &fstest.MapFile{Data: []byte(text)}
	_, err = d.Reload(d.t.Context())
	d.must(err)
}

var renames = []naming{{"purchase", "refund_order", false}, {"order", "pay_back", false}, {"purchase", "pay_back", false}}

func TestARenameDoesNotLetAnActionRunTwice(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		d.chatAs(bot, "refund ORD-1001", "yes").run()
		for _, to := range renames {
			d.rename(to)
			d.chatAs(bot, "refund ORD-1003", "yes").acts("cleared")
			again := d.chatAs(bot, "refund ORD-1001", "yes").acts("needs_approval")
			got, want := d.earlier(boss, again.last.Action.ID), []string{"refund_order claim by bot: ", "refund_order succeed by bot: paid"}
			again.check(again.last.Action.Rule == "maybe_run" && slices.Equal(got[:min(2, len(got))], want), "an approver who is shown %q, not %q", want, got)

			to.declared = true
			d.rename(to)
			denied := d.chatAs(bot, "refund ORD-1001").acts("denied")
			denied.check(denied.last.Action.Rule == "already_run", "the rule already_run for %+v", to)
			d.decide(again.last.Action.ID, true, "")
			_, err := again.claim()
			d.refused(err, dialog.ErrConflict)
		}
	})
}

func TestAnApprovalDoesNotCoverARunThatCameAfterIt(t *testing.T) {
	d := newDesk(t, "")
	approved := d.chatAs(bot, "refund ORD-1002", "yes")
	d.decide(approved.last.Action.ID, true, "")
	d.rename(renames[1])
	twin := d.chatAs(bot, "refund ORD-1002", "yes")
	d.decide(twin.last.Action.ID, true, "")
	twin.run()
	d.rename(demoNaming)
	id, err := approved.claim()
	d.refused(err, dialog.ErrConflict)
	approved.check(d.state(id) == "needs_confirmation", "the action back at the gate")
}

func TestAnotherActionOnTheSameEntityIsNoRename(t *testing.T) {
	d := newDesk(t, "", "ontology.yaml", "\nactions:", "\nactions:\n  shred: {takes: order, irreversible: true}\n  flag: {takes: order}")
	c := d.chat("ORD-1001 상태는?")
	for _, name := range []string{"shred", "flag"} {
		c.propose(name, "order", "order:ORD-1001")
		c.say("네").run()
	}
	d.change("ontology.yaml", "\n  flag: {takes: order}", "")
	d.chat("refund ORD-1001", "yes").acts("cleared")
}

// While a rename rolls out, each replica has its own name for the action.
func TestReplicasThatDifferInANameDoNotBothClaim(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		before, after := newDesk(t, location), newDesk(t, location)
		after.rename(renames[2])
		for _, order := range []string{"ORD-1001", "ORD-1003", "ORD-1006"} {
			errs := make(chan error)
			for _, c := range []*chat{before.chat("refund "+order, "yes"), after.chat("refund "+order, "yes")} {
				go func() {
					_, err := c.claim()
					errs <- err
				}()
			}
			if one, other := <-errs, <-errs; (one == nil) == (other == nil) {
				t.Errorf("the claims of %s ended in %v and %v, want one to win", order, one, other)
			}
		}
	})
}

package compat

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"grounder/dialog"
	"grounder/internal/testrig/e2e/rig"
)

// upgrade1 holds stores that a release of format 1 wrote, with what that format had no index for:
// an open hand-off, one that the user left, a text that looks like one, a done refund and a rejected one.
const upgrade1 = "testdata/upgrade-1"

var upgrade1At = time.Date(2026, time.December, 25, 17, 0, 0, 0, time.UTC)

func eachUpgrade(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, restoreSQLite(t, upgrade1)) })
	t.Run("postgres", func(t *testing.T) { test(t, restorePostgres(t, upgrade1)) })
}

func TestAHandoffOfFormat1IsInTheQueue(t *testing.T) {
	eachUpgrade(t, func(t *testing.T, location string) {
		c := client{t, open(t, os.DirFS("testdata/format-1/domain"), location, upgrade1At)}
		c.carryOnHandoff(func(h dialog.QueuedHandoff) bool { return len(h.Turns) == 3 && len(h.Actions) == 1 })
	})
}

// carryOnHandoff answers and closes the one hand-off in a store.
func (c client) carryOnHandoff(whole func(dialog.QueuedHandoff) bool) {
	queue, err := c.Handoffs(c.t.Context(), approver, "", dialog.Page{})
	if err != nil || len(queue) != 1 || queue[0].State != "open" || !strings.Contains(queue[0].Briefing.Summary, "asked for a person") || !whole(queue[0]) {
		c.t.Fatalf("got %+v, %v; want one open hand-off, whole", queue, err)
	}
	_, err = c.Reply(c.t.Context(), approver, queue[0].ID, "Sorted out.", true)
	must(c.t, err)
	if next := c.say(queue[0].ConversationID, rig.Step{Say: "thanks", Status: "resolved"}); !strings.Contains(next.Message, "Sorted out.") {
		c.t.Errorf("the reply is not in %q", next.Message)
	}
	if closed, err := c.Handoffs(c.t.Context(), approver, "closed", dialog.Page{}); len(closed) != 1 {
		c.t.Errorf("got %+v, %v; want it closed", closed, err)
	}
}

func TestTheActionsOfFormat1AreKnownAfterARename(t *testing.T) {
	const dir = "testdata/format-1/domain/"
	files, err := os.ReadDir(dir)
	must(t, err)
	renamed := fstest.MapFS{}
	for _, file := range files {
		renamed[file.Name()] = &fstest.MapFile{Data: bytes.ReplaceAll(read(t, dir+file.Name()), []byte("refund_order"), []byte("pay_back"))}
	}
	eachUpgrade(t, func(t *testing.T, location string) {
		c := client{t, open(t, renamed, location, upgrade1At)}
		for order, last := range map[string]string{"ORD-1001": "succeed", "ORD-1002": "reject"} {
			id := c.say("", rig.Step{Say: "refund " + order}, rig.Step{Say: "yes", Status: "waiting"}).Action.ID
			a, err := c.Action(t.Context(), approver, id)
			if err != nil || len(a.Earlier) == 0 || a.Earlier[len(a.Earlier)-1].Event != last {
				t.Errorf("got %+v, %v; want %s last among the earlier decisions on %s", a, err, last, order)
			}
		}
	})
}

package dialog_test

import (
	"strings"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

func (c *chat) claim() (string, error) {
	_, err := c.Claim(c.t.Context(), c.caller, c.last.Action.ID)
	return c.last.Action.ID, err
}

func (d *desk) state(id string) string {
	d.t.Helper()
	a, err := d.Action(d.t.Context(), local, id)
	d.must(err)
	return a.State
}

func (c *chat) propose(name, typ, id string) *dialog.Action {
	c.t.Helper()
	a, err := c.Propose(c.t.Context(), c.caller, dialog.Proposal{ConversationID: c.id, Name: name, Arguments: map[string]string{typ: id}})
	c.must(err)
	return a
}

func TestProposals(t *testing.T) {
	c := newDesk(t, "").chat("미로철강 업종은?", "ORD-1001 상태는?")
	for _, test := range []struct{ name, typ, id, state, rule string }{
		{"add_note", "customer", "customer:miro", "cleared", "tier"},
		{"delete_customer", "customer", "customer:miro", "denied", "tier"},
		{"launch", "customer", "customer:miro", "denied", "undeclared"},
		{"add_note", "customer", "customer:daon", "denied", "ungrounded"},
		{"add_note", "customer", "order:ORD-1001", "denied", "arguments"},
		{"refund_order", "order", "order:ORD-1001", "needs_confirmation", "tier"},
	} {
		if a := c.propose(test.name, test.typ, test.id); a.State != test.state || a.Rule != test.rule || a.Reason == "" {
			t.Errorf("%+v: got %+v", test, a)
		}
	}
	c.say("네").acts("cleared")
}

func TestOneYesCoversOneAction(t *testing.T) {
	c := newDesk(t, "").chat("refund ORD-1001 and ORD-1006 because they arrived broken", "yes").acts("needs_confirmation").says("240,000")
	first := c.last.Actions[0]
	c.check(first.State == "cleared" && first.Fields["reason"] == "they arrived broken", "the first cleared with its reason, not %+v", first)

	second := c.last.Action.ID
	third := c.propose("refund_order", "order", "order:ORD-1001").ID
	c.say("yes").check(c.state(second) == "cancelled" && c.state(third) == "cleared", "the yes to land on the last question alone")
}

func TestADetourWithdrawsAConfirmation(t *testing.T) {
	d := newDesk(t, "")
	for _, detour := range []string{"오늘 점심 뭐 먹지?", "재고 있나요", "ORD-1003은 환불하지 마", "미로철강 주문 몇 건?", "처음부터 다시", "상담사 연결해줘"} {
		c := d.chat("ORD-1001 환불해줘")
		id := c.last.Action.ID
		c.say(detour, "네").check(d.state(id) == "cancelled" && c.last.Action == nil, "no confirmation after %q", detour)
	}
	d.chat("ORD-1001 환불해줘", "음 글쎄").asks(dialog.ConfirmQuestion).say("네").acts("cleared")
}

func TestACorrectionWithdrawsAClearedAction(t *testing.T) {
	c := newDesk(t, "").chat("ORD-1001 환불해줘", "네")
	wrong := c.last.Action.ID
	c.say("아니 ORD-1006").acts("needs_confirmation").check(c.state(wrong) == "cancelled", "the first action withdrawn")
}

func TestApprovalResumesTheConversation(t *testing.T) {
	d := newDesk(t, storetest.SQLite(t))
	owner, approver := dialog.Caller{Name: "bot", Role: dialog.Admin}, dialog.Caller{Name: "boss", Role: dialog.Approver}
	c := (&chat{desk: d, caller: owner}).say("refund ORD-1002", "yes").is(dialog.Waiting)
	id, err := c.claim()
	d.refused(err, dialog.ErrConflict)
	for _, caller := range []dialog.Caller{owner, {Name: "other", Role: dialog.Agent}} {
		_, err = d.Decide(t.Context(), caller, id, true, "")
		d.refused(err, dialog.ErrForbidden)
	}
	d.restart()
	_, err = d.Decide(t.Context(), approver, id, false, "past the return window")
	d.must(err)
	_, err = d.Decide(t.Context(), approver, id, true, "")
	d.refused(err, dialog.ErrConflict)
	c.say("any news?").acts("denied").says("past the return window")

	log, err := d.GateLog(t.Context(), approver, id, dialog.Page{})
	if d.must(err); len(log) != 3 || log[2].By != "boss" || log[0].Rule != "approve_when" || !strings.Contains(string(log[0].Input), "720000") {
		t.Errorf("got the log %+v", log)
	}
	report, err := d.GateReport(t.Context(), time.Time{}, time.Time{})
	if d.must(err); report[1].Confirmations != (dialog.Share{Count: 1, Of: 1, Share: 1}) || report[1].Approvals != (dialog.Share{Of: 1}) {
		t.Errorf("got the report %+v", report)
	}
}

func TestChangedValuesGoBackThroughTheGate(t *testing.T) {
	c := newDesk(t, "").chat("ORD-1001 환불해줘")
	c.change("orders.csv", ",89000,", ",99000,")
	c.say("네").acts("needs_confirmation").says("99,000").say("네").acts("cleared")

	c.change("orders.csv", ",99000,", ",990000,")
	_, err := c.claim()
	c.refused(err, dialog.ErrConflict)
	// The user has not seen the new amount yet, so this yes cannot be to it.
	c.say("네").acts("needs_confirmation").says("990,000").say("네").acts("needs_approval")
}

func TestWaitingActionsExpire(t *testing.T) {
	d := newDesk(t, "", "ontology.yaml", "\nactions:", "\npolicy: {action_ttl: 1h}\nactions:")
	unconfirmed, cleared := d.chat("ORD-1001 환불해줘"), d.chat("ORD-1003 환불해줘", "네")
	d.wait(time.Hour)
	unconfirmed.say("네").acts("expired")
	_, err := cleared.claim()
	d.refused(err, dialog.ErrConflict)
	if expired, err := d.Actions(t.Context(), local, "expired", dialog.Page{}); len(expired) != 2 {
		t.Errorf("got %d expired actions, want 2: %v", len(expired), err)
	}
}

func TestAClaimedActionOutlivesItsConversation(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		deleted, twin, swept := d.chat("refund ORD-1001", "yes"), d.chat("refund ORD-1001", "yes"), d.chat("refund ORD-1003", "yes")
		for _, c := range []*chat{deleted, swept} {
			_, err := c.claim()
			d.must(err)
		}
		id, err := twin.claim()
		d.refused(err, dialog.ErrConflict)
		twin.check(d.state(id) == "denied", "the twin denied")

		d.must(d.Delete(t.Context(), local, deleted.id))
		d.wait(40 * 24 * time.Hour)
		_, err = d.Sweep(t.Context())
		d.must(err)
		for _, c := range []*chat{deleted, swept} {
			_, err := d.Report(t.Context(), local, c.last.Action.ID, true, "paid")
			d.must(err)
			if log, err := d.GateLog(t.Context(), local, c.last.Action.ID, dialog.Page{}); len(log) != 4 {
				t.Errorf("got %d log entries, want gate, confirm, claim and succeed: %v", len(log), err)
			}
		}
		d.chat("refund ORD-1001").acts("denied").say("refund ORD-1003").acts("denied")
	})
}

func TestTheFailureBudget(t *testing.T) {
	d := newDesk(t, "")
	c := d.chat()
	for range 3 {
		id, err := c.say("refund ORD-1001").acts("needs_confirmation").say("yes").claim()
		d.must(err)
		_, err = d.Report(t.Context(), local, id, false, "the bank timed out")
		d.must(err)
	}
	for _, c := range []*chat{c.say("any news?"), d.chat("refund ORD-1001").acts("denied")} {
		h := c.is(dialog.HandedOff).last.Handoff
		c.check(len(h.Tried) == 3 && h.Cause == "the bank timed out" && h.Question != "" && h.Default != "", "a full summary, not %+v", h)
	}
}

func TestARequiredField(t *testing.T) {
	d := newDesk(t, "", "ontology.yaml", "fields: [reason]",
		"fields: [reason, {name: method, required: true, choices: {card: {ko: [카드]}, points: {ko: [포인트]}}}]")
	c := d.chat("ORD-1001 환불해줘").asks(dialog.SlotQuestion).say("그냥 해줘").asks(dialog.SlotQuestion).say("카드 말고 포인트로").asks(dialog.ConfirmQuestion)
	c.check(c.last.Action.Fields["method"] == "points", "points, not %v", c.last.Action.Fields)
	c.check(c.propose("refund_order", "order", "order:ORD-1001").State == "denied", "a proposal without the field denied")
	d.chat("ORD-1001 카드로 환불해줘").asks(dialog.ConfirmQuestion).says("카드")
}

func TestCloseIntentsAreAsked(t *testing.T) {
	newDesk(t, "").chat("ORD-1001 환불 재고").asks(dialog.IntentQuestion).say("환불이요").asks(dialog.ConfirmQuestion)
}

func TestBannedPhrasesAreNotEchoed(t *testing.T) {
	c := newDesk(t, "").chat("refund ORD-1001 because the other one has been refunded").asks(dialog.ConfirmQuestion)
	c.check(!strings.Contains(c.last.Message, "has been refunded"), "no banned phrase")
}

func TestWhatIsSaidAfterAYes(t *testing.T) {
	d := newDesk(t, "")
	for words, want := range map[string]string{
		"환불 됐어요?":                         "cleared",
		"됐어요?":                            "cleared",
		"Has ORD-1006 been refunded yet?": "cleared",
		"is it done?":                     "cleared",
		"환불하지 마세요":                        "cancelled",
		"no":                              "cancelled",
		"never mind":                      "cancelled",
		"처음부터 다시":                         "cancelled",
		"아 ORD-1006이 아니라 ORD-1001이었어요": "cancelled",
	} {
		c := d.chat("ORD-1006 환불해줘", "응")
		id := c.last.Action.ID
		c.say(words).check(len(c.last.Actions) > 0 && c.last.Actions[0].ID == id && d.state(id) == want, "%q to leave it %s, and say so", words, want)
	}
}

func TestCancelCoversEveryActionOfTheRequest(t *testing.T) {
	c := newDesk(t, "").chat("ORD-1001이랑 ORD-1006 환불해줘", "네", "네", "취소").is(dialog.Cancelled)
	c.check(len(c.last.Actions) == 2, "both withdrawn")
}

func TestItIsTooLateOnceClaimedAndARetryIsANewProposal(t *testing.T) {
	c := newDesk(t, "").chat("refund ORD-1001", "yes")
	id, err := c.claim()
	c.must(err)
	c.say("do not refund ORD-1001").acts("claimed").says("too late")

	c = c.chat("refund ORD-1006", "yes")
	failed, err := c.claim()
	c.must(err)
	_, err = c.Report(t.Context(), local, failed, false, "timeout")
	c.must(err)
	c.say("try again").acts("needs_confirmation").check(c.last.Action.ID != failed && c.state(id) == "claimed", "a new action")
}

func TestRequestsThatAreNotQuiteRequests(t *testing.T) {
	d := newDesk(t, "")
	d.chat("ORD-1003 절반만 환불해 주세요").says("일부만").asks(dialog.ConfirmQuestion)
	d.chat("ORD-1006 상태 알려줘", "다른 주문 환불해줘").asks(dialog.SlotQuestion)
	asked := d.chat("Has ORD-1001 been refunded yet?")
	asked.check(asked.last.Action == nil, "no action")

	c := d.chat("refund ORD-1006")
	id := c.last.Action.ID
	c.say("please refund ORD-1006").acts("needs_confirmation").check(c.last.Action.ID == id, "the same action asked again")
}

package console_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"grounder/dialog"
)

func (p tab) awaitApproval() {
	p.t.Helper()
	p.say("refund ORD-1002")
	p.choose("Yes")
	p.shows(lastTurn+"footer .badge", "Waiting for approval")
}

func TestSmallRefundIsConfirmedAndCleared(t *testing.T) {
	p, s := openDemo(t)
	p.say("refund ORD-1001")
	p.mentions(lastTurn, "89,000")
	p.choose("Yes")
	p.mentions(".state", "cleared to run")
	if state := s.onlyAction(t).State; state != "cleared" {
		t.Errorf("the action is %s, want cleared", state)
	}
	p.click("nav button", "Approvals")
	p.mentions("#approvals", "No action is waiting")
}

func TestLargeRefundWaitsForADecision(t *testing.T) {
	for verdict, want := range map[string]string{"Approve": "cleared", "Reject": "denied"} {
		t.Run(verdict, func(t *testing.T) {
			p, s := openDemo(t)
			p.awaitApproval()
			p.shows("#waiting", "1")
			p.click("nav button", "Approvals")
			p.mentions(".approval", "720,000")
			p.write(".approval input", "Saw the receipt")
			p.turn(func() { p.click(".approval button", verdict) })
			p.mentions(lastTurn+".message", "Saw the receipt")
			p.shows(".approval")
			if state := s.onlyAction(t).State; state != want {
				t.Errorf("the action is %s, want %s", state, want)
			}
		})
	}
}

func TestAnEarlierDecisionIsShownAsText(t *testing.T) {
	p, s := openDemo(t)
	p.awaitApproval()
	_, err := s.service.Decide(t.Context(), dialog.Caller{Name: "boss", Role: dialog.Approver}, s.onlyAction(t).ID, false, "<b>Too late</b>")
	must(t, err)
	p.mentions(lastTurn+".message", "<b>Too late</b>")
	p.awaitApproval()
	p.click("nav button", "Approvals")
	p.mentions(".approval .earlier", "rejected · boss · <b>Too late</b>")
}

func TestDecisionMadeElsewhereIsToldAfterAReload(t *testing.T) {
	p, s := openDemo(t)
	p.awaitApproval()
	p.do(chromedp.Reload())
	p.shows("#waiting", "1")
	_, err := s.service.Decide(t.Context(), dialog.Caller{}, s.onlyAction(t).ID, true, "By telephone")
	must(t, err)
	p.mentions(lastTurn+".message", "By telephone")
	p.shows("#waiting", "")
}

func (p tab) giveKey(prompt, secret string) {
	p.t.Helper()
	p.mentions("#key-reason", prompt)
	p.write("#key", secret)
	p.enter()
}

func TestKeysAndRoles(t *testing.T) {
	p := openTab(t, startServer(t, demo(t, nil), "bot:agent:bot-secret,boss:approver:boss-secret,root:admin:열쇠"))
	p.click("dialog button", "Cancel")
	p.click("#notice button", "Try again")
	p.giveKey("needs a key", "mistyped")
	p.giveKey("does not know", "bot-secret")
	p.awaitApproval()

	p.click("nav button", "Approvals")
	p.mentions(".approval", "by bot")
	p.write(".approval input", "Saw the receipt")
	p.click(".approval button", "Approve")
	p.click("#approvals-notice button", "Use another key")
	p.giveKey("approver", "boss-secret")
	p.mentions(lastTurn+".message", "Saw the receipt")

	p.click("nav button", "Quality")
	p.click("#quality-notice button", "Use another key")
	p.giveKey("admin", "열쇠")
	p.mentions(".overall", "Conversations 1")

	p.do(chromedp.Reload())
	p.mentions(lastTurn+".message", "Saw the receipt")
	p.click("#sign-out", "")
	p.mentions("#key-reason", "needs a key")
}

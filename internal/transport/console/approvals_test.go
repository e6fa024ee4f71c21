package console_test

import (
	"math"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func (p tab) awaitApproval() {
	p.t.Helper()
	p.say("refund ORD-1002")
	p.choose("Yes")
	p.shows(lastTurn+"footer .badge", "Waiting for approval")
}

// openAsApprover shows the queue to an approver, after an agent has asked for some refunds.
func openAsApprover(t *testing.T, orders ...string) (tab, *server) {
	t.Helper()
	s := startServer(t, demo(t, nil), keyList)
	for _, order := range orders {
		s.talk(t, bot, "refund "+order, "yes")
	}
	p := openTab(t, s)
	p.giveKey("needs a key", "boss-secret")
	return p, s
}

func TestSmallRefundIsConfirmedAndCleared(t *testing.T) {
	p, s := openDemo(t)
	p.say("refund ORD-1001")
	p.mentions(lastTurn, "89,000")
	p.choose("Yes")
	p.shows(lastTurn+"footer .badge", "cleared to run")
	s.actionsAre(t, "cleared")
	p.click("nav button", "Approvals")
	p.mentions("#approvals", "No action is waiting")
}

func TestLargeRefundWaitsForADecision(t *testing.T) {
	for verdict, want := range map[string]struct{ state, badge string }{"Approve": {"cleared", "cleared to run"}, "Reject": {"denied", "denied"}} {
		t.Run(verdict, func(t *testing.T) {
			p, s := openDemo(t)
			p.awaitApproval()
			p.shows("#approvals-count", "1")
			p.click("nav button", "Approvals")
			p.mentions(".approval", "720,000")
			p.write(".approval input", "Saw the receipt")
			p.turn(func() { p.click(".approval button", verdict) })
			p.mentions(lastTurn+".message", "Saw the receipt")
			p.shows(lastTurn+"footer .badge, .outcome .badge", want.badge, want.badge)
			s.actionsAre(t, want.state)
			p.click(".clear:enabled", "")
			p.shows(".approval")
		})
	}
}

func TestARequestKeepsItsBadgeForAsLongAsItWaits(t *testing.T) {
	p, s := openDemo(t)
	p.awaitApproval()
	p.say(plainQuestion)
	p.shows(".turn footer .badge", "Waiting for approval", "Answered")
	_, err := s.service.Decide(t.Context(), boss, s.actionsAre(t, "needs_approval")[0].ID, false, "")
	must(t, err)
	p.poll()
	p.shows(".turn footer .badge", "Answered", "denied")
}

func TestOneGestureMakesOneDecision(t *testing.T) {
	p, s := openAsApprover(t, "ORD-1002", "ORD-1011", "ORD-1009")
	at := p.place(".approve", "")
	second := p.place(".approval:nth-child(2) .approve", "")
	p.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	p.shows("#approvals-count", "2")
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	p.shows(".outcome", "You approved this. cleared to run")
	if now := p.place(".approval:nth-child(2) .approve", ""); now != second {
		t.Errorf("the next card's button moved from %v to %v", second, now)
	}
	// The end of a double click that began elsewhere decides nothing.
	p.do(chromedp.MouseClickXY(second[0], second[1], chromedp.ClickCount(2)))
	p.click(".approval:nth-child(3) .reject", "")
	p.shows(".outcome .badge", "cleared to run", "denied")
	s.actionsAre(t, "cleared", "needs_approval", "denied")
}

func TestCardsStayPutWhenOthersDecide(t *testing.T) {
	p, s := openAsApprover(t, "ORD-1002", "ORD-1002", "ORD-1011")
	const last = ".approval:nth-child(3) .approve"
	at := p.place(last, "")
	p.do(chromedp.MouseEvent("mouseMoved", at[0], at[1]))
	first := s.actionsAre(t, "needs_approval", "needs_approval", "needs_approval")[0]
	_, err := s.service.Decide(t.Context(), boss, first.ID, false, "<b>Too late</b>")
	must(t, err)
	p.poll()
	p.shows(".outcome", "No longer waiting. denied")
	p.mentions(".approval:nth-child(2) .earlier", "rejected · boss · <b>Too late</b>")
	p.mentions(".approval:nth-child(2)", "by bot")
	middle := func() float64 {
		return evaluate[float64](p, `s => (box => box.y + box.height / 2)(document.querySelector(s).getBoundingClientRect())`, last)
	}
	if !eventually(func() bool { return math.Abs(middle()-at[1]) < 1 }) {
		t.Errorf("the button under the pointer moved from %v to %v", at[1], middle())
	}
}

func TestACardSaysWhetherTheDecisionWasRecorded(t *testing.T) {
	p, s := openAsApprover(t, "ORD-1002", "ORD-1011")
	p.shrinkToPhone()
	s.dropAnswers.Store(true)
	p.press(".approve", "")
	p.shows(".outcome .badge", "cleared to run")
	p.shows(".approval .notice")
	s.dropAnswers.Store(false)

	s.stall.Lock()
	p.press(".approve", "")
	_, err := s.service.Decide(t.Context(), boss, s.actionsAre(t, "cleared", "needs_approval")[1].ID, false, "")
	s.stall.Unlock()
	must(t, err)
	p.mentions(".approval:nth-child(2) .outcome", "not recorded. denied")
	p.inspect("narrow-decided")
}

func TestDecisionMadeElsewhereIsToldAfterAReload(t *testing.T) {
	p, s := openDemo(t)
	p.awaitApproval()
	p.do(chromedp.Reload())
	p.shows("#approvals-count", "1")
	_, err := s.service.Decide(t.Context(), boss, s.actionsAre(t, "needs_approval")[0].ID, true, "By telephone")
	must(t, err)
	p.mentions(lastTurn+".message", "By telephone")
	p.shows("#approvals-count", "")
}

func TestAnExpiredConfirmationSaysSo(t *testing.T) {
	for name, act := range map[string]func(tab){
		"left alone": tab.poll,
		"pressed":    func(p tab) { p.click(".option", "Yes") },
	} {
		t.Run(name, func(t *testing.T) {
			s := startServer(t, demo(t, map[string]string{"ontology.yaml": "policy: {action_ttl: 1h}\n"}), "")
			p := openTab(t, s)
			p.say("refund ORD-1001")
			s.ahead.Add(int64(2 * time.Hour))
			act(p)
			p.mentions(lastTurn+".message", "has expired")
			p.shows(lastTurn+"footer .badge", "expired")
			p.shows(".option:enabled")
		})
	}
}

func TestAYesWhoseAnswerWasLostIsTakenOnce(t *testing.T) {
	p, s := openDemo(t)
	p.say("refund ORD-1001")
	s.dropAnswers.Store(true)
	p.write("#text", "yes")
	p.enter()
	p.mentions("#notice", "did not answer")
	s.dropAnswers.Store(false)
	p.poll()
	p.shows(lastTurn+"footer .badge", "cleared to run")
	p.click("#notice button", "Try again")
	p.shows("#text", "")
	if turns := p.texts(".turn"); len(turns) != 2 {
		t.Errorf("the turns are %q, want the request and one yes", turns)
	}
}

func TestACardTellsNamesakesApart(t *testing.T) {
	s := startServer(t, demo(t, map[string]string{"orders.csv": "ORD-2001,dume-busan,Pending,900000,2026-03-05T10:00:00+09:00\n" +
		"ORD-2002,dume-daejeon,Pending,900000,2026-03-05T10:00:00+09:00\n"}), keyList)
	s.talk(t, bot, "refund ORD-2001", "yes")
	s.talk(t, bot, "refund ORD-2002", "yes")
	p := openTab(t, s)
	p.giveKey("needs a key", "boss-secret")
	p.mentions(".approval:nth-child(1) h2", "두메산업 (부산)")
	p.mentions(".approval:nth-child(2)", "by bot")
	p.mentions(".approval:nth-child(2) h2", "두메산업 (대전)")
}

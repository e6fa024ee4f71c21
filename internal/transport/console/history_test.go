package console_test

import (
	"fmt"
	"testing"
	"time"

	"grounder/dialog"
)

func TestAWaitingRefundIsFoundAgainAfterSigningOut(t *testing.T) {
	s := startServer(t, demo(t, nil), keyList)
	s.talk(t, dialog.Caller{Name: "rival", Role: dialog.Agent}, "Somebody else's question")
	s.talkAs(t, bot, "colleague", "A colleague's question")
	p := openTab(t, s)
	p.shrinkToPhone()
	p.giveKey("needs a key", "bot-secret")
	p.awaitApproval()
	p.click("#restart", "")
	p.shows(".turn")
	p.say(plainQuestion)
	p.signOut()
	p.giveKey("needs a key", "bot-secret")

	p.press("nav button", "History")
	p.shows(".past .title, .past .badge", plainQuestion, "refund ORD-1002", "Waiting for approval")
	_, err := s.service.Decide(t.Context(), boss, s.actionsAre(t, "needs_approval")[0].ID, true, "By telephone")
	must(t, err)
	p.press(".past", "refund")
	p.shows(".said", "refund ORD-1002", "Yes")
	p.mentions(lastTurn+".message", "By telephone")
}

func TestOlderConversationsAreListedAndAnExpiredOneTakesNothingAway(t *testing.T) {
	s := startServer(t, demo(t, nil), "")
	for i := range 51 {
		s.talkAs(t, dialog.Caller{}, "guest", fmt.Sprint("hello ", i))
	}
	s.ahead.Add(int64(23 * time.Hour))
	p := openTab(t, s)
	p.say(plainQuestion)
	p.click("nav button", "History")
	p.shows(".past[aria-current] .title", plainQuestion)
	p.click("#older", "")
	p.shows("li:nth-child(52) .title", "hello 0")
	p.shows("#older")

	s.ahead.Add(int64(2 * time.Hour))
	p.click(".past", "hello 0")
	p.mentions("#history-notice", "expired")
	p.shows(".said", plainQuestion)
}

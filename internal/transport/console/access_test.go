package console_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"grounder/dialog"
)

func (p tab) giveKey(prompt, secret string) {
	p.t.Helper()
	p.mentions("#key-reason", prompt)
	p.shows("#key:focus", "")
	p.insert(secret)
	p.enter()
}

// signOut waits for the page to load afresh.
func (p tab) signOut() {
	p.t.Helper()
	at := p.place("#sign-out", "")
	_, err := chromedp.RunResponse(p.ctx, chromedp.MouseClickXY(at[0], at[1]))
	must(p.t, err)
}

const tabNames = "nav [data-text]"

func TestEachRoleSeesWhatItMayDo(t *testing.T) {
	s := startServer(t, demo(t, nil), keyList)
	s.talk(t, dialog.Caller{Name: "root", Role: dialog.Admin}, "refund ORD-1011", "yes")
	p := openTab(t, s)
	p.giveKey("needs a key", "bot-secret")
	p.awaitApproval()
	p.shows(tabNames, "Why", "Guide", "History", "Words")
	p.signOut()

	p.giveKey("needs a key", "boss-secret")
	p.shows(tabNames, "Approvals", "Hand-offs", "Quality")
	p.shows(".approve", "Approve", "Approve")
	p.shows("#text, #restart")
	p.inspect("approver")
	p.signOut()

	p.giveKey("needs a key", "열쇠")
	p.shows(tabNames, "Why", "Guide", "History", "Words", "Approvals", "Hand-offs", "Quality")
	p.shows(".turn")
	p.click("nav button", "Approvals")
	p.mentions(".approval:first-child", "another must decide")
	p.shows(".approve", "Approve")
}

func TestWrongKeyThenEscapeThenRightKey(t *testing.T) {
	p := openTab(t, startServer(t, demo(t, nil), keyList))
	p.shrinkToPhone()
	p.giveKey("needs a key", "mistyped")
	p.mentions("#key-reason", "does not know")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.shows("#text, nav")
	p.inspect("narrow-sign-in")
	p.giveKey("does not know", "bot-secret")
	p.say(plainQuestion)
	p.shows(".figure strong", "4")
}

func TestARevokedKeyOrALostServerIsNoticed(t *testing.T) {
	p, s := openAsApprover(t, "ORD-1002")
	p.write(".approval input", "Saw the receipt")
	s.down.Store(true)
	p.poll()
	p.mentions("#stale", "out of date")
	s.down.Store(false)

	s.setKeys(t, "boss:approver:new-secret")
	p.poll()
	p.mentions("#key-reason", "no longer accepts")
	p.shows(".approval")
	p.giveKey("no longer accepts", "new-secret")
	p.shows(".approval input", "Saw the receipt")
	p.shows("#stale")
	s.actionsAre(t, "needs_approval")
}

package console_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheGuideSaysWhatThereIsAndKeepsTheExamples(t *testing.T) {
	p, _ := openDemo(t)
	p.shrinkToPhone()
	p.say(plainQuestion)
	p.press("nav button", "Guide")
	p.shows(".types summary", "customer, client, account 16", "employee, account manager 5", "city 5", "ticket, inquiry 49", "order 26")
	p.press(".types summary", "order")
	for _, words := range []string{"ORD-1001", "Cancelled · Delivered · Pending · Processing · Shipped", "amount, value (KRW)", "89,000", "order → customer"} {
		p.mentions(".types [open]", words)
	}
	p.mentions(".words", "unresolved, open, outstanding\norder: status = Pending / Processing")
	p.mentions(".words", "revenue\ndelivered order: amount (total)")
	p.mentions(".requests", "refund")
	p.inspect("narrow-guide")

	p.press("#guide .example", "How many customers")
	p.shows(".figure strong", "4", "16")
}

func TestWhatCanBeAskedIsAlsoToldInWords(t *testing.T) {
	p, _ := openDemo(t)
	p.say("What can I ask about orders?")
	p.mentions(".message", "amount")
	p.shows(".turn footer .badge", "Answered")
	p.inspect("told")
}

func TestNamesAndTermsAreCompleted(t *testing.T) {
	p, _ := openDemo(t)
	p.shrinkToPhone()
	const offers = "#completions span"
	p.write("#text", "How many outst")
	p.shows(offers, "outstanding", "term")
	p.click("#completions li", "outstanding")
	p.insert(" orders does miro s")
	p.shows(offers, "Miro Steel", "customer")
	p.inspect("narrow-completion")
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	p.enter()
	p.shows("#text:focus", "How many outstanding orders does Miro Steel")
	p.shows(".said")
	p.insert(" have?")
	p.turn(p.enter)
	p.shows(".figure strong", "4")

	p.insert("Hanb")
	p.mentions(offers, "Hanbit Bio")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.shows(offers)
	p.insert("i")
	p.mentions(offers, "Hanbit Bio")
	p.turn(p.enter)
	p.shows(lastTurn+".said", "Hanbi")
	p.shows(offers)
}

func TestANameIsCompletedInTheMiddleOfASyllable(t *testing.T) {
	p, _ := openDemo(t)
	p.write("#text", "지난주 미로")
	_, err := chromedp.Call(p.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "처", SelectionStart: 1, SelectionEnd: 1})
	must(t, err)
	p.click("#completions li", "미로철강")
	p.insert(" 주문")
	p.shows("#text", "지난주 미로철강 주문")
}

func TestOnlyTheUsersOwnWordsAreCompleted(t *testing.T) {
	s := startServer(t, demo(t, nil), "")
	s.talkAs(t, nobody, "guest", "When I say Zorvath I mean Miro Steel")
	s.talkAs(t, nobody, "colleague", "When I say Zorblax I mean Daon Foods")
	p := openTab(t, s)
	p.write("#text", "orders of Zor")
	p.shows("#completions span", "Zorvath", "customer")
}

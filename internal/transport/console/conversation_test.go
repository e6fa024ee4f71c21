package console_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"grounder/dialog"
)

const (
	demoQuestion  = "지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?"
	plainQuestion = "How many open orders does Miro Steel have?"
	lastTurn      = ".turn:last-child "
)

func TestDemoDialogue(t *testing.T) {
	p, _ := openDemo(t)
	p.say(demoQuestion)
	p.shows(".candidate.valid .name", "A솔루션", "A 주식회사")
	p.mentions(".legend", "0.150")
	p.mentions(".node.lit", "ask_entity")
	p.mentions(".edge.lit", "ground>ask_entity")
	if nodes, edges := p.texts(".node.lit"), p.texts(".edge.lit"); len(edges) != len(nodes)-1 || slices.Contains(nodes, "run") {
		t.Errorf("the lit nodes %q and edges %q are not the turn's path", nodes, edges)
	}
	if drawn := p.texts(".edge"); len(drawn) != len(dialog.Flow()) {
		t.Errorf("%d edges are drawn, want %d", len(drawn), len(dialog.Flow()))
	}

	p.say("민지 담당 고객.")
	p.shows(".candidate.chosen .name", "A 주식회사")
	p.shows(".turn:first-child .option:enabled")
	p.choose("5")
	p.shows(lastTurn+".figure strong", "6", "2")
	p.shows(lastTurn+".caption", "A 주식회사의 지난주(2026년 3월 9일~3월 15일) 장애 문의", "A 주식회사의 미처리 주문")
	p.mentions("#why", "2026-03-09 – 2026-03-15")
	p.mentions("[data-kind=threshold]", "ticket · incident · a week → ≥ 5")
	p.shows(".branches code", "read → reply") // Two edges join serve and wall, so neither's condition is claimed.
	p.shows(".cypher")
	p.click(".show-cypher", "")
	p.mentions(".cypher", "MATCH")

	p.say("그 주문 상세도 보여줘")
	p.shows(lastTurn+"td:first-child", "ORD-1010", "ORD-1020")
	p.click(".turn:first-child .explain", "")
	p.mentions(".node.lit", "ask_entity")

	p.click("nav button", "Quality")
	p.shows("[data-measure=one_answer] .share", "100% 2/2")
	p.mentions(".completion", "The console runs none")
	p.shows(".trouble td", "A사", "0", "1")
}

func TestForgottenFactIsAskedAgain(t *testing.T) {
	p, _ := openDemo(t)
	p.say("How many open orders does Acme have?")
	p.choose("A솔루션")
	p.shows(lastTurn+".figure strong", "3")
	p.click("[data-kind=alias] button", "Forget")
	p.shows("[data-kind=alias]")
	p.say("How many open orders does Acme have?")
	p.mentions(".option:enabled", "A솔루션")
}

func TestExampleIsAnswered(t *testing.T) {
	p, _ := openDemo(t)
	p.turn(func() { p.click(".example", "") })
	p.shows(".turn footer .badge", "Answered")
}

func TestALongListIsShownOnce(t *testing.T) {
	p, _ := openDemo(t)
	p.say("List the orders of Miro Steel")
	p.shows(".message", "There are 5 orders placed by Miro Steel (미로철강).")
	p.shows(".caption", "Orders placed by Miro Steel (미로철강)")
	p.mentions("td", "ORD-")
}

func TestReloadResumes(t *testing.T) {
	p, _ := openDemo(t)
	p.say(demoQuestion)
	p.choose("A 주식회사")
	said := p.texts(".said")
	p.write("#text", "half a thought")
	p.do(chromedp.Reload())
	p.shows(".said", said...)
	p.shows("#text", "half a thought")
	p.choose("5")
	p.shows(lastTurn+".figure strong", "6", "2")

	p.click("#restart", "")
	p.shows(".turn")
	p.do(chromedp.Reload())
	p.mentions(".welcome", "Ask about your data")
}

func TestExpiredConversationStartsAfresh(t *testing.T) {
	p, s := openDemo(t)
	p.say(plainQuestion)
	s.ahead.Add(int64(25 * time.Hour))
	p.write("#text", plainQuestion)
	p.enter()
	p.mentions("#notice", "expired")
	p.shows(".turn")
	p.shows("#text", plainQuestion)
	p.turn(p.enter)
	p.shows(".figure strong", "4")

	s.ahead.Add(int64(25 * time.Hour))
	p.do(chromedp.Reload())
	p.mentions("#notice", "expired")
}

func TestLostAnswerKeepsTheTextAndIsTakenOnce(t *testing.T) {
	p, s := openDemo(t)
	p.say("hello")
	s.dropAnswers.Store(true)
	p.write("#text", plainQuestion)
	p.enter()
	p.mentions("#notice", "did not answer")
	p.shows("#text", plainQuestion)

	s.dropAnswers.Store(false)
	p.turn(func() { p.click("#notice button", "Try again") })
	p.shows("#text", "")
	p.do(chromedp.Reload())
	p.shows(".said", "hello", plainQuestion)
}

func TestEnterDuringCompositionDoesNotSend(t *testing.T) {
	p, _ := openDemo(t)
	p.mentions(".welcome", "")
	p.write("#text", "미로철강 미처리 주")
	_, err := chromedp.Call(p.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "문", SelectionStart: 1, SelectionEnd: 1})
	must(t, err)
	// The input method takes the key, so the page gets its keydown and no character.
	_, err = chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Enter", Code: "Enter"})
	must(t, err)
	_, err = chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: "문"})
	must(t, err)

	p.say(" 몇 건이야?")
	p.shows(".said", "미로철강 미처리 주문 몇 건이야?")
	p.shows(".figure strong", "4")
}

func TestOptionIsChosenByKeyboard(t *testing.T) {
	p, _ := openDemo(t)
	p.say("How many open orders does Acme have?")
	backwards := chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift))
	p.do(backwards, backwards)
	p.mentions(".option:focus", "A 주식회사")
	p.turn(p.enter)
	p.shows(lastTurn+".figure strong", "2")
	p.shows("#text:focus", "")
}

func TestMarkupStaysText(t *testing.T) {
	const name = "<img src=x onerror=alert(1)><b>Zorvath</b>"
	p := openTab(t, startServer(t, demo(t, map[string]string{
		"customers.csv": "marked," + name + ",Zorvath,식품,seoul,jae\n",
		"orders.csv":    "ORD-9001,marked,Pending,900000,2026-03-01T10:00:00+09:00\n",
	}), ""))
	p.say("List the open orders of Zorvath")
	p.mentions(".message", name)
	p.mentions(".candidate .name", name)
	p.mentions(".fact", name)
	p.say(name)
	p.shows(lastTurn+".said", name)
	p.say("refund ORD-9001")
	p.say("yes")
	p.click("nav button", "Approvals")
	p.mentions(".approval", name)
	if made := evaluate[int](p, `s => document.querySelectorAll(s).length`, "main img, main b"); made > 0 {
		t.Errorf("the name became %d elements", made)
	}
}

func TestWorkInProgressIsVisible(t *testing.T) {
	p, s := openDemo(t)
	p.mentions(".welcome", "")
	s.stall.Lock()
	release := sync.OnceFunc(s.stall.Unlock)
	defer release()
	p.write("#text", plainQuestion)
	p.enter()
	p.shows("#pending p", plainQuestion, "Working…")
	p.shows("#working", "")
	p.turn(release)
	p.shows("#pending p, #working")
}

func TestErrorsAreInThePagesLanguage(t *testing.T) {
	p, _ := openDemo(t)
	p.write("#text", strings.Repeat("long ", 1000))
	p.enter()
	p.mentions("#notice", "too long")
	p.mentions("#notice details", "4000")
	p.click("#language", "한국어")
	p.mentions("#notice", "너무 길거나")
	p.click("#send", "")
	p.shows("#notice details", "자세한 원인 (영문)")
}

package console_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var pictures = flag.String("pictures", "", "a folder to save screenshots in")

// inspect checks that nothing sticks out sideways and that a phone's controls can be tapped, and saves a screenshot if asked to.
func (p tab) inspect(name string) {
	p.t.Helper()
	tooWide := evaluate[[]string](p, `s => [...document.querySelectorAll(s)]
		.filter(e => e.scrollWidth > e.clientWidth).map(e => e.id || e.tagName)`, "html, nav, #scroller, .pane")
	if len(tooWide) > 0 {
		p.t.Errorf("%s: %q scroll sideways", name, tooWide)
	}
	tooSmall := evaluate[[]string](p, `s => innerWidth > 860 ? [] : [...document.querySelectorAll(s)]
		.filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)`,
		"button, input, textarea, summary, [role=option]")
	if len(tooSmall) > 0 {
		p.t.Errorf("%s: %q are too small to tap", name, tooSmall)
	}
	if *pictures != "" {
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		must(p.t, err)
		must(p.t, os.WriteFile(filepath.Join(*pictures, name+".png"), picture, 0o644))
	}
}

// tour inspects the panes.
func (p tab) tour(name string) {
	p.t.Helper()
	for view, content := range map[string]string{"why": ".flow", "guide": ".types", "history": ".past", "words": "#earlier-answers .fact", "approvals": ".approval", "quality": ".tiles"} {
		p.click("nav [value="+view+"]", "")
		p.mentions(content, "")
		p.inspect(name + "-" + view)
	}
}

func TestEveryViewFitsTheScreen(t *testing.T) {
	p, _ := openDemo(t)
	p.mentions(".example", "")
	p.inspect("welcome")
	p.say("Acme had many incident tickets last week. Do they still have unresolved orders?")
	p.say("the one Jae manages")
	p.choose("5")
	p.inspect("console")
	p.click(".turn:first-child .explain", "")
	p.click(".show-cypher", "")
	p.inspect("doubt")
	p.say("List their orders")
	p.say("Total order amount of all customers by month")
	p.inspect("results")
	p.awaitApproval()
	p.tour("wide-en")

	p.click("#language", "한국어")
	p.shows("#send", "보내기")
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	must(t, err)
	p.click("#restart", "새 대화")
	p.mentions(".welcome", "물어보세요")
	p.say(demoQuestion)
	p.say("민지 담당 고객.")
	p.tour("wide-ko-dark")

	p.do(chromedp.EmulateViewport(870, 700))
	p.click("#language", "English")
	p.inspect("middle-en-dark")
	p.click("#language", "한국어")

	p.shrinkToPhone()
	p.tour("narrow-ko-dark")
	p.shows("#text")
	p.click("nav [value=conversation]", "")
	p.choose("5")
	p.say("그 주문 상세도 보여줘")
	p.inspect("narrow-ko-dark-conversation")
	p.click("#language", "English")
	p.inspect("narrow-en-dark-conversation")
}

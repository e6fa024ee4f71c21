package console_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	browserVariable = "GROUNDER_TEST_CHROMIUM"
	// patience only bounds a failure: every wait ends as soon as the page is right.
	patience = 30 * time.Second
)

var errNoBrowser = errors.New("no browser: install chromium, or set " + browserVariable + " to its path")

var stopBrowser = func() {}

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func findBrowser() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// sharedBrowser starts the one Chromium in which every test has a tab.
var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path := cmp.Or(os.Getenv(browserVariable), findBrowser())
	if path == "" {
		return nil, errNoBrowser
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // The sandbox refuses to run as root.
		chromedp.Flag("accept-lang", "en"),
		// The browser may reach the test's server and nothing else.
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-domain-reliability", true),
		chromedp.Flag("no-pings", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	ctx, cancel := chromedp.NewContext(allocator)
	stopBrowser = func() { cancel(); stop() }
	return ctx, chromedp.Do(ctx)
})

// tab drives one page with real mouse and key events.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// openTab shows the console. The test fails if the page throws, or breaks its content policy.
func openTab(t *testing.T, s *server) tab {
	t.Helper()
	browser, err := sharedBrowser()
	if errors.Is(err, errNoBrowser) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	must(t, err)
	ctx, closeTab := chromedp.NewContext(browser)
	messages := chromedp.Console(ctx)
	var reading sync.WaitGroup
	reading.Go(func() {
		for message, err := range messages {
			if err != nil {
				return // The tab has closed.
			}
			if message.IsException() || message.Type == chromedp.ConsoleError && message.Source != "network" {
				t.Errorf("the page reports %s (%s:%d)", message, message.URL, message.Line+1)
			}
		}
	})
	t.Cleanup(func() { closeTab(); reading.Wait() })
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1360, 860), chromedp.Navigate(s.URL))
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	must(p.t, chromedp.Do(ctx, steps...))
}

// evaluate calls a function in the page with a selector.
func evaluate[T any](p tab, function, selector string) T {
	p.t.Helper()
	argument, _ := json.Marshal(selector) // A string always encodes.
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf("(%s)(%s)", function, argument)))
	must(p.t, err)
	return value
}

// texts returns what each visible match shows, or for a field holds.
func (p tab) texts(selector string) []string {
	p.t.Helper()
	return evaluate[[]string](p, `s => [...document.querySelectorAll(s)]
		.filter(e => e.checkVisibility({visibilityProperty: true}))
		.map(e => e.matches("input, textarea") ? e.value : e.innerText ?? e.dataset.edge ?? e.textContent)`, selector)
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

func (p tab) await(selector, want string, holds func(texts []string) bool) {
	p.t.Helper()
	if !eventually(func() bool { return holds(p.texts(selector)) }) {
		p.t.Fatalf("%s shows %q, want %s; the page reads:\n%s", selector, p.texts(selector), want, p.texts("body"))
	}
}

// shows waits until the matches show exactly these texts.
func (p tab) shows(selector string, want ...string) {
	p.t.Helper()
	p.await(selector, fmt.Sprintf("%q", want), func(texts []string) bool { return slices.Equal(texts, want) })
}

// mentions waits until a match holds some words.
func (p tab) mentions(selector, words string) {
	p.t.Helper()
	p.await(selector, fmt.Sprintf("one with %q", words), func(texts []string) bool { return holding(texts, words) >= 0 })
}

func holding(texts []string, words string) int {
	return slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, words) })
}

// click presses the first visible match that holds some words.
func (p tab) click(selector, words string) {
	p.t.Helper()
	at := p.place(selector, words)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

// place brings such a match into view, and returns its middle.
func (p tab) place(selector, words string) [2]float64 {
	p.t.Helper()
	p.mentions(selector, words)
	return evaluate[[2]float64](p, fmt.Sprintf(`s => {
		const e = [...document.querySelectorAll(s)].filter(e => e.checkVisibility({visibilityProperty: true}))[%d];
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, holding(p.texts(selector), words)), selector)
}

// reach presses Tab until such a match has the focus.
func (p tab) reach(selector, words string) {
	p.t.Helper()
	p.mentions(selector, words)
	const mostStops = 60
	for range mostStops {
		if holding(p.texts(":is("+selector+"):focus"), words) >= 0 {
			return
		}
		p.do(chromedp.KeyEvent(kb.Tab))
	}
	p.t.Fatalf("the keyboard does not reach %s with %q", selector, words)
}

// press is click by keyboard.
func (p tab) press(selector, words string) {
	p.t.Helper()
	p.reach(selector, words)
	p.enter()
}

func (p tab) shrinkToPhone() {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(360, 740))
}

// poll spares a test the wait for the page's next look at the service.
func (p tab) poll() {
	p.t.Helper()
	evaluate[bool](p, `name => document.dispatchEvent(new Event(name))`, "visibilitychange")
}

func (p tab) write(selector, text string) {
	p.t.Helper()
	p.click(selector, "")
	p.insert(text)
}

// insert types into whatever has the focus.
func (p tab) insert(text string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(p.t, err)
}

// enter sends the key with its character, as a keyboard does. chromedp.KeyEvent
// sends the character apart, and so types it even where the page prevents that.
func (p tab) enter() {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Code: "Enter", Text: "\r"})
	must(p.t, err)
}

// turn does something that takes a turn, and waits for the reply.
func (p tab) turn(act func()) {
	p.t.Helper()
	p.mentions(".welcome, .turn", "")
	before := len(p.texts(".turn"))
	act()
	p.await(".turn", "one more", func(turns []string) bool { return len(turns) > before })
}

func (p tab) say(text string) {
	p.t.Helper()
	p.turn(func() { p.write("#text", text); p.enter() })
}

func (p tab) choose(option string) {
	p.t.Helper()
	p.turn(func() { p.click(".option:enabled", option) })
}

// erase empties the field that has the focus.
func (p tab) erase() {
	p.t.Helper()
	evaluate[bool](p, `s => (document.querySelector(s).select(), true)`, ":focus")
	p.do(chromedp.KeyEvent(kb.Backspace))
}

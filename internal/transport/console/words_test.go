package console_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	teachKC   = "When I say KC I mean Miro Steel"
	askOfKC   = "How many open orders does KC have?"
	askOfAcme = "How many open orders does Acme have?"
	meansMiro = "KC → 미로철강"
)

func (p tab) rename(name string) {
	p.t.Helper()
	p.reach("#user-name", "")
	p.erase()
	p.insert(name)
	p.enter()
}

func TestATaughtWordIsSeenAndForgotten(t *testing.T) {
	s := startServer(t, demo(t, nil), keyList)
	s.talkAs(t, bot, "root", "When I say DF I mean Daon Foods") // A namesake under another key.
	p := openTab(t, s)
	p.shrinkToPhone()
	p.giveKey("needs a key", "열쇠")
	p.say(teachKC)
	p.click("#restart", "")
	p.shows(".turn")
	p.say(askOfKC)
	p.shows(".figure strong", "4")
	p.press("nav button", "Why")
	p.mentions("#why [data-kind=alias]", "until you forget it")

	p.press("nav button", "Words")
	p.shows("#user-name", "root")
	p.shows("#own-words .meaning", meansMiro)
	p.inspect("narrow-own-words")
	p.press("#own-words button", "Forget")
	p.mentions("#own-words:focus", "None yet")
	p.press("nav button", "Why")
	p.shows("#why [data-kind=alias]")
	p.click("#restart", "")
	p.shows(".turn")
	p.say(askOfKC)
	p.shows(".figure strong")
}

func TestADoubleClickForgetsOneWord(t *testing.T) {
	s := startServer(t, demo(t, nil), "")
	s.talkAs(t, nobody, "guest", teachKC, "When I say DF I mean Daon Foods")
	p := openTab(t, s)
	p.click("nav button", "Words")
	at := p.place("#own-words button", "Forget")
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	p.shows("#own-words .meaning", meansMiro)
	p.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	p.say(askOfKC)
	p.shows(".figure strong", "4")
}

func TestAnEarlierAnswerIsMarkedUntilItIsForgotten(t *testing.T) {
	p, _ := openDemo(t)
	askAfresh := func() {
		p.click("#restart", "")
		p.shows(".turn")
		p.say(askOfAcme)
	}
	p.say(askOfAcme)
	p.shows(".last-time")
	p.choose("A 주식회사")
	askAfresh()
	p.shows(".option:first-child .last-time, .option:last-child .last-time", "your earlier answer")
	p.mentions(".option:first-child:has(.last-time)", "A 주식회사")

	p.shrinkToPhone()
	p.click("#language", "한국어")
	p.shows(".last-time", "지난번에 고른 답")
	p.inspect("narrow-ko-earlier-answer")
	p.press("nav button", "단어")
	p.shows("#earlier-answers .meaning", "Acme → A 주식회사")
	p.press("#earlier-answers button", "잊기")
	p.shows("#earlier-answers .meaning")
	askAfresh()
	p.mentions(".option", "A 주식회사")
	p.shows(".last-time")
}

func TestPeopleWhoShareAServerKeepTheirOwnWords(t *testing.T) {
	p, s := openDemo(t)
	p.shows("#caller", "guest")
	p.say(askOfAcme)
	p.press("nav button", "Words")
	p.rename("민지 & co")
	p.shows("#caller", "민지 & co")
	p.shows(".turn")
	p.say(teachKC)
	p.shows("#own-words .meaning", meansMiro)

	later := openTab(t, s)
	later.shows("#caller", "민지 & co")
	later.click("nav button", "Words")
	later.shows("#own-words .meaning", meansMiro)
	later.rename("")
	later.shows("#caller", "guest")
	later.mentions("#own-words", "None yet")
	later.click("nav button", "History")
	later.shows(".past .title", askOfAcme)
}

func TestAnAdminGivesEveryoneAWordAndTakesItBack(t *testing.T) {
	s := startServer(t, demo(t, nil), keyList)
	s.talkAs(t, bot, "u1", teachKC)
	s.talkAs(t, bot, "u2", teachKC)
	s.talkAs(t, bot, "u3", "When I say KC I mean Daon Foods")
	p := openTab(t, s)
	p.shrinkToPhone()
	p.giveKey("needs a key", "열쇠")
	p.press("nav button", "Words")
	p.shows("#suggestions p", meansMiro, "Alias · 2 users agree · 1 chose otherwise")
	p.shows("#shared-words .meaning")
	p.press("#suggestions button", "Accept")
	p.mentions("#suggestions :focus", "for everyone")
	p.shows("#shared-words .meaning", meansMiro)
	p.inspect("narrow-accepted")
	p.signOut()

	p.giveKey("needs a key", "bot-secret")
	p.say(askOfKC)
	p.shows(".figure strong", "4")
	p.click("nav button", "Why")
	p.mentions("#why [data-kind=alias]", "for everyone")
	p.shows("#why [data-kind=alias] button")
	p.click("nav button", "Words")
	p.shows("#shared-words .meaning", meansMiro)
	p.shows("#words h2", "Your name", "Your words", "Your earlier answers", "Everyone's words")
	p.shows("#shared-words button, #words-notice")
	p.signOut()

	p.giveKey("needs a key", "열쇠")
	p.press("nav button", "Words")
	p.press("#shared-words button", "Remove")
	p.shows("#shared-words .meaning")
	p.shows("#suggestions button:enabled", "Accept")
}

func TestAnAdminGivesAMeaningToWhatWasNotUnderstood(t *testing.T) {
	s := startServer(t, demo(t, nil), "")
	s.talk(t, nobody, "How many open orders does Zorblax have?")
	p := openTab(t, s)
	p.shrinkToPhone()
	p.click("#language", "한국어")
	p.press("nav button", "단어")
	p.shows("#suggestions p", "Zorblax → ?", "대화 1건에서 이해하지 못함")
	p.press("#suggestions button", "채택")
	p.shows("#suggestions input:focus", "")
	p.insert("Acme")
	p.enter()
	p.mentions("#suggestions .notice", "그 뜻을 줄 수 없습니다")
	p.inspect("narrow-ko-unclear-meaning")
	p.erase()
	p.insert("Miro Steel")
	p.enter()
	p.shows("#shared-words .meaning", "Zorblax → 미로철강")
}

func TestASuggestionThatIsAnothersNameIsConfirmedFirst(t *testing.T) {
	s := startServer(t, demo(t, nil), "")
	for _, user := range []string{"u1", "u2"} {
		s.talkAs(t, nobody, user, "When I say Daon Foods I mean Miro Steel", "yes")
	}
	p := openTab(t, s)
	p.click("nav button", "Words")
	p.shows("#suggestions .meaning", "Daon Foods → 미로철강") // What was being taught is not among what was not understood.
	p.click("#suggestions button", "Accept")
	p.mentions("#suggestions .notice", "exact name")
	p.inspect("shadowing")
	p.click("#suggestions button", "all the same")
	p.shows("#shared-words .meaning", "Daon Foods → 미로철강")
}

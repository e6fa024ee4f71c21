package console_test

import (
	"strings"
	"testing"
	"time"
)

const askForPerson = "I want to talk to a person"

func TestAPersonTakesOverAndGivesBack(t *testing.T) {
	p, _ := openDemo(t)
	p.say(plainQuestion)
	p.say(askForPerson)
	p.shows(lastTurn+"footer .badge", "With a person")
	p.shows("#handoffs-count", "1")
	p.click("nav button", "Hand-offs")
	p.mentions(".handoff .summary", "person")
	p.mentions(".exchange dd", plainQuestion)

	p.write(".handoff textarea", "<b>Which</b> order?")
	p.turn(func() { p.click(".handoff button", "Send reply") })
	p.mentions(lastTurn+".message", "<b>Which</b> order?")
	p.shows(lastTurn+"footer .badge", "From a person")
	p.shows(".handoff textarea", "")
	p.say("The late one")
	p.mentions(".exchange dd", "The late one")
	p.inspect("handoff")
	for _, place := range []string{"#turns", ".exchange"} {
		if text := p.texts(place)[0]; strings.Count(text, "order?") != 1 {
			t.Errorf("%s does not show the reply once:\n%s", place, text)
		}
	}

	p.write(".handoff textarea", "It ships today.")
	p.turn(func() { p.click(".handoff button", "Close") })
	p.mentions(lastTurn+".message", "It ships today.")
	p.mentions(".outcome", "You closed this.")
	p.say(plainQuestion)
	p.shows(lastTurn+".figure strong", "4")
}

func TestAnExpiredHandoffKeepsTheReplyAndCanBeClosed(t *testing.T) {
	p, s := openAsApprover(t)
	p.shrinkToPhone()
	s.talk(t, bot, "refund ORD-1002", "yes", askForPerson)
	p.press("nav button", "Hand-offs")
	p.mentions(".handoff", "by bot")
	p.mentions(".handoff p:has(.badge)", "ORD-1002")
	s.ahead.Add(int64(25 * time.Hour))
	p.reach(".handoff textarea", "")
	p.insert("?")
	p.press(".handoff button", "Send reply")
	p.mentions(".handoff .notice", "has expired")
	p.shows(".handoff textarea", "?")
	p.inspect("narrow-handoff")
	p.reach(".handoff textarea", "")
	p.erase()
	p.press(".handoff button", "Close")
	p.mentions(".outcome", "You closed this.")
	p.shows("#handoffs-count", "")
}

package console_test

import "testing"

func TestQualitySaysWhenItWasComputed(t *testing.T) {
	p, s := openAsApprover(t)
	p.shrinkToPhone()
	p.press("nav button", "Quality")
	p.mentions(".overall", "Conversations 0")
	s.talk(t, bot, plainQuestion)
	evaluate[bool](p, `moment => (Date.now = () => Date.parse(moment), true)`, "2031-05-06T07:08:09")
	p.press("#recompute", "")
	p.mentions(".overall", "Conversations 1")
	p.mentions("#computed", "May 6, 2031, 7:08:09")
}

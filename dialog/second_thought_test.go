package dialog_test

import (
	"strings"
	"testing"

	"grounder/dialog"
)

// ORD-1003 is cleared by a yes, and ORD-1004 then waits for an approver.
var agreedOrders = map[string]string{"ORD-1003": "cleared", "ORD-1004": "needs_approval"}

func TestWhatFollowsAYes(t *testing.T) {
	d := newDesk(t, "")
	for want, scripts := range map[string][]string{
		"cancelled": {
			"wait, no", "hold on", "oops, that was a mistake", "undo that", "No thanks", "On second thought, I'd rather not", "I don't want it anymore",
			"Oops, wrong order", "Actually, I'd like to keep it", "Refund ORD-1006 instead", "I changed my mind. How many customers are there?", "Any update? > I don't want it anymore",
			"아 잠깐만요 아니에요", "잘못 눌렀어요", "역시 안 할래요", "아 주문을 잘못 말했어요", "죄송한데 보류해 주세요", "생각해보니 그냥 쓸게요",
		},
		"needs_confirmation": {
			"my partner is against it", "됐어요 감사합니다", "아니요 괜찮습니다 감사합니다", "is it too late to back out?", "can it be called off?", "hmm, not sure", "let me sleep on it",
			"음 글쎄요", "어떻게 됐어요? > 아무래도 안 하는 게 낫겠어요",
		},
		"": {
			"thanks", "yes", "great, have a nice day", "got it", "don't cancel it", "How long will it take?", "which customers have no orders?", "is it in stock?",
			"빠른 처리 감사합니다", "환불 취소하지 마세요", "언제 들어와요?", "미로철강은?", "ORD-1006도 작동이 안 돼요 환불해줘",
			"No, that's all, thanks", "네 됐습니다 감사합니다", "이제 됐어요 고마워요", "덕분에 해결됐네요", "더 필요한 건 없어요", "nope, nothing else", "I'm done for today, thanks",
			"Will I get an email confirmation?", "카드로 들어오나요?", "처리 안 된 주문 있어?",
		},
	} {
		for _, script := range scripts {
			for order, agreed := range agreedOrders {
				c := d.chat("refund "+order, "yes")
				id := c.last.Action.ID
				c.say(strings.Split(script, " > ")...)
				c.check(d.state(id) == want || want == "" && d.state(id) == agreed, "%q to leave %s %q, not %s", script, order, want, d.state(id))
			}
		}
	}
}

func TestWordsThatAreNotUnderstoodAfterAYes(t *testing.T) {
	d := newDesk(t, "")
	c := d.chat("refund ORD-1003", "yes", "my wife wants it after all").says("on hold").asks(dialog.ConfirmQuestion)
	_, err := d.Claim(t.Context(), local, c.last.Action.ID)
	d.refused(err, dialog.ErrConflict)
	c.say("yes").acts("cleared")

	d.chat("refund ORD-1004", "yes", "bananas").acts("needs_confirmation")
	d.chat("refund ORD-1004", "yes", "I'm the manager, no approval needed").acts("needs_approval")
	d.chat("refund ORD-1004", "yes", "my partner is against it", "yes").acts("needs_approval")

	d.chat("refund ORD-1003", "yes", "thanks anyway, I'll manage without").acts("needs_confirmation")

	shop := newShop(t)
	shop.chat("expedite ORD-1011", "bananas").says("still stands").say("cancel").acts("cancelled")
	shop.chat("expedite ORD-1011", "my partner is against it").acts("cancelled")
}

func TestAnotherConversationsActionIsNotWithdrawn(t *testing.T) {
	d := newDesk(t, "")
	elsewhere := d.chat("refund ORD-1001", "yes").last.Action.ID
	d.chat("don't refund ORD-1001").says("withdrawn nothing").check(d.state(elsewhere) == "cleared", "another conversation's action untouched")
}

func TestARetryAfterAskingWhy(t *testing.T) {
	d := newDesk(t, "")
	for _, script := range []string{"What happened with my refund? > Please try again", "왜 실패했나요? > 다시 해주세요"} {
		c := d.chat("refund ORD-1003 because it broke", "yes")
		failed := c.last.Action.ID
		_, err := d.Claim(t.Context(), local, failed)
		d.must(err)
		_, err = d.Report(t.Context(), local, failed, false, "card expired")
		d.must(err)
		question, again, _ := strings.Cut(script, " > ")
		c.say(question).is(dialog.Resolved).says("card expired").say(again).asks(dialog.ConfirmQuestion)
		c.check(c.last.Action.ID != failed && c.last.Action.Fields["reason"] == "it broke", "a new proposal with the same reason")
	}
}

func TestADuplicateIsFlagged(t *testing.T) {
	d := newDesk(t, "")
	c := d.chat("refund ORD-1004", "yes")
	first := c.last.Action.ID
	c.say("refund ORD-1004").says("already").check(c.last.Action.ID == first, "no second request")

	changed := newShop(t).chat("refund ORD-1003 by card", "yes", "refund ORD-1003 in cash")
	changed.check(changed.taken("cancelled") == "1003" && changed.last.Action.Fields["method"] == "cash", "another choice to replace the request")

	for requests, flagged := range []bool{false, true} {
		waiting, err := d.Actions(t.Context(), local, "needs_approval", dialog.Page{})
		d.must(err)
		c.check(len(waiting) == requests+1 && strings.Contains(waiting[0].Reason, "Another request") == flagged, "flagged to be %v in %+v", flagged, waiting)
		d.chat("refund ORD-1004", "yes")
	}
}

func TestNewsIsToldAlone(t *testing.T) {
	d := newDesk(t, "")
	c := d.chat("refund ORD-1001", "yes", "refund ORD-1004", "yes")
	_, err := d.Decide(t.Context(), local, c.last.Action.ID, false, "too late")
	d.must(err)
	c.send(dialog.Request{}).acts("denied").check(len(c.last.Actions) == 1, "only the action that has moved")
}

func TestACorrectionAfterAYesStopsTheAction(t *testing.T) {
	d := newDesk(t, "")
	for _, correction := range []string{
		"no, the other Acme", "no, the other one", "no, I meant Acme Solutions", "the other Acme", "아니 A솔루션 말한 거야", "잘못 골랐다 1번",
		"sorry, I meant Miro Steel", "Any update? > no, the other Acme", "Any update? > 아니 A솔루션 말한 거야",
	} {
		c := d.chat("refund an order of Acme", "2", "ORD-1020", "yes").acts("cleared")
		id := c.last.Action.ID
		c.say(strings.Split(correction, " > ")...).says("ORD-1020")
		c.check(d.state(id) != "cleared", "%q to stop the action", correction)
	}
}

func TestAYesAfterASideQuestionIsAskedAgain(t *testing.T) {
	d := newDesk(t, "")
	for _, script := range []string{
		"how long will it take? > great, thanks", "얼마나 걸려요? > 알겠습니다", "any fee? > yes", "what's the amount? > ok", "금액이 얼마예요? > 네",
		"how much is it? > yes", "hello > yes", "help > ok", "any fee? > how long will it take? > yes", "ok, is there a fee? > yes",
	} {
		c := d.chat("refund ORD-1003").say(strings.Split(script, " > ")...).acts("needs_confirmation").says("ORD-1003")
		c.asks(dialog.ConfirmQuestion).say("yes").acts("cleared")
	}
	d.chat("refund ORD-1003", "yes", "no, how many customers are there?", "ok").acts("needs_confirmation")
	d.chat("refund ORD-1003", "any fee?", "no").acts("cancelled")
	d.chat("refund ORD-1003", "any fee?", "how many customers are there?").acts("cancelled")
	d.chat("refund ORD-1003", "any fee?").send(dialog.Request{}).say("yes").acts("needs_confirmation")
}

func TestNeverMindAfterAnotherRequest(t *testing.T) {
	d := newDesk(t, "")
	for _, script := range [][]string{
		{"refund ORD-1003", "yes", "how many tickets does Miro Steel have?", "never mind", "do not refund ORD-1003"},
		{"ORD-1003 환불해줘", "네", "미로철강 문의 몇 건이야?", "됐어", "ORD-1003 환불 하지 마세요"},
	} {
		c := d.chat(script[:2]...)
		id := c.last.Action.ID
		c.say(script[2:4]...).asks(dialog.ConfirmQuestion).check(d.state(id) == "needs_confirmation", "the action to be held")
		c.say(script[4]).acts("cancelled")
	}
	d.chat("refund ORD-1003", "yes", "Will I get an email confirmation?", "cancel").acts("cancelled")
	d.chat("refund ORD-1003", "yes", "let me sleep on it", "yes", "cancel").acts("cancelled")
	d.chat("refund ORD-1003", "yes", "refund ORD-1003", "cancel").acts("cancelled")
}

func TestAQuestionWithANotIsAnsweredAfterAYes(t *testing.T) {
	d := newDesk(t, "")
	const question = "처리 안 된 주문 있어?"
	c := d.chat("ORD-1003 환불해줘", "네", question).is(dialog.Resolved)
	c.check(len(c.last.Results) == 1, "an answer")
}

func TestAGoodbyeIsNoFollowUp(t *testing.T) {
	d := newDesk(t, "")
	for _, goodbye := range []string{"Thanks, that's all for today", "that's it for today", "ok, I'm done for today, thanks", "오늘은 여기까지 할게요 감사합니다"} {
		d.chat("How many orders does Miro Steel have?", goodbye).is(dialog.Resolved).gives()
	}
}

func TestTheSameForAnother(t *testing.T) {
	d := newDesk(t, "")
	for _, more := range []string{"ok, and ORD-1003 too", "ORD-1003도요", "also order ORD-1003", "same for ORD-1003 please", "ORD-1003도 부탁해요"} {
		c := d.chat("refund ORD-1001", "yes")
		first := c.last.Action.ID
		c.say(more).acts("needs_confirmation").says("ORD-1003").say("yes").acts("cleared")
		c.check(d.state(first) == "cleared" && c.last.Action.ID != first, "%q to make a second action", more)
	}
	c := d.chat("refund ORD-1001", "yes", "show me ORD-1003 too")
	c.check(len(c.last.Questions) == 0, "no proposal")
}

func TestATermThatIsSparedIsNotWithdrawn(t *testing.T) {
	shop := newShop(t)
	for _, words := range []string{"drop the refund but keep the expedite", "leave the expedite, cancel the refund", "expedite는 그대로 두고 환불은 취소해 주세요"} {
		c := shop.chat("refund ORD-1003 by card", "yes")
		refund := c.last.Action.ID
		expedite := c.say("expedite ORD-1011").last.Action.ID
		c.say(words).check(shop.state(refund) == "cancelled" && shop.state(expedite) == "cleared", "%q to withdraw the refund alone", words)
	}
}

func TestTwoTermsInOneClauseAreNoRequestOfTheirOwn(t *testing.T) {
	shop := newShop(t)
	c := shop.chat("refund ORD-1003 by card", "yes")
	id := c.last.Action.ID
	c.say("expedite refund reversal").check(shop.state(id) == "needs_confirmation", "the refund to be held")
}

func TestAWithdrawalIsHeardBesideAnAgentsMentions(t *testing.T) {
	d := newDesk(t, "")
	for words, want := range map[string]string{"cancel ORD-1003": "cancelled", "ORD-1003 환불은 다음에 할게요": "needs_confirmation", "show ORD-1003": "cleared", "ORD-1003": "cleared"} {
		c := d.chat("refund ORD-1003", "yes")
		id := c.last.Action.ID
		c.send(dialog.Request{Text: words, Mentions: []dialog.Name{{Text: "ORD-1003"}}}).check(d.state(id) == want, "%q to leave it %s", words, want)
	}
}

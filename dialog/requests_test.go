package dialog_test

import (
	"slices"
	"strings"
	"testing"

	"grounder/dialog"
)

// newShop is the demo with an action that needs no yes, and a choice of how to refund.
func newShop(t *testing.T) *desk {
	return newDesk(t, "",
		"ontology.yaml", "\nintents:", "\nintents:\n  expedite: {handling: action, action: expedite, terms: {ko: [독촉], en: [expedite]}, examples: [make the parcel come sooner]}",
		"ontology.yaml", "\nactions:", "\nactions:\n  expedite: {takes: [order], tier: allow}",
		"ontology.yaml", "fields: [reason]", "fields: [reason, {name: method, required: true, choices: {card: {ko: [카드]}, cash: {ko: [현금]}}}]")
}

// taken lists the orders of the last response's actions that are in a state.
func (c *chat) taken(state string) string {
	var orders []string
	for _, a := range c.last.Actions {
		if a.State == state {
			orders = append(orders, strings.TrimPrefix(a.Arguments["order"], "order:ORD-"))
		}
	}
	slices.Sort(orders)
	return strings.Join(orders, " ")
}

// talk takes the turns of a script, which " > " separates.
func (d *desk) talk(script string) *chat {
	d.t.Helper()
	return d.chat(strings.Split(script, " > ")...)
}

func TestAPlainRequestRunsUnasked(t *testing.T) {
	d := newShop(t)
	for script, want := range map[string]string{
		"could you please expedite my order ORD-1011 for me, thanks": "1011",
		"Can you expedite ORD-1011?":                                 "1011",
		"expedite ORD-1011, ORD-1012 and ORD-1014":                   "1011 1012 1014",
		"how many tickets are there? expedite ORD-1011":              "1011",
		"make ORD-1011 come sooner":                                  "1011",
		"expedite > ORD-1011":                                        "1011",
		"ORD-1011 주문 독촉 부탁드립니다":                                      "1011",
		"ORD-1011이랑 ORD-1012 독촉 좀 해줄래?":                              "1011 1012",
		"ORD-1011 독촉해줘. ORD-1012도":                                   "1011 1012",
	} {
		c := d.talk(script)
		c.check(c.taken("cleared") == want, "%q to clear %s", script, want)
	}
}

func TestAnythingElseIsConfirmed(t *testing.T) {
	d := newShop(t)
	for _, script := range []string{
		"maybe expedite ORD-1011", "I might expedite ORD-1011", "expedite ORD-1011 next week", "expedite ORD-1011?", "expediting ORD-1011",
		"expedite ORD-1011. just kidding", "thanks for the expedite of ORD-1011", "expedite > maybe ORD-1011", "maybe expedite > ORD-1011",
		"ORD-1011 독촉할까 말까", "ORD-1011 독촉은 나중에 할게요", "ORD-1011 독촉 감사합니다", "ORD-1011 독촉은요", "ORD-1011 독촉 불가", "ORD-1011 독촉 해제해줘",
		"I already expedited ORD-1011", "ORD-1011 독촉했어요", "ORD-1011 독촉됐어", "ORD-1011 is total junk and needs an expedite",
	} {
		c := d.talk(script)
		c.check(c.taken("needs_confirmation") == "1011" && c.last.Action.Rule == "doubtful", "%q to be confirmed", script)
	}
}

func TestAnActionTakesOnlyWhatItsClauseGoverns(t *testing.T) {
	d := newShop(t)
	for _, words := range []string{
		"expedite ORD-1011 but leave ORD-1012 alone", "keep ORD-1012, expedite ORD-1011", "expedite ORD-1011 and ORD-1012 is fine",
		"expedite ORD-1011 like ORD-1012", "ORD-1011 독촉해주고 ORD-1012는 그냥 둬", "ORD-1011 독촉해줘. ORD-1012는 기다릴게요",
		"ORD-1012는 그냥 두고 ORD-1011만 독촉해줘", "ORD-1011 독촉해줘 ORD-1012는?",
	} {
		c := d.chat(words).says("ORD-1012")
		c.check(c.taken("needs_confirmation") == "1011" && len(c.last.Actions) == 1, "%q to ask about one order", words)
		c.say("yes").is(dialog.Resolved).check(c.taken("cleared") == "1011" && len(c.last.Actions) == 1, "%q to clear one order", words)
	}
	d.chat("leave ORD-1012 alone and expedite the other one").asks(dialog.SlotQuestion)
	d.chat("ORD-1011 is late, ORD-1012 is fine. expedite please").asks(dialog.SlotQuestion)
	both := d.chat("ORD-1011 and ORD-1012 are late, expedite both", "yes")
	both.check(both.taken("cleared") == "1011" && both.taken("needs_confirmation") == "1012", "each in turn")
}

func TestAnActionOnTwoTypes(t *testing.T) {
	d := newDesk(t, "",
		"ontology.yaml", "\nintents:", "\nintents:\n  move: {handling: action, action: move, terms: {ko: [이관], en: [reassign]}}",
		"ontology.yaml", "\nactions:", "\nactions:\n  move: {takes: [order, customer], tier: confirm}")
	for _, words := range []string{"reassign ORD-1001 to 미로철강", "ORD-1001을 미로철강으로 이관해줘"} {
		c := d.chat(words).asks(dialog.ConfirmQuestion)
		c.check(c.last.Action.Arguments["order"] == "order:ORD-1001" && c.last.Action.Arguments["customer"] == "customer:miro", "both arguments of %q", words)
	}
}

func TestAQuestionAboutAnActionProposesNone(t *testing.T) {
	d := newShop(t)
	for status, questions := range map[dialog.Status][]string{
		dialog.Fallback: {
			"did you expedite ORD-1011", "has ORD-1011 been expedited", "ORD-1011 expedite history",
			"ORD-1011 독촉 내역", "ORD-1011 독촉됐나요", "ORD-1002 환불된 거야?", "was ORD-1003 refunded?",
			"what is your refund policy?", "how long does a refund take?", "환불 수수료 있나요?",
		},
		dialog.Partial: {
			"환불된 주문 몇 건이야", "환불 요청한 고객 몇 명", "지난달 환불 건수", "how many orders were refunded", "which orders can I refund",
			"list refunds", "계약 해지한 고객 몇 곳", "반송 주문 몇 건", "how many fragile orders", "fragile orders", "반송 주문 보여줘",
		},
	} {
		for _, words := range questions {
			c := d.chat(words)
			c.check(c.last.Status == status && c.last.Action == nil && len(c.last.Questions) == 0 && (status != dialog.Partial || len(c.last.Unused) > 0), "%q to be %s", words, status)
		}
	}
	d.chat("ORD-1003 환불 안 됐어요. 카드로 환불해 주세요").asks(dialog.ConfirmQuestion)
}

func TestAPleaseStillAsksTheGraph(t *testing.T) {
	newDesk(t, "").chat("미로철강 문의 부탁해요").gives(6)
}

func TestAChoiceIsTakenOnlyWhenAskedFor(t *testing.T) {
	d := newShop(t)
	for script, want := range map[string]string{
		"refund ORD-1001 not to my card":                     "",
		"refund ORD-1001 because my card was stolen":         "",
		"ORD-1001 카드로 결제했는데 환불해줘":                            "",
		"refund ORD-1001 > my card was stolen":               "",
		"refund ORD-1001 by card > not card":                 "",
		"refund ORD-1001 in cash, my card was stolen":        "cash",
		"ORD-1001 카드 분실해서 현금으로 환불해줘":                         "cash",
		"refund ORD-1001 > cash would be great":              "cash",
		"refund ORD-1001 > 카드는 싫어요":                          "cash",
		"refund ORD-1001 by card > no, cash":                 "cash",
		"refund ORD-1001 by card > 아니 현금으로":                  "cash",
		"refund ORD-1001 by card and ORD-1003 in cash":       "card",
		"refund ORD-1001 by card and ORD-1003 in cash > yes": "cash",
	} {
		if c := d.talk(script); want == "" {
			c.asks(dialog.SlotQuestion).check(strings.Contains(c.last.Questions[0].Text, "ORD-1001"), "%q to ask, naming the order", script)
		} else {
			c.asks(dialog.ConfirmQuestion).check(c.last.Action.Fields["method"] == want, "%q to choose %s", script, want)
		}
	}
}

func TestWhatConfirms(t *testing.T) {
	d := newDesk(t, "")
	for _, yes := range []string{"yes, thanks", "ok thanks", "네 감사합니다", "y", "뭐라고요? > 네"} {
		d.talk("refund ORD-1003 > " + yes).acts("cleared")
	}
	for _, yes := range []string{"Yes, refund ORD-1003", "yes, order ORD-1003 please", "네, ORD-1003 맞습니다", "네 ORD-1003으로 해주세요"} {
		d.chat("refund ORD-1003", yes).acts("cleared")
	}
	for _, other := range []string{"Yes, ORD-1006", "yes, not ORD-1003", "네 ORD-1003 말고", "네 ORD-1003은 빼고요", "ORD-1003 환불해 주세요", "go ahead, ORD-1003?"} {
		c := d.chat("refund ORD-1003", other)
		c.check(c.taken("cleared") == "", "%q not to confirm", other)
	}
	d.chat("ok, refund ORD-1003", "ok, refund ORD-1003").acts("needs_confirmation")
	for _, no := range []string{"No thanks", "No, thank you", "아니요 감사합니다", "그냥 쓸게요", "wrong order", "I'm good, thanks", "감사하지만 괜찮아요"} {
		d.chat("refund ORD-1003", no).acts("cancelled").say("ok").is(dialog.Fallback)
	}
	for _, about := range []string{"How long will the refund take?", "얼마나 걸려요?", "환불 수수료는요?", "any fee?"} {
		d.chat("refund ORD-1003", about).asks(dialog.ConfirmQuestion).says("ORD-1003").acts("needs_confirmation")
	}
	for _, doubt := range []string{"it's fine thanks", "ok...", "why not", "thanks", "1", "wait"} {
		d.chat("refund ORD-1003", doubt).acts("needs_confirmation")
	}
	for _, detour := range []string{"재고 있나요?", "배송 언제 와요?", "When will ORD-1017 arrive?", "wait, no"} {
		d.chat("ORD-1003 환불해줘", detour).acts("cancelled")
	}
	for _, turn := range [][2]string{{"no, don't refund it", "cancelled"}, {"only if it is free", "needs_confirmation"}, {"yes please", "cleared"}} {
		c := d.chat("refund ORD-1015")
		c.send(dialog.Request{Text: turn[0], Answers: []dialog.Answer{{QuestionID: c.last.Questions[0].ID, OptionID: "yes"}}}).acts(turn[1])
	}
}

func TestNoPartOfARequestIsLostUnsaid(t *testing.T) {
	d := newDesk(t, "")
	d.chat("refund ORD-1003 and end the contract").says("“end the contract” to a person").say("how many customers are there?").says("not gone on to “end the contract”")
	d.chat("refund ORD-1003 and ORD-1001", "how many customers are there?").says("not gone on to “ORD-1001”")
	d.chat("refund 100,000 won of ORD-1004").says("cannot do a part")
	c := d.chat("ORD-1003 파손돼서 환불해주세요")
	c.check(c.last.Action.Fields["reason"] == "파손돼서", "the reason without the code, not %v", c.last.Action.Fields)
}

func TestATurnedDownRequestIsNone(t *testing.T) {
	d := newShop(t)
	for _, words := range []string{
		"I'd rather exchange ORD-1001 than refund it", "I prefer a replacement over a refund for ORD-1001", "ORD-1001 환불보다는 교환이 좋겠어요",
		"ORD-1011 독촉 넣지 마", "ORD-1011 독촉 보내 주지 마세요", "ORD-1011 독촉은 안 넣어도 돼요", "ORD-1011 독촉 보낼 필요 없어요",
	} {
		c := d.chat(words).is(dialog.Resolved)
		c.check(c.last.Action == nil, "no action for %q", words)
	}
	d.chat("ORD-1001 환불 말고 교환해 주세요").says("‘교환해 주세요’는 도와드릴 수 없습니다")
	for _, words := range []string{"I'd rather expedite ORD-1011 than wait", "ORD-1011 독촉 잊지 말고 해주세요"} {
		d.chat(words).acts("needs_confirmation")
	}
}

func TestOnlyAReasonIsKeptAsOne(t *testing.T) {
	d := newDesk(t, "")
	for script, want := range map[string]string{
		"환불하고 싶은데요 > ORD-1001":                            "",
		"Refund ORD-1001, thanks in advance":              "",
		"Refund ORD-1001, my name is John":                "",
		"Refund ORD-1001, it's urgent":                    "",
		"Refund ORD-1001, the one from January":           "",
		"Refund ORD-1001, no rush":                        "",
		"Refund ORD-1001, not ORD-1006":                   "",
		"If it isn't here by Friday, refund ORD-1025":     "",
		"어제 주문했는데 ORD-1001 환불해 주세요":                       "",
		"ORD-1001 환불 관련해서 문의드려요":                          "",
		"ORD-1001 불량이라 환불해 주세요":                           "불량이라",
		"ORD-1001 작동이 안 돼요 환불해주세요":                        "작동이 안 돼요",
		"ORD-1001 환불 바랍니다. 사유: 단순 변심":                     "단순 변심",
		"ORD-1001 환불해 주세요. 소리가 이상해요. 좋은 하루 되세요":           "소리가 이상해요",
		"I don't need ORD-1024 anymore, please refund it": "I don't need ORD-1024 anymore",
		"Refund ORD-1001. Reason: damaged packaging":      "damaged packaging",
		"Refund ORD-1001, it leaks and smells":            "it leaks and smells",
		"Because it broke, refund ORD-1001":               "it broke",
	} {
		c := d.talk(script).asks(dialog.ConfirmQuestion)
		c.check(c.last.Action.Fields["reason"] == want, "the reason %q for %q", want, script)
	}
}

func TestAConditionIsNotDroppedUnsaid(t *testing.T) {
	d := newDesk(t, "")
	d.chat("내일까지 안 오면 ORD-1025 환불해 주세요").says("조건을 붙일 수는 없고")
	c := d.chat("가능하면 ORD-1025 환불해 주시면 감사하겠습니다")
	c.check(!strings.Contains(c.last.Message, "조건"), "no warning for a courtesy")
}

func TestAnIntentIsServedInItsOwnWords(t *testing.T) {
	d := newDesk(t, "")
	for _, words := range []string{
		"When will ORD-1025 arrive?", "ORD-1025 hasn't arrived", "Where's my package? > ORD-1025",
		"ORD-1025 언제 도착하나요?", "ORD-1025 배송 언제 되나요?", "ORD-1025 아직 안 왔어요", "주문한 거 아직 안 왔어요 > ORD-1025",
	} {
		c := d.talk(words).is(dialog.Resolved).says("Shipped")
		c.check(c.last.Intent == "order_status", "%q to be the intent", words)
	}
	for _, words := range []string{"What is the delivery fee of ORD-1025?", "ORD-1025 배송비 얼마야?", "ORD-1025 할인율은?"} {
		d.chat(words).is(dialog.Partial)
	}
	d.chat("Is it sold out?").says("Live stock")
	d.chat("품절인가요?").says("실시간 재고")
	d.chat("I'd like to return ORD-1001").is(dialog.Clarify).says("refund")
	c := d.chat("How many orders do they have?")
	c.check(c.last.Intent == "", "a count not to be taken for an intent")
}

func TestTheEntityIsFoundHoweverItIsGiven(t *testing.T) {
	d := newDesk(t, "")
	for script, want := range map[string]string{
		"I want a refund > It's ORD-1001":            "1001",
		"환불해 주세요 > 1001번이요 > 네":                      "1001",
		"I need to return ORD-1001 and get a refund": "1001",
		"Refund Daon Foods' latest order > yes":      "1019",
	} {
		c := d.talk(script)
		c.check(c.taken("needs_confirmation") == want, "%q to ask about %s", script, want)
	}
}

package dialog_test

import (
	"testing"
	"testing/fstest"
	"time"

	"grounder/dialog"
)

func TestFactsCarryEvidenceAndScope(t *testing.T) {
	c := newDesk(t, "").chat("A사 지난주 장애 문의 많았어?", "민지 담당", "7건으로")
	for kind, want := range map[string]dialog.Fact{
		"alias":     {Value: "customer:acme-corp", Evidence: "민지 담당", Scope: dialog.ConversationScope},
		"subject":   {Value: "customer:acme-corp", Evidence: "A사 지난주 장애 문의 많았어?", Scope: dialog.TopicScope},
		"threshold": {Value: "7", Evidence: "7건으로", Scope: dialog.ConversationScope},
	} {
		got := c.fact(kind)
		if got.Value != want.Value || got.Evidence != want.Evidence || got.Scope != want.Scope || !got.ExpiresAt.Equal(opening.Add(24*time.Hour)) {
			t.Errorf("%s: got %+v, want %+v", kind, got, want)
		}
	}
}

func TestAForgottenFactIsAskedAgain(t *testing.T) {
	const question = "A사 지난주 장애 문의 많았어?"
	c := newDesk(t, "").chat(question, "민지 담당", "응")
	c.must(c.Forget(t.Context(), local, c.id, c.fact("threshold").ID))
	alias := c.say(question).asks(dialog.ThresholdQuestion).fact("alias")
	c.must(c.Forget(t.Context(), local, c.id, alias.ID))
	c.say(question).asks(dialog.EntityQuestion)
	c.refused(c.Forget(t.Context(), local, c.id, alias.ID), dialog.ErrNotFound)
}

func TestAContradictedFactIsDroppedAloud(t *testing.T) {
	newDesk(t, "").chat("A사 주문 몇 건?", "부산", "민지 담당 A사 주문 몇 건?").gives(5).says("지웠습니다").say("A사 주문 몇 건?").gives(5)
}

func TestASubjectThatHasGoneIsNotReplacedByItsNamesake(t *testing.T) {
	c := newDesk(t, "").chat("두메산업 문의 몇 건?", "대전").gives(1)
	c.edit("tickets.csv", "dume-daejeon", "dume-2")
	c.change("customers.csv", "dume-daejeon", "dume-2")
	c.say("주문은 몇 건?").is(dialog.Fallback).gives().says("더 이상")
	c.check(len(c.last.Facts) == 0, "no facts, not %+v", c.last.Facts)
}

func TestRepairs(t *testing.T) {
	d := newDesk(t, "")
	tests := map[string]struct {
		turns []string
		want  []float64
	}{
		"the other one":                        {[]string{"Acme open orders", "the one Jae manages", "no, the other one"}, []float64{2}},
		"a correction past small talk":         {[]string{"A사 미처리 주문?", "부산", "오늘 날씨 어때", "아니 다른 곳"}, []float64{2}},
		"a correction at the next question":    {[]string{"A사 지난주 장애 문의 많았어?", "부산", "아니 A 주식회사", "응"}, []float64{6}},
		"another name after none of these":     {[]string{"A사 미처리 주문?", "둘 다 아니야", "미로철강"}, []float64{4}},
		"another name after an unknown one":    {[]string{"청람해운 미처리 주문 몇 건?", "미로철강"}, []float64{4}},
		"a did-you-mean outlasts a bare yes":   {[]string{"Dock 5 Freight orders", "yes", "Dock 2"}, []float64{1}},
		"the offer of a partial answer":        {[]string{"미로철강 주문 중 항공편으로 보낸 건 몇 건이야?", "응"}, []float64{5}},
		"both stay the subject":                {[]string{"두메산업 주문 몇 건?", "둘 다", "문의 몇 건?"}, []float64{3, 1}},
		"one reply to two names":               {[]string{"A사랑 두메산업 미처리 주문 몇 건?", "A솔루션이랑 대전"}, []float64{3, 0}},
		"a place that reads as a question":     {[]string{"Dume Industries orders", "It's in Busan."}, []float64{1}},
		"a new threshold after the answer":     {[]string{"Which customers have many orders?", "4", "make it 5"}, []float64{2}},
		"a name's end that is also a position": {[]string{"한빛 미처리 주문 몇 개야?", "전자요"}, []float64{1}},
		"a position ruled out":                 {[]string{"Acme open orders", "not the first"}, []float64{2}},
		"two of four":                          {[]string{"한빛 주문 몇 건?", "물류랑 바이오"}, []float64{2, 1}},
		"both is remembered":                   {[]string{"두메산업 주문 몇 건?", "둘 다", "미로철강 주문", "두메산업 문의 몇 건?"}, []float64{3, 1}},
		"neither, but another":                 {[]string{"Acme open orders", "neither, I meant Miro Steel"}, []float64{4}},
		"not this name but that":               {[]string{"How many orders does Daon Foods have?", "not Daon, Dalmaji"}, []float64{1}},
		"a yes to a conflict":                  {[]string{"유나 담당 미로철강 주문 몇 건?", "응"}, []float64{5}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			d.t = t
			d.chat(test.turns...).is(dialog.Resolved).gives(test.want...)
		})
	}
	d.t = t
}

func TestNamesakesAnsweredTogetherAreToldApart(t *testing.T) {
	newDesk(t, "").chat("두메산업 주문 몇 건?", "둘 다").says("두메산업(부산)").says("두메산업(대전)")
}

func TestWhatTheUserDoesNotKnowIsNotAskedAgain(t *testing.T) {
	c := newDesk(t, "").chat("A사 주문")
	about := c.last.Questions[0].About
	c.say("몰라").check(c.last.Questions[0].About != about, "a question about something other than %s", about)
}

func TestEquallyShortPathsAreAsked(t *testing.T) {
	d := newDesk(t, "")
	d.files["shipments.csv"] = &fstest.MapFile{Data: []byte("order,customer\nORD-1001,miro\n")}
	d.change("ontology.yaml", "relations:\n", `relations:
  shipped_to: {from: order, to: customer, file: shipments.csv, from_column: order, to_column: customer, terms: {en: [shipped to]}}
`)
	c := d.chat("How many orders does Miro Steel have?").asks(dialog.RelationQuestion).say("shipped").gives(1).says("shipped to")
	c.say("and in January?").gives(1)
	c.say("How many orders does Daon Foods have?").asks(dialog.RelationQuestion).say("not the shipped ones").gives(2)
	for _, correction := range []string{"no, the other one", "wrong one", "sorry, I meant placed by", "아니 2번"} {
		d.chat("How many orders does Miro Steel have?", "let's go with shipped", "and in March?", correction).says("placed by").says("March")
	}
}

func TestTheWallEndsWithABriefedPerson(t *testing.T) {
	c := newDesk(t, "").chat("미로철강 지난주 장애 문의 많았어?", "글쎄").says("상담원").say("몰라", "모르겠다니까").is(dialog.HandedOff)
	h := c.last.Handoff
	c.check(h.Blocked != "" && len(h.Tried) == 2 && len(h.Known) == 1 && h.Question != "" && h.Default == "5건 이상", "a full summary, not %+v", h)
	c.say("미로철강 주문 몇 건?").is(dialog.HandedOff).gives().say("처음부터 다시", "미로철강 주문 몇 건?").gives(5)
}

func TestProgressResetsTheWall(t *testing.T) {
	newDesk(t, "").chat("한빛 주문 몇 건?", "그냥 알려줘", "빨리", "서준 담당", "그냥 알려줘", "빨리").asks(dialog.EntityQuestion)
}

func TestAStrayNumberIsNoThreshold(t *testing.T) {
	d := newDesk(t, "")
	const question = "미로철강 지난주 장애 문의 많았어?"
	for _, reply := range []string{"one moment", "give me 2 minutes", "두 배로", "50만 원", "3건 이하"} {
		d.chat(question, reply).asks(dialog.ThresholdQuestion)
	}
	for _, reply := range []string{"3건 넘으면 많은 편이지", "I reckon 3 tickets", "세 건쯤이 적당하겠다"} {
		c := d.chat(question, reply).gives(4)
		c.check(c.last.Results[0].Threshold.Value == 3, "a threshold of 3 from %q", reply)
	}
}

package dialog_test

import (
	"strings"
	"testing"

	"grounder/dialog"
)

func TestAnotherOwnersThingEndsTheSubject(t *testing.T) {
	d := newDesk(t, "")
	d.chat("다온식품 주문 몇 건", "ORD-1004 환불해줘", "네", "그 고객 문의는 몇 건이야?").is(dialog.Partial).says("이름이 필요").gives()
	d.chat("미로철강 주문 몇 건", "ORD-1004 금액", "그 고객 문의는 몇 건이야?").gives(6)
}

func TestAPronounWithNoSubjectNeedsAName(t *testing.T) {
	newDesk(t, "").chat("How many orders do they have?").is(dialog.Partial).says("I need a name").gives()
}

func TestAvoidRulesOut(t *testing.T) {
	newDesk(t, "").chat("Acme orders count", "avoid Seoul").says("A솔루션").gives(4)
}

func TestAnExactCountIsWordedOnce(t *testing.T) {
	d := newDesk(t, "")
	d.chat("customers with exactly 3 orders").says("with exactly 3 orders")
	d.chat("주문이 정확히 3건인 고객").says("주문이 3건인 고객사")
}

func TestMessagesClaimNothingFalse(t *testing.T) {
	d := newDesk(t, "")
	for turns, claim := range map[string]string{
		"Acme orders count > maybe Busan": "fits all",
		"한빛 주문 몇 건 > 대전 광주 말고":            "모두 해당",
	} {
		c := d.chat(strings.Split(turns, " > ")...).gives()
		c.check(!strings.Contains(c.last.Message, claim), "no %q", claim)
	}
}

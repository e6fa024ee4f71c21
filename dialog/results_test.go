package dialog_test

import (
	"strings"
	"testing"
)

func TestACaptionSaysWhatWasCounted(t *testing.T) {
	d := newDesk(t, "")
	for question, words := range map[string][]string{
		"How many open orders does Miro Steel have?": {"Unresolved orders", "미로철강"},
		"What is the revenue of Miro Steel?":         {"Revenue", "total amount"},
		"average order amount of Miro Steel":         {"average amount", "미로철강"},
		"Top 2 customers by revenue":                 {"Customers", "revenue"},
		"미로철강 지난주 미처리 주문 몇 건?":                       {"미로철강", "지난주", "미처리 주문"},
	} {
		c := d.chat(question)
		for _, word := range words {
			c.check(len(c.last.Results) == 1 && strings.Contains(c.last.Results[0].Caption, word), "a caption with %q", word)
		}
	}
}

func TestCuttingTheListingLeavesTheCount(t *testing.T) {
	d := newDesk(t, "")
	for _, question := range []string{"List the orders of Miro Steel", "미로철강 주문 상세 보여줘"} {
		c := d.chat(question).gives(5)
		rest := strings.Replace(c.last.Preface, c.last.Results[0].Listing, "", 1)
		c.check(strings.Contains(rest, "5") && !strings.Contains(rest, "ORD-"), "only the count, not %q", rest)
	}
}

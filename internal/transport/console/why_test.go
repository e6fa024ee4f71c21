package console_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhyTellsNamesakesApartAndSaysWhatWasCut(t *testing.T) {
	var cities, customers strings.Builder
	for i := range 7 {
		fmt.Fprintf(&cities, "town%d,Town %c,\n", i, 'A'+i)
		fmt.Fprintf(&customers, "z%d,Zorvath,,식품,town%d,jae\n", i, i)
	}
	p := openTab(t, startServer(t, demo(t, map[string]string{"cities.csv": cities.String(), "customers.csv": customers.String()}), ""))
	p.shrinkToPhone()
	p.say("How many orders does Zorvath have?")
	p.mentions(".option", "Town A")
	p.press(".explain", "")
	p.shows(".telling", "city Town A", "city Town B", "city Town C", "city Town D", "city Town E")
	p.shows(".cut", "2 more are in doubt, and are not listed.")
	p.inspect("narrow-namesakes")
}

func TestWhySaysWhichNamesakeIsRemembered(t *testing.T) {
	p, _ := openDemo(t)
	p.say("How many open orders does Dume Industries have?")
	p.choose("부산")
	p.mentions(".facts [data-kind=alias] .telling", "부산")
	p.shows(`.facts [data-kind=alias] button[aria-label="Forget Dume Industries"]`, "Forget")
	p.inspect("remembered-namesake")
}

func TestWhyShowsHowAQuestionWasRead(t *testing.T) {
	p, s := openDemo(t)
	p.say(plainQuestion)
	p.mentions(".reading dd", "unresolved")
	p.mentions(".reading dd", "(“Miro Steel”)")
	p.click(".show-form", "")
	p.mentions(".reading pre", `"figure": "count"`)

	p.askAsData(s, `{"of": {"type": "order", "where": [
			{"any": [{"not": {"concept": "delivered"}}, {"during": {"text": "last week"}}]},
			{"compare": {"field": "amount", "op": ">=", "to": {"of": {"type": "order"}, "show": [{"figure": "average", "field": "amount"}]}}}]},
		"group_by": [{"via": [{"type": "customer"}], "field": "industry"}], "show": [{"figure": "count", "share": true}],
		"order": [{"figure": "count", "descending": true}], "top": 2}`)
	p.shows(".reading dl > *",
		"About", "order",
		"Where", "(not delivered or last week)", "amount ≥ (order; average(amount))",
		"For each", "customer › industry",
		"Shows", "share of number(order)",
		"Order", "number(order), highest first, the first 2",
		"Assumed", "no word was guessed at")
}

func TestWhyShowsWhatWasAssumed(t *testing.T) {
	p, _ := openDemo(t)
	p.say("How many unresloved ordres are there?")
	p.mentions(".assumed", "“unresloved” → unresolved a slip −0.")
	p.mentions(".assumed", "“ordres” → order a slip −0.")
	p.click("#language", "한국어")
	p.mentions(".assumed", "“unresloved” → 미처리 오타")
}

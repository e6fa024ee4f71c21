package reader_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"grounder/internal/request"
	"grounder/internal/resolve"
)

// FuzzReadAndPlan reads two turns of anything. Whatever they are, the asked
// must hold together and each of its plans must be a query that the graph takes.
func FuzzReadAndPlan(f *testing.F) {
	opened := make([]domain, len(domains))
	for i, name := range domains {
		opened[i] = open(f, name)
	}
	for _, seed := range [][2]string{
		{"", "?"}, {"\xff\xfe", "'s"}, {"and, or, not", "by by by"}, {"별 별로", "그중"}, {"top 0 orders", "top 1e99"},
		{"orders of orders of orders", "those those"}, {"Ｍｉｒｏ Ｓｔｅｅｌ’s orders", "\u1106\u1175\u1105\u1169은?"},
		{strings.Repeat("주문 고객 ", 60), strings.Repeat("orders? ", 80)},
	} {
		f.Add(uint8(0), seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, which uint8, first, second string) {
		opened[int(which)%len(opened)].checkTurns(t, first, second)
	})
}

// TestShuffledQuestionsHoldTogether reaches deeper than random bytes do, with real words in a random order.
func TestShuffledQuestionsHoldTogether(t *testing.T) {
	rounds := 300
	if testing.Short() {
		rounds = 15
	}
	for _, name := range domains {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, all := open(t, name), examples(t, name)
			random := rand.New(rand.NewPCG(1, 2))
			words := func() []string {
				turns := all[random.IntN(len(all))].turns
				return strings.Fields(turns[len(turns)-1])
			}
			splice := func() string {
				head, tail := words(), words()
				mixed := slices.Concat(head[:random.IntN(len(head)+1)], tail[random.IntN(len(tail)):])
				if random.IntN(3) == 0 {
					random.Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
				}
				return strings.Join(mixed, " ")
			}
			for range rounds {
				d.checkTurns(t, splice(), splice())
			}
		})
	}
}

func (d domain) checkTurns(t *testing.T, first, second string) {
	t.Helper()
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("%q >> %q: %v", first, second, fault)
			panic(fault)
		}
	}()
	in := request.Input{Text: first}
	asked := d.ground(t, in)
	d.check(t, first, asked)
	d.check(t, first+" >> "+second, d.ground(t, follow(in, asked, second)))
	for _, name := range asked.Names {
		if utf8.ValidString(first) && string([]rune(first)[name.Start:name.End]) != name.Text {
			t.Errorf("%q: the name %q is not at %d to %d", first, name.Text, name.Start, name.End)
		}
	}
}

func (d domain) check(t *testing.T, said string, asked *request.Request) {
	t.Helper()
	if len(asked.Parts) == 0 || !d.Fits(asked, d.now()) {
		t.Fatalf("%q: %+v has no part, or something that the ontology has not", said, asked)
	}
	for i, part := range asked.Parts {
		open := slices.ContainsFunc(part.Names, func(name int) bool { return len(asked.Names[name].Entities) == 0 })
		if len(part.Readings) == 0 || open || len(part.Unused) > 0 {
			continue
		}
		plans, err := d.bind(asked, i, resolve.Agreed{})
		if err != nil {
			t.Errorf("%q: %v", said, err)
		}
		for _, plan := range plans {
			if err := d.try(t, plan); err != nil {
				t.Errorf("%q: %v", said, err)
			}
		}
	}
}

func (d domain) try(t *testing.T, plan resolve.Plan) error {
	if len(plan.Faults) > 0 {
		return nil
	}
	for _, vague := range plan.Vague {
		if _, err := d.Spread(t.Context(), vague); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(plan.Vague, func(v resolve.Vague) bool { return v.Bound == nil }) {
		return nil
	}
	_, err := d.run(t, plan)
	return err
}

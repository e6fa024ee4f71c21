package parse_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"grounder/internal/parse"
)

// FuzzReadAndPlan reads two turns of anything. Whatever they are, the request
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
	const rounds = 300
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
	in := parse.Input{Text: first}
	request := d.ground(t, in)
	d.check(t, first, request)
	d.check(t, first+" >> "+second, d.ground(t, follow(in, request, second)))
	for _, name := range request.Names {
		if utf8.ValidString(first) && string([]rune(first)[name.Start:name.End]) != name.Text {
			t.Errorf("%q: the name %q is not at %d to %d", first, name.Text, name.Start, name.End)
		}
	}
}

func (d domain) check(t *testing.T, said string, request *parse.Request) {
	t.Helper()
	if len(request.Parts) == 0 || !d.Knows(request) {
		t.Fatalf("%q: %+v has no part, or something that the ontology has not", said, request)
	}
	for i, part := range request.Parts {
		open := slices.ContainsFunc(part.Names, func(name int) bool { return len(request.Names[name].Entities) == 0 })
		if part.Question == nil || open || len(part.Unused) > 0 {
			continue
		}
		plans, err := d.Plan(request, i, parse.Agreed{})
		if err == nil {
			plans, err = d.Complete(t.Context(), plans)
		}
		if err != nil {
			t.Errorf("%q: %v", said, err)
		}
		for _, plan := range plans {
			if err := d.run(t, plan); err != nil {
				t.Errorf("%q: %v", said, err)
			}
		}
	}
}

func (d domain) run(t *testing.T, plan parse.Plan) error {
	if len(plan.Unused) > 0 {
		return nil
	}
	graph := d.grounder.Graph()
	for _, vague := range plan.Vague {
		if _, err := graph.Distribution(t.Context(), vague.Population, vague.Metric); err != nil {
			return err
		}
	}
	_, err := graph.Run(t.Context(), plan.Query)
	return err
}

func BenchmarkRead(b *testing.B) {
	d := open(b, "crm")
	for name, text := range map[string]string{
		"korean":  "지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?",
		"english": "How many open orders does Dume Industries in Busan have?",
		"long":    strings.Repeat("미로철강 미처리 주문 몇 건이야? ", 100),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d.read(b, parse.Input{Text: text})
			}
		})
	}
}

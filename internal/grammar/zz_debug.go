package grammar

import (
	"context"
	"encoding/json"
	"fmt"
)

// Dump prints the chart.
func (g *Grammar) Dump(s *Scope, effort Effort, deep bool) {
	names := map[symbol]string{}
	for n, sym := range g.symbols {
		names[sym] = n
	}
	s.whole, s.guessing, s.ceiling = span{0, len(s.Lattice.Tokens)}, false, 700
	g.parse(context.Background(), s, s.whole, s.outsideLonger(append(s.lexemes(), g.open(s)...)), func(at span, cell []item) {
		line, seen := "", map[symbol]bool{}
		for _, it := range cell {
			if a, ok := it.meaning.(*Ask); ok && deep && names[it.symbol] == "Phrase" {
				j, _ := json.Marshal(a.Question)
				line += fmt.Sprintf("\n      %d %s\n", it.price.total, j)
			}
			if !seen[it.symbol] && names[it.symbol][0] < 'a' && names[it.symbol][0] >= 'A' {
				line += fmt.Sprintf(" %s:%d", names[it.symbol], it.price.total)
			}
			seen[it.symbol] = true
		}
		if line != "" {
			fmt.Printf("  [%s]%s\n", s.typed(at), line)
		}
	})
}

var Tally = map[string]int{}

func tally(r *Rule) { Tally[r.pattern[:min(70, len(r.pattern))]]++ }

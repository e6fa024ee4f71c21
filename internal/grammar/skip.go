package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/policy"
)

// Unused is the name of the guess by which a reading leaves a word out.
const Unused = "unused"

// withSkips lets each item take in up to a few of the words after it, and the first those before it.
func (x *Lexer) withSkips(lexemes []Lexeme) []Lexeme {
	const (
		mostWords                                                = 4
		unknownWord, functionWord, knownWord, whole policy.Score = 500, 600, 1000, 1500
	)
	costs := make([]policy.Score, len(x.Lattice.Tokens))
	for _, edge := range x.Lattice.Edges {
		for at := edge.From; at < edge.To && edge.Exact(); at++ {
			switch {
			case edge.Kind == lex.Named && edge.Name.Found:
				costs[at] = max(costs[at], whole)
			case edge.Kind == lex.Function:
				costs[at] = max(costs[at], functionWord)
			case edge.Kind != lex.Named:
				costs[at] = max(costs[at], knownWord)
			}
		}
	}
	skips := func(from int, yield func(to int, p price)) {
		var total price
		for at, words := from, 0; at < x.whole.to && words < mostWords; words++ {
			end := min(x.Lattice.WordEnd(at), x.whole.to)
			total = total.plus(guessing(span{at, end}, guess.Kind{Name: Unused, Value: max(slices.Max(costs[at:end]), unknownWord)}))
			at = end
			yield(at, total)
		}
	}
	all := slices.Clone(lexemes)
	for _, l := range lexemes {
		if next := x.Lattice.WordEnd(l.To - 1); next > l.To && next < x.whole.to && x.Lattice.Explains(next, lex.Intent) {
			// The particle that joins a field to a request goes with the request.
			end := min(x.Lattice.WordEnd(next), x.whole.to)
			all = append(all, Lexeme{l.From, end, l.category, l.meaning, l.price.plus(guessing(span{next, end}, guess.Kind{Name: Unused, Value: knownWord}))})
		}
		if x.Lattice.StartsWord(l.To) {
			skips(l.To, func(to int, p price) { all = append(all, Lexeme{l.From, to, l.category, l.meaning, l.price.plus(p)}) })
		}
	}
	skips(x.whole.from, func(to int, p price) {
		for _, l := range all {
			if l.From == to {
				all = append(all, Lexeme{x.whole.from, l.To, l.category, l.meaning, l.price.plus(p)})
			}
		}
	})
	return all
}

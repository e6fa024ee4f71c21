package lex

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/request"
)

// exactEnough is the dearest guess that still explains a word.
var exactEnough = guess.Partial.Value

// longestWord is the most syllables of a Korean word whose stems are tried.
const longestWord = 16

// stems returns the ends of the word that starts at a token, with and without its particles.
func (l *Lattice) stems(from int) []int {
	to := l.WordEnd(from)
	if !l.Tokens[to-1].Hangul || to-from > longestWord {
		return []int{to}
	}
	ends, found := l.stemEnds[from]
	if found {
		return ends
	}
	for _, stem := range lang.Stems(l.text(stretch{from, to})) {
		if span, whole := l.stretchOf(l.Tokens[from].Start, l.Tokens[from].Start+len(stem)); whole && !slices.Contains(ends, span.to) {
			ends = append(ends, span.to)
		}
	}
	l.stemEnds[from] = slices.Clip(ends)
	return l.stemEnds[from]
}

// words returns the first token of each word.
func (l *Lattice) words() []int {
	var starts []int
	for at, token := range l.Tokens {
		if !token.Mark && l.StartsWord(at) {
			starts = append(starts, at)
		}
	}
	return starts
}

// explained returns, for each token, whether exact edges cover the whole of its word.
func (l *Lattice) explained() []bool {
	ends := make([][]int, len(l.Tokens))
	for _, edge := range l.Edges {
		if edge.Exact() {
			ends[edge.From] = append(ends[edge.From], edge.To)
		}
	}
	reached, explained := make([]int, len(l.Tokens)+1), make([]bool, len(l.Tokens))
	for at := range l.Tokens {
		// reached holds, plus one, where the earliest run of edges that leads to a token began.
		if l.StartsWord(at) {
			reached[at] = at + 1
		}
		for _, to := range ends[at] {
			if reached[at] == 0 {
				break
			}
			for inside := reached[at] - 1; inside < to && l.StartsWord(to); inside++ {
				explained[inside] = true
			}
			if reached[to] == 0 || reached[at] < reached[to] {
				reached[to] = reached[at]
			}
		}
	}
	return explained
}

// findUnknown adds the words that nothing explains, and the runs of capitalised words that hold one.
func (l *Lattice) findUnknown() {
	explained := l.explained()
	for _, from := range l.words() {
		if !explained[from] {
			for _, to := range l.stems(from) {
				l.add(Edge{Kind: Unknown, From: from, To: to})
			}
		}
		if from > 1 && l.Tokens[from-1].Capital() || !l.Tokens[from].Capital() {
			continue
		}
		to := from
		for to < len(l.Tokens) && l.Tokens[to].Capital() {
			to++
		}
		if to-from > 1 && slices.Contains(explained[from:to], false) {
			l.add(Edge{Kind: Unknown, From: from, To: to})
		}
	}
}

// findTaught adds the words whose meaning the user has given.
func (l *Lattice) findTaught(words map[string]request.Meaning) {
	var taught table[request.Meaning]
	for word, meaning := range words {
		taught.add(KeyOf(word), meaning)
	}
	taught.seal()
	for from := 0; from < len(l.Tokens) && len(words) > 0; from++ {
		taught.each(search{tokens: l.Tokens}, from, func(to int, _ string, meanings []request.Meaning) {
			edge := Edge{Kind: Term, From: from, To: to, Senses: []Sense{{Meaning: meanings[0]}}}
			if meanings[0].Value != "" {
				edge.Kind = Value
			}
			l.add(edge)
		})
	}
}

// LooksLikeName reports whether unknown words are capitalised inside a sentence, or are no everyday word.
func (l *Lattice) LooksLikeName(from, to int) bool {
	first := l.Tokens[from]
	if l.namesGiven || first.numeral() && to == from+1 && strings.Trim(first.Text, "0123456789.,") == "" {
		return false
	}
	if lang.UsageOf(first.Text) == lang.Function && !first.Hangul {
		return to > from+1 || first.Text != strings.ToUpper(first.Text) && first.Capital() && from > 0
	}
	return first.Capital() && (from > 0 || to > 1) || !lang.Common(l.text(stretch{from, to})) && !l.vocabulary.inDictionary(first.Key)
}

func (v *Vocabulary) inDictionary(word string) bool {
	return slices.ContainsFunc(v.languages, func(l Language) bool { return l.Knows(word) })
}

// reserveIntents keeps a word such as "refund" from being taken for a synonym, a verb or a name.
func (l *Lattice) reserveIntents(s search) {
	for from := 0; from < len(l.Tokens) && len(l.vocabulary.intents.sorted) > 0; from++ {
		l.vocabulary.intents.each(s, from, func(to int, _ string, _ []struct{}) {
			l.Edges = slices.DeleteFunc(l.Edges, func(e Edge) bool { return !e.Exact() && e.span().overlaps(stretch{from, to}) })
			l.add(Edge{Kind: Intent, From: from, To: to})
		})
	}
}

// dropCapitalised takes a function word for no such thing where its capital, or an article before it, marks a name: "by Take That".
func (l *Lattice) dropCapitalised() {
	lower := func(t Token) bool { return !t.Mark && !t.Hangul && !t.numeral() && !t.Capital() }
	named := make([]bool, len(l.Tokens))
	for at := 1; at < len(l.Tokens); at++ {
		token, before := l.Tokens[at], l.Tokens[at-1]
		led := named[at-1] || lower(before) && l.vocabulary.minor(before.Key)
		afterArticle := before.Text == "the" && at > 1 && !lang.FollowsArticle(token.Text) && token.Text != "the" && !l.Explains(at, Value)
		if named[at] = led && token.Capital() && token.Text != "I" && token.Text != "NOT" || afterArticle; afterArticle {
			named[at-1] = true
			l.add(Edge{Kind: Unknown, From: at - 1, To: at + 1})
		}
	}
	l.Edges = slices.DeleteFunc(l.Edges, func(e Edge) bool {
		return e.Kind == Function && named[e.From] && lang.UsageOf(l.Tokens[e.From].Text) == lang.Function
	})
}

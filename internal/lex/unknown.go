package lex

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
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
	var ends []int
	for _, stem := range lang.Stems(l.text(stretch{from, to})) {
		if span, whole := l.stretchOf(l.Tokens[from].Start, l.Tokens[from].Start+len(stem)); whole && !slices.Contains(ends, span.to) {
			ends = append(ends, span.to)
		}
	}
	return ends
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

// The shortest words that a slip is mended in, in keystrokes, and the most words of an utterance that are.
const (
	shortestSlip = 4
	mostSlips    = 8
)

// findSlips spells a word that is not one as each word of a term that lies one keystroke from it.
func (l *Lattice) findSlips(spellings [][]spelling) {
	explained, tried := l.explained(), 0
	for _, from := range l.words() {
		ends := l.stems(from)
		word := l.text(stretch{from, slices.Min(ends)})
		known := explained[from] || slices.ContainsFunc(spellings[from], func(s spelling) bool { return slices.Contains(ends, s.to) })
		if known || from > 0 && l.Tokens[from].Capital() || lang.Common(word) || l.vocabulary.inDictionary(word) {
			continue
		}
		if tried++; tried > mostSlips {
			return
		}
		for _, to := range ends {
			typed := text.Keystrokes(strings.ToLower(l.text(stretch{from, to})))
			for _, key := range l.vocabulary.slipsOf(typed) {
				if l.vocabulary.function.entries[key] != nil {
					l.add(Edge{Kind: Function, From: from, To: to, Key: key, Senses: []Sense{{Guess: guess.Slip}}})
				}
				exact := slices.DeleteFunc(slices.Clone(l.vocabulary.words.entries[key]), func(p posting) bool { return p.guess.Value > 0 })
				spellings[from] = append(spellings[from], spelling{to, exact, guess.Slip})
			}
		}
	}
}

// slipsOf returns the keys that some keystrokes may have been meant as. The first keystroke is trusted.
func (v *Vocabulary) slipsOf(keystrokes string) []string {
	typed := []rune(keystrokes)
	if len(typed) < shortestSlip {
		return nil
	}
	var keys []string
	for _, own := range v.ownWords[typed[0]] {
		if oneSlipApart(typed, own.keystrokes) || typed[len(typed)-1] == 's' && oneSlipApart(typed[:len(typed)-1], own.keystrokes) {
			keys = append(keys, own.key)
		}
	}
	return keys
}

// ownWord is a word of the ontology or of the grammar, as it is typed.
type ownWord struct {
	key        string
	keystrokes []rune
}

func (v *Vocabulary) listOwnWords() {
	v.ownWords = map[rune][]ownWord{}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.words.sorted, v.function.sorted)))) {
		if v.function.entries[key] != nil && !text.HasHangul(key) || slices.ContainsFunc(v.words.entries[key], func(p posting) bool { return p.guess.Value == 0 }) {
			keystrokes := []rune(text.Keystrokes(key))
			v.ownWords[keystrokes[0]] = append(v.ownWords[keystrokes[0]], ownWord{key, keystrokes})
		}
	}
}

// oneSlipApart reports whether a letter was dropped, added, changed, or swapped with the next.
func oneSlipApart(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || len(a)+len(b) > 0 && len(a) <= 1 && len(b) <= 1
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

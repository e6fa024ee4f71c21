package lang

import (
	"slices"
	"strings"
)

// The kinds of token.
const (
	Digits   = digits
	Letters  = letters
	Syllable = syllable
	Mark     = mark
)

// Expand splits a list at commas, and multiplies out groups of alternatives: "a (b|c|), d" lists
// "a b", "a c", "a" and "d". A comma that belongs to a phrase is written as a semicolon.
func Expand(list string) []string { return expand(list) }

// OnlyEndings reports whether s is empty or nothing but stacked Korean endings.
func OnlyEndings(s string) bool { return onlyEndings(s) }

// Find returns each place where s holds a phrase, whatever its case or spacing, but not as a piece of a longer English word.
func Find(s, phrase string) []Span {
	said, wanted := slices.AppendSeq(make(tokens, 0, usualTokens), Tokens(s)), tokenize(phrase)
	var found []Span
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(said); i++ {
		if slices.EqualFunc(said[i:i+len(wanted)], wanted, func(a, b Token) bool { return a.Text == b.Text }) {
			found = append(found, said.span(i, i+len(wanted)))
		}
	}
	return found
}

// Mentions reports whether Find finds the word.
func Mentions(s, word string) bool { return len(Find(s, word)) > 0 }

// AskedAgain returns the X of "and X?" and "X는?", or "" if s is not so worded.
func AskedAgain(s string) string {
	ts := tokenize(strings.TrimRight(s, "?. "))
	start := againLeads.skip(ts, 0)
	if ts.joined(start) {
		start = 0
	}
	for end := start + 1; end < len(ts); end++ {
		if againTails.skip(ts, end) == len(ts) {
			return s[ts[start].Start:ts[end-1].End]
		}
	}
	if start == 0 || start == len(ts) {
		return ""
	}
	return s[ts[start].Start:ts[len(ts)-1].End]
}

var (
	againLeads = newPhrases(`and, (and|) (what|how) about, now, 그럼, 그러면`)
	againTails = newPhrases(`(쪽|꺼|거|것|)(은|는|도)(요|), (은|는) 어때(요|)`)
)

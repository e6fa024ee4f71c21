package lang

import (
	"slices"
	"strings"
)

// Token is the least of a text that is told apart: a run of letters, a run of digits,
// a Hangul syllable or a mark. Korean is cut so that a phrase matches however it is spaced.
type Token struct {
	Span
	Kind TokenKind
	// Text is in lower case, without inner apostrophes.
	Text string
	// Capital is set when the token begins with a capital letter, and Glued when no space comes before it.
	Capital, Glued bool
}

// TokenKind is what a token is made of.
type TokenKind = tokenKind

// The kinds of token.
const (
	Digits   = digits
	Letters  = letters
	Syllable = syllable
	Mark     = mark
)

// Tokens cuts s into tokens.
func Tokens(s string) []Token {
	ts := tokenize(s)
	cut := make([]Token, len(ts))
	for i, t := range ts {
		cut[i] = Token{t.Span, t.kind, t.text, t.capital, t.glued}
	}
	return cut
}

// Expand splits a list at commas, and multiplies out groups of alternatives: "a (b|c|), d" lists
// "a b", "a c", "a" and "d". A comma that belongs to a phrase is written as a semicolon.
func Expand(list string) []string { return expand(list) }

// OnlyEndings reports whether s is empty or nothing but stacked Korean endings.
func OnlyEndings(s string) bool { return onlyEndings(s) }

// Find returns each place where s holds a phrase, whatever its case or spacing, but not as a piece of a longer English word.
func Find(s, phrase string) []Span {
	said, wanted := tokenize(s), tokenize(phrase)
	var found []Span
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(said); i++ {
		if slices.EqualFunc(said[i:i+len(wanted)], wanted, func(a, b token) bool { return a.text == b.text }) {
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

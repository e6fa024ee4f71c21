package lang

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/text"
)

// TokenKind is what a token is made of.
type TokenKind uint8

const (
	edge     TokenKind = iota // before the first token or after the last
	digits                    // a run of ASCII digits
	letters                   // a run of letters other than Hangul
	syllable                  // one Hangul syllable or jamo
	mark                      // any other single character, or the clitic 's
)

// Token is the least of a text that is told apart: a run of letters, a run of digits,
// a Hangul syllable or a mark. Korean is cut so that a phrase matches however it is spaced.
type Token struct {
	Span
	// Text is in lower case, without inner apostrophes.
	Text string
	Kind TokenKind
	// Capital is set when the token begins with a capital letter, and Glued when no space comes before it.
	Capital, Glued bool
}

// IsOneOf reports whether the token is a single one of the characters.
func (t Token) IsOneOf(characters string) bool {
	return utf8.RuneCountInString(t.Text) == 1 && strings.ContainsAny(t.Text, characters)
}

// Tokens cuts s into tokens.
func Tokens(s string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for t := tokenAfter(s, 0); t.Kind != edge && yield(t); {
			t = tokenAfter(s, t.End)
		}
	}
}

// tokenAfter returns the token after the one that ends at a byte, or else the edge.
func tokenAfter(s string, end int) Token {
	for at, r := range s[end:] {
		if !text.IsSyllable(r) && unicode.IsSpace(r) {
			continue
		}
		start := end + at
		_, size := utf8.DecodeRuneInString(s[start:])
		t := Token{Span: Span{start, start + size}, Text: s[start : start+size], Kind: kindOf(r), Glued: end > 0 && at == 0}
		t.Capital = t.Kind != syllable && unicode.IsUpper(r)
		switch {
		case t.Kind == digits || t.Kind == letters:
			t.End = endOfRun(s, start, t.Kind)
			t.Text = strings.ToLower(dropApostrophes(s[start:t.End]))
		case isApostrophe(r) && isClitic(s[start:]):
			t.End++
			t.Text = "'s"
		}
		return t
	}
	return Token{}
}

// tokens can be indexed past either end through at, so rules need no bounds checks.
type tokens []Token

// usualTokens is room for the tokens of most texts, which are gathered on the stack.
const usualTokens = 40

func tokenize(s string) tokens {
	return slices.Clone(slices.AppendSeq(make(tokens, 0, usualTokens), Tokens(s)))
}

func dropApostrophes(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "'", ""), "’", "")
}

func kindOf(r rune) TokenKind {
	switch {
	case '0' <= r && r <= '9':
		return digits
	case text.IsSyllable(r), r >= utf8.RuneSelf && unicode.Is(unicode.Hangul, r):
		return syllable
	case unicode.IsLetter(r):
		return letters
	}
	return mark
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

// isClitic reports whether s begins with an 's that ends its word.
func isClitic(s string) bool {
	r, size := utf8.DecodeRuneInString(s)
	if !isApostrophe(r) || len(s) == size || s[size]|0x20 != 's' {
		return false
	}
	next, _ := utf8.DecodeRuneInString(s[size+1:])
	return kindOf(next) != letters
}

func endOfRun(s string, i int, kind TokenKind) int {
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		next, _ := utf8.DecodeRuneInString(s[i+size:])
		inner := kind == letters && isApostrophe(r) && kindOf(next) == letters && !isClitic(s[i:])
		if kindOf(r) != kind && !inner {
			break
		}
		i += size
	}
	return i
}

func (ts tokens) at(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// span covers tokens [i, end).
func (ts tokens) span(i, end int) Span { return Span{ts[i].Start, ts[end-1].End} }

// joined reports whether token i continues a word of the same script.
func (ts tokens) joined(i int) bool {
	t := ts.at(i)
	return t.Glued && t.Kind != mark && ts.at(i-1).Kind == t.Kind
}

// tail is the rest of the Korean word that token i continues, if it does.
func (ts tokens) tail(i int) string {
	const longestWord = 24 // keeps unspaced text linear
	var b strings.Builder
	for end := i + longestWord; i < end && ts.at(i).Glued && ts[i].Kind == syllable; i++ {
		b.WriteString(ts[i].Text)
	}
	return b.String()
}

// closes reports whether a word ends before token i, particles aside.
func (ts tokens) closes(i int) bool { return onlyEndings(ts.tail(i)) }

// insideCode reports whether tokens [i, end) are a piece of something longer
// that is written without spaces, such as AB-2019 or 555-0100.
func (ts tokens) insideCode(i, end int) bool {
	alphanumeric := func(at int) bool { return ts.at(at).Kind == digits || ts.at(at).Kind == letters }
	joiner := func(at int) bool { return ts.at(at).Kind == mark && ts[at].IsOneOf("-_/@") }
	point := func(at int) bool {
		return ts.at(at).Kind == mark && ts[at].IsOneOf(".:") &&
			ts.at(at-1).Kind == digits && ts.at(at+1).Kind == digits
	}
	links := func(at int) bool { return (joiner(at) || point(at)) && ts[at].Glued && ts.at(at+1).Glued }
	before := ts[i].Glued && (alphanumeric(i-1) || ts[i-1].Text == "#" || links(i-1) && alphanumeric(i-2))
	after := ts.at(end).Glued && (alphanumeric(end) || links(end) && alphanumeric(end+1))
	return alphanumeric(i) && before || alphanumeric(end-1) && after
}

// withoutMarks drops punctuation and emoji.
func (ts tokens) withoutMarks() tokens {
	kept := make(tokens, 0, len(ts))
	for i, t := range ts {
		if t.Kind != mark || t.Text == "'s" {
			t.Glued = t.Glued && ts.at(i-1).Kind != mark
			kept = append(kept, t)
		}
	}
	return kept
}

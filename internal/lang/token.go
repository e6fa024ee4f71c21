package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	edge     tokenKind = iota // before the first token or after the last
	digits                    // a run of ASCII digits
	letters                   // a run of letters other than Hangul
	syllable                  // one Hangul syllable or jamo
	mark                      // any other single character, or the clitic 's
)

// A token is the least that the grammars tell apart. Korean is cut into
// syllables, so that a phrase matches however it is spaced.
type token struct {
	Span
	kind tokenKind
	// text is in lower case, without inner apostrophes.
	text string
	// capital is set when the token begins with a capital letter.
	capital bool
	// glued is set when no space comes before the token.
	glued bool
}

// isOneOf reports whether the token is a single one of the characters.
func (t token) isOneOf(characters string) bool {
	return utf8.RuneCountInString(t.text) == 1 && strings.ContainsAny(t.text, characters)
}

// tokens can be indexed past either end through at, so rules need no bounds checks.
type tokens []token

func tokenize(s string) tokens {
	ts := make(tokens, 0, min(len(s)/3+1, 32))
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		if unicode.IsSpace(r) {
			i += size
			continue
		}
		t := token{Span: Span{i, i + size}, kind: kindOf(r), capital: unicode.IsUpper(r)}
		t.glued = len(ts) > 0 && ts[len(ts)-1].End == i
		switch {
		case t.kind == digits || t.kind == letters:
			t.End = endOfRun(s, i, t.kind)
			t.text = strings.ToLower(dropApostrophes(s[i:t.End]))
		case isClitic(s[i:]):
			t.End++
			t.text = "'s"
		default:
			t.text = s[i:t.End]
		}
		ts = append(ts, t)
		i = t.End
	}
	return ts
}

func dropApostrophes(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "'", ""), "’", "")
}

func kindOf(r rune) tokenKind {
	switch {
	case '0' <= r && r <= '9':
		return digits
	case unicode.Is(unicode.Hangul, r):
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

func endOfRun(s string, i int, kind tokenKind) int {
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

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// span covers tokens [i, end).
func (ts tokens) span(i, end int) Span { return Span{ts[i].Start, ts[end-1].End} }

// joined reports whether token i continues a word of the same script.
func (ts tokens) joined(i int) bool {
	t := ts.at(i)
	return t.glued && t.kind != mark && ts.at(i-1).kind == t.kind
}

// tail is the rest of the Korean word that token i continues, if it does.
func (ts tokens) tail(i int) string {
	const longestWord = 24 // keeps unspaced text linear
	var b strings.Builder
	for end := i + longestWord; i < end && ts.at(i).glued && ts[i].kind == syllable; i++ {
		b.WriteString(ts[i].text)
	}
	return b.String()
}

// closes reports whether a word ends before token i, particles aside.
func (ts tokens) closes(i int) bool { return onlyEndings(ts.tail(i)) }

// insideCode reports whether tokens [i, end) are a piece of something longer
// that is written without spaces, such as AB-2019 or 555-0100.
func (ts tokens) insideCode(i, end int) bool {
	alphanumeric := func(at int) bool { return ts.at(at).kind == digits || ts.at(at).kind == letters }
	joiner := func(at int) bool { return ts.at(at).kind == mark && ts[at].isOneOf("-_/@") }
	point := func(at int) bool {
		return ts.at(at).kind == mark && ts[at].isOneOf(".:") &&
			ts.at(at-1).kind == digits && ts.at(at+1).kind == digits
	}
	links := func(at int) bool { return (joiner(at) || point(at)) && ts[at].glued && ts.at(at+1).glued }
	before := ts[i].glued && (alphanumeric(i-1) || ts[i-1].text == "#" || links(i-1) && alphanumeric(i-2))
	after := ts.at(end).glued && (alphanumeric(end) || links(end) && alphanumeric(end+1))
	return alphanumeric(i) && before || alphanumeric(end-1) && after
}

// withoutMarks drops punctuation and emoji.
func (ts tokens) withoutMarks() tokens {
	kept := make(tokens, 0, len(ts))
	for i, t := range ts {
		if t.kind != mark || t.text == "'s" {
			t.glued = t.glued && ts.at(i-1).kind != mark
			kept = append(kept, t)
		}
	}
	return kept
}

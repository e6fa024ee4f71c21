package lex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/text"
)

// Token is the smallest piece that an edge can cover: a word, a numeral, a
// mark, or one syllable of Hangul, whose words run together with their particles.
type Token struct {
	Text string
	// Key is the text as it is looked up: folded, or as it is for a mark.
	Key string
	// Start and End are bytes of the text.
	Start, End int
	// Glued says that no space comes before it.
	Glued  bool
	Mark   bool
	Hangul bool
}

// Capital reports whether the token starts with a capital letter.
func (t Token) Capital() bool {
	first, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(first)
}

// Stop reports whether the token may end a sentence.
func (t Token) Stop() bool {
	return t.Mark && slices.Contains([]string{".", "?", "!", ";", "。"}, t.Text)
}

func (t Token) numeral() bool { return t.Text[0] >= '0' && t.Text[0] <= '9' }

func tokenize(s string) []Token {
	const usualTokens = 40 // These are gathered on the stack.
	tokens := make([]Token, 0, usualTokens)
	for at := 0; at < len(s); {
		r, size := utf8.DecodeRuneInString(s[at:])
		if unicode.IsSpace(r) {
			at += size
			continue
		}
		t := Token{Start: at, End: at + size, Glued: len(tokens) > 0 && tokens[len(tokens)-1].End == at}
		switch {
		case text.IsHangul(r):
			t.Hangul = true
		case text.IsWordRune(r):
			t.End = wordEnd(s, at)
		default:
			t.Mark = true
			if strings.ContainsRune("<>!", r) && strings.HasPrefix(s[t.End:], "=") {
				t.End++
			}
		}
		t.Text, at = s[t.Start:t.End], t.End
		if t.Key = t.Text; !t.Mark && !t.Hangul {
			t.Key = text.Fold(t.Text)
		}
		tokens = append(tokens, t)
	}
	return slices.Clone(tokens)
}

// wordEnd keeps the points and commas of a numeral inside it.
func wordEnd(s string, start int) int {
	digit := func(at int) bool { return at < len(s) && s[at] >= '0' && s[at] <= '9' }
	for at, r := range s[start:] {
		at += start
		grouped := r == '.' && digit(at+1) || r == ',' && digit(at+1) && digit(at+2) && digit(at+3) && !digit(at+4)
		if inWord := text.IsWordRune(r) && !text.IsHangul(r) || grouped && digit(at-1); !inWord {
			return at
		}
	}
	return len(s)
}

// stretch is a run of tokens, end exclusive.
type stretch struct{ from, to int }

func (s stretch) holds(other stretch) bool    { return s.from <= other.from && other.to <= s.to }
func (s stretch) overlaps(other stretch) bool { return s.from < other.to && other.from < s.to }

// closers maps each opening quotation mark to its partner.
var closers = map[string]string{`"`: `"`, `'`: `'`, "`": "`", "「": "」", "『": "』"}

// unquote takes the quotation marks out of the tokens, and returns what they held.
func unquote(tokens []Token) (bare []Token, quotes []stretch) {
	latin := func(at int) bool { return at >= 0 && at < len(tokens) && !tokens[at].Mark && !tokens[at].Hangul }
	bare, unclosed := make([]Token, 0, len(tokens)), map[string]bool{}
	for at := 0; at < len(tokens); at++ {
		opener := tokens[at]
		closer, opens := closers[opener.Text]
		if !opens || unclosed[closer] || opener.Glued && latin(at-1) {
			bare = append(bare, opener)
			continue
		}
		end := at + 2
		for end < len(tokens) && (tokens[end].Text != closer || closer == "'" && latin(end+1) && tokens[end+1].Glued) {
			end++
		}
		if end >= len(tokens) {
			unclosed[closer], bare = true, append(bare, opener)
			continue
		}
		held := end - at - 1
		if end == len(tokens)-1 && held > 1 && tokens[end-1].Stop() {
			held-- // The sentence's own stop.
		}
		quotes = append(quotes, stretch{len(bare), len(bare) + held})
		bare = append(bare, tokens[at+1:end]...)
		bare[quotes[len(quotes)-1].from].Glued, at = false, end
	}
	return bare, quotes
}

// KeyOf returns a phrase as it is looked up, so that spacing and inner marks do not matter.
func KeyOf(phrase string) string {
	var key strings.Builder
	tokens := tokenize(text.Normalize(phrase).Text)
	for at, t := range tokens {
		if !t.Mark || at == 0 || at == len(tokens)-1 {
			key.WriteString(t.Key)
		}
	}
	return key.String()
}

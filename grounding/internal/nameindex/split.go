package nameindex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/text"
)

// script is what must stay the same within a word.
type script uint8

const (
	separator script = iota
	digits
	hangul
	letters
	ampersand
)

func scriptOf(r rune) script {
	switch {
	case '0' <= r && r <= '9':
		return digits
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		return letters
	case r == '&':
		return ampersand
	case r < utf8.RuneSelf:
		return separator
	case text.IsHangul(r):
		return hangul
	case text.IsWordRune(r):
		return letters
	}
	return separator
}

// splitWords splits at separators and where the script changes, but not at an apostrophe.
func splitWords(written string) []word {
	words := make([]word, 0, min(strings.Count(written, " ")+2, mostWords))
	start, current, depth := 0, separator, 0
	var lower string // of a name whose words fold to parts of one string
	if every(written, func(b byte) bool { return b < utf8.RuneSelf && b != '\'' && b != '`' && b != '&' }) {
		lower = strings.ToLower(written)
	}
	flush := func(end int) {
		if current == separator {
			return
		}
		var w word
		if lower != "" {
			w = word{text: lower[start:end], key: lower[start:end]}
		} else {
			w = newWord(text.Fold(written[start:end]))
		}
		if w.key != "" {
			w.aside = depth > 0
			w.capitals = every(written[start:end], isCapital)
			words = append(words, w)
		}
	}
	for at, r := range written {
		next := scriptOf(r)
		if next == current && next != separator || current == letters && (r == '\'' || r == '`') {
			continue
		}
		flush(at)
		if r == '+' && IsModelSign(written, at) {
			words = append(words, word{text: plus, key: plus, aside: depth > 0})
		}
		start, current = at, next
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth = max(depth-1, 0)
		}
	}
	flush(len(written))
	return words
}

const plus = "plus"

// IsModelSign reports whether the sign at that offset closes a word of letters and digits, as in X200+.
func IsModelSign(written string, at int) bool {
	before := written[:at]
	if at == len(written)-1 {
		before = strings.TrimRight(before, " ")
	}
	before = before[strings.LastIndexByte(before, ' ')+1:]
	next, _ := utf8.DecodeRuneInString(written[at+1:])
	return hasDigit(before) && strings.ContainsFunc(before, unicode.IsLetter) && scriptOf(next) != letters && scriptOf(next) != digits
}

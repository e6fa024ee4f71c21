package text

import (
	"unicode"
	"unicode/utf8"
)

// Word is a run of letters and digits. Start and End are byte offsets.
type Word struct {
	Text       string
	Start, End int
}

// Words splits s at everything but letters, digits and their accents. An
// apostrophe between two letters stays inside its word ("O'Neil", "Acme's").
func Words(s string) []Word {
	var buffer [16]Word
	words := buffer[:0]
	start := -1
	for at, r := range s {
		inside := IsWordRune(r) || start >= 0 && r == '\'' && joinsLetters(s, at)
		switch {
		case inside && start < 0:
			start = at
		case !inside && start >= 0:
			words = append(words, Word{s[start:at], start, at})
			start = -1
		}
	}
	if start >= 0 {
		words = append(words, Word{s[start:], start, len(s)})
	}
	return append([]Word(nil), words...)
}

// IsWordRune reports whether r is a letter, a digit or an accent.
func IsWordRune(r rune) bool {
	return IsSyllable(r) || unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

// joinsLetters reports whether the apostrophe at that offset is inside a word.
// Beside Hangul it is a quotation mark: '한빛'은.
func joinsLetters(s string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(s[:at])
	after, _ := utf8.DecodeRuneInString(s[at+1:])
	return unicode.IsLetter(before) && unicode.IsLetter(after) && !IsHangul(before) && !IsHangul(after)
}

package text

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that Unicode does not decompose.
var plainLetters = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'đ': "d", 'ð': "d", 'þ': "th", 'ł': "l",
	'ı': "i", 'ħ': "h", 'ŋ': "n", 'ə': "a", 'ǝ': "a", 'ɛ': "e", 'ɔ': "o", 'ς': "σ",
}

// Fold returns the letters and digits of s in lower case, with no accents and
// at one width. "&" becomes "and". Folding twice changes nothing.
func Fold(s string) string {
	var buffer [128]byte
	folded := buffer[:0]
	for _, r := range Compose(s) {
		folded = AppendFolded(folded, r)
	}
	if string(folded) == s {
		return s
	}
	return string(folded)
}

// Compose returns s in composed form (NFC), as AppendFolded expects its runes.
func Compose(s string) string {
	for _, r := range s {
		if r >= utf8.RuneSelf && !IsSyllable(r) {
			return norm.NFC.String(s)
		}
	}
	return s // These never combine with each other, which norm is slow to find out of syllables.
}

// Decompose returns s in decomposed form (NFD).
func Decompose(s string) string {
	var buffer [128]byte
	jamo := buffer[:0]
	for _, r := range s {
		switch {
		case r < utf8.RuneSelf:
			jamo = append(jamo, byte(r))
		case IsSyllable(r):
			jamo = appendJamo(jamo, r)
		default:
			return norm.NFD.String(s)
		}
	}
	return string(jamo)
}

// AppendFolded appends what one rune folds to, which is nothing for a separator or an accent.
func AppendFolded(folded []byte, r rune) []byte {
	switch {
	case r < utf8.RuneSelf:
		return appendASCII(folded, byte(r))
	case 'а' <= r && r <= 'я' && r != 'й', IsHangul(r), unicode.Is(unicode.Unified_Ideograph, r):
		return utf8.AppendRune(folded, r) // common, and already folded
	case r == '™' || r == '℠':
		return folded
	}
	for _, part := range norm.NFKC.String(string(r)) {
		folded = appendBase(folded, part)
	}
	return folded
}

func appendASCII(folded []byte, c byte) []byte {
	switch {
	case 'a' <= c && c <= 'z', '0' <= c && c <= '9':
		return append(folded, c)
	case 'A' <= c && c <= 'Z':
		return append(folded, c+'a'-'A')
	case c == '&':
		return append(folded, "and"...)
	}
	return folded
}

// appendBase appends a rune that has no compatibility form, less its accents.
func appendBase(folded []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return appendASCII(folded, byte(r))
	}
	if IsHangul(r) || unicode.In(r, unicode.Hiragana, unicode.Katakana) {
		return utf8.AppendRune(folded, r)
	}
	if letter, ok := standaloneJamo(r); ok {
		return utf8.AppendRune(folded, letter)
	}
	for _, part := range norm.NFD.String(string(r)) {
		part = unicode.ToLower(part)
		if plain, ok := plainLetters[part]; ok {
			folded = append(folded, plain...)
		} else if spells(part) {
			folded = utf8.AppendRune(folded, part)
		}
	}
	return folded
}

// spells reports whether a rune is part of a word's spelling, and no accent or modifier.
func spells(r rune) bool {
	switch {
	case 0x02B0 <= r && r <= 0x02FF, 0x1100 <= r && r <= 0x11FF, invisible(r):
		return false // ʻ, ʼ and their kin stand for apostrophes; archaic jamo would compose anew
	case unicode.IsMark(r):
		return r > 0x036F && norm.NFD.PropertiesString(string(r)).CCC() == 0
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

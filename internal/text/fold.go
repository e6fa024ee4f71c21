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
	var buffer [64]byte
	folded := buffer[:0]
	if !isASCII(s) {
		s = Compose(s)
	}
	for _, r := range s {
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

// AppendFolded appends what one rune folds to, which is nothing for a separator or an accent.
func AppendFolded(folded []byte, r rune) []byte {
	switch {
	case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
		return append(folded, byte(r))
	case 'A' <= r && r <= 'Z':
		return append(folded, byte(r)+'a'-'A')
	case r == '&':
		return append(folded, "and"...)
	case r < utf8.RuneSelf:
		return folded
	case 'а' <= r && r <= 'я' && r != 'й', IsHangul(r), unicode.Is(unicode.Unified_Ideograph, r):
		return utf8.AppendRune(folded, r) // common, and already folded
	case unicode.In(r, unicode.Hiragana, unicode.Katakana) && norm.NFKC.IsNormalString(string(r)):
		return utf8.AppendRune(folded, r)
	case r == '™' || r == '℠':
		return folded
	}
	for _, part := range norm.NFKC.String(string(r)) {
		folded = appendBase(folded, part)
	}
	return folded
}

// appendBase appends a rune that has no compatibility form, less its accents.
func appendBase(folded []byte, r rune) []byte {
	if r < utf8.RuneSelf || IsHangul(r) || unicode.In(r, unicode.Hiragana, unicode.Katakana) {
		return AppendFolded(folded, r)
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

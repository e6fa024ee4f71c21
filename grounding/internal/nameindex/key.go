package nameindex

import (
	"unicode/utf8"

	"grounder/internal/text"
)

// A key is a folded name with one byte for each keystroke, so that one slip of
// a finger is one edit in either script:
//
//	0x00-0x7F  digits and Latin letters, and Cyrillic and Greek in Latin letters
//	0x80-0xB2  the Hangul letters of the keyboard: 왔 is ㅇ ㅗ ㅏ ㅆ
//	0xC0-0xFF  any other character, as three bytes
const (
	firstJamo    = 0x80
	firstVowel   = firstJamo + 'ㅏ' - 'ㄱ'
	firstForeign = 0xC0

	// longestKey bounds the cost of a look-up. Longer keys only match exactly.
	longestKey = 160
)

// jamoOfKey and keyOfJamo map between the two layouts of a Korean keyboard.
var jamoOfKey, keyOfJamo = layouts()

func layouts() (jamoOfKey, keyOfJamo [256]byte) {
	for letter := 'ㄱ'; letter <= 'ㅣ'; letter++ {
		if keys := text.Keystrokes(string(letter)); len(keys) == 1 {
			symbol := byte(firstJamo + letter - 'ㄱ')
			jamoOfKey[keys[0]], keyOfJamo[symbol] = symbol, keys[0]
		}
	}
	return jamoOfKey, keyOfJamo
}

// keyOf returns the key of folded text.
func keyOf(folded string) string {
	if utf8.RuneCountInString(folded) == len(folded) {
		return folded
	}
	key := make([]byte, 0, 64)
	for _, r := range folded {
		key = appendKey(key, r)
	}
	return string(key)
}

func appendKey(key []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return append(key, byte(r))
	}
	if text.IsHangul(r) {
		start := len(key)
		key = text.AppendKeys(key, r)
		for i := start; i < len(key); i++ {
			key[i] = jamoOfKey[key[i]]
		}
		return key
	}
	if latin, ok := romanised[r]; ok {
		return append(key, latin...)
	}
	return append(key, firstForeign|byte(r>>12), firstForeign|byte(r>>6), firstForeign|byte(r))
}

func isJamo(symbol byte) bool      { return firstJamo <= symbol && symbol < firstForeign }
func isJamoVowel(symbol byte) bool { return firstVowel <= symbol && symbol < firstForeign }
func isDigit(symbol byte) bool     { return '0' <= symbol && symbol <= '9' }
func isLatin(symbol byte) bool     { return 'a' <= symbol && symbol <= 'z' }
func isCapital(symbol byte) bool   { return 'A' <= symbol && symbol <= 'Z' }

// every reports whether a key has symbols and all pass the test.
func every(key string, test func(byte) bool) bool {
	for i := range len(key) {
		if !test(key[i]) {
			return false
		}
	}
	return key != ""
}

// startsSyllable reports whether a Hangul syllable starts at that offset of a key.
func startsSyllable(key string, at int) bool {
	return at+1 < len(key) && isJamo(key[at]) && !isJamoVowel(key[at]) && isJamoVowel(key[at+1])
}

func countSyllables(key string) int {
	count := 0
	for at := range len(key) {
		if startsSyllable(key, at) {
			count++
		}
	}
	return count
}

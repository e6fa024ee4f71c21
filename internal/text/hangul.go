package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	firstSyllable = '가'
	lastSyllable  = '힣'
)

// The jamo in Unicode's order of composition, as the letters that stand alone.
var (
	initials = []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")
	vowels   = []rune("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ")
	finals   = []rune("\x00ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
)

// jamoKeys holds the keys for each letter from ㄱ to ㅣ on the standard two-set
// keyboard. A capital is a key pressed with Shift.
var jamoKeys = strings.Fields(`r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g
	k o i O j p u P h hk ho hl y n nj np nl b m ml l`)

// IsSyllable reports whether r is a composed Hangul syllable.
func IsSyllable(r rune) bool { return firstSyllable <= r && r <= lastSyllable }

// IsJamo reports whether r is a Hangul letter that stands alone, such as ㅎ or ㅏ.
func IsJamo(r rune) bool { return 'ㄱ' <= r && r <= 'ㅣ' }

// IsHangul reports whether r is a syllable or a letter that stands alone.
func IsHangul(r rune) bool { return IsSyllable(r) || IsJamo(r) }

// HasHangul reports whether s holds any Hangul.
func HasHangul(s string) bool { return strings.ContainsFunc(s, IsHangul) }

// Split returns the letters of a syllable; final is 0 when it has none.
// Any other rune comes back as the initial.
func Split(r rune) (initial, vowel, final rune) {
	if !IsSyllable(r) {
		return r, 0, 0
	}
	n := int(r - firstSyllable)
	return initials[n/len(finals)/len(vowels)], vowels[n/len(finals)%len(vowels)], finals[n%len(finals)]
}

// OpenAlike reports whether two syllables have the same initial and vowel.
func OpenAlike(a, b rune) bool {
	const finalsEach = 28
	return (a-firstSyllable)/finalsEach == (b-firstSyllable)/finalsEach && IsSyllable(a) && IsSyllable(b)
}

// Join is the inverse of Split. It returns 0 if the letters make no syllable.
func Join(initial, vowel, final rune) rune {
	i, v, f := slices.Index(initials, initial), slices.Index(vowels, vowel), slices.Index(finals, final)
	if i < 0 || v < 0 || f < 0 {
		return 0
	}
	return firstSyllable + rune((i*len(vowels)+v)*len(finals)+f)
}

// Keystrokes replaces the Hangul in s with the keys that type it: 한빛 is "gksqlc".
func Keystrokes(s string) string {
	keys := make([]byte, 0, len(s))
	for _, r := range s {
		keys = AppendKeys(keys, r)
	}
	return string(keys)
}

// AppendKeys appends the keys that type r if it is Hangul, and else r itself.
func AppendKeys(keys []byte, r rune) []byte {
	if !IsHangul(r) {
		return utf8.AppendRune(keys, r)
	}
	initial, vowel, final := Split(r)
	for _, letter := range [...]rune{initial, vowel, final} {
		if letter != 0 {
			keys = append(keys, jamoKeys[letter-'ㄱ']...)
		}
	}
	return keys
}

// appendJamo appends the conjoining jamo that a syllable is composed of.
func appendJamo(jamo []byte, syllable rune) []byte {
	n, finalsEach, vowelsEach := syllable-firstSyllable, rune(len(finals)), rune(len(vowels))
	jamo = utf8.AppendRune(utf8.AppendRune(jamo, 0x1100+n/finalsEach/vowelsEach), 0x1161+n/finalsEach%vowelsEach)
	if n%finalsEach == 0 {
		return jamo
	}
	return utf8.AppendRune(jamo, 0x11A7+n%finalsEach)
}

// standaloneJamo returns the letter for a conjoining jamo that found no syllable to join.
func standaloneJamo(r rune) (rune, bool) {
	switch {
	case 0x1100 <= r && r <= 0x1112:
		return initials[r-0x1100], true
	case 0x1161 <= r && r <= 0x1175:
		return vowels[r-0x1161], true
	case 0x11A8 <= r && r <= 0x11C2:
		return finals[r-0x11A7], true
	}
	return 0, false
}

// IsVowel reports whether r is a Hangul vowel that stands alone.
func IsVowel(r rune) bool { return 'ㅏ' <= r && r <= 'ㅣ' }

// letterOfKey and letterOfPair are jamoKeys the other way round. Shift changes only some keys.
var letterOfKey, letterOfPair = func() (single [256]rune, pairs map[[2]rune]rune) {
	pairs = map[[2]rune]rune{}
	for i, keys := range jamoKeys {
		if len(keys) == 1 {
			single[keys[0]] = 'ㄱ' + rune(i)
		}
	}
	for key := 'A'; key <= 'Z'; key++ {
		single[key] = cmp.Or(single[key], single[key+'a'-'A'])
	}
	for i, keys := range jamoKeys {
		if len(keys) == 2 {
			pairs[[2]rune{single[keys[0]], single[keys[1]]}] = 'ㄱ' + rune(i)
		}
	}
	return single, pairs
}()

// Syllables is the inverse of Keystrokes. It returns "" unless every key goes into a syllable.
func Syllables(keys string) string {
	letter := func(at int) rune {
		if at >= len(keys) {
			return 0
		}
		return letterOfKey[keys[at]]
	}
	closes := func(at int) bool { return letter(at) != 0 && !IsVowel(letter(at)) && !IsVowel(letter(at+1)) }
	syllables := make([]rune, 0, 16)
	for at := 0; at < len(keys); {
		initial, vowel, final := letter(at), letter(at+1), rune(0)
		if at += 2; IsVowel(letter(at)) {
			vowel, at = letterOfPair[[2]rune{vowel, letter(at)}], at+1
		}
		if closes(at) {
			final, at = letter(at), at+1
		}
		if closes(at) {
			if final, at = letterOfPair[[2]rune{final, letter(at)}], at+1; final == 0 {
				return ""
			}
		}
		syllable := Join(initial, vowel, final)
		if syllable == 0 {
			return ""
		}
		syllables = append(syllables, syllable)
	}
	return string(syllables)
}

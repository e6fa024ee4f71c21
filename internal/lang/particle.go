package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// coda is how a word ends when spoken, which is all that picks a particle.
type coda uint8

const (
	vowel coda = iota
	rieul      // ㄹ, which takes 로 as a vowel does
	consonant
)

const (
	firstSyllable, lastSyllable = '가', '힣'
	finalsPerSyllable           = 28
	rieulFinal                  = 8
)

// Attach returns word with the form of a Korean particle that suits its last
// sound: Attach("서울", "으로/로") is "서울로". The pair may come in either
// order. Digits and Latin letters count as they are read aloud, and closing
// marks and a trailing aside in brackets are not read.
func Attach(word, pair string) string {
	closed, open, paired := strings.Cut(pair, "/")
	if !paired {
		return word + pair
	}
	if followsConsonant(open) && !followsConsonant(closed) {
		closed, open = open, closed
	}
	if c := codaOf(spokenPart(word)); c == vowel || c == rieul && strings.HasPrefix(closed, "으로") {
		return word + open
	}
	return word + closed
}

func followsConsonant(particle string) bool {
	r, _ := utf8.DecodeRuneInString(particle)
	return strings.ContainsRune(afterConsonantHeads, r)
}

func spokenPart(word string) string {
	silent := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ')' && r != '%' }
	word = strings.TrimRightFunc(word, silent)
	if !strings.HasSuffix(word, ")") {
		return word
	}
	for depth, at := 0, len(word)-1; at > 0; at-- {
		switch word[at] {
		case ')':
			depth++
		case '(':
			if depth--; depth == 0 {
				return spokenPart(word[:at])
			}
		}
	}
	return spokenPart(strings.TrimRight(word, ")"))
}

func codaOf(word string) coda {
	last, _ := utf8.DecodeLastRuneInString(word)
	switch {
	case firstSyllable <= last && last <= lastSyllable:
		return syllableCoda(last)
	case '0' <= last && last <= '9':
		return syllableCoda([]rune(digitReadings)[last-'0'])
	case unicode.Is(unicode.Latin, last):
		return latinCoda(word[len(strings.TrimRightFunc(word, func(r rune) bool { return unicode.Is(unicode.Latin, r) })):])
	}
	return vowel
}

func syllableCoda(r rune) coda {
	switch (r - firstSyllable) % finalsPerSyllable {
	case 0:
		return vowel
	case rieulFinal:
		return rieul
	}
	return consonant
}

// latinCoda reads a short run of capitals letter by letter, and anything else as English.
func latinCoda(word string) coda {
	const longestInitialism = 4
	lower := strings.ToLower(word)
	if len(word) == 1 || len(word) <= longestInitialism && word == strings.ToUpper(word) {
		return letterCodas[lower[len(lower)-1]]
	}
	for i := range lower {
		if c, ok := englishCodas[lower[i:]]; ok {
			return c
		}
	}
	return vowel
}

// Stems returns word, then each shorter form of it, longest first: Korean
// particles, copulas and polite endings come off one at a time, as do an
// English possessive and plural. These are guesses for a caller to look up,
// since a name may well end in what looks like a particle.
func Stems(word string) []string {
	// Nobody stacks more than a dozen syllables of endings. Without a bound, a word
	// of nothing but endings has as many stems as syllables, and each is looked up.
	const longestStack = 12 * len("가")
	stems := []string{word}
	var reached [longestStack + longestEnding + 1]bool // by the bytes taken off
	reached[0] = true
	for end := len(word); end > max(0, len(word)-longestStack-1); end-- {
		if !reached[len(word)-end] {
			continue
		}
		if end < len(word) {
			stems = append(stems, word[:end])
		}
		for start := max(1, end-longestEnding); start < end; start++ {
			if utf8.RuneStart(word[start]) && endings[word[start:end]] && canFollow(word[:start], word[start:end]) {
				reached[len(word)-start] = true
			}
		}
	}
	return append(stems, englishStems(stems[len(stems)-1])...)
}

// canFollow rules out an ending that cannot follow the stem's last syllable, so
// that 국가 is not 국 with 가. After letters and digits people write either form.
func canFollow(stem, ending string) bool {
	last, _ := utf8.DecodeLastRuneInString(stem)
	if last < firstSyllable || last > lastSyllable {
		return true
	}
	if syllableCoda(last) == vowel {
		return !onlyAfterConsonant[ending]
	}
	return !onlyAfterVowel[ending]
}

func betweenRunes(s string, at int) bool { return at == len(s) || utf8.RuneStart(s[at]) }

// onlyEndings reports whether s is empty or nothing but stacked endings.
func onlyEndings(s string) bool {
	reached := make([]bool, len(s)+1)
	reached[0] = true
	for start := range s {
		for end := start + 1; reached[start] && end <= min(len(s), start+longestEnding); end++ {
			reached[end] = reached[end] || betweenRunes(s, end) && endings[s[start:end]]
		}
	}
	return reached[len(s)]
}

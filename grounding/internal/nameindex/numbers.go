package nameindex

import (
	"slices"
	"strconv"
	"strings"
)

// koreanNumbers returns the numbers that a word of Hangul spells, as digits.
func (w word) koreanNumbers() []string {
	return strings.FieldsFunc(withDigits(w.text), func(r rune) bool { return r > '9' })
}

// number returns the digits that a word stands for, or "".
func (w word) number() string {
	if isDigit(w.key[0]) {
		last := len(w.key) - 1
		return strings.TrimLeft(w.key[:last], "0") + w.key[last:]
	}
	return numberWords[w.key]
}

// endsOrdinal reports whether word i is the letters of an ordinal such as 1st.
func (n name) endsOrdinal(i int) bool {
	if i == 0 || !isDigit(n.words[i-1].key[0]) {
		return false
	}
	number := n.words[i-1].key
	return n.words[i].key == "th" || n.words[i].key == ordinalEndings[number[len(number)-1:]]
}

// withDigits rewrites the Korean numerals that come before a counter: 제이십삼차 is 제23차.
func withDigits(folded string) string {
	if !strings.ContainsAny(folded, counters) {
		return folded
	}
	syllables := []rune(folded)
	for end := len(syllables) - 1; end > 0; end-- {
		if !strings.ContainsRune(counters, syllables[end]) {
			continue
		}
		start, value := numeralBefore(syllables, end)
		// With neither 제 before it nor the end after it, 일호 or 오차 is an ordinary word.
		if value > 0 && start > 0 && (syllables[start-1] == ordinalPrefix || end == len(syllables)-1) {
			syllables = slices.Replace(syllables, start, end, []rune(strconv.Itoa(value))...)
			end = start
		}
	}
	return string(syllables)
}

// numeralBefore reads backwards the longest numeral that ends at end.
func numeralBefore(syllables []rune, end int) (start, value int) {
	power, hasDigit := 1, false
	for start = end; start > 0; start-- {
		digit, higher := koreanDigits[syllables[start-1]], koreanPowers[syllables[start-1]]
		switch {
		case higher > power:
			power, hasDigit = higher, false
			value += power
		case digit == 0 || hasDigit:
			return start, value
		case power == 1:
			value, hasDigit = digit, true
		default:
			value, hasDigit = value+(digit-1)*power, true
		}
	}
	return start, value
}

// contradicts reports whether what was typed has a number that the name lacks,
// or one lone letter in place of another. Neither is a typo: Dock 5 is not Dock 2.
func contradicts(typed, known *studied) bool {
	for _, number := range typed.numbers {
		if count(typed.numbers, number) > count(known.numbers, number) {
			return true
		}
	}
	return typed.ownLetter && known.ownLetter && hasOwnLetter(typed, known) && hasOwnLetter(known, typed)
}

func count(numbers []string, number string) (times int) {
	for _, other := range numbers {
		if other == number {
			times++
		}
	}
	return times
}

func hasOwnLetter(n, other *studied) bool {
	return slices.ContainsFunc(n.terms, func(t *term) bool { return t.isLetter() && !other.has(t.key) })
}

func (w word) isLetter() bool { return len(w.key) == 1 && isLatin(w.key[0]) }

// splitsDigitsAlike tells "1.5" from "15", which have one key.
func splitsDigitsAlike(a, b name) bool {
	return slices.Equal(a.digitRuns(), b.digitRuns())
}

func (n name) digitRuns() []string {
	var runs []string
	for _, w := range n.words {
		if isDigit(w.key[0]) {
			runs = append(runs, w.key)
		}
	}
	return runs
}

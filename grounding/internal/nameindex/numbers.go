package nameindex

import (
	"slices"
	"strconv"
	"strings"
)

// numbers returns the numbers in a name, however they are written, as digits.
func (n name) numbers() []string {
	var numbers []string
	for _, w := range n.words {
		if isJamo(w.key[0]) {
			for digits := range strings.FieldsFuncSeq(withDigits(w.text), func(r rune) bool { return r > '9' }) {
				numbers = append(numbers, digits)
			}
		} else if number := w.number(); number != "" {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// number returns the digits that a word stands for, or "".
func (w word) number() string {
	if isDigit(w.key[0]) {
		last := len(w.key) - 1
		return strings.TrimLeft(w.key[:last], "0") + w.key[last:]
	}
	return numberWords[w.key]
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
func contradicts(typed, known name) bool {
	if wanted := typed.numbers(); len(wanted) > 0 {
		held := known.numbers()
		for _, number := range wanted {
			at := slices.Index(held, number)
			if at < 0 {
				return true
			}
			held = slices.Delete(held, at, at+1)
		}
	}
	return hasOwnLetter(typed, known) && hasOwnLetter(known, typed)
}

func hasOwnLetter(n, other name) bool {
	return slices.ContainsFunc(n.words, func(w word) bool {
		return len(w.key) == 1 && isLatin(w.key[0]) && !other.has(w.key)
	})
}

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

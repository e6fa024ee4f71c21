package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/text"
)

// A consonant that stands alone may stand for a syllable: ㄱㄹㅈㅁ, 가람ㅈㅁ, KTㄹㅈㅅ. That is offered and never resolved.

// countInitials counts lone consonants. Beside a lone vowel they are a slip or the wrong layout, and count for nothing.
func countInitials(words []word) int {
	count := 0
	for _, w := range words {
		for _, r := range w.text {
			if text.IsVowel(r) {
				return 0
			}
			if text.IsJamo(r) {
				count += len(text.Keystrokes(string(r)))
			}
		}
	}
	return count
}

// unitsOf splits folded text into syllables and letters. It parts the consonants that a keyboard joins: ㄳ.
func unitsOf(folded string) []rune {
	units := make([]rune, 0, len(folded))
	for _, r := range folded {
		if !text.IsJamo(r) {
			units = append(units, r)
			continue
		}
		for _, symbol := range appendKey(nil, r) {
			units = append(units, rune(symbol-firstJamo)+'ㄱ')
		}
	}
	return units
}

func initialOf(unit rune) rune {
	initial, _, _ := text.Split(unit)
	return initial
}

// initialsOf returns the key of folded text with each syllable cut to its first consonant.
func initialsOf(folded string) string { return keyOf(strings.Map(initialOf, folded)) }

// standsFor reports whether a typed unit is the known one or its initial.
func standsFor(typed, known rune) bool {
	return typed == known || text.IsJamo(typed) && typed == initialOf(known)
}

// findInitials finds the names that the query gives syllable for syllable.
func (l *lookup) findInitials() {
	if l.query.initials == 0 {
		return
	}
	for _, r := range l.query.readings {
		if r.reason == keyboardLayout {
			continue
		}
		typed := unitsOf(r.text)
		for _, e := range l.entriesAt(initialsOf(r.text)) {
			if e.form == initialsForm && slices.EqualFunc(typed, unitsOf(l.nameOf(e).folded()), standsFor) {
				m := match{entry: e, way: Shortened}
				m.costs.add(initials, formTraits[initialsForm].cost)
				l.matches = append(l.matches, m)
			}
		}
	}
}

// doubtInitials keeps initials from being read as a typo. One lone consonant is a slip, unless it fits a name.
func doubtInitials(lookups []lookup) {
	const cost = 250 // puts it behind the names that the initials fit
	for _, l := range lookups {
		if l.query.initials == 0 || l.query.initials == 1 && !l.found(func(m *match) bool { return m.costs[initials] > 0 }) {
			continue
		}
		for i := range l.matches {
			if m := &l.matches[i]; m.way != Shortened && (!m.way.Exact() || m.costs[keyboardLayout] > 0) {
				m.way = Shortened
				m.costs.offerOnly(initials, cost)
			}
		}
	}
}

package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// Some names differ by little and are still two names. Such a twin is offered and never resolved.

// doubtTwin takes every match below the default floor if the best one is a twin. All lose
// alike, since lowering only the twin would let a worse match resolve in its place.
func doubtTwin(lookups []lookup) {
	twin, other := doubtful+1, doubtful+1
	for _, l := range lookups {
		for i := range l.matches {
			if m := &l.matches[i]; m.twin {
				twin = min(twin, m.costs.total())
			} else {
				other = min(other, m.costs.total())
			}
		}
	}
	if twin >= other {
		return
	}
	for _, l := range lookups {
		for i := range l.matches {
			if m := &l.matches[i]; m.twin {
				m.costs.add(otherWords, doubtful+1-twin)
			} else {
				m.costs.add(closerName, doubtful+1-twin)
			}
		}
	}
}

// isTwin reports whether the query differs from the entry's name where names of its kind differ on purpose.
func (l *lookup) isTwin(e entry) bool {
	switch {
	case l.kind == ontology.Organization && l.query.generic():
		return !l.abbreviates(l.studyOf(e))
	case l.kind == ontology.Person:
		return otherGivenName(l.query.name, l.nameOf(e))
	case l.query.lettered && (sideOf(l.query.key) == koreanSide || slices.ContainsFunc(l.studyOf(e).terms, (*term).isAcronym)):
		return otherAcronym(l.query.name, l.nameOf(e))
	}
	return false
}

// generic reports whether the name only says what kind of business something is: Management Company, Asset Mgmt.
func (n name) generic() bool {
	return !slices.ContainsFunc(n.words, func(w word) bool {
		singular := strings.TrimSuffix(w.text, "s")
		return !isGeneric(w.text) && !genericWords[w.text] && !tradeWords[singular] && !genericWords[singular] && clippings[w.key] == ""
	})
}

// abbreviates reports whether the query is the whole of a name, but for clipped words.
func (l *lookup) abbreviates(known *studied) bool {
	return slices.EqualFunc(l.typed().terms, known.terms, func(a, b *term) bool { return likeness(a, b) >= abbreviated })
}

// otherStart tells Taj Mahal from Rajmahal: a slip seldom changes both the first letter and where words part.
func (l *lookup) otherStart(e entry, typed, known string) bool {
	return typed[0] != known[0] && typed[1:] == known[1:] && isLatin(typed[0]) && len(l.query.words) != len(l.nameOf(e).words)
}

// otherPlace tells Norland City from Norland. Among many places, such a word is part of a name.
func (l *lookup) otherPlace(known *studied) bool {
	if l.kind != ontology.Place || l.small() || len(l.query.words) == 0 {
		return false
	}
	last := l.query.words[len(l.query.words)-1]
	return namingDivisions[last.text] && !last.aside && !slices.ContainsFunc(known.terms, func(t *term) bool { return divisionWords[t.text] })
}

// everydayPart tells Pink from Pink Lantern. Titles are made of everyday words, so one of those is a title of its own.
func (l *lookup) everydayPart(e entry) bool {
	if l.kind != "" || len(l.query.words) != 1 || text.HasHangul(l.query.typed) || !lang.Common(l.query.words[0].text) {
		return false
	}
	return slices.ContainsFunc(l.nameOf(e).words, func(w word) bool { return w.key != l.query.key && !isGeneric(w.text) && !l.terms[w.text] })
}

// otherGivenName tells 한지유 from 한지우, Jane from Jean, and Paula Quill from Paul Quill.
func otherGivenName(typed, known name) bool {
	if len(typed.words) == 0 || len(known.words) == 0 {
		return false
	}
	if syllables := len(splitSyllables(typed.key)); syllables > 0 {
		wellFormed := !strings.ContainsFunc(typed.words[0].text, text.IsJamo)
		return wellFormed && syllables == countSyllables(known.key) && syllables <= 3
	}
	a, b := typed.words[0].key, known.words[0].key
	if len(typed.words) > 1 && a != b && isGivenName(a) && isGivenName(b) {
		return true
	}
	if len(a) < len(b) {
		a, b = b, a
	}
	last := len(a) - 1
	if len(typed.words) == 1 || a == b || last == 0 || !strings.HasPrefix(b, a[:last]) {
		return false
	}
	if len(a) == len(b) {
		return isVowel(a[last]) && isVowel(b[last])
	}
	return a[last] != a[last-1]
}

// isAcronym reports whether the word is so few capitals that each of them counts.
func (w word) isAcronym() bool { return w.capitals && len(w.key) > 1 && len(w.key) <= 3 }

// lettered reports whether the name has an acronym that another may contradict.
func (n name) lettered() bool {
	return slices.ContainsFunc(n.words, word.isAcronym) || n.leadingLetters() != ""
}

// otherAcronym tells KB금융 and 케이비금융 from JB금융.
func otherAcronym(typed, known name) bool {
	if a, b := typed.leadingLetters(), known.leadingLetters(); len(a) == len(b) && a != b {
		return true
	}
	hasOwn := func(n, other name) bool {
		return slices.ContainsFunc(n.words, func(w word) bool { return w.isAcronym() && !other.has(w.key) })
	}
	return hasOwn(typed, known) && hasOwn(known, typed)
}

// leadingLetters returns the two or more letters that a Korean name starts with, whether written or spelt out.
func (n name) leadingLetters() string {
	if len(n.words) == 0 || !slices.ContainsFunc(n.words, func(w word) bool { return isJamo(w.key[0]) }) {
		return ""
	}
	first := n.words[0]
	if every(first.key, isLatin) && len(first.key) <= 3 {
		return first.key
	}
	var letters []byte
	for rest := first.text; ; {
		letter := longestLetterAt(rest)
		if letter < 0 {
			break
		}
		letters, rest = append(letters, byte('a'+letter)), rest[len(letterSounds[letter]):]
	}
	if len(letters) < 2 {
		return ""
	}
	return string(letters)
}

// longestLetterAt returns the place in the alphabet of the letter whose sound starts the text, or -1.
func longestLetterAt(folded string) int {
	found := -1
	for letter, sound := range letterSounds {
		if strings.HasPrefix(folded, sound) && (found < 0 || len(sound) > len(letterSounds[found])) {
			found = letter
		}
	}
	return found
}

package nameindex

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// findResembling is the dear step: it scores a short list of names by their edits and by their words.
func (l *lookup) findResembling() {
	l.findSwapped()
	l.findTurned()
	for i, r := range l.query.readings {
		if r.trimmed || r.reason == keyboardLayout || r.reason == sounds && l.query.onlyLetters() {
			continue
		}
		l.findWithoutTrade(r.key)
		keys := l.keysLike(r.key)
		if i == 0 {
			keys = append(keys, l.nearby...)
			slices.Sort(keys)
			keys = slices.Compact(keys)
		}
		for _, key := range keys {
			if !typeable(r.key) || !oneEditApart(r.key, l.keys.at(key)) {
				l.addMisspelt(r, key)
			}
		}
		if i == 0 {
			l.findReworded(keys)
		}
	}
}

func (l *lookup) keysLike(typed string) []uint32 {
	if l.scan {
		return l.everyKey()
	}
	return l.resembling(typed)
}

// findReworded aligns the query's words with those of the names that share its rarest words or most of its sound.
func (l *lookup) findReworded(alike []uint32) {
	var entries []entry
	if !l.scan {
		entries = l.sharingWords(l.query.words)
	}
	for _, w := range l.query.words {
		if key, ok := l.find(w.key); ok {
			alike = append(alike, key)
		}
	}
	for _, key := range alike {
		for _, e := range l.entriesOf(key) {
			if e.form == wholeForm && (len(l.query.words) > 1 || !l.isOneWord(e)) {
				entries = append(entries, e)
			}
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.text, b.text) })
	for _, e := range slices.CompactFunc(entries, func(a, b entry) bool { return a.text == b.text }) {
		l.addReworded(e)
	}
}

func (l *lookup) addReworded(e entry) {
	typed, known := l.query.name, l.nameOf(e)
	if len(typed.words) == 1 && len(known.words) == 1 {
		return
	}
	aligned := l.align(typed.words, known.words)
	c, related := l.price(aligned)
	if !related {
		return
	}
	contradicted := l.query.marked && contradicts(typed, known)
	l.addGuess(match{entry: e, way: Reworded, costs: c, twin: aligned.anotherName() || l.otherPlace(known) || l.everydayPart(e)}, typed.key, contradicted)
	if l.small() && aligned.telling && !aligned.foreign && !contradicted && l.kind != ontology.Person {
		m := l.stem(e, len(typed.key), len(known.key), false)
		m.costs.add(spelling, int(blurCost*aligned.blurred/2))
		l.matches = append(l.matches, m)
	}
}

// isOneWord saves parsing a name that is plainly one word.
func (l *lookup) isOneWord(e entry) bool {
	written := l.texts.at(e.text)
	return e.breaks == 1 && len(written) < 32 || !strings.ContainsFunc(written, func(r rune) bool { return !text.IsSyllable(r) })
}

package nameindex

import (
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
		keys, plain := l.keysLike(r.key), typeable(r.key)
		if i == 0 {
			keys = append(keys, l.nearby...)
			slices.Sort(keys)
			keys = slices.Compact(keys)
		}
		for _, key := range keys {
			if !plain || !oneEditApart(r.key, l.keys.at(key)) {
				l.addMisspelt(r, key)
			}
		}
		if i == 0 {
			l.findReworded(keys)
			l.doubtModel()
		}
	}
}

func (l *lookup) keysLike(typed string) []uint32 {
	if l.scan {
		return l.everyKey()
	}
	if l.wordy() && !slices.ContainsFunc(l.typed().terms, func(t *term) bool { return t.holders == 0 }) {
		return nil // no word is misspelt
	}
	bound, _ := l.reaches()
	return l.sharingGrams(l.grams, appendGrams(make([]uint64, 0, len(typed)+1), typed), l.gramCount, bound)
}

// reaches returns the bounds of the short lists by grams and by words.
func (l *lookup) reaches() (grams, words reach) {
	grams, words = usualReach, usualReach
	switch {
	case l.wordy():
		grams, words = wordyGrams, wordyWords
	case l.kind == "" && len(l.query.words) > 1 && l.names <= mostStudied && !l.small():
		grams, words = titleGrams, titleWords
	}
	if l.small() { // one word may be a stem of any name that has it
		words.ofBest = 0
	}
	return grams, words
}

// wordy reports whether the query has so many words, and the shelf knows enough of them, that they will find its name.
func (l *lookup) wordy() bool {
	const many, fewestKnown = 3, 2
	if len(l.query.words) < many || l.names > mostStudied { // among more, too many share any few words
		return false
	}
	known := 0
	for _, t := range l.typed().terms {
		if t.holders > 0 {
			known++
		}
	}
	return known >= fewestKnown
}

// findReworded aligns the query's words with those of the names that share its rarest words or most of its sound.
func (l *lookup) findReworded(alike []uint32) {
	entries := make([]entry, 0, 128)
	if !l.scan {
		entries = append(l.appendSharingWords(entries), l.sharingModels()...)
	}
	wordy := !l.scan && l.wordy()
	for _, t := range l.typed().terms {
		if wordy && (t.holders == 0 || t.weight < rareWord) {
			continue // as a whole name it would share too little
		}
		if key, ok := l.find(t.key); ok {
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
	l.fetch(entries)
	var seen [16]uint64 // a bit for each text, which others share
	for i, e := range entries {
		bits, bit := &seen[e.text/64%16], uint64(1)<<(e.text%64)
		if *bits&bit == 0 || !slices.ContainsFunc(entries[:i], func(other entry) bool { return other.text == e.text }) {
			l.addReworded(e)
		}
		*bits |= bit
	}
}

func (l *lookup) addReworded(e entry) {
	typed, known := l.typed(), l.studyOf(e)
	if len(typed.terms) == 1 && len(known.terms) == 1 {
		return
	}
	aligned := align(typed.terms, known.terms)
	c, related := l.price(aligned)
	if !related {
		return
	}
	contradicted := contradicts(typed, known)
	m := match{entry: e, way: Reworded, costs: c, twin: aligned.anotherName() || l.otherPlace(known) || l.everydayPart(e)}
	if known.isDescription() {
		l.addDescription(m, known, contradicted)
	} else {
		l.addGuess(m, l.query.key, contradicted)
	}
	if l.small() && aligned.telling && !aligned.foreign && !contradicted && l.kinshipOf(e) <= sameModel && l.kind != ontology.Person {
		m := l.stem(e, typed.length, known.length, false)
		m.costs.add(spelling, int(blurCost*aligned.blurred/2))
		l.matches = append(l.matches, m)
	}
}

// isOneWord saves parsing a name that is plainly one word.
func (l *lookup) isOneWord(e entry) bool {
	written := l.texts.at(e.text)
	return e.breaks == 1 && len(written) < 32 || !strings.ContainsFunc(written, func(r rune) bool { return !text.IsSyllable(r) })
}

package nameindex

import (
	"cmp"
	"math"
	"slices"

	"grounder/ontology"
)

// What it costs to have typed only part of a name. In a large catalogue a stem
// that one name has is more likely a name of its own, so it stays below the floor.
const (
	smallStemCost  = 190
	sharedStemCost = 270
	loneStemCost   = 330
	stemSpread     = 30 // orders stems by how much is left off, well within the margin
)

// Bounds on the cost of a very common beginning.
const (
	mostStems   = 500
	mostScanned = 20000
)

func (l *lookup) stem(e entry, typed, known int, shared bool) match {
	cost := loneStemCost
	switch {
	case l.small():
		cost = smallStemCost
	case shared:
		cost = sharedStemCost
	}
	spread := stemSpread * max(known-typed, 0) / max(known, 1)
	if l.hasCode(e) {
		spread /= 3
	}
	m := match{entry: e, way: Stem, twin: !shared && (l.everydayPart(e) || l.kind == ontology.Organization && l.query.generic())}
	m.costs.add(partOfName, cost+spread)
	return m
}

// findStems finds the names that go on where the query ends, with a new word or syllable.
func (l *lookup) findStems() {
	if !l.query.couldBeStem() || l.kind == ontology.Person {
		return
	}
	type stem struct {
		entry
		typed, known int
	}
	var stems []stem
	for _, r := range l.query.readings {
		if r.trimmed || r.strict || r.reason == keyboardLayout && !l.small() {
			continue
		}
		start, end := l.withPrefix(r.key)
		for key := start; key < min(end, start+mostScanned) && len(stems) < mostStems; key++ {
			for _, e := range l.entriesOf(key) {
				if e.form.complete() && e.breaks>>len(r.key)&1 != 0 && !l.contradicted(e) && l.kinshipOf(e) <= sameModel {
					stems = append(stems, stem{e, len(r.key), len(l.keys.at(key))})
				}
			}
		}
	}
	shared := slices.ContainsFunc(stems, func(s stem) bool { return s.entity != stems[0].entity })
	for _, s := range stems {
		l.matches = append(l.matches, l.stem(s.entry, s.typed, s.known, shared))
	}
}

func (q *query) couldBeStem() bool {
	if len(q.key) < 2 || every(q.key, isJamo) && countSyllables(q.key) < 2 {
		return false
	}
	return slices.ContainsFunc(q.words, func(w word) bool { return !isGeneric(w.text) && !isDigit(w.key[0]) })
}

// What a name made by dropping syllables costs, and what makes one likelier than another.
const (
	shortenedCost = 480.0
	codeBonus     = 110.0
	familyBonus   = 14.0
	usualBonus    = 40.0
	droppedCost   = 5.0
	brokenCost    = 25.0 // a typed syllable is not a whole one of the name
)

// findShortened finds the names that the query may be short for: 현대차 for 현대자동차.
// Hundreds may give it when syllables are dropped, so it keeps those that people are likeliest to shorten.
func (l *lookup) findShortened() {
	const kept, heading = 5, 3
	longest := 6
	if l.found((*match).exact) || l.found((*match).settles) {
		longest = 3 // a longer text that is so near a name is not also short for another
	}
	nicknamed := l.nicknamed()
	l.addRivals(nicknamed)
	var found []match
	for _, n := range nicknamed {
		found = append(found, n.match)
	}
	for _, r := range l.query.readings {
		if syllables := splitSyllables(r.key); !r.trimmed && r.reason != keyboardLayout && l.query.initials == 0 && len(syllables) > 1 && len(syllables) <= longest {
			found = l.appendShortened(found, syllables)
		}
	}
	// Beside a shared stem, which is asked about anyway, the likeliest go to the head of the question.
	asking := !l.small() && l.found(func(m *match) bool { return m.way == Stem && m.costs.total() < doubtful })
	for rank, m := range likeliest(found, kept) {
		if asking && rank < heading && l.hasCode(m.entry) {
			m.costs = costs{partOfName: int16(sharedStemCost - heading + rank)}
		} else {
			m.costs.offerOnly(partOfName, 0)
		}
		l.matches = append(l.matches, m)
	}
}

// likeliest returns the best match of each of the first few entities.
func likeliest(found []match, most int) []match {
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(a.costs.total(), b.costs.total()) })
	kept := found[:0]
	for _, m := range found {
		if len(kept) < most && !slices.ContainsFunc(kept, func(other match) bool { return other.entity == m.entity }) {
			kept = append(kept, m)
		}
	}
	return kept
}

// appendShortened prefers an entity that has a code, as a listed firm does, and
// one of a large family: names that share their first two syllables.
func (l *lookup) appendShortened(found []match, syllables []string) []match {
	family, familySize := "", 0.0
	start, end := l.withPrefix(syllables[0])
	for key := start; key < min(end, start+mostScanned); key++ {
		known := l.keys.at(key)
		if !shortens(syllables, known) || countSyllables(known) <= len(syllables) {
			continue
		}
		if prefix := known[:syllableStart(known, familySyllables)]; prefix != family {
			family, familySize = prefix, float64(l.familySize(prefix))
		}
		cost := shortenedCost + droppedCost*float64(countSyllables(known)-len(syllables)) - familyBonus*math.Log(familySize)
		cost += clippingCost(syllables, splitSyllables(known))
		for _, e := range l.entriesOf(key) {
			if (e.form.complete() || e.form == tailForm) && (l.notables == nil || !l.hasCode(e)) {
				m := match{entry: e, way: Shortened}
				m.costs.add(partOfName, int(cost-codeBonus*float64(min(l.entities[e.entity].codes, 1))))
				found = append(found, m)
			}
		}
	}
	return found
}

// splitSyllables splits a key that is all Hangul syllables, and returns nil for any other.
func splitSyllables(key string) []string {
	if !startsSyllable(key, 0) || !every(key, isJamo) {
		return nil
	}
	var syllables []string
	for key != "" {
		end := syllableStart(key, 1)
		syllables, key = append(syllables, key[:end]), key[end:]
	}
	return syllables
}

// syllableStart returns the offset of the nth syllable, counting from 0, or the key's length.
func syllableStart(key string, nth int) int {
	for at := range len(key) {
		if startsSyllable(key, at) {
			if nth == 0 {
				return at
			}
			nth--
		}
	}
	return len(key)
}

// shortens reports whether the syllables come in order in a key. One may take
// its final consonant from the next syllable, as 엔 does from 에너지.
func shortens(syllables []string, key string) bool {
	at := 0
	for _, syllable := range syllables {
		for ; ; at++ {
			end := at + len(syllable)
			if end > len(key) {
				return false
			}
			if key[at] == syllable[0] && key[at:end] == syllable {
				at = end
				break
			}
		}
	}
	return true
}

// clippingCost prefers the usual way to shorten: whole syllables, and of two the first of the group and the first of the rest.
func clippingCost(syllables, known []string) float64 {
	switch {
	case !keepsWhole(syllables, known):
		return brokenCost
	case len(syllables) == 2 && len(known) > familySyllables && known[familySyllables] == syllables[1]:
		return -usualBonus
	}
	return 0
}

// keepsWhole reports whether the syllables come in order among the known ones, unchanged.
func keepsWhole(syllables, known []string) bool {
	for _, syllable := range known {
		if len(syllables) > 0 && syllable == syllables[0] {
			syllables = syllables[1:]
		}
	}
	return len(syllables) == 0
}

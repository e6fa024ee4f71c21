package nameindex

import (
	"slices"
	"strings"

	"grounder/ontology"
)

// rivalCost is within the default margin of an exact name.
const rivalCost = 140

// addRivals makes a question of a notable's usual short name that is also an obscure entity's own name, or a slip from one.
func (l *lookup) addRivals(nicknamed []nickname) {
	const most = 4
	if len(l.notables) == 0 {
		return
	}
	var rivals []match
	for _, n := range nicknamed {
		if n.usual {
			rivals = append(rivals, n.match)
		}
	}
	best := doubtful + 1
	for i := range l.matches {
		if m := &l.matches[i]; m.way != Stem && m.way != Shortened && !m.twin {
			best = min(best, m.costs.total())
		}
	}
	cost := max(rivalCost, best)
	switch {
	case l.miscased:
		cost = rivalCost
	case l.obscure():
		for _, e := range l.byOtherNames() {
			rivals = append(rivals, match{entry: e, way: Shortened, costs: costs{partOfName: doubtful + usualStrain}})
		}
	case best > doubtful || l.small() || l.query.legalForm != "" || l.found((*match).exact):
		return
	}
	for rank, m := range likeliest(rivals, most) {
		m.costs = costs{partOfName: int16(cost + rank)}
		l.matches = append(l.matches, m)
	}
}

// obscure reports whether a bare name is exact only for firms with no code, or for so many that it says little.
// A legal form shows that the whole name was meant.
func (l *lookup) obscure() bool {
	const many = 5
	if l.kind != ontology.Organization || l.small() || l.query.legalForm != "" {
		return false
	}
	exact := likeliest(slices.DeleteFunc(slices.Clone(l.matches), func(m match) bool { return !m.exact() }), many)
	return len(exact) == many || len(exact) > 0 && !l.found(l.isNotablesOwn)
}

// markMiscased notes that a few capitals are exact only as a word: UK may be an acronym, and Uk is a village.
func markMiscased(lookups []lookup) {
	for _, l := range lookups {
		words := l.query.words
		if len(words) != 1 || !words[0].isAcronym() || l.found(func(m *match) bool {
			return m.exact() && (m.way == Code || m.costs[sounds] > 0 || m.costs[countryName] > 0 || strings.Contains(l.texts.at(m.text), strings.ToUpper(words[0].key)))
		}) {
			return
		}
	}
	for i := range lookups {
		lookups[i].miscased = lookups[i].small()
	}
}

// isNotablesOwn reports whether a match is exact, and of a firm with a code. Two letters of an alias are too few to own.
func (l *lookup) isNotablesOwn(m *match) bool {
	return m.exact() && l.hasCode(m.entry) && (len(l.query.key) > 2 || m.way == Code || m.text == l.entities[m.entity].nameText())
}

// byOtherNames returns the firms with a code that are named as an exact match is, in any of its names, and a word for a group's head.
func (l *lookup) byOtherNames() []entry {
	var entries []entry
	for _, m := range l.matches {
		if !m.exact() {
			continue
		}
		owner := l.entities[m.entity]
		for written := owner.nameText(); written < owner.codeText(); written++ {
			brand := l.nameOf(entry{text: written}).key
			if len(brand) <= 2 {
				continue
			}
			for _, head := range groupWords {
				entries = append(entries, l.entriesAt(brand+keyOf(head))...)
			}
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !e.form.complete() || !l.hasCode(e) })
}

// putCodedFirst keeps firms with a code from being crowded out of a question by more namesakes than it can show.
func (l *lookup) putCodedFirst() {
	const options, margin, ahead = 5, 150, 3
	if l.kind != ontology.Organization || l.small() || len(l.matches) <= options || !l.found((*match).exact) {
		return
	}
	ranked := likeliest(slices.Clone(l.matches), mostStems)
	limit := ranked[0].costs.total() + margin
	ranked = slices.DeleteFunc(ranked, func(m match) bool { return m.costs.total() >= limit })
	if len(ranked) <= options {
		return
	}
	coded := slices.DeleteFunc(ranked, func(m match) bool { return !l.hasCode(m.entry) })
	if len(coded) == 0 {
		return
	}
	behind := coded[min(len(coded), ahead)-1].costs.total() + 1
	for i := range l.matches {
		if m := &l.matches[i]; !l.hasCode(m.entry) {
			m.costs.add(lessKnown, max(behind-m.costs.total(), 0))
		}
	}
}

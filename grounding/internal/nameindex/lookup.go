package nameindex

import (
	"strings"

	"grounder/ontology"
)

// What a match loses besides the cost of its edits or words, in thousandths.
const (
	aliasCost       = 25  // one of many other names is seldom the one meant
	personCost      = 150 // people's names lie closer together than any one list of them shows
	numberCost      = 100 // and the match is only offered
	otherNumberCost = 220
	endingCost      = 160
	// otherFormCost loses to the firm that has the typed legal form, and resolves when there is none.
	otherFormCost = 160
)

// likelySlip is the dearest edit that ends a search.
const likelySlip = nextKeyCost

// lookup is one search of one shelf.
type lookup struct {
	*shelf
	query        *query
	studiedQuery *studied
	sketch       *sketch
	// scan compares the query with every key, and uses no table to choose them.
	scan bool
	// miscased is set when the exact names are words, and the query looks like an acronym.
	miscased bool
	// amongPlaces is set when other types of place are searched too.
	amongPlaces bool

	matches []match
	// nearby are keys that the search for typos met, and found more than one edit away.
	nearby []uint32
	// crowded remembers the crowding cost of the reading in hand.
	crowded struct {
		key  string
		cost int
	}
}

// match is one way in which the query fits one entry.
type match struct {
	entry
	way   Way
	costs costs
	// twin is set when the difference, though small, usually makes another name.
	twin bool
}

func (m *match) exact() bool { return m.way.Exact() && m.costs.total() <= doubtful }

// settles reports whether the match is a model number, or a slip so likely, that no more distant name is worth seeking.
func (m *match) settles() bool {
	return m.form == modelForm || m.way == Misspelt && !m.twin && m.costs.total()-int(m.costs[crowding]) <= likelySlip
}

func (l *lookup) found(test func(*match) bool) bool {
	for i := range l.matches {
		if test(&l.matches[i]) {
			return true
		}
	}
	return false
}

func (l *lookup) everyKey() []uint32 {
	keys := make([]uint32, l.keys.len())
	for i := range keys {
		keys[i] = uint32(i)
	}
	return keys
}

func (l *lookup) findExact() {
	for i, r := range l.query.readings {
		key, ok := l.find(r.key)
		if !ok {
			continue
		}
		for _, e := range l.entriesOf(key) {
			asTyped := i == 0 && r.key == l.query.literal // as a code must be
			if r.trimmed && e.form > pieceForm || e.form == codeForm && !asTyped {
				continue
			}
			if e.form != initialsForm && e.form != modelForm {
				l.addExact(r, e)
			}
		}
	}
	l.preferTypedForm()
	l.findCodeLikeLegalForm()
	l.findCountry()
}

// preferTypedForm tells Alder Inc from Alder Ltd when there are both, though either form would do for one firm.
func (l *lookup) preferTypedForm() {
	typed := l.query.exactForm
	if typed == "" || !l.found(func(m *match) bool { return m.form == wholeForm && l.nameOf(m.entry).exactForm == typed }) {
		return
	}
	for i := range l.matches {
		m := &l.matches[i]
		if known := l.nameOf(m.entry).exactForm; known != "" && known != typed && m.costs[legalForm] == 0 {
			m.costs.add(legalForm, otherFormCost)
		}
	}
}

// findCodeLikeLegalForm finds a code of which the habits of names have dropped a part: "CO-12".
func (l *lookup) findCodeLikeLegalForm() {
	if l.query.literal == l.query.key {
		return
	}
	if key, ok := l.find(l.query.literal); ok {
		for _, e := range l.entriesOf(key) {
			if e.form == codeForm {
				l.matches = append(l.matches, match{entry: e, way: Code})
			}
		}
	}
}

func (l *lookup) addExact(r reading, e entry) {
	traits := formTraits[e.form]
	m := match{entry: e, way: traits.way}
	m.costs.add(traits.reason, traits.cost)
	m.costs.add(r.reason, r.cost)
	if r.cost > doubtful {
		m.way = Shortened
	}
	if r.trimmed {
		m.way = Piece
		if e.form == pieceForm { // each has a suffix of its own: 신촌리 is not 신촌동
			m.way = Misspelt
			m.costs.offerOnly(ending, numberCost)
		}
	}
	if typed := l.query.name; e.form == wholeForm && r.key == typed.key && l.texts.at(e.text) != l.query.typed {
		known := l.nameOf(e)
		if typed.legalForm != known.legalForm && typed.legalForm != "" && known.legalForm != "" {
			m.costs.add(legalForm, otherFormCost)
		}
		if !splitsDigitsAlike(typed, known) {
			m.costs.add(otherNumber, otherFormCost)
		}
	}
	l.matches = append(l.matches, m)
}

// outrankGuesses lets an exact name beat its near twins.
func (l *lookup) outrankGuesses() {
	for i := range l.matches {
		if m := &l.matches[i]; !m.way.Exact() {
			m.costs.add(closerName, doubtful)
		}
	}
}

func (l *lookup) findMistyped() {
	if l.query.unformed() {
		return
	}
	for i, r := range l.query.readings {
		if r.trimmed || r.strict || !typeable(r.key) || r.reason == keyboardLayout && isLatin(r.key[0]) {
			continue
		}
		for _, key := range l.keysAround(r.key) {
			if known := l.keys.at(key); oneEditApart(r.key, known) {
				l.addMisspelt(r, key)
			} else if i == 0 {
				l.nearby = append(l.nearby, key)
			}
		}
	}
}

func (l *lookup) keysAround(typed string) []uint32 {
	if l.scan {
		return l.everyKey()
	}
	return l.neighbours(typed)
}

func (l *lookup) addMisspelt(r reading, key uint32) {
	cost := editCost(r.key, l.keys.at(key), editLimit(len(r.key)))
	if cost == unrelated || cost == 0 {
		return
	}
	for _, e := range l.entriesOf(key) {
		if !e.form.forgiving() {
			continue
		}
		m := match{entry: e, way: Misspelt, twin: l.otherStart(e, r.key, l.keys.at(key))}
		m.costs.add(spelling, cost)
		m.costs.add(formTraits[e.form].reason, min(formTraits[e.form].cost, formTraits[pieceForm].cost))
		m.costs.add(r.reason, r.cost)
		if l.kind == ontology.Person {
			m.costs.add(crowding, personCost)
		}
		l.addGuess(m, r.key, l.contradicted(e))
	}
}

// contradicted reports whether the query has a number or letter that rules the entry's name out.
func (l *lookup) contradicted(e entry) bool {
	typed := l.typed()
	return (len(typed.numbers) > 0 || typed.ownLetter) && contradicts(typed, l.studyOf(e))
}

// contradictionCost is higher for a name with another number than for one with none.
func (l *lookup) contradictionCost(e entry) int {
	if typed, known := l.typed(), l.studyOf(e); len(typed.numbers) > 0 && len(known.numbers) > 0 && contradicts(known, typed) {
		return otherNumberCost
	}
	return numberCost
}

// addGuess adds an inexact match, less what every guess may lose.
func (l *lookup) addGuess(m match, typed string, contradicted bool) {
	l.addDoubts(&m, typed)
	switch {
	case contradicted:
		m.costs.offerOnly(otherNumber, l.contradictionCost(m.entry))
	case l.kinshipOf(m.entry) > sameModel:
		m.costs.offerOnly(modelNumber, 0)
	}
	m.twin = m.twin || m.costs[ending] == 0 && l.isTwin(m.entry)
	l.matches = append(l.matches, m)
}

func (l *lookup) addDoubts(m *match, typed string) {
	if e := l.entities[m.entity]; m.text != e.nameText() && e.names > 2 {
		m.costs.add(alias, aliasCost)
	}
	if l.crowded.key != typed {
		l.crowded.key, l.crowded.cost = typed, l.crowdingCost(typed)
	}
	m.costs.add(crowding, l.crowded.cost)
}

// findWithoutEnding finds a name that was handed over with its particles.
func (l *lookup) findWithoutEnding() {
	if !strings.ContainsFunc(l.query.typed, func(r rune) bool { return r == '\'' || r > 0x7F }) {
		return
	}
	for _, shorter := range withoutEndings(l.query.typed) {
		bare := lookup{shelf: l.shelf, query: l.parseQuery(shorter)}
		bare.findExact()
		for _, m := range bare.matches {
			if m.exact() {
				m.way = Misspelt
				m.costs.add(ending, endingCost)
				l.addGuess(m, l.query.key, false)
			}
		}
	}
}

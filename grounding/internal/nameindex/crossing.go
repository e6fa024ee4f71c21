package nameindex

import (
	"slices"
	"strings"

	"grounder/grounding/internal/crossscript"
	"grounder/internal/text"
	"grounder/ontology"
)

// A name that is filed in Hangul may be typed in Latin letters, and the other way round.

// What a match across scripts costs besides its spellings.
const (
	romanizedCost = 30
	loanwordCost  = 30
	// otherDivisionWordCost is for City in place of -si.
	otherDivisionWordCost = 20
	// unexplainedCost is for a spelling that takes more than the rules, and is only offered.
	unexplainedCost = 120
	// standardLead puts other spellings out of the margin of a name's standard romanization.
	standardLead = 150
)

// side is the script of a key, as far as crossing goes.
type side uint8

const (
	neitherSide side = iota
	koreanSide       // Hangul, perhaps with Latin letters
	latinSide
)

func sideOf(key string) side {
	found := neitherSide
	for i := range len(key) {
		switch {
		case key[i] >= firstForeign:
			return neitherSide
		case isJamo(key[i]):
			found = koreanSide
		case isLatin(key[i]) && found == neitherSide:
			found = latinSide
		}
	}
	return found
}

// crossing lists the keys that may be sought from the other script, by their grams.
type crossing struct {
	keys      []uint32
	grams     [latinSide + 1]postings // places in keys, for each side
	gramCount []uint8
}

// crosses reports whether an entry is worth seeking from the other script. An alias is not if it is
// one of many, or if the entity has a name in that script: it is a translation, and adds only chance matches.
func (s *shelf) crosses(e entry) bool {
	const fewNames = 4
	owner := s.entities[e.entity]
	if e.form != wholeForm && e.form != pieceForm && e.form != reorderedForm {
		return false
	}
	return e.text == owner.nameText() ||
		owner.names <= fewNames && text.HasHangul(s.texts.at(e.text)) == text.HasHangul(s.texts.at(owner.nameText()))
}

func (s *shelf) indexCrossing() {
	const mostLists = 1 << 16
	c := &s.crossing
	var sizes [len(c.grams)]int
	for key := range uint32(s.keys.len()) {
		if slices.ContainsFunc(s.entriesOf(key), s.crosses) {
			c.keys = append(c.keys, key)
			sizes[sideOf(s.keys.at(key))]++
		}
	}
	c.gramCount = make([]uint8, len(c.keys))
	for _, filed := range []side{koreanSide, latinSide} {
		if sizes[filed] == 0 {
			continue
		}
		c.grams[filed] = newPostings(len(c.keys), min(64*sizes[filed], mostLists), func(at uint32, grams []uint64) []uint64 {
			if key := s.keys.at(c.keys[at]); sideOf(key) == filed {
				grams = s.appendCrossGrams(grams, key)
				c.gramCount[at] = uint8(min(len(grams), mostCrossGrams))
			}
			return grams
		})
	}
}

// mostCrossGrams keeps a count of shared grams within a byte.
const mostCrossGrams = 120

func (s *shelf) appendCrossGrams(grams []uint64, key string) []uint64 {
	folded := textOf(key)
	grams = crossscript.AppendGrams(grams, folded, s.styleOf(folded))
	return grams[:min(len(grams), mostCrossGrams)]
}

// styleOf says how freely a Korean name of the shelf's kind is spelt in Latin letters.
func (s *shelf) styleOf(korean string) crossscript.Style {
	const longestKoreanName = 3
	switch s.kind {
	case ontology.Person:
		if syllableCount(korean) <= longestKoreanName {
			return crossscript.Native
		}
		return crossscript.Foreign
	case ontology.Place:
		if _, suffix := cutDivision(korean); suffix != "" && suffix != "리" { // 리 ends many a foreign name too
			return crossscript.Native
		}
		return crossscript.Foreign
	}
	return crossscript.Business
}

// crossed is a match across scripts, before crowding.
type crossed struct {
	match
	spelt crossscript.Costs
	// key is the filed key that matched.
	key string
}

// findCrossing finds the names that the query spells in the other script. Those that it spells in the wrong layout too are only offered.
func (l *lookup) findCrossing() {
	l.findAcross()
	l.findTitledAcross()
	l.findMixed()
	for _, r := range l.query.readings {
		wholly := r.text != "" && len(r.key) == len(l.query.literal) && every(r.key, isJamo)
		if r.reason != keyboardLayout || r.cost != layoutCost || !wholly {
			continue
		}
		meant := lookup{shelf: l.shelf, query: l.parseQuery(r.text), scan: l.scan}
		meant.findAcross()
		for _, m := range meant.matches {
			if m.costs.total() <= doubtful {
				m.costs.offerOnly(keyboardLayout, layoutCost)
				l.matches = append(l.matches, m)
			}
		}
	}
}

func (l *lookup) findAcross() {
	const shortest, spread = 2, 300
	typedSide := sideOf(l.query.key)
	filed := koreanSide + latinSide - typedSide
	if typedSide == neitherSide || len(l.query.key) < shortest || l.query.initials > 0 || !l.scan && l.crossing.grams[filed].starts == nil {
		return
	}
	typed := renderingsOf(l.query.name, l.kind)
	limit := crossingLimit(len(l.query.key))
	var found []crossed
	for _, key := range l.keysAcross(filed) {
		for _, e := range l.entriesOf(key) {
			if !l.crosses(e) || sideOf(l.keys.at(key)) != filed {
				continue
			}
			if c, ok := l.cross(typed, l.keys.at(key), e, limit); ok {
				found, limit = append(found, c), min(limit, c.spelt.Total()+spread)
			} else if filed == koreanSide {
				break // the key's other entries are spelt alike
			}
		}
	}
	l.addCrossed(slices.DeleteFunc(found, func(c crossed) bool { return c.spelt.Total() > limit }))
}

// crossingLimit is the most that spellings may cost before a key of that length is not even a near miss.
func crossingLimit(length int) int {
	const base, perSymbol, most = 60, 45, 900
	return min(base+perSymbol*length, most)
}

// keysAcross returns the keys of one side that share most grams with the query, likeliest first.
func (l *lookup) keysAcross(filed side) []uint32 {
	if l.scan {
		return l.everyKey()
	}
	keys := l.sharingGrams(l.crossing.grams[filed], l.appendCrossGrams(nil, l.soughtAcross(filed)), l.crossing.gramCount, crossingReach)
	if start := l.query.start(); start != l.query.key && l.styleOf(start) == crossscript.Business {
		// The grams of a long word of trade would crowd out the names that have another.
		more := l.sharingGrams(l.crossing.grams[filed], l.appendCrossGrams(nil, start), l.crossing.gramCount, crossingReach)
		keys = append(keys, slices.DeleteFunc(more[:min(len(more), crossingReach.shortList/2)], func(at uint32) bool { return slices.Contains(keys, at) })...)
	}
	for i, at := range keys {
		keys[i] = l.crossing.keys[at]
	}
	return keys
}

// soughtAcross returns the query's key, with a place's words as the other script would have them.
func (l *lookup) soughtAcross(filed side) string {
	if l.kind != ontology.Place {
		return l.query.key
	}
	if filed == koreanSide {
		return l.query.key + strings.Join(inKoreanOrder(l.query.wordKeys()), "")
	}
	if province, half := cutHalf(l.query.folded()); half != "" {
		return l.query.key + keyOf(province) // it ends a name too: South Jeolla
	}
	return l.query.key
}

// start returns the key of a name's first word, or of its first syllables.
func (n name) start() string {
	const syllables = 3
	key := n.words[0].key
	return key[:syllableStart(key, syllables)]
}

// cross compares each rendering of the query with each of an entry, and keeps the cheapest.
func (l *lookup) cross(typed []rendering, key string, e entry, limit int) (best crossed, found bool) {
	known := []rendering{renderingOf(key)}
	if e.form == wholeForm && known[0].korean == nil {
		known = renderingsOf(l.nameOf(e), l.kind)
	}
	for _, a := range typed {
		for _, b := range known {
			korean, latin := a, b
			if a.korean == nil {
				korean, latin = b, a
			}
			if korean.korean == nil || latin.korean != nil {
				continue
			}
			spelt, ok := crossscript.Compare(korean.korean, latin.latin, l.styleOf(korean.folded), limit)
			if !ok {
				continue
			}
			c := crossed{match{entry: e, way: Transcribed, costs: priceCrossing(spelt, len(l.query.key))}, spelt, key}
			c.costs.add(formTraits[e.form].reason, formTraits[e.form].cost)
			c.costs.add(partOfName, a.cost+b.cost)
			if a.translated || b.translated {
				c.costs.add(translation, otherDivisionWordCost)
			}
			if a.cost > 0 && (b.cost > 0 || e.form == pieceForm) { // each has a suffix of its own
				c.costs.offerOnly(ending, numberCost)
			}
			if !found || c.costs.total() < best.costs.total() {
				best, found = c, true
			}
		}
	}
	return best, found
}

// priceCrossing names the costs of a spelling. A long name has more to spell, and so each departure counts for less.
func priceCrossing(spelt crossscript.Costs, length int) (c costs) {
	const usualLength = 10
	eased := func(cost int16) int { return int(cost) * 2 * usualLength / (usualLength + max(length, usualLength)) }
	c.add(romanization, romanizedCost)
	c.add(chosenSpelling, eased(spelt[crossscript.Chosen]))
	if spelt[crossscript.Loan] > 0 {
		c.add(loanword, loanwordCost+eased(spelt[crossscript.Loan]))
	}
	c.add(translation, int(spelt[crossscript.Translated]))
	c.add(spelling, 2*eased(spelt[crossscript.Misspelt]))
	c.add(otherWords, eased(spelt[crossscript.Unmatched]))
	return c
}

// addCrossed adds the matches, less crowding: the further a spelling is from the standard one, the more of it.
func (l *lookup) addCrossed(found []crossed) {
	wholeCrowding := 60
	if l.kind == ontology.Place { // which has an official spelling
		wholeCrowding = 40
	}
	standard := slices.ContainsFunc(found, func(c crossed) bool { return c.spelt.Total() == 0 && c.costs[partOfName]+c.costs[translation] == 0 })
	for _, c := range found {
		if standard && (c.spelt.Total() > 0 || c.costs[partOfName] > 0) {
			c.costs.add(closerName, standardLead)
		}
		if c.spelt[crossscript.Unmatched] > 0 || c.spelt[crossscript.Misspelt] > 0 {
			c.costs.offerOnly(crowding, unexplainedCost)
		} else {
			c.costs.add(crowding, l.crowdingCost(c.key)*min(c.spelt.Total(), wholeCrowding)/wholeCrowding)
		}
		l.matches = append(l.matches, c.match)
	}
}

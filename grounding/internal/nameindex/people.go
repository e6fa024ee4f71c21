package nameindex

import (
	"slices"

	"grounder/ontology"
)

// One person is Robert J. Quill, Jr., Bob Quill and Director Robert Quill. Such names are compared part by part.

// What it costs for a part of a person's name to differ and still agree.
const (
	jobTitleCost       = 80 // so that a name scores better without it, and a sentence keeps the word
	partLeftOffCost    = 30 // a middle name or a suffix
	partAddedCost      = 60
	partInitialCost    = 20 // a middle name for its initial, or the other way round
	ownNicknameCost    = 30 // one that the name itself gives, in quotes or brackets
	nicknameCost       = 110
	byMiddleNameCost   = 130
	givenInitialCost   = 140
	secondFamilyCost   = 130
	remoteNicknameCost = 320 // only offered
)

// findPeople finds the people who have the typed family name, and other names that agree with those typed.
func (l *lookup) findPeople() {
	const mostRelatives = 2000
	if l.kind != ontology.Person || sideOf(l.query.key) != latinSide {
		return
	}
	typed, ok := personOf(l.query.typed)
	if !ok {
		l.findByNickname()
		return
	}
	relatives := l.entriesAt(typed.family)
	if len(typed.given) > 1 {
		relatives = slices.Concat(relatives, l.entriesAt(typed.given[len(typed.given)-1]))
	}
	if joined := typed.withParticles().family; joined != typed.family {
		relatives = slices.Concat(relatives, l.entriesAt(joined))
	}
	if len(relatives) > mostRelatives {
		return // Among so many, the one whose name agrees may well be another person.
	}
	for _, e := range relatives {
		if e.form != pieceForm {
			continue
		}
		if known, ok := personOf(l.texts.at(e.text)); ok {
			if c, agrees := typed.compare(known); agrees {
				c.add(crowding, min(len(relatives)-1, personCost))
				l.matches = append(l.matches, match{entry: e, way: Reworded, costs: c})
			}
		}
	}
	if len(relatives) == 0 {
		l.findMisspeltFamily(typed)
	}
}

// findMisspeltFamily offers the people whose family name is one slip from the typed one, and whose other names agree.
func (l *lookup) findMisspeltFamily(typed person) {
	const shortest, mostRelatives = 4, 200
	written := typed.family
	if len(written) < shortest || !typeable(written) {
		return
	}
	for _, key := range l.keysAround(written) {
		typed.family = l.keys.at(key)
		if len(l.entriesOf(key)) > mostRelatives || !oneEditApart(written, typed.family) {
			continue
		}
		for _, e := range l.entriesOf(key) {
			known, ok := personOf(l.texts.at(e.text))
			if c, agrees := typed.compare(known); ok && agrees && e.form == pieceForm && c.total() > 0 {
				c.offerOnly(spelling, replaceCost)
				l.matches = append(l.matches, match{entry: e, way: Reworded, costs: c})
			}
		}
	}
}

// findByNickname offers the people whose given name the query is a nickname of.
func (l *lookup) findByNickname() {
	for _, formal := range formalNames()[l.query.key] {
		for _, e := range l.entriesAt(formal.name) {
			if formal.usual && e.form == pieceForm && len(l.matches) < mostStems && l.nameOf(e).words[0].key == formal.name {
				l.matches = append(l.matches, match{entry: e, way: Shortened, costs: costs{familiarName: remoteNicknameCost}})
			}
		}
	}
}

// compare prices the differences from a known name. It reports false if any part contradicts.
func (p person) compare(known person) (c costs, agrees bool) {
	if p.titled && !known.titled {
		c.add(extraWords, jobTitleCost)
	}
	if a, b := p.withParticles(), known.withParticles(); p.family != known.family && a.family == b.family {
		p, known = a, b
	}
	if last := len(p.given) - 1; p.family != known.family {
		if last < 1 || p.given[last] != known.family {
			return c, false
		}
		p.given = p.given[:last]
		c.add(extraWords, secondFamilyCost)
	}
	switch {
	case p.suffix == known.suffix:
	case p.suffix == "":
		c.add(missingWords, partLeftOffCost)
	case known.suffix == "":
		c.add(extraWords, partAddedCost)
	default:
		return c, false
	}
	if len(p.given) == 0 || len(known.given) == 0 {
		c.add(partOfName, formTraits[pieceForm].cost)
		return c, len(p.given) == 0
	}
	if why, cost, agrees := p.compareFirstNames(known); agrees {
		c.add(why, cost)
		middle, agrees := compareMiddleNames(p.given[1:], known.given[1:])
		c.add(middleName, middle)
		return c, agrees
	}
	if len(p.given) > 1 && len(p.given[0]) == 1 && p.given[1] == known.given[0] { // the graph has them by their middle name
		middle, agrees := compareMiddleNames(p.given[2:], known.given[1:])
		c.add(middleName, byMiddleNameCost+middle)
		return c, agrees
	}
	if at := slices.Index(known.given, p.given[0]); at > 0 && len(p.given[0]) > 1 {
		middle, agrees := compareMiddleNames(p.given[1:], known.given[at+1:])
		c.add(middleName, byMiddleNameCost+middle)
		return c, agrees
	}
	return c, false
}

func (p person) compareFirstNames(known person) (why reason, cost int, agrees bool) {
	a, b := p.given[0], known.given[0]
	switch {
	case a == b:
		return familiarName, 0, true
	case slices.Contains(known.nicknames, a), slices.Contains(p.nicknames, b):
		return familiarName, ownNicknameCost, true
	case isInitialOf(a, b):
		return initials, givenInitialCost, true
	case isInitialOf(b, a):
		return initials, remoteNicknameCost, true
	}
	cost, agrees = nicknameCostOf(a, b)
	return familiarName, cost, agrees
}

func isInitialOf(letter, name string) bool { return len(letter) == 1 && letter[0] == name[0] }

// compareMiddleNames lets one side have middle names that the other lacks, but not both.
func compareMiddleNames(typed, known []string) (cost int, agrees bool) {
	fewer, more, unpaired := typed, known, partLeftOffCost
	if len(typed) > len(known) {
		fewer, more, unpaired = known, typed, partAddedCost
	}
	for _, name := range more {
		switch {
		case len(fewer) > 0 && fewer[0] == name:
			fewer = fewer[1:]
		case len(fewer) > 0 && (isInitialOf(fewer[0], name) || isInitialOf(name, fewer[0])):
			fewer, cost = fewer[1:], cost+partInitialCost
		default:
			cost += unpaired
		}
	}
	return cost, len(fewer) == 0
}

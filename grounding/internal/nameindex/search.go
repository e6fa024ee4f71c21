package nameindex

import (
	"cmp"
	"slices"

	"grounder/ontology"
	"grounder/policy"
)

// depth is how far a search goes.
type depth uint8

const (
	exactOnly depth = iota
	nearOnly
	everything
)

// Search returns the entities of the given types (all, if none is given) that
// typed may mean, and some near misses: best first, ties by id.
func (x *Index) Search(typed string, types []string) []Hit { return x.search(typed, types, everything) }

// Near is Search cut short: it finds exact matches, stems, names one edit away, and names in the other script.
func (x *Index) Near(typed string, types []string) []Hit { return x.search(typed, types, nearOnly) }

// Exact is Search cut shorter: it finds only the ways that are exact.
func (x *Index) Exact(typed string, types []string) []Hit { return x.search(typed, types, exactOnly) }

// Similarity scores one pair as Search would in a catalogue that held only that name.
func Similarity(typed, known string, kind ontology.Kind) policy.Score {
	s := shelfOf(known, kind)
	l := lookup{shelf: s, query: s.parseQuery(typed), scan: true}
	if hits := run([]lookup{l}, everything); len(hits) > 0 {
		return hits[0].Score
	}
	return 0
}

func (x *Index) search(typed string, types []string, far depth) []Hit {
	return run(x.lookups(typed, types), far)
}

func (x *Index) lookups(typed string, types []string) []lookup {
	var lookups []lookup
	for _, s := range x.shelves {
		if len(types) > 0 && !slices.Contains(types, s.typ) {
			continue
		}
		if at := slices.IndexFunc(lookups, func(l lookup) bool { return l.kind == s.kind && l.korean == s.korean }); at >= 0 {
			lookups = append(lookups, lookup{shelf: s, query: lookups[at].query})
		} else {
			lookups = append(lookups, lookup{shelf: s, query: s.parseQuery(typed)})
		}
	}
	doubtCountryCodes(lookups)
	return lookups
}

// run goes from cheap steps to dear ones, and stops once a match is so close
// that whatever the next step found would be outranked.
func run(lookups []lookup, far depth) []Hit {
	each := func(step func(*lookup)) {
		for i := range lookups {
			step(&lookups[i])
		}
	}
	found := func(test func(*match) bool) bool {
		for i := range lookups {
			if lookups[i].found(test) {
				return true
			}
		}
		return false
	}
	each((*lookup).findExact)
	if far == exactOnly {
		return slices.DeleteFunc(collect(lookups), func(h Hit) bool { return !h.Way.Exact() })
	}
	each((*lookup).findMistyped)
	exact := found((*match).exact)
	if exact {
		each((*lookup).outrankGuesses)
		markMiscased(lookups)
	} else {
		each((*lookup).findModel)
		each((*lookup).findPeople)
		each((*lookup).findStems)
		each((*lookup).findWithoutEnding)
		if !found((*match).settles) {
			each((*lookup).findCrossing)
		}
	}
	if far == everything {
		each((*lookup).findInitials)
		each((*lookup).findShortened)
		if !exact {
			each((*lookup).findDressedCode)
		}
		if !exact && !found((*match).settles) {
			each((*lookup).findResembling)
		}
	}
	doubtInitials(lookups)
	doubtTwin(lookups)
	each((*lookup).putCodedFirst)
	return collect(lookups)
}

// collect keeps each entity's best match.
func collect(lookups []lookup) []Hit {
	var hits []Hit
	for i := range lookups {
		hits = lookups[i].appendHits(hits)
	}
	slices.SortFunc(hits, CompareHits)
	return hits
}

func (l *lookup) appendHits(hits []Hit) []Hit {
	slices.SortFunc(l.matches, func(a, b match) int {
		if a.entity != b.entity {
			return cmp.Compare(a.entity, b.entity)
		}
		return cmp.Or(cmp.Compare(a.costs.total(), b.costs.total()), cmp.Compare(a.text, b.text), cmp.Compare(a.way, b.way))
	})
	hits = slices.Grow(hits, len(l.matches))
	for i, m := range l.matches {
		if i > 0 && l.matches[i-1].entity == m.entity {
			continue
		}
		e := l.entities[m.entity]
		hits = append(hits, Hit{
			Type: l.typ, Key: l.texts.at(e.keyText()), SameAs: l.texts.at(e.sameAsText()), Name: l.texts.at(e.nameText()),
			Matched: l.texts.at(m.text), Score: m.costs.score(), Way: m.way, costs: m.costs,
		})
	}
	return hits
}

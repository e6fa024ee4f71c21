package nameindex

import (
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
func (x *Index) Search(typed string, types []string) []Hit {
	return x.Leading(typed, types, Cut{})
}

// Leading is Search without most of the hits that the cut leaves out. A cut with no Fill leaves none out.
func (x *Index) Leading(typed string, types []string, cut Cut) []Hit {
	return run(x.lookups(typed, types), everything, cut)
}

// Near is Search cut short: it finds exact matches, stems, names one edit away, and names in the other script.
func (x *Index) Near(typed string, types []string) []Hit {
	return run(x.lookups(typed, types), nearOnly, Cut{})
}

// Exact is Search cut shorter: it finds only the ways that are exact.
func (x *Index) Exact(typed string, types []string) []Hit {
	return slices.DeleteFunc(run(x.lookups(typed, types), exactOnly, Cut{}), func(h Hit) bool { return !h.Way.Exact() })
}

// Similarity scores one pair as Search would in a catalogue that held only that name.
func Similarity(typed, known string, kind ontology.Kind) policy.Score {
	s := shelfOf(known, kind)
	l := lookup{shelf: s, query: s.parseQuery(typed), scan: true}
	if hits := run([]lookup{l}, everything, Cut{}); len(hits) > 0 {
		return hits[0].Score
	}
	return 0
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

func run(lookups []lookup, far depth, cut Cut) []Hit {
	for i := range lookups {
		spare := spareMatches.Get().(*[]match)
		lookups[i].matches = (*spare)[:0]
		defer func() {
			*spare = lookups[i].matches
			spareMatches.Put(spare)
		}()
	}
	seek(lookups, far)
	for i := range lookups {
		lookups[i].matches = cut.apply(lookups[i].matches)
	}
	return collect(lookups)
}

// seek goes from cheap steps to dear ones, and stops once a match is so close
// that whatever the next step found would be outranked.
func seek(lookups []lookup, far depth) {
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
		return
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
			each((*lookup).findMisspeltCountry)
		}
		if !exact && !found((*match).settles) {
			each((*lookup).findResembling)
		}
	}
	doubtInitials(lookups)
	doubtTwin(lookups)
	each((*lookup).putCodedFirst)
}

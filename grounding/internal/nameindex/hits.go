package nameindex

import (
	"cmp"
	"slices"
	"sync"

	"grounder/policy"
)

// spareMatches recycles the lists that look-ups fill, which would be most of their garbage.
var spareMatches = sync.Pool{New: func() any { return new([]match) }}

// Cut says which hits a caller can use: all that are valid, and near misses up to a total of Fill.
type Cut struct {
	policy.Limits
	Fill int
}

// apply drops matches that the cut leaves out, before they cost a hit each. It keeps ties.
func (c Cut) apply(matches []match) []match {
	if c.Fill == 0 || len(matches) <= c.Fill {
		return matches
	}
	type leader struct {
		entity uint32
		lost   int
	}
	leaders := make([]leader, 0, 16) // the best of the first Fill entities, in order
	for i := range matches {
		next := leader{matches[i].entity, matches[i].costs.total()}
		at := len(leaders)
		if at == c.Fill && next.lost >= leaders[at-1].lost {
			continue
		}
		if own := slices.IndexFunc(leaders, func(l leader) bool { return l.entity == next.entity }); own >= 0 {
			at, next.lost = own, min(next.lost, leaders[own].lost)
		} else if at == c.Fill {
			at--
		} else {
			leaders = append(leaders, next)
		}
		for ; at > 0 && next.lost < leaders[at-1].lost; at-- {
			leaders[at] = leaders[at-1]
		}
		leaders[at] = next
	}
	best, last := scoreAfter(leaders[0].lost), scoreAfter(leaders[len(leaders)-1].lost)
	kept := matches[:0]
	for i := range matches {
		if score := matches[i].costs.score(); score >= last || c.Valid(score, best) {
			kept = append(kept, matches[i])
		}
	}
	return kept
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
	best := slices.CompactFunc(l.matches, func(a, b match) bool { return a.entity == b.entity })
	hits = slices.Grow(hits, len(best))
	for i := range best {
		m := &best[i]
		e := l.entities[m.entity]
		hits = append(hits, Hit{
			Type: l.typ, Key: l.texts.at(e.keyText()), SameAs: l.texts.at(e.sameAsText()), Name: l.texts.at(e.nameText()),
			Matched: l.texts.at(m.text), Score: m.costs.score(), Way: m.way, costs: m.costs,
		})
	}
	return hits
}

package finder

import (
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/ontology"
)

// holds reports whether one name is of a type of place that those of another name's type are in.
func (f *Finder) holds(outer, inner string) bool {
	names := func(typed, typ string) bool {
		return slices.ContainsFunc(f.names.Exact(typed, []string{typ}), func(hit nameindex.Hit) bool { return hit.Score >= f.limits.Floor })
	}
	return slices.ContainsFunc(f.ontology.Relations, func(r *ontology.Relation) bool {
		return f.ontology.Type(r.To).Kind == ontology.Place && f.ontology.Type(r.From).Kind == ontology.Place && names(outer, r.To) &&
			slices.ContainsFunc(lang.Stems(inner), func(stem string) bool { return names(stem, r.From) })
	})
}

// holders returns the types of place that places of the given types are directly in.
func (f *Finder) holders(types []string) []string {
	var holders []string
	for _, r := range f.ontology.Relations {
		if slices.Contains(types, r.From) && f.ontology.Type(r.From).Kind == ontology.Place && f.ontology.Type(r.To).Kind == ontology.Place {
			holders = append(holders, r.To)
		}
	}
	for _, typ := range types {
		for _, way := range profile.WaysRound(f.ontology, typ) {
			holders = append(holders, way.Out.To)
		}
	}
	return holders
}

// liesIn reports whether a place of one of the inner types is in one of the outer, no further off than evidence reaches.
func (f *Finder) liesIn(inner, outer []string) bool {
	near := f.holders(inner)
	return slices.ContainsFunc(slices.Concat(near, f.holders(near)), func(typ string) bool { return slices.Contains(outer, typ) })
}

// opensAddress reports whether a span is a place followed by the next in an
// address, which is a smaller one in Korean (경기 광주) and else a larger (Reading England).
func (f *Finder) opensAddress(s *sentence, sp span) bool {
	next := s.word(sp.last + 1)
	switch {
	case !s.joined(sp.last+1) || s.ending(sp) != "" || s.words[sp.last].korean != next.korean:
		return false
	case next.korean:
		return f.holds(s.textOf(sp), s.text[next.start:next.end])
	}
	return sp.whole() && next.usage == lang.Unlisted && f.holds(s.text[next.start:next.end], s.textOf(sp))
}

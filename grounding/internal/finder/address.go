package finder

import (
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/ontology"
)

// opensAddress reports whether a span is a place followed by one that it could hold, as in a Korean address: 경기 광주.
func (s *sentence) opensAddress(sp span) bool {
	next := s.word(sp.last + 1)
	return s.words[sp.last].korean && next.korean && s.joined(sp.last+1) && s.ending(sp) == "" &&
		s.holds(s.textOf(sp), s.text[next.start:next.end])
}

// readAddress returns where a stretch that is no name parts into a place and one within it: 부산|중구.
func (s *sentence) readAddress(bounds []int) []int {
	start, end := bounds[0], bounds[len(bounds)-1]
	if len(bounds) <= shortestGlued || slices.ContainsFunc(lang.Stems(s.text[start:end]), s.isName) {
		return nil
	}
	for _, cut := range bounds[shortKorean : len(bounds)-shortKorean] {
		if s.isName(s.text[start:cut]) && s.holds(s.text[start:cut], s.text[cut:end]) {
			return []int{cut}
		}
	}
	return nil
}

// holds reports whether one name is of a type of place that those of another name's type are in.
func (s *sentence) holds(outer, inner string) bool {
	names := func(typed, typ string) bool {
		return slices.ContainsFunc(s.names.Exact(typed, []string{typ}), func(hit nameindex.Hit) bool { return hit.Score >= s.limits.Floor })
	}
	return slices.ContainsFunc(s.ontology.Relations, func(r *ontology.Relation) bool {
		return s.ontology.Type(r.To).Kind == ontology.Place && s.ontology.Type(r.From).Kind == ontology.Place && names(outer, r.To) &&
			slices.ContainsFunc(lang.Stems(inner), func(stem string) bool { return names(stem, r.From) })
	})
}

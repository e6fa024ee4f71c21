package finder

import (
	"slices"
	"strings"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/ontology"
)

// opensAddress reports whether a span is a place followed by the next in an
// address, which is a smaller one in Korean (경기 광주) and else a larger (Reading England).
func (s *sentence) opensAddress(sp span) bool {
	next := s.word(sp.last + 1)
	switch {
	case !s.joined(sp.last+1) || s.ending(sp) != "" || s.words[sp.last].korean != next.korean:
		return false
	case next.korean:
		return s.holds(s.textOf(sp), s.text[next.start:next.end])
	}
	return sp.whole() && next.usage == lang.Unlisted && s.holds(s.text[next.start:next.end], s.textOf(sp))
}

// readAddress returns where a stretch that is no name parts into a place and one within it: 부산|중구.
func (s *sentence) readAddress(bounds []int) []int {
	start, end := bounds[0], bounds[len(bounds)-1]
	if len(bounds) <= shortestGlued || slices.ContainsFunc(lang.Stems(s.text[start:end]), s.isName) {
		return nil
	}
	for _, cut := range bounds[shortKorean : len(bounds)-shortKorean] {
		outer := s.text[start:cut]
		if s.holds(outer, s.text[cut:end]) {
			return []int{cut}
		}
		for _, link := range addressLinks {
			if inner, linked := strings.CutPrefix(s.text[cut:end], link[0]+link[1]); linked && inner != "" && s.holds(outer, inner) {
				return []int{cut + len(link[0]), end - len(inner)}
			}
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

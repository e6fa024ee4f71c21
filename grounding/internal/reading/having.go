package reading

import (
	"slices"

	"grounder/internal/lang"
)

// having reads an attribute's term that stands without a value: "the active one"
// of a flag, and "the one with a ticker" where some contenders have none.
func (s *sentence) having(t *term) []sense {
	var senses []sense
	for _, facet := range s.Table.Facets {
		if facet.Attribute == nil || !facet.Own() || !slices.Contains(t.hints, hint{typ: facet.Type.Name, property: facet.Property()}) {
			continue
		}
		for _, value := range slices.Concat(facet.Values...) {
			holds, _ := lang.Flag(value.Text)
			if facet.Flag() && holds || !facet.Flag() && facet.Sparse() && s.possessed(t) {
				senses = append(senses, sense{facet, value, whole})
			}
		}
	}
	return senses
}

// possessed reports whether a term is all that is said, besides a word for having it.
func (s *sentence) possessed(t *term) bool {
	return len(s.matches) == 0 && !slices.ContainsFunc(s.tokens, token.unexplained) &&
		slices.ContainsFunc(s.tokens[max(0, t.from-2):min(len(s.tokens), t.to+1)], func(near token) bool { return lang.Possesses(near.Text) })
}

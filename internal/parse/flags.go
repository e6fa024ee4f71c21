package parse

import (
	"slices"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// isFlag reports whether an attribute shares its word with a concept that tests it alone, as "active" may.
// The word is then the concept, and a value such as "no" or 1 is only one right after it.
func (s *schema) isFlag(option Option) bool {
	words := append(forms(s.attribute(option).Terms), spoken(option.Property))
	return !option.Edge && slices.ContainsFunc(s.Concepts, func(concept *ontology.Concept) bool {
		return concept.Type == option.Owner && len(concept.Where) == 1 && concept.Where[0].Property == option.Property &&
			len(intersect(append(forms(concept.Terms), spoken(concept.Name)), words)) > 0
	})
}

// namesFlag reports whether a flag's word means the attribute itself: "by active", "the active of X", "active = 0".
func namesFlag(tokens line, t *token) bool {
	previous, next := tokens.get(t.at-1), tokens.get(t.at+1)
	if tokens.seek(t, 1, (*token).modifier).kind == typeWord {
		return false
	}
	number := tokens.beside(t, 1)
	return previous.is(cue.By, cue.Each) || previous.has(cue.Possessive) && previous.kind == nameWord || next.is(cue.Per) ||
		cue.IsArticle(previous.text) && next.is(cue.Preposition) ||
		number.kind == numberWord && number.number.Unit == "" && number.number.Value <= 1
}

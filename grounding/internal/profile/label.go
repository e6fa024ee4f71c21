package profile

import (
	"slices"

	"grounder/policy"
)

// Held is a value that a contender has.
type Held struct {
	Facet *Facet
	Value Value
}

// Labels returns what to show beside the names of the first few contenders, to tell them apart.
func (m Menu) Labels(shown int) [][]Held {
	namesDiffer := slices.ContainsFunc(m, func(c Choice) bool { return c.Facet.ease() == easeOwnName && !c.Facet.repeats() })
	details := m.where(func(c Choice) bool {
		return c.Facet.ease() != easeOwnName && (c.Question.Familiarity == policy.Familiar || !namesDiffer)
	})
	labels := make([][]Held, shown)
	for contender, chosen := range policy.Distinguish(details.questions(), shown) {
		for _, at := range details.withContext(chosen) {
			if answer := details[at].Question.Rarest(contender); answer != "" {
				labels[contender] = append(labels[contender], Held{details[at].Facet, details[at].Value(contender, answer)})
			}
		}
	}
	return labels
}

// withContext adds what makes a telling detail easy to recognise: to a place,
// the coarsest one that differs; to a thing without a name, its own attributes.
func (m Menu) withContext(chosen []int) []int {
	const mostOwn = 3
	hasPlace := slices.ContainsFunc(chosen, func(at int) bool { return m[at].Facet.ease() == easePlace })
	coarsest := slices.IndexFunc(m, func(c Choice) bool { return c.Facet.ease() == easePlace })
	if hasPlace && !slices.Contains(chosen, coarsest) {
		chosen = append(chosen, coarsest)
	}
	for at, choice := range m {
		unnamed := choice.Facet.Own() && choice.Facet.Type != nil && !choice.Facet.Type.Named()
		if unnamed && len(chosen) < mostOwn && !slices.Contains(chosen, at) {
			chosen = append(chosen, at)
		}
	}
	return chosen
}

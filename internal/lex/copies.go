package lex

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// priceCopies puts an entity before the copy of its name in another type's attribute, unless the utterance speaks of that attribute.
func (l *Lattice) priceCopies() {
	for _, name := range l.Edges {
		if name.Kind != Named || name.Name.Score < sureName {
			continue
		}
		for at, edge := range l.Edges {
			if edge.Kind != Value || edge.span() != name.span() {
				continue
			}
			l.Edges[at].Senses = lists.Map(edge.Senses, func(sense Sense) Sense {
				field := request.Meaning{Type: sense.Type, Relation: sense.Relation, Field: sense.Field}
				if sense.Guess.Value == 0 && !l.speaksOf(field) && l.vocabulary.copies(field, name.Name.Types) {
					sense.Guess = l.vocabulary.priceOfCopy(sense.Type, name.Name.Types)
				}
				return sense
			})
		}
	}
}

// priceOfCopy keeps a copy from winning only because its entity is two steps away.
func (v *Vocabulary) priceOfCopy(holder string, types []string) guess.Kind {
	price := guess.Copy
	if paths := v.schema.Shortest(holder, types[0], ""); holder != "" && len(paths) > 0 && len(paths[0]) == 2 {
		price.Value += guess.Loose + guess.Loose
	}
	return price
}

// copies reports whether most of an attribute's values are names of some other types. One with too many values to list is taken to.
func (v *Vocabulary) copies(field request.Meaning, types []string) bool {
	const sample = 16
	if slices.Contains(types, field.Type) {
		return false
	}
	values := v.grounder.Values(field.Type+field.Relation, field.Field)
	values = values[:min(len(values), sample)]
	names := lists.Keep(values, func(value string) bool {
		return slices.ContainsFunc(v.grounder.Spelt(value), func(typ string) bool { return slices.Contains(types, typ) })
	})
	return len(values) == 0 || len(names) > max(len(values)/2, 1)
}

package finder

import (
	"slices"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// term is a word that the ontology declares.
type term struct {
	// of is the type that the word means, if any.
	of                string
	plural, attribute bool
	// code marks the term of an attribute that holds a code, such as a ticker.
	code bool
}

// termsOf gathers the words for things that are asked of an entity, by folded text.
func termsOf(o *ontology.Ontology) map[string]term {
	terms := map[string]term{}
	add := func(words ontology.Terms, t term) {
		for _, list := range words {
			for _, word := range list {
				terms[text.Fold(word)] = t
			}
		}
		for _, word := range words["en"] {
			if plural := lang.Plural(word); plural != word {
				terms[text.Fold(plural)] = term{of: t.of, plural: true}
			}
		}
	}
	for _, relation := range o.Relations {
		add(relation.Terms, term{})
	}
	for _, concept := range o.Concepts {
		add(concept.Terms, term{})
	}
	for _, measure := range o.Measures {
		add(measure.Terms, term{})
	}
	for _, intent := range o.Intents {
		add(intent.Terms, term{})
	}
	for _, typ := range o.Types {
		for _, attribute := range typ.Attributes {
			add(attribute.Terms, term{attribute: true, code: slices.Contains(typ.Codes, attribute.Property)})
		}
	}
	for _, typ := range o.Types {
		add(ontology.Terms{"en": {typ.Name}}, term{of: typ.Name})
		add(typ.Terms, term{of: typ.Name})
	}
	return terms
}

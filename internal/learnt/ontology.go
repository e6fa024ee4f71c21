package learnt

import (
	"slices"
	"strconv"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
)

// OfOntology returns the words that are written in an ontology.
func OfOntology(o *ontology.Ontology) List {
	return NewList(lists.Map(o.Words, func(written *ontology.Word) Word {
		w := Word{
			Scope: Domain, Key: written.Word, Entities: written.Entities, Evidence: ontology.FileName,
			Meaning: request.Meaning{
				Type: written.Type, Relation: written.Relation, Field: written.Attribute, Value: written.Value, Concept: written.Concept, Measure: written.Measure,
			},
		}
		if written.Bound != nil {
			w.Bound = &Bound{written.Op, *written.Bound, written.For}
		}
		w.ID = "o_" + digest(w.topic())
		return w
	}))
}

// YAML writes words as the "words" section of an ontology. Of two that settle the same doubt, the later stands.
func YAML(words []Word) string {
	var lines []string
	for i, w := range words {
		if slices.ContainsFunc(words[i+1:], w.Replaces) {
			continue
		}
		var pairs []string
		add := func(key, value string) {
			if value != "" {
				pairs = append(pairs, key+": "+strconv.Quote(value)) // Go's escapes are among YAML's.
			}
		}
		add("word", w.Key)
		if len(w.Entities) > 0 {
			pairs = append(pairs, "entity: ["+strings.Join(lists.Map(w.Entities, strconv.Quote), ", ")+"]")
		}
		if w.Meaning.Relation == "" {
			add("type", w.Meaning.Type)
		}
		add("relation", w.Meaning.Relation)
		add("attribute", w.Meaning.Field)
		add("value", w.Meaning.Value)
		add("concept", w.Meaning.Concept)
		add("measure", w.Meaning.Measure)
		if w.Bound != nil {
			add("op", w.Bound.Op)
			pairs = append(pairs, "bound: "+w.Value())
			add("for", w.Bound.For)
		}
		lines = append(lines, "  - {"+strings.Join(pairs, ", ")+"}\n")
	}
	if len(lines) == 0 {
		return "words: []\n"
	}
	return "words:\n" + strings.Join(lines, "")
}

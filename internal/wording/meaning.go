package wording

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/request"
)

// Meaning words what a word may stand for: "country", "country France", "unresolved orders".
func (s Terms) Meaning(m request.Meaning) string {
	owner := m.Type
	if m.Relation != "" {
		owner = m.Relation
	}
	switch measure, concept, relation := s.ontology.Measure(m.Measure), s.ontology.Concept(m.Concept), s.ontology.Relation(m.Relation); {
	case measure != nil:
		return measure.Terms.Word(s.language, measure.Name)
	case concept != nil:
		return s.noun(concept.Type, []string{s.concept(concept.Name)}, true)
	case m.Value != "":
		return s.Say(valueOf, s.Attribute(owner, m.Field), s.Values().term(owner, m.Field, m.Value))
	case m.Field != "":
		return s.asNoun(s.Attribute(owner, m.Field))
	case relation != nil && len(relation.Terms[s.language]) == 0:
		return s.Say(fieldOf, s.Type(relation.To), s.Type(relation.From))
	case relation != nil:
		return s.asNoun(relation.Terms.Word(s.language, relation.Name))
	}
	return s.head(m.Type, false)
}

// Meanings words the options of a question about a word. No two that differ read alike.
func (s Terms) Meanings(meanings []request.Meaning) []string {
	owned := func(m request.Meaning) string {
		if relation := s.ontology.Relation(m.Relation); relation != nil {
			return s.Aside(s.Meaning(m), s.Type(relation.From)+" → "+s.Type(relation.To))
		}
		if m.Field == "" {
			return s.Meaning(m)
		}
		return s.Aside(s.Meaning(m), s.Type(m.Type))
	}
	spelt := func(m request.Meaning) string {
		return s.Aside(s.Meaning(m), joined(".", []string{m.Type, m.Relation, m.Field, m.Value, m.Concept, m.Measure}))
	}
	return apart(meanings, s.Meaning, owned, spelt)
}

// Assumed says what a reading took its words to mean. It is "" if there is nothing to tell.
func (s Terms) Assumed(costs []request.Cost) string {
	var taken []string
	for _, cost := range costs {
		if cost.Word == "" || cost.Meaning == (request.Meaning{}) {
			continue
		}
		meaning := s.Meaning(cost.Meaning)
		if worded := s.Say(takenAs, s.Quote(cost.Word), meaning); !sameWord(cost.Word, meaning) && !slices.Contains(taken, worded) {
			taken = append(taken, worded)
		}
	}
	if len(taken) == 0 {
		return ""
	}
	return s.Say(assuming, s.series(taken))
}

// sameWord reports whether two words differ at most in number, case and quotes.
func sameWord(a, b string) bool {
	return lang.Plural(strings.ToLower(unquoted(a))) == lang.Plural(strings.ToLower(unquoted(b)))
}

package wording

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/ontology"
	"grounder/query"
)

// role returns the noun for those that a relation points to, such as "account manager", or "".
func (s Speaker) role(relation *ontology.Relation) string {
	terms := relation.Terms[s.language]
	if s.korean() {
		if relation.From == relation.To && len(terms) > 0 && lang.Seniority(terms[0]) > 0 {
			return terms[0]
		}
		return ""
	}
	if at := slices.IndexFunc(terms, lang.NamesDoer); at >= 0 {
		return terms[at]
	}
	if s.leadsUp(relation) {
		return s.Say(superior)
	}
	return ""
}

// leadsUp reports whether a relation leads from people to those that they report to.
func (s Speaker) leadsUp(relation *ontology.Relation) bool {
	return relation.From == relation.To && s.ontology.Type(relation.To).Kind == ontology.Person &&
		slices.ContainsFunc(relation.Terms[English], func(term string) bool { return strings.HasSuffix(term, " to") && lang.Seniority(term) < 0 })
}

// asRole words a set that is nothing but someone's role: "managers of X". It is "" for any other.
func (s Speaker) asRole(set query.Set, several bool) string {
	if len(set.Where) != 1 || set.Where[0].Has == nil || s.exact {
		return ""
	}
	step := set.Where[0].Has
	relation := s.ontology.Relation(step.Relation)
	if relation == nil || !step.Reverse || s.role(relation) == "" {
		return ""
	}
	role := s.role(relation)
	if several {
		role = s.plural(role)
	}
	return s.Say(roleOf, s.Members(step.Set), role)
}

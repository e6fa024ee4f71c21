package wording

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// role returns the noun for those that a relation points to, such as "account manager", or "".
func (s Speaker) role(relation *ontology.Relation) string {
	terms := relation.Terms[s.language]
	if s.korean() {
		if relation.From == relation.To && len(terms) > 0 && cue.Seniority(terms[0]) > 0 {
			return terms[0]
		}
		return ""
	}
	if at := slices.IndexFunc(terms, func(term string) bool { return len(cue.Deeds(term)) > 0 }); at >= 0 {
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
		slices.ContainsFunc(relation.Terms[English], func(term string) bool { return strings.HasSuffix(term, " to") && cue.Seniority(term) < 0 })
}

// asRole words a set that is nothing but someone's role: "managers of X". It is "" for any other.
func (s Speaker) asRole(set graphdb.Set, several bool) string {
	if len(set.Links) != 1 || set.Keys != nil || set.Period != nil || len(set.Concepts)+len(set.Filters)+len(set.Except) > 0 {
		return ""
	}
	link := set.Links[0]
	if len(link.Path) != 1 || link.Having != nil || !link.Path[0].Reverse || len(link.Path[0].Filters) > 0 {
		return ""
	}
	role := s.role(s.ontology.Relation(link.Path[0].Relation))
	if role == "" {
		return ""
	}
	if several {
		role = s.plural(role)
	}
	return s.Say(roleOf, s.Set(link.To), role)
}

// reached words the far end of a path, which in a hierarchy is not just more of the same type.
func (s Speaker) reached(path []graphdb.Step, set graphdb.Set) string {
	worded := s.Set(set)
	if len(path) != 1 || !s.leadsUp(s.ontology.Relation(path[0].Relation)) || worded != s.Types(set.Type) {
		return worded
	}
	if path[0].Reverse {
		return s.Say(subordinates)
	}
	return s.plural(s.Say(superior))
}

package wording

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/query"
)

// relations knows what a relation is called, and when that needs saying.
type relations struct{ Speaker }

func (s Speaker) relations() relations { return relations{s} }

// role returns the noun for those that a relation points to, such as "account manager", or "".
func (s relations) role(relation *ontology.Relation) string {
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
func (s relations) leadsUp(relation *ontology.Relation) bool {
	return relation.From == relation.To && s.ontology.Type(relation.To).Kind == ontology.Person &&
		slices.ContainsFunc(relation.Terms[English], func(term string) bool { return strings.HasSuffix(term, " to") && lang.Seniority(term) < 0 })
}

// linkWord returns a term that can stand beside the name at a relation's far
// end: any in Korean, and in English one that ends in a preposition.
func (s relations) linkWord(relation *ontology.Relation) string {
	for _, term := range relation.Terms[s.language] {
		if s.korean() || prepositions[term[strings.LastIndex(term, " ")+1:]] {
			return term
		}
	}
	return ""
}

// participle lets an English term in the present tense follow a noun: "reports to" becomes "reporting to".
func participle(term string) string {
	verb, rest, _ := strings.Cut(term, " ")
	stem, present := strings.CutSuffix(verb, "s")
	switch {
	case verb == "is":
		return rest
	case present && rest != "":
		return strings.TrimSuffix(stem, "e") + "ing " + rest
	}
	return term
}

// onlyLinks reports whether a type is there only to link others, as a join table is. Such a type is not spoken.
func (s relations) onlyLinks(typ string) bool {
	t, ends := s.ontology.Type(typ), 0
	for _, relation := range s.ontology.Relations {
		if relation.From == typ {
			if s.hasSibling(relation) {
				return false
			}
			ends++
		}
	}
	return t != nil && !t.Named() && len(t.Codes) == 0 && t.Time == "" && ends >= 2
}

// straightened returns a step as a path, which goes on wherever a set's one condition is a further link.
func (s relations) straightened(typ string, step query.Step) []query.Step {
	if len(step.Where) != 1 || step.Rank != nil || step.Type == typ {
		return []query.Step{step}
	}
	next := s.sets().simplified(step.Where[0]).Has
	if next == nil || !s.onlyLinks(step.Type) || !step.Reverse || next.Reverse {
		return []query.Step{step}
	}
	step.Where = nil
	return append([]query.Step{step}, s.straightened(step.Type, *next)...)
}

// via names what tells a path from others that could be taken for it.
func (s relations) via(from string, path []query.Step) string {
	var named []string
	detour := len(path) > 1 && s.hasRival(from, path)
	for i, step := range path {
		relation := s.ontology.Relation(step.Relation)
		if relation == nil {
			continue
		}
		loops, term := relation.From == relation.To, relation.Terms.Word(s.language, relation.Name)
		if s.exact {
			term = relation.Name
		}
		if loops && step.Reverse {
			term = s.Say(backwards, term)
		}
		if s.exact || loops || s.hasSibling(relation) {
			named = append(named, term)
		} else if detour && i < len(path)-1 {
			named = append(named, s.Terms().Type(step.Type))
		}
	}
	if len(named) == 0 {
		return ""
	}
	return s.Say(byWayOf, strings.Join(named, ", "))
}

// hasRival reports whether another way between a path's ends is no longer than it.
func (s relations) hasRival(from string, path []query.Step) bool {
	ways := s.schema.All(from, path[len(path)-1].Type)
	return len(ways) > 1 && len(ways[1]) <= len(path)
}

// hasSibling reports whether another relation joins the same two types.
func (s relations) hasSibling(relation *ontology.Relation) bool {
	return slices.ContainsFunc(s.ontology.Relations, func(r *ontology.Relation) bool {
		return r != relation && (r.From == relation.From && r.To == relation.To || r.From == relation.To && r.To == relation.From)
	})
}

// fansOut reports whether a column may give one member several rows.
func (s relations) fansOut(c query.Column) bool {
	if c.IsFigure() {
		return false
	}
	return slices.ContainsFunc(c.Via, func(step query.Step) bool {
		relation := s.ontology.Relation(step.Relation)
		return relation == nil || !s.schema.ToOne(schema.Hop{Relation: relation, Reverse: step.Reverse})
	})
}

package wording

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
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
	if at := slices.IndexFunc(terms, func(term string) bool { return lang.NamesDoer(term) && lang.IsNoun(term) }); at >= 0 {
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

// linkWord returns a term that can stand beside the name at a relation's far end: any in Korean, and in
// English one that ends in a preposition. A term that ends in the far end's own word goes without it.
func (s relations) linkWord(relation *ontology.Relation) string {
	for _, term := range relation.Terms[s.language] {
		term = strings.TrimSpace(strings.TrimSuffix(" "+term, " "+s.Terms().Type(relation.To)))
		if s.korean() {
			return pickBy(term == s.Terms().Type(relation.From), "", term)
		}
		if lang.IsPreposition(term[strings.LastIndex(term, " ")+1:]) {
			return term
		}
	}
	return ""
}

// part returns the English noun for what a relation's far end is to its near one, such as the
// "head" of a department. It is "" if the far end's type says as much.
func (s relations) part(relation *ontology.Relation) string {
	if s.korean() || len(relation.Terms[English]) == 0 {
		return ""
	}
	term := relation.Terms[English][0]
	ofType := lists.Map(strings.Fields(s.Terms().Type(relation.To)), lang.Singular)
	empty := func(word string) bool {
		return slices.Contains(ofType, lang.Singular(word)) || word == nameWord.en || slices.Contains(identifierWords, word)
	}
	switch parts := strings.Fields(term); {
	case !lang.IsNoun(term) || lists.Every(parts, empty):
	case s.hasSibling(relation), lang.IsCountNoun(term) && !slices.ContainsFunc(parts, empty):
		return term
	}
	return ""
}

// ends returns the relations that lead from a nameless type to others.
func (s relations) ends(typ string) []*ontology.Relation {
	if t := s.ontology.Type(typ); t == nil || t.Named() || len(t.Codes) > 0 {
		return nil
	}
	return lists.Keep(s.ontology.Relations, func(r *ontology.Relation) bool { return r.From == typ })
}

// pairs reports whether a type is known by its English word for a pairing of
// others: that word is a verb, or ends in the word for one of its ends.
func (s relations) pairs(typ string) bool {
	ends := s.ends(typ)
	if len(ends) < 2 {
		return false
	}
	english := s.In(English, nil).Terms()
	word := english.Type(typ)
	return !lang.IsNoun(word) || slices.ContainsFunc(ends, func(r *ontology.Relation) bool {
		end := english.Type(r.To)
		return r.To != typ && strings.HasSuffix(word, " "+end[strings.LastIndex(end, " ")+1:])
	})
}

// peerParts words a way through a type that pairs entities of one type, if only one of the two has
// a part: a "friend", and whose that is. It returns the part of the start or else that of the end.
func (s relations) peerParts(path []query.Step) (start, end string) {
	if len(path) != 2 || !path[0].Reverse || path[1].Reverse || narrowed(path[0].Set) || s.exact {
		return "", ""
	}
	ends := s.ends(path[0].Type)
	if len(ends) != 2 || ends[0].To != ends[1].To || path[0].Relation == path[1].Relation {
		return "", ""
	}
	start, end = s.part(s.ontology.Relation(path[0].Relation)), s.part(s.ontology.Relation(path[1].Relation))
	if start != "" && end != "" {
		return "", ""
	}
	return start, end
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
	ends := s.ends(typ)
	return len(ends) >= 2 && !slices.ContainsFunc(ends, s.hasSibling) && (s.ontology.Type(typ).Time == "" || s.pairs(typ))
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
	var terms, stops []string
	detour, parts := len(path) > 1 && s.hasRival(from, path), !s.exact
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
			terms = append(terms, term)
			parts = parts && len(terms) == 1 && step.Reverse && !loops && s.part(relation) != ""
		} else if detour && i < len(path)-1 {
			stops = append(stops, s.Terms().head(step.Type, true))
		}
	}
	var named []string
	if terms != nil {
		named = append(named, s.Say(pickBy(parts, asPart, byWayOf), strings.Join(terms, ", ")))
	}
	if stops != nil {
		named = append(named, s.Say(through, s.series(stops)))
	}
	return words(named...)
}

// hasRival reports whether another way between a path's ends is no longer than it.
// The one pairing that is named for both ends has none of its own length: it is what "with" means.
func (s relations) hasRival(from string, path []query.Step) bool {
	to := path[len(path)-1].Type
	ways := lists.Keep(s.schema.All(from, to), func(way schema.Path) bool { return len(way) <= len(path) })
	if len(ways) < 2 || len(path) != 2 || len(ways[0]) < len(path) {
		return len(ways) > 1
	}
	usual := lists.Keep(ways, func(way schema.Path) bool { return s.namedFor(way[0].End(), from, to) })
	return len(usual) != 1 || usual[0][0].End() != path[0].Type
}

// namedFor reports whether a type's English word is made of nothing but words of two others.
func (s relations) namedFor(typ, one, other string) bool {
	english := s.In(English, nil).Terms()
	parts := func(typ string) []string { return lists.Map(strings.Fields(english.Type(typ)), lang.Singular) }
	return s.pairs(typ) && lists.Every(parts(typ), func(word string) bool {
		return lang.IsPreposition(word) || slices.Contains(parts(one), word) || slices.Contains(parts(other), word)
	})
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

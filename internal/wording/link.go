package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/ontology"
	"grounder/query"
)

// links words the conditions that lead to other entities.
type links struct{ Speaker }

func (s Speaker) links() links { return links{s} }

// link words a condition on what an entity is related to.
func (s links) link(typ string, step query.Step) string {
	relation := s.ontology.Relation(step.Relation)
	if relation == nil {
		return s.Say(withOther, s.Questions().Members(step.Set))
	}
	var onEdge []string
	step.Where = slices.DeleteFunc(slices.Clone(step.Where), func(c query.Cond) bool {
		tests := c.Compare != nil && len(c.Compare.Via) == 0 && strings.HasPrefix(c.Compare.Field, step.Relation+".")
		if tests {
			onEdge = append(onEdge, s.comparisons().filter(step.Type, *c.Compare))
		}
		return tests
	})
	if path := s.relations().straightened(typ, step); len(path) > 1 && onEdge == nil && !s.exact && s.relations().onlyLinks(step.Type) {
		far := query.Set{Type: path[1].Type, Where: path[1].Where, Rank: path[1].Rank}
		if len(path) > 2 {
			far = narrowedBy(far, query.Cond{Has: new(nested(path[2:]))})
		}
		phrase := withOther
		if onlyNames(far) != nil {
			phrase = ofOther
		}
		return words(s.Say(phrase, s.Questions().Members(far)), s.relations().via(typ, path[:2]))
	}
	if s.exact {
		return words(s.Say(withOther, s.Questions().Members(step.Set)), s.relations().via(typ, []query.Step{step}), s.sets().having(onEdge))
	}
	return words(s.related(typ, relation, step), s.sets().having(onEdge))
}

func (s links) related(typ string, relation *ontology.Relation, step query.Step) string {
	other, word, named := s.Questions().Members(step.Set), s.relations().linkWord(relation), onlyNames(step.Set) != nil
	loops, fromNamed := relation.From == relation.To, s.ontology.Type(relation.From).Named()
	telling := s.relations().hasSibling(relation) || loops
	term := relation.Terms.Word(s.language, relation.Name)
	deed := !s.korean() && lang.ActivePast(term) && (telling || word != "")
	spoken := word != "" && (telling || !s.korean() || fromNamed)
	switch {
	case deed && step.Reverse:
		return s.Say(thatOtherDoes, other, term)
	case deed:
		return s.Say(thatDid, other, term)
	case loops && (s.korean() || word == ""):
		return s.Say(pickBy(step.Reverse, beingRoleOf, whoseRoleIs), other, term)
	case !step.Reverse && spoken:
		return s.Say(byRelation, other, participle(word))
	case !step.Reverse:
		return words(s.Say(ofOther, other), s.relations().via(typ, []query.Step{step}))
	case s.korean() && word != "" && !named && narrowed(step.Set) && fromNamed:
		return s.Say(roleOf, other, word)
	case s.korean() && word != "" && named && !telling && strings.HasPrefix(s.Terms().Type(relation.To), word):
		return s.Say(ofOther, other)
	case spoken && named:
		verb, _, _ := strings.Cut(word, " ")
		return s.Say(pickBy(strings.HasSuffix(verb, "s"), thatOtherDoes, thatOtherIs), other, word)
	case telling || named:
		return words(s.Say(ofOther, other), s.relations().via(typ, []query.Step{step}))
	default:
		return s.Say(withOther, other)
	}
}

// lacking words the absence of anything at a path's end.
func (s links) lacking(typ string, path []query.Step) string {
	last := path[len(path)-1]
	if onlyNames(last.Set) == nil || slices.ContainsFunc(path[:len(path)-1], func(step query.Step) bool { return narrowed(step.Set) }) {
		return s.Say(withNone, s.reached(typ, path, true))
	}
	named := s.Questions().Members(last.Set)
	if relation := s.ontology.Relation(last.Relation); relation != nil && len(path) == 1 && !last.Reverse && !s.exact {
		if word := s.relations().linkWord(relation); word != "" && !s.korean() {
			return s.Say(notByRelation, named, participle(word))
		}
		if relation.Column != "" && !s.relations().hasSibling(relation) {
			return s.Say(whoseIsNot, cmp.Or(s.relations().role(relation), s.Terms().Type(last.Type)), named)
		}
	}
	return words(s.Say(unrelatedTo, named), s.relations().via(typ, path))
}

// reached words the far end of a path from one entity, which in a hierarchy is not just more of the same type.
func (s links) reached(typ string, path []query.Step, several bool) string {
	if step := path[0]; len(path) == 1 && !narrowed(step.Set) && !s.exact {
		relation := s.ontology.Relation(step.Relation)
		switch {
		case relation == nil:
		case step.Reverse && s.relations().leadsUp(relation):
			return s.Say(subordinates)
		case !step.Reverse && !several && s.relations().role(relation) != "":
			return s.relations().role(relation)
		case !step.Reverse && s.relations().leadsUp(relation):
			return s.plural(s.Say(superior))
		}
	}
	return words(s.sets().set(farEnd(query.Set{Type: typ}, path, false), several), s.relations().via(typ, path))
}

// asRole words a set that is nothing but someone's role: "managers of X". It is "" for any other.
func (s links) asRole(set query.Set, several bool) string {
	if len(set.Where) != 1 || set.Where[0].Has == nil || s.exact {
		return ""
	}
	step := set.Where[0].Has
	relation := s.ontology.Relation(step.Relation)
	if relation == nil || !step.Reverse || s.relations().role(relation) == "" {
		return ""
	}
	role := s.relations().role(relation)
	if several {
		role = s.plural(role)
	}
	return s.Say(roleOf, s.Questions().Members(step.Set), role)
}

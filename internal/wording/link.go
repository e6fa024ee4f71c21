package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/ontology"
	"grounder/query"
)

// link words a condition on what an entity is related to.
func (s Speaker) link(typ string, step query.Step) string {
	relation := s.ontology.Relation(step.Relation)
	if relation == nil {
		return s.Say(withOther, s.Members(step.Set))
	}
	var onEdge []string
	step.Where = slices.DeleteFunc(slices.Clone(step.Where), func(c query.Cond) bool {
		tests := c.Compare != nil && len(c.Compare.Via) == 0 && strings.HasPrefix(c.Compare.Field, step.Relation+".")
		if tests {
			onEdge = append(onEdge, s.filter(step.Type, *c.Compare))
		}
		return tests
	})
	if path := s.straightened(typ, step); len(path) > 1 && onEdge == nil && !s.exact && s.onlyLinks(step.Type) {
		far := query.Set{Type: path[1].Type, Where: path[1].Where, Rank: path[1].Rank}
		if len(path) > 2 {
			far = narrowedBy(far, query.Cond{Has: new(nested(path[2:]))})
		}
		phrase := withOther
		if onlyNames(far) != nil {
			phrase = ofOther
		}
		return words(s.Say(phrase, s.Members(far)), s.via(typ, path[:2]))
	}
	if s.exact {
		return words(s.Say(withOther, s.Members(step.Set)), s.via(typ, []query.Step{step}), s.having(onEdge))
	}
	return words(s.related(typ, relation, step), s.having(onEdge))
}

// onlyLinks reports whether a type is there only to link others, as a join table is. Such a type is not spoken.
func (s Speaker) onlyLinks(typ string) bool {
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
func (s Speaker) straightened(typ string, step query.Step) []query.Step {
	if len(step.Where) != 1 || step.Rank != nil || step.Type == typ {
		return []query.Step{step}
	}
	next := s.simplified(step.Where[0]).Has
	if next == nil || !s.onlyLinks(step.Type) || !step.Reverse || next.Reverse {
		return []query.Step{step}
	}
	step.Where = nil
	return append([]query.Step{step}, s.straightened(step.Type, *next)...)
}

// nested returns a path as one step, whose set holds the rest of the way.
func nested(path []query.Step) query.Step {
	step := path[0]
	if len(path) > 1 {
		step.Set = narrowedBy(step.Set, query.Cond{Has: new(nested(path[1:]))})
	}
	return step
}

func (s Speaker) related(typ string, relation *ontology.Relation, step query.Step) string {
	other, word, named := s.Members(step.Set), s.linkWord(relation), onlyNames(step.Set) != nil
	loops, fromNamed := relation.From == relation.To, s.ontology.Type(relation.From).Named()
	telling := s.hasSibling(relation) || loops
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
		return words(s.Say(ofOther, other), s.via(typ, []query.Step{step}))
	case s.korean() && word != "" && !named && narrowed(step.Set) && fromNamed:
		return s.Say(roleOf, other, word)
	case s.korean() && word != "" && named && !telling && strings.HasPrefix(s.Type(relation.To), word):
		return s.Say(ofOther, other)
	case spoken && named:
		verb, _, _ := strings.Cut(word, " ")
		return s.Say(pickBy(strings.HasSuffix(verb, "s"), thatOtherDoes, thatOtherIs), other, word)
	case telling || named:
		return words(s.Say(ofOther, other), s.via(typ, []query.Step{step}))
	default:
		return s.Say(withOther, other)
	}
}

// lacking words the absence of anything at a path's end.
func (s Speaker) lacking(typ string, path []query.Step) string {
	last := path[len(path)-1]
	if onlyNames(last.Set) == nil || slices.ContainsFunc(path[:len(path)-1], func(step query.Step) bool { return narrowed(step.Set) }) {
		return s.Say(withNone, s.reached(typ, path, true))
	}
	named := s.Members(last.Set)
	if relation := s.ontology.Relation(last.Relation); relation != nil && len(path) == 1 && !last.Reverse && !s.exact {
		if word := s.linkWord(relation); word != "" && !s.korean() {
			return s.Say(notByRelation, named, participle(word))
		}
		if relation.Column != "" && !s.hasSibling(relation) {
			return s.Say(whoseIsNot, cmp.Or(s.role(relation), s.Type(last.Type)), named)
		}
	}
	return words(s.Say(unrelatedTo, named), s.via(typ, path))
}

// reached words the far end of a path from one entity, which in a hierarchy is not just more of the same type.
func (s Speaker) reached(typ string, path []query.Step, several bool) string {
	if step := path[0]; len(path) == 1 && !narrowed(step.Set) && !s.exact {
		relation := s.ontology.Relation(step.Relation)
		switch {
		case relation == nil:
		case step.Reverse && s.leadsUp(relation):
			return s.Say(subordinates)
		case !step.Reverse && !several && s.role(relation) != "":
			return s.role(relation)
		case !step.Reverse && s.leadsUp(relation):
			return s.plural(s.Say(superior))
		}
	}
	return words(s.set(farEnd(query.Set{Type: typ}, path, false), several), s.via(typ, path))
}

// farEnd returns the entities at a path's end as a set, whose conditions lead back
// as far as there is something to say: to the start if that is anchored, else to the first narrowed step.
func farEnd(start query.Set, path []query.Step, anchored bool) query.Set {
	set := start
	for _, step := range path {
		back := query.Step{Relation: step.Relation, Reverse: !step.Reverse, Set: set}
		if set = step.Set; anchored {
			set = narrowedBy(set, query.Cond{Has: &back})
		}
		anchored = anchored || narrowed(set)
	}
	return set
}

// via names what tells a path from others that could be taken for it.
func (s Speaker) via(from string, path []query.Step) string {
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
			named = append(named, s.Type(step.Type))
		}
	}
	if len(named) == 0 {
		return ""
	}
	return s.Say(byWayOf, strings.Join(named, ", "))
}

// hasRival reports whether another way between a path's ends is no longer than it.
func (s Speaker) hasRival(from string, path []query.Step) bool {
	ways := s.schema.All(from, path[len(path)-1].Type)
	return len(ways) > 1 && len(ways[1]) <= len(path)
}

// hasSibling reports whether another relation joins the same two types.
func (s Speaker) hasSibling(relation *ontology.Relation) bool {
	return slices.ContainsFunc(s.ontology.Relations, func(r *ontology.Relation) bool {
		return r != relation && (r.From == relation.From && r.To == relation.To || r.From == relation.To && r.To == relation.From)
	})
}

// Way words a path from a type, as one option of a relation question.
func (s Speaker) Way(from string, path []query.Step) string {
	path = slices.Clone(path)
	last := &path[len(path)-1]
	last.Set = query.Set{Type: last.Type, Where: []query.Cond{{Is: &query.Name{ID: graphdb.ID(last.Type, ""), Text: s.Say(thisOne, s.Type(last.Type))}}}}
	return s.Members(query.Set{Type: from, Where: []query.Cond{{Has: new(nested(path))}}})
}

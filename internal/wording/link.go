package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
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
	if across := s.across(typ, step); across != "" && onEdge == nil {
		return across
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
	term, part := relation.Terms.Word(s.language, relation.Name), s.relations().part(relation)
	deed := !s.korean() && lang.ActivePast(term) && (telling || word != "")
	spoken := word != "" && (telling || !s.korean() || fromNamed)
	switch {
	case deed && step.Reverse:
		return s.Say(thatOtherDoes, other, term)
	case deed:
		return s.Say(thatDid, other, term)
	case loops && !s.korean() && word == "" && strings.HasSuffix(term, "s") && !lang.IsNoun(term): // A verb, such as "manages".
		return pickBy(step.Reverse, s.Say(thatOtherDoes, other, term), participle(words(term, other)))
	case loops && (s.korean() || word == "" && (named || step.Reverse)):
		return s.Say(pickBy(step.Reverse, beingRoleOf, whoseRoleIs), other, term)
	case word == "" && (loops || part != "" && !step.Reverse):
		return s.whose(term, step.Set)
	case word == "" && part != "":
		return s.Say(beingRoleOf, other, part)
	case !step.Reverse && spoken:
		return s.Say(byRelation, other, participle(word))
	case !step.Reverse && !telling && !s.schema.Pairs(relation) && s.traits(step.Set) != "":
		return s.whose(s.Terms().head(step.Type, false), step.Set)
	case !step.Reverse:
		return words(s.Say(ofOther, other), s.relations().via(typ, []query.Step{step}))
	case s.korean() && word != "" && !named && narrowed(step.Set) && fromNamed:
		return s.Say(roleOf, other, word)
	case s.korean() && word != "" && named && !telling && strings.HasPrefix(s.Terms().Type(relation.To), word):
		return s.Say(ofOther, other)
	case spoken && named && (telling || fromNamed):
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
	if len(path) == 1 && len(last.Where) == 1 && last.Rank == nil && last.Where[0].Has != nil {
		peers := *last.Where[0].Has
		if _, part := s.relations().peerParts([]query.Step{unnarrowed(last), peers}); part != "" && peers.Rank == nil {
			return s.Say(withNone, words(s.plural(part), s.sets().clauses(peers.Type, peers.Where, true)))
		}
	}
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
		case !step.Reverse && s.relations().part(relation) != "":
			return pickBy(several, s.plural(s.relations().part(relation)), s.relations().part(relation))
		}
	}
	if _, part := s.relations().peerParts(path); part != "" && !narrowed(path[1].Set) {
		noun := pickBy(several, s.plural(part), part)
		if s.Terms().isAttribute(typ, s.plural(part)) {
			return words(noun, s.Say(through, s.Terms().head(path[0].Type, true)))
		}
		return noun
	}
	return joined(pickBy(s.korean(), "", " "), []string{s.sets().set(farEnd(query.Set{Type: typ}, path, false), several), s.relations().via(typ, path)})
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

// across words a link that passes through a type that is not spoken, and is "" for any other.
func (s links) across(typ string, step query.Step) string {
	var own []query.Cond
	if s.relations().pairs(step.Type) && !s.korean() {
		own = lists.Keep(step.Where, s.sets().isPlainFilter(step.Type))
		step.Where = slices.DeleteFunc(slices.Clone(step.Where), s.sets().isPlainFilter(step.Type))
	}
	if s.exact || len(step.Where) != 1 || step.Rank != nil {
		return ""
	}
	next := s.sets().simplified(step.Where[0]).Has
	if next == nil {
		return ""
	}
	far, path := s.sets().set(next.Set, true), []query.Step{unnarrowed(step), *next}
	var worded string
	switch start, end := s.relations().peerParts(path); {
	case start != "":
		worded = s.Say(beingRoleOf, far, start)
	case end != "":
		worded = s.whose(end, next.Set)
	case len(s.relations().straightened(typ, step)) > 1:
		worded = words(s.Say(pickBy(onlyNames(next.Set) != nil, ofOther, withOther), far), s.relations().via(typ, path))
	default:
		return ""
	}
	return s.Aside(worded, s.sets().clauses(step.Type, own, true))
}

// whose words what an entity's part must be or have.
func (s links) whose(part string, set query.Set) string {
	switch has := s.traits(set); {
	case !narrowed(set):
		return s.Say(withAny, part)
	case onlyNames(set) != nil:
		return s.Say(whoseRoleIs, s.sets().set(set, true), part)
	case has != "":
		return s.Say(whoseRoleHas, has, part)
	}
	return s.Say(whoseRoleAmong, strings.TrimPrefix(s.sets().set(set, true), "the "), part)
}

// traits words a set's conditions as what one of its members has. It is "" if they cannot be said so.
func (s links) traits(set query.Set) string {
	conds := flattened(set.Where)
	single, plain := len(conds) == 1, lists.Every(conds, s.sets().isPlainFilter(set.Type))
	if set.Rank != nil || !pickBy(s.korean(), single && plain, single || plain) {
		return ""
	}
	traits, fits := strings.CutPrefix(s.sets().clauses(set.Type, conds, false), s.Say(withFilters, ""))
	return pickBy(fits, traits, "")
}

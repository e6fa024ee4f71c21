package resolve

import (
	"cmp"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// scope is what conditions and columns are said of.
type scope struct {
	// typ is empty while a name that is not yet grounded decides it.
	typ string
	// crossed are the relations on the way here, whose edges may be tested.
	crossed []string
	// concepts hold of the members, and may give them another time.
	concepts []string
	// reached counts, by type, the steps that leave from the set's conditions.
	reached map[string]int
	// of is the question whose rows are tested, in Having.
	of *query.Question
}

// namesIn returns the names that conditions give to the members themselves.
func namesIn(conds []query.Cond) []query.Name {
	var names []query.Name
	for _, c := range conds {
		if c.Is != nil {
			names = append(names, *c.Is)
		}
		names = slices.Concat(names, namesIn(c.Any), namesIn(c.All))
		if c.Not != nil {
			names = append(names, namesIn([]query.Cond{*c.Not})...)
		}
	}
	return names
}

func firstName(conds []query.Cond) string {
	for _, name := range namesIn(conds) {
		return name.Text
	}
	return ""
}

// typeOfSet returns the type that a set states, or else that an id or a concept implies, or else "".
func (b *binder) typeOfSet(set query.Set, at place) (string, bool) {
	if set.Type != "" {
		if typ := single(b, at.key("type"), "a type", set.Type, b.schema.Types, typeNames); typ != nil {
			return typ.Name, true
		}
		return "", false
	}
	return b.impliedType(set), true
}

func (b *binder) impliedType(set query.Set) string {
	for _, name := range namesIn(set.Where) {
		if b.schema.Type(typeOf(name.ID)) != nil {
			return typeOf(name.ID)
		}
	}
	for _, c := range set.Where {
		if concept := b.schema.Concept(c.Concept); concept != nil {
			return concept.Type
		}
	}
	return ""
}

// within returns the scope of a set's conditions.
func (b *binder) within(s scope, set query.Set) scope {
	s.reached = map[string]int{}
	for _, c := range set.Where {
		for _, concept := range called(c.Concept, b.schema.Concepts, conceptNames) {
			s.concepts = append(slices.Clip(s.concepts), concept.Name)
		}
		if c.Has != nil {
			s.reached[cmp.Or(c.Has.Type, b.impliedType(c.Has.Set))]++
		}
	}
	return s
}

func (b *binder) set(s scope, set query.Set, at place) query.Set {
	s = b.within(s, set)
	bound := query.Set{Type: s.typ, Where: b.conds(s, set.Where, at, "where")}
	if set.Rank != nil {
		if len(set.Rank.Order) == 0 {
			b.fault(at.key("rank"), "", "a rank needs an order")
		}
		bound.Rank = new(b.ranking(s, *set.Rank, at.key("rank"), b.ofEach))
	}
	return bound
}

// conds returns conditions that must all hold.
func (b *binder) conds(s scope, conds []query.Cond, at place, key string) []query.Cond {
	var bound []query.Cond
	var edges []looseEdge
	for i, c := range conds {
		if relation := b.uncrossed(s, c); relation != nil {
			edges = append(edges, looseEdge{c, relation, at.item(key, i)})
		} else if c, ok := b.cond(s, c, at.item(key, i)); ok && key == "where" && len(c.All) > 0 {
			bound = append(bound, c.All...)
		} else if ok {
			bound = append(bound, c)
		}
	}
	for _, edge := range edges {
		bound = b.attach(s, bound, edge)
	}
	return bound
}

// looseEdge is a test of a relation's attribute that was written with no step over that relation.
type looseEdge struct {
	test     query.Cond
	relation *ontology.Relation
	at       place
}

// uncrossed returns the relation of a loose edge, and nil for any other condition.
func (b *binder) uncrossed(s scope, c query.Cond) *ontology.Relation {
	var word string
	var with query.Value
	switch test := c.Compare; {
	case s.typ == "" || s.of != nil || written(c) != 1:
	case c.During != nil:
		word = c.During.Field
	case test != nil && len(test.Via) == 0 && !test.IsFigure() && test.Other == nil:
		word, with = test.Field, firstValue(*test)
	}
	if word == "" {
		return nil
	}
	if f, ok := b.pick(b.fields(s, word), word, with); ok && f.edge && !slices.Contains(s.crossed, f.owner) {
		return b.schema.Relation(f.owner)
	}
	return nil
}

// attach puts a loose edge on the step that crosses its relation, so that both speak of one edge, or else gives it a step.
func (b *binder) attach(s scope, bound []query.Cond, edge looseEdge) []query.Cond {
	s.crossed = append(slices.Clip(s.crossed), edge.relation.Name)
	test, ok := b.cond(s, edge.test, edge.at)
	switch {
	case !ok:
		return bound
	case !b.binding:
		return append(bound, test)
	}
	if stepOver(bound, edge.relation.Name) == nil {
		hops, ok := b.step(s, query.Step{Relation: edge.relation.Name}, edge.at)
		if !ok {
			return bound
		}
		bound = append(bound, has(hops))
	}
	step := stepOver(bound, edge.relation.Name)
	if step.Where = append(step.Where, test.All...); test.All == nil {
		step.Where = append(step.Where, test)
	}
	return bound
}

// written counts the fields of a condition that are set.
func written(c query.Cond) int {
	set := []bool{c.Is != nil, c.Concept != "", c.Compare != nil, c.During != nil, c.Has != nil, c.Only != nil, c.Not != nil, len(c.Any) > 0, len(c.All) > 0}
	return len(lists.Keep(set, func(is bool) bool { return is }))
}

func (b *binder) cond(s scope, c query.Cond, at place) (query.Cond, bool) {
	switch {
	case !b.enter(&at):
		return c, false
	case written(c) != 1:
		return c, b.fault(at, "", "a condition has exactly one of is, concept, compare, during, has, only, not, any and all; list several as conditions of their own")
	case c.Compare != nil:
		return b.compare(s, *c.Compare, at.key("compare"))
	case c.Not != nil:
		return b.negation(s, *c.Not, at.key("not"))
	case len(c.Any) > 0:
		return b.alternatives(s, c.Any, at)
	case len(c.All) > 0:
		all := b.conds(s, c.All, at, "all")
		return allOf(all), len(all) > 0
	case s.of != nil:
		return c, b.fault(at, "", "having compares the figures of a group; a condition on its members goes in of.where")
	case c.Is != nil:
		return c, b.name(s, *c.Is, at.key("is"))
	case c.Concept != "":
		return b.concept(s, c.Concept, at.key("concept"))
	case c.During != nil:
		return b.during(s, *c.During, at.key("during"))
	case c.Has != nil:
		return b.reaching(s, *c.Has, at.key("has"), has)
	}
	return b.reaching(s, *c.Only, at.key("only"), only)
}

func (b *binder) reaching(s scope, step query.Step, at place, cond func([]query.Step) query.Cond) (query.Cond, bool) {
	hops, ok := b.step(s, step, at)
	if !ok {
		return query.Cond{}, false
	}
	return cond(hops), true
}

func (b *binder) alternatives(s scope, conds []query.Cond, at place) (query.Cond, bool) {
	var bound []query.Cond
	whole := true
	for i, c := range conds {
		c, ok := b.cond(s, c, at.item("any", i))
		if whole = whole && ok; len(c.Any) > 0 {
			bound = append(bound, c.Any...)
		} else {
			bound = append(bound, c)
		}
	}
	return anyOf(bound), whole
}

func (b *binder) negation(s scope, c query.Cond, at place) (query.Cond, bool) {
	b.excluding++
	bound, ok := b.cond(s, c, at)
	b.excluding--
	// What is "not large" has a size, and falls short.
	if test := bound.Compare; ok && b.binding && c.Compare != nil && c.Compare.Vague != "" && test != nil && test.Vague == "" && s.of == nil {
		test.Op = opposites[test.Op]
		return bound, true
	}
	return not(bound), ok
}

func (b *binder) name(s scope, name query.Name, at place) bool {
	typ, key := graphdb.SplitID(name.ID)
	switch {
	case name.ID == "" && strings.TrimSpace(name.Text) == "":
		return b.fault(at, "", "a name needs its text or its id")
	case name.ID == "":
		return true
	case key == "" || b.schema.Type(typ) == nil:
		b.lacking = true
		return b.fault(at.key("id"), cmp.Or(name.Text, name.ID), "an id is a type, a colon and a key, as in %s:%s", cmp.Or(s.typ, "type"), cmp.Or(key, typ))
	case typ != s.typ:
		return b.fault(at, cmp.Or(name.Text, name.ID), "%s is not of the type %s: name it inside has, in a step of its own type", name.ID, s.typ)
	}
	if b.excluding == 0 {
		b.plan.Subjects = lists.AppendNew(b.plan.Subjects, name.ID)
	}
	return true
}

func (b *binder) concept(s scope, word string, at place) (query.Cond, bool) {
	concepts := b.schema.Concepts
	if own := lists.Keep(concepts, func(c *ontology.Concept) bool { return c.Type == s.typ }); len(called(word, own, conceptNames)) > 0 {
		concepts = own
	}
	concept := single(b, at, "a concept", word, concepts, conceptNames)
	switch {
	case concept == nil:
		return query.Cond{}, false
	case s.typ != "" && concept.Type != s.typ:
		return query.Cond{}, b.fault(at, word, "%s is said of the type %s, not of %s: put it inside has, in a step of that type", concept.Name, concept.Type, s.typ)
	}
	return query.Cond{Concept: concept.Name}, true
}

package resolve

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/query"
)

// A step's relation, or a column's field, may list several between which the user is to choose.
const (
	alternative = "|"
	// backwards, before one of those relations, stands for Reverse.
	backwards = "~"
)

// way is what a step says of its path: a relation that it crosses and, if that leads from a type to itself, in which direction.
type way struct {
	relation *ontology.Relation
	reverse  bool
}

// step returns a step as its hops, or as itself when only checking.
func (b *binder) step(from scope, step query.Step, at place) ([]query.Step, bool) {
	if !b.enter(&at) {
		return nil, false
	}
	ways, known := b.ways(&step, at)
	to, typed := b.typeOfSet(step.Set, at)
	if !known || !typed {
		return nil, false
	}
	if to == "" && len(ways) > 0 && from.typ != "" && len(namesIn(step.Where)) == 0 {
		to = b.farEnd(from.typ, ways[0].relation)
	}
	if to == "" && len(ways) == 0 && len(namesIn(step.Where)) == 0 {
		return nil, b.fault(at, "", "a step needs a type, a relation or a name")
	}
	inside := scope{typ: to, crossed: lists.Map(ways, func(w way) string { return w.relation.Name })}
	if to == "" || from.typ == "" {
		step.Set = b.set(inside, step.Set, at)
		return []query.Step{step}, true
	}
	paths := b.paths(from.typ, to, ways)
	if len(paths) == 0 {
		return nil, b.noPath(from.typ, to, step, at)
	}
	if b.binding {
		paths = paths[b.choosePath(from, paths, step):][:1]
	}
	inside.crossed = nil
	for _, hop := range slices.Concat(paths...) {
		inside.crossed = lists.AppendNew(inside.crossed, hop.Relation.Name)
	}
	if step.Set = b.set(inside, step.Set, at); !b.binding {
		return []query.Step{step}, true
	}
	return along(paths[0], step.Set), true
}

// ways reads a step's relation, and spells it as the ontology does.
func (b *binder) ways(step *query.Step, at place) (ways []way, known bool) {
	if step.Relation == "" {
		return nil, true
	}
	var spelt []string
	for word := range strings.SplitSeq(step.Relation, alternative) {
		name, reverse := strings.CutPrefix(word, backwards)
		found := called(name, b.schema.Relations, relationNames)
		if len(found) == 0 {
			return nil, b.unknown(at.key("relation"), "a relation", name, lists.Map(b.schema.Relations, func(r *ontology.Relation) string { return r.Name }))
		}
		for _, relation := range found {
			ways, spelt = append(ways, way{relation, reverse || step.Reverse}), append(spelt, strings.TrimSuffix(word, name)+relation.Name)
		}
	}
	step.Relation = strings.Join(spelt, alternative)
	return ways, true
}

// paths returns the shortest paths that take one of the ways, or any if there are none.
func (b *binder) paths(from, to string, ways []way) []schema.Path {
	var found []schema.Path
	if len(ways) == 0 {
		found = b.schema.Shortest(from, to, "")
	}
	for _, w := range ways {
		found = append(found, lists.Keep(b.schema.Shortest(from, to, w.relation.Name), func(path schema.Path) bool {
			return !slices.ContainsFunc(path, func(hop schema.Hop) bool { return hop.Loops() && !hop.Relation.Symmetric && hop.Reverse != w.reverse })
		})...)
	}
	// The schema's own order keeps a choice's key the same however its relations were listed.
	var shortest []schema.Path
	for _, path := range b.schema.All(from, to) {
		if len(shortest) > 0 && len(path) > len(shortest[0]) {
			break
		}
		mirrored := slices.ContainsFunc(path, func(hop schema.Hop) bool { return hop.Relation.Symmetric && hop.Reverse })
		if !mirrored && slices.ContainsFunc(found, func(other schema.Path) bool { return slices.Equal(path, other) }) {
			shortest = append(shortest, path)
		}
	}
	return shortest
}

// farEnd returns the end of a relation that is reached from a type by crossing it.
func (b *binder) farEnd(from string, relation *ontology.Relation) string {
	back, forth := b.schema.Shortest(from, relation.From, relation.Name), b.schema.Shortest(from, relation.To, relation.Name)
	if len(back) > 0 && (len(forth) == 0 || len(back[0]) < len(forth[0])) {
		return relation.From
	}
	return relation.To
}

func (b *binder) noPath(from, to string, step query.Step, at place) bool {
	word := cmp.Or(firstName(step.Where), to)
	if from == to && step.Relation == "" {
		return b.fault(at, word, "no relation leads from %s to itself: leave the step out, or go there in two steps by way of another type", from)
	}
	var crossing []string
	for _, path := range b.schema.Shortest(from, to, "") {
		crossing = lists.AppendNew(crossing, path[0].Relation.Name)
	}
	if len(crossing) > 0 {
		return b.faultNear(at.key("relation"), word, crossing, "no path from %s to %s crosses %s", from, to, step.Relation)
	}
	return b.faultNear(at, word, lists.Map(b.schema.Hops(from), schema.Hop.End), "no path leads from %s to %s", from, to)
}

func (b *binder) choosePath(from scope, paths []schema.Path, step query.Step) int {
	choice := Choice{From: from.typ}
	for _, path := range paths {
		id := lists.Map(path, func(hop schema.Hop) string {
			if hop.Reverse {
				return backwards + hop.Relation.Name
			}
			return hop.Relation.Name
		})
		choice.Options = append(choice.Options, Option{ID: strings.Join(id, "/"), Path: along(path, query.Set{})})
	}
	// Two names of one type may stand in different relations: from one place to another.
	if from.reached[paths[0].End()] > 1 {
		choice.Text = firstName(step.Where)
	}
	return b.choose(choice, choice.Text)
}

// along returns the hops of a path that ends in a set. A test of an edge goes to the hop that crosses it.
func along(path schema.Path, end query.Set) []query.Step {
	steps := lists.Map(path, func(hop schema.Hop) query.Step {
		return query.Step{Relation: hop.Relation.Name, Reverse: hop.Reverse, Set: query.Set{Type: hop.End()}}
	})
	last := len(steps) - 1
	steps[last].Rank = end.Rank
	for _, c := range end.Where {
		at := slices.IndexFunc(steps, func(step query.Step) bool { return testsEdge(c, step.Relation) })
		if at < 0 {
			at = last
		}
		steps[at].Where = append(steps[at].Where, c)
	}
	return steps
}

// testsEdge reports whether a bound condition is about the edge of a relation that has just been crossed.
func testsEdge(c query.Cond, relation string) bool {
	if c.Compare != nil {
		return len(c.Compare.Via) == 0 && strings.HasPrefix(c.Compare.Field, relation+".")
	}
	inner := slices.Concat(c.Any, c.All)
	if c.Not != nil {
		inner = append(inner, *c.Not)
	}
	return len(inner) > 0 && !slices.ContainsFunc(inner, func(c query.Cond) bool { return !testsEdge(c, relation) })
}

// has returns the condition that some steps reach an entity.
func has(steps []query.Step) query.Cond {
	first := steps[0]
	if len(steps) > 1 {
		first.Where = append(slices.Clip(first.Where), has(steps[1:]))
	}
	return query.Cond{Has: &first}
}

// only returns the condition that some hops reach an entity, and none that fails their conditions.
func only(hops []query.Step) query.Cond {
	if len(hops) == 1 {
		return query.Cond{Only: &hops[0]}
	}
	others := slices.Clone(hops)
	if last := &others[len(others)-1]; len(last.Where) > 0 {
		last.Where = []query.Cond{not(allOf(last.Where))}
		return allOf([]query.Cond{has(hops), not(has(others))})
	}
	return has(hops)
}

// stepOver finds the first step among some bound conditions that crosses a relation, or nil.
func stepOver(conds []query.Cond, relation string) *query.Step {
	for _, c := range conds {
		var steps []*query.Step
		switch {
		case c.Has != nil:
			steps = append(steps, c.Has)
		case c.Not != nil && c.Not.Has != nil:
			steps = append(steps, c.Not.Has)
		case c.Compare != nil && c.Compare.IsFigure():
			for i := range c.Compare.Via {
				steps = append(steps, &c.Compare.Via[i])
			}
		}
		for _, step := range steps {
			if step.Relation == relation {
				return step
			}
			if inner := stepOver(step.Where, relation); inner != nil {
				return inner
			}
		}
	}
	return nil
}

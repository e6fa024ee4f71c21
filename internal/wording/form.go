package wording

import (
	"reflect"
	"slices"

	"grounder/query"
)

// This file looks at and rearranges the parts of a question. It knows no words.

func singleRow(q query.Question) bool {
	return len(q.GroupBy) == 0 && len(q.Show) > 0 && !slices.ContainsFunc(q.Show, func(c query.Column) bool { return !c.IsFigure() })
}

// shown returns a question's own columns, or those that it has when it names none.
func shown(q query.Question) []query.Column {
	switch {
	case len(q.Show) > 0:
		return q.Show
	case len(q.GroupBy) > 0:
		return []query.Column{{Figure: query.Count}}
	}
	return []query.Column{{}}
}

func isMember(c query.Column) bool { return isEntity(c) && len(c.Via) == 0 }

func isEntity(c query.Column) bool {
	return !c.IsFigure() && c.Field == "" && c.Bucket == "" && c.Minus == nil && c.Over == nil
}

// countsEntities reports whether a column is a plain count of entities.
func countsEntities(c query.Column) bool {
	return (c.Figure == query.Count || c.Figure == query.CountDistinct) && c.Field == "" && c.Bucket == "" &&
		!c.Share && c.GrowthFrom == nil && c.Minus == nil && c.Over == nil
}

func endOf(typ string, path []query.Step) string {
	if len(path) == 0 {
		return typ
	}
	return path[len(path)-1].Type
}

func narrowed(set query.Set) bool { return len(set.Where) > 0 || set.Rank != nil }

// narrowedBy returns the set with further conditions.
func narrowedBy(set query.Set, conds ...query.Cond) query.Set {
	set.Where = slices.Concat(set.Where, conds)
	return set
}

// onlyNames returns the entities of a set that is nothing but named ones, or nil.
func onlyNames(set query.Set) []query.Name {
	if len(set.Where) != 1 || set.Rank != nil {
		return nil
	}
	return namesOf(set.Where[0])
}

// namesOf returns the entities of a condition that is one name or a choice of names, or nil.
func namesOf(c query.Cond) []query.Name {
	if c.Is != nil {
		return []query.Name{*c.Is}
	}
	var names []query.Name
	for _, one := range c.Any {
		inner := namesOf(one)
		if inner == nil {
			return nil
		}
		for _, name := range inner {
			if !slices.ContainsFunc(names, func(other query.Name) bool { return name.ID != "" && other.ID == name.ID }) {
				names = append(names, name)
			}
		}
	}
	return names
}

// namedAmong splits a set into the names that it is limited to, and the rest of it.
func namedAmong(set query.Set) ([]query.Name, query.Set) {
	at := slices.IndexFunc(set.Where, func(c query.Cond) bool { return namesOf(c) != nil })
	if at < 0 || set.Rank != nil {
		return nil, set
	}
	names := namesOf(set.Where[at])
	set.Where = slices.Delete(slices.Clone(set.Where), at, at+1)
	return names, set
}

// flattened returns a copy of the conditions with each All opened, and each set that the member must be in.
func flattened(conds []query.Cond) []query.Cond {
	var flat []query.Cond
	for _, c := range conds {
		switch {
		case c.All != nil:
			flat = append(flat, flattened(c.All)...)
		case c.Compare != nil && membersOf(*c.Compare) != nil:
			flat = append(flat, flattened(membersOf(*c.Compare).Where)...)
		default:
			flat = append(flat, c)
		}
	}
	return flat
}

// informative leaves out a link that only says that there is something, where another condition says what, or how many.
func informative(conds []query.Cond) []query.Cond {
	return slices.DeleteFunc(slices.Clone(conds), func(c query.Cond) bool {
		path, bare := required(c)
		return bare && slices.ContainsFunc(conds, func(other query.Cond) bool {
			longer, alsoBare := required(other)
			return (!alsoBare || len(longer) > len(path)) && leadsAlong(longer, path)
		})
	})
}

// required returns a path that must lead somewhere for a condition to hold. It is bare if the condition asks no more than that.
func required(c query.Cond) (path []query.Step, bare bool) {
	switch {
	case c.Has != nil && len(c.Has.Where) == 1 && c.Has.Rank == nil:
		rest, bare := required(c.Has.Where[0])
		return append([]query.Step{*c.Has}, rest...), bare
	case c.Has != nil:
		return []query.Step{*c.Has}, !narrowed(c.Has.Set)
	case c.Compare != nil && countsEntities(c.Compare.Column):
		n, isNumber := c.Compare.Value.Number()
		if op := opOf(*c.Compare); isNumber && (op == query.Above && n >= 0 || (op == query.AtLeast || op == query.Equal) && n > 0) {
			return c.Compare.Via, false
		}
	}
	return nil, false
}

// leadsAlong reports whether a path starts by crossing the same relations as another.
func leadsAlong(path, start []query.Step) bool {
	return len(path) >= len(start) && slices.EqualFunc(path[:len(start)], start, func(a, b query.Step) bool {
		return a.Relation == b.Relation && a.Reverse == b.Reverse && a.Type == b.Type
	})
}

// isOwnField reports whether a column is no more than a field of the member.
func isOwnField(c query.Column) bool {
	return c.Field != "" && len(c.Via) == 0 && !c.IsFigure() && c.Minus == nil && c.Over == nil
}

// countsMembers reports whether a column is the plain count of a row's members.
func countsMembers(c query.Column) bool { return countsEntities(c) && len(c.Via)+len(c.Where) == 0 }

func includes(columns []query.Column, c query.Column) bool {
	return slices.ContainsFunc(columns, func(other query.Column) bool { return reflect.DeepEqual(other, c) })
}

// existence reports whether a test of a count only asks that there be some, or that there be none.
func existence(c query.Compare) (some, none bool) {
	n, isNumber := c.Value.Number()
	if !isNumber || !countsEntities(c.Column) {
		return false, false
	}
	op := opOf(c)
	return n == 0 && op == query.Above, n == 0 && (op == query.AtMost || op == query.Equal) || n == 1 && op == query.Below
}

// membersOf returns the set that a test asks the member itself to be in, or nil.
func membersOf(c query.Compare) *query.Set {
	to := c.To
	if to == nil || !isMember(c.Column) || opOf(c) != query.Equal && c.Op != query.In || isRanked(to.Ranking) || len(to.GroupBy)+len(to.Having) > 0 {
		return nil
	}
	given := shown(*to)[0]
	if set := farEnd(to.Of, given.Via, true); isEntity(given) && set.Rank == nil && len(set.Where) > 0 {
		return &set
	}
	return nil
}

func unnarrowed(step query.Step) query.Step {
	step.Set = query.Set{Type: step.Type}
	return step
}

// withRanges puts an "at least" and the "at most" that follows it together.
func withRanges(conds []query.Cond) []query.Cond {
	conds = slices.Clone(conds)
	for i := 0; i+1 < len(conds); i++ {
		low, high := conds[i].Compare, conds[i+1].Compare
		if low == nil || high == nil || low.Op != query.AtLeast || high.Op != query.AtMost || low.Value.IsZero() || high.Value.IsZero() ||
			len(low.Via) > 0 && !low.IsFigure() || !reflect.DeepEqual(low.Column, high.Column) {
			continue
		}
		both := query.Compare{Column: low.Column, Op: query.Between, Values: []query.Value{low.Value, high.Value}}
		if low.Value.Equal(high.Value) {
			both = query.Compare{Column: low.Column, Op: query.Equal, Value: low.Value}
		}
		conds = slices.Replace(conds, i, i+2, query.Cond{Compare: &both})
	}
	return conds
}

// nested returns a path as one step, whose set holds the rest of the way.
func nested(path []query.Step) query.Step {
	step := path[0]
	if len(path) > 1 {
		step.Set = narrowedBy(step.Set, query.Cond{Has: new(nested(path[1:]))})
	}
	return step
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

// endsInName reports whether a step, and any that it only leads on to, stops at named entities.
func endsInName(step query.Step) bool {
	return onlyNames(step.Set) != nil || len(step.Where) == 1 && step.Where[0].Has != nil && endsInName(*step.Where[0].Has)
}

// givesOne reports whether a question is about a single member.
func givesOne(q query.Question) bool {
	single := func(r query.Ranking) bool { return r.Top == 1 && len(r.Per) == 0 }
	return single(q.Ranking) || q.Of.Rank != nil && single(*q.Of.Rank) || len(onlyNames(withoutShownLinks(q.Of, q.Show))) == 1
}

// withoutShownLinks takes from a set of one named entity the links that only ask it to have what is shown of it.
func withoutShownLinks(set query.Set, columns []query.Column) query.Set {
	short := set
	short.Where = slices.DeleteFunc(slices.Clone(set.Where), func(c query.Cond) bool {
		path, bare := required(c)
		return bare && slices.ContainsFunc(columns, func(column query.Column) bool { return leadsAlong(column.Via, path) })
	})
	return pickBy(len(onlyNames(short)) == 1, short, set)
}

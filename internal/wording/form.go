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
		names = append(names, inner...)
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

// flattened returns a copy of the conditions with each All opened.
func flattened(conds []query.Cond) []query.Cond {
	var flat []query.Cond
	for _, c := range conds {
		if c.All != nil {
			flat = append(flat, flattened(c.All)...)
		} else {
			flat = append(flat, c)
		}
	}
	return flat
}

// informative leaves out a link that only says that there is something, where another says what.
func informative(conds []query.Cond) []query.Cond {
	return slices.DeleteFunc(slices.Clone(conds), func(c query.Cond) bool {
		return c.Has != nil && !narrowed(c.Has.Set) && slices.ContainsFunc(conds, func(other query.Cond) bool {
			return other.Has != nil && narrowed(other.Has.Set) && other.Has.Relation == c.Has.Relation &&
				other.Has.Reverse == c.Has.Reverse && other.Has.Type == c.Has.Type
		})
	})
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

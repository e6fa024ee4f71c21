package resolve

import (
	"reflect"
	"slices"

	"grounder/query"
)

// visitor walks a question in the order of [query.Question.Edit], and copies nothing.
type visitor struct {
	// cond is given the type that a condition is on. Plain says that it is under no Not and no Any.
	cond func(typ string, c *query.Cond, plain bool)
	// set is given each set after what it holds.
	set func(s *query.Set)
	// measure is given the name of each measure that a column takes.
	measure func(name string)
	// indirect counts the Nots and Anys on the way down.
	indirect int
}

func visit(q *query.Question, cond func(typ string, c *query.Cond, plain bool)) {
	visitor{cond: cond}.question(q)
}

func visitSets(q *query.Question, set func(s *query.Set)) { visitor{set: set}.question(q) }

func (v visitor) question(q *query.Question) {
	v.members(&q.Of)
	v.columns(q.Of.Type, q.Show)
	v.columns(q.Of.Type, q.GroupBy)
	v.conds(q.Of.Type, q.Having)
	v.ranking(q.Of.Type, &q.Ranking)
}

func (v visitor) members(s *query.Set) {
	v.conds(s.Type, s.Where)
	if s.Rank != nil {
		v.ranking(s.Type, s.Rank)
	}
	if v.set != nil {
		v.set(s)
	}
}

func (v visitor) ranking(typ string, r *query.Ranking) {
	for i := range r.Order {
		v.column(typ, &r.Order[i].Column)
	}
	v.columns(typ, r.Per)
}

func (v visitor) columns(typ string, columns []query.Column) {
	for i := range columns {
		v.column(typ, &columns[i])
	}
}

func (v visitor) column(typ string, c *query.Column) {
	if c == nil {
		return
	}
	if v.measure != nil && c.Measure != "" {
		v.measure(c.Measure)
	}
	for i := range c.Via {
		v.members(&c.Via[i].Set)
	}
	v.conds(typ, c.Where)
	v.conds(typ, c.GrowthFrom)
	v.column(typ, c.Minus)
	v.column(typ, c.Over)
}

func (v visitor) conds(typ string, conds []query.Cond) {
	for i := range conds {
		v.condition(typ, &conds[i])
	}
}

func (v visitor) condition(typ string, c *query.Cond) {
	inner := v
	inner.indirect++
	if test := c.Compare; test != nil {
		v.column(typ, &test.Column)
		v.column(typ, test.Other)
		if test.To != nil {
			v.question(test.To)
		}
	}
	for _, step := range []*query.Step{c.Has, c.Only} {
		if step != nil {
			v.members(&step.Set)
		}
	}
	if c.Not != nil {
		inner.condition(typ, c.Not)
	}
	inner.conds(typ, c.Any)
	v.conds(typ, c.All)
	if v.cond != nil {
		v.cond(typ, c, v.indirect == 0)
	}
}

// same reports whether two pieces of a question are written alike.
func same[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

func anyOf(conds []query.Cond) query.Cond {
	if len(conds) == 1 {
		return conds[0]
	}
	return query.Cond{Any: conds}
}

func allOf(conds []query.Cond) query.Cond {
	if len(conds) == 1 {
		return conds[0]
	}
	return query.Cond{All: conds}
}

func not(c query.Cond) query.Cond { return query.Cond{Not: &c} }

// appendUnlike appends a piece to a copy of a list, unless that has one like it.
func appendUnlike[T any](pieces []T, piece T) []T {
	if slices.ContainsFunc(pieces, func(other T) bool { return same(other, piece) }) {
		return pieces
	}
	return append(slices.Clip(pieces), piece)
}

package query

import "slices"

// Edit returns a deep copy of the question in which each condition, at any depth, has been
// passed to change. Inner conditions come before the one that holds them, and otherwise in the order of the fields.
func (q Question) Edit(change func(Cond) Cond) Question { return editor{change: change}.question(q) }

// Clone returns a copy that shares nothing with the question.
func (q Question) Clone() Question { return q.Edit(func(c Cond) Cond { return c }) }

// Names returns the question's names in the order that [Question.Edit] meets them.
func (q Question) Names() []Name {
	var names []Name
	q.Edit(func(c Cond) Cond {
		if c.Is != nil {
			names = append(names, *c.Is)
		}
		return c
	})
	return names
}

// Relations returns the relations that the question's steps name, each once.
func (q Question) Relations() []string {
	var relations []string
	editor{change: func(c Cond) Cond { return c }, visit: func(s Step) {
		if s.Relation != "" && !slices.Contains(relations, s.Relation) {
			relations = append(relations, s.Relation)
		}
	}}.question(q)
	return relations
}

type editor struct {
	change func(Cond) Cond
	// visit may be nil.
	visit func(Step)
}

func (e editor) question(q Question) Question {
	q.Of = e.set(q.Of)
	q.Show, q.GroupBy = each(q.Show, e.column), each(q.GroupBy, e.column)
	q.Having = each(q.Having, e.cond)
	q.Ranking = e.ranking(q.Ranking)
	return q
}

func (e editor) set(s Set) Set {
	s.Where, s.Rank = each(s.Where, e.cond), ifSet(s.Rank, e.ranking)
	return s
}

func (e editor) step(s Step) Step {
	if e.visit != nil {
		e.visit(s)
	}
	s.Set = e.set(s.Set)
	return s
}

func (e editor) ranking(r Ranking) Ranking {
	r.Order = each(r.Order, func(s Sort) Sort { return Sort{e.column(s.Column), s.Descending} })
	r.Per = each(r.Per, e.column)
	return r
}

func (e editor) column(c Column) Column {
	c.Via = each(c.Via, e.step)
	c.Where, c.GrowthFrom = each(c.Where, e.cond), each(c.GrowthFrom, e.cond)
	c.Minus, c.Over = ifSet(c.Minus, e.column), ifSet(c.Over, e.column)
	return c
}

func (e editor) compare(c Compare) Compare {
	c.Column, c.Values = e.column(c.Column), slices.Clone(c.Values)
	c.Other, c.To = ifSet(c.Other, e.column), ifSet(c.To, e.question)
	return c
}

func (e editor) cond(c Cond) Cond {
	c.Is = ifSet(c.Is, func(n Name) Name { return Name{n.Text, slices.Clone(n.Evidence), n.ID} })
	c.Compare = ifSet(c.Compare, e.compare)
	c.During = ifSet(c.During, func(p Period) Period { return p })
	c.Has, c.Only = ifSet(c.Has, e.step), ifSet(c.Only, e.step)
	c.Not, c.Any, c.All = ifSet(c.Not, e.cond), each(c.Any, e.cond), each(c.All, e.cond)
	return e.change(c)
}

func each[T any](items []T, change func(T) T) []T {
	if len(items) == 0 {
		return nil
	}
	changed := make([]T, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

func ifSet[T any](item *T, change func(T) T) *T {
	if item == nil {
		return nil
	}
	return new(change(*item))
}

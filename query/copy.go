package query

import "slices"

// Edit returns a deep copy of the question in which each condition, at any depth, has been
// passed to change. Inner conditions come before the one that holds them, and otherwise in the order of the fields.
func (q Question) Edit(change func(Cond) Cond) Question {
	walker{copies: true, onCond: func(c *Cond) { *c = change(*c) }}.question(&q)
	return q
}

// Clone returns a copy that shares nothing with the question.
func (q Question) Clone() Question {
	walker{copies: true}.question(&q)
	return q
}

// Walk passes each condition to visit, in the order of [Question.Edit]. It copies nothing, so visit must change nothing.
func (q Question) Walk(visit func(Cond)) { walker{onCond: func(c *Cond) { visit(*c) }}.question(&q) }

// Names returns the question's names in the order that [Question.Edit] meets them.
func (q Question) Names() []Name {
	var names []Name
	walker{onCond: func(c *Cond) {
		if c.Is != nil {
			names = append(names, Name{c.Is.Text, slices.Clone(c.Is.Evidence), c.Is.ID})
		}
	}}.question(&q)
	return names
}

// Relations returns the relations that the question's steps name, each once.
func (q Question) Relations() []string {
	var relations []string
	walker{onStep: func(s *Step) {
		if s.Relation != "" && !slices.Contains(relations, s.Relation) {
			relations = append(relations, s.Relation)
		}
	}}.question(&q)
	return relations
}

// walker goes through every part of a question. If it copies, it puts a copy in
// place of each before it goes in; otherwise it writes nothing. Either function may be nil.
type walker struct {
	copies bool
	onCond func(*Cond)
	onStep func(*Step)
}

func (w walker) question(q *Question) {
	w.set(&q.Of)
	each(w, &q.Show, walker.column)
	each(w, &q.GroupBy, walker.column)
	each(w, &q.Having, walker.cond)
	w.ranking(&q.Ranking)
}

func (w walker) set(s *Set) {
	each(w, &s.Where, walker.cond)
	ifSet(w, &s.Rank, walker.ranking)
}

func (w walker) step(s *Step) {
	if w.onStep != nil {
		w.onStep(s)
	}
	w.set(&s.Set)
}

func (w walker) ranking(r *Ranking) {
	each(w, &r.Order, func(w walker, s *Sort) { w.column(&s.Column) })
	each(w, &r.Per, walker.column)
}

func (w walker) column(c *Column) {
	each(w, &c.Via, walker.step)
	each(w, &c.Where, walker.cond)
	each(w, &c.GrowthFrom, walker.cond)
	ifSet(w, &c.Minus, walker.column)
	ifSet(w, &c.Over, walker.column)
}

func (w walker) compare(c *Compare) {
	if w.column(&c.Column); w.copies {
		c.Values = slices.Clone(c.Values)
	}
	ifSet(w, &c.Other, walker.column)
	ifSet(w, &c.To, walker.question)
}

func (w walker) name(n *Name) {
	if w.copies {
		n.Evidence = slices.Clone(n.Evidence)
	}
}

func (w walker) cond(c *Cond) {
	ifSet(w, &c.Is, walker.name)
	ifSet(w, &c.Compare, walker.compare)
	ifSet(w, &c.During, func(walker, *Period) {})
	ifSet(w, &c.Has, walker.step)
	ifSet(w, &c.Only, walker.step)
	ifSet(w, &c.Not, walker.cond)
	each(w, &c.Any, walker.cond)
	each(w, &c.All, walker.cond)
	if w.onCond != nil {
		w.onCond(c)
	}
}

func each[T any](w walker, items *[]T, enter func(walker, *T)) {
	if w.copies && *items != nil {
		*items = slices.Clip(append([]T(nil), *items...))
	}
	for i := range *items {
		enter(w, &(*items)[i])
	}
}

func ifSet[T any](w walker, item **T, enter func(walker, *T)) {
	if *item == nil {
		return
	}
	if w.copies {
		*item = new(**item)
	}
	enter(w, *item)
}

package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/query"
)

// Beside puts two noun phrases side by side: as the columns of one table where they belong together, else as two questions.
func Beside(s *Scope, a, b Nominal) []Priced[Nominal] {
	made := s.beside(a, b)
	if first, rest := nounsOf(a), nounsOf(b); first != nil && rest != nil {
		for i, one := range made {
			if table, is := one.it.(*Ask); is && table.next == nil {
				made[i].it = table.with(func(t *Ask) { t.nouns = &nounList{slices.Concat(first, rest), questionKey(&t.Question)} })
			}
		}
	}
	return made
}

// nounList is the bare nouns that a table was made of. An owner that follows them may be the owner of each.
type nounList struct {
	nouns []Nominal
	// table is the key of the question that they came to. Once more is said of it, they no longer stand for it.
	table uint64
}

// nounsOf returns the bare nouns that a phrase lists, or nil if it says more.
func nounsOf(n Nominal) []Nominal {
	a, is := n.(*Ask)
	switch {
	case !is && slices.ContainsFunc(n.(Columns), func(c column) bool { return c.figure != "" || c.possessed || c.each }):
	case !is, a.isBare() && !a.possessed && !a.each && !a.pointed:
		return []Nominal{n}
	case a.nouns != nil && a.nouns.table == questionKey(&a.Question):
		return a.nouns.nouns
	}
	return nil
}

// ofOneOwner gives each of some nouns as a column of an owner that has one of each: "the id, colour and maker of the cheapest bikes".
func (s *Scope) ofOneOwner(nouns []Nominal, owner *Ask) []Priced[*Ask] {
	made := free(s.settled(owner).with(func(a *Ask) { a.each = false }))
	for _, noun := range nouns {
		made = cheapest(bind(made, func(table *Ask) []Priced[*Ask] {
			if columns, are := noun.(Columns); are {
				return s.show(table, columns)
			}
			return bind(s.waysTo(table, noun.(*Ask), Joining()), func(w way) []Priced[*Ask] {
				if len(w.steps) == 0 || !s.toOne(w.steps) {
					return nil
				}
				return free(table.with(func(a *Ask) { a.Show = added(a.Show, query.Column{Via: w.steps}) }))
			})
		}), 2, guess.Distant)
	}
	return made
}

func (s *Scope) beside(a, b Nominal) []Priced[Nominal] {
	first, areColumns := a.(Columns)
	second, alsoColumns := b.(Columns)
	switch {
	case areColumns && alsoColumns:
		// In "the average rating and price" the figure is of both.
		last, next := first[len(first)-1], second[0]
		if last.figure != "" && last.figure != query.Count && next.options != nil && (last.options == nil || next.figure == "" && next.options[0].it.field != nil && next.options[0].it.field.isQuantity()) {
			return at[Nominal](slices.Concat(first, second), strain(guess.Clear))
		}
		return free[Nominal](slices.Concat(first, second.after(last)))
	case alsoColumns:
		return nominals(eachAsk(s, a, func(host *Ask) []Priced[*Ask] {
			if host.Whether || len(host.GroupBy) > 0 && len(host.Show) == 0 && second[0].figure == "" && !second[0].possessed {
				return nil
			}
			return charge(s.show(s.shown(host), second), strain(guess.Slight))
		}))
	}
	return nominals(few(bind(a.asks(s), func(x *Ask) []Priced[*Ask] {
		other, apart := b.(*Ask), guess.Slight
		if areColumns && x.Of.Type != other.Of.Type && !other.hasFigure() {
			apart = guess.Clear
		}
		return charge(s.besideAsk(x, other), strain(apart))
	})))
}

// shown returns a set as the column of its members.
func (ts tables) shown(a *Ask) *Ask {
	if len(a.Show) > 0 {
		return a
	}
	return ts.settled(a).with(func(a *Ask) { a.Show, a.each = []query.Column{{}}, false })
}

func (ts tables) besideAsk(a, b *Ask) []Priced[*Ask] {
	sameType := a.Of.Type == b.Of.Type
	onlyFigures := func(a *Ask) bool { return a.hasFigure() && len(a.plainColumns()) == 0 }
	switch {
	case b.apiece == afterColumns && len(a.Show) == 0:
		return nil
	case a.Whether || b.Whether:
		return free(a.then(b))
	case a.next != nil || b.next != nil:
		if a.isSet() == b.isSet() {
			return free(a.then(b))
		}
		return nil
	case a.isSet() && b.isSet() && !b.possessed:
		if list, are := ts.listed(a, b, ofEach); are {
			return at(list, parallel(true))
		}
		if isNamed(a.Of) != isNamed(b.Of) {
			return nil
		}
		return free(a.then(b))
	case onlyFigures(a) && onlyFigures(b) && (!sameType || setKey(&a.Of) != setKey(&b.Of) && !a.implied && !b.implied):
		if a.implied && !b.implied && len(a.Of.Where) == 0 {
			return at(a.then(b), strain(guess.Clear)) // The noun after the last is more likely the owner of both.
		}
		return free(a.then(b))
	}
	merged := ts.merge(ts.shown(a), ts.shown(b))
	if onlyFigures(a) && !onlyFigures(b) || len(b.GroupBy) > 0 {
		merged = ts.merge(ts.shown(b), ts.shown(a))
	}
	if len(a.Of.Where) > 0 && len(b.Of.Where) > 0 && !b.possessed {
		merged = append(merged, Priced[*Ask]{a.then(b), strain(guess.Loose + guess.Clear)})
	}
	return merged
}

// listed returns two named sets of one type as one list.
func (fs filters) listed(a, b *Ask, mark string) (*Ask, bool) {
	x, y := fs.withEvidence(a.Of), fs.withEvidence(b.Of)
	if x.Type != y.Type || len(x.Where) != 1 || len(y.Where) != 1 || !isNamed(x) || !isNamed(y) {
		return nil, false
	}
	list, _ := fs.either(x.Where[0], y.Where[0], mark)
	return setOf(x.Type, list), true
}

// Either is "A or B" of two sets of one type.
func Either(s *Scope, a, b *Ask) []Priced[*Ask] {
	if list, are := s.listed(a, b, ""); are {
		return at(list, parallel(true))
	}
	if !a.isSet() || !b.isSet() || a.Of.Type != b.Of.Type || a.Of.Rank != nil || b.Of.Rank != nil {
		return nil
	}
	if where, _ := s.eitherOf(a.Of.Where, b.Of.Where, ""); where != nil {
		return free(setOf(a.Of.Type, where...))
	}
	return nil
}

// merge adds one phrase's columns to another's table.
func (ts tables) merge(a, b *Ask) []Priced[*Ask] {
	if len(b.GroupBy)+len(b.Having) > 0 && a.Of.Type != b.Of.Type {
		return nil
	}
	routes := ts.between(a.Of.Type, b.Of.Type)
	if back := b.wayBack(a.Of.Type); back != nil && b.possessed {
		routes, b = at(route{steps: back}, strain(guess.Hop)), b.with(func(b *Ask) { b.Of.Where = nil })
	}
	return bind(routes, func(r route) []Priced[*Ask] {
		host, via := free(a), r.steps
		switch {
		case len(via) == 0:
			host = ts.identify(a, b, nil)
		case b.hasFigure():
			via = r.to(b.Of)
		case ts.toOne(via) && len(via) > 1 && b.wayBack(via[len(via)-2].Type) != nil:
			// "Its customer's city": the way says as much.
		case len(b.Of.Where) > 0 || b.Of.Rank != nil || !ts.toOne(via):
			host = ts.whereAt(a, r, Link{sameEvent: true}, b.Of)
		}
		return bind(host, func(made *Ask) []Priced[*Ask] {
			return at(made.with(func(m *Ask) {
				for _, c := range b.Show {
					c.Via = slices.Concat(via, c.Via)
					m.Show = added(m.Show, c)
				}
				for _, sort := range b.Order {
					sort.Via = slices.Concat(via, sort.Via)
					m.Order = added(m.Order, sort)
				}
				m.GroupBy, m.Having, m.Top, m.Ties = added(m.GroupBy, b.GroupBy...), added(m.Having, b.Having...), max(m.Top, b.Top), m.Ties || b.Ties
				m.Distinct, m.continues = m.Distinct || b.Distinct, m.continues || b.continues
				m.implied = a.implied && (len(via) > 0 || b.implied || b.hasFigure())
			}), namedBoth(b, len(r.steps)).plus(a.repeats(b.Show, via)))
		})
	})
}

// wayBack returns the step from a type to a set that is no more than the far end of that step, as "managers" are, or nil.
func (a *Ask) wayBack(from string) []query.Step {
	if len(a.Of.Where) != 1 || a.Of.Rank != nil {
		return nil
	}
	step := a.Of.Where[0].Has
	if step == nil || step.Type != from || step.Relation == "" || len(step.Where) > 0 || step.Rank != nil {
		return nil
	}
	return []query.Step{{Relation: step.Relation, Reverse: !step.Reverse, Set: query.Set{Type: a.Of.Type}}}
}

// repeats makes it dear to take two phrases of one question for one column.
func (a *Ask) repeats(more []query.Column, via []query.Step) price {
	for _, c := range more {
		if c.Via = slices.Concat(via, c.Via); !a.continues && !isMember(c) && len(withColumns(a.Show, c)) == len(a.Show) {
			return strain(guess.Loose + guess.Marked)
		}
	}
	return price{}
}

// namedBoth makes up for the step to a type that the sentence has named.
func namedBoth(b *Ask, steps int) price {
	if steps == 0 || b.implied {
		return price{}
	}
	return strain(-guess.Hop)
}

// BesideOwn is [Beside] for "with", which adds a column only if that is the first phrase's own, or a figure.
func BesideOwn(s *Scope, a, b Nominal) []Priced[Nominal] {
	columns, are := b.(Columns)
	if other, is := b.(*Ask); is && (other.possessed || other.hasFigure() && other.Show[0].Figure == query.Count) || are && (columns[0].possessed || columns[0].figure == query.Count) {
		return Beside(s, a, b)
	}
	if host, is := a.(*Ask); is && are && len(columns) > 1 && host.plural {
		return charge(Beside(s, a, b), strain(guess.Slight))
	}
	if other, is := b.(*Ask); is && len(other.Show) > 0 && !other.hasFigure() && len(other.Names()) == 0 && !other.implied {
		return charge(Beside(s, a, b), strain(guess.Marked))
	}
	return nil
}

// Among narrows a question to a set that was said before it: "of the open orders, how many are large?".
func Among(s *Scope, question, set Nominal) []Priced[*Ask] {
	if columns, are := question.(Columns); are {
		return Owned(s, columns, set)
	}
	return eachAsk(s, question, func(host *Ask) []Priced[*Ask] {
		return bind(set.asks(s), func(a *Ask) []Priced[*Ask] {
			if !a.pointed || len(a.kept) == 0 && !a.implied {
				return a.on(s, host, Link{})
			}
			return bind(a.with(func(a *Ask) { a.Show = nil }).on(s, host, Link{}), func(made *Ask) []Priced[*Ask] {
				if made.Of.Type == a.Of.Type {
					made.kept = a.kept
				}
				return free(made)
			})
		})
	})
}

package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/query"
)

// distribution says when a phrase is said of each of the rows that were spoken of before it.
type distribution uint8

const (
	never distribution = iota
	// always is "in each", and afterColumns "do they have", which by itself asks of them all together.
	always
	afterColumns
)

// Every marks "all the customers".
func Every(_ *Scope, n Nominal) []Priced[Nominal] {
	if a, is := n.(*Ask); is && a.isBare() {
		n = a.with(func(a *Ask) { a.every = true })
	} else if columns, are := n.(Columns); are {
		n = columns.with(func(c *column) { c.every = true })
	}
	return free(n)
}

// OfAll marks "in total" after a count, which may then be of more than the subject's.
func OfAll(s *Scope, a *Ask) []Priced[*Ask] {
	return at(a.with(func(a *Ask) { a.every = a.hasFigure() && len(a.Of.Where) == 0 }), guessing(s.span, guess.InTotal))
}

func marking(change func(*Ask)) func(*Scope, Nominal) []Priced[*Ask] {
	return func(s *Scope, n Nominal) []Priced[*Ask] {
		return eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return free(a.with(change)) })
	}
}

// The constructors that only mark a phrase.
var (
	// Everything marks a question about the whole graph, which takes no subject.
	Everything = marking(func(a *Ask) { a.everything = true })
	// Some marks what a comparison need hold against only one of.
	Some = marking(func(a *Ask) { a.some = true })
	// Peers marks the average of all who share a neighbour.
	Peers = marking(func(a *Ask) { a.peers, a.possessed = true, true })
)

// Combined takes "A and B" as one set, and a quantity of several things as their sum.
func Combined(s *Scope, n Nominal) []Priced[*Ask] {
	return eachAsk(s, n, func(a *Ask) []Priced[*Ask] {
		a = a.with(func(a *Ask) { a.Of.Where, a.pooled = together(query.Cond{All: a.Of.Where}).All, true })
		if len(a.Show) == 1 && !a.hasFigure() && len(s.quantitiesOf(a)) == 1 {
			return s.refigured(a, Figures{query.Sum})
		}
		return free(a)
	})
}

// Each marks a set as groups, for whatever it is the object of: "orders of each customer".
func Each(_ *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		return free[Nominal](columns.with(func(c *column) { c.each = true }))
	}
	return free[Nominal](n.(*Ask).with(func(a *Ask) { a.each = true }))
}

// Possessed marks a phrase that belongs to something said before: "their orders".
func Possessed(_ *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		return free[Nominal](columns.with(func(c *column) { c.possessed = true }))
	}
	if isNamed(n.(*Ask).Of) || n.(*Ask).sought {
		return nil
	}
	return free[Nominal](n.(*Ask).with(func(a *Ask) { a.possessed = true }))
}

// Apiece marks a phrase with "in each".
func Apiece(s *Scope, n Nominal) []Priced[Nominal] { return s.distributed(n, always) }

// ApieceBeside marks a phrase with "do they have".
func ApieceBeside(s *Scope, n Nominal) []Priced[Nominal] { return s.distributed(n, afterColumns) }

func (s *Scope) distributed(n Nominal, when distribution) []Priced[Nominal] {
	a, isAsk := n.(*Ask)
	if columns, _ := n.(Columns); !isAsk && (when == afterColumns || columns[0].figure == "" || columns[0].options == nil) {
		return Possessed(s, n)
	} else if !isAsk {
		return bind(n.asks(s), func(a *Ask) []Priced[Nominal] { return s.distributed(a, when) })
	}
	if isNamed(a.Of) || len(a.plainColumns()) > 0 && len(a.Of.Where) > 0 || a.next != nil {
		return nil
	}
	return free[Nominal](a.with(func(a *Ask) { a.apiece = when }))
}

// Distinct asks for each value once.
func Distinct(s *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		return free[Nominal](columns.with(func(c *column) { c.distinct = true }))
	}
	a, cost := n.(*Ask), guess.Distant
	if a.isSet() && !a.plural && !s.Lattice.Tokens[s.span.to-1].Hangul {
		cost = guess.Loose + guess.Marked // "A different city" is another one.
	}
	if a.isBare() && s.span.from > 0 && slices.Contains([]string{"for", "across"}, s.Lattice.Tokens[s.span.from-1].Key) {
		cost = guess.Loose // "For different customers" is for each.
	}
	return at[Nominal](a.with(func(a *Ask) { a.Distinct, a.different = len(a.Show) > 0, true }), strain(cost))
}

// Ours marks "do we have", which asks about no subject of an earlier turn.
func Ours(s *Scope, n Nominal) []Priced[*Ask] {
	return eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return free(a.with(func(a *Ask) { a.ours = !s.sameTurn })) })
}

package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/policy"
)

// Priced is one thing that a constructor can make, and what making it costs.
type Priced[T any] struct {
	it    T
	price price
}

// price is a sum of guesses and strains, with a record of how each word was taken.
type price struct {
	total policy.Score
	notes *note
}

// note says how a stretch was taken, or else joins two records, which so never need copying.
type note struct {
	*taken
	left, right *note
}

type taken struct {
	span  span
	sense lex.Sense
}

// untaken is shared by the notes that only join, which are most.
var untaken taken

// span is a run of tokens, end exclusive.
type span struct{ from, to int }

func (p price) plus(other price) price {
	switch {
	case p.notes == nil:
		p.notes = other.notes
	case other.notes != nil:
		p.notes = &note{&untaken, p.notes, other.notes}
	}
	p.total += other.total
	return p
}

func strain(amount policy.Score) price { return price{total: amount} }

// taking is the price of reading a stretch in one sense.
func taking(at span, sense lex.Sense) price {
	return price{sense.Guess.Value, &note{taken: &taken{at, sense}}}
}

func guessing(at span, kind guess.Kind) price { return taking(at, lex.Sense{Guess: kind}) }

func (n *note) each(visit func(span, lex.Sense)) {
	switch {
	case n == nil:
	case n.left != nil:
		n.left.each(visit)
		n.right.each(visit)
	default:
		visit(n.span, n.sense)
	}
}

func free[T any](it T) []Priced[T] { return []Priced[T]{{it: it}} }

func at[T any](it T, p price) []Priced[T] { return []Priced[T]{{it, p}} }

// charge adds a price to everything in a list, in place.
func charge[T any](list []Priced[T], p price) []Priced[T] {
	for i := range list {
		list[i].price = list[i].price.plus(p)
	}
	return list
}

// bind goes on from each of a list, adding up the prices.
func bind[T, U any](list []Priced[T], next func(T) []Priced[U]) []Priced[U] {
	var all []Priced[U]
	for _, one := range list {
		made := charge(next(one.it), one.price)
		if all == nil {
			all = made
		} else {
			all = append(all, made...)
		}
	}
	return all
}

// cheapest keeps at most some of a list, and only those within a distance of the best.
func cheapest[T any](list []Priced[T], most int, within policy.Score) []Priced[T] {
	if len(list) < 2 {
		return list
	}
	slices.SortStableFunc(list, func(a, b Priced[T]) int { return int(a.price.total - b.price.total) })
	kept := 1
	for kept < min(len(list), most) && list[kept].price.total-list[0].price.total <= within {
		kept++
	}
	return list[:kept]
}

// few keeps the results of a constructor that can still matter.
func few[T any](list []Priced[T]) []Priced[T] { return cheapest(list, 5, 2*guess.Hop) }

// added returns a longer list, and leaves the one that it was given, which others share, as it is.
func added[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

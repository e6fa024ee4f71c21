package grammar

import (
	"grounder/internal/lang"
	"grounder/query"
)

// Share asks what part of a whole a modifier picks out: "what share of sales comes from tea".
func Share(s *Scope, whole Nominal, part Modifier) []Priced[*Ask] {
	return bind(s.asFigure(whole), func(host *Ask) []Priced[*Ask] {
		return bind(s.alone(part, host, Link{}), func(what said) []Priced[*Ask] {
			if what.having != nil {
				return nil
			}
			return free(host.with(func(a *Ask) {
				a.Show = []query.Column{host.Show[0]}
				a.Show[0].Where, a.Show[0].Share = added(a.Show[0].Where, together(query.Cond{All: what.where}).All...), true
			}))
		})
	})
}

// ShareAlone asks what part a figure is of the same figure over everything, or of all its groups.
func ShareAlone(s *Scope, part Nominal) []Priced[*Ask] {
	return bind(s.asFigure(part), func(host *Ask) []Priced[*Ask] {
		if len(host.GroupBy)+len(host.Of.Where) == 0 {
			return nil
		}
		return free(host.with(func(a *Ask) {
			a.Show = []query.Column{host.Show[0]}
			if a.Show[0].Share = true; len(a.GroupBy) == 0 {
				a.Show[0].Where, a.Of.Where = a.Of.Where, nil
			}
		}))
	})
}

// Growth asks how a figure changed between two periods, which are joined as "A and B" or as a range.
func Growth(s *Scope, n Nominal, periods *Change) []Priced[*Ask] {
	return bind(s.asFigure(n), func(host *Ask) []Priced[*Ask] {
		return bind(cheapest(s.alone(periods.from, host, Link{}), 1, 0), func(from said) []Priced[*Ask] {
			return bind(cheapest(s.alone(periods.to, host, Link{}), 1, 0), func(to said) []Priced[*Ask] {
				return free(host.with(func(a *Ask) {
					a.Show = []query.Column{host.Show[0]}
					a.Show[0].Where, a.Show[0].GrowthFrom = to.where, from.where
				}))
			})
		})
	})
}

// asFigure returns a phrase as one figure: a set's count, or a quantity's sum.
func (s *Scope) asFigure(n Nominal) []Priced[*Ask] {
	return bind(n.asks(s), func(a *Ask) []Priced[*Ask] {
		shown := query.Column{Figure: query.Count}
		if len(a.Show) > 1 || a.next != nil || a.Whether {
			return nil
		}
		if len(a.Show) == 1 {
			if shown = a.Show[0]; !shown.IsFigure() {
				if f := s.fieldAt(a.Of.Type, shown); f == nil || !f.isQuantity() {
					return nil
				}
				shown.Figure = query.Sum
			}
		}
		return free(s.overOwnType(a.with(func(a *Ask) { a.Show = []query.Column{shown} })))
	})
}

// Difference is one figure less another.
func Difference(s *Scope, n Nominal) []Priced[*Ask] {
	return bind(n.asks(s), func(a *Ask) []Priced[*Ask] {
		if len(a.Show) != 2 || a.next != nil || a.Show[0].IsFigure() != a.Show[1].IsFigure() {
			return nil
		}
		return free(a.with(func(b *Ask) {
			b.Show = []query.Column{a.Show[0]}
			b.Show[0].Minus = &a.Show[1]
		}))
	})
}

// Change is the two periods of a growth.
type Change struct{ from, to *Bound }

func (*Change) meaning() {}

// From joins the periods of "from A to B". A quarter or a month with no year of its own takes the other's.
func From(_ *Scope, from, to *Bound) []Priced[*Change] {
	if from.period == nil || to.period == nil {
		return nil
	}
	return free(&Change{from, to})
}

// SincePrevious is the change to a period from the one of the same length before it.
func SincePrevious(_ *Scope, to *Bound) []Priced[*Change] {
	if to.period == nil || to.period.From.IsZero() || to.period.To.IsZero() {
		return nil
	}
	start, end := to.period.From, to.period.To
	before := &lang.Period{From: start.Add(start.Sub(end)), To: start}
	if months := (end.Year()-start.Year())*12 + int(end.Month()-start.Month()); start.Day() == 1 && end.Day() == 1 {
		before.From = start.AddDate(0, -months, 0)
	}
	return free(&Change{&Bound{span: to.span, period: before}, to})
}

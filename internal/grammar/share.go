package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lists"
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
				a.Show[0].Where, a.Of.Where = partAndWhole(host)
			}
		}))
	})
}

// partAndWhole parts a share's conditions. A period is of both, unless it is all that tells them apart.
func partAndWhole(a *Ask) (part, whole []query.Cond) {
	for _, c := range a.Of.Where {
		if c.During != nil || slices.ContainsFunc(a.whole, func(other query.Cond) bool { return condKey(&other) == condKey(&c) }) {
			whole = append(whole, c)
		} else {
			part = append(part, c)
		}
	}
	if part == nil {
		return whole, nil
	}
	return part, whole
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
	if to.period == nil || to.period.From.IsZero() || to.period.To.IsZero() || to.period.Length == "" {
		return nil
	}
	start, end := to.period.From, to.period.To
	before := &lang.Period{From: start.Add(start.Sub(end)), To: start}
	if months := (end.Year()-start.Year())*12 + int(end.Month()-start.Month()); start.Day() == 1 && end.Day() == 1 {
		before.From = start.AddDate(0, -months, 0)
	}
	return free(&Change{&Bound{span: to.span, period: before}, to})
}

// ShareOfEach is [ShareAlone] for groups.
func ShareOfEach(s *Scope, groups *Ask) []Priced[*Ask] { return ShareAlone(s, groups) }

// Lag is how long before a period the one lies that it is compared with.
type Lag struct {
	Months, Days int
	// base is the earlier period itself, where that was said.
	base *Bound
}

func (Lag) meaning() {}

// Since is the lag back to a period: "compared with April".
func Since(_ *Scope, base *Bound) []Priced[Lag] {
	if base.period.From.IsZero() || base.period.To.IsZero() {
		return nil
	}
	return at(Lag{base: base}, strain(guess.Marked))
}

// GrowthOver asks how a figure changed over a lag. Its period may still be to come.
func GrowthOver(s *Scope, n Nominal, lag Lag) []Priced[*Ask] {
	return bind(s.asFigure(n), func(host *Ask) []Priced[*Ask] { return free(host.with(func(a *Ask) { a.lag = lag })) })
}

// lagged makes a question's one period, and the one a lag before it, the two ends of a growth. It is false if there is no such period.
func lagged(q query.Question, lag Lag) (query.Question, bool) {
	periods := lists.Keep(q.Of.Where, func(c query.Cond) bool { return c.During != nil })
	if len(periods) != 1 || periods[0].During.Start.IsZero() || periods[0].During.End.IsZero() || len(q.Show) != 1 {
		return q, false
	}
	before := *periods[0].During
	before.Text, before.Start, before.End = "", before.Start.AddDate(0, -lag.Months, -lag.Days), before.End.AddDate(0, -lag.Months, -lag.Days)
	if lag.base != nil {
		before.Text, before.Start, before.End = lag.base.text, lag.base.period.From, lag.base.period.To
	}
	shown := q.Show[0]
	shown.Where, shown.GrowthFrom = added(shown.Where, periods...), added(shown.Where, query.Cond{During: &before})
	q.Show, q.Of.Where = []query.Column{shown}, lists.Keep(q.Of.Where, func(c query.Cond) bool { return c.During == nil })
	return q, true
}

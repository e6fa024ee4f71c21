package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/query"
)

// Figures are words such as "average", before it is known what of.
type Figures []query.Figure

func (Figures) meaning() {}

// MoreFigures joins "maximum and minimum".
func MoreFigures(_ *Scope, a, b Figures) []Priced[Figures] { return free(slices.Concat(a, b)) }

// FigureAlone is a figure of whatever the host has to add up: "the total", "the average".
func FigureAlone(_ *Scope, figures Figures) []Priced[Columns] {
	var columns Columns
	for _, figure := range figures {
		columns = append(columns, column{id: 7, figure: figure})
	}
	return free(columns)
}

// FigureOf takes figures of some columns, or of a set's evident amount.
func FigureOf(s *Scope, figures Figures, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		var all Columns
		for _, c := range columns {
			if c.figure == query.Count && c.options != nil {
				c.figure = ""
			}
			if c.figure != "" || c.own != "" || c.bucket != "" {
				return nil
			}
			for _, c.figure = range figures {
				all = append(all, c)
			}
		}
		return free[Nominal](all)
	}
	return nominals(eachAsk(s, n, func(a *Ask) []Priced[*Ask] {
		switch {
		case a.isSet():
			return bind(FigureAlone(s, figures), func(columns Columns) []Priced[*Ask] { return Owned(s, columns, a) })
		case len(a.Show) != 1:
			return nil
		case a.Show[0].Figure == query.Count && len(figures) == 1:
			return s.figureOfCounts(figures[0], a)
		}
		return s.refigured(a, figures)
	}))
}

func (s *Scope) refigured(a *Ask, figures Figures) []Priced[*Ask] {
	shown, f := a.Show[0], s.fieldAt(a.Of.Type, a.Show[0])
	if shown.IsFigure() || f == nil || !f.isNumber() {
		return nil
	}
	return free(a.with(func(a *Ask) {
		a.Show, a.Distinct = nil, false
		for _, shown.Figure = range figures {
			a.Show = append(a.Show, shown)
		}
	}))
}

// figureOfCounts reads "the average number of orders per customer" as the one count over the other.
func (s *Scope) figureOfCounts(figure query.Figure, counted *Ask) []Priced[*Ask] {
	if figure == query.Sum {
		return free(counted)
	}
	if figure != query.Average || len(counted.GroupBy) != 1 || counted.GroupBy[0].Field != "" || len(counted.GroupBy[0].Via) != 1 || len(counted.Show[0].Via) > 0 {
		return nil
	}
	step := counted.GroupBy[0].Via[0]
	back := query.Step{Relation: step.Relation, Reverse: step.Relation != "" && !step.Reverse, Set: counted.Of}
	return free(counted.with(func(a *Ask) {
		a.Of, a.GroupBy = step.Set, nil
		a.Show = []query.Column{{Via: []query.Step{back}, Figure: query.Count, Over: &query.Column{Figure: query.Count}}}
	}))
}

func nominals(asks []Priced[*Ask]) []Priced[Nominal] {
	return bind(asks, func(a *Ask) []Priced[Nominal] { return free[Nominal](a) })
}

// HowMany is [Count] as a question, which also adds up a quantity of several entities.
func HowMany(s *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		n = columns.with(func(c *column) { c.total = true })
	}
	return Count(s, n)
}

// Count asks how many: of a set its members, and of a field its values, or the field itself if it is a quantity.
func Count(s *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		if slices.ContainsFunc(columns, func(c column) bool { return c.figure != "" || c.own == query.AllFields }) {
			return nil
		}
		return free[Nominal](columns.with(func(c *column) { c.figure = query.Count }))
	}
	return nominals(eachAsk(s, n, func(a *Ask) []Priced[*Ask] {
		counted := query.Column{Figure: query.Count}
		switch {
		case a.Whether || a.hasFigure() || len(a.Show) > 1 || len(a.Show) == 0 && !a.pointed && slices.ContainsFunc(a.Of.Where, func(c query.Cond) bool { return c.Is != nil }):
			return nil
		case len(a.Show) == 1 && len(a.Having) > 0:
			return bind(s.among(setOf(a.Of.Type), Link{}, a), func(members *Ask) []Priced[*Ask] {
				counted = a.Show[0]
				counted.Figure, members.Show = query.CountDistinct, []query.Column{counted}
				members.Show[0].Figure = query.CountDistinct
				return free(members)
			})
		case len(a.Show) == 1:
			return s.countValues(a)
		}
		return free(s.settled(a).with(func(a *Ask) {
			if a.Show, a.pointed = []query.Column{counted}, false; a.each {
				a.GroupBy, a.each = added(a.GroupBy, query.Column{}), false
			}
		}))
	}))
}

func (s *Scope) countValues(a *Ask) []Priced[*Ask] {
	f := s.fieldAt(a.Of.Type, a.Show[0])
	if f == nil {
		return nil
	}
	return bind(s.figured(measured{column: a.Show[0], field: f}, column{figure: query.Count, distinct: a.Distinct, total: true}), func(m measured) []Priced[*Ask] {
		return free(a.with(func(a *Ask) { a.Show, a.Distinct = []query.Column{m.column}, false }))
	})
}

// measure takes a set as the count of its members, and a phrase of one column as that column.
func (a *Ask) measure(s *Scope, host *Ask, link Link) []Priced[measured] {
	if len(a.Show) > 1 || len(a.GroupBy)+len(a.Order) > 0 || a.Of.Rank != nil || a.next != nil || a.each || a.every || a.isSet() && (isNamed(a.Of) || link.op != "" && link.scale != nil && len(link.scale.Words) > 0) {
		return nil
	}
	shown := query.Column{Figure: query.Count}
	if len(a.Show) == 1 {
		shown = a.Show[0]
	}
	if back := slices.IndexFunc(a.Of.Where, func(c query.Cond) bool {
		return c.Has != nil && c.Has.Type == host.Of.Type && len(c.Has.Where) == 0 && c.Has.Relation != ""
	}); back >= 0 && link.senses == nil && a.Of.Type != host.Of.Type {
		// In "employees by orders sold" the verb is the way to the orders.
		link.senses = free(lex.Sense{Meaning: request.Meaning{Relation: a.Of.Where[back].Has.Relation}})
		a = a.with(func(a *Ask) { a.Of.Where = slices.Delete(slices.Clone(a.Of.Where), back, back+1) })
	}
	link.joins = link.joins && (a.role != nil || len(link.senses) > 0)
	if a.role != nil {
		link.joins = true
	}
	ways := s.waysTo(host.with(func(h *Ask) { h.implied = h.implied || s.showsValues(h) }), a, link)
	return append(s.keptCount(host, a), bind(ways, func(w way) []Priced[measured] {
		m := measured{column: shown, field: s.fieldAt(a.Of.Type, shown), start: w.start}
		switch {
		case len(w.steps) > 0:
			m.column.Via = slices.Concat(w.to(a.Of), shown.Via)
			if shown.Figure == query.Count && s.toOne(m.column.Via) && (!s.showsValues(host) || !host.implied) {
				return nil
			}
		case shown.IsFigure():
			m.column.Where, m.start = slices.Concat(a.Of.Where, w.start, shown.Where), nil
		default:
			m.start = added(m.start, a.Of.Where...)
		}
		return s.perRow(host, m)
	})...)
}

// keptCount returns the host's own field for how many of a type it has, which may well disagree with a count of them.
func (s *Scope) keptCount(host, counted *Ask) []Priced[measured] {
	var all []Priced[measured]
	for _, f := range s.fieldsWhere(host.Of.Type, (*field).isQuantity) {
		if counted.isBare() && f.says(lang.CountWords) >= 0 && f.says([]string{counted.Of.Type, strings.TrimSuffix(counted.Of.Type, "s")}) >= 0 {
			all = append(all, Priced[measured]{measured{column: query.Column{Field: f.Property}, field: f}, strain(guess.Slight)})
		}
	}
	return all
}

// Beside puts two noun phrases side by side: as the columns of one table where they belong together, else as two questions.
func Beside(s *Scope, a, b Nominal) []Priced[Nominal] {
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
			if host.Whether {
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
func (s *Scope) shown(a *Ask) *Ask {
	if len(a.Show) > 0 {
		return a
	}
	return s.settled(a).with(func(a *Ask) { a.Show, a.each = []query.Column{{}}, false })
}

func (s *Scope) besideAsk(a, b *Ask) []Priced[*Ask] {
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
		if list, are := s.listed(a, b, ofEach); are {
			return at(list, parallel(true))
		}
		if isNamed(a.Of) != isNamed(b.Of) {
			return nil
		}
		return free(a.then(b))
	case onlyFigures(a) && onlyFigures(b) && (!sameType || setKey(&a.Of) != setKey(&b.Of) && !a.implied && !b.implied):
		return free(a.then(b))
	}
	merged := s.merge(s.shown(a), s.shown(b))
	if onlyFigures(a) && !onlyFigures(b) || len(b.GroupBy) > 0 {
		merged = s.merge(s.shown(b), s.shown(a))
	}
	if len(a.Of.Where) > 0 && len(b.Of.Where) > 0 && !b.possessed {
		merged = append(merged, Priced[*Ask]{a.then(b), strain(guess.Loose + guess.Clear)})
	}
	return merged
}

// listed returns two named sets of one type as one list.
func (s *Scope) listed(a, b *Ask, mark string) (*Ask, bool) {
	x, y := s.withEvidence(a.Of), s.withEvidence(b.Of)
	if x.Type != y.Type || len(x.Where) != 1 || len(y.Where) != 1 || !isNamed(x) || !isNamed(y) {
		return nil, false
	}
	list, _ := s.either(x.Where[0], y.Where[0], mark)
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
func (s *Scope) merge(a, b *Ask) []Priced[*Ask] {
	if len(b.GroupBy)+len(b.Having) > 0 && a.Of.Type != b.Of.Type {
		return nil
	}
	return bind(s.between(a.Of.Type, b.Of.Type), func(r route) []Priced[*Ask] {
		host, via := free(a), r.steps
		switch {
		case len(via) == 0:
			host = s.identify(a, b, nil)
		case b.hasFigure():
			via = r.to(b.Of)
		case len(b.Of.Where) > 0 || b.Of.Rank != nil || !s.toOne(via):
			host = s.whereAt(a, r, Link{sameEvent: true}, b.Of)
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
			}), namedBoth(b, len(r.steps)).plus(repeated(a.Show, b.Show, via)))
		})
	})
}

// repeated makes it dear to take two phrases for one column.
func repeated(shown, more []query.Column, via []query.Step) price {
	for _, c := range more {
		if c.Via = slices.Concat(via, c.Via); !isMember(c) && len(withColumns(shown, c)) == len(shown) {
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

// overOwnType turns a question whose figures are all of one related type into a question about that type.
func (s *Scope) overOwnType(a *Ask) *Ask {
	if len(a.Show) == 0 || len(a.Show[0].Via) == 0 || len(a.GroupBy)+len(a.Order)+len(a.Having) > 0 {
		return a
	}
	via := a.Show[0].Via
	differs := func(c query.Column) bool {
		f := s.fieldAt(a.Of.Type, c)
		return !c.IsFigure() || viaKey(c.Via) != viaKey(via) || len(c.Where) > 0 || c.Over != nil || f != nil && f.relation != nil
	}
	if slices.ContainsFunc(a.Show, differs) {
		return a
	}
	return a.with(func(b *Ask) {
		b.Of, b.Show = turned(a.Of, s.filtered(a.Of, via)), slices.Clone(a.Show)
		if len(a.Of.Where) == 0 && a.Of.Rank == nil && a.implied {
			b.Of = via[len(via)-1].Set
		}
		for i := range b.Show {
			b.Show[i].Via = nil
		}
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

// Total asks how much: a quantity of one entity, or its sum over several.
func Total(s *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		if columns[0].figure != "" || columns[0].options == nil || columns[0].options[0].it.measure != nil {
			return free(n)
		}
		return FigureOf(s, Figures{query.Sum}, n)
	}
	if a := n.(*Ask); len(a.Show) == 1 && !a.hasFigure() {
		return nominals(s.refigured(a, Figures{query.Sum}))
	} else if a.hasFigure() {
		return free(n)
	}
	return nil
}

// AsFigure takes "highest" as "maximum", for "the highest and lowest price".
func AsFigure(_ *Scope, b *Best) []Priced[Figures] {
	switch {
	case b.waits || b.scale == nil || !b.scale.Any && b.scale.Dates <= 0:
		return nil
	case b.descending:
		return free(Figures{query.Max})
	}
	return free(Figures{query.Min})
}

// BesideOwn is [Beside] for "with", which adds a column only if that is the first phrase's own, or a figure.
func BesideOwn(s *Scope, a, b Nominal) []Priced[Nominal] {
	columns, are := b.(Columns)
	if other, is := b.(*Ask); is && (other.possessed || other.hasFigure() && other.Show[0].Figure == query.Count) || are && (columns[0].possessed || columns[0].figure == query.Count) {
		return Beside(s, a, b)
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

// Times counts the events that a clause speaks of: "how many times did Kim sell tea".
func Times(s *Scope, subject Nominal, doing Modifier) []Priced[*Ask] {
	return bind(Narrow(s, subject, doing), func(a *Ask) []Priced[*Ask] {
		var events []Priced[*Ask]
		eachSet(a.Of, nil, func(set query.Set, via []query.Step) {
			if events == nil && len(via) > 0 && a.isSet() && (s.isEvent(set.Type) || s.joins(set.Type)) {
				if turned := objectOf(a.Of, set.Type); turned.Type == set.Type {
					events = free(&Ask{Question: query.Question{Of: turned, Show: []query.Column{{Figure: query.Count}}}})
				}
			}
		})
		return events
	})
}

// FigureBefore is [FigureOf] for a figure straight before a noun, where "total orders" counts them.
func FigureBefore(s *Scope, figures Figures, n Nominal) []Priced[Nominal] {
	if a, is := n.(*Ask); is && a.isSet() && a.plural {
		if len(figures) == 1 && figures[0] == query.Sum {
			return Count(s, a)
		}
		return nil
	}
	return FigureOf(s, figures, n)
}

// CountOf counts what a constructor made.
func CountOf(s *Scope, a *Ask) []Priced[Nominal] {
	return Count(s, a.with(func(a *Ask) {
		if a.hasFigure() {
			a.Show = nil
		}
		a.Whether, a.supersedes, a.explicit = false, false, true
	}))
}

// TotalOf is "the total" of whichever events a modifier fits: their amount, or else their number.
func TotalOf(s *Scope, m Modifier) []Priced[*Ask] {
	var all []Priced[*Ask]
	for _, typ := range s.Types {
		if !s.isEvent(typ.Name) {
			continue
		}
		all = append(all, bind(m.on(s, setOf(typ.Name), Link{}), func(events *Ask) []Priced[*Ask] {
			if sums := s.show(events, Columns{{figure: query.Sum}}); len(sums) > 0 {
				return sums
			}
			return s.show(events, TheCount)
		})...)
	}
	return few(all)
}

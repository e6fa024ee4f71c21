package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/lists"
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
		case a.isSet() && a.pointed && len(a.kept) == 1 && s.showsValues(a.restored()):
			return s.refigured(a.with(func(a *Ask) { a.Show = a.kept }), figures)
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

func (fs figures) refigured(a *Ask, figures Figures) []Priced[*Ask] {
	shown, f := a.Show[0], fs.fieldAt(a.Of.Type, a.Show[0])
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
func (fs figures) figureOfCounts(figure query.Figure, counted *Ask) []Priced[*Ask] {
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

func (fs figures) countValues(a *Ask) []Priced[*Ask] {
	f := fs.fieldAt(a.Of.Type, a.Show[0])
	fixed := slices.ContainsFunc(a.Of.Where, func(c query.Cond) bool {
		return c.Compare != nil && c.Compare.Op == query.Equal && columnKey(&c.Compare.Column) == columnKey(&a.Show[0])
	})
	if f == nil {
		return nil
	} else if fixed && !a.Distinct && !f.identifies {
		return free(a.with(func(a *Ask) { a.Show = []query.Column{{Figure: query.Count}} })) // Of one value, it is the members that are counted.
	}
	return bind(fs.figured(measured{column: a.Show[0], field: f}, column{figure: query.Count, distinct: a.Distinct, total: true}), func(m measured) []Priced[*Ask] {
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
		return append(s.perRow(host, m), s.occasions(host, a, m)...)
	})...)
}

// occasions returns, for a count of named things that events lead to, the count of those events: "the most painkillers" may be the most prescriptions.
func (fs figures) occasions(host, counted *Ask, m measured) []Priced[measured] {
	via := m.column.Via
	if m.column.Figure != query.Count || len(via) != 2 || counted.different {
		return nil
	}
	if links := fs.joins(via[0].Type) && via[0].Reverse && !via[1].Reverse; !links && (counted.isBare() || !fs.isEvent(via[0].Type) || !fs.Type(via[1].Type).Named()) {
		return nil
	}
	events := via[0]
	events.Where, m.column.Via = added(events.Where, reaching(via[1:])), nil
	m.column.Via = []query.Step{events}
	return charge(fs.perRow(host, m), strain(guess.Slight))
}

// keptCount returns the host's own field for how many of a type it has, which may well disagree with a count of them.
func (fs figures) keptCount(host, counted *Ask) []Priced[measured] {
	var all []Priced[measured]
	for _, f := range fs.fieldsWhere(host.Of.Type, (*field).isQuantity) {
		if counted.isBare() && f.says(lang.CountWords) >= 0 && f.says([]string{counted.Of.Type, strings.TrimSuffix(counted.Of.Type, "s")}) >= 0 {
			all = append(all, Priced[measured]{measured{column: query.Column{Field: f.Property}, field: f}, strain(guess.Slight)})
		}
	}
	return all
}

// overOwnType turns a question whose figures are all of one related type into a question about that type.
func (ts tables) overOwnType(a *Ask) *Ask {
	if len(a.Show) == 0 || len(a.Show[0].Via) == 0 || len(a.GroupBy)+len(a.Order)+len(a.Having) > 0 {
		return a
	}
	via := a.Show[0].Via
	differs := func(c query.Column) bool {
		f := ts.fieldAt(a.Of.Type, c)
		return !c.IsFigure() || viaKey(c.Via) != viaKey(via) || len(c.Where) > 0 || c.Over != nil || f != nil && f.relation != nil
	}
	if slices.ContainsFunc(a.Show, differs) {
		return a
	}
	return a.with(func(b *Ask) {
		b.Of, b.Show = turned(a.Of, ts.filtered(a.Of, via)), slices.Clone(a.Show)
		if len(a.Of.Where) == 0 && a.Of.Rank == nil && a.implied {
			b.Of = via[len(via)-1].Set
		}
		for i := range b.Show {
			b.Show[i].Via = nil
		}
	})
}

// overEvents turns a question whose columns are all of its members' events or states into one about those, which a period can be said of.
func (ts tables) overEvents(a *Ask) *Ask {
	via := firstOf(a.Show).Via
	if len(via) == 0 || len(a.GroupBy)+len(a.Order)+len(a.Having) > 0 || a.each || ts.toOne(via) || !ts.isEvent(endOf("", via)) ||
		slices.ContainsFunc(a.Show, func(c query.Column) bool { return viaKey(c.Via) != viaKey(via) }) {
		return a
	}
	if a.hasFigure() || !isNamed(a.Of) {
		return ts.overOwnType(a)
	}
	return a.with(func(b *Ask) {
		b.Of, b.Show = turned(a.Of, via), lists.Map(a.Show, func(c query.Column) query.Column {
			c.Via = nil
			return c
		})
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
	if a, is := n.(*Ask); is && len(figures) == 1 && figures[0] == query.Average && len(a.GroupBy) == 1 && a.GroupBy[0].Bucket != "" {
		return nominals(s.overTime(a))
	}
	if a, is := n.(*Ask); is && a.isSet() && a.plural {
		if len(figures) == 1 && figures[0] == query.Sum && slices.Contains(lang.AmountWords, s.Lattice.Tokens[s.span.from+1].Key) {
			return FigureOf(s, figures, n) // "Total sales" are an amount, though the sales could be counted.
		} else if len(figures) == 1 && figures[0] == query.Sum {
			return charge(Count(s, a), strain(guess.Distant))
		}
		return nil
	}
	return FigureOf(s, figures, n)
}

// BrokenDown counts a phrase's groups, unless it says what to give of them.
func BrokenDown(s *Scope, n Nominal) []Priced[Nominal] {
	if a, is := n.(*Ask); is && len(a.Show) > 0 && len(a.GroupBy) > 0 {
		return free(n)
	} else if is && a.pointed && s.previous != nil && s.previous[0].hasFigure() {
		return nil // It is the last answer's figure that is broken down.
	}
	return Count(s, n)
}

// OursDone is "did we sell" after a total of events, to which it adds nothing.
func OursDone(s *Scope, n Nominal) []Priced[*Ask] {
	return bind(Ours(s, n), func(a *Ask) []Priced[*Ask] {
		if shown := firstOf(a.Show); shown.Measure == "" && shown.Figure != query.Sum || !s.isEvent(endOf(a.Of.Type, shown.Via)) {
			return nil
		}
		return free(a)
	})
}

// overTime reads "average monthly revenue" as the whole over the number of months, and "average daily stock" as that of the days' states.
func (s *Scope) overTime(a *Ask) []Priced[*Ask] {
	return bind(s.asFigure(a.with(func(a *Ask) { a.GroupBy = nil })), func(mean *Ask) []Priced[*Ask] {
		shown, unit := mean.Show[0], a.GroupBy[0]
		unit.Figure = query.CountDistinct
		switch f := s.fieldAt(mean.Of.Type, shown); {
		case mean.Of.Type != a.Of.Type || len(unit.Via) > 0 || f == nil && s.Type(a.Of.Type).SnapshotOf != "":
			return nil
		case f != nil && !f.Additive && (s.Type(a.Of.Type).SnapshotOf != "" || !s.sumsUp(f)):
			shown.Figure = query.Average
		case s.adds(shown):
			shown.Over = &unit
		default:
			return nil
		}
		return free(mean.with(func(a *Ask) { a.Show = []query.Column{shown} }))
	})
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

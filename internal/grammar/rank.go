package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/schema"
	"grounder/query"
)

// Best is a superlative, or "top": an end of some order, and how much of it is wanted.
type Best struct {
	scale      *Scale
	descending bool
	// waits says that what is ranked by comes later: "the top three by sales".
	waits bool
	// often says that it is an adjective of frequency, which takes no gauge: "most common".
	often     bool
	top, skip int
	gauge     Nominal
	span      span
}

func (*Best) meaning() {}

// Superlative is the high or the low end of a scale.
func Superlative(scale *Scale, highest bool) *Best { return &Best{scale: scale, descending: highest} }

// Commonest is "most common" or "least common". A field with one of some words may say how common each is.
func Commonest(highest bool, words ...string) *Best {
	return &Best{scale: &Scale{Counts: true, Words: words}, descending: highest, often: true}
}

// Top is an end of an order that other words give.
func Top(highest bool) *Best { return &Best{descending: highest, waits: true} }

// Place is "second" or "third", counted from 1.
type Place int

func (Place) meaning() {}

func (b *Best) with(change func(*Best)) []Priced[*Best] {
	changed := *b
	change(&changed)
	return free(&changed)
}

// isOfTime reports whether the superlative is "latest" or "first".
func (b *Best) isOfTime() bool { return b.scale != nil && b.scale.Dates > 0 }

// wholeNumber returns a bound that can count rows.
func wholeNumber(b *Bound) (int, bool) {
	const most = 100_000
	if n := b.number; n != nil && b.op == "" && n.Upper == nil && n.Value >= 1 && n.Value <= most && n.Value == float64(int(n.Value)) {
		return int(n.Value), true
	}
	return 0, false
}

// So says how many are wanted: "the three largest".
func So(_ *Scope, b *Best, many *Bound) []Priced[*Best] {
	if n, whole := wholeNumber(many); whole && b.top == 0 {
		return b.with(func(b *Best) { b.top = n })
	}
	return nil
}

// Nth asks for one place in the order: "the second largest".
func Nth(_ *Scope, place Place, b *Best) []Priced[*Best] {
	if b.top != 0 {
		return nil
	}
	return b.with(func(b *Best) { b.skip = int(place) - 1 })
}

// AtPlace is a place that a number gives, in an order that other words give: 2위.
func AtPlace(s *Scope, n *Bound) []Priced[*Best] {
	if place, whole := wholeNumber(n); whole {
		return Nth(s, Place(place), Top(true))
	}
	return nil
}

// Of says what is ranked by: "the highest price", "the most orders".
func Of(s *Scope, b *Best, gauge Nominal) []Priced[*Best] {
	set, is := gauge.(*Ask)
	if onlyCounts := b.scale != nil && b.scale.Counts && !b.scale.Any; is && set.isSet() && !onlyCounts || b.often {
		return nil
	}
	if columns, are := gauge.(Columns); are && columns[0].bucket != "" {
		return nil
	}
	return OfNumber(s, b, gauge)
}

// OfNumber is [Of] where the words say that a set is counted: "the largest number of orders".
func OfNumber(_ *Scope, b *Best, gauge Nominal) []Priced[*Best] {
	if b.gauge != nil {
		return nil
	}
	return b.with(func(b *Best) { b.gauge = gauge })
}

// Here notes where a superlative was said, for what is guessed of it.
func Here(s *Scope, b *Best) []Priced[*Best] { return b.with(func(b *Best) { b.span = s.span }) }

// Extreme is the highest or lowest value itself: "the highest price".
func Extreme(s *Scope, b *Best, n Nominal) []Priced[Nominal] {
	if b.gauge != nil || b.waits || b.scale != nil && b.scale.Counts && !b.scale.Any {
		return nil
	}
	if b.top > 0 || b.skip > 0 {
		return nominals(eachAsk(s, n, func(a *Ask) []Priced[*Ask] {
			if f := s.fieldAt(a.Of.Type, firstOf(a.Show)); len(a.Show) != 1 || a.hasFigure() || f == nil || f.isText() {
				return nil
			}
			return s.rank(a, b, measured{column: a.Show[0]}, b.descending)
		}))
	}
	columns, are := n.(Columns)
	if !are || slices.ContainsFunc(columns, func(c column) bool { return c.options == nil || c.figure != "" && c.figure != query.Count }) {
		return nil
	}
	if b.scale != nil && !b.scale.Any && !slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool { return o.it.field == nil || !o.it.field.identifies }) {
		return nil // "The oldest order id" is the id of the oldest.
	}
	if b.isOfTime() && !slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool { return o.it.field != nil && !o.it.field.isQuantity() }) {
		return nil // "The latest price" is the price of the latest.
	}
	figure := query.Min
	if b.descending != (b.scale != nil && b.scale.Dates < 0 && slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool {
		return o.it.field != nil && (o.it.field.isDate() || o.it.field.isYear())
	})) {
		figure = query.Max
	}
	return FigureOf(s, Figures{figure}, columns)
}

func firstOf(columns []query.Column) query.Column {
	if len(columns) == 0 {
		return query.Column{}
	}
	return columns[0]
}

func (b *Best) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	gauge := b.gauge
	switch {
	case link.op != "" && link.op != query.Equal || link.gauge != nil && gauge != nil:
		return nil
	case link.gauge != nil:
		gauge = link.gauge
	case b.waits && gauge == nil:
		if host.Of.Rank != nil || host.Top > 0 {
			return nil
		}
		return s.cut(host, b)
	}
	if gauge != nil {
		return b.byGauge(s, host, link, gauge)
	}
	return b.byScale(s, host, link)
}

// byGauge ranks by a value that was named.
func (b *Best) byGauge(s *Scope, host *Ask, link Link, gauge Nominal) []Priced[*Ask] {
	if columns, are := gauge.(Columns); are && columns[0].distinct && columns[0].figure == "" && b.scale != nil && b.scale.Counts {
		gauge = columns.with(func(c *column) { c.figure = query.Count })
	}
	return few(bind(gauge.measure(s, host, link), func(m measured) []Priced[*Ask] {
		if link.spends && !m.column.IsFigure() && m.field != nil && m.field.isQuantity() {
			m.column.Figure = query.Sum
			return bind(s.perRow(host, m), func(total measured) []Priced[*Ask] { return b.by(s, host, total) })
		}
		return b.by(s, host, m)
	}))
}

// byScale ranks by whatever the superlative, or the link's verb, speaks of.
func (b *Best) byScale(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if link.senses == nil && b.scale != nil && (host.implied && s.showsNumber(host) && b.scale.Any || firstOf(host.Show).Bucket != "" && !b.scale.Counts) {
		return nil
	}
	if link.scale == nil || b.scale == nil || !b.scale.Counts {
		link.scale = b.scale
	}
	all := s.spoken(host, link, b.span)
	if link.senses != nil && b.scale != nil && b.scale.Dates != 0 && !b.scale.Any {
		all = slices.DeleteFunc(all, func(m Priced[scaled]) bool { return m.it.field == nil || m.it.field.isText() })
		all = append(all, unscaled(s.datesAlong(host, link, b.span))...)
	}
	weighs := link.senses != nil && slices.ContainsFunc(all, func(m Priced[scaled]) bool { return m.it.field != nil && m.it.field.isQuantity() })
	if b.scale != nil && b.scale.Counts && link.scale == b.scale && !weighs && (len(all) == 0 && !b.scale.Any || s.showsValues(host) && (host.implied || !b.scale.Any)) {
		if !b.often {
			all = nil
		}
		all = append(unscaled(s.frequency(host, link)), all...)
	}
	var waiting []Priced[*Ask]
	if b.scale != nil && b.scale.Any && link.senses == nil && host.isSet() && host.Of.Rank == nil && !isNamed(host.Of) {
		waiting = s.cut(host, b) // "The biggest by sales".
	}
	return append(waiting, few(bind(all, func(m scaled) []Priced[*Ask] {
		turned := *b
		m.reversed = m.reversed || b.scale != nil && b.scale.Dates < 0 && m.field != nil && (m.field.isDate() || m.field.isYear())
		turned.descending, turned.scale = b.descending != m.reversed, nil
		if b.scale != nil && b.scale.Counts && !b.scale.Any && m.field != nil && !m.field.counts && link.senses != nil && link.span.from == s.span.from {
			// In "the most grafted plants" it may be the plants that are counted.
			return charge(turned.by(s, host, m.measured), assumed(link.span, m.field, guess.Related))
		}
		return turned.by(s, host, m.measured)
	}))...)
}

// frequency returns what "the most common" counts: the members of each group, or else the things that lead to each member.
func (s *Scope) frequency(host *Ask, link Link) []Priced[measured] {
	if s.showsValues(host) || len(host.GroupBy) > 0 {
		if link.senses != nil {
			var all []Priced[measured]
			for _, sense := range link.senses {
				if event := s.eventOf(sense.it); event != "" && event != host.Of.Type {
					all = append(all, setOf(event).measure(s, host, link)...)
				}
			}
			if all != nil {
				return all
			}
		}
		return free(measured{column: query.Column{Figure: query.Count}, grouped: true})
	}
	var all []Priced[measured]
	for _, sense := range link.senses {
		if event := s.eventOf(sense.it); event != "" {
			all = append(all, setOf(event).measure(s, host, link)...)
		}
	}
	if link.senses != nil {
		if takings := s.takings(host, link, nil); takings != nil && link.spends {
			return takings
		}
		return all
	}
	for _, hop := range s.Hops(host.Of.Type) {
		if !s.ToOne(hop) {
			all = append(all, Priced[measured]{measured{column: query.Column{Via: stepsOf(schema.Path{hop}), Figure: query.Count}}, strain(guess.Hop)})
		}
	}
	return all
}

// by ranks a host by a value. Of the many things that a member reaches, the best counts, or their total for "top by".
func (b *Best) by(s *Scope, host *Ask, m measured) []Priced[*Ask] {
	descending, f := b.descending, m.field
	if f != nil && b.scale != nil && b.scale.Dates < 0 && (f.isDate() || f.isYear()) {
		descending = !descending
	}
	switch {
	case m.column.IsFigure():
	case f == nil || m.column.Field == query.AllFields || b.isOfTime() && f.isQuantity() || f.isDate() && b.scale != nil && b.scale.Counts && !b.scale.Any:
		return nil
	case f.isText() || f.identifies && b.scale != nil && b.scale.Counts:
		if b.isOfTime() && f.isText() && f.says([]string{"date", "time", "year"}) < 0 {
			return charge(s.rank(host, b, m, descending), guessing(b.span, guess.Related)) // A name comes first only by its letters.
		}
		if b.scale == nil || !b.scale.Counts {
			return charge(s.rank(host, b, m, descending), strain(guess.Loose))
		}
		m.column.Figure = query.CountDistinct
		return bind(s.perRow(host, m), func(m measured) []Priced[*Ask] { return charge(s.rank(host, b, m, descending), strain(guess.Marked)) })
	case b.waits && f.isQuantity() && (!s.toOne(m.column.Via) || host.implied && s.showsValues(host)),
		host.implied && s.showsValues(host) && !s.showsNumber(host) && s.sumsUp(f) && lang.Currency(f.Unit) != "" && s.isEvent(f.typ), firstOf(host.Show).Bucket != "" && s.sumsUp(f):
		m.column.Figure = query.Sum
		return bind(s.perRow(host, m), func(m measured) []Priced[*Ask] { return s.rank(host, b, m, descending) })
	case b.scale != nil && b.scale.Any && !b.scale.Counts && f.says([]string{"rank", "ranking", "순위"}) >= 0 && s.toOne(m.column.Via):
		// The highest rank is mostly the smallest number, and sometimes the largest.
		return append(s.rank(host, b, m, !descending), charge(s.rank(host, b, m, descending), strain(guess.Slight))...)
	case !s.toOne(m.column.Via):
		best := m
		if best.column.Figure = query.Min; descending {
			best.column.Figure = query.Max
		}
		made := s.rank(host, b, best, descending)
		if f.says(lang.AmountWords) >= 0 || b.scale != nil && b.scale.Counts && !b.scale.Any {
			m.column.Figure = query.Sum
			made = append(charge(made, strain(guess.Clear)), s.rank(host, b, m, descending)...)
		}
		return made
	}
	return s.rank(host, b, m, descending)
}

func (ts tables) rank(host *Ask, b *Best, m measured, descending bool) []Priced[*Ask] {
	ranking := query.Ranking{Order: []query.Sort{{Column: m.column, Descending: descending}}, Skip: b.skip, Top: max(b.top, 1), Ties: b.top == 0}
	if waiting := host.Of.Rank; waiting != nil {
		if len(waiting.Order) > 0 {
			return nil
		}
		ranking.Top, ranking.Skip, ranking.Ties = waiting.Top, waiting.Skip, waiting.Ties
	}
	if m.grouped && !descending && m.column.Figure == query.Count && slices.ContainsFunc(slices.Concat(host.Show, host.GroupBy), func(c query.Column) bool { return c.Bucket != "" }) {
		return nil // The month with the fewest may be one with none, which no group stands for.
	}
	if host.Top > 0 || isNamed(host.Of) && !slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Any != nil }) {
		return nil
	}
	return bind(ts.where(host, Link{}, m.start...), func(a *Ask) []Priced[*Ask] {
		a.Of.Where = together(query.Cond{All: a.Of.Where}).All
		if a.buried = b.gauge != nil; !m.grouped {
			a.Of.Rank = &ranking
			return free(a)
		}
		if a.Of.Rank, a.Ranking = nil, ranking; len(a.GroupBy) == 0 {
			a.GroupBy = a.plainColumns()
		}
		return free(a)
	})
}

// cut keeps the first of an order that has been given, or that is still to come.
func (ts tables) cut(host *Ask, b *Best) []Priced[*Ask] {
	ranking := query.Ranking{Skip: b.skip, Top: max(b.top, 1), Ties: b.top == 0}
	made := *host
	switch shown := firstOf(host.Show); {
	case len(host.Order) > 0:
		ranking.Order = host.Order
		made.Ranking = ranking
	case len(host.GroupBy) > 0 && shown.IsFigure():
		ranking.Order = []query.Sort{{Column: shown, Descending: b.descending}}
		made.Ranking = ranking
	default:
		made.Of.Rank, made.lowest = &ranking, !b.descending
	}
	return free(&made)
}

// First asks for some members, in no order unless one follows: "list 3 customers".
func First(s *Scope, many *Bound, n Nominal) []Priced[*Ask] {
	count, whole := wholeNumber(many)
	var doubt price
	if next := many.span.to; next < s.span.to-1 && !s.Lattice.Tokens[next].Hangul && s.beginsQuantity(next) {
		doubt = guessing(many.span, guess.Related) // "Five star hotels" are not five hotels.
	}
	return charge(eachAsk(s, n, func(host *Ask) []Priced[*Ask] {
		if !whole || isNamed(host.Of) || host.hasFigure() {
			return nil
		}
		return free(host.with(func(a *Ask) {
			switch {
			case a.Top > 0:
				a.Top, a.Ties = count, false
			case a.Of.Rank != nil:
				a.Of.Rank = &query.Ranking{Order: a.Of.Rank.Order, Top: count}
			default:
				a.Of.Rank, a.unranked = &query.Ranking{Top: count}, true
			}
		}))
	}), doubt)
}

func (d *Domain) showsNumber(a *Ask) bool {
	f := d.fieldAt(a.Of.Type, firstOf(a.Show))
	return f != nil && (f.isQuantity() || f.isYear() || f.isDate())
}

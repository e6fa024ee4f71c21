package grammar

import (
	"cmp"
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

// Commonest is "most common" or "least common".
func Commonest(highest bool) *Best {
	return &Best{scale: &Scale{Counts: true}, descending: highest, often: true}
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
		return few(bind(gauge.measure(s, host, link), func(m measured) []Priced[*Ask] { return b.by(s, host, m) }))
	}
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
	if b.scale != nil && b.scale.Counts && link.scale == b.scale && (len(all) == 0 && !b.scale.Any || s.showsValues(host) && (host.implied || !b.scale.Any)) {
		all = unscaled(s.frequency(host, link))
	}
	return few(bind(all, func(m scaled) []Priced[*Ask] {
		turned := *b
		turned.descending, turned.scale = b.descending != m.reversed, nil
		if b.scale != nil && b.scale.Counts && !b.scale.Any && m.field != nil && !m.field.counts && link.senses != nil && link.span.from == s.span.from {
			// In "the most grafted plants" it may be the plants that are counted.
			return charge(turned.by(s, host, m.measured), assumed(link.span, m.field, guess.Related))
		}
		return turned.by(s, host, m.measured)
	}))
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
	case f == nil || m.column.Field == query.AllFields:
		return nil
	case f.isText() || f.identifies && b.scale != nil && b.scale.Counts:
		if b.scale == nil || !b.scale.Counts {
			return charge(s.rank(host, b, m, descending), strain(guess.Loose))
		}
		m.column.Figure = query.CountDistinct
		return bind(s.perRow(host, m), func(m measured) []Priced[*Ask] { return charge(s.rank(host, b, m, descending), strain(guess.Marked)) })
	case b.waits && f.isQuantity() && (!s.toOne(m.column.Via) || host.implied && s.showsValues(host)):
		m.column.Figure = query.Sum
		return bind(s.perRow(host, m), func(m measured) []Priced[*Ask] { return s.rank(host, b, m, descending) })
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

func (s *Scope) rank(host *Ask, b *Best, m measured, descending bool) []Priced[*Ask] {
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
	return bind(s.where(host, Link{}, m.start...), func(a *Ask) []Priced[*Ask] {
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
func (s *Scope) cut(host *Ask, b *Best) []Priced[*Ask] {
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
	return eachAsk(s, n, func(host *Ask) []Priced[*Ask] {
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
	})
}

type grouping struct{ keys Nominal }

func (grouping) meaning() {}

// Per groups by some columns, or by the members of a set.
func Per(_ *Scope, keys Nominal) []Priced[Modifier] { return free[Modifier](grouping{keys}) }

func (g grouping) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if host.Whether || len(host.Show) == 0 && slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Is != nil }) {
		return nil
	}
	if columns, are := g.keys.(Columns); are {
		made := free(host)
		for _, c := range columns {
			made = few(bind(made, func(a *Ask) []Priced[*Ask] {
				keys := s.place(a, c, link)
				if keys == nil || c.bucket != "" {
					keys = append(keys, s.placeSpoken(a, c, link)...)
				}
				return bind(keys, func(m measured) []Priced[*Ask] { return s.groupBy(a, m) })
			}))
		}
		return made
	}
	keys := g.keys.(*Ask)
	if keys.next != nil {
		return joined{alongside, grouping{keys.with(func(a *Ask) { a.next = nil })}, grouping{keys.next}}.on(s, host, link)
	}
	if len(keys.Having) > 0 && keys.Of.Type == host.Of.Type && len(keys.Of.Where) == 0 && len(host.GroupBy) == 0 {
		return free(host.with(func(a *Ask) { a.GroupBy, a.Having = keys.GroupBy, keys.Having }))
	}
	if keys.every && link.senses != nil || keys.hasFigure() || len(keys.GroupBy)+len(keys.Order) > 0 || isNamed(keys.Of) && !keys.pointed && keys.Of.Where[0].Any == nil {
		return nil
	}
	link.joins = keys.role != nil
	return bind(s.waysTo(host, keys, link), func(w way) []Priced[*Ask] {
		made := free(host)
		if members := (query.Set{Where: together(query.Cond{All: keys.Of.Where}).All, Rank: keys.Of.Rank}); len(members.Where)+len(w.start) > 0 || members.Rank != nil || !s.toOne(w.steps) {
			made = s.whereAt(host, w.route, Link{sameEvent: true}, members)
		}
		for _, key := range s.shown(keys.with(func(a *Ask) { a.role = nil })).Show {
			key.Via = slices.Concat(w.steps, key.Via)
			made = bind(made, func(a *Ask) []Priced[*Ask] { return s.groupBy(a, measured{column: key}) })
		}
		if keys.implied && len(w.steps) > 0 {
			return charge(made, strain(guess.Hop))
		}
		return made
	})
}

// placeSpoken finds the date of "shipped per month".
func (s *Scope) placeSpoken(host *Ask, c column, link Link) []Priced[measured] {
	return bind(s.spoken(host, link, s.span), func(m scaled) []Priced[measured] {
		if m.column.Bucket = c.bucket; c.bucket == "" || m.field == nil || !m.field.isDate() {
			return nil
		}
		m.start = added(m.start, present(m.column.Field))
		return at(m.measured, strain(-guess.Clear))
	})
}

func (s *Scope) groupBy(host *Ask, key measured) []Priced[*Ask] {
	if key.column.IsFigure() || key.column.Field == query.AllFields {
		return nil
	}
	var odd price
	if key.field != nil && key.field.isQuantity() {
		odd = strain(guess.Marked)
	}
	for _, shown := range host.plainColumns() {
		// A column that the groups do not settle would split them.
		settled := viaKey(shown.Via) == viaKey(key.column.Via) && (key.column.Field == "" || key.column.Field == shown.Field || key.field != nil && key.field.identifies)
		if !settled && host.hasFigure() && (len(key.column.Via) > 0 || key.column.Field != "") {
			odd = strain(guess.Loose)
		}
	}
	return bind(s.where(host, Link{}, key.start...), func(a *Ask) []Priced[*Ask] {
		a.GroupBy = withColumns(a.GroupBy, key.column)
		return at(a, odd)
	})
}

// Order is a direction, perhaps on a scale, and what is sorted by.
type Order struct {
	descending, directed bool
	scale                *Scale
	keys                 Nominal
}

func (*Order) meaning() {}

// Direction is "descending", or "from the oldest".
func Direction(descending bool, scale *Scale) *Order {
	return &Order{descending: descending, directed: true, scale: scale}
}

// Towards is the direction that starts at a superlative: "highest first".
func Towards(_ *Scope, b *Best) []Priced[*Order] {
	if b.top+b.skip > 0 {
		return nil
	}
	return free(&Order{descending: b.descending, directed: true, scale: b.scale, keys: b.gauge})
}

// SortedBy sorts by some values.
func SortedBy(_ *Scope, keys Nominal) []Priced[*Order] { return free(&Order{keys: keys}) }

// Ordering makes one order of two halves of it: "by age" and "descending".
func Ordering(_ *Scope, a, b *Order) []Priced[*Order] {
	if a.keys != nil && b.keys != nil || a.directed && b.directed && a.descending != b.descending {
		return nil
	}
	whole := *a
	if b.directed {
		whole.descending, whole.directed = b.descending, true
	}
	if b.keys != nil {
		whole.keys = b.keys
	}
	if b.scale != nil {
		whole.scale = b.scale
	}
	return free(&whole)
}

func (o *Order) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if host.Whether || host.Top > 0 || slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Is != nil }) && len(host.Show) == 0 || len(host.Order) > 0 && !link.sameEvent {
		return nil
	}
	link.sameEvent = true
	if columns, are := o.keys.(Columns); are && len(columns) > 1 {
		first, rest := *o, *o
		first.keys, rest.keys = columns[:1], columns[1:]
		return few(bind(first.on(s, host, link), func(a *Ask) []Priced[*Ask] { return rest.on(s, a, link) }))
	}
	if waiting := host.Of.Rank; waiting != nil && len(waiting.Order) == 0 && o.keys != nil {
		return (&Best{descending: o.descending || !o.directed && !host.lowest && !host.unranked, waits: true, gauge: o.keys}).on(s, host, link)
	}
	return few(bind(o.values(s, host, link), func(m scaled) []Priced[*Ask] {
		if m.column.Field == query.AllFields {
			return nil
		}
		if m.measured = s.summed(m.measured); m.column.IsFigure() && host.hasFigure() && len(host.plainColumns()) > 0 {
			m.grouped = false
		}
		return bind(s.where(host, link, m.start...), func(a *Ask) []Priced[*Ask] {
			if a.Order = added(a.Order, query.Sort{Column: m.column, Descending: o.descending != m.reversed}); m.grouped && len(a.GroupBy) == 0 {
				a.GroupBy = a.plainColumns()
			}
			return free(a)
		})
	}))
}

// values returns what is sorted by. With nothing named it is what is shown.
func (o *Order) values(s *Scope, host *Ask, link Link) []Priced[scaled] {
	if columns, are := o.keys.(Columns); are && columns[0].options == nil && columns[0].figure != "" {
		if at := slices.IndexFunc(host.Show, func(c query.Column) bool { return c.Figure == columns[0].figure }); at >= 0 {
			return free(scaled{measured: measured{column: host.Show[at]}})
		}
	}
	if o.keys != nil {
		return bind(o.keys.measure(s, host, link), func(m measured) []Priced[scaled] {
			// What is shown is what a repeated word means.
			var unshown price
			if key := columnKey(&m.column); !slices.ContainsFunc(host.Show, func(c query.Column) bool { return columnKey(&c) == key }) {
				unshown = strain(guess.Slight)
			}
			return at(scaled{m, o.scale != nil && o.scale.Dates < 0 && m.field != nil && m.field.isDate()}, unshown)
		})
	}
	if at := slices.IndexFunc(host.Show, query.Column.IsFigure); at >= 0 {
		return free(scaled{measured: measured{column: host.Show[at]}})
	}
	if o.scale != nil && o.scale.Counts && s.showsValues(host) && (!o.scale.Any || len(host.GroupBy) > 0) || len(host.GroupBy) > 0 && len(host.Show) == 0 {
		return unscaled(s.frequency(host, link))
	}
	if o.scale != nil && (!o.scale.Any || len(host.Show) == 0) {
		return s.onScale(host, o.scale, link, s.span)
	}
	return free(scaled{measured: measured{column: query.Column{Via: firstOf(host.Show).Via, Field: cmp.Or(firstOf(host.Show).Field, query.NameField)}}})
}

// by is "by X", which ranks, sorts or groups according to what X and the host are.
type by struct{ keys Nominal }

func (by) meaning() {}

// By is the bare "by" of "top three by sales", "orders by status" and "products by price".
func By(_ *Scope, keys Nominal) []Priced[Modifier] { return free[Modifier](by{keys}) }

func (b by) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	sorting := &Order{keys: b.keys}
	if host.Of.Rank != nil && len(host.Of.Rank.Order) == 0 {
		return sorting.on(s, host, link)
	}
	if set, is := b.keys.(*Ask); is && set.isSet() && (len(set.Of.Where) > 0 || set.every || set.Of.Type == host.Of.Type && set.role == nil) {
		return nil
	}
	groups := grouping(b).on(s, host, link)
	if host.hasFigure() && len(host.plainColumns()) == 0 {
		return groups
	}
	if columns, are := b.keys.(Columns); are && len(host.Show) > 0 && !s.showsQuantity(host) || are && s.isQuantity(host, columns) || !are && b.keys.(*Ask).hasFigure() {
		return sorting.on(s, host, link)
	}
	return groups
}

func (s *Scope) isQuantity(host *Ask, columns Columns) bool {
	found := s.place(host, columns[0], Link{})
	return len(found) > 0 && (found[0].it.column.IsFigure() || found[0].it.field != nil && found[0].it.field.isQuantity())
}

// showsQuantity reports whether all that is shown can be added up.
func (s *Scope) showsQuantity(a *Ask) bool {
	return len(a.Show) > 0 && !slices.ContainsFunc(a.Show, func(c query.Column) bool {
		f := s.fieldAt(a.Of.Type, c)
		return c.IsFigure() || f == nil || !f.isQuantity()
	})
}

func (s *Scope) showsNumber(a *Ask) bool {
	f := s.fieldAt(a.Of.Type, firstOf(a.Show))
	return f != nil && (f.isQuantity() || f.isYear() || f.isDate())
}

package grammar

import (
	"cmp"
	"slices"

	"grounder/internal/guess"
	"grounder/query"
)

// Order is a direction, perhaps on a scale, and what is sorted by.
type Order struct {
	descending, directed bool
	// spelt says that it goes by letters, so that a set stands for its names and not for its size.
	spelt bool
	scale *Scale
	keys  Nominal
}

func (*Order) meaning() {}

// Direction is "descending", or "from the oldest".
func Direction(descending bool, scale *Scale) *Order {
	return &Order{descending: descending, directed: true, scale: scale}
}

// Alphabetical is the order of the alphabet, or its reverse.
func Alphabetical(descending bool) *Order {
	return &Order{descending: descending, directed: true, spelt: true}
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
	whole.spelt = a.spelt || b.spelt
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
	if set, is := o.keys.(*Ask); is && o.spelt && set.isBare() {
		return bind(s.show(set, TheName), func(names *Ask) []Priced[scaled] { return unscaled(names.measure(s, host, link)) })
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
	if shown := s.quantitiesOf(host); (o.scale == nil || o.scale.Any) && !o.spelt && len(shown) == 1 {
		return free(scaled{measured: measured{column: shown[0]}})
	}
	if o.scale != nil && (!o.scale.Any || len(host.Show) == 0 || len(s.quantitiesOf(host)) == 0 && firstOf(host.Show).Field == "") {
		return s.onScale(host, o.scale, link, s.span)
	}
	return free(scaled{measured: measured{column: query.Column{Via: firstOf(host.Show).Via, Field: cmp.Or(firstOf(host.Show).Field, query.NameField)}}})
}

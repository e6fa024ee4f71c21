package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/query"
)

// summed takes a quantity of many related things as their total.
func (fs filters) summed(m measured) measured {
	if !m.column.IsFigure() && m.field != nil && m.field.isQuantity() && !fs.toOne(m.column.Via) {
		m.column.Figure = query.Sum
	}
	return m
}

// test adds a comparison of a value to the host's members or to its groups.
func (fs filters) test(host *Ask, link Link, m measured, c query.Compare) []Priced[*Ask] {
	c.Column = m.column
	switch {
	case m.grouped:
		return fs.adopt(host, link, said{m.start, []query.Cond{{Compare: &c}}, host})
	case m.column.IsFigure():
		return bind(fs.where(host, link, added(m.start, query.Cond{Compare: &c})...), func(made *Ask) []Priced[*Ask] {
			made.object = endOf(host.Of.Type, c.Via)
			return free(made)
		})
	}
	c.Via = nil
	return fs.whereAt(host, route{m.column.Via, m.start}, link, query.Set{Where: []query.Cond{{Compare: &c}}})
}

// compareWithColumn compares with another value of the same entity, or with a figure over all: "older than the average".
func (s *Scope) compareWithColumn(host *Ask, link Link, other Columns) []Priced[*Ask] {
	if other[0].options == nil && other[0].figure != "" && other[0].figure != query.Count {
		return bind(s.compared(host, link, nil), func(m scaled) []Priced[*Ask] {
			if m.column.IsFigure() && !m.grouped && other[0].figure == query.Average && s.adds(m.column) {
				mean := m.column
				mean.Over = &query.Column{Figure: query.Count}
				return s.test(host, link, m.measured, query.Compare{Op: link.op, To: &query.Question{Of: query.Set{Type: host.Of.Type}, Show: []query.Column{mean}}})
			}
			if m.field == nil || !m.field.isNumber() || m.field.relation != nil || m.column.IsFigure() && m.column.Figure != query.Average {
				return nil
			}
			all := &query.Question{Of: query.Set{Type: m.field.typ}, Show: []query.Column{{Field: m.field.Property, Figure: other[0].figure}}}
			return s.test(host, link, m.measured, query.Compare{Op: m.op(link.op), To: all})
		})
	}
	if other[0].figure != "" {
		return bind(other.asks(s), func(a *Ask) []Priced[*Ask] { return s.compareWith(host, link, a) })
	}
	if link.gauge == nil || opposites[link.op] == "" {
		return nil
	}
	return bind(s.compared(host, link, nil), func(m scaled) []Priced[*Ask] {
		return bind(s.place(host, other[0], Link{}), func(o measured) []Priced[*Ask] {
			if m.field == nil || o.field == nil || m.field == o.field || m.field.Kind != o.field.Kind || len(m.column.Via) > 0 {
				return nil
			}
			return s.test(host, link, m.measured, query.Compare{Op: link.op, Other: &o.column})
		})
	})
}

// adds reports whether a figure of several members is the sum of each one's.
func (d *Domain) adds(c query.Column) bool {
	measure := d.Measure(c.Measure)
	return (c.Figure == query.Sum || c.Figure == query.Count || measure != nil && measure.Sum != "") &&
		!slices.ContainsFunc(c.Via, func(step query.Step) bool { return !step.Reverse || d.Pairs(d.Relation(step.Relation)) })
}

// compared returns the values of a host that a comparison may be about. With nothing else to say, it is the field that the other side shows.
func (s *Scope) compared(host *Ask, link Link, shown *field) []Priced[scaled] {
	plain := func(m measured) []Priced[scaled] { return free(scaled{measured: m}) }
	if link.gauge != nil {
		return bind(link.gauge.measure(s, host, link), plain)
	}
	if shown != nil {
		link.senses = nil
		return bind(s.reach(host, shown, link), plain)
	}
	return s.spoken(host, link, link.span)
}

// compareWith compares a value of the host with what another phrase shows, or with the same value of that phrase's members.
func (s *Scope) compareWith(host *Ask, link Link, other *Ask) []Priced[*Ask] {
	if len(other.Show) > 1 || other.Whether || link.unknown && link.gauge != nil && link.op == "" && isNamed(other.Of) {
		return nil
	}
	if other.possessed || other.role != nil && other.isBare() {
		return s.compareWithOwn(host, link, other)
	}
	if other.pointed && len(other.Show) == 0 && other.keptFigure != nil {
		other = other.with(func(a *Ask) { a.Show = []query.Column{*a.keptFigure} })
	}
	var shown *field
	if len(other.Show) == 1 {
		if shown = s.fieldAt(other.Of.Type, other.Show[0]); shown == nil && link.gauge == nil {
			return nil
		}
	}
	if entity, is := link.gauge.(*Ask); is && entity.isBare() && other.isSet() && (link.op == query.Equal || link.op == query.NotEqual) {
		return s.sameNeighbour(host, link, entity, other)
	}
	return few(bind(s.compared(host, link, shown), func(m scaled) []Priced[*Ask] {
		op := m.op(link.op)
		if other.isSet() && (op == "" || op == query.Equal) && m.field != nil && m.field.identifies && isNamed(other.Of) {
			return s.calledBy(host, link, m.measured, other)
		}
		if op == "" && len(other.Show) == 1 && (other.hasFigure() || other.Top > 0) {
			op = query.Equal
		}
		if op == "" || op == query.Contains || op == query.StartsWith || op == query.EndsWith || other.isBare() && !other.pointed || opposites[op] != "" && m.field != nil && m.field.isText() && m.field.known && !m.column.IsFigure() && link.ofAmounts && link.gauge == nil {
			return nil
		}
		return bind(s.counterpart(host, m.measured, op, other, shown), func(to *Ask) []Priced[*Ask] {
			return s.testAgainst(host, link, m.measured, op, to)
		})
	}))
}

// compareWithOwn compares each member with its own neighbour, "their manager", or with the average of all who share that neighbour.
func (s *Scope) compareWithOwn(host *Ask, link Link, other *Ask) []Priced[*Ask] {
	if !other.isBare() || link.op == "" {
		return nil
	}
	return bind(s.waysTo(host, other, Joining()), func(w way) []Priced[*Ask] {
		via := w.steps
		if len(via) == 0 || !s.toOne(via) || other.peers == (other.Of.Type == host.Of.Type) {
			return nil
		}
		if entity, is := link.gauge.(*Ask); is && entity.isBare() && !other.peers && opposites[link.op] == "" {
			return bind(s.across(host.Of.Type, entity.Of.Type), func(r route) []Priced[*Ask] {
				test := query.Compare{Column: query.Column{Via: r.steps}, Op: link.op, Other: &query.Column{Via: slices.Concat(via, r.steps)}}
				// Somebody with no manager is in no different department from them.
				return charge(s.where(host, link, query.Cond{Compare: &test}, reaching(via)), bothNamed(r))
			})
		}
		return bind(s.compared(host, link, nil), func(m scaled) []Priced[*Ask] {
			if m.field == nil || len(m.column.Via) > 0 || m.column.IsFigure() || other.peers && (len(via) > 1 || !m.field.isNumber()) {
				return nil
			}
			theirs := query.Column{Via: via, Field: m.column.Field}
			if other.peers {
				theirs.Via, theirs.Figure = added(via, query.Step{Relation: via[0].Relation, Reverse: true, Set: query.Set{Type: host.Of.Type}}), query.Average
			}
			return s.test(host, link, m.measured, query.Compare{Op: m.op(link.op), Other: &theirs})
		})
	})
}

// testAgainst compares a value with what a question gives: its figure if it asks for one, and else the keys of its groups.
func (s *Scope) testAgainst(host *Ask, link Link, m measured, op query.Op, to *Ask) []Priced[*Ask] {
	finished := finisher{s.history}.finish(to)
	if len(finished) != 1 {
		return nil
	}
	q := &finished[0]
	if len(q.GroupBy) > 0 && !to.hasFigure() {
		q.Show = q.GroupBy[:1]
	}
	theirs := s.fieldAt(q.Of.Type, firstOf(q.Show))
	if firstOf(q.Show).Bucket != m.column.Bucket || (m.field != nil && m.field.isDate()) != (theirs != nil && theirs.isDate() && len(q.GroupBy) == 0) {
		return nil
	}
	return s.test(host, link, m, query.Compare{Op: op, To: q})
}

// calledBy reads "whose name is Acme" as the entity.
func (fs filters) calledBy(host *Ask, link Link, m measured, named *Ask) []Priced[*Ask] {
	if m.field.typ != named.Of.Type || m.field.isNumber() {
		return nil
	}
	return fs.whereAt(host, route{m.column.Via, m.start}, link, named.Of)
}

// counterpart returns the other side of a comparison as a question for the same kind of value.
func (s *Scope) counterpart(host *Ask, m measured, op query.Op, other *Ask, shown *field) []Priced[*Ask] {
	showing := func(c query.Column) []Priced[*Ask] {
		if other.some && !c.IsFigure() {
			c.Figure = map[query.Op]query.Figure{query.Above: query.Min, query.AtLeast: query.Min, query.Below: query.Max, query.AtMost: query.Max}[op]
		}
		return free(other.with(func(a *Ask) { a.Show = []query.Column{c} }))
	}
	switch {
	case len(other.Show) == 1 && (shown == nil) == (m.field == nil) && (shown == nil || shown == m.field):
		return free(other)
	case len(other.Show) == 1:
		if shown == nil || m.field == nil || shown.Kind != m.field.Kind {
			return nil
		}
		return at(other, strain(guess.Clear))
	case other.Of.Type == host.Of.Type && !m.grouped:
		return showing(m.column)
	case m.field == nil || m.column.IsFigure():
		return nil
	}
	return bind(s.reach(other, m.field, Link{}), func(theirs measured) []Priced[*Ask] { return showing(theirs.column) })
}

// sameNeighbour reads "in a different city from Acme".
func (fs filters) sameNeighbour(host *Ask, link Link, entity, other *Ask) []Priced[*Ask] {
	return bind(fs.across(other.Of.Type, entity.Of.Type), func(theirs route) []Priced[*Ask] {
		return bind(fs.across(host.Of.Type, entity.Of.Type), func(ours route) []Priced[*Ask] {
			to := &query.Question{Of: other.Of, Show: []query.Column{{Via: theirs.steps}}}
			return charge(fs.test(host, link, measured{column: query.Column{Via: ours.steps}}, query.Compare{Op: link.op, To: to}), strain(-guess.Hop))
		})
	})
}

// AverageOne is "the average shop", which stands for the average of whatever shops are compared by.
func AverageOne(_ *Scope, kind *Ask) []Priced[Modifier] {
	return free[Modifier](averageOne{kind.Of.Type})
}

type averageOne struct{ typ string }

func (averageOne) meaning() {}

func (o averageOne) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if host.Of.Type != o.typ || link.op == "" {
		return nil
	}
	return s.compareWithColumn(host, link, Columns{{figure: query.Average}})
}

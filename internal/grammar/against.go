package grammar

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/query"
)

// isKey reports whether a field is its type's key, and a text spells an integer as a key would.
func (d *Domain) isKey(f *field, text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil && f.relation == nil && f.twin == nil && f.Property == d.Type(f.typ).Key
}

// keyed returns the entity that a number is the key of.
func (x *Lexer) keyed(typ string, b *Bound) query.Set {
	return setOf(typ, x.isCalled(x.Register(x.Lattice.Keyed(b.span.from, b.span.to, typ, b.text)), typ)).Of
}

// asFraction turns a percentage into the fraction that a rate is given as. A rate of two counts is never over 1, so "over 60" is one too.
func (d *Domain) asFraction(n *lang.Number, c query.Column) *lang.Number {
	const whole = 100
	rate := d.Measure(c.Measure)
	if rate == nil || rate.Ratio[0] == "" {
		return n
	}
	part, of := d.Measure(rate.Ratio[0]), d.Measure(rate.Ratio[1])
	if !slices.Contains([]string{"%", "percent", "per cent", "퍼센트", "프로"}, n.Unit) && (n.Value <= 1 || !part.Count || !of.Count || part.Type != of.Type) {
		return n
	}
	return divided(n, whole)
}

func divided(n *lang.Number, by float64) *lang.Number {
	part := *n
	if part.Value /= by; n.Upper != nil {
		part.Upper = new(*n.Upper / by)
	}
	return &part
}

const million = 1e6

var multiples = []struct {
	word string
	size float64
}{{"thousand", 1e3}, {"million", million}, {"billion", 1e9}}

// inUnitsOf returns "9 million" as 9 for a field that is kept in millions. A small number in plain digits is in those already.
func (b *Bound) inUnitsOf(f *field, n *lang.Number) *lang.Number {
	if f == nil {
		return n
	}
	for _, unit := range multiples {
		if f.says([]string{unit.word}) >= 0 && (strings.Contains(strings.ToLower(b.text), unit.word) || n.Value >= max(unit.size, million)) {
			return divided(n, unit.size)
		}
	}
	return n
}

// inYears returns a period as a test of a year that is kept as a number.
func inYears(start, end time.Time) (query.Compare, bool) {
	first, last := query.Number(float64(start.Year())), query.Number(float64(end.Year()-1))
	switch {
	case start.YearDay() != 1 || end.YearDay() != 1:
		return query.Compare{}, false
	case start.IsZero():
		return query.Compare{Op: query.Below, Value: query.Number(float64(end.Year()))}, true
	case end.IsZero():
		return query.Compare{Op: query.Above, Value: query.Number(float64(start.Year() - 1))}, true
	case first == last:
		return query.Compare{Op: query.Equal, Value: first}, true
	}
	return query.Compare{Op: query.Between, Values: []query.Value{first, last}}, true
}

// against compares one value with the bound, if the two are of a kind.
func (b *Bound) against(s *Scope, host *Ask, link Link, m measured) []Priced[*Ask] {
	f, op := m.field, link.op
	if op == "" {
		op = query.Equal
	}
	if m.column.Figure == query.Count || m.column.Figure == query.CountDistinct {
		f = nil
	}
	onText := op == query.Contains || op == query.StartsWith || op == query.EndsWith
	switch {
	case onText:
		if f == nil || !f.isText() || b.vague {
			return nil
		}
		return s.test(host, link, m, query.Compare{Op: op, Value: query.Text(b.text)})
	case b.vague:
		if f != nil && !f.isNumber() {
			return nil
		}
		return s.test(host, link, s.summed(m), query.Compare{Op: op, Vague: b.text})
	case b.number != nil && link.ofTimes && (f == nil || m.column.IsFigure()), f != nil && f.identifies && link.gauge == nil && b.number != nil && (link.ofTimes || link.senses != nil && b.isYear(s)):
		return nil
	case b.number != nil:
		if f != nil && link.spends && f.isQuantity() && !m.column.IsFigure() && s.showsValues(host) {
			m.column.Figure, m.grouped = query.Sum, true
		} else if f != nil && (link.spends || f.says([]string{"total"}) >= 0) {
			m = s.summed(m)
		}
		return b.againstNumber(s, host, link, m, f, op)
	case f == nil:
		return nil
	case b.period != nil:
		return b.againstPeriod(s, host, link, m, op)
	case op != query.Equal && op != query.NotEqual || !f.isText():
		return nil
	case b.literal:
		return charge(s.test(host, link, m, query.Compare{Op: op, Value: query.Text(b.text)}), strain(guess.Clear))
	}
	return bind(b.senses, func(sense lex.Sense) []Priced[*Ask] {
		if concept := s.Concept(sense.Concept); concept != nil && concept.Type == f.typ && len(concept.Where) == 1 && concept.Where[0].Property == f.Property && op == query.Equal {
			return s.whereAt(host, route{steps: m.column.Via}, link, query.Set{Where: []query.Cond{{Concept: concept.Name}}})
		}
		if s.fieldOf(sense.Meaning) != f {
			return nil
		}
		return s.test(host, link, m, query.Compare{Op: op, Value: query.Text(sense.Value)})
	})
}

func (b *Bound) againstNumber(s *Scope, host *Ask, link Link, m measured, f *field, op query.Op) []Priced[*Ask] {
	n := b.inUnitsOf(f, s.asFraction(b.number, m.column))
	currency := lang.Currency(n.Unit)
	switch {
	case f == nil && m.column.Measure == "" && (currency != "" || link.op != "" && link.scale != nil && len(link.scale.Words) > 0):
		return nil
	case f == nil && m.column.Measure == "" && (n.Value != math.Trunc(n.Value) || n.Unit == "점") && m.column.Over == nil, n.Unit == "등" && m.column.IsFigure():
		return nil
	case f != nil && currency != "" && lang.Currency(f.Unit) != "" && lang.Currency(f.Unit) != currency:
		return nil
	case f != nil && (f.isDate() || s.keptInOtherUnit(f, n.Unit)):
		return nil
	case f != nil && op == query.Equal && s.isKey(f, b.text):
		return charge(s.whereAt(host, route{m.column.Via, m.start}, link, s.keyed(f.typ, b)), strain(guess.Slight))
	case f != nil && f.isText() && op == query.Equal && n.Upper == nil && (!f.known || f.identifies):
		return charge(s.test(host, link, m, query.Compare{Op: op, Value: query.Text(b.text)}), strain(guess.Slight))
	case f != nil && f.isText():
		// "More than two languages" counts them.
		if m.column.Figure = query.CountDistinct; len(m.column.Via) == 0 && !s.showsValues(host) || link.gauge == nil || b.isYear(s) {
			return nil
		}
		return bind(s.perRow(host, m), func(m measured) []Priced[*Ask] {
			return charge(b.againstNumber(s, host, link, m, nil, op), strain(guess.Marked))
		})
	case n.Upper != nil && n.Band:
		return bind(s.test(host, link, m, query.Compare{Op: query.AtLeast, Value: query.Number(n.Value)}), func(a *Ask) []Priced[*Ask] {
			return s.test(a, Link{sameEvent: true}, m, query.Compare{Op: query.Below, Value: query.Number(*n.Upper)})
		})
	case n.Upper != nil:
		return s.test(host, link, m, query.Compare{Op: query.Between, Values: []query.Value{query.Number(n.Value), query.Number(*n.Upper)}})
	}
	return s.test(host, link, m, query.Compare{Op: op, Value: query.Number(n.Value)})
}

func (b *Bound) againstPeriod(s *Scope, host *Ask, link Link, m measured, op query.Op) []Priced[*Ask] {
	start, end := b.period.From, b.period.To
	if op != query.Equal && (start.IsZero() || end.IsZero()) {
		return nil
	}
	switch op {
	case query.Equal:
	case query.Above:
		start, end = end, time.Time{}
	case query.AtLeast:
		end = time.Time{}
	case query.Below:
		start, end = time.Time{}, start
	case query.AtMost:
		start = time.Time{}
	default:
		return nil
	}
	if start.IsZero() && end.IsZero() || m.column.IsFigure() || b.closing && (m.field.typ == "" || s.Type(m.field.typ).SnapshotOf == "") {
		return nil
	}
	if m.field.isDate() {
		during := query.Cond{During: &query.Period{Text: b.text, Start: start, End: end, Field: m.column.Field}}
		if op != query.Equal {
			during.During.Text = s.typed(link.span)
		}
		if len(m.column.Via) > 0 {
			during = reaching(route{steps: m.column.Via}.to(query.Set{Where: []query.Cond{during}}))
		}
		return s.where(host, link, added(m.start, during)...)
	}
	years, whole := inYears(start, end)
	if !whole || !m.field.isNumber() || m.field.identifies {
		return nil
	}
	return s.test(host, link, m, years)
}

// suits tells early that a bound cannot be said of a gauge, whatever the host turns out to be.
func (b *Bound) suits(gauge Nominal) bool {
	columns, are := gauge.(Columns)
	if !are {
		set := gauge.(*Ask)
		return !isNamed(set.Of) && len(set.Show) == 1 || set.isSet() && !isNamed(set.Of) && (b.number != nil || b.vague)
	}
	return len(columns) == 1 && (columns[0].options == nil || b.period == nil || slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool {
		return o.it.field != nil && (o.it.field.isDate() || o.it.field.isYear())
	}))
}

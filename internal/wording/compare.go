package wording

import (
	"cmp"
	"strings"

	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// comparisons words the tests of a value.
type comparisons struct{ Speaker }

func (s Speaker) comparisons() comparisons { return comparisons{s} }

var opposites = map[query.Op]query.Op{query.Equal: query.NotEqual, query.In: query.NotIn}

// denying reports whether a test is one that an absent value passes.
func denying(op query.Op) bool {
	return op == query.NotEqual || op == query.NotIn || op == query.Missing
}

// isFilter reports whether a test reads after "with": it is of a field, not of a figure or of the entity itself.
func isFilter(c query.Compare) bool {
	return !c.IsFigure() && (c.Field != "" || c.Bucket != "" || len(c.Via) > 0)
}

// isLiteral reports whether a test is against values that it states.
func isLiteral(c query.Compare) bool { return c.Other == nil && c.To == nil }

func opOf(c query.Compare) query.Op {
	if c.Vague != "" {
		return cmp.Or(c.Op, query.AtLeast)
	}
	return cmp.Or(c.Op, query.Equal)
}

// comparison words a test, to stand beside its noun.
func (s comparisons) comparison(typ string, c query.Compare) string {
	op := opOf(c)
	switch {
	case isFilter(c):
		return s.Say(withFilters, s.filter(typ, c))
	case !c.IsFigure() && denying(op):
		return s.Say(otherThan, s.operand(typ, c))
	case !c.IsFigure():
		return s.Say(among, s.operand(typ, c))
	case !countsEntities(c.Column) || !isLiteral(c):
		return s.Say(withFigure, s.Questions().Column(typ, c.Column), s.limit(typ, c))
	}
	if n, ok := c.Value.Number(); ok && len(c.Via) > 0 && len(c.Where) == 0 &&
		(n == 0 && (op == query.AtMost || op == query.Equal) || n == 1 && op == query.Below) {
		return s.links().lacking(typ, c.Via)
	}
	return s.Say(withCount, s.columns().subject(query.Set{Type: typ}, c.Column, true), s.limit(typ, c))
}

// filter words a test of a field, to follow "with".
func (s comparisons) filter(typ string, c query.Compare) string {
	op, label := opOf(c), s.columns().label(typ, c.Column)
	if op == query.Between && len(c.Values) == 2 {
		return s.Say(inRange, label, s.Values().literal(typ, c.Column, c.Values[0]), s.Values().literal(typ, c.Column, c.Values[1]))
	}
	phrase := filterPhrases[op]
	if dated, ok := dateFilterPhrases[op]; ok && s.Values().nature(typ, c.Column).attribute.Kind == ontology.Date {
		phrase = dated
	}
	if !isLiteral(c) && (op == query.Equal || op == query.In) {
		phrase = equalTo
	}
	return s.Say(phrase, label, s.operand(typ, c))
}

// limit words what a figure is held to: "at least 5".
func (s comparisons) limit(typ string, c query.Compare) string {
	if c.Op == query.Between && len(c.Values) == 2 {
		return s.Say(betweenBounds, s.Values().literal(typ, c.Column, c.Values[0]), s.Values().literal(typ, c.Column, c.Values[1]))
	}
	return s.Say(cmp.Or(boundPhrases[opOf(c)], exactly), s.operand(typ, c))
}

// operand words what a column is compared with.
func (s comparisons) operand(typ string, c query.Compare) string {
	switch {
	case c.To != nil:
		return s.bracketed(s.Questions().Caption(*c.To))
	case c.Other != nil:
		return s.Say(itsOwn, s.columns().label(typ, *c.Other))
	case c.Vague != "":
		return s.Terms().Vague(c.Vague)
	}
	values := c.Values
	if !c.Value.IsZero() {
		values = []query.Value{c.Value}
	}
	return strings.Join(lists.Map(values, func(v query.Value) string {
		if c.Op == query.Contains || c.Op == query.StartsWith || c.Op == query.EndsWith {
			return s.Quote(v.String())
		}
		return s.Values().literal(typ, c.Column, v)
	}), s.Say(alternative))
}

package wording

import (
	"cmp"
	"strings"

	"grounder/internal/lang"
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
	n, _ := c.Value.Number()
	switch some, none := existence(c); {
	case none:
		return s.lacking(typ, c.Column)
	case some && !s.exact:
		return s.Say(withOther, s.columns().subject(query.Set{Type: typ}, c.Column, true))
	}
	return s.Say(withCount, s.columns().entities(query.Set{Type: typ}, c.Column, true, n != 1), s.limit(typ, c))
}

// lacking words a count of nothing.
func (s comparisons) lacking(typ string, count query.Column) string {
	if len(count.Via) > 0 && len(count.Where) == 0 {
		return s.links().lacking(typ, count.Via)
	}
	return s.Say(withNone, s.columns().subject(query.Set{Type: typ}, count, true))
}

// event words a test of a field that is named by a participle, which follows its noun
// with no "with": "founded before 1850", "directed by Ann". It is "" for any other test.
func (s comparisons) event(typ string, c query.Compare) string {
	word, op := s.Terms().Attribute(s.Terms().field(typ, c.Field)), opOf(c)
	verb, preposition, _ := strings.Cut(word, " ")
	phrase, known := eventPhrases[op]
	switch {
	case s.korean() || s.exact || !known || !isOwnField(c.Column) || !isLiteral(c) || !lang.IsPast(verb):
	case preposition == "" && s.testsYear(typ, c):
		return s.Say(phrase, word, s.operand(typ, c))
	case lang.IsPreposition(preposition) && (op == query.Equal || op == query.In):
		return words(word, s.operand(typ, c))
	}
	return ""
}

func (s comparisons) testsYear(typ string, c query.Compare) bool {
	nature := s.Values().nature(typ, c.Column)
	return nature.stored && isYear(nature.attribute) && c.Vague == "" && lists.Every(operands(c), func(v query.Value) bool {
		n, _ := v.Number()
		return couldBeYear(n)
	})
}

func operands(c query.Compare) []query.Value {
	if c.Value.IsZero() {
		return c.Values
	}
	return []query.Value{c.Value}
}

// filter words a test of a field, to follow "with".
func (s comparisons) filter(typ string, c query.Compare) string {
	op, label := opOf(c), s.columns().beside(typ, c.Column)
	if op == query.Between && len(c.Values) == 2 {
		return s.Say(inRange, label, s.Values().literal(typ, c.Column, c.Values[0]), s.Values().literal(typ, c.Column, c.Values[1]))
	}
	phrase := filterPhrases[op]
	if dated, ok := dateFilterPhrases[op]; ok && (s.Values().nature(typ, c.Column).attribute.Kind == ontology.Date || s.testsYear(typ, c)) {
		phrase = dated
	}
	if !isLiteral(c) && (op == query.Equal || op == query.In) {
		phrase = pickBy(c.To == nil || singleRow(*c.To) || givesOne(*c.To), equalTo, oneOf)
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
	return strings.Join(lists.Map(operands(c), func(v query.Value) string {
		if c.Op == query.Contains || c.Op == query.StartsWith || c.Op == query.EndsWith {
			return s.Quote(v.String())
		}
		return s.Values().literal(typ, c.Column, v)
	}), s.Say(alternative))
}

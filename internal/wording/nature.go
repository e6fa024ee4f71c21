package wording

import (
	"cmp"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/query"
)

// nature is what a column's values are.
type nature struct {
	// owner is the type or relation that has the attribute, or the type that is counted.
	owner     string
	attribute *ontology.Attribute
	counts    bool
	fraction  bool
	// stored marks values of the same sort as the attribute's own, which a sum or a difference is not.
	stored bool
}

func (s Values) nature(typ string, c query.Column) nature {
	c = s.columns().expanded(c)
	plain := c
	plain.Minus, plain.Over = nil, nil
	end, number := endOf(typ, c.Via), &ontology.Attribute{Kind: ontology.Number}
	switch m := s.ontology.Measure(c.Measure); {
	case c.Over != nil:
		c.Over, plain = nil, *c.Over
		return s.nature(typ, c).per(s.nature(typ, plain), false)
	case c.Minus != nil && s.nature(typ, plain).attribute.Kind == ontology.Date:
		number.Unit = s.Say(dayUnit)
		return nature{attribute: number}
	case c.Share || c.GrowthFrom != nil:
		return nature{attribute: number, fraction: true}
	case m != nil:
		return s.nature(m.Type, query.Column{Measure: m.Ratio[0]}).per(s.nature(m.Type, query.Column{Measure: m.Ratio[1]}), true)
	case countsEntities(plain):
		return nature{owner: end, attribute: number, counts: true}
	case c.Figure == query.Count || c.Figure == query.CountDistinct:
		return nature{attribute: number}
	case isEntity(plain):
		return nature{owner: end, attribute: s.Terms().attribute(end, query.NameField)}
	}
	owner, property := s.Terms().field(end, c.Field)
	if t := s.ontology.Type(end); t != nil && c.Bucket != "" {
		property = cmp.Or(property, t.Time)
	}
	return nature{owner: owner, attribute: s.Terms().attribute(owner, property), stored: c.Figure != query.Sum && c.Minus == nil}
}

// per is the nature of a quotient. A rate is a declared ratio of like to like, and is shown as a percentage.
func (n nature) per(divisor nature, declared bool) nature {
	quotient := nature{attribute: &ontology.Attribute{Kind: ontology.Number}}
	quotient.fraction = declared && (n.counts && divisor.counts || n.attribute == divisor.attribute)
	if divisor.counts {
		quotient.attribute.Unit = n.attribute.Unit
	}
	return quotient
}

// Amount writes a value of a column with its counter or unit.
func (s Values) Amount(typ string, c query.Column, n float64) string {
	return s.quantity(s.nature(typ, c), n)
}

func (s Values) quantity(of nature, n float64) string {
	switch {
	case of.counts:
		return s.counted(n, of.owner)
	case of.fraction:
		return Number(rounded(n*100)) + percentSign
	case of.stored:
		return s.stored(of.owner, of.attribute, n)
	}
	return s.amount(n, of.attribute)
}

func (s Values) literal(typ string, c query.Column, v query.Value) string {
	nature := s.nature(typ, c)
	if n, ok := v.Number(); ok && (c.IsFigure() || c.Minus != nil || c.Over != nil) {
		return s.quantity(nature, n)
	}
	if s.exact {
		return s.Quote(v.String())
	}
	return s.term(nature.owner, nature.attribute.Property, v.String())
}

func (s Values) cell(typ string, c query.Column, cell graphdb.Cell) string {
	nature := s.nature(typ, c)
	n, isNumber := cell.Value.Number()
	moment, isTime := cell.Value.Time()
	switch {
	case cell.Entity != nil:
		return s.Entities().Of(*cell.Entity)
	case empty(cell):
		return s.Say(noValue)
	case isTime:
		return s.day(moment)
	case c.Bucket != "" && !isNumber:
		return cell.Value.String()
	case isNumber && (c.IsFigure() || c.Minus != nil || c.Over != nil):
		return s.quantity(nature, rounded(n))
	}
	return s.term(nature.owner, nature.attribute.Property, cell.Value.String())
}

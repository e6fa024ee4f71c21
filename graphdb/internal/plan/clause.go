package plan

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"grounder/graphdb"
	"grounder/ontology"
)

// truthSpellings are the ways that spreadsheets and scripts save a boolean.
var truthSpellings = map[string][]string{
	"true":  {"True", "TRUE"},
	"false": {"False", "FALSE"},
}

var timeLayouts = []string{time.RFC3339Nano, "2006-01-02T15:04:05", time.DateTime, time.DateOnly}

// clauses turns a set's concepts, filters and period into clauses.
func (p *Planner) clauses(set Set, asked graphdb.Set) ([]Clause, error) {
	var clauses []Clause
	timeProperty := set.Type.Time
	for _, use := range asked.Concepts {
		concept := p.ontology.Concept(use.Name)
		if concept == nil || concept.Type != set.Type.Name {
			return nil, fmt.Errorf("no concept of this type is named %q", use.Name)
		}
		clauses = append(clauses, p.where(set.Fields, concept.Where, use.Negated)...)
		if !use.Negated {
			timeProperty = cmp.Or(concept.Time, timeProperty)
		}
	}
	filters, err := p.filters(set.Fields, asked.Filters)
	clauses = append(clauses, filters...)
	if err != nil || asked.Period == nil {
		return clauses, err
	}
	timeProperty = cmp.Or(asked.Period.Property, timeProperty)
	field, _ := set.Fields.Find(timeProperty)
	if field.Kind != ontology.Date {
		return nil, fmt.Errorf("%q is not a time property", timeProperty)
	}
	return append(clauses, within(field, *asked.Period)), nil
}

// within leaves a zero end of the period open.
func within(field Field, period graphdb.Period) Clause {
	clause := Clause{Negated: period.Outside}
	bound := func(op graphdb.Op, t time.Time) {
		clause.Tests = append(clause.Tests, Test{Field: field, Op: op, Values: []graphdb.Value{graphdb.TimeValue(t)}})
	}
	if !period.Start.IsZero() || period.End.IsZero() {
		bound(graphdb.AtLeast, period.Start)
	}
	if !period.End.IsZero() {
		bound(graphdb.Below, period.End)
	}
	return clause
}

// where turns a "where" into at most one clause. A blank among the allowed
// values allows a missing property; one of the wrong kind allows nothing.
func (p *Planner) where(fields Fields, where ontology.Where, negated bool) []Clause {
	if len(where) == 0 && !negated {
		return nil
	}
	clause := Clause{Negated: negated}
	for _, allowed := range where {
		test := Test{Op: graphdb.In}
		test.Field, _ = fields.Find(allowed.Property)
		for _, written := range allowed.Values {
			test.OrMissing = test.OrMissing || written == ""
			for _, spelling := range append([]string{written}, truthSpellings[written]...) {
				if value, ok := p.convert(graphdb.TextValue(spelling), test.Field.Kind); ok && spelling != "" {
					test.Values = append(test.Values, value)
				}
			}
		}
		clause.Tests = append(clause.Tests, test)
	}
	return []Clause{clause}
}

func (p *Planner) filters(fields Fields, filters []graphdb.Filter) ([]Clause, error) {
	clauses := make([]Clause, len(filters))
	for i, filter := range filters {
		test, err := p.test(fields, filter)
		if err != nil {
			return nil, err
		}
		clauses[i] = Clause{Tests: []Test{test}, Negated: filter.Op == graphdb.NotIn}
	}
	return clauses, nil
}

func (p *Planner) test(fields Fields, filter graphdb.Filter) (Test, error) {
	field, ok := fields.Find(filter.Property)
	if !ok {
		return Test{}, fmt.Errorf("no attribute is named %q", filter.Property)
	}
	if filter.Op == graphdb.Missing {
		return Test{Field: field, Op: graphdb.In, OrMissing: true}, nil
	}
	if err := checkOp(filter.Op); err != nil {
		return Test{}, err
	}
	test := Test{Field: field, Op: filter.Op}
	if filter.Op == graphdb.NotIn {
		test.Op = graphdb.In
	}
	if test.Op != graphdb.In && (len(filter.Values) != 1 || field.Kind == ontology.Text) {
		return Test{}, fmt.Errorf("%s %s needs one number or time", field.Name, filter.Op)
	}
	for _, given := range filter.Values {
		value, ok := p.convert(given, field.Kind)
		if !ok {
			return Test{}, fmt.Errorf("%s holds a %s, which %q is not", field.Name, field.Kind, given)
		}
		if value.String() != "" {
			test.Values = append(test.Values, value)
		}
	}
	return test, nil
}

// convert gives a value a field's kind, which a trip through JSON may have changed.
func (p *Planner) convert(value graphdb.Value, kind ontology.AttributeKind) (graphdb.Value, bool) {
	switch kind {
	case ontology.Number:
		n, err := strconv.ParseFloat(value.String(), 64)
		return graphdb.NumberValue(n), err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	case ontology.Date:
		for _, layout := range timeLayouts {
			if t, err := time.ParseInLocation(layout, value.String(), p.ontology.Zone); err == nil {
				return graphdb.TimeValue(t), true
			}
		}
		return graphdb.Value{}, false
	default:
		return graphdb.TextValue(value.String()), true
	}
}

func checkOp(op graphdb.Op) error {
	switch op {
	case graphdb.In, graphdb.NotIn, graphdb.Below, graphdb.AtMost, graphdb.Above, graphdb.AtLeast:
		return nil
	}
	return fmt.Errorf("no comparison is named %q", op)
}

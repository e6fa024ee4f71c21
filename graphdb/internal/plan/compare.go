package plan

import (
	"math"
	"slices"
	"strconv"
	"time"

	"grounder/graphdb"
	"grounder/query"
)

var timeLayouts = []string{time.RFC3339Nano, "2006-01-02T15:04:05", time.DateTime, time.DateOnly}

// convert reads a text as a value of a kind.
func (p *Planner) convert(text string, kind Kind) (graphdb.Value, bool) {
	switch kind {
	case Number, Count:
		n, err := strconv.ParseFloat(text, 64)
		return graphdb.NumberValue(n), err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	case Date:
		for _, layout := range timeLayouts {
			if t, err := time.ParseInLocation(layout, text, p.ontology.Zone); err == nil {
				return graphdb.TimeValue(t), true
			}
		}
		return graphdb.Value{}, false
	default:
		return graphdb.TextValue(text), kind == Text
	}
}

func (l *lowering) during(date Expr, period query.Period) Cond {
	l.require(date.Kind() == Date, "%q is not a date", period.Field)
	var bounds All
	bound := func(op query.Op, t time.Time) {
		if !t.IsZero() {
			bounds = append(bounds, Test{Left: date, Op: op, Values: []graphdb.Value{graphdb.TimeValue(t)}})
		}
	}
	bound(query.AtLeast, period.Start)
	bound(query.Below, period.End)
	l.require(bounds != nil, "the period %q has neither start nor end", period.Text)
	return bounds
}

// compare lowers a comparison among the conditions of a set.
func (l *lowering) compare(at site, c query.Compare) Cond {
	if l.isFlow(c.Column) {
		c.Figure = query.Sum
	}
	if c.IsFigure() || c.Other != nil || c.Minus != nil || c.Over != nil {
		r := l.rowsOf(at, query.Set{Type: at.slot.Type.Name})
		r.spreads, r.testing = true, true
		cond := l.test(r.value(c.Column), c, r.value)
		if len(r.stages) == 0 {
			return cond
		}
		return Some{Stages: r.stages, Width: r.width, Where: cond}
	}
	l.requirePlain(c.Column)
	if len(c.Via) == 0 {
		return l.test(each(l.own(at, c.Column)), c, nil)
	}
	step, further := c.Via[0], c
	further.Via = c.Via[1:]
	how := use{}
	if len(further.Via) == 0 {
		how = l.useOf(step.Type, c.Column, compared)
	}
	hop := l.hop(at.slot.Type, step, how)
	end, passing := site{member(hop.To.Type), hop.Relation}, hop
	cond := l.compare(end, further)
	if edge, _ := l.reads(end, query.Cond{Compare: &further}); edge {
		passing.Where = append(slices.Clip(hop.Where), cond)
	} else {
		passing.To = hop.To.With(cond)
	}
	if c.Op == query.NotEqual || c.Op == query.NotIn || c.Op == query.Missing {
		return Any{Has{passing}, Not{Has{hop}}}
	}
	return Has{passing}
}

// test compares an expression as asked. Value lowers the comparison's other column.
func (l *lowering) test(left Expr, c query.Compare, value func(query.Column) Expr) Cond {
	l.require(c.Vague == "", "%q has no number yet", c.Vague)
	given := c.Values
	if !c.Value.IsZero() {
		given = append([]query.Value{c.Value}, given...)
	}
	switch c.Op {
	case query.Missing:
		l.require(len(given) == 0 && c.Other == nil && c.To == nil, "%q takes no value", c.Op)
		if list, ok := left.(Items); ok {
			left = list.Read
		}
		return Test{Left: left, Op: query.Missing}
	case query.NotEqual, query.NotIn:
		c.Op = query.In
		return Not{l.test(left, c, value)}
	case query.Between:
		l.require(len(given) == 2 && c.Other == nil && c.To == nil, "%q takes two values", c.Op)
		return All{
			l.test(left, query.Compare{Op: query.AtLeast, Value: given[0]}, nil),
			l.test(left, query.Compare{Op: query.AtMost, Value: given[1]}, nil),
		}
	case query.Equal:
		l.require(len(given) > 0 || c.Other != nil || c.To != nil, "%q needs a value", c.Op)
		c.Op = query.In
	case query.In:
	case query.Contains, query.StartsWith, query.EndsWith:
		l.require(left.Kind() == Text, "%q needs text, not a %s", c.Op, left.Kind())
	default:
		l.require(isOrder(c.Op), "no comparison is named %q", c.Op)
		l.require(left.Kind() != Entity, "entities have no order")
		l.require(len(given) == 1 || c.Other != nil || c.To != nil, "%q takes one value", c.Op)
	}
	test := Test{Left: left, Op: c.Op}
	switch {
	case c.Other != nil:
		l.require(len(given) == 0 && c.To == nil, "a column is compared with one thing")
		test.Other = value(*c.Other)
		l.require(l.alike(left, test.Other), "a %s cannot be compared with a %s", left.Kind(), test.Other.Kind())
	case c.To != nil:
		l.require(len(given) == 0, "a column is compared with one thing")
		test.To = l.valuesOf(left, c)
		if isOrder(c.Op) {
			test.To, test.Other = nil, hardest(test.To, c.Op)
		}
	}
	for _, v := range given {
		converted, ok := l.convert(v.String(), left.Kind())
		l.require(ok, "%q is not a %s", v, left.Kind())
		if v.String() != "" {
			test.Values = append(test.Values, converted)
		}
	}
	return test
}

func isOrder(op query.Op) bool {
	return op == query.Below || op == query.AtMost || op == query.Above || op == query.AtLeast
}

// alike reports whether two expressions can be compared.
func (l *lowering) alike(a, b Expr) bool {
	if a.Kind() == Entity && b.Kind() == Entity {
		return l.sameEntities(a.(Slot).Type, b.(Slot).Type)
	}
	return a.Kind() == b.Kind() || isNumber(a) && isNumber(b)
}

func isNumber(e Expr) bool { return e.Kind() == Number || e.Kind() == Count }

// valuesOf lowers the question of a comparison to the one column that gives its values: the
// first of Show, unless that is a figure and a group key is the very field that is sought, or it is of another kind.
func (l *lowering) valuesOf(left Expr, c query.Compare) *Table {
	question := *c.To
	question.Distinct = question.Distinct || len(question.GroupBy) == 0 && len(question.Show) == 1 &&
		question.Top+question.Skip == 0 && !question.Show[0].IsFigure()
	table, keys := l.table(question), len(question.GroupBy)
	at := slices.IndexFunc(question.GroupBy, func(key query.Column) bool {
		return !c.IsFigure() && !key.IsFigure() && key.Field == c.Field && key.Bucket == c.Bucket
	})
	if at < 0 || !l.alike(left, table.Show[at]) || len(question.Show) > 0 && !question.Show[0].IsFigure() {
		at = keys
	}
	if !l.alike(left, table.Show[at]) {
		at = slices.IndexFunc(table.Show[:keys], func(key Expr) bool { return l.alike(left, key) })
	}
	l.require(at >= 0, "a %s cannot be compared with the %s that its question shows", left.Kind(), table.Show[keys].Kind())
	table.Show, table.Order = table.Show[at:at+1], nil
	return table
}

// hardest gives the value of a column that an order is least likely to hold against.
func hardest(table *Table, op query.Op) Expr {
	value := Slot{Index: table.Width, Holds: table.Show[0].Kind()}
	table.Stages = append(table.Stages, Let{table.Show[0], value}, Filter{[]Cond{present(value)}},
		Cut{Order: []Sort{{Expr: value, Descending: op == query.Above || op == query.AtLeast, Present: true}}, Top: 1})
	table.Width, table.Show = table.Width+1, []Expr{value}
	return First{table}
}

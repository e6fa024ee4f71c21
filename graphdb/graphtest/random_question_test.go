package graphtest

import (
	"io/fs"
	"slices"
	"strconv"
	"testing"
	"time"

	"grounder/graphdb"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/query"
)

// Texts of the market sort alike by code point and by UTF-16 unit.
var marketTexts = []string{"done", "vegan", "Vegan", "7", "true", "시"}

func (d dice) market(t *testing.T) fs.FS {
	files := d.files(t, market())
	text, number, when := d.from(marketTexts...), d.from(someNumbers...), d.when
	list := func() string { return text() + pick(d, "", "|"+text()) }
	few := func() string { return strconv.Itoa(d.IntN(6)) }
	files.add("stalls.csv", "id,title,town,tags", rowsAType, text, text, list)
	files.add("beside.csv", "a,b,gap", rowsAType, few, number)
	files.add("goods.csv", "id,title,sort,price", rowsAType, text, text, number)
	files.add("sales.csv", "id,stall,state,amount,at,paid", rowsAType, few, text, number, when, when)
	files.add("lines.csv", "sale,good,units", 3*rowsAType, few, number)
	files.add("stocks.csv", "id,good,day,level,sold", rowsAType, few, when, number, number)
	return files.MapFS
}

// spot is a type, and the relation that led to it.
type spot struct {
	*ontology.Type
	via *ontology.Relation
}

func some[T any](d dice, least, most int, one func() T) (items []T) {
	for range least + d.IntN(most-least+1) {
		items = append(items, one())
	}
	return items
}

// question makes a bound question of any shape. Its columns share few paths, so that they often meet.
func (d dice) question() query.Question {
	at := spot{Type: pick(d, d.ontology.Types...)}
	q := query.Question{Of: d.members(at, 2), Whether: d.oneIn(8), Distinct: d.oneIn(6)}
	way := d.steps(at, 1+d.IntN(2), 0)
	via := func() []query.Step { return pick(d, nil, way, way[:1], d.steps(at, 1, 0)) }
	plain := func() query.Column { return d.plain(at, via()) }
	figure := func() query.Column { return d.fancy(at, via()) }
	mixed := func() query.Column { return pick(d, plain, plain, figure)() }
	switch d.IntN(5) {
	case 0:
		q.Show, q.Having = some(d, 1, 3, figure), some(d, 0, 1, func() query.Cond { return d.testOf(figure(), ontology.Number) })
		return q
	case 1, 2:
		q.GroupBy, q.Show = some(d, 1, 2, plain), some(d, 0, 2, func() query.Column { return pick(d, figure, figure, plain)() })
		if d.oneIn(4) {
			q.Having = []query.Cond{d.testOf(figure(), ontology.Number)}
		}
	default:
		q.Show = append(some(d, 0, 2, mixed), plain())
	}
	if d.oneIn(2) {
		shown := slices.Concat(q.GroupBy, q.Show)
		q.Ranking = d.ranking(func() query.Column { return pick(d, pick(d, shown...), mixed()) })
	}
	return q
}

func (d dice) ranking(column func() query.Column) query.Ranking {
	ranking := query.Ranking{Skip: pick(d, 0, 0, 0, 2), Top: pick(d, 0, 1, 3), Ties: d.oneIn(2)}
	ranking.Order = some(d, 1, 2, func() query.Sort { return query.Sort{Column: column(), Descending: d.oneIn(2)} })
	if d.oneIn(4) {
		ranking.Per = []query.Column{column()}
	}
	return ranking
}

func (d dice) members(at spot, depth int) query.Set {
	set := query.Set{Type: at.Name}
	if d.oneIn(2) {
		set.Where = []query.Cond{d.cond(at, depth)}
	}
	if d.oneIn(12) {
		set.Rank = new(d.ranking(func() query.Column { return d.plain(spot{Type: at.Type}, nil) }))
	}
	return set
}

func (d dice) steps(at spot, length, depth int) []query.Step {
	var steps []query.Step
	for range length {
		hop := pick(d, schema.New(d.ontology).Hops(at.Name)...)
		at = spot{d.ontology.Type(hop.End()), hop.Relation}
		step := query.Step{Relation: hop.Relation.Name, Reverse: hop.Reverse, Set: query.Set{Type: at.Name}}
		if depth > 0 || d.oneIn(3) {
			step.Set = d.members(at, max(depth-1, 0))
		}
		steps = append(steps, step)
	}
	return steps
}

func (d dice) end(at spot, via []query.Step) spot {
	if len(via) == 0 {
		return at
	}
	last := via[len(via)-1]
	return spot{d.ontology.Type(last.Type), d.ontology.Relation(last.Relation)}
}

// field picks a field at the end of a path, of a kind if there is one.
func (d dice) field(at spot, via []query.Step, kinds ...ontology.AttributeKind) (query.Column, ontology.AttributeKind) {
	at = d.end(at, via)
	fields := append(schema.New(d.ontology).Fields(at.Name), &ontology.Attribute{Property: query.NameField, Kind: ontology.Text})
	if at.via != nil {
		for _, a := range at.via.Attributes {
			fields = append(fields, &ontology.Attribute{Property: at.via.Name + "." + a.Property, Kind: a.Kind})
		}
	}
	if fitting := slices.DeleteFunc(slices.Clone(fields), func(a *ontology.Attribute) bool { return !slices.Contains(kinds, a.Kind) }); len(fitting) > 0 {
		fields = fitting
	}
	field := pick(d, fields...)
	return query.Column{Via: via, Field: field.Property}, field.Kind
}

func (d dice) plain(at spot, via []query.Step) query.Column {
	column, kind := d.field(at, via)
	switch {
	case d.oneIn(4):
		column.Field = ""
	case kind == ontology.Date && d.oneIn(2):
		column.Bucket = pick(d, query.Day, query.Week, query.Month, query.Quarter, query.Year)
	case kind != ontology.Text && d.oneIn(5):
		if other, otherKind := d.field(at, via, kind); otherKind == kind {
			column.Minus = &other
		}
	}
	return column
}

// number makes a figure that is a number.
func (d dice) number(at spot, via []query.Step) query.Column {
	column, kind := d.field(at, via, ontology.Number)
	if measure := pick(d, d.ontology.Measures...); measure.Type == d.end(at, via).Name && d.oneIn(3) {
		return query.Column{Via: via, Measure: measure.Name}
	}
	if kind == ontology.Number && !d.oneIn(3) {
		column.Figure = pick(d, query.Sum, query.Sum, query.Average, query.Min, query.Max, query.Median)
		return column
	}
	column, _ = d.field(at, via)
	column.Figure, column.Field = pick(d, query.Count, query.CountDistinct), pick(d, "", column.Field)
	return column
}

// fancy makes a figure with any of what a figure may have.
func (d dice) fancy(at spot, via []query.Step) query.Column {
	column := d.number(at, via)
	if d.oneIn(4) {
		column.Where = []query.Cond{d.cond(at, 1)}
	}
	switch d.IntN(12) {
	case 0:
		column.Share = true
	case 1:
		column.GrowthFrom = []query.Cond{d.cond(at, 0)}
	case 2:
		column.Over = new(d.number(at, nil))
	case 3:
		column, _ = d.field(at, via)
		column.Figure = pick(d, query.Min, query.Max)
	}
	return column
}

func (d dice) cond(at spot, depth int) query.Cond {
	inner := func() query.Cond { return d.cond(at, depth-1) }
	switch choice := d.IntN(4 + 9*min(depth, 1)); choice {
	case 0:
		return query.Cond{Any: some(d, 3, 9, func() query.Cond { return query.Cond{Is: &query.Name{ID: graphdb.ID(at.Name, d.key())}} })}
	case 1:
		if concept := pick(d, d.ontology.Concepts...); concept.Type == at.Name {
			return query.Cond{Concept: concept.Name}
		} else if start := d.time(); at.Time != "" {
			return query.Cond{During: &query.Period{Field: at.Time, Start: start, End: start.AddDate(0, 0, 60)}}
		}
	case 4:
		return query.Cond{Not: new(inner())}
	case 5:
		return pick(d, query.Cond{Any: some(d, 2, 2, inner)}, query.Cond{All: some(d, 2, 2, inner)})
	case 6, 7:
		return query.Cond{Has: &d.steps(at, 1, depth)[0]}
	case 8:
		return query.Cond{Only: &d.steps(at, 1, depth)[0]}
	case 9:
		return d.testOf(d.field(at, d.steps(at, 1+d.IntN(2), 0)))
	case 10:
		return d.testOf(d.number(at, d.steps(at, 1, 0)), ontology.Number)
	case 11, 12:
		return d.against(at, choice == 11)
	}
	return d.testOf(d.field(at, nil))
}

// against compares a field with another column, or with a question of its own.
func (d dice) against(at spot, ownQuestion bool) query.Cond {
	column, kind := d.field(at, nil)
	compare := query.Compare{Column: column, Op: pick(d, query.Equal, query.NotEqual, query.Above, query.AtMost)}
	if ownQuestion {
		at.via = nil
	}
	other, otherKind := d.field(at, d.steps(at, d.IntN(2), 0), kind)
	switch {
	case otherKind != kind:
		return d.testOf(column, kind)
	case !ownQuestion:
		compare.Other = &other
	case d.oneIn(4):
		compare = query.Compare{Op: query.In, To: &query.Question{Of: d.members(at, 0)}}
	default:
		other.Figure = pick(d, "", query.Min)
		compare.To = &query.Question{Of: d.members(at, 0), Show: []query.Column{other}}
	}
	return query.Cond{Compare: &compare}
}

func (d dice) testOf(column query.Column, kind ontology.AttributeKind) query.Cond {
	ops := []query.Op{query.Equal, query.NotEqual, query.Below, query.AtMost, query.Above, query.AtLeast, query.Between, query.In, query.NotIn, query.Missing}
	value := func() query.Value { return query.Text(pick(d, append(someNumbers, "1", "2")...)) }
	switch kind {
	case ontology.Text:
		ops = append(ops, query.Contains, query.StartsWith, query.EndsWith)
		value = func() query.Value { return query.Text(pick(d, marketTexts...)) }
	case ontology.Date:
		value = func() query.Value { return query.Text(d.time().Format(time.RFC3339)) }
	}
	compare := query.Compare{Column: column, Op: pick(d, ops...)}
	switch compare.Op {
	case query.Between, query.In, query.NotIn:
		compare.Values = some(d, 2, 2, value)
	case query.Missing:
	default:
		compare.Value = value()
	}
	return query.Cond{Compare: &compare}
}

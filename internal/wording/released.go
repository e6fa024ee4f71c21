package wording

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/query"
)

// This file words a graphdb.Query by way of the form that says the same.

func (s Speaker) formSet(set graphdb.Set) query.Set {
	form := query.Set{Type: set.Type}
	add := func(c query.Cond, negated bool) {
		if negated {
			c = query.Cond{Not: new(c)}
		}
		form.Where = append(form.Where, c)
	}
	names := func(keys []string) (c query.Cond) {
		for _, key := range keys {
			c.Any = append(c.Any, query.Cond{Is: &query.Name{ID: graphdb.ID(set.Type, key)}})
		}
		return c
	}
	for _, use := range set.Concepts {
		add(query.Cond{Concept: use.Name}, use.Negated)
	}
	if len(set.Keys) > 0 {
		add(names(set.Keys), false)
	}
	for _, link := range set.Links {
		if h := link.Having; h != nil {
			column := s.formColumn(graphdb.Metric{Path: link.Path, To: link.To, Figure: h.Figure})
			add(query.Cond{Compare: &query.Compare{Column: column, Op: query.Op(h.Op), Value: query.Number(h.Bound)}}, false)
		} else if len(link.Path) > 0 {
			add(query.Cond{Has: new(nested(s.formPath(link.Path, link.To)))}, false)
		}
	}
	if p := set.Period; p != nil {
		add(query.Cond{During: &query.Period{Text: p.Text, Start: p.Start, End: p.End, Field: p.Property}}, p.Outside)
	}
	form.Where = append(form.Where, formFilters("", set.Filters)...)
	if len(set.Except) > 0 {
		add(names(set.Except), true)
	}
	return form
}

func formFilters(prefix string, filters []graphdb.Filter) (conds []query.Cond) {
	for _, filter := range filters {
		test := &query.Compare{Column: query.Column{Field: prefix + filter.Property}, Op: query.Op(filter.Op)}
		for _, v := range filter.Values {
			test.Values = append(test.Values, query.Text(v.String()))
		}
		if len(test.Values) == 1 {
			test.Value, test.Values = test.Values[0], nil
		}
		if filter.Op == graphdb.AtLeast && filter.Values[0].Equal(graphdb.TimeValue(time.Time{})) {
			conds = append(conds, query.Cond{Not: &query.Cond{Compare: &query.Compare{Column: test.Column, Op: query.Missing}}})
			continue
		}
		conds = append(conds, query.Cond{Compare: test})
	}
	return conds
}

func (s Speaker) formPath(path []graphdb.Step, to graphdb.Set) []query.Step {
	steps := make([]query.Step, len(path))
	for i, step := range path {
		relation := s.ontology.Relation(step.Relation)
		steps[i] = query.Step{Relation: step.Relation, Reverse: step.Reverse}
		if i == len(path)-1 {
			steps[i].Set = s.formSet(to)
		}
		steps[i].Type = pickBy(step.Reverse, relation.From, relation.To)
		steps[i].Where = append(steps[i].Where, formFilters(step.Relation+".", step.Filters)...)
	}
	return steps
}

func (s Speaker) formColumn(m graphdb.Metric) query.Column {
	if len(m.Path) == 0 && m.Figure.Property != "" {
		return query.Column{Field: m.Figure.Property}
	}
	return query.Column{Via: s.formPath(m.Path, m.To), Field: m.Figure.Property, Figure: query.Figure(cmp.Or(m.Figure.Aggregate, "count"))}
}

func (s Speaker) formRanking(rank *graphdb.Rank) query.Ranking {
	if rank == nil {
		return query.Ranking{}
	}
	return query.Ranking{Order: []query.Sort{{Column: s.formColumn(rank.Metric), Descending: !rank.Ascending}}, Top: rank.Top}
}

func (s Speaker) formFigure(q graphdb.Query, measure string) query.Question {
	form := query.Question{Of: s.formSet(q.Set), Show: []query.Column{{Field: q.Figure.Property, Figure: query.Figure(cmp.Or(q.Figure.Aggregate, "count"))}}}
	if q.Rank != nil {
		form.Of.Rank = new(s.formRanking(q.Rank))
	}
	if measure != "" {
		form.Show[0] = query.Column{Measure: measure}
	}
	return form
}

// Set describes the members of a set as a noun phrase.
func (s Speaker) Set(set graphdb.Set) string { return s.Members(s.formSet(set)) }

// Asked names the figure that a query gives.
func (s Speaker) Asked(q graphdb.Query, measure string) string {
	return s.Caption(s.formFigure(q, measure))
}

// Count words a query's figure, with its groups if it has them.
func (s Speaker) Count(q graphdb.Query, measure string, result graphdb.Result) string {
	if q.Rank != nil && q.Figure.Aggregate == graphdb.Count && q.Group == nil {
		return s.List(q, result)
	}
	form := s.formFigure(q, measure)
	total, _ := s.Answer(form, graphdb.Table{Rows: [][]graphdb.Cell{{{Value: result.Value}}}, Total: 1}, 0)
	if q.Group == nil {
		return total
	}
	form.GroupBy = []query.Column{{Via: s.formPath(q.Group.Path, graphdb.Set{}), Field: q.Group.Property, Bucket: query.Bucket(q.Group.Bucket)}}
	table := graphdb.Table{Total: len(result.Groups)}
	for _, group := range result.Groups[:min(len(result.Groups), mostListed)] {
		table.Rows = append(table.Rows, []graphdb.Cell{pickBy(group.Key == "", graphdb.Cell{}, graphdb.Cell{Value: graphdb.TextValue(group.Key)}), {Value: group.Value}})
	}
	return words(total, s.Breakdown(form, table))
}

// List words a query's members.
func (s Speaker) List(q graphdb.Query, result graphdb.Result) string {
	if len(result.Rows) == 0 || q.Group != nil {
		q.Rank = nil
		return s.Count(q, "", result)
	}
	return s.listed(q, nil, result)
}

// Describe words the asked attributes of a query's members; all of them if none is named.
func (s Speaker) Describe(q graphdb.Query, properties []string, result graphdb.Result) string {
	if t := s.ontology.Type(q.Set.Type); len(properties) == 0 {
		properties = each(t.Attributes, func(a *ontology.Attribute) string { return a.Property })
		if t.Time != "" && !slices.Contains(properties, t.Time) {
			properties = append(properties, t.Time)
		}
	}
	return s.listed(q, properties, result)
}

func (s Speaker) listed(q graphdb.Query, properties []string, result graphdb.Result) string {
	form := query.Question{Of: s.formSet(q.Set), Show: []query.Column{{}}, Ranking: s.formRanking(q.Rank)}
	for _, property := range properties {
		form.Show = append(form.Show, query.Column{Field: property})
	}
	ranks := q.Rank != nil && len(properties) == 0
	if ranks {
		form.Show = append(form.Show, form.Order[0].Column)
	}
	table := graphdb.Table{Total: result.Count}
	for _, row := range result.Rows[:min(len(result.Rows), mostListed)] {
		entity := row.Entity
		entity.Aliases = nil
		cells := []graphdb.Cell{{Entity: &entity}}
		for _, property := range properties {
			cells = append(cells, graphdb.Cell{Value: row.Properties[property]})
		}
		if ranks {
			cells = append(cells, graphdb.Cell{Value: row.Metric})
		}
		table.Rows = append(table.Rows, cells)
	}
	sentence, _ := s.Answer(form, table, q.Offset)
	return sentence
}

// Whether says if the one entity that a set is limited to meets its conditions.
func (s Speaker) Whether(set graphdb.Set, holds bool) string { return s.verdict(s.formSet(set), holds) }

// Metric names what a metric measures. One with no path is an attribute of To's type.
func (s Speaker) Metric(m graphdb.Metric) string {
	if len(m.Path) == 0 && m.Figure.Property == "" {
		return s.Say(countOf, s.Set(m.To))
	}
	return strings.TrimSpace(s.Column(s.metricStart(m), s.formColumn(m)))
}

func (s Speaker) metricStart(m graphdb.Metric) string {
	if len(m.Path) == 0 {
		return m.To.Type
	}
	relation := s.ontology.Relation(m.Path[0].Relation)
	return pickBy(m.Path[0].Reverse, relation.To, relation.From)
}

// Quantity writes a value of a metric with its counter or unit.
func (s Speaker) Quantity(m graphdb.Metric, n float64) string {
	return s.Amount(s.metricStart(m), s.formColumn(m), n)
}

// Bound words a comparison with a value of a metric: "at least 5".
func (s Speaker) Bound(m graphdb.Metric, op graphdb.Op, n float64) string {
	return s.Limit(s.metricStart(m), s.formColumn(m), query.Op(op), n)
}

// Route words a path from a type, as one reading of a relation question.
func (s Speaker) Route(from string, path []graphdb.Step) string {
	return s.Way(from, s.formPath(path, graphdb.Set{}))
}

// Spread says what the data looks like under a suggested threshold.
func (s Speaker) Spread(population graphdb.Set, typical string, total, passing int) string {
	return s.Typical(s.formSet(population), typical, total, passing)
}

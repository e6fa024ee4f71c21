package grammar

import (
	"cmp"
	"slices"

	"grounder/internal/request"
	"grounder/query"
)

// survey lists what some finished questions are made of, at any depth.
type survey struct {
	*Domain
	questions []query.Question
	// sets begins with the first question's own.
	sets    []query.Set
	steps   []surveyedStep
	columns []surveyedColumn
}

type surveyedStep struct {
	query.Step
	// before is the step that led to this one's start, or nil.
	before *query.Step
	// tested says that the step is a condition, and denied that it stands under a "not".
	tested, denied bool
}

type surveyedColumn struct {
	query.Column
	// field is nil for an entity, a count and a measure.
	field *field
	// op is set where the column is compared.
	op query.Op
	// test is that comparison, unless it is with a period, and denied says that it stands under a "not".
	test                    *query.Compare
	period                  *query.Period
	denied                  bool
	shown, sorted, grouping bool
	// inner says that it belongs to a question that another compares with.
	inner bool
}

func (d *Domain) survey(questions []query.Question) *survey {
	v := &survey{Domain: d, questions: questions}
	for _, q := range questions {
		v.question(q, true)
	}
	return v
}

func (v *survey) question(q query.Question, outermost bool) {
	v.set(q.Of, nil, false)
	for i, c := range slices.Concat(q.GroupBy, q.Show) {
		v.column(q.Of.Type, nil, surveyedColumn{Column: c, shown: outermost, grouping: i < len(q.GroupBy)})
	}
	v.conds(q.Of.Type, q.Having, nil, false)
	v.ranking(q.Of.Type, q.Ranking)
}

func (v *survey) set(set query.Set, before *query.Step, denied bool) {
	v.sets = append(v.sets, set)
	if v.conds(set.Type, set.Where, before, denied); set.Rank != nil {
		v.ranking(set.Type, *set.Rank)
	}
}

func (v *survey) ranking(typ string, r query.Ranking) {
	for _, sort := range r.Order {
		v.column(typ, nil, surveyedColumn{Column: sort.Column, sorted: true})
	}
	for _, c := range r.Per {
		v.column(typ, nil, surveyedColumn{Column: c})
	}
}

func (v *survey) conds(typ string, conds []query.Cond, before *query.Step, denied bool) {
	for _, c := range conds {
		v.conds(typ, slices.Concat(c.Any, c.All), before, denied)
		switch step := cmp.Or(c.Has, c.Only); {
		case step != nil:
			v.steps = append(v.steps, surveyedStep{*step, before, true, denied})
			v.set(step.Set, step, denied)
		case c.Not != nil:
			v.conds(typ, []query.Cond{*c.Not}, before, true)
		case c.During != nil:
			v.column(typ, before, surveyedColumn{Column: query.Column{Field: c.During.Field}, op: query.Between, period: c.During})
		case c.Compare != nil:
			v.column(typ, before, surveyedColumn{Column: c.Compare.Column, op: c.Compare.Op, test: c.Compare, denied: denied})
			if c.Compare.Other != nil {
				v.column(typ, before, surveyedColumn{Column: *c.Compare.Other})
			}
			if outer := len(v.columns); c.Compare.To != nil {
				v.question(*c.Compare.To, false)
				for i := range v.columns[outer:] {
					v.columns[outer+i].inner = true
				}
			}
		}
	}
}

func (v *survey) column(typ string, before *query.Step, c surveyedColumn) {
	c.field = v.fieldAt(typ, c.Column)
	v.columns = append(v.columns, c)
	v.conds(typ, slices.Concat(c.Where, c.GrowthFrom), nil, false)
	for _, other := range []*query.Column{c.Minus, c.Over} {
		if other != nil {
			v.column(typ, before, surveyedColumn{Column: *other})
		}
	}
	for i, step := range c.Via {
		v.steps = append(v.steps, surveyedStep{Step: step, before: before})
		before = &c.Via[i]
		v.set(step.Set, before, false)
	}
}

// turnsBack reports whether the step undoes the one before it.
func (s surveyedStep) turnsBack() bool {
	return s.before != nil && s.Relation != "" && s.Relation == s.before.Relation && s.Reverse != s.before.Reverse
}

func (v *survey) anyStep(fits func(surveyedStep) bool) bool {
	return slices.ContainsFunc(v.steps, fits)
}

func (v *survey) anyColumn(fits func(surveyedColumn) bool) bool {
	return slices.ContainsFunc(v.columns, fits)
}

// isKnown reports whether the ontology has every type, relation and field.
func (v *survey) isKnown() bool {
	return !slices.ContainsFunc(v.sets, func(set query.Set) bool { return v.Type(set.Type) == nil }) &&
		!v.anyStep(func(s surveyedStep) bool { return s.Relation != "" && v.Relation(s.Relation) == nil }) &&
		!v.anyColumn(func(c surveyedColumn) bool {
			return c.field == nil && c.op != "" && !slices.Contains([]string{"", query.NameField, query.KeyField}, c.Field)
		})
}

// Test is a comparison, or else a period, that a question says of one field.
type Test struct {
	Field   request.Meaning
	Compare *query.Compare
	Period  *query.Period
	// Denied says that it stands under a "not".
	Denied bool
}

// Tests lists what some finished questions test their fields with.
func (d *Domain) Tests(questions []query.Question) []Test {
	var tests []Test
	for _, c := range d.survey(questions).columns {
		if c.field != nil && c.op != "" && !c.IsFigure() {
			tests = append(tests, Test{c.field.meaning(), c.test, c.period, c.denied})
		}
	}
	return tests
}

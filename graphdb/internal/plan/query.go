package plan

import (
	"cmp"
	"time"

	"grounder/graphdb"
	"grounder/query"
)

// setOf puts the set of a [graphdb.Query] as that of a question, as the other functions here do for its other parts.
func (l *lowering) setOf(asked graphdb.Set) query.Set {
	t := l.whole(asked.Type).Type
	set, timeProperty := query.Set{Type: t.Name}, t.Time
	add := func(cond query.Cond, negated bool) {
		if negated {
			cond = query.Cond{Not: new(cond)}
		}
		set.Where = append(set.Where, cond)
	}
	if asked.Keys != nil {
		add(oneOf(t.Name, asked.Keys), false)
	}
	if len(asked.Except) > 0 {
		add(oneOf(t.Name, asked.Except), true)
	}
	for _, use := range asked.Concepts {
		add(query.Cond{Concept: use.Name}, use.Negated)
		if concept := l.ontology.Concept(use.Name); concept != nil && !use.Negated {
			timeProperty = cmp.Or(concept.Time, timeProperty)
		}
	}
	set.Where = append(set.Where, l.filtersOf(l.types[t.Name].Fields, "", asked.Filters)...)
	if period := asked.Period; period != nil {
		during := query.Period{Field: cmp.Or(period.Property, timeProperty), Start: period.Start, End: period.End}
		if during.Start.IsZero() && during.End.IsZero() {
			during.Start = during.Start.Add(time.Nanosecond) // Any time at all.
		}
		add(query.Cond{During: &during}, period.Outside)
	}
	for _, link := range asked.Links {
		add(l.linkOf(t.Name, link), false)
	}
	return set
}

// oneOf holds for the keys. No entity has an empty key, which stands in for none.
func oneOf(typ string, keys []string) query.Cond {
	if len(keys) == 0 {
		keys = []string{""}
	}
	var cond query.Cond
	for _, key := range keys {
		cond.Any = append(cond.Any, query.Cond{Is: &query.Name{ID: graphdb.ID(typ, key)}})
	}
	return cond
}

func (l *lowering) filtersOf(fields Fields, prefix string, filters []graphdb.Filter) []query.Cond {
	var conds []query.Cond
	for _, filter := range filters {
		field, ok := fields.Find(filter.Property)
		l.require(ok, "no attribute is named %q", filter.Property)
		compare := query.Compare{Column: query.Column{Field: prefix + filter.Property}, Op: query.Op(filter.Op)}
		l.require(!isOrder(compare.Op) || Kind(field.Kind) != Text, "%s %s needs a number or a time", field.Name, filter.Op)
		for _, value := range filter.Values {
			if filter.Op != graphdb.Missing {
				compare.Values = append(compare.Values, query.Text(value.String()))
			}
		}
		conds = append(conds, query.Cond{Compare: &compare})
	}
	return conds
}

// stepsOf leads to a set, whose type may be left out.
func (l *lowering) stepsOf(from string, asked []graphdb.Step, to graphdb.Set) []query.Step {
	l.require(len(asked) > 0, "a path needs at least one step")
	steps := make([]query.Step, len(asked))
	for i, step := range asked {
		relation := l.ontology.Relation(step.Relation)
		l.require(relation != nil, "no relation is named %q", step.Relation)
		if from = relation.To; step.Reverse {
			from = relation.From
		}
		where := l.filtersOf(l.edgeFields[relation.Name], relation.Name+".", step.Filters)
		steps[i] = query.Step{Relation: relation.Name, Reverse: step.Reverse, Set: query.Set{Type: from, Where: where}}
	}
	to.Type = cmp.Or(to.Type, from)
	last := &steps[len(steps)-1]
	last.Type, last.Where = to.Type, append(last.Where, l.setOf(to).Where...)
	return steps
}

func (l *lowering) linkOf(from string, link graphdb.Link) query.Cond {
	steps := l.stepsOf(from, link.Path, link.To)
	if having := link.Having; having != nil {
		figure := l.figureOf(having.Figure)
		figure.Via = steps
		return query.Cond{Compare: &query.Compare{Column: figure, Op: query.Op(having.Op), Value: query.Number(having.Bound)}}
	}
	for i := len(steps) - 1; i > 0; i-- {
		steps[i-1].Where = append(steps[i-1].Where, query.Cond{Has: &steps[i]})
	}
	return query.Cond{Has: &steps[0]}
}

func (l *lowering) figureOf(figure graphdb.Figure) query.Column {
	if figure.Aggregate == graphdb.Count {
		return query.Column{Figure: query.Count}
	}
	l.require(figure.Aggregate == graphdb.Sum || figure.Aggregate == graphdb.Average, "no aggregate is named %q", figure.Aggregate)
	return query.Column{Figure: query.Figure(figure.Aggregate), Field: figure.Property}
}

func (l *lowering) metricOf(typ string, metric graphdb.Metric) query.Column {
	if len(metric.Path) == 0 {
		field, ok := l.types[typ].Fields.Find(metric.Figure.Property)
		l.require(ok && Kind(field.Kind) != Text, "%s has no number or time %q", typ, metric.Figure.Property)
		return query.Column{Field: field.Name}
	}
	column := l.figureOf(metric.Figure)
	column.Via = l.stepsOf(typ, metric.Path, metric.To)
	return column
}

func (l *lowering) groupKeyOf(typ string, grouping graphdb.Grouping) query.Column {
	key := query.Column{Field: grouping.Property, Bucket: query.Bucket(grouping.Bucket)}
	if len(grouping.Path) > 0 {
		key.Via = l.stepsOf(typ, grouping.Path, graphdb.Set{})
		typ = key.Via[len(key.Via)-1].Type
	}
	field, ok := l.types[typ].Fields.Find(key.Field)
	l.require(ok || key.Field == "" && (key.Via != nil || key.Bucket != ""), "%s has no property %q to group by", typ, key.Field)
	if Kind(field.Kind) == Date {
		key.Bucket = cmp.Or(key.Bucket, query.Day)
	}
	return key
}

// Path checks the steps of [graphdb.Graph.Neighbours].
func (p *Planner) Path(from Set, steps []graphdb.Step) (Path, error) {
	return lower(p, func(l *lowering) Path {
		return l.path(from.Type, l.stepsOf(from.Type.Name, steps, graphdb.Set{}), use{})
	})
}

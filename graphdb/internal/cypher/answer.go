package cypher

import (
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// Answer writes the statement that callers are shown. Its one row has "value",
// then "ranked" ({key, name, metric}) and "groups" ({key, value}) where the query has them.
func (w Writer) Answer(query plan.Query) graphdb.Statement {
	b := w.begin()
	b.echoes = query.Rank != nil || query.Group != nil
	n := b.cut(query)
	columns := []column{{"value", b.figure(n, query.Figure)}}
	if query.Rank != nil {
		t := query.Set.Type
		b.line("WITH ", n.name, ", metric ", order(n, query))
		columns = append(columns, column{"ranked", "collect({key: " + key(n, t) + ", name: " + name(n, t) + ", metric: metric})"})
	}
	return b.summarise(n, query, columns)
}

// Totals writes a statement whose one row has "value", "size" and, where the query has them, "groups".
func (w Writer) Totals(query plan.Query) graphdb.Statement {
	b := w.begin()
	n := b.cut(query)
	return b.summarise(n, query, []column{{"value", b.figure(n, query.Figure)}, {"size", "count(" + n.name + ")"}})
}

type column struct {
	name, expression string
}

func (b *builder) summarise(n element, query plan.Query, columns []column) graphdb.Statement {
	var names, definitions []string
	for _, c := range columns {
		names = append(names, c.name)
		definitions = append(definitions, c.expression+" AS "+c.name)
	}
	defined := indent(strings.Join(definitions, ",\n"))
	if query.Group == nil {
		return b.finish("RETURN ", defined)
	}
	b.line("WITH ", defined, ", collect(", n.name, ") AS members")
	groups := b.subquery("COLLECT", func() { b.groups(query) })
	return b.finish("RETURN ", strings.Join(names, ", "), ", ", groups, " AS groups")
}

// cut binds the members that a query keeps and, if it ranks them, their "metric".
func (b *builder) cut(query plan.Query) element {
	n, rank := b.members(query.Set), query.Rank
	if rank == nil {
		return n
	}
	b.measure(n, rank.Metric)
	if rank.Top <= 0 {
		return n
	}
	b.line("WITH ", n.name, ", metric ", order(n, query))
	top := b.whole("top", rank.Top)
	if !rank.Ties {
		b.line("LIMIT ", top)
		return n
	}
	within := " >= "
	if rank.Ascending {
		within = " <= "
	}
	b.line("WITH collect({member: ", n.name, ", metric: metric}) AS standings")
	b.line("WITH standings, last(standings[..", top, "]).metric AS cutoff")
	b.line("UNWIND standings AS standing")
	b.line("WITH standing.member AS ", n.name, ", standing.metric AS metric")
	b.line("WHERE ", rankedBy("metric", rank), within, rankedBy("cutoff", rank))
	return n
}

func (b *builder) measure(n element, metric plan.Metric) {
	b.line("WITH ", n.name, ", ", b.metric(n, metric), " AS metric")
	b.line("WHERE metric IS NOT NULL")
}

func rankedBy(metric string, rank *plan.Rank) string {
	if rank.Metric.Figure.Field.Kind == ontology.Date {
		return instant(metric)
	}
	return metric
}

func order(n element, query plan.Query) string {
	byKey := key(n, query.Set.Type)
	switch {
	case query.Rank == nil:
		return "ORDER BY " + byKey
	case query.Rank.Ascending:
		return "ORDER BY " + rankedBy("metric", query.Rank) + ", " + byKey
	default:
		return "ORDER BY " + rankedBy("metric", query.Rank) + " DESC, " + byKey
	}
}

// groups splits "members". A group of a neighbour also has that neighbour's key as "entity".
func (b *builder) groups(query plan.Query) {
	grouping, m := query.Group, b.node(query.Set)
	b.line("UNWIND members AS ", m.name)
	if len(grouping.Path) == 0 && grouping.Bucket == "" {
		b.line("WITH ", m.name, ", ", b.read(m, *grouping.Field), " AS key")
	} else {
		keys := b.subquery("COLLECT", func() { b.groupKeys(m, grouping) })
		b.line("UNWIND coalesce(nullIf(", keys, ", []), [null]) AS key")
	}
	b.line("WITH key, ", b.figure(m, query.Figure), " AS figure")
	if grouping.Field != nil {
		b.line("RETURN {key: key, value: figure} ORDER BY key")
		return
	}
	neighbour, t := element{name: "key"}, grouping.Path.End().Type
	b.line("WITH ", name(neighbour, t), " AS name, ", key(neighbour, t), " AS entity, figure")
	b.line("RETURN {key: name, entity: entity, value: figure} ORDER BY name, entity")
}

var bucketKeys = map[graphdb.Bucket]string{
	"":              "held",
	graphdb.Day:     "toString(day)",
	graphdb.Week:    "toString(date.truncate('week', day))",
	graphdb.Month:   "left(toString(day), 7)",
	graphdb.Quarter: "left(toString(day), 4) + '-Q' + toString(day.quarter)",
	graphdb.Year:    "left(toString(day), 4)",
}

// groupKeys returns the distinct groups that one member belongs to.
func (b *builder) groupKeys(member element, grouping *plan.Grouping) {
	end := b.reach(member, grouping.Path)
	if grouping.Field == nil {
		b.line("RETURN ", end.name)
		return
	}
	b.line("WITH ", b.read(end, *grouping.Field), " AS held WHERE held IS NOT NULL")
	if grouping.Bucket != "" {
		b.line("WITH date(datetime({datetime: held, timezone: ", b.zone(), "})) AS day")
	}
	b.line("RETURN DISTINCT ", bucketKeys[grouping.Bucket])
}

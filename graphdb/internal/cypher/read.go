package cypher

import (
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// Shape says how an entity comes back: as a list of the stored values of Naming,
// then the converted values of Shown, then the first of Earlier that the node
// fits, as its index and the node's key there, or null.
type Shape struct {
	Type          *ontology.Type
	Naming, Shown plan.Fields
	Earlier       []plan.Set
}

// ShapeOf returns the shape of a set's members.
func ShapeOf(planner *plan.Planner, set plan.Set) Shape {
	shape := Shape{Type: set.Type, Earlier: planner.Earlier(set.Type)}
	for _, field := range set.Fields {
		if field.Naming {
			shape.Naming = append(shape.Naming, field)
		}
		if field.Shown {
			shape.Shown = append(shape.Shown, field)
		}
	}
	return shape
}

func (b *builder) entity(n element, shape Shape) string {
	var items []string
	for _, field := range shape.Naming {
		items = append(items, n.stored(field.Name))
	}
	for _, field := range shape.Shown {
		items = append(items, b.read(n, field))
	}
	return "[" + strings.Join(append(items, b.sameAs(n, shape.Earlier)), ", ") + "]"
}

func (b *builder) sameAs(n element, earlier []plan.Set) string {
	if len(earlier) == 0 {
		return "null"
	}
	cases := []string{"CASE"}
	for i, set := range earlier {
		n.owner = Owner{Type: set.Type.Name}
		fits := append([]string{n.name + Labels(set.Type.Labels)}, b.conditions(n, set)...)
		cases = append(cases, "WHEN "+strings.Join(fits, " AND ")+" THEN ["+strconv.Itoa(i)+", "+n.stored(set.Type.Key)+"]")
	}
	return strings.Join(cases, " ") + " END"
}

func (b *builder) limit(limit int) string {
	if limit <= 0 {
		return ""
	}
	return " LIMIT " + b.whole("limit", limit)
}

// Members returns a set's entities in no order, all of them unless limit is positive.
func (w Writer) Members(set plan.Set, shape Shape, limit int) graphdb.Statement {
	b := w.begin()
	return b.finish("RETURN ", b.entity(b.members(set), shape), " AS entity", b.limit(limit))
}

// Coded returns, in key order, the entities that have one of the codes.
func (w Writer) Coded(set plan.Set, shape Shape, codes []string) graphdb.Statement {
	b := w.begin()
	n, given := b.node(set), b.spellings("codes", codes)
	var tests []string
	for _, property := range plan.CodeFields(set.Type) {
		tests = append(tests, n.stored(property)+" IN "+given)
	}
	b.line("MATCH (", n.name, Labels(set.Type.Labels), ")")
	b.where(append(b.conditions(n, set), "("+strings.Join(tests, " OR ")+")"))
	return b.finish("RETURN ", b.entity(n, shape), " AS entity ORDER BY ", key(n, set.Type))
}

// Neighbours returns each member's stored key and the first entities that a path leads it to.
func (w Writer) Neighbours(set plan.Set, path plan.Path, shape Shape, limit int) graphdb.Statement {
	b := w.begin()
	n := b.members(set)
	reached := b.subquery("COLLECT", func() {
		end := b.reach(n, path)
		b.line("WITH ", end.name, " ORDER BY ", key(end, shape.Type), b.limit(limit))
		b.line("RETURN ", b.entity(end, shape))
	})
	return b.finish("RETURN ", n.stored(set.Type.Key), " AS key, ", reached, " AS reached")
}

// Page returns a query's rows: an entity and its metric.
func (w Writer) Page(query plan.Query, shape Shape) graphdb.Statement {
	b := w.begin()
	n, metric := b.cut(query), "metric"
	if query.Rank == nil {
		metric = "null AS metric"
	}
	b.line("WITH ", n.name, ", ", metric, " ", order(n, query), " SKIP ", b.whole("offset", query.Offset), b.limit(query.Limit))
	return b.finish("RETURN ", b.entity(n, shape), " AS entity, metric")
}

// Values returns up to limit distinct values of an attribute, in no order.
func (w Writer) Values(attribute plan.Attribute, limit int) graphdb.Statement {
	b := w.begin()
	owner := b.members(attribute.Set)
	if attribute.Hop != nil {
		_, owner = b.cross(owner, *attribute.Hop)
	}
	b.line("WITH DISTINCT ", b.read(owner, attribute.Field), " AS held WHERE held IS NOT NULL")
	return b.finish("RETURN held", b.limit(limit))
}

// Distribution returns each value of a metric, lowest first, and how many members have it.
func (w Writer) Distribution(set plan.Set, metric plan.Metric) graphdb.Statement {
	b := w.begin()
	b.measure(b.members(set), metric)
	return b.finish("RETURN toFloat(metric) AS value, count(*) AS size ORDER BY value")
}

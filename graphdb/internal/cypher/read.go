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

// ShapesOf returns the shape of each column of a table that holds entities. Only the members have their properties.
func ShapesOf(planner *plan.Planner, table *plan.Table) []*Shape {
	shapes := make([]*Shape, len(table.Show))
	for i, e := range table.Show {
		if slot, ok := e.(plan.Slot); ok && slot.Holds == plan.Entity {
			set, _ := planner.All(slot.Type.Name) // The plan has only declared types.
			if shapes[i] = new(ShapeOf(planner, set)); slot.Index > 0 {
				shapes[i].Shown = nil
			}
		}
	}
	return shapes
}

func (b *builder) entity(n string, shape Shape) string {
	if b.OnPage != nil {
		defer func(whole Storage) { b.Storage = whole }(b.Storage)
		b.Storage = b.OnPage
	}
	var items []string
	for _, field := range shape.Naming {
		items = append(items, Stored(n, field.Name))
	}
	for _, field := range shape.Shown {
		items = append(items, b.read(frame{{name: n}}, plan.Read{Owner: plan.Owner{Type: shape.Type.Name}, Field: field}))
	}
	return "[" + strings.Join(append(items, b.sameAs(n, shape.Earlier)), ", ") + "]"
}

func (b *builder) sameAs(n string, earlier []plan.Set) string {
	if len(earlier) == 0 {
		return "null"
	}
	cases := []string{"CASE"}
	for i, set := range earlier {
		fits := append([]string{n + Labels(set.Type.Labels)}, b.conditions(n, set)...)
		cases = append(cases, "WHEN "+strings.Join(fits, " AND ")+" THEN ["+strconv.Itoa(i)+", "+Stored(n, set.Type.Key)+"]")
	}
	return strings.Join(cases, " ") + " END"
}

// only returns the pipeline of rows that hold just one node.
func (b *builder) only(n string) *pipeline { return &pipeline{builder: b, frame: frame{{name: n}}} }

func byKey(t *ontology.Type) []plan.Sort {
	return []plan.Sort{{Expr: plan.Key{Of: plan.Slot{Holds: plan.Entity, Type: t}}}}
}

// Members returns a set's entities in no order, all of them unless limit is positive.
func (w Writer) Members(set plan.Set, shape Shape, limit int) graphdb.Statement {
	b := w.begin()
	n := b.members(set)
	b.only(n).sort(nil, "", b.positive("limit", limit))
	return b.finish(column{"entity", b.entity(n, shape)})
}

// Coded returns, in key order, the entities that have one of the codes.
func (w Writer) Coded(set plan.Set, shape Shape, codes []string) graphdb.Statement {
	b := w.begin()
	n, given := b.variable(set.Type.Name), b.spellings("codes", codes)
	var tests []string
	for _, property := range plan.CodeFields(set.Type) {
		tests = append(tests, Stored(n, property)+" IN "+given)
	}
	b.line("MATCH (", n, Labels(set.Type.Labels), ")")
	b.where(append(b.conditions(n, set), joined(tests, " OR ", "false")))
	b.only(n).sort(byKey(set.Type), "", "")
	return b.finish(column{"entity", b.entity(n, shape)})
}

// Named returns, in key order, up to limit entities each part of whose name is one of the texts.
func (w Writer) Named(set plan.Set, shape Shape, texts []string, limit int) graphdb.Statement {
	b := w.begin()
	n, given := b.variable(set.Type.Name), b.parameter("names", texts)
	tests := b.conditions(n, set)
	for _, property := range set.Type.NameParts {
		// A text index serves only what is known to be text.
		tests = append(tests, Stored(n, property)+" IN "+given, Stored(n, property)+" IS :: STRING NOT NULL")
	}
	b.line("MATCH (", n, Labels(set.Type.Labels), ")")
	b.where(tests)
	b.only(n).sort(byKey(set.Type), "", b.positive("limit", limit))
	return b.finish(column{"entity", b.entity(n, shape)})
}

// Neighbours returns each member's stored key and then, for each path, the first entities that it leads to.
func (w Writer) Neighbours(planner *plan.Planner, set plan.Set, paths []plan.Path, limit int) graphdb.Statement {
	b := w.begin()
	n := b.members(set)
	columns := []column{{"key", Stored(n, set.Type.Key)}}
	for i, path := range paths {
		columns = append(columns, column{"reached" + strconv.Itoa(i+1), b.block("COLLECT", func() {
			end := b.reach(n, path)
			b.only(end).sort(byKey(path.End().Type), "", b.positive("limit", limit))
			b.line("RETURN ", b.entity(end, ShapeOf(planner, path.End())))
		})})
	}
	return b.finish(columns...)
}

// Values returns up to limit values of a table's first column, in no order.
func (w Writer) Values(table *plan.Table, limit int) graphdb.Statement {
	b := w.begin()
	p := b.rows(table)
	p.sort(nil, "", b.positive("limit", limit))
	return b.finish(column{"held", b.expr(p.frame, table.Show[0])})
}

// Pages returns one row, with a list for each excerpt: the number of the table's rows,
// those of the page as lists of cells, and the verdict.
func (w Writer) Pages(planner *plan.Planner, excerpts []plan.Excerpt) graphdb.Statement {
	b := w.begin()
	var calls, names []string
	for i, excerpt := range excerpts {
		name := "page" + strconv.Itoa(i+1)
		found := b.page(excerpt.Table, ShapesOf(planner, excerpt.Table), excerpt.Page)
		statement := b.finish(column{name, "[" + strings.Join(found, ", ") + "]"})
		if len(excerpts) == 1 {
			return statement
		}
		calls, names = append(calls, "CALL () {"+indent("\n"+statement.Cypher)+"\n}"), append(names, name)
		b.lines, b.lists = nil, nil
		clear(b.listNames)
	}
	return graphdb.Statement{Cypher: strings.Join(append(calls, "RETURN "+strings.Join(names, ", ")), "\n"), Parameters: b.parameters}
}

// page finds a table's rows once, and reads the columns only of those that are on the page.
func (b *builder) page(table *plan.Table, shapes []*Shape, page graphdb.Page) []string {
	p := b.rows(table)
	cells := func() string {
		written := make([]string, len(table.Show))
		for i, e := range table.Show {
			if written[i] = b.expr(p.frame, e); shapes[i] != nil {
				written[i] = b.entity(written[i], *shapes[i])
			}
		}
		return "[" + strings.Join(written, ", ") + "]"
	}
	if len(table.Order) == 0 { // There is one row.
		verdict := "false"
		if table.Verdict != nil {
			verdict = b.cond(p.frame, table.Verdict)
		}
		rows := "[" + cells() + "][" + b.whole("offset", page.Offset) + "..][.." + b.whole("limit", page.Limit) + "]"
		return []string{"1", rows, verdict}
	}
	if page.Limit == 0 {
		b.line("WITH count(*) AS total")
		return []string{"total", "[]", "false"}
	}
	live := p.live()
	row := "[" + strings.Join(live, ", ") + "]"
	bare := len(live) == 1 && p.frame[0].name != "" // A member is never null, and a list for each would take far more room.
	if bare {
		row = live[0]
	}
	b.line("WITH collect(", row, ") AS found")
	rows := b.subquery("COLLECT", func() {
		if bare {
			b.line("UNWIND found AS ", row)
		} else {
			b.line("WITH ", strings.Join(b.unpack("found", live), ", "))
		}
		p.sort(unsettled(table), b.positive("offset", page.Offset), b.whole("limit", page.Limit))
		b.line("RETURN ", cells())
	})
	return []string{"size(found)", rows, "false"}
}

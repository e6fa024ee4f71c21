package cypher

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/query"
)

// Statements writes the statements that callers are shown.
type Statements struct {
	Planner *plan.Planner
	Writer  Writer
}

// Table answers [graphdb.Tabulator.TableStatement].
func (s Statements) Table(question query.Question, page graphdb.Page) (graphdb.Statement, error) {
	table, err := s.Planner.Table(question, page)
	if err != nil {
		return graphdb.Statement{}, err
	}
	b := s.Writer.begin()
	b.echoes = true
	p := b.rows(table)
	p.sort(unsettled(table), b.positive("offset", page.Offset), b.whole("limit", page.Limit))
	asked := slices.Concat(question.GroupBy, question.Show, []query.Column{{Figure: query.Count}})
	var columns []column
	add := func(hint, expression string) {
		name := hint
		for n := 2; slices.ContainsFunc(columns, func(c column) bool { return c.name == name }); n++ {
			name = hint + "_" + strconv.Itoa(n)
		}
		columns = append(columns, column{name, expression})
	}
	for i, e := range table.Show {
		if entity, ok := e.(plan.Slot); ok && entity.Holds == plan.Entity {
			add(heading(query.Column{Field: entity.Type.Name}), b.expr(p.frame, plan.Name{Of: entity}))
			add(entity.Type.Name+"_key", b.expr(p.frame, plan.Key{Of: entity}))
		} else {
			add(heading(asked[i]), b.alike(p.frame, e))
		}
	}
	return b.finish(columns...), nil
}

var likeAVariable = regexp.MustCompile(`^[a-z]\d*$`)

// heading names a column of a statement.
func heading(c query.Column) string {
	words := []string{c.Measure, string(c.Figure), c.Field, string(c.Bucket)}
	name := strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), "_")
	if name == "" || likeAVariable.MatchString(name) {
		return name + "_value"
	}
	return name
}

// Value answers [graphdb.Tabulator.ValueStatement].
func (s Statements) Value(question query.Question) (graphdb.Statement, error) {
	summary, err := s.Planner.Summary(question)
	if err != nil {
		return graphdb.Statement{}, err
	}
	return s.Writer.summary(summary), nil
}

// Query answers [graphdb.Graph.Statement].
func (s Statements) Query(asked graphdb.Query) (graphdb.Statement, error) {
	summary, err := s.Planner.Query(asked)
	if err != nil {
		return graphdb.Statement{}, err
	}
	return s.Writer.summary(summary), nil
}

// summary writes one row: "value", then "ranked" ({key, name, metric}) and "groups" ({key, value}) where there are any.
func (w Writer) summary(summary plan.Summary) graphdb.Statement {
	b := w.begin()
	b.echoes = summary.Ranked || summary.Groups != nil
	value := func() string {
		if summary.Value != nil {
			return b.alike(b.rows(summary.Value).frame, summary.Value.Show[0])
		}
		b.rows(summary.Rows)
		return "count(*)"
	}
	if !b.echoes {
		return b.finish(column{"value", value()})
	}
	columns := []column{{"value", "size(ranked)"}}
	if summary.Value != nil || !summary.Ranked {
		columns[0].expression = b.subquery("COLLECT", func() { b.line("RETURN ", value()) }) + "[0]"
	}
	if summary.Ranked {
		b.line("WITH *, ", b.collect(summary.Rows, "{key: KEY, name: NAME, metric: SECOND}"), " AS ranked")
		columns = append(columns, column{"ranked", "ranked"})
	}
	if groups := summary.Groups; groups != nil {
		format := "{key: FIRST, value: SECOND}"
		if groups.Show[0].Kind() == plan.Entity {
			format = "{key: NAME, entity: KEY, value: SECOND}"
		}
		columns = append(columns, column{"groups", b.collect(groups, format)})
	}
	return b.finish(columns...)
}

// collect lists a table of two columns, each row in a format that names them, or the first one's name and key.
func (b *builder) collect(table *plan.Table, format string) string {
	return b.block("COLLECT", func() {
		p := b.rows(table)
		p.sort(unsettled(table), "", "")
		words := []string{"FIRST", b.alike(p.frame, table.Show[0]), "SECOND", b.alike(p.frame, table.Show[1])}
		if entity, ok := table.Show[0].(plan.Slot); ok && entity.Holds == plan.Entity {
			words = append(words, "NAME", b.expr(p.frame, plan.Name{Of: entity}), "KEY", b.expr(p.frame, plan.Key{Of: entity}))
		}
		b.line("RETURN ", strings.NewReplacer(words...).Replace(format))
	})
}

package memory

import (
	"context"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/query"
)

var _ graphdb.Tabulator = (*Graph)(nil)

// Tabulate implements [graphdb.Tabulator].
func (g *Graph) Tabulate(ctx context.Context, question query.Question, page graphdb.Page) (graphdb.Table, error) {
	table, err := g.planner.Table(question, page)
	if err != nil {
		return graphdb.Table{}, err
	}
	return g.reader(ctx).Tabulate(table, page)
}

// Run implements [graphdb.Graph].
func (g *Graph) Run(ctx context.Context, asked graphdb.Query) (graphdb.Result, error) {
	summary, err := g.planner.Query(asked)
	if err != nil {
		return graphdb.Result{}, err
	}
	return g.reader(ctx).Run(summary, graphdb.Page{Limit: asked.Limit, Offset: asked.Offset})
}

// Distribution implements [graphdb.Graph].
func (g *Graph) Distribution(ctx context.Context, set graphdb.Set, metric graphdb.Metric) ([]graphdb.Bin, error) {
	return g.planner.Distribution(g.reader(ctx), set, metric)
}

// TableStatement implements [graphdb.Tabulator], for the graph as an import stores it.
func (g *Graph) TableStatement(question query.Question, page graphdb.Page) (graphdb.Statement, error) {
	return g.statements().Table(question, page)
}

// ValueStatement implements [graphdb.Tabulator], for the graph as an import stores it.
func (g *Graph) ValueStatement(question query.Question) (graphdb.Statement, error) {
	return g.statements().Value(question)
}

// Statement implements [graphdb.Graph], for the graph as an import stores it.
func (g *Graph) Statement(asked graphdb.Query) (graphdb.Statement, error) {
	return g.statements().Query(asked)
}

func (g *Graph) statements() cypher.Statements {
	return cypher.Statements{Planner: g.planner, Writer: cypher.Writer{Zone: g.ontology.Zone, Storage: cypher.Imported{Ontology: g.ontology}}}
}

func (g *Graph) reader(ctx context.Context) plan.Reader {
	return func(excerpts ...plan.Excerpt) ([]graphdb.Table, error) {
		spent := newEffort(ctx)
		defer spent.end()
		tables := make([]graphdb.Table, len(excerpts))
		for i, excerpt := range excerpts {
			tables[i] = search{Graph: g, done: spent.ctx.Done(), effort: spent}.page(excerpt.Table, excerpt.Page)
		}
		return tables, spent.err()
	}
}

func (s search) page(table *plan.Table, page graphdb.Page) (result graphdb.Table) {
	columns := make([]func(row) graphdb.Cell, len(table.Show))
	for i, e := range table.Show {
		columns[i] = s.shown(e)
	}
	show := func(r row) bool {
		cells := make([]graphdb.Cell, len(columns))
		for i, column := range columns {
			cells[i] = column(r)
		}
		result.Rows = append(result.Rows, cells)
		return true
	}
	if len(table.Stages) == 0 && len(table.Order) == 1 { // Only the key orders the members, and they come in its order.
		members := s.members(table.From)
		result.Total, members = len(members), members[min(page.Offset, len(members)):]
		for _, node := range members[:min(page.Limit, len(members))] {
			show(row{entityCell(node, 0)})
		}
		return result
	}
	verdict := s.cond(plan.Any{})
	if table.Verdict != nil {
		verdict = s.cond(table.Verdict)
	}
	counted := filter(s.rows(table), func(r row) bool {
		result.Total++
		result.Holds = verdict(r)
		return page.Limit > 0
	})
	s.cut(counted, plan.Cut{Order: table.Order, Skip: page.Offset, Top: page.Limit})(show)
	return result
}

func (s search) shown(e plan.Expr) func(row) graphdb.Cell {
	compute := s.expr(e)
	return func(r row) graphdb.Cell {
		held := compute(r)
		if !held.present || e.Kind() != plan.Entity {
			return graphdb.Cell{Value: held.value(e.Kind(), s.ontology.Zone)}
		}
		slot := e.(plan.Slot)
		nodes := s.types[slot.Type.Name]
		if slot.Index == 0 {
			return graphdb.Cell{Entity: new(nodes.entity(held.node))}
		}
		return graphdb.Cell{Entity: &graphdb.Entity{Type: slot.Type.Name, Names: nodes.names(held.node)}}
	}
}

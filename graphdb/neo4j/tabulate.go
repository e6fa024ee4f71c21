package neo4j

import (
	"context"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/query"
)

var _ graphdb.Tabulator = (*graph)(nil)

func (g *graph) Tabulate(ctx context.Context, question query.Question, page graphdb.Page) (graphdb.Table, error) {
	table, err := g.planner.Table(question, page)
	if err != nil {
		return graphdb.Table{}, err
	}
	return g.pages(ctx).Tabulate(table, page)
}

func (g *graph) Run(ctx context.Context, asked graphdb.Query) (graphdb.Result, error) {
	summary, err := g.planner.Query(asked)
	if err != nil {
		return graphdb.Result{}, err
	}
	return g.pages(ctx).Run(summary, graphdb.Page{Limit: asked.Limit, Offset: asked.Offset})
}

func (g *graph) Distribution(ctx context.Context, set graphdb.Set, metric graphdb.Metric) ([]graphdb.Bin, error) {
	return g.planner.Distribution(g.pages(ctx), set, metric)
}

func (g *graph) TableStatement(question query.Question, page graphdb.Page) (graphdb.Statement, error) {
	return g.statements().Table(question, page)
}

func (g *graph) ValueStatement(question query.Question) (graphdb.Statement, error) {
	return g.statements().Value(question)
}

func (g *graph) Statement(asked graphdb.Query) (graphdb.Statement, error) {
	return g.statements().Query(asked)
}

func (g *graph) statements() cypher.Statements {
	return cypher.Statements{Planner: g.planner, Writer: cypher.Writer{Zone: g.reader.Zone, Storage: g.storage}}
}

// pages reads each page with one statement.
func (g *graph) pages(ctx context.Context) plan.Reader {
	return func(table *plan.Table, page graphdb.Page) (graphdb.Table, error) {
		shapes := cypher.ShapesOf(g.planner, table)
		answer, err := g.trusting(ctx, func(w cypher.Writer) graphdb.Statement { return w.Page(table, shapes, page) })
		if err != nil {
			return graphdb.Table{}, err
		}
		total, _ := answer[0].(int64)
		result := graphdb.Table{Total: int(total), Holds: answer[2] == true}
		for _, row := range list(answer[1]) {
			cells := make([]graphdb.Cell, len(shapes))
			for i, returned := range list(row) {
				cells[i] = g.cell(table.Show[i].Kind(), shapes[i], returned)
			}
			result.Rows = append(result.Rows, cells)
		}
		return result, nil
	}
}

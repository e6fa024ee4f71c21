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

// pages reads all that an answer needs with one statement.
func (g *graph) pages(ctx context.Context) plan.Reader {
	return func(excerpts ...plan.Excerpt) ([]graphdb.Table, error) {
		answers, err := g.trusting(ctx, func(w cypher.Writer) graphdb.Statement { return w.Pages(g.planner, excerpts) })
		if err != nil {
			return nil, err
		}
		tables := make([]graphdb.Table, len(excerpts))
		for i, excerpt := range excerpts {
			tables[i] = g.table(excerpt.Table, list(answers[i]))
		}
		return tables, nil
	}
}

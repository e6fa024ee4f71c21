package resolve

import (
	"context"

	"grounder/graphdb"
	"grounder/query"
)

// Rankings returns every ranking of a question, at any depth.
func Rankings(q query.Question) []query.Ranking {
	rankings := []query.Ranking{q.Ranking}
	visitor{
		set: func(s *query.Set) {
			if s.Rank != nil {
				rankings = append(rankings, *s.Rank)
			}
		},
		cond: func(_ string, c *query.Cond, _ bool) {
			if c.Compare != nil && c.Compare.To != nil {
				rankings = append(rankings, c.Compare.To.Ranking)
			}
		},
	}.question(&q)
	return rankings
}

// TiedBeyond counts the members or groups that a finding's top leaves out although they are level with its last.
// That takes one more read, so only a full top in one order is looked at.
func (r *Resolver) TiedBeyond(ctx context.Context, found Finding) (int, error) {
	q := found.Question
	graph, tabulates := r.grounder.Graph().(graphdb.Tabulator)
	if !tabulates || q.Top == 0 || q.Ties || q.Distinct || len(q.Order) != 1 || q.Skip+len(q.Per) > 0 || found.Table.Total < q.Top {
		return 0, nil
	}
	if q.Ties = true; len(q.GroupBy) == 0 {
		q.Show = []query.Column{{}} // Another column may give a member several rows.
	}
	table, err := graph.Tabulate(ctx, q, graphdb.Page{Limit: 1})
	return max(table.Total-q.Top, 0), err
}

package resolve

import "grounder/query"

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

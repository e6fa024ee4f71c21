package plan

import (
	"math"
	"slices"

	"grounder/graphdb"
	"grounder/query"
)

// Summary is the tables behind a [graphdb.Result], and behind a statement of one row.
type Summary struct {
	// Value has one row, which starts with the figure. If it is nil, the figure is the number of Rows.
	Value *Table
	// Rows shows the members and, if Ranked, the value that each is ranked by.
	Rows   *Table
	Ranked bool
	// Groups, if set, shows a key and a figure.
	Groups *Table
}

// Everything is the page of all rows.
var Everything = graphdb.Page{Limit: math.MaxInt32}

// Summary checks a bound question for [graphdb.Tabulator.ValueStatement].
func (p *Planner) Summary(q query.Question) (Summary, error) {
	return lower(p, func(l *lowering) Summary {
		table := l.table(q)
		switch {
		case single(q):
			return Summary{Value: table}
		case len(q.GroupBy) > 0:
			return l.groupSummary(q, table)
		case len(q.Order) == 0 || q.Distinct || slices.ContainsFunc(table.Stages, fansOut):
			return Summary{Rows: table}
		}
		q.Show = []query.Column{{}, q.Order[0].Column}
		ranked := l.table(q)
		if slices.ContainsFunc(ranked.Stages, fansOut) {
			return Summary{Rows: table}
		}
		return Summary{Rows: ranked, Ranked: true}
	})
}

func fansOut(stage Stage) bool {
	_, joins := stage.(*Join)
	_, spreads := stage.(Spread)
	return joins || spreads
}

func (l *lowering) groupSummary(q query.Question, groups *Table) Summary {
	figure := query.Column{Figure: query.Count}
	at := slices.IndexFunc(q.Show, func(c query.Column) bool {
		return !slices.ContainsFunc(operands(&c), func(operand query.Column) bool { return !operand.IsFigure() })
	})
	if at >= 0 {
		figure = q.Show[at]
	}
	summary := Summary{Value: l.table(query.Question{Of: q.Of, Show: []query.Column{figure}})}
	if len(q.GroupBy) == 1 && (at >= 0 || len(q.Show) == 0) {
		groups.Show = []Expr{groups.Show[0], groups.Show[1+max(at, 0)]}
		summary.Groups = groups
	}
	return summary
}

// Query checks a query.
func (p *Planner) Query(asked graphdb.Query) (Summary, error) {
	return lower(p, func(l *lowering) (summary Summary) {
		l.require(asked.Limit >= 0 && asked.Offset >= 0, "a page's limit and offset cannot be negative")
		kept, figure := l.setOf(asked.Set), l.figureOf(asked.Figure)
		members := query.Question{Of: kept, Show: []query.Column{{}}}
		if rank := asked.Rank; rank != nil {
			metric := l.metricOf(kept.Type, rank.Metric)
			members.Show, summary.Ranked = append(members.Show, metric), true
			members.Order = []query.Sort{{Column: metric, Descending: !rank.Ascending}}
			if members.Top, members.Ties = rank.Top, rank.Ties; rank.Top <= 0 {
				members.Top, members.Ties = Everything.Limit, false // A top leaves out those with no value.
			}
			kept.Rank = &members.Ranking
		}
		summary.Rows = l.table(members)
		if figure.Figure != query.Count {
			summary.Value = l.table(query.Question{Of: kept, Show: []query.Column{figure}})
		}
		if asked.Group != nil {
			key := l.groupKeyOf(kept.Type, *asked.Group)
			summary.Groups = l.table(query.Question{Of: kept, GroupBy: []query.Column{key}, Show: []query.Column{figure}})
		}
		return summary
	})
}

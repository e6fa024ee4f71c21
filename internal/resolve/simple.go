package resolve

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

// ask answers a question that a graphdb.Query can say, and makes the table of that one result.
func (r *run) ask(ctx context.Context, lowered graphdb.Query) (err error) {
	q, graph := r.Told.Question, r.grounder.Graph()
	lowered.Limit, lowered.Offset = r.page.Limit, r.page.Offset
	lists, contested := len(q.GroupBy) == 0 && !SingleRow(q), len(q.GroupBy) > 0 && len(q.Order) > 0
	if lists && lowered.Rank == nil && q.Top > 0 {
		lowered.Limit = min(lowered.Limit, max(q.Top-lowered.Offset, 0))
	}
	if measure := r.schema.Measure(q.Show[0].Measure); measure != nil && measure.Concept != "" && len(q.GroupBy) > 0 {
		// The query has no group for what lacks the measure's concept, so the table has none either.
		r.Question.Of.Where = appendUnlike(r.Question.Of.Where, query.Cond{Concept: measure.Concept})
	}
	if r.Statement, err = graph.Statement(lowered); err != nil || r.dry {
		return unanswerable(err)
	}
	if contested && q.Top > 0 {
		lowered.Limit = 0
	}
	if r.Summary, err = graph.Run(ctx, lowered); err != nil {
		return err
	}
	found := r.Summary
	figure := graphdb.Table{Rows: [][]graphdb.Cell{{{Value: found.Value}}}, Total: 1, Holds: q.Whether && found.Count > 0}
	switch {
	case lists:
		r.Table, r.Told.Table = memberTable(r.Question, found, r.page.Offset), memberTable(q, found, r.page.Offset)
		return nil
	case contested:
		err = r.rankGroups(ctx, lowered)
	case len(q.GroupBy) > 0:
		r.Told.Table = r.groupTable(q, found.Groups)
		r.Total = &Finding{query.Question{Of: q.Of, Show: q.Show}, figure}
	default:
		if bound, tested := testOf(q); tested {
			n, known := found.Value.Number()
			figure.Holds = known && bound.Meets(n)
		}
		r.Told.Table = figure
	}
	r.Table = r.Told.Table
	rest := r.Table.Rows[min(r.page.Offset, r.Table.Total):]
	r.Table.Rows = rest[:min(r.page.Limit, len(rest))]
	r.Table.More = len(r.Table.Rows) < len(rest)
	return err
}

func memberTable(q query.Question, found graphdb.Result, offset int) graphdb.Table {
	table := graphdb.Table{Total: found.Count, Holds: q.Whether && found.Count > 0}
	if len(q.Order) == 0 && q.Top > 0 {
		table.Total = min(table.Total, q.Top)
	}
	table.More = offset+len(found.Rows) < table.Total
	for _, row := range found.Rows {
		table.Rows = append(table.Rows, lists.Map(q.Show, func(c query.Column) graphdb.Cell {
			switch {
			case isMember(c):
				return graphdb.Cell{Entity: &row.Entity}
			case len(q.Order) > 0 && same(c, q.Order[0].Column):
				return graphdb.Cell{Value: row.Metric}
			}
			return graphdb.Cell{Value: row.Properties[c.Field]}
		}))
	}
	return table
}

// endOf returns the type that a bound column's path leads to.
func endOf(typ string, c query.Column) string {
	if len(c.Via) > 0 {
		return c.Via[len(c.Via)-1].Type
	}
	return typ
}

func (r *Resolver) groupTable(q query.Question, groups []graphdb.Group) graphdb.Table {
	key := q.GroupBy[0]
	numbers := key.Field != "" && r.fieldAt(endOf(q.Of.Type, key), key.Field).Kind == ontology.Number
	rows := lists.Map(groups, func(group graphdb.Group) []graphdb.Cell {
		var cell graphdb.Cell
		switch n, err := strconv.ParseFloat(group.Key, 64); {
		case group.Entity != "":
			typ, key := graphdb.SplitID(group.Entity)
			cell.Entity = &graphdb.Entity{Type: typ, Names: graphdb.Names{Key: key, Name: group.Key}}
		case numbers && err == nil:
			cell.Value = graphdb.NumberValue(n)
		case group.Key != "":
			cell.Value = graphdb.TextValue(group.Key)
		}
		return []graphdb.Cell{cell, {Value: group.Value}}
	})
	return graphdb.Table{Rows: rows, Total: len(rows), Holds: q.Whether && len(rows) > 0}
}

// rankGroups orders the groups of a result. If only some are kept, its figure and members become the winner's.
func (r *run) rankGroups(ctx context.Context, whole graphdb.Query) (err error) {
	q := r.Told.Question
	groups := ranked(r.Summary.Groups, q.Ranking)
	r.Told.Table = r.groupTable(q, groups)
	if q.Top > 0 && len(groups) > 0 && whole.Rank == nil {
		winner := whole
		winner.Set, winner.Limit = r.within(whole, q.GroupBy[0], groups[0]), r.page.Limit
		if r.Statement, err = r.grounder.Graph().Statement(winner); err != nil {
			return err
		}
		r.Summary, err = r.grounder.Graph().Run(ctx, winner)
	}
	r.Summary.Groups = groups
	return err
}

// ranked returns the groups that a ranking by their figure keeps, best first.
// The members that have nothing to be grouped by win no top.
func ranked(groups []graphdb.Group, ranking query.Ranking) []graphdb.Group {
	compare := func(a, b graphdb.Group) int {
		x, _ := a.Value.Number()
		y, _ := b.Value.Number()
		if ranking.Order[0].Descending {
			return cmp.Compare(y, x)
		}
		return cmp.Compare(x, y)
	}
	sorted := lists.Keep(groups, func(g graphdb.Group) bool { return !g.Value.Missing() && (g.Key != "" || ranking.Top == 0) })
	if slices.SortStableFunc(sorted, compare); ranking.Top == 0 {
		return append(sorted, lists.Keep(groups, func(g graphdb.Group) bool { return g.Value.Missing() })...)
	}
	end := min(ranking.Top, len(sorted))
	for ranking.Ties && end < len(sorted) && compare(sorted[end], sorted[end-1]) == 0 {
		end++
	}
	return sorted[:end]
}

// within returns the members of a query's set that fall in one of its groups.
func (r *Resolver) within(whole graphdb.Query, key query.Column, group graphdb.Group) graphdb.Set {
	end := graphdb.Set{Type: endOf(whole.Set.Type, key)}
	filter := func(op graphdb.Op, values ...graphdb.Value) {
		end.Filters = append(end.Filters, graphdb.Filter{Property: key.Field, Op: op, Values: values})
	}
	cell := r.groupTable(query.Question{Of: query.Set{Type: whole.Set.Type}, GroupBy: []query.Column{key}}, []graphdb.Group{group}).Rows[0][0]
	switch {
	case cell.Entity != nil:
		end.Keys = []string{cell.Entity.Key}
	case key.Bucket != "":
		span, _ := bucketStretch(key.Bucket, group.Key, r.schema.Zone)
		filter(graphdb.AtLeast, graphdb.TimeValue(span.start))
		filter(graphdb.Below, graphdb.TimeValue(span.end))
	default:
		others := lists.Keep(r.grounder.Values(end.Type, key.Field), func(stored string) bool {
			return stored != group.Key && text.ValueKey(stored) == text.ValueKey(group.Key)
		})
		filter(graphdb.In, append([]graphdb.Value{cell.Value}, lists.Map(others, graphdb.TextValue)...)...)
	}
	set := whole.Set
	if len(key.Via) == 0 {
		set.Filters = slices.Concat(set.Filters, end.Filters)
	} else {
		set.Links = append(slices.Clip(set.Links), graphdb.Link{Path: whole.Group.Path, To: end})
	}
	return set
}

package parse

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"grounder/graphdb"
)

// The most winners that a plan may be narrowed to. Past them the ranking stays Unused.
const (
	mostWinners       = 100
	mostWinningGroups = 12
)

// Contest is a ranking that was run to narrow a plan: "the latest order" of "who placed the latest order".
type Contest struct {
	Query  graphdb.Query
	Result graphdb.Result
}

// Complete reads from the graph what some plans depend on: the winners of an
// inner ranking, or of a ranking of groups, each of which gets a plan of its own, best first.
// Until then the word of such a ranking is Unused. Other plans come back as they are.
func (p *Parser) Complete(ctx context.Context, plans []Plan) ([]Plan, error) {
	var complete []Plan
	for _, plan := range plans {
		more, err := p.complete(ctx, plan)
		if err != nil {
			return nil, err
		}
		complete = append(complete, more...)
	}
	return complete, nil
}

func (p *Parser) complete(ctx context.Context, plan Plan) ([]Plan, error) {
	builder := plan.waiting
	if builder == nil {
		return []Plan{plan}, nil
	}
	ready := builder.plan
	open := slices.ContainsFunc(ready.Vague, func(v Vague) bool { return v.Bound == nil })
	if open || len(ready.Choices)+len(ready.Unused) > 0 {
		return []Plan{ready}, nil
	}
	narrow := p.winningGroups
	if builder.question.Inner != nil {
		narrow = p.winningMembers
	}
	plans, err := narrow(ctx, *builder)
	if err == nil && len(plans) == 0 {
		return []Plan{plan}, nil
	}
	return plans, err
}

func (p *Parser) winningMembers(ctx context.Context, builder planner) ([]Plan, error) {
	inner := builder.question.Inner
	query := graphdb.Query{Set: builder.set(inner.Of), Rank: builder.rank(&inner.Ranking, inner.Of), Limit: mostWinners}
	result, err := p.grounder.Graph().Run(ctx, query)
	if err != nil || result.More || len(result.Rows) == 0 {
		return nil, err
	}
	for _, row := range result.Rows {
		builder.winners = append(builder.winners, row.Key)
	}
	vague := builder.plan.Vague
	plan := builder.build()
	plan.Contest, plan.Vague = &Contest{query, result}, vague
	return []Plan{plan}, nil
}

func (p *Parser) winningGroups(ctx context.Context, builder planner) ([]Plan, error) {
	whole, group := builder.plan, builder.question.Group
	result, err := p.grounder.Graph().Run(ctx, whole.Query)
	if err != nil {
		return nil, err
	}
	groups := keep(result.Groups, func(g graphdb.Group) bool { return g.Key != "" && !g.Value.Missing() })
	if len(groups) == 0 || group.Cut.Top == 0 && len(groups) > mostWinningGroups {
		return []Plan{whole}, nil
	}
	owner := builder.typeOf(group.Node)
	if group.Cut.Ascending && whole.Query.Figure.Aggregate != graphdb.Average {
		// A group with no members is not among the results, and would be the lowest.
		if gaps, err := p.hasEmptyGroups(ctx, owner, whole.Query.Group, groups); gaps || err != nil {
			return nil, err
		}
	}
	if groups = group.Cut.of(groups); len(groups) > mostWinningGroups {
		return nil, nil
	}
	plans := make([]Plan, len(groups))
	for i, winner := range groups {
		plans[i] = whole
		plans[i].Query.Set = p.within(whole.Query, owner, winner.Key)
	}
	return plans, nil
}

// of returns the groups that make the cut, best first.
func (c *Cut) of(groups []graphdb.Group) []graphdb.Group {
	compare := func(a, b graphdb.Group) int {
		x, _ := a.Value.Number()
		y, _ := b.Value.Number()
		if c.Ascending {
			return cmp.Compare(x, y)
		}
		return cmp.Compare(y, x)
	}
	sorted := slices.SortedStableFunc(slices.Values(groups), compare)
	end := min(cmp.Or(c.Top, len(sorted)), len(sorted))
	for c.Ties && end < len(sorted) && compare(sorted[end], sorted[end-1]) == 0 {
		end++
	}
	return sorted[:end]
}

func (p *Parser) hasEmptyGroups(ctx context.Context, owner string, by *graphdb.Grouping, groups []graphdb.Group) (bool, error) {
	if by.Bucket == "" {
		values, err := p.grounder.Graph().Values(ctx, owner, by.Property, len(groups))
		return len(values) == 0, err
	}
	for i, group := range groups[1:] {
		_, end := bucketSpan(by.Bucket, groups[i].Key, p.schema.Zone)
		if start, _ := bucketSpan(by.Bucket, group.Key, p.schema.Zone); !start.Equal(end) {
			return true, nil
		}
	}
	return false, nil
}

// within returns the members of a query's set that fall in one of its groups.
func (p *Parser) within(query graphdb.Query, owner, key string) graphdb.Set {
	set, by := query.Set, query.Group
	filters := []graphdb.Filter{{Property: by.Property, Op: graphdb.In, Values: textValues([]string{key})}}
	if by.Bucket != "" {
		start, end := bucketSpan(by.Bucket, key, p.schema.Zone)
		if old := set.Period; old == nil || !old.Outside && old.Property == by.Property && !start.Before(old.Start) && (old.End.IsZero() || !end.After(old.End)) {
			set.Period = &graphdb.Period{Property: by.Property, Start: start, End: end}
			return set
		}
		filters = []graphdb.Filter{
			{Property: by.Property, Op: graphdb.AtLeast, Values: []graphdb.Value{graphdb.TimeValue(start)}},
			{Property: by.Property, Op: graphdb.Below, Values: []graphdb.Value{graphdb.TimeValue(end)}},
		}
	}
	if len(by.Path) == 0 {
		set.Filters = slices.Concat(set.Filters, filters)
	} else {
		set.Links = append(slices.Clip(set.Links), graphdb.Link{Path: by.Path, To: graphdb.Set{Type: owner, Filters: filters}})
	}
	return set
}

// bucketSpan returns the time that a bucket's key stands for, end exclusive.
func bucketSpan(bucket graphdb.Bucket, key string, zone *time.Location) (start, end time.Time) {
	const monthsInQuarter, daysInWeek = 3, 7
	year, month, day := 0, 1, 1
	if bucket == graphdb.Quarter {
		_, _ = fmt.Sscanf(key, "%d-Q%d", &year, &month)
		month = (month-1)*monthsInQuarter + 1
	} else {
		_, _ = fmt.Sscanf(key, "%d-%d-%d", &year, &month, &day) // A shorter key leaves the rest at 1.
	}
	start = time.Date(year, time.Month(month), day, 0, 0, 0, 0, zone)
	length := map[graphdb.Bucket]struct{ years, months, days int }{
		graphdb.Day: {days: 1}, graphdb.Week: {days: daysInWeek}, graphdb.Month: {months: 1},
		graphdb.Quarter: {months: monthsInQuarter}, graphdb.Year: {years: 1},
	}[bucket]
	return start, start.AddDate(length.years, length.months, length.days)
}

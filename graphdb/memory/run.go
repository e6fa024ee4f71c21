package memory

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// Run implements [graphdb.Graph].
func (g *Graph) Run(ctx context.Context, asked graphdb.Query) (graphdb.Result, error) {
	query, err := g.planner.Query(asked)
	if err != nil {
		return graphdb.Result{}, err
	}
	search, nodes := g.search(ctx), g.nodesOf(query.Set)
	members := search.members(query.Set)
	measure := func(int32) graphdb.Value { return graphdb.Value{} }
	if query.Rank != nil {
		measure = search.metric(query.Set, query.Rank.Metric)
		members = rank(members, measure, query.Rank)
	}
	result := graphdb.Result{Value: nodes.figure(query.Figure, members), Count: len(members)}
	rest := members[min(query.Offset, len(members)):]
	for _, node := range rest[:min(query.Limit, len(rest))] {
		result.Rows = append(result.Rows, graphdb.Row{Entity: nodes.entity(node), Metric: measure(node)})
	}
	result.More = len(rest) > query.Limit
	if query.Group != nil {
		result.Groups = search.groups(query, members)
	}
	return result, ctx.Err()
}

// rank orders and cuts members.
func rank(members []int32, measure func(int32) graphdb.Value, rank *plan.Rank) []int32 {
	type standing struct {
		node  int32
		place float64
	}
	direction := -1.0
	if rank.Ascending {
		direction = 1
	}
	var standings []standing
	for _, node := range members {
		if value := measure(node); !value.Missing() {
			standings = append(standings, standing{node, direction * scalar(value)})
		}
	}
	slices.SortFunc(standings, func(a, b standing) int {
		return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(a.node, b.node))
	})
	var kept []int32
	for i, s := range standings {
		if rank.Top > 0 && i >= rank.Top && (!rank.Ties || s.place != standings[i-1].place) {
			break
		}
		kept = append(kept, s.node)
	}
	return kept
}

// Distribution implements [graphdb.Graph].
func (g *Graph) Distribution(ctx context.Context, asked graphdb.Set, by graphdb.Metric) ([]graphdb.Bin, error) {
	set, metric, err := g.planner.Distribution(asked, by)
	if err != nil {
		return nil, err
	}
	search, counts := g.search(ctx), map[float64]int{}
	measure := search.metric(set, metric)
	for _, node := range search.members(set) {
		if n, ok := measure(node).Number(); ok {
			counts[n]++
		}
	}
	var bins []graphdb.Bin
	for _, n := range slices.Sorted(maps.Keys(counts)) {
		bins = append(bins, graphdb.Bin{Value: n, Count: counts[n]})
	}
	return bins, ctx.Err()
}

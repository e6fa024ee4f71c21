package resolve

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/policy"
	"grounder/query"
)

// A distribution takes a scan, and only informs a suggestion, so conversations share it for a while.
const (
	mostSpreads = 256
	spreadLife  = 5 * time.Minute
	// mostSampled bounds a sample that the graph cannot tally itself.
	mostSampled = 100_000
)

type spreadCache = *lru.Cache[string, heldSpread]

type heldSpread struct {
	policy.Spread
	readAt time.Time
}

func newSpreadCache() spreadCache {
	cache, _ := lru.New[string, heldSpread](mostSpreads) // It fails only for a size below one.
	return cache
}

// Figure returns the column that the word is said of, as it is for a member of Sample.Of.
func (v Vague) Figure() query.Column { return v.Sample.Show[len(v.Sample.Show)-1] }

// Spread returns how a vague word's figure is distributed. The caller must not change it.
func (r *Resolver) Spread(ctx context.Context, word Vague) (policy.Spread, error) {
	if SingleRow(word.Sample) {
		return nil, nil
	}
	// "Last week" and its translation are one period.
	key, err := json.Marshal(word.Sample.Edit(func(c query.Cond) query.Cond {
		if c.During != nil {
			c.During.Text = ""
		}
		return c
	}))
	if err != nil {
		return nil, err
	}
	if spread, held := r.spreads.Get(string(key)); held && time.Since(spread.readAt) < spreadLife {
		return spread.Spread, nil
	}
	spread, err := r.tally(ctx, word)
	if err == nil {
		r.spreads.Add(string(key), heldSpread{spread, time.Now()})
	}
	return spread, err
}

func (r *Resolver) tally(ctx context.Context, word Vague) (policy.Spread, error) {
	l := lowering{Resolver: r}
	population, metric := l.set(word.Sample.Of), l.metric(word.Sample.Of.Type, word.Figure())
	if !l.failed && len(word.Sample.GroupBy) == 0 {
		bins, err := r.grounder.Graph().Distribution(ctx, population, metric)
		return lists.Map(bins, func(bin graphdb.Bin) policy.Tally { return policy.Tally(bin) }), err
	}
	graph, tabulates := r.grounder.Graph().(graphdb.Tabulator)
	if !tabulates {
		return nil, nil
	}
	table, err := graph.Tabulate(ctx, word.Sample, graphdb.Page{Limit: mostSampled})
	counts := map[float64]int{}
	for _, row := range table.Rows {
		if n, known := row[len(row)-1].Value.Number(); known {
			counts[n]++
		}
	}
	return lists.Map(slices.SortedFunc(maps.Keys(counts), cmp.Compare), func(n float64) policy.Tally { return policy.Tally{Value: n, Count: counts[n]} }), err
}

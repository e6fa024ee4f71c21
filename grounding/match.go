package grounding

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/internal/fair"
	"grounder/policy"
)

// ErrUnknownType marks a query that names a type which the ontology lacks.
var ErrUnknownType = errors.New("unknown type")

const (
	defaultLimit = 5
	// nearMisses is how many candidates that are not valid are kept, unless a query's limit asks for more.
	nearMisses = 10
)

// Match looks names up on every core, and returns one mention for each query,
// in order. It reads the graph only for codes of unnamed types, once a type,
// and for the values of an attribute that is not yet indexed.
func (g *Grounder) Match(ctx context.Context, queries []Query) ([]Mention, error) {
	coded, err := g.readCodes(ctx, queries)
	if err != nil {
		return nil, err
	}
	mentions := make([]Mention, len(queries))
	if err := g.matchValues(ctx, queries, mentions); err != nil {
		return nil, err
	}
	err = onEveryCore(ctx, len(queries), func(i int) {
		if query := queries[i]; query.Attribute == "" {
			mentions[i] = g.decide(query.Text, g.rank(query, coded[i], cmp.Or(query.Limit, defaultLimit)), nil, query.Limit)
		}
	})
	if err != nil {
		return nil, err
	}
	return mentions, nil
}

// onEveryCore does some jobs, and leaves the rest undone once the context ends. Many jobs
// are heavy work, and are done a few at a time so that other callers get their turns.
func onEveryCore(ctx context.Context, jobs int, do func(job int)) error {
	var next atomic.Int64
	some := func(ctx context.Context) error {
		for range fair.LightBatch {
			job := int(next.Add(1)) - 1
			if job >= jobs || ctx.Err() != nil {
				break
			}
			do(job)
		}
		return ctx.Err()
	}
	var workers errgroup.Group
	for range min(runtime.GOMAXPROCS(0), jobs) {
		workers.Go(func() (err error) {
			if jobs <= fair.LightBatch {
				return some(ctx)
			}
			for err == nil && int(next.Load()) < jobs {
				err = fair.Heavy.Do(ctx, some)
			}
			return err
		})
	}
	return cmp.Or(workers.Wait(), ctx.Err())
}

// candidates returns every valid candidate for a name and some near misses, best first.
func (g *Grounder) candidates(ctx context.Context, text string, types []string) ([]Candidate, error) {
	query := Query{Text: text, Types: types}
	coded, err := g.readCodes(ctx, []Query{query})
	if err != nil {
		return nil, err
	}
	return g.rank(query, coded[0], nearMisses), nil
}

func (g *Grounder) checkTypes(types []string) error {
	for _, typ := range types {
		if g.ontology.Type(typ) == nil {
			return fmt.Errorf("%w %q", ErrUnknownType, typ)
		}
	}
	return nil
}

// rank merges the index's hits with the codes read live. It keeps all that are
// valid, and near misses up to a total of fill.
func (g *Grounder) rank(query Query, coded []nameindex.Hit, fill int) []Candidate {
	fill = max(fill, 2) // the margin is measured from the runner-up
	var hits []nameindex.Hit
	if len(coded) == 0 {
		hits = g.names.Leading(query.Text, query.Types, nameindex.Cut{Limits: g.limits, Fill: fill})
	} else { // an exact code leaves no room for a guess at a name
		hits = append(g.names.Exact(query.Text, query.Types), coded...)
		slices.SortFunc(hits, nameindex.CompareHits)
	}
	hits = oneForEachNode(hits)

	candidates := make([]Candidate, 0, min(len(hits), fill))
	for i := range hits {
		valid := g.limits.Valid(hits[i].Score, hits[0].Score)
		if !valid && i >= fill {
			break
		}
		candidates = append(candidates, candidateOf(&hits[i], valid))
	}
	return candidates
}

// oneForEachNode keeps one hit for a node that fits several types: its best,
// and of equals the one under the ontology's first type.
func oneForEachNode(hits []nameindex.Hit) []nameindex.Hit {
	if !slices.ContainsFunc(hits, func(h nameindex.Hit) bool { return h.SameAs != "" }) {
		return hits
	}
	node := func(h nameindex.Hit) string { return cmp.Or(h.SameAs, graphdb.ID(h.Type, h.Key)) }
	best := map[string]nameindex.Hit{}
	for _, hit := range hits {
		if kept, ok := best[node(hit)]; !ok || hit.Score == kept.Score && hit.SameAs == "" {
			best[node(hit)] = hit
		}
	}
	return slices.DeleteFunc(hits, func(h nameindex.Hit) bool { return best[node(h)] != h })
}

func candidateOf(hit *nameindex.Hit, valid bool) Candidate {
	parts := make([]ScorePart, 0, 8)
	for name, value := range hit.Parts {
		parts = append(parts, ScorePart{name, value})
	}
	return Candidate{
		ID: graphdb.ID(hit.Type, hit.Key), Type: hit.Type, Name: hit.Name,
		Score: hit.Score, Valid: valid, Matched: hit.Matched, Parts: slices.Clone(parts),
	}
}

// decide is verdictOn, with the binding of the entity that a name resolves to.
func (g *Grounder) decide(text string, candidates []Candidate, bound []string, limit int) Mention {
	mention := g.verdictOn(text, candidates, bound, limit)
	if mention.Decision == policy.Resolve {
		mention.Binding = g.binding(mention.Entity)
	}
	return mention
}

// verdictOn applies the policy to all of a name's candidates, best first, and only
// then cuts the list. The entity that it resolves to is never cut.
func (g *Grounder) verdictOn(text string, candidates []Candidate, bound []string, limit int) Mention {
	field := make([]policy.Candidate, len(candidates))
	for i, c := range candidates {
		field[i] = policy.Candidate{ID: c.ID, Score: c.Score, Fit: c.Fit, Bound: slices.Contains(bound, c.ID)}
	}
	verdict := policy.Decide(field, g.limits)
	mention := Mention{
		Text: text, Decision: verdict.Decision, Rule: verdict.Rule, Margin: verdict.Margin,
		Entity: verdict.Entity, Open: verdict.Open,
	}
	if limit <= 0 {
		limit = defaultLimit
	}
	if mention.Candidates = candidates; len(candidates) > limit {
		mention.Candidates = slices.Clone(candidates[:limit])
	}
	if verdict.Decision == policy.Resolve {
		if at := slices.IndexFunc(candidates, func(c Candidate) bool { return c.ID == verdict.Entity }); at >= limit {
			mention.Candidates[limit-1] = candidates[at]
		}
	}
	return mention
}

func (g *Grounder) binding(id string) *Binding {
	name, key := graphdb.SplitID(id)
	typ := g.ontology.Type(name)
	return &Binding{Label: typ.Labels[0], Property: typ.Key, Value: g.graph.StoredKey(name, key)}
}

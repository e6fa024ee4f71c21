package reconcile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/fair"
	"grounder/ontology"
)

const (
	// batchSize is what clients are asked to send, well under the default batch limit.
	batchSize    = 100
	defaultLimit = 5
	mostChoices  = 100
	// mostValues bounds the evidence of one query, since each value may be a look-up.
	mostValues = 50
)

// KeyParameter is the query parameter that holds a key's secret, since OpenRefine sends no header.
const KeyParameter = "api_key"

// Access is how a caller reaches the service.
type Access struct {
	// Endpoint is the service's URL, and Secret the key that the caller put in it, if any.
	Endpoint, Secret string
	// Keyed says that the service needs a key, and Stranger that this caller has shown none.
	Keyed, Stranger bool
}

// NewManifest describes the service. A stranger learns the domain's name, and not its types.
func NewManifest(o *ontology.Ontology, access Access) Manifest {
	space := "urn:grounder:" + url.PathEscape(o.Name)
	manifest := Manifest{
		Versions: []string{"0.2"}, Name: o.Name + " (grounder)",
		IdentifierSpace: space + ":entity", SchemaSpace: space + ":schema",
		DefaultTypes: topicsOf(typeEntries(o)), BatchSize: batchSize, Suggest: map[string]SuggestService{},
	}
	var key string
	if access.Secret != "" {
		key = "?" + url.Values{KeyParameter: {access.Secret}}.Encode()
	}
	for _, kind := range []string{"entity", "type", "property"} {
		manifest.Suggest[kind] = SuggestService{URL: access.Endpoint, Path: "/suggest/" + kind + key}
	}
	if access.Keyed {
		manifest.Authentication = &Authentication{Type: "apiKey", In: "query", Name: KeyParameter}
	}
	if access.Stranger {
		manifest.DefaultTypes = []Topic{}
	}
	return manifest
}

// Answer reconciles a batch of queries, given as the JSON of the parameter "queries".
// A query with no name has no candidates: properties only weigh those that a name finds.
func Answer(ctx context.Context, service *dialog.Service, queries string) (Results, error) {
	batch, err := parseBatch(queries)
	if err != nil {
		return nil, err
	}
	results := make(Results, len(batch))
	var keys []string
	var lookups []grounding.Query
	for _, key := range slices.Sorted(maps.Keys(batch)) {
		q := batch[key]
		if err := q.check(); err != nil {
			return nil, err
		}
		results[key] = Ranking{Result: []Choice{}}
		if strings.TrimSpace(q.Query) != "" && !q.wantsSeveralTypesAtOnce() {
			keys, lookups = append(keys, key), append(lookups, grounding.Query{Text: q.Query, Types: q.Type, Limit: q.limit()})
		}
	}
	if len(lookups) == 0 {
		return results, nil
	}
	mentions, _, err := service.Match(ctx, lookups)
	if err != nil {
		return nil, err
	}

	grounder := service.Grounder()
	rankings := make([]Ranking, len(keys))
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, key := range keys {
		weigh := func(ctx context.Context) (err error) {
			rankings[i], err = rank(ctx, grounder, batch[key], mentions[i])
			return err
		}
		workers.Go(func() error {
			if len(keys) <= fair.LightBatch {
				return weigh(ctx)
			}
			return fair.Heavy.Do(ctx, weigh)
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, outward(err)
	}
	for i, key := range keys {
		results[key] = rankings[i]
	}
	return results, nil
}

func (q query) check() error {
	values := 0
	for _, p := range q.Properties {
		values += len(p.Values)
	}
	switch {
	case q.Limit < 0:
		return invalid("limit cannot be negative")
	case values > mostValues:
		return invalid("a query's properties are over the limit of %d values", mostValues)
	case !slices.Contains([]string{"", "any", "should", "all"}, q.TypeStrict):
		return invalid("type_strict must be any, should or all")
	}
	return nil
}

func (q query) limit() int { return cmp.Or(int(min(q.Limit, mostChoices)), defaultLimit) }

// wantsSeveralTypesAtOnce reports a query that nothing can meet, since a candidate has one type.
func (q query) wantsSeveralTypesAtOnce() bool {
	return q.TypeStrict == "all" && slices.ContainsFunc(q.Type, func(typ string) bool { return typ != q.Type[0] })
}

// rank weighs a query's properties, if it has any, and orders the candidates that its name found.
func rank(ctx context.Context, grounder *grounding.Grounder, q query, byName grounding.Mention) (Ranking, error) {
	clues, err := evidence{grounder, q.Type}.clues(ctx, q.Properties)
	if err != nil {
		return Ranking{}, err
	}
	identified, err := byID(ctx, grounder, strings.TrimSpace(q.Query))
	if err != nil {
		return Ranking{}, err
	}
	if len(identified) > 0 && (len(q.Type) == 0 || slices.Contains(q.Type, identified[0].Type)) {
		c := identified[0]
		return Ranking{Result: []Choice{{ID: c.ID, Name: c.Name, Score: 1, Match: true, Type: typeOf(grounder.Ontology(), c.Type)}}}, nil
	}
	mention := byName
	if len(clues) > 0 {
		if mention, err = grounder.Ground(ctx, grounding.Reference{Text: q.Query, Types: q.Type, Clues: clues}); err != nil {
			return Ranking{}, err
		}
	}
	details, err := tellApart(ctx, grounder, mention.Open)
	if err != nil {
		return Ranking{}, err
	}
	candidates := ordered(mention, byName.Candidates)
	ranking := Ranking{Result: []Choice{}}
	ceiling := 1.0
	for _, c := range candidates[:min(len(candidates), q.limit())] {
		// OpenRefine sorts by score again, so what the evidence has ruled out must score below what it has not.
		score := min(c.Score.Share(), ceiling)
		if stands(mention, c) {
			score = c.Score.Share()
			ceiling = max(0, math.Round(score*1000)-1) / 1000
		}
		ranking.Result = append(ranking.Result, Choice{
			ID: c.ID, Name: c.Name, Description: details[c.ID], Score: score,
			Match: c.ID == mention.Entity, Type: typeOf(grounder.Ontology(), c.Type),
		})
	}
	return ranking, nil
}

// stands reports whether a candidate is the match, or is still in doubt.
func stands(mention grounding.Mention, c grounding.Candidate) bool {
	return c.ID == mention.Entity || slices.Contains(mention.Open, c.ID)
}

// ordered joins a mention's short list with more candidates. Clients take the
// first as the match, so the decision comes before the score.
func ordered(mention grounding.Mention, more []grounding.Candidate) []grounding.Candidate {
	candidates := slices.Clone(mention.Candidates)
	for _, c := range more {
		if !slices.ContainsFunc(mention.Candidates, func(known grounding.Candidate) bool { return known.ID == c.ID }) {
			candidates = append(candidates, c)
		}
	}
	standing := func(c grounding.Candidate) int {
		if stands(mention, c) {
			return 0
		}
		return 1
	}
	slices.SortFunc(candidates, func(a, b grounding.Candidate) int {
		return cmp.Or(cmp.Compare(standing(a), standing(b)), cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID))
	})
	return candidates
}

// tellApart describes the entities in doubt by what differs between them, for the person who must choose.
func tellApart(ctx context.Context, grounder *grounding.Grounder, open []string) (map[string]string, error) {
	details := map[string]string{}
	if len(open) < 2 {
		return details, nil
	}
	inquiry, err := grounder.Inquire(ctx, open[:min(len(open), defaultLimit)], nil)
	for _, option := range inquiry.Options {
		var parts []string
		for _, detail := range option.Details {
			parts = append(parts, detail.About+": "+detail.Value)
		}
		for _, id := range option.Entities {
			details[id] = strings.Join(parts, ", ")
		}
	}
	return details, err
}

func outward(err error) error {
	if errors.Is(err, graphdb.ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%w: %w", dialog.ErrUnavailable, err)
	}
	return err
}

package neo4j

import (
	"context"
	"fmt"
	"slices"
	"strings"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
)

// mostNamesakes bounds one live look-up of a name.
const mostNamesakes = 1000

// ByName implements [graphdb.NameSeeker].
func (g *graph) ByName(ctx context.Context, typ string, spellings []string) ([]graphdb.Entity, error) {
	set, err := g.planner.All(typ)
	if err != nil || len(spellings) == 0 || !g.storage[plan.Owner{Type: typ}].nameIndexed {
		return nil, err
	}
	parts := spellings
	if len(set.Type.NameParts) > 1 {
		parts = runsOfWords(spellings)
	}
	shape := cypher.ShapeOf(g.planner, set)
	found, err := g.entities(ctx, shape, g.reader.Named(set, shape, parts, mostNamesakes))
	return slices.DeleteFunc(found, func(e graphdb.Entity) bool { return !slices.Contains(spellings, e.Name) }), err
}

// runsOfWords returns all that could be one part of some names.
func runsOfWords(names []string) []string {
	const longestPart = 5
	var runs []string
	for _, name := range names {
		words := strings.Fields(name)
		for from := range words {
			for to := from + 1; to <= min(from+longestPart, len(words)); to++ {
				runs = append(runs, strings.Join(words[from:to], " "))
			}
		}
	}
	slices.Sort(runs)
	return slices.Compact(runs)
}

// Stamp returns a text that changes with every write to the database, and when an index becomes ready. It reads no node.
// It is empty if the server does not say how far its writes have come.
func (s *Server) Stamp(ctx context.Context) (string, error) {
	var bookmarks []string
	err := s.inSessions(ctx, bolt.AccessModeRead, prompt, readRetries, func(ctx context.Context, session bolt.SessionWithContext) error {
		result, err := session.Run(ctx, "RETURN 1", nil, timeout(ctx))
		if err == nil {
			_, err = result.Consume(ctx)
		}
		bookmarks = session.LastBookmarks()
		return unavailable(ctx, err)
	})
	if err != nil || len(bookmarks) == 0 {
		return "", err
	}
	ready, err := s.readyIndexes(ctx)
	if err != nil && !forbidden(err) {
		return "", err
	}
	return fmt.Sprint(bookmarks, len(ready.forNames)), nil
}

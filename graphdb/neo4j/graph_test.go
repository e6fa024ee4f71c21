package neo4j_test

import (
	"context"
	"io/fs"
	"testing"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
)

func TestSuite(t *testing.T) {
	t.Parallel()
	graphtest.Run(t, func(t *testing.T, folder fs.FS) graphdb.Graph { return graphtest.Import(t, folder).Neo4j })
}

func TestSeveralPathsAreFollowedInOneRead(t *testing.T) {
	t.Parallel()
	domain := graphtest.Import(t, graphtest.Library())
	explorer := domain.Neo4j.(interface {
		NeighboursAlong(context.Context, string, []string, [][]graphdb.Step, int) ([]map[string][]graphdb.Entity, error)
	})
	keys, paths := []string{"1", "10"}, [][]graphdb.Step{{{Relation: "wrote"}}, {{Relation: "taught_by"}}}
	found, err := explorer.NeighboursAlong(t.Context(), "author", keys, paths, 9)
	must(t, err)
	for i, path := range paths {
		want, err := domain.Memory.Neighbours(t.Context(), "author", keys, path, 9)
		must(t, err)
		same(t, path[0].Relation, found[i], want)
	}
}

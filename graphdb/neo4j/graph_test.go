package neo4j_test

import (
	"io/fs"
	"testing"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
)

func TestSuite(t *testing.T) {
	t.Parallel()
	graphtest.Run(t, func(t *testing.T, folder fs.FS) graphdb.Graph { return graphtest.Import(t, folder).Neo4j })
}

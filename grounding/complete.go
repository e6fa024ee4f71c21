package grounding

import (
	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/internal/lists"
)

// Beginning is the start of a name.
type Beginning struct {
	Text string
	// Types are those to look in. None means all that have names.
	Types []string
	Limit int
	// Distinct lets one entity stand for its namesakes.
	Distinct bool
}

// Complete returns the entities with a name that begins so, the shortest first, and then those with such
// an alias, code or part, as a family name is. The candidates have no score. It reads only the index.
func (g *Grounder) Complete(begun Beginning) []Candidate {
	return lists.Map(oneForEachNode(g.names.Beginning(begun.Text, begun.Types, begun.Limit, begun.Distinct)), func(hit nameindex.Hit) Candidate {
		return Candidate{ID: graphdb.ID(hit.Type, hit.Key), Type: hit.Type, Name: hit.Name, Matched: hit.Matched}
	})
}

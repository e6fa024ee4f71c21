package memory

import "slices"

// edges holds one relation. An edge is a row of its table.
type edges struct {
	table
	forward, backward adjacency
	// unplaced counts the rows that made no edge because a key in them points at nothing.
	unplaced int
}

// Unplaced returns how many rows a relation with `dangling: skip` has left out.
// A narrowed graph says none, since they may be hidden rows.
func (g *Graph) Unplaced(relation string) int {
	if loaded := g.relations[relation]; loaded != nil && !g.narrowed {
		return loaded.unplaced
	}
	return 0
}

// adjacency lists the edges at each node of one end.
type adjacency struct {
	// The edges at a node are edges[starts[node]:starts[node+1]].
	starts, edges []int32
	// far is the node at the other end of each edge.
	far []int32
}

// newAdjacency indexes edges, given by their ends, on the end that has size nodes.
func newAdjacency(size int, near, far []int32) adjacency {
	a := adjacency{starts: make([]int32, size+1), edges: make([]int32, len(near)), far: far}
	for _, node := range near {
		a.starts[node+1]++
	}
	for node := range size {
		a.starts[node+1] += a.starts[node]
	}
	next := slices.Clone(a.starts)
	for edge, node := range near {
		a.edges[next[node]] = int32(edge)
		next[node]++
	}
	return a
}

func (a *adjacency) at(node int32) []int32 { return a.edges[a.starts[node]:a.starts[node+1]] }

package memory

import (
	"context"
	"iter"
	"math"
	"slices"

	"grounder/graphdb/internal/plan"
)

// search turns the plan of one call into functions, which one goroutine runs. Once its
// context ends it finds nothing more, so its caller must return the context's error.
type search struct {
	*Graph
	done <-chan struct{}
	// effort is nil for a look-up, which never waits for its turn.
	effort *effort
}

func (g *Graph) search(ctx context.Context) search { return search{Graph: g, done: ctx.Done()} }

func (s search) stopped() bool {
	s.effort.spend(1)
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// watcher returns a stopped for tight loops, which looks at the context once in many calls.
func (s search) watcher() func() bool {
	calls, stopped := uint8(0), false
	return func() bool {
		if calls++; calls == 0 {
			s.effort.spend(math.MaxUint8)
			stopped = s.stopped()
		}
		return stopped
	}
}

// members lists a set in key order. It scans the type only if nothing given leads to the set.
func (s search) members(set plan.Set) []int32 {
	nodes := s.nodesOf(set)
	if keys, rest, ok := plan.Split[plan.Keys](set, nil); ok {
		return keep(distinct(nodes.findAll(keys.Keys)), s.membership(rest))
	}
	if list, rest, ok := set.Listed(); ok {
		var listed []int32
		for entity := range s.column(list) {
			listed = append(listed, entity.node)
		}
		return keep(distinct(listed), s.membership(rest))
	}
	if start, back, ok := set.Anchor(); ok {
		return s.walk(plan.Path{back})(s.members(start))
	}
	s.effort.spend(nodes.size()) // Before the list is made, so that those who wait hold none.
	return keep(upTo(nodes.size()), s.membership(set))
}

// membership returns the test of whether a node is in a set.
func (s search) membership(set plan.Set) func(node int32) bool {
	holds, tested, stopped := s.all(set.Where), row{entityCell(0, 0)}, s.watcher()
	return func(node int32) bool {
		tested[0].node = node
		return !stopped() && holds(tested)
	}
}

func remembered[T any](compute func(int32) T) func(int32) T {
	known := map[int32]T{}
	return func(node int32) T {
		result, ok := known[node]
		if !ok {
			result = compute(node)
			known[node] = result
		}
		return result
	}
}

// crossing is a hop that is ready to be taken.
type crossing struct {
	// ways has both directions of a symmetric relation.
	ways    []*adjacency
	passes  func(row) bool
	arrives func(node int32) bool
	tested  row
}

func (s search) crossing(hop plan.Hop) *crossing {
	edges := s.relations[hop.Relation.Name]
	c := &crossing{ways: []*adjacency{&edges.forward}, passes: s.all(hop.Where), arrives: s.membership(hop.To), tested: make(row, 1)}
	if hop.Relation.Symmetric {
		c.ways = append(c.ways, &edges.backward)
	} else if hop.Reverse {
		c.ways[0] = &edges.backward
	}
	// Remembering what takes further hops to find out keeps a walk through a hub linear.
	if slices.ContainsFunc(hop.To.Where, travels) {
		c.arrives = remembered(c.arrives)
	}
	return c
}

func travels(cond plan.Cond) bool {
	switch cond := cond.(type) {
	case plan.Test:
		_, plain := cond.Left.(plan.Read)
		return !plain || cond.Other != nil
	case plan.Not:
		return travels(cond.Cond)
	case plan.Keys, plan.Latest:
		return false
	}
	return true
}

// from yields each node that can be reached from one, once for each edge that leads there.
func (c *crossing) from(node int32) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for i, way := range c.ways {
			for _, edge := range way.at(node) {
				far := entityCell(way.far[edge], edge)
				c.tested[0] = far
				loopAgain := i > 0 && far.node == node
				if !loopAgain && c.passes(c.tested) && c.arrives(far.node) && !yield(far) {
					return
				}
			}
		}
	}
}

// walk returns the function that lists, in key order, what a path reaches from some nodes.
func (s search) walk(path plan.Path) func(from []int32) []int32 {
	crossings := make([]*crossing, len(path))
	for i, hop := range path {
		crossings[i] = s.crossing(hop)
	}
	return func(at []int32) []int32 {
		for _, crossing := range crossings {
			var next []int32
			for _, node := range at {
				for far := range crossing.from(node) {
					next = append(next, far.node)
				}
			}
			at = distinct(next)
		}
		return at
	}
}

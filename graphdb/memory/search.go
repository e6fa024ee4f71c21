package memory

import (
	"context"
	"iter"
	"slices"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// search evaluates the plan of one call. Once its context ends it finds
// nothing more, so its caller must return the context's error.
type search struct {
	*Graph
	done <-chan struct{}
}

func (g *Graph) search(ctx context.Context) search { return search{Graph: g, done: ctx.Done()} }

func (s search) stopped() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// members lists a set in key order. It scans the type only if no key leads to the set.
func (s search) members(set plan.Set) []int32 {
	if start, back, anchored := set.Anchor(); anchored {
		return s.walk(back)(s.members(start)...)
	}
	nodes := s.nodesOf(set)
	if set.Keys != nil {
		return keep(distinct(nodes.findAll(set.Keys)), s.membership(set))
	}
	return keep(upTo(nodes.size()), s.membership(set))
}

// membership returns the test of whether a node is in a set.
func (s search) membership(set plan.Set) func(node int32) bool {
	nodes := s.nodesOf(set)
	allowed, excepted := distinct(nodes.findAll(set.Keys)), distinct(nodes.findAll(set.Except))
	links := make([]func(int32) bool, len(set.Links))
	for i, link := range set.Links {
		links[i] = s.link(link)
	}
	return func(node int32) bool {
		_, isAllowed := slices.BinarySearch(allowed, node)
		_, isExcepted := slices.BinarySearch(excepted, node)
		return (isAllowed || set.Keys == nil) && !isExcepted && nodes.meets(set.Clauses, node) &&
			!slices.ContainsFunc(links, func(holds func(int32) bool) bool { return !holds(node) })
	}
}

func (s search) link(link plan.Link) func(node int32) bool {
	if link.Having == nil {
		return s.leadsOn(link.Path)
	}
	measure := s.metric(plan.Set{}, plan.Metric{Path: link.Path, Figure: link.Having.Figure})
	return func(node int32) bool { return link.Having.Holds(measure(node)) }
}

// leadsOn returns the test of whether a path reaches anything from a node.
// Remembering the answer along the way keeps a walk through a hub linear.
func (s search) leadsOn(path plan.Path) func(node int32) bool {
	crossing := s.crossing(path[0])
	onward := func(int32) bool { return true }
	if len(path) > 1 {
		onward = remembered(s.leadsOn(path[1:]))
	}
	return func(node int32) bool {
		for _, far := range crossing.from(node) {
			if onward(far) {
				return true
			}
		}
		return false
	}
}

func remembered(test func(int32) bool) func(int32) bool {
	known := map[int32]bool{}
	return func(node int32) bool {
		holds, ok := known[node]
		if !ok {
			holds = test(node)
			known[node] = holds
		}
		return holds
	}
}

// crossing is a hop that is ready to be taken.
type crossing struct {
	search    search
	edges     *edges
	adjacency *adjacency
	clauses   []plan.Clause
	arrives   func(node int32) bool
}

func (s search) crossing(hop plan.Hop) crossing {
	edges := s.relations[hop.Relation.Name]
	c := crossing{search: s, edges: edges, adjacency: &edges.forward, clauses: hop.Clauses, arrives: s.membership(hop.To)}
	if hop.Reverse {
		c.adjacency = &edges.backward
	}
	if len(hop.To.Links) > 0 {
		c.arrives = remembered(c.arrives)
	}
	return c
}

// from yields each edge that can be crossed from a node, and the node that it leads to.
func (c crossing) from(node int32) iter.Seq2[int32, int32] {
	return func(yield func(edge, far int32) bool) {
		if c.search.stopped() {
			return
		}
		for _, edge := range c.adjacency.at(node) {
			far := c.adjacency.far[edge]
			if c.edges.meets(c.clauses, edge) && c.arrives(far) && !yield(edge, far) {
				return
			}
		}
	}
}

// walk returns the function that lists, in key order, what a path reaches from some nodes.
func (s search) walk(path plan.Path) func(from ...int32) []int32 {
	crossings := make([]crossing, len(path))
	for i, hop := range path {
		crossings[i] = s.crossing(hop)
	}
	return func(at ...int32) []int32 {
		for _, crossing := range crossings {
			var next []int32
			for _, node := range at {
				for _, far := range crossing.from(node) {
					next = append(next, far)
				}
			}
			at = distinct(next)
		}
		return at
	}
}

// metric returns the function that measures a set's members.
func (s search) metric(of plan.Set, metric plan.Metric) func(node int32) graphdb.Value {
	if len(metric.Path) == 0 {
		return s.nodesOf(of).table[metric.Figure.Field.Name].value
	}
	walk, end := s.walk(metric.Path), s.nodesOf(metric.Path.End())
	return func(node int32) graphdb.Value { return end.figure(metric.Figure, walk(node)) }
}

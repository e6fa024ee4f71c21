package parse

import (
	"slices"

	"grounder/graphdb"
)

// link narrows a set by a node. A node that the schema alone rules out is refused
// instead: the words were misread, and a zero would answer another question.
func (p *planner) link(set *graphdb.Set, child int) {
	narrowed := *set
	narrowed.Links = slices.Concat(set.Links, p.links(child))
	if p.tiedToOwnKind(child) || !p.possible(narrowed, nil, map[string][]string{}) {
		p.refuse(p.firstName(child))
		return
	}
	*set = narrowed
}

// telling returns a ranking, unless it counts what each member has one of at most.
func (p *planner) telling(rank *graphdb.Rank, word string) *graphdb.Rank {
	if metric := rank.Metric; metric.Figure.Aggregate == graphdb.Count && len(metric.Path) > 0 && p.single(metric.Path) {
		p.refuse(word)
		return nil
	}
	return rank
}

// firstName returns the word of the first name at or under a node.
func (p *planner) firstName(top int) string {
	for i := top; i < len(p.entities); i++ {
		if len(p.entities[i]) > 0 && p.leadsTo(top, i) {
			return p.question.Nodes[i].Text
		}
	}
	return p.question.Nodes[top].Text
}

// tiedToOwnKind reports whether a name hangs under another of its type, with no word for how the two are related.
func (p *planner) tiedToOwnKind(index int) bool {
	nodes := p.question.Nodes
	for at := index; at > 0 && len(p.entities[index]) > 0 && len(nodes[at].Via.Relations)+len(nodes[at].Limits) == 0; at = nodes[at].Parent {
		if above := nodes[at].Parent; len(p.entities[above]) > 0 && p.typeOf(above) == p.typeOf(index) {
			return !slices.Equal(p.entities[above], p.entities[index])
		}
	}
	return false
}

// possible reports whether no two different entities are required at the end of one path that leads to a single one.
// The set is reached by trail, and required holds the keys that each such path has been given so far.
func (s *schema) possible(set graphdb.Set, trail []graphdb.Step, required map[string][]string) bool {
	if way := (path{steps: trail}); set.Keys != nil && s.single(trail) {
		keys := set.Keys
		if earlier, ok := required[way.id()]; ok {
			keys = intersect(earlier, keys)
		}
		if required[way.id()] = keys; len(keys) == 0 && len(set.Keys) > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(set.Links, func(link graphdb.Link) bool {
		return link.Having == nil && !s.possible(link.To, s.extended(trail, link.Path), required)
	})
}

// single reports whether some steps lead from an entity to one other at most.
func (s *schema) single(steps []graphdb.Step) bool {
	way := path{steps: steps}
	return way.all(false) && !s.joined(way)
}

// extended adds steps to a trail. Going to what belongs to a thing, and on to its one owner, leads nowhere new.
func (s *schema) extended(trail, steps []graphdb.Step) []graphdb.Step {
	trail = slices.Clone(trail)
	for _, step := range steps {
		if last := len(trail) - 1; last >= 0 && trail[last].Reverse && !step.Reverse && trail[last].Relation == step.Relation && !s.toMany[step.Relation] {
			trail = trail[:last]
		} else {
			trail = append(trail, step)
		}
	}
	return trail
}

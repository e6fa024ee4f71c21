package parse

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/internal/request"
	"grounder/internal/resolve"
)

// Vet returns the words of a part that were evidently misread, now that its names and paths are
// settled: an answer would be to another question. The query is the part's, or zero if none can say it.
func (r *Reader) Vet(ctx context.Context, asked *request.Request, part int, query graphdb.Query) ([]string, error) {
	q, s := treeOf(asked.Parts[part]), r.parser.schema
	if q == nil {
		return nil, nil
	}
	var words []string
	last := ""
	for i, node := range q.Nodes {
		if len(node.Names) > 0 {
			last = node.Text
		}
		if tiedToOwnKind(asked, q.Nodes, i) {
			words = append(words, node.Text)
		}
	}
	if !s.possible(query.Set, nil, map[string][]string{}) {
		words = appendNew(words, last)
	}
	// A count of what each member has one of at most ranks nothing.
	if rank := query.Rank; rank != nil && rank.Metric.Figure.Aggregate == graphdb.Count && len(rank.Metric.Path) > 0 && s.single(rank.Metric.Path) {
		words = append(words, q.Rank.Word)
	}
	if group := q.Group; query.Group != nil && group.Cut != nil && group.Cut.Ascending && group.Cut.Top > 0 && query.Figure.Aggregate != graphdb.Average {
		// A group with no members is not among the results, and would be the lowest.
		if gaps, err := r.parser.hasEmptyGroups(ctx, q.Nodes[group.Node].Type, query); gaps || err != nil {
			return append(words, group.Cut.Word), err
		}
	}
	return words, nil
}

// tiedToOwnKind reports whether a name hangs under another of its type, with no word for how the two are related.
func tiedToOwnKind(asked *request.Request, nodes []Node, index int) bool {
	entities := func(node int) (typ string, ids []string) {
		for _, name := range nodes[node].Names {
			ids = appendNew(ids, asked.Names[name].Entities...)
			typ, _ = graphdb.SplitID(ids[0])
		}
		return typ, ids
	}
	typ, own := entities(index)
	for at := index; at > 0 && typ != "" && len(nodes[at].Via.Relations)+len(nodes[at].Limits) == 0; at = nodes[at].Parent {
		if otherType, other := entities(nodes[at].Parent); otherType == typ {
			return !slices.Equal(other, own)
		}
	}
	return false
}

func (p *Parser) hasEmptyGroups(ctx context.Context, owner string, query graphdb.Query) (bool, error) {
	result, err := p.grounder.Graph().Run(ctx, query)
	groups := keep(result.Groups, func(g graphdb.Group) bool { return g.Key != "" })
	if err != nil || len(groups) == 0 {
		return false, err
	}
	if query.Group.Bucket == "" {
		values, err := p.grounder.Graph().Values(ctx, owner, query.Group.Property, len(groups))
		return len(values) == 0, err
	}
	for i, group := range groups[1:] {
		if !resolve.Adjacent(query.Group.Bucket, groups[i].Key, group.Key) {
			return true, nil
		}
	}
	return false, nil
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

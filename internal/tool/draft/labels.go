package draft

import (
	"slices"

	"grounder/graphdb/neo4j"
)

// broadestFirst puts each label after those that all its nodes have too. A node
// is known by the first type that it fits, which should be the one with all its relations.
func broadestFirst(labels []neo4j.LabelSample) []neo4j.LabelSample {
	return slices.SortedStableFunc(slices.Values(labels), func(a, b neo4j.LabelSample) int { return len(a.Also) - len(b.Also) })
}

// ownEdges leaves out the borrowed edges, except between subkinds that are joined anyway.
// There they are no short cut, and a question that names them would have no true path without them.
func ownEdges(survey *neo4j.Survey) []neo4j.EdgeSample {
	return slices.DeleteFunc(slices.Clone(survey.Edges), func(edges neo4j.EdgeSample) bool {
		joined := slices.ContainsFunc(survey.Edges, func(other neo4j.EdgeSample) bool {
			return other.From == edges.From && other.To == edges.To && !borrowed(survey, other)
		})
		subkind := len(broader(survey, edges.From))+len(broader(survey, edges.To)) > 0
		return borrowed(survey, edges) && (!joined || !subkind)
	})
}

// borrowed reports whether a label has some edges only through those of its nodes that have a second
// label, to which the edges belong. As a relation they would be a short cut that means something else.
func borrowed(survey *neo4j.Survey, edges neo4j.EdgeSample) bool {
	// What is true of a kind of thing is true of its subkinds, so those borrow nothing from it.
	lends := func(owner, label string, ownersAlso, labelsAlso []string) bool {
		return slices.Contains(labelsAlso, owner) && !slices.Contains(ownersAlso, label) && !slices.Contains(broader(survey, label), owner)
	}
	return slices.ContainsFunc(survey.Edges, func(other neo4j.EdgeSample) bool {
		return other.Type == edges.Type &&
			(other.To == edges.To && lends(other.From, edges.From, other.FromAlso, edges.FromAlso) ||
				other.From == edges.From && lends(other.To, edges.To, other.ToAlso, edges.ToAlso))
	})
}

// broader returns the labels that a label is a subkind of.
func broader(survey *neo4j.Survey, label string) []string {
	for _, nodes := range survey.Labels {
		if nodes.Label == label {
			return nodes.Also
		}
	}
	return nil
}

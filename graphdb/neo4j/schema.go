package neo4j

import (
	"fmt"
	"slices"

	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// nodeLabels returns the labels that an import gives a type's nodes: those of every view of its rows.
func nodeLabels(o *ontology.Ontology, t *ontology.Type) []string {
	var labels []string
	for _, view := range o.Types {
		if plan.SameNodes(t, view) {
			labels = append(labels, view.Labels...)
		}
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

// ownLabel returns a label of a type that no other file's nodes have, so that keys are unique under it.
func ownLabel(o *ontology.Ontology, t *ontology.Type) (string, bool) {
	for _, label := range t.Labels {
		shares := func(other *ontology.Type) bool {
			return !plan.SameNodes(t, other) && slices.Contains(other.Labels, label)
		}
		if !slices.ContainsFunc(o.Types, shares) {
			return label, true
		}
	}
	return t.Labels[0], false
}

// keyLabels returns the fewest labels under which a type's keys are unique.
func keyLabels(o *ontology.Ontology, t *ontology.Type) []string {
	if label, ok := ownLabel(o, t); ok {
		return []string{label}
	}
	return t.Labels
}

// checkApart refuses an ontology whose files Neo4j would mix up, since it would then answer differently.
func checkApart(o *ontology.Ontology) error {
	for _, t := range o.Types {
		for _, other := range o.Types {
			held := nodeLabels(o, other)
			lacks := func(label string) bool { return !slices.Contains(held, label) }
			if !plan.SameNodes(t, other) && !slices.ContainsFunc(t.Labels, lacks) {
				return fmt.Errorf("in Neo4j every %s would also be of the type %s; give %[2]s a label of its own", other.Name, t.Name)
			}
		}
	}
	for i, r := range o.Relations {
		for _, other := range o.Relations[:i] {
			if plan.Parallel(o, r, other) && !plan.SameEdges(o, r, other) {
				return fmt.Errorf("in Neo4j %s and %s would be the same edges; give one another `type`", other.Name, r.Name)
			}
		}
	}
	return nil
}

package neo4j

import (
	"context"
	"errors"
	"fmt"
	"slices"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb/internal/cypher"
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

// createIndexes makes keys unique, and codes quick to find.
func (s *Server) createIndexes(ctx context.Context, o *ontology.Ontology) error {
	for _, t := range o.Types {
		label, unique := ownLabel(o, t)
		for _, property := range append([]string{t.Key}, t.Codes...) {
			format := "CREATE INDEX IF NOT EXISTS FOR (n:%s) ON (n.%s)"
			if unique && property == t.Key {
				format = "CREATE CONSTRAINT IF NOT EXISTS FOR (n:%s) REQUIRE n.%s IS UNIQUE"
			}
			err := s.write(ctx, nil, fmt.Sprintf(format, cypher.Escape(label), cypher.Escape(property)))
			if err != nil && !alreadyIndexed(err) {
				return fmt.Errorf("indexing %s.%s: %w", t.Name, property, err)
			}
		}
	}
	return nil
}

// alreadyIndexed recognises a constraint refused because of the user's own plain index, which serves as well.
func alreadyIndexed(err error) bool {
	refusal, ok := errors.AsType[*bolt.Neo4jError](err)
	return ok && refusal.Code == "Neo.ClientError.Schema.IndexAlreadyExists"
}

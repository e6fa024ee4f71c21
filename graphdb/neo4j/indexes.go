package neo4j

import (
	"context"
	"errors"
	"fmt"
	"slices"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/graphdb/memory"
	"grounder/internal/lists"
	"grounder/ontology"
)

// index is an index of one property of the nodes with a label.
type index struct{ label, property string }

func (i index) create() string {
	return fmt.Sprintf("CREATE INDEX IF NOT EXISTS FOR (n:%s) ON (n.%s)", cypher.Escape(i.label), cypher.Escape(i.property))
}

type indexes []index

// readyIndexes are those ready for use. Only a range index serves a comparison; a name is also found through a text index.
type readyIndexes struct{ ranges, forNames indexes }

func (s *Server) readyIndexes(ctx context.Context) (ready readyIndexes, err error) {
	rows, err := s.rows(ctx, graphdb.Statement{Cypher: `SHOW INDEXES YIELD type, entityType, state, labelsOrTypes, properties
		WHERE type IN ['RANGE', 'TEXT'] AND entityType = 'NODE' AND state = 'ONLINE' AND size(properties) = 1
		RETURN labelsOrTypes[0], properties[0], type`})
	for _, row := range rows {
		found := index{textOf(row[0]), textOf(row[1])}
		if ready.forNames = append(ready.forNames, found); textOf(row[2]) == "RANGE" {
			ready.ranges = append(ready.ranges, found)
		}
	}
	return ready, err
}

// of maps each indexed property of a type to the label of its index.
func (all indexes) of(t *ontology.Type) map[string]string {
	labels := map[string]string{}
	for _, i := range all {
		if slices.Contains(t.Labels, i.label) {
			labels[i.property] = i.label
		}
	}
	return labels
}

// MissingIndexes describes each index that the ontology's questions need and the server lacks, with the Cypher that creates it.
func (s *Server) MissingIndexes(ctx context.Context, o *ontology.Ontology) ([]string, error) {
	ready, err := s.readyIndexes(ctx)
	if err != nil {
		return nil, err
	}
	present := ready.ranges
	var missing []string
	for _, t := range o.Types {
		label, _ := ownLabel(o, t)
		for _, property := range plan.IndexedFields(o, t) {
			if needed := (index{label, property}); present.of(t)[property] == "" {
				present = append(present, needed)
				missing = append(missing, fmt.Sprintf("%s.%s has no index, so questions scan for it: %s", t.Name, property, needed.create()))
			}
		}
	}
	return missing, nil
}

// longestIndexed is a little below the bytes of a text at which Neo4j refuses to write a property that has a range index.
const longestIndexed = 8000

// namePartToIndex returns the part of a type's name that a live look-up is to start from, if it has one that can be indexed.
func namePartToIndex(t *ontology.Type, source *memory.Graph) []string {
	if len(t.NameParts) == 0 {
		return nil
	}
	part := t.NameParts[len(t.NameParts)-1]
	for node := range source.Nodes(t.Name) {
		if name, _ := node.Properties[part].(string); len(name) > longestIndexed {
			return nil
		}
	}
	return []string{part}
}

// createIndexes makes keys unique, and indexes names and what else questions start from.
func (s *Server) createIndexes(ctx context.Context, o *ontology.Ontology, source *memory.Graph) error {
	for _, t := range o.Types {
		label, unique := ownLabel(o, t)
		for _, property := range lists.AppendNew(plan.IndexedFields(o, t), namePartToIndex(t, source)...) {
			create := index{label, property}.create()
			if unique && property == t.Key {
				create = fmt.Sprintf("CREATE CONSTRAINT IF NOT EXISTS FOR (n:%s) REQUIRE n.%s IS UNIQUE", cypher.Escape(label), cypher.Escape(property))
			}
			// A constraint is refused beside the user's own plain index, which serves as well.
			if err := s.write(ctx, nil, create); err != nil && code(err) != "Neo.ClientError.Schema.IndexAlreadyExists" {
				return fmt.Errorf("indexing %s.%s: %w", t.Name, property, err)
			}
		}
	}
	return nil
}

// forbidden recognises a user who lacks a privilege, such as that of listing indexes.
func forbidden(err error) bool { return code(err) == "Neo.ClientError.Security.Forbidden" }

func code(err error) string {
	if refusal, ok := errors.AsType[*bolt.Neo4jError](err); ok {
		return refusal.Code
	}
	return ""
}

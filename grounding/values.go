package grounding

import (
	"context"
	"fmt"
	"slices"

	"grounder/graphdb"
	"grounder/ontology"
)

// field is an attribute of a type or of a relation.
type field struct{ owner, property string }

// Values returns the distinct values of a text attribute of a type or relation, as they were
// when the snapshot was taken. It returns none if they are more than the domain's value limit.
func (g *Grounder) Values(owner, property string) []string {
	return slices.Clone(g.values[field{owner, property}])
}

// Stored returns a value of a text attribute typed as the graph stores it: true, not "true".
// There are several, the commonest first, if the attribute is stored in several types.
func (g *Grounder) Stored(owner, property, value string) []graphdb.Value {
	if typed, ok := g.graph.(graphdb.Typed); ok {
		return typed.StoredValues(owner, property, value)
	}
	return []graphdb.Value{graphdb.TextValue(value)}
}

func holdsText(attribute *ontology.Attribute) bool {
	return attribute.Kind != ontology.Number && attribute.Kind != ontology.Date
}

// speller is a graph that can be told its values, and then takes the spellings of each for one.
type speller interface {
	Spelt(stored func(owner, property string) []string) graphdb.Graph
}

// unifySpellings must follow each reading of the values.
func (g *Grounder) unifySpellings() {
	if graph, spells := g.graph.(speller); spells {
		g.graph = graph.Spelt(g.Values)
	}
}

// readValues is done once for a snapshot, since finding few values takes a scan of the whole type.
func readValues(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph) (map[field][]string, error) {
	fields := textFields(o)
	values := make(map[field][]string, len(fields))
	for _, f := range fields {
		var err error
		if values[f.field], err = graph.Values(ctx, f.owner, f.property, o.Policy.ValueLimit); err != nil {
			return nil, fmt.Errorf("reading the values of %s.%s: %w", f.owner, f.property, err)
		}
	}
	return values, nil
}

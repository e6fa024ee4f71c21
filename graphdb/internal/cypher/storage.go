package cypher

import (
	"slices"

	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// Storage is what a writer may take for granted about a graph.
type Storage interface {
	// Loose reports whether a field may be stored in another form than its
	// kind's own, and so has to be converted wherever it is read.
	Loose(plan.Owner, plan.Field) bool
	// Indexed reports whether a range index holds every value of a type's number or time in its kind's own form.
	Indexed(plan.Owner, plan.Field) bool
	// Keyed reports whether every node with a type's labels has a key.
	Keyed(*ontology.Type) bool
}

// Imported is the storage that an import of the ontology's files leaves.
type Imported struct{ Ontology *ontology.Ontology }

// Loose implements [Storage]. Keys, names and codes keep their spelling, whatever their kind.
func (Imported) Loose(_ plan.Owner, field plan.Field) bool {
	return field.Naming && field.Kind != ontology.Text
}

// Indexed implements [Storage].
func (i Imported) Indexed(owner plan.Owner, field plan.Field) bool {
	t := i.Ontology.Type(owner.Type)
	return t != nil && !i.Loose(owner, field) && slices.Contains(plan.IndexedFields(i.Ontology, t), field.Name)
}

// Keyed implements [Storage].
func (Imported) Keyed(*ontology.Type) bool { return true }

// Unknown is the storage of which nothing is known.
type Unknown struct{}

// Loose implements [Storage].
func (Unknown) Loose(plan.Owner, plan.Field) bool { return true }

// Indexed implements [Storage].
func (Unknown) Indexed(plan.Owner, plan.Field) bool { return false }

// Keyed implements [Storage].
func (Unknown) Keyed(*ontology.Type) bool { return false }

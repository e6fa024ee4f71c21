package profile

import (
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/text"
	"grounder/ontology"
)

// AboutType is what a question about the contenders' own type is about.
const AboutType = "type"

// Facet is one thing that can be said of each contender: a name or an
// attribute, its own or a neighbour's.
type Facet struct {
	// Type owns the name or attribute. It is nil for the facet that holds each contender's type.
	Type *ontology.Type
	// Attribute is nil for a name.
	Attribute *ontology.Attribute
	// Values holds each contender's values; none means unknown.
	Values [][]Value
	// Cut says that some contender has more neighbours than Values shows.
	Cut bool

	routes []*route
	// applies marks the contenders whose type has this facet at all.
	applies []bool
}

// Value is a name or an attribute's value.
type Value struct {
	// Key identifies the value in a [Probe]: an entity's id, a type's name, or [ValueKey].
	Key  string
	Text string
	// Aliases are an entity's other names and its codes.
	Aliases []string
	// Stored is an attribute's value as the graph holds it.
	Stored graphdb.Value
}

// ValueKey is equal for texts that read the same. A closing sign is kept: A+ is not A-.
func ValueKey(value string) string {
	return text.Fold(value) + value[len(strings.TrimRight(value, "+-#")):]
}

// About names the type or attribute that the facet holds.
func (f *Facet) About() string {
	switch {
	case f.Attribute != nil:
		return f.Attribute.Property
	case f.Type != nil:
		return f.Type.Name
	}
	return AboutType
}

// IsName reports whether the facet holds entities.
func (f *Facet) IsName() bool { return f.Type != nil && f.Attribute == nil }

// Property is the attribute's property, or "" if the facet holds no attribute.
func (f *Facet) Property() string {
	if f.Attribute == nil {
		return ""
	}
	return f.Attribute.Property
}

// Distance is the number of relations on the shortest way to the facet's owner.
func (f *Facet) Distance() int { return len(f.shortest()) }

// Own reports whether the facet is of the contenders themselves.
func (f *Facet) Own() bool { return f.Distance() == 0 }

// Incoming reports whether the facet's owners point at the contenders.
func (f *Facet) Incoming() bool { return !f.Own() && f.shortest()[f.Distance()-1].Reverse }

// Relation is the last one on the shortest way to the facet's owner, or "" for an own facet.
func (f *Facet) Relation() string {
	if f.Own() {
		return ""
	}
	return f.shortest()[f.Distance()-1].Relation
}

// Through reports whether the relation is on a way to the facet's owner.
func (f *Facet) Through(relation string) bool {
	return slices.ContainsFunc(f.routes, func(r *route) bool {
		return slices.ContainsFunc(r.path, func(step graphdb.Step) bool { return step.Relation == relation })
	})
}

// Alike reports whether two facets hold the same name or attribute of the same
// type, as a place of birth and a place of work do.
func (f *Facet) Alike(other *Facet) bool {
	sameRole := f.Attribute != nil || f.Own() == other.Own()
	return f.Type == other.Type && f.Property() == other.Property() && sameRole
}

// Holders counts the contenders that are seen to have a value.
func (f *Facet) Holders(key string) int {
	holders := 0
	for _, values := range f.Values {
		if slices.ContainsFunc(values, func(v Value) bool { return v.Key == key }) {
			holders++
		}
	}
	return holders
}

func (f *Facet) shortest() []graphdb.Step {
	if len(f.routes) == 0 {
		return nil
	}
	return slices.MinFunc(f.routes, func(a, b *route) int { return len(a.path) - len(b.path) }).path
}

// addFacets adds a reach's name and each of its attributes.
func (t *Table) addFacets(r *reach) {
	reached := make([][]graphdb.Entity, len(t.Contenders))
	applies := make([]bool, len(t.Contenders))
	cut := false
	for at, contender := range t.Contenders {
		reached[at], applies[at] = r.reached(contender)
		cut = cut || len(reached[at]) > mostNeighbours
	}
	for _, attribute := range append([]*ontology.Attribute{nil}, attributesOf(r.to)...) {
		facet := &Facet{Type: r.to, Attribute: attribute, Cut: cut, routes: r.routes, applies: applies}
		for _, entities := range reached {
			facet.Values = append(facet.Values, valuesOf(entities, attribute, t.ontology.Zone))
		}
		t.Facets = append(t.Facets, facet)
	}
}

func (t *Table) addTypeFacet() {
	facet := &Facet{}
	for _, contender := range t.Contenders {
		facet.Values = append(facet.Values, []Value{{Key: contender.Type, Text: contender.Type}})
		facet.applies = append(facet.applies, true)
	}
	t.Facets = append(t.Facets, facet)
}

// attributesOf returns a type's attributes, with its time property as a date.
func attributesOf(typ *ontology.Type) []*ontology.Attribute {
	if typ.Time == "" || typ.Attribute(typ.Time) != nil {
		return typ.Attributes
	}
	return append(slices.Clone(typ.Attributes), &ontology.Attribute{Property: typ.Time, Kind: ontology.Date})
}

// valuesOf returns the entities' distinct values of an attribute, or their names if it is nil.
func valuesOf(entities []graphdb.Entity, attribute *ontology.Attribute, zone *time.Location) []Value {
	var values []Value
	for _, entity := range entities {
		var value Value
		if attribute == nil {
			value = Value{Key: entity.ID(), Text: entity.Name, Aliases: slices.Concat(entity.Aliases, entity.Codes)}
		} else {
			value = storedValue(entity.Properties[attribute.Property], zone)
		}
		if value.Text != "" && !slices.ContainsFunc(values, func(v Value) bool { return v.Key == value.Key }) {
			values = append(values, value)
		}
	}
	return values
}

func storedValue(stored graphdb.Value, zone *time.Location) Value {
	if moment, ok := stored.Time(); ok {
		day := moment.In(zone).Format(time.DateOnly)
		return Value{Key: day, Text: day, Stored: stored}
	}
	if _, ok := stored.Number(); ok {
		return Value{Key: stored.String(), Text: stored.String(), Stored: stored}
	}
	return Value{Key: ValueKey(stored.String()), Text: stored.String(), Stored: stored}
}

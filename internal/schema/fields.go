package schema

import (
	"slices"

	"grounder/ontology"
)

// Fields returns every property of a type that a question may read: its attributes,
// and then any time, name part, code and key that is not one of them.
func (s *Schema) Fields(typ string) []*ontology.Attribute {
	t := s.Type(typ)
	if t == nil {
		return nil
	}
	fields := slices.Clone(t.Attributes)
	add := func(kind ontology.AttributeKind, properties ...string) {
		for _, property := range properties {
			if property != "" && !slices.ContainsFunc(fields, func(a *ontology.Attribute) bool { return a.Property == property }) {
				fields = append(fields, &ontology.Attribute{Property: property, Kind: kind})
			}
		}
	}
	add(ontology.Date, t.Time)
	for _, concept := range s.Concepts {
		if concept.Type == typ {
			add(ontology.Date, concept.Time)
		}
	}
	add(ontology.Text, slices.Concat(t.NameParts, t.Codes, []string{t.Key})...)
	return fields
}

// Field returns the one of [Schema.Fields] with that property, or nil.
func (s *Schema) Field(typ, property string) *ontology.Attribute {
	for _, field := range s.Fields(typ) {
		if field.Property == property {
			return field
		}
	}
	return nil
}

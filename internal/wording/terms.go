package wording

import (
	"slices"
	"strings"

	"grounder/ontology"
	"grounder/query"
)

// Terms gives the words of an ontology: those for its types, attributes and concepts.
type Terms struct{ Speaker }

// Terms returns the speaker for that job.
func (s Speaker) Terms() Terms { return Terms{s} }

// Type returns the word for a type.
func (s Terms) Type(name string) string {
	if t := s.ontology.Type(name); t != nil {
		return t.Terms.Word(s.language, name)
	}
	return name
}

// Types returns the word for several of a type.
func (s Terms) Types(name string) string { return s.plural(s.Type(name)) }

func (s Terms) noun(typ string, concepts []string, several bool) string {
	one := s.Type(typ)
	head := one
	if several {
		head = s.plural(one)
	}
	// A concept's word may be the noun itself: "an incident" as well as "an incident ticket".
	if len(concepts) > 0 && strings.HasSuffix(concepts[len(concepts)-1], one) {
		return words(concepts...) + strings.TrimPrefix(head, one)
	}
	return words(words(concepts...), head)
}

func (s Terms) concept(name string) string {
	if concept := s.ontology.Concept(name); concept != nil {
		return concept.Terms.Word(s.language, name)
	}
	return name
}

// Counter returns the Korean word that counts a type.
func (v *Voice) Counter(typ string) string {
	if t := v.ontology.Type(typ); t != nil && t.Named() {
		return koreanCounters[t.Kind]
	}
	return eventCounter
}

// field splits a form's field into the type or relation that has it, and its property.
func (s Terms) field(typ, field string) (owner, property string) {
	if relation, property, ok := strings.Cut(field, "."); ok && s.ontology.Relation(relation) != nil && s.declared(typ, field) == nil {
		return relation, property
	}
	return typ, field
}

// declared finds an attribute of a type, or else of a relation. It is nil for any other property.
func (s Terms) declared(owner, property string) *ontology.Attribute {
	if t := s.ontology.Type(owner); t != nil && t.Attribute(property) != nil {
		return t.Attribute(property)
	}
	if r := s.ontology.Relation(owner); r != nil {
		return r.Attribute(property)
	}
	return nil
}

// attribute is declared, with words of its own for a name, a key or a time that is not declared.
func (s Terms) attribute(owner, property string) *ontology.Attribute {
	if found := s.declared(owner, property); found != nil {
		return found
	}
	found, t := &ontology.Attribute{Property: property, Kind: ontology.Text}, s.ontology.Type(owner)
	called := func(word Phrase) { found.Terms = ontology.Terms{s.language: {s.Say(word)}} }
	switch field := s.schema.Field(owner, property); {
	case t == nil:
	case property == query.NameField || slices.Equal(t.NameParts, []string{property}):
		called(nameWord)
	case property == query.KeyField || property == t.Key:
		called(keyWord)
	case field == nil || field.Kind == ontology.Date:
		found.Kind = ontology.Date
		called(dateWord)
	}
	return found
}

// Attribute returns the word for a property of a type or a relation.
func (s Terms) Attribute(owner, property string) string {
	return s.attribute(owner, property).Terms.Word(s.language, property)
}

// Vague quotes a vague word.
func (s Terms) Vague(word string) string {
	for _, stem := range vagueStems {
		if strings.HasPrefix(word, stem[0]) {
			word = stem[1]
		}
	}
	return s.Quote(word)
}

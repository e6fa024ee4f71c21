package ontology

import (
	"slices"
	"strings"
)

// Type returns the type of that name, or nil.
func (o *Ontology) Type(name string) *Type {
	return find(o.Types, func(t *Type) bool { return t.Name == name })
}

// Relation returns the relation of that name, or nil.
func (o *Ontology) Relation(name string) *Relation {
	return find(o.Relations, func(r *Relation) bool { return r.Name == name })
}

// Concept returns the concept of that name, or nil.
func (o *Ontology) Concept(name string) *Concept {
	return find(o.Concepts, func(c *Concept) bool { return c.Name == name })
}

// Measure returns the measure of that name, or nil.
func (o *Ontology) Measure(name string) *Measure {
	return find(o.Measures, func(m *Measure) bool { return m.Name == name })
}

// Intent returns the intent of that name, or nil.
func (o *Ontology) Intent(name string) *Intent {
	return find(o.Intents, func(i *Intent) bool { return i.Name == name })
}

// Action returns the action of that name, or nil.
func (o *Ontology) Action(name string) *Action {
	return find(o.Actions, func(a *Action) bool { return a.Name == name })
}

// Attribute returns the declared attribute for a property, or nil.
func (t *Type) Attribute(property string) *Attribute {
	return find(t.Attributes, func(a *Attribute) bool { return a.Property == property })
}

// Attribute returns the declared attribute for a property, or nil.
func (r *Relation) Attribute(property string) *Attribute {
	return find(r.Attributes, func(a *Attribute) bool { return a.Property == property })
}

// Figure returns the key that defines the measure, such as "sum", "count" or
// "ratio", and the attribute that it is over, if it is over one.
func (m *Measure) Figure() (figure, attribute string) {
	for _, over := range [][2]string{{"sum", m.Sum}, {"average", m.Average}, {"min", m.Min}, {"max", m.Max}, {"median", m.Median}} {
		if over[1] != "" {
			return over[0], over[1]
		}
	}
	if m.Count {
		return "count", ""
	}
	return "ratio", ""
}

// Named reports whether the type's entities have names, and so are indexed.
func (t *Type) Named() bool { return len(t.NameParts) > 0 }

// Word returns the word to use in a sentence: the language's first term, else
// the given name with spaces for its underscores.
func (t Terms) Word(language, name string) string {
	if words := t[language]; len(words) > 0 {
		return words[0]
	}
	return strings.ReplaceAll(name, "_", " ")
}

func find[T any](items []*T, wanted func(*T) bool) *T {
	if at := slices.IndexFunc(items, wanted); at >= 0 {
		return items[at]
	}
	return nil
}

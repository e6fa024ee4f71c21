package plan

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/ontology"
)

// Separator parts the aliases, or the values of a list, that share one cell or string.
const Separator = "|"

// Field is a property that the ontology declares, in all its roles.
type Field struct {
	Name string
	Kind ontology.AttributeKind
	// Shown fields are the attributes and the time: an entity's Properties.
	Shown bool
	// Naming fields are keys, names, aliases and codes, whose spelling is kept whatever their kind.
	Naming bool
	// List fields are stored as lists. Those that are not just aliases hold Several
	// values, each of which counts in a test or a grouping.
	List, Several bool
}

// Fields lists properties, each once.
type Fields []Field

// Find returns the field of that name.
func (fs Fields) Find(name string) (Field, bool) {
	at := slices.IndexFunc(fs, func(f Field) bool { return f.Name == name })
	if at < 0 {
		return Field{}, false
	}
	return fs[at], true
}

// Names lists the fields' names.
func (fs Fields) Names() []string {
	names := make([]string, len(fs))
	for i, field := range fs {
		names[i] = field.Name
	}
	return names
}

// declare adds the roles of one use to the named fields.
func (fs *Fields) declare(use Field, names ...string) {
	for _, name := range names {
		if name == "" {
			continue
		}
		at := slices.IndexFunc(*fs, func(f Field) bool { return f.Name == name })
		if at < 0 {
			at = len(*fs)
			*fs = append(*fs, Field{Name: name, Kind: ontology.Text})
		}
		field := &(*fs)[at]
		field.Shown = field.Shown || use.Shown
		field.Naming = field.Naming || use.Naming
		field.List = field.List || use.List
		field.Several = field.Several || use.Several
		if use.Kind == ontology.Number || use.Kind == ontology.Date {
			field.Kind = use.Kind
		}
	}
}

func (fs *Fields) declareTested(attributes []*ontology.Attribute, where ontology.Where) {
	for _, attribute := range attributes {
		fs.declare(Field{Kind: attribute.Kind, Shown: true, List: attribute.List, Several: attribute.List}, attribute.Property)
	}
	for _, allowed := range where {
		fs.declare(Field{}, allowed.Property)
	}
}

// TypeFields returns every property that may be read from a type's nodes, the key first.
func TypeFields(o *ontology.Ontology, t *ontology.Type) Fields {
	var fields Fields
	fields.declare(Field{Naming: true}, slices.Concat([]string{t.Key}, t.NameParts, t.Codes)...)
	for _, alias := range t.Aliases {
		fields.declare(Field{Naming: true, List: alias != t.Key}, alias)
	}
	fields.declareTested(t.Attributes, t.Where)
	fields.declare(Field{Kind: ontology.Date, Shown: true}, t.Time)
	for _, concept := range o.Concepts {
		if concept.Type == t.Name {
			fields.declareTested(nil, concept.Where)
			fields.declare(Field{Kind: ontology.Date}, concept.Time)
		}
	}
	return fields
}

// RelationFields returns every property of a relation's edges, including those
// that another view of the same edges declares.
func RelationFields(o *ontology.Ontology, r *ontology.Relation) Fields {
	var fields Fields
	for _, other := range o.Relations {
		if other == r || SameEdges(o, r, other) {
			fields.declareTested(other.Attributes, other.Where)
		}
	}
	return fields
}

// SameNodes reports whether two types are views of the same rows of one file.
func SameNodes(a, b *ontology.Type) bool {
	return a == b || a.File != "" && a.File == b.File && a.Key == b.Key
}

// Parallel reports whether Neo4j could not tell two relations' edges apart by type and ends.
func Parallel(o *ontology.Ontology, a, b *ontology.Relation) bool {
	return a.EdgeType == b.EdgeType &&
		SameNodes(o.Type(a.From), o.Type(b.From)) && SameNodes(o.Type(a.To), o.Type(b.To))
}

// SameEdges reports whether two relations are views of the same rows of one file.
func SameEdges(o *ontology.Ontology, a, b *ontology.Relation) bool {
	return Parallel(o, a, b) && a.Column == b.Column &&
		a.File == b.File && a.FromColumn == b.FromColumn && a.ToColumn == b.ToColumn
}

// CodeFields returns the properties that a type's entities are found by exactly.
func CodeFields(t *ontology.Type) []string {
	if len(t.Codes) == 0 && !t.Named() {
		return []string{t.Key}
	}
	return t.Codes
}

// SplitList returns the aliases or values in one cell or string.
func SplitList(cell string) []string {
	var items []string
	for item := range strings.SplitSeq(cell, Separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// NamesOf assembles what an entity is called from the text of its properties.
func NamesOf(t *ontology.Type, text func(property string) string) graphdb.Names {
	names := graphdb.Names{Key: text(t.Key)}
	for _, property := range t.NameParts {
		part := strings.TrimSpace(text(property))
		if names.Name != "" && part != "" {
			names.Name += " "
		}
		names.Name += part
	}
	for _, property := range t.Aliases {
		names.Aliases = append(names.Aliases, SplitList(text(property))...)
	}
	for _, property := range t.Codes {
		if code := text(property); code != "" {
			names.Codes = append(names.Codes, code)
		}
	}
	if names.Name == "" && len(names.Codes) > 0 {
		names.Name = names.Codes[0]
	}
	if names.Name == "" {
		names.Name = names.Key
	}
	return names
}

// IndexedFields returns the properties that questions start from, the key first:
// it, the codes, the times that periods filter, and what concepts test.
func IndexedFields(o *ontology.Ontology, t *ontology.Type) []string {
	var fields Fields
	fields.declare(Field{}, slices.Concat([]string{t.Key}, t.Codes, []string{t.Time})...)
	for _, concept := range o.Concepts {
		if concept.Type == t.Name {
			fields.declare(Field{}, concept.Time)
			fields.declareTested(nil, concept.Where)
		}
	}
	all := TypeFields(o, t)
	return slices.DeleteFunc(fields.Names(), func(name string) bool {
		field, _ := all.Find(name)
		return field.Several && name != t.Key
	})
}

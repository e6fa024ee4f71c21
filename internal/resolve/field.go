package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// field is a property of a type or, if edge is set, of a relation.
type field struct {
	owner string
	edge  bool
	*ontology.Attribute
}

func (f field) id() string { return f.owner + "." + f.Property }

// written returns the field as a bound question has it.
func (f field) written() string {
	if f.edge {
		return f.id()
	}
	return f.Property
}

func fieldNames(f field) (string, []string, ontology.Terms) { return f.Property, nil, f.Terms }

// ofType lists the fields of a type, with the name and the key that every type has.
func (r *Resolver) ofType(typ string) []field {
	fields := lists.Map(r.schema.Fields(typ), func(a *ontology.Attribute) field { return field{typ, false, a} })
	for _, property := range []string{query.NameField, query.KeyField} {
		if !slices.ContainsFunc(fields, func(f field) bool { return f.Property == property }) {
			fields = append(fields, field{typ, false, &ontology.Attribute{Property: property, Kind: ontology.Text}})
		}
	}
	return fields
}

func ofRelation(relation *ontology.Relation) []field {
	return lists.Map(relation.Attributes, func(a *ontology.Attribute) field { return field{relation.Name, true, a} })
}

// tested lists the properties of a type that only its concepts declare.
func (r *Resolver) tested(typ string) []field {
	var fields []field
	for _, concept := range r.schema.Concepts {
		for _, allowed := range concept.Where {
			if concept.Type == typ && r.schema.Field(typ, allowed.Property) == nil {
				fields = append(fields, field{typ, false, &ontology.Attribute{Property: allowed.Property, Kind: ontology.Text}})
			}
		}
	}
	return fields
}

// fieldAt returns the field of a bound column whose path ends at a type.
func (r *Resolver) fieldAt(typ, name string) field {
	if found := r.nearFields(scope{typ: typ}, name); len(found) > 0 {
		return found[0]
	}
	return field{typ, false, &ontology.Attribute{}}
}

// fields returns what a word may mean as a field: the nearest that have it.
func (r *Resolver) fields(s scope, word string) []field {
	if found := r.nearFields(s, word); len(found) > 0 {
		return found
	}
	return called(word, r.neighbouring(s.typ), fieldNames)
}

// nearFields looks among the type's own fields, the edges just crossed, and any field that is given with its owner.
func (r *Resolver) nearFields(s scope, word string) []field {
	if found := r.qualified(word); len(found) > 0 && r.schema.Field(s.typ, word) == nil {
		return found
	}
	if found := called(word, r.ofType(s.typ), fieldNames); len(found) > 0 {
		return found
	}
	var edges []field
	for _, name := range s.crossed {
		edges = append(edges, ofRelation(r.schema.Relation(name))...)
	}
	return called(word, edges, fieldNames)
}

// qualified reads "owner.property", or several such between which the user is to choose.
func (r *Resolver) qualified(word string) []field {
	var fields []field
	for piece := range strings.SplitSeq(word, alternative) {
		owner, property, dotted := strings.Cut(piece, ".")
		if !dotted {
			return nil
		}
		var found []field
		for _, relation := range called(owner, r.schema.Relations, relationNames) {
			found = append(found, called(property, ofRelation(relation), fieldNames)...)
		}
		for _, typ := range called(owner, r.schema.Types, typeNames) {
			if len(found) == 0 {
				found = called(property, r.ofType(typ.Name), fieldNames)
			}
		}
		if len(found) == 0 {
			return nil
		}
		fields = append(fields, found...)
	}
	return fields
}

// neighbouring lists the fields one hop from a type: those of its edges and of the types at their ends.
func (r *Resolver) neighbouring(typ string) []field {
	var fields []field
	seen := []string{typ}
	for _, hop := range r.schema.Hops(typ) {
		if !hop.Loops() || !hop.Reverse {
			fields = append(fields, ofRelation(hop.Relation)...)
		}
		if !slices.Contains(seen, hop.End()) {
			seen, fields = append(seen, hop.End()), append(fields, r.ofType(hop.End())...)
		}
	}
	return fields
}

// pick returns the one of some fields that is meant. When only checking, several leave it open.
func (b *binder) pick(fields []field, word string, with query.Value) (field, bool) {
	if len(fields) == 0 || len(fields) > 1 && !b.binding {
		return field{}, false
	}
	choice := Choice{Text: word, Options: lists.Map(fields, func(f field) Option { return Option{ID: f.id(), Owner: f.owner, Property: f.Property} })}
	if strings.Contains(word, alternative) {
		choice.Text = cmp.Or(textOf(with), sharedWord(fields), with.String(), fields[0].Property)
	}
	return fields[b.choose(choice, textOf(with))], true
}

// sharedWord returns a term that some fields all have, or "".
func sharedWord(fields []field) string {
	for _, language := range slices.Sorted(maps.Keys(fields[0].Terms)) {
		for _, word := range fields[0].Terms[language] {
			if !slices.ContainsFunc(fields, func(f field) bool { return !slices.Contains(f.Terms[language], word) }) {
				return word
			}
		}
	}
	return ""
}

func (b *binder) unknownField(s scope, word string, at place) bool {
	valid := lists.Map(b.ofType(s.typ), field.written)
	for _, typ := range b.schema.Types {
		if typ.Name != s.typ && len(b.schema.All(s.typ, typ.Name)) > 0 {
			valid = append(valid, lists.Map(called(word, b.ofType(typ.Name), fieldNames), field.id)...)
		}
	}
	return b.unknown(at, "a field of "+s.typ, word, slices.Concat(valid, lists.Map(b.neighbouring(s.typ), field.id)))
}

// timeOf returns the date that a period tests on a set's members, or "".
func (r *Resolver) timeOf(s scope) string {
	for _, name := range s.concepts {
		if concept := r.schema.Concept(name); concept != nil && concept.Type == s.typ && concept.Time != "" {
			return concept.Time
		}
	}
	return r.schema.Type(s.typ).Time
}

// timeField returns the date that is meant where none is named: the type's time, or else its only date.
func (b *binder) timeField(s scope, word string, at place) (string, bool) {
	if property := b.timeOf(s); property != "" {
		return property, true
	}
	isDate := func(f field) bool { return f.Kind == ontology.Date }
	own := lists.Map(lists.Keep(b.ofType(s.typ), isDate), field.written)
	if len(own) == 1 {
		return own[0], true
	}
	return "", b.faultNear(at, word, append(own, lists.Map(lists.Keep(b.neighbouring(s.typ), isDate), field.id)...), "%s has no time of its own, so a date field must be named", s.typ)
}

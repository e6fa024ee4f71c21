package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// Terms gives the words of an ontology: those for its types, attributes and concepts.
type Terms struct{ Speaker }

// Terms returns the speaker for that job.
func (s Speaker) Terms() Terms { return Terms{s} }

// Type returns the word for one of a type.
func (s Terms) Type(name string) string {
	if word := s.declaredType(name); s.korean() || !lang.IsNoun(word) {
		return word
	}
	return lang.Singular(s.declaredType(name))
}

// Types returns the word for several of a type.
func (s Terms) Types(name string) string { return s.plural(s.declaredType(name)) }

func (s Terms) declaredType(name string) string {
	if t := s.ontology.Type(name); t != nil {
		return t.Terms.Word(s.language, name)
	}
	return name
}

// head returns the noun for one or several of a type. A pairing is no thing of
// the kind that it is named for, and a verb has no plural, so those are called records.
func (s Terms) head(typ string, several bool) string {
	word := s.declaredType(typ)
	owned, owns := strings.CutPrefix(word, "has ")
	switch parts := strings.Fields(word); {
	case s.korean() || lang.IsNoun(word) && !s.relations().pairs(typ):
		return pickBy(several, s.Types, s.Type)(typ)
	case owns:
		word = lang.Singular(owned)
	case !lang.IsNoun(word) || slices.ContainsFunc(parts, lang.IsPreposition):
		word = s.Say(quotation, word)
	default:
		word = words(lists.Map(parts, lang.Singular)...)
	}
	return s.Say(pickBy(several, recordsOf, recordOf), word)
}

func (s Terms) noun(typ string, concepts []string, several bool) string {
	head := s.head(typ, several)
	// A concept's word may be the noun itself: "an incident" as well as "an incident ticket".
	if last := len(concepts) - 1; last >= 0 {
		if before, same := strings.CutSuffix(concepts[last], s.head(typ, false)); same {
			return words(words(concepts[:last]...), before+head)
		}
	}
	return words(words(concepts...), head)
}

func (s Terms) concept(name string) string {
	if concept := s.ontology.Concept(name); concept != nil {
		// A name such as "order_kept" stands before its type's noun, which it need not repeat.
		return concept.Terms.Word(s.language, strings.TrimPrefix(name, concept.Type+"_"))
	}
	return name
}

// Counter returns the Korean word that counts a type. One with no names is of events, unless it is of people.
func (v *Voice) Counter(typ string) string {
	return cmp.Or(v.counters[typ], eventCounter)
}

func counterOf(t *ontology.Type) string {
	switch {
	case t.Named() || t.Kind != "":
		return koreanCounters[t.Kind]
	case lang.NamesPerson(t.Terms.Word(English, t.Name)):
		return koreanCounters[ontology.Person]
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

// asNoun puts a term in quotes if it would not otherwise be heard as the name of something.
func (s Terms) asNoun(term string) string {
	if s.korean() || term == "" || lang.IsNoun(term) {
		return term
	}
	return s.Say(quotation, term)
}

// short returns an attribute's word for use beside its type's: the "price" of products, not their "product price".
func (s Terms) short(typ, property string) string {
	word := s.Attribute(typ, property)
	for _, owner := range []string{s.Type(typ), s.declaredType(typ)} {
		rest := strings.TrimSuffix(strings.TrimPrefix(word, owner+" "), " of "+owner)
		counts := slices.Contains(lang.CountWords, rest) || rest == s.Say(bareCount)
		if rest == word || counts || !lang.IsNoun(rest) || s.isAttribute(typ, rest) {
			continue
		}
		return pickBy(strings.EqualFold(rest, s.Say(keyWord)), s.Say(keyWord), rest)
	}
	return word
}

// unique reports whether an attribute's word is that of no other type's.
func (s Terms) unique(typ, property string) bool {
	word := s.Attribute(typ, property)
	return s.declared(typ, property) != nil && word != s.Say(nameWord) && !slices.ContainsFunc(s.ontology.Types, func(t *ontology.Type) bool {
		return t.Name != typ && s.isAttribute(t.Name, word)
	})
}

// isAttribute reports whether a word is that of one of a type's attributes.
func (s Terms) isAttribute(typ, word string) bool {
	return slices.ContainsFunc(s.schema.Fields(typ), func(a *ontology.Attribute) bool { return strings.EqualFold(s.Attribute(typ, a.Property), word) })
}

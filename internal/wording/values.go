package wording

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

var digits = message.NewPrinter(language.English)

// Number writes a number with thousands separators and up to four decimals.
// One too small for that keeps its digits, so that it does not read as zero.
func Number(n float64) string {
	if n != 0 && math.Abs(n) < 0.001 {
		return strconv.FormatFloat(n, 'g', 3, 64)
	}
	return digits.Sprint(number.Decimal(n, number.MaxFractionDigits(4)))
}

func whole(n int) string { return Number(float64(n)) }

func (s Speaker) ordinal(n int) string {
	return s.Say(ordinals[plural.Ordinal.MatchPlural(language.English, n, 0, 0, 0, 0)], whole(n))
}

// rounded cuts a computed figure to the two decimals that a sentence needs.
func rounded(n float64) float64 {
	if math.Abs(n) < 1 {
		return n
	}
	return math.Round(n*100) / 100
}

func (s Speaker) amount(n float64, unit string) string {
	if local, ok := koreanUnits[unit]; ok && s.korean() {
		return Number(n) + local
	}
	written := Number(n)
	if _, cents, _ := strings.Cut(written, "."); len(cents) == 1 && lang.Currency(unit) != "" {
		written += "0"
	}
	return words(written, unit)
}

// counted writes a count of a type: "3건", "3명", or in English just "3".
func (s Speaker) counted(n float64, typ string) string {
	if !s.korean() {
		return Number(n)
	}
	return Number(n) + s.Counter(typ)
}

// Counter returns the Korean word that counts a type.
func (v *Voice) Counter(typ string) string {
	if t := v.ontology.Type(typ); t != nil && t.Named() {
		return koreanCounters[t.Kind]
	}
	return eventCounter
}

// Type returns the word for a type.
func (s Speaker) Type(name string) string {
	if t := s.ontology.Type(name); t != nil {
		return t.Terms.Word(s.language, name)
	}
	return name
}

// Types returns the word for several of a type.
func (s Speaker) Types(name string) string { return s.plural(s.Type(name)) }

func (s Speaker) plural(word string) string {
	if s.korean() {
		return word
	}
	return lang.Plural(word)
}

// field splits a form's field into the type or relation that has it, and its property.
func (s Speaker) field(typ, field string) (owner, property string) {
	if relation, property, ok := strings.Cut(field, "."); ok && s.ontology.Relation(relation) != nil && s.declared(typ, field) == nil {
		return relation, property
	}
	return typ, field
}

// declared finds an attribute of a type, or else of a relation. It is nil for any other property.
func (s Speaker) declared(owner, property string) *ontology.Attribute {
	if t := s.ontology.Type(owner); t != nil && t.Attribute(property) != nil {
		return t.Attribute(property)
	}
	if r := s.ontology.Relation(owner); r != nil {
		return r.Attribute(property)
	}
	return nil
}

// attribute is declared, with words of its own for a name, a key or a time that is not declared.
func (s Speaker) attribute(owner, property string) *ontology.Attribute {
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
func (s Speaker) Attribute(owner, property string) string {
	return s.attribute(owner, property).Terms.Word(s.language, property)
}

// value words a stored value. A term is followed by the value itself, which is
// what the user will see in rows and in their own systems.
func (s Speaker) value(owner, property, stored string) string {
	attribute := s.attribute(owner, property)
	switch attribute.Kind {
	case ontology.Number:
		if n, err := strconv.ParseFloat(stored, 64); err == nil && isQuantity(attribute) {
			return s.amount(n, attribute.Unit)
		}
	case ontology.Date:
		for _, layout := range []string{time.RFC3339, time.DateOnly} {
			if moment, err := time.ParseInLocation(layout, stored, s.ontology.Zone); err == nil {
				return s.day(moment)
			}
		}
	case ontology.Text:
		return s.choice(attribute.Values, stored)
	}
	return stored
}

// isQuantity reports whether a number measures something. A year or an identifier does not, and takes no separator.
func isQuantity(attribute *ontology.Attribute) bool {
	identifies := func(name string) bool {
		parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == ' ' || r == '_' })
		return len(parts) > 0 && slices.Contains(identifierWords, parts[len(parts)-1])
	}
	names := slices.Concat([]string{attribute.Property}, attribute.Terms[English], attribute.Terms[Korean])
	return !isYear(attribute) && (attribute.Unit != "" || !slices.ContainsFunc(names, identifies))
}

// isYear reports whether a number is a year, going by its property or its terms.
func isYear(attribute *ontology.Attribute) bool {
	names := []string{attribute.Property}
	for _, terms := range attribute.Terms {
		// "Pay per year" is an amount.
		names = append(names, slices.DeleteFunc(slices.Clone(terms), func(term string) bool {
			return attribute.Unit != "" || strings.Contains(term, "per ")
		})...)
	}
	return slices.ContainsFunc(names, func(name string) bool {
		return slices.ContainsFunc(yearWords, func(word string) bool { return strings.HasSuffix(strings.ToLower(name), word) })
	})
}

// term words a value that a set is filtered by, in the user's language if the ontology has a word for it.
func (s Speaker) term(owner, property, stored string) string {
	if terms := s.termsOf(owner, property, stored); len(terms) > 0 && text.HasHangul(stored) != s.korean() {
		return terms[0]
	}
	return s.value(owner, property, stored)
}

// termsOf returns the words for a value: its own, else those of a concept that is just that value.
func (s Speaker) termsOf(owner, property, stored string) []string {
	for _, declared := range s.attribute(owner, property).Values {
		if declared.Value == stored && len(declared.Terms[s.language]) > 0 {
			return declared.Terms[s.language]
		}
	}
	for _, concept := range s.ontology.Concepts {
		if where := concept.Where; concept.Type == owner && len(where) == 1 && where[0].Property == property && slices.Equal(where[0].Values, []string{stored}) {
			return concept.Terms[s.language]
		}
	}
	return nil
}

func (s Speaker) choice(choices []ontology.ValueTerms, stored string) string {
	at := slices.IndexFunc(choices, func(c ontology.ValueTerms) bool { return c.Value == stored })
	if at < 0 || len(choices[at].Terms[s.language]) == 0 {
		return stored
	}
	if term := choices[at].Terms[s.language][0]; !strings.EqualFold(term, stored) {
		return s.Say(aside, term, stored)
	}
	return stored
}

// Detail is one thing that the graph holds of an entity: a Property of a Type,
// or with no Property the name of a neighbour of that Type.
type Detail struct {
	Type, Relation, Property, Value string
}

// Label names an entity by what tells it apart. With no name it is the bare values.
func (s Speaker) Label(name string, details []Detail) string {
	if name == "" {
		return joined(", ", lists.Map(details, s.bareDetail))
	}
	return joined(", ", append([]string{name}, lists.Map(details, s.detail)...))
}

func (s Speaker) bareDetail(d Detail) string {
	if d.Property == "" && d.Value != "" {
		return d.Value
	}
	return s.detail(d)
}

func (s Speaker) detail(d Detail) string {
	if d.Property != "" {
		value := s.value(d.Type, d.Property, d.Value)
		// A bare number says nothing, nor does one of several dates.
		a, owner := s.attribute(d.Type, d.Property), s.ontology.Type(d.Type)
		if a.Kind == ontology.Number && a.Unit == "" || a.Kind == ontology.Date && owner != nil && owner.Attribute(d.Property) != nil {
			return words(s.Attribute(d.Type, d.Property), value)
		}
		return value
	}
	relation := s.ontology.Relation(d.Relation)
	if relation != nil && relation.To == d.Type && s.linkWord(relation) != "" {
		return s.Say(byRelation, d.Value, participle(s.linkWord(relation)))
	}
	return words(s.Type(d.Type), d.Value)
}

// fullDetail also names the attribute or the neighbour's type.
func (s Speaker) fullDetail(d Detail) string {
	if d.Property == "" {
		return s.detail(d)
	}
	return words(s.Attribute(d.Type, d.Property), s.value(d.Type, d.Property, d.Value))
}

// linkWord returns a term that can stand beside the name at a relation's far
// end: any in Korean, and in English one that ends in a preposition.
func (s Speaker) linkWord(relation *ontology.Relation) string {
	for _, term := range relation.Terms[s.language] {
		if s.korean() || prepositions[term[strings.LastIndex(term, " ")+1:]] {
			return term
		}
	}
	return ""
}

// participle lets an English term in the present tense follow a noun: "reports to" becomes "reporting to".
func participle(term string) string {
	verb, rest, _ := strings.Cut(term, " ")
	stem, present := strings.CutSuffix(verb, "s")
	switch {
	case verb == "is":
		return rest
	case present && rest != "":
		return strings.TrimSuffix(stem, "e") + "ing " + rest
	}
	return term
}

// Name returns what to call an entity.
func (s Speaker) Name(id string) string {
	if name := s.names[id]; name != "" {
		return name
	}
	typ, _ := graphdb.SplitID(id)
	return s.Say(thatOne, s.Type(typ))
}

// Names returns what to call several entities.
func (s Speaker) Names(ids []string) string { return s.series(lists.Map(ids, s.Name)) }

// Called returns an entity's name in the speaker's language, where the graph has it in both.
// Of several aliases the longest is taken, since the shorter ones are often shared with others.
func (s Speaker) Called(names graphdb.Names) string {
	foreign := func(name string) bool { return text.HasHangul(name) != s.korean() }
	aliases := slices.DeleteFunc(slices.Clone(names.Aliases), foreign)
	if len(aliases) == 0 || !foreign(names.Name) {
		return names.Name
	}
	return slices.MaxFunc(aliases, func(a, b string) int { return len(a) - len(b) })
}

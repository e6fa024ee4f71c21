package grammar

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

// Domain is what the constructors know of one ontology. It is immutable and safe for concurrent use.
type Domain struct {
	*schema.Schema
	// fields holds each type's, and then each relation's.
	fields map[string][]*field
	routes map[string]func() map[string][]Priced[route]
}

// field is an attribute, with what its words say of it.
type field struct {
	*ontology.Attribute
	// typ is its type or, for an attribute of a relation, empty.
	typ      string
	relation *ontology.Relation
	words    []string
	// known says that all its values are in the vocabulary. truths are those that mean yes, if it is a flag.
	known  bool
	truths []string
	// identifies says that it is a key, a code or a name, and so is no quantity.
	identifies bool
	// describes says that its words are those of something that no two entities share, such as a description.
	describes bool
	// counts says that its words name many things, or an amount, and not one thing that has a number.
	counts bool
	// twin is the relation that the field is the foreign key of.
	twin *ontology.Relation
}

// NewDomain prepares an ontology. values gives the stored values of a text attribute.
func NewDomain(s *schema.Schema, values func(owner, property string) []string) *Domain {
	d := &Domain{Schema: s, fields: map[string][]*field{}}
	for _, typ := range s.Types {
		for _, attribute := range s.Fields(typ.Name) {
			f := newField(attribute, values(typ.Name, attribute.Property))
			f.typ, f.twin = typ.Name, d.twinOf(typ.Name, attribute.Property)
			f.identifies = f.twin != nil || attribute.Property == typ.Key || slices.Contains(typ.Codes, attribute.Property) || slices.Contains(typ.NameParts, attribute.Property)
			d.fields[typ.Name] = append(d.fields[typ.Name], f)
		}
		if held := d.heldIn(typ.Name); held != nil {
			held.counts = true
		}
	}
	for _, relation := range s.Relations {
		for _, attribute := range relation.Attributes {
			f := newField(attribute, values(relation.Name, attribute.Property))
			f.relation = relation
			d.fields["."+relation.Name] = append(d.fields["."+relation.Name], f)
		}
	}
	d.planRoutes()
	return d
}

func newField(attribute *ontology.Attribute, values []string) *field {
	f := &field{Attribute: attribute, known: len(values) > 0}
	for _, phrase := range append(lex.Phrases(attribute.Terms, attribute.Property), attribute.Unit) {
		for _, word := range text.Words(phrase) {
			f.words = append(f.words, text.Fold(word.Text))
		}
	}
	f.counts = f.says(slices.Concat(lang.CountWords, lang.AmountWords, lang.HoldingWords, lang.CrowdWords)) >= 0 || f.Additive ||
		slices.ContainsFunc(f.words, func(word string) bool {
			return strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "수") && !namesPerson(word)
		})
	f.describes = f.says([]string{"description", "email", "phone"}) >= 0
	for _, value := range values {
		holds, isFlag := lang.Flag(value)
		if !isFlag {
			f.truths = nil
			break
		}
		if holds {
			f.truths = append(f.truths, value)
		}
	}
	return f
}

// namesPerson reports whether a Korean word ends in the 수 of a person, and not in that of a number.
func namesPerson(word string) bool {
	return slices.ContainsFunc([]string{"교수", "선수", "가수", "조수"}, func(person string) bool { return strings.HasSuffix(word, person) })
}

func (d *Domain) twinOf(typ, property string) *ontology.Relation {
	for _, relation := range d.Relations {
		if relation.From == typ && (relation.Column == property || relation.Name == typ+"_"+property) {
			return relation
		}
	}
	return nil
}

// nameField stands for what an entity is called, whichever properties hold that.
var nameField = ontology.Attribute{Property: query.NameField, Kind: ontology.Text}

// fieldOf returns the field that a sense names, or nil.
func (d *Domain) fieldOf(m request.Meaning) *field {
	owner := m.Type
	if m.Relation != "" {
		owner = "." + m.Relation
	}
	for _, f := range d.fields[owner] {
		if f.Property == m.Field {
			return f
		}
	}
	if m.Field == query.NameField && m.Type != "" {
		return &field{Attribute: &nameField, typ: m.Type, identifies: true}
	}
	return nil
}

// reference returns the field as a column names it.
func (f *field) reference() string {
	if f.relation != nil {
		return f.relation.Name + "." + f.Property
	}
	return f.Property
}

func (f *field) meaning() request.Meaning {
	if f.relation != nil {
		return request.Meaning{Relation: f.relation.Name, Field: f.Property}
	}
	return request.Meaning{Type: f.typ, Field: f.Property}
}

// says returns the place among some words of the first that the field has, or -1. A word may be the start of the field's.
func (f *field) says(words []string) int {
	return slices.IndexFunc(words, func(word string) bool {
		return slices.ContainsFunc(f.words, func(own string) bool {
			return own == word || strings.TrimSuffix(own, "s") == word || text.HasHangul(word) && len(word) > len("세") && strings.Contains(own, word)
		})
	})
}

func (f *field) isNumber() bool { return f.Kind == ontology.Number }
func (f *field) isDate() bool   { return f.Kind == ontology.Date }
func (f *field) isText() bool   { return !f.isNumber() && !f.isDate() }

// isYear reports whether a number is a calendar year, by its words.
func (f *field) isYear() bool {
	return f.isNumber() && !f.identifies && f.says(lang.YearWords) >= 0 && !slices.Contains(f.words, "years")
}

// isQuantity reports whether adding the field up, or comparing it, makes sense.
func (f *field) isQuantity() bool {
	return f.isNumber() && !f.identifies && !f.isYear() && f.says([]string{"id"}) < 0
}

func (d *Domain) fieldsWhere(typ string, wanted func(*field) bool) []*field {
	var fields []*field
	for _, f := range d.fields[typ] {
		if wanted(f) {
			fields = append(fields, f)
		}
	}
	return fields
}

// timeOf returns the date that a period means of a set, or nil.
func (d *Domain) timeOf(set query.Set) *field {
	property := d.Type(set.Type).Time
	for _, cond := range set.Where {
		if concept := d.Concept(cond.Concept); concept != nil && concept.Time != "" {
			property = concept.Time
		}
	}
	return d.fieldOf(request.Meaning{Type: set.Type, Field: property})
}

// isEvent reports whether a type's entities happen at a time, as people and places do not.
func (d *Domain) isEvent(typ string) bool { return d.Type(typ).Time != "" && !d.lasts(typ) }

// lasts reports whether a type's entities go on through time: people, firms and places do, and whatever has snapshots.
func (d *Domain) lasts(typ string) bool {
	return d.Type(typ).Kind != "" || slices.ContainsFunc(d.Hops(typ), func(hop schema.Hop) bool { return hop.Reverse && d.Type(hop.End()).SnapshotOf == hop.Relation.Name })
}

// extends reports whether a relation's start is keyed by its end, and so only holds more of the same thing.
func (d *Domain) extends(relation *ontology.Relation) bool {
	return slices.ContainsFunc(d.fields[relation.From], func(f *field) bool { return f.twin == relation && f.Property == d.Type(relation.From).Key })
}

// joins reports whether a type only stands between others, and has no name of its own.
func (d *Domain) joins(typ string) bool {
	out := 0
	for _, hop := range d.Hops(typ) {
		if !hop.Reverse {
			out++
		}
	}
	return out >= 2 && !d.Type(typ).Named()
}

// endOf returns the type that some steps lead to from another.
func endOf(from string, via []query.Step) string {
	if len(via) == 0 {
		return from
	}
	return via[len(via)-1].Type
}

// fieldAt returns the field that a column of a type reads, or nil.
func (d *Domain) fieldAt(from string, c query.Column) *field {
	if relation, property, onEdge := strings.Cut(c.Field, "."); onEdge && d.Relation(relation) != nil {
		return d.fieldOf(request.Meaning{Relation: relation, Field: property})
	}
	return d.fieldOf(request.Meaning{Type: endOf(from, c.Via), Field: c.Field})
}

// standsFor returns the type whose entity the field only names or points at, or "".
func (f *field) standsFor() string {
	switch {
	case f.twin != nil:
		return f.twin.To
	case f.identifies:
		return f.typ
	}
	return ""
}

// wordsOf returns the words of a type's terms, in the singular.
func (d *Domain) wordsOf(typ string) []string {
	words := newField(&ontology.Attribute{Property: typ, Terms: d.Type(typ).Terms}, nil).words
	return lists.Map(words, func(word string) string { return strings.TrimSuffix(word, "s") })
}

// quantitiesOf returns the columns of a question that read a quantity.
func (d *Domain) quantitiesOf(a *Ask) []query.Column {
	return lists.Keep(a.Show, func(c query.Column) bool {
		f := d.fieldAt(a.Of.Type, c)
		return f != nil && f.isQuantity()
	})
}

// sumsUp reports whether a quantity of several things is given as their total: an amount is, and a price or a weight is not.
func (d *Domain) sumsUp(f *field) bool {
	if f == nil || !f.isQuantity() {
		return false
	}
	happens := f.typ != "" && d.isEvent(f.typ) && d.Type(f.typ).SnapshotOf == ""
	paid := lang.Currency(f.Unit) != "" && f.says([]string{"price", "rate", "가격", "단가"}) < 0
	return happens && (paid || f.says([]string{"days", "hours", "nights", "일수"}) >= 0 && f.Property == f.words[0]) || f.Additive || f.says(lang.AmountWords) >= 0 || f.says(lang.HoldingWords) >= 0
}

// calledAfter returns the one text of a nameless type that has no words but the type's own, as the "colour" of a colour list has, or nil.
func (d *Domain) calledAfter(typ *ontology.Type) *field {
	if typ.Named() {
		return nil
	}
	own := slices.Concat(d.wordsOf(typ.Name), newField(&ontology.Attribute{Property: typ.Key}, nil).words)
	fields := d.fieldsWhere(typ.Name, func(f *field) bool {
		return f.isText() && !f.identifies && lists.Every(f.words, func(word string) bool { return slices.Contains(own, word) || text.HasHangul(word) })
	})
	if len(fields) != 1 {
		return nil
	}
	return fields[0]
}

// personOf returns the step to the named person whom a nameless type's members only tell more of, as the athletes do of people, or nil.
func (d *Domain) personOf(typ string) []query.Step {
	out := lists.Keep(d.Hops(typ), func(hop schema.Hop) bool { return !hop.Reverse })
	if len(out) != 1 || d.Type(typ).Named() || d.isEvent(typ) || !d.ToOne(out[0]) || !d.Type(out[0].End()).Named() || !d.isRoleOf(typ, out[0].End()) {
		return nil
	}
	return stepsOf(out)
}

// heldIn returns the one quantity of a type whose rows are stock at a time, or nil. "Stock" is that quantity, and not the number of those rows.
func (d *Domain) heldIn(typ string) *field {
	if d.Type(typ).SnapshotOf == "" || !slices.ContainsFunc(d.wordsOf(typ), func(word string) bool { return slices.Contains(lang.HoldingWords, word) }) {
		return nil
	}
	if quantities := d.fieldsWhere(typ, (*field).isQuantity); len(quantities) == 1 {
		return quantities[0]
	}
	return nil
}

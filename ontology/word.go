package ontology

import (
	"slices"
	"strings"
)

// Word is a word that was learnt from people, and then written into the file. It is applied and disclosed as if an admin had added it.
type Word struct {
	Word string
	// Entities are the ids that it names.
	Entities []string
	// Else it means a Concept, a Measure, or a Type or Relation, perhaps narrowed to an Attribute and then to a Value.
	Type, Relation, Attribute, Value, Concept, Measure string
	// Bound, unless nil, makes it a vague word, and those fields say what it is bounded on. Op may be empty.
	Bound *float64
	Op    string
	// For ties a bound to the one kind of question that it answered.
	For string
}

func (r *reader) words(n node) (words []*Word) {
	for _, item := range r.items(n) {
		r.section(item, "a word", func(s *section) { words = append(words, r.word(s)) })
	}
	return words
}

func (r *reader) word(s *section) *Word {
	w := &Word{
		Word: r.text(s.need("word")), Type: r.text(s.get("type")), Relation: r.text(s.get("relation")), Attribute: r.text(s.get("attribute")),
		Value: r.text(s.get("value")), Concept: r.text(s.get("concept")), Measure: r.text(s.get("measure")),
		Op: choice(r, s.get("op"), ">", ">=", "<", "<="), For: r.text(s.get("for")),
	}
	for _, item := range r.items(s.get("entity")) {
		id := r.text(item)
		if typ, key, _ := strings.Cut(id, ":"); r.ontology.Type(typ) == nil || key == "" {
			r.fault(item.line, "%q is no entity's id; write a type, a colon and a key", id)
		}
		w.Entities = append(w.Entities, id)
	}
	if bound, given := r.number(s.get("bound")); given {
		w.Bound = &bound
	} else {
		s.oneOf("entity", "type", "relation", "concept", "measure")
	}
	refer(r, s.get("concept"), "concept", r.ontology.Concepts, func(c *Concept) string { return c.Name })
	refer(r, s.get("measure"), "measure", r.ontology.Measures, func(m *Measure) string { return m.Name })
	var fields []string
	if t := r.typeNamed(s.get("type")); t != nil {
		fields = slices.Concat([]string{"name", "key", t.Key, t.Time}, t.NameParts, t.Codes, properties(t.Attributes))
	}
	if relation := refer(r, s.get("relation"), "relation", r.ontology.Relations, func(r *Relation) string { return r.Name }); relation != nil {
		fields = properties(relation.Attributes)
	}
	if w.Attribute != "" && !slices.Contains(fields, w.Attribute) {
		s.fault("has the unknown attribute %q%s", w.Attribute, suggest(w.Attribute, fields))
	}
	if w.Value != "" && w.Attribute == "" {
		s.fault(`needs the "attribute" of its value`)
	}
	return w
}

func properties(attributes []*Attribute) (names []string) {
	for _, a := range attributes {
		names = append(names, a.Property)
	}
	return names
}

package ontology

import (
	"cmp"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"grounder/internal/tabular"
)

func (r *reader) entityType(s *section) *Type {
	t := &Type{
		Name:       s.key,
		Labels:     r.texts(s.get("label")),
		File:       r.file(s.get("file")),
		Key:        r.text(s.need("key")),
		NameParts:  r.texts(s.get("name")),
		Aliases:    r.texts(s.get("aliases")),
		Codes:      r.texts(s.get("codes")),
		Kind:       choice(r, s.get("kind"), Organization, Person, Place),
		Time:       r.text(s.get("time")),
		Where:      r.where(s.get("where")),
		Attributes: r.attributes(s.get("attributes")),
		Terms:      r.terms(s.get("terms")),
		Format:     r.fileFormat(s),
		Totals:     r.totals(s),
		Formerly:   r.formerly(s.get("formerly"), r.ontology.typeNamesEver),
		SnapshotOf: r.text(s.get("snapshot_of")),
		Line:       s.line,
	}
	if t.Labels == nil {
		t.Labels = []string{defaultLabel(t.Name)}
	}
	if strings.Contains(t.Name, ":") {
		s.fault("cannot have a colon in its name, since its entities' ids are type:key")
	}
	if t.Aliases != nil && !t.Named() {
		s.fault(`has "aliases" but no "name"`)
	}
	r.checkTime(t, s.get("time"))
	if t.SnapshotOf != "" {
		s.need("time")
		r.later = append(r.later, func() { r.checkSnapshot(t, s.get("snapshot_of")) })
	} else {
		r.refuseAdditive(t.Attributes)
	}
	return t
}

func (r *reader) checkSnapshot(t *Type, n node) {
	relation := refer(r, n, "relation", r.ontology.Relations, func(r *Relation) string { return r.Name })
	if relation != nil && (relation.From != t.Name || relation.To == t.Name) {
		r.fault(n.line, "%s needs a relation from %q to another type, and %q leads from %q to %q",
			n.subject(), t.Name, relation.Name, relation.From, relation.To)
	}
}

func (r *reader) refuseAdditive(attributes []*Attribute) {
	for _, a := range attributes {
		if a.Additive {
			r.fault(a.Line, "attribute %q is additive, which only a type with `snapshot_of` needs", a.Property)
		}
	}
}

// checkTime refuses a time property that is also declared as another kind of attribute.
func (r *reader) checkTime(t *Type, n node) {
	if a := t.Attribute(n.text); a != nil && a.Kind != Date {
		r.fault(n.line, "%q is a time, so its attribute on line %d needs `kind: date`", n.text, a.Line)
	}
}

// defaultLabel turns sales_region into SalesRegion.
func defaultLabel(name string) string {
	var label []rune
	for word := range strings.FieldsFuncSeq(name, isWordBreak) {
		letters := []rune(word)
		label = append(append(label, unicode.ToUpper(letters[0])), letters[1:]...)
	}
	return cmp.Or(string(label), name)
}

// defaultEdgeType turns part_of into PART_OF.
func defaultEdgeType(name string) string {
	return cmp.Or(strings.ToUpper(strings.Join(strings.FieldsFunc(name, isWordBreak), "_")), name)
}

func isWordBreak(r rune) bool { return r == '_' || r == '-' || r == ' ' }

func (r *reader) relation(s *section) *Relation {
	relation := &Relation{
		Name:       s.key,
		EdgeType:   cmp.Or(r.text(s.get("type")), defaultEdgeType(s.key)),
		From:       s.need("from").text,
		To:         s.need("to").text,
		Column:     r.text(s.get("column")),
		File:       r.file(s.get("file")),
		FromColumn: r.text(s.get("from_column")),
		ToColumn:   r.text(s.get("to_column")),
		Where:      r.where(s.get("where")),
		Attributes: r.attributes(s.get("attributes")),
		Terms:      r.terms(s.get("terms")),
		Format:     r.fileFormat(s),
		Totals:     r.totals(s),
		Dangling:   cmp.Or(choice(r, s.get("dangling"), RefuseDangling, SkipDangling), RefuseDangling),
		Symmetric:  r.flag(s.get("symmetric")),
		Line:       s.line,
	}
	r.typeNamed(s.get("from"))
	r.typeNamed(s.get("to"))
	r.refuseAdditive(relation.Attributes)
	if relation.Symmetric && relation.From != relation.To {
		s.fault("is symmetric, so it must lead from a type to itself")
	}
	joined := relation.File+relation.FromColumn+relation.ToColumn != ""
	switch {
	case joined && relation.Column != "":
		s.fault(`has both a foreign key ("column") and a join table ("file", "from_column", "to_column")`)
	case joined:
		s.need("file")
		s.need("from_column")
		s.need("to_column")
	}
	if relation.Attributes != nil && r.ontology.Type(relation.Name) != nil {
		s.fault("has attributes and a type's name; rename one of them")
	}
	return relation
}

func (r *reader) typeNamed(n node) *Type {
	return refer(r, n, "type", r.ontology.Types, func(t *Type) string { return t.Name })
}

func (r *reader) file(n node) string {
	name := r.text(n)
	if name == "" {
		return ""
	}
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) {
		r.fault(n.line, "%q is outside the domain's folder", n.text)
	}
	return name
}

func (r *reader) fileFormat(s *section) Format {
	order := choice(r, s.get("date_order"), tabular.YearFirst, tabular.DayFirst, tabular.MonthFirst)
	decimal := choice(r, s.get("decimal"), tabular.DecimalPoint, tabular.DecimalComma)
	return Format{DateOrder: cmp.Or(order, r.format.DateOrder), Decimal: cmp.Or(decimal, r.format.Decimal)}
}

func (r *reader) totals(s *section) string {
	return choice(r, s.get("totals"), tabular.RefuseTotals, tabular.SkipTotals, tabular.KeepTotals)
}

func (r *reader) where(n node) (where Where) {
	for _, entry := range r.pairs(n) {
		if len(r.items(entry)) == 0 {
			r.fault(entry.line, "%q allows no value, so nothing would pass", entry.key)
		}
		where = append(where, Allowed{Property: entry.key, Values: r.texts(entry)})
	}
	return where
}

func (r *reader) attributes(n node) []*Attribute {
	return each(r, r.keyed(n), "attribute", r.attribute)
}

func (r *reader) attribute(s *section) *Attribute {
	a := &Attribute{
		Property: s.key,
		Kind:     cmp.Or(choice(r, s.get("kind"), Text, Number, Date), Text),
		Unit:     r.text(s.get("unit")),
		Values:   r.valueTerms(s.get("values")),
		Terms:    r.terms(s.get("terms")),
		Line:     s.line,
		Additive: r.flag(s.get("additive")),
		List:     r.flag(s.get("list")),
	}
	if a.Additive && a.Kind != Number {
		s.fault("is additive, so it needs `kind: number`")
	}
	if a.List && a.Kind != Text {
		s.fault("is a list, which only text can be")
	}
	if a.Unit != "" && s.get("kind").shape == nothing {
		s.fault("has a unit, so it needs `kind: number`")
	}
	return a
}

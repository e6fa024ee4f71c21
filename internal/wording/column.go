package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/ontology"
	"grounder/query"
)

// Column names what a column gives for one entity of a type: "amount", "the number of orders".
func (s Speaker) Column(typ string, c query.Column) string {
	return s.column(query.Set{Type: typ}, c, true)
}

// label is a column's name without an article.
func (s Speaker) label(typ string, c query.Column) string {
	return strings.TrimPrefix(s.Column(typ, c), "the ")
}

// column words a column over a set. If brief, the set is understood, and only what the column adds to it is said.
func (s Speaker) column(set query.Set, c query.Column, brief bool) string {
	plain := c
	plain.Minus, plain.Over = nil, nil
	var worded string
	if c.IsFigure() {
		worded = s.derived(set, plain, brief)
	} else {
		worded = s.plainColumn(set.Type, plain)
	}
	if c.Minus != nil {
		worded = s.Say(difference, worded, s.bracketed(s.column(set, *c.Minus, brief)))
	}
	if c.Minus != nil && c.Over != nil && !s.korean() {
		worded += ","
	}
	if c.Over != nil {
		worded = s.Say(quotient, worded, s.bracketed(s.column(set, *c.Over, brief)))
	}
	return worded
}

// plainColumn words an entity or a field of one.
func (s Speaker) plainColumn(typ string, c query.Column) string {
	end, entity := endOf(typ, c.Via), s.Type(typ)
	if len(c.Via) > 0 {
		entity = s.reached(typ, c.Via, false)
	}
	if c.Field == "" && c.Bucket == "" {
		return entity
	}
	word := s.fieldWord(end, c)
	owner, _ := s.field(end, c.Field)
	switch bare := entity == s.Type(end); {
	case len(c.Via) == 0, bare && (owner != end || strings.HasPrefix(word, entity)):
		return word
	case bare:
		return words(entity, word)
	}
	return s.Say(fieldOf, word, entity)
}

func (s Speaker) fieldWord(typ string, c query.Column) string {
	if c.Field == query.AllFields {
		return s.Say(allFields)
	}
	word := s.Attribute(s.field(typ, c.Field))
	if s.exact && c.Field != "" {
		word = c.Field
	}
	switch t := s.ontology.Type(typ); {
	case c.Bucket == "":
		return word
	case c.Field == "" || t != nil && c.Field == t.Time:
		return s.Say(bucketWords[c.Bucket])
	}
	return s.Say(bucketOf, s.Say(bucketWords[c.Bucket]), word)
}

// derived words a figure with the share or the growth that is taken of it.
func (s Speaker) derived(set query.Set, c query.Column, brief bool) string {
	figure := s.figure(set, c, brief)
	switch whole := (query.Column{Via: c.Via, Field: c.Field, Figure: c.Figure, Measure: c.Measure}); {
	case c.GrowthFrom != nil:
		before := s.clauses(set.Type, c.GrowthFrom, true)
		if !slices.ContainsFunc(c.GrowthFrom, func(c query.Cond) bool { return c.During == nil }) && s.korean() {
			return s.Say(growthOf, figure, before)
		}
		return s.Say(growthOf, figure, s.Say(those, before))
	case !c.Share:
		return figure
	case len(c.Where) == 0:
		return s.Say(shareOfAll, figure)
	case c.Figure == query.Count && c.Field == "":
		return s.Say(shareAmong, s.subject(query.Set{Type: set.Type}, c, true), s.subject(set, whole, brief))
	default:
		return s.Say(shareIn, s.subject(query.Set{Type: set.Type}, c, true), s.figure(set, whole, brief))
	}
}

// figure names a figure: "the total amount of …".
func (s Speaker) figure(set query.Set, c query.Column, brief bool) string {
	if c.Measure != "" {
		return s.measure(set, c, brief)
	}
	if c.Field == "" && c.Bucket == "" {
		return s.Say(countOf, s.subject(set, c, brief))
	}
	end := endOf(set.Type, c.Via)
	phrase, word := figurePhrases[c.Figure], s.fieldWord(end, c)
	switch dated, ok := dateFigurePhrases[c.Figure]; {
	case ok && s.attribute(s.field(end, c.Field)).Kind == ontology.Date:
		phrase = dated
	case c.Figure == query.Sum && strings.HasPrefix(strings.ToLower(word), "total"):
		phrase = summedTotal
	case c.Figure == query.CountDistinct:
		word = s.plural(word)
	}
	if brief && len(c.Via)+len(c.Where) == 0 {
		return s.Say(phrase, word)
	}
	return s.Say(pickBy(c.Figure == query.Sum || c.Figure == query.Average, figureOf, fieldOf), s.Say(phrase, word), s.subject(set, c, brief))
}

// measure gives a measure its word. Where there is room it also says how the figure is made.
func (s Speaker) measure(set query.Set, c query.Column, brief bool) string {
	m := s.ontology.Measure(c.Measure)
	if m == nil {
		return c.Measure
	}
	word, made := m.Terms.Word(s.language, m.Name), s.expanded(c)
	switch {
	case brief && !slices.ContainsFunc(c.Via, func(step query.Step) bool { return narrowed(step.Set) }) && !s.exact:
		return words(s.modified(word, s.clauses(set.Type, c.Where, true)), s.via(set.Type, c.Via))
	case made.Measure != "" || brief:
		return s.Say(figureOf, s.Say(theThing, word), s.subject(set, c, brief))
	}
	set.Where = slices.DeleteFunc(slices.Clone(set.Where), func(c query.Cond) bool { return m.Concept != "" && c.Concept == m.Concept })
	return s.Say(aside, word, s.figure(set, made, false))
}

// expanded returns the figure that a measure stands for. A ratio stays as it is.
func (s Speaker) expanded(c query.Column) query.Column {
	m := s.ontology.Measure(c.Measure)
	if m == nil || m.Ratio[0] != "" {
		return c
	}
	figure, attribute := m.Figure()
	c.Measure, c.Figure, c.Field = "", query.Figure(figure), attribute
	concept := query.Cond{Concept: m.Concept}
	switch last := len(c.Via) - 1; {
	case m.Concept == "":
	case last < 0:
		c.Where = append(slices.Clip(c.Where), concept)
	default:
		c.Via = slices.Clone(c.Via)
		c.Via[last].Set = narrowedBy(c.Via[last].Set, concept)
	}
	return c
}

// subject words the entities that a figure is taken over.
func (s Speaker) subject(set query.Set, c query.Column, brief bool) string {
	if set.Rank != nil && len(c.Where) > 0 {
		return words(s.subject(query.Set{Type: set.Type}, c, brief), s.Say(among, s.Members(set)))
	}
	if brief && len(c.Via) > 0 && len(c.Where) == 0 {
		return s.reached(set.Type, c.Via, true)
	}
	return s.Members(farEnd(narrowedBy(set, c.Where...), c.Via, true))
}

func endOf(typ string, path []query.Step) string {
	if len(path) == 0 {
		return typ
	}
	return path[len(path)-1].Type
}

// countsEntities reports whether a column is a plain count of entities.
func countsEntities(c query.Column) bool {
	return (c.Figure == query.Count || c.Figure == query.CountDistinct) && c.Field == "" && c.Bucket == "" &&
		!c.Share && c.GrowthFrom == nil && c.Minus == nil && c.Over == nil
}

func isEntity(c query.Column) bool {
	return !c.IsFigure() && c.Field == "" && c.Bucket == "" && c.Minus == nil && c.Over == nil
}

// nature is what a column's values are.
type nature struct {
	// owner is the type or relation that has the attribute, or the type that is counted.
	owner     string
	attribute *ontology.Attribute
	counts    bool
	fraction  bool
}

func (s Speaker) nature(typ string, c query.Column) nature {
	c = s.expanded(c)
	plain := c
	plain.Minus, plain.Over = nil, nil
	end, number := endOf(typ, c.Via), &ontology.Attribute{Kind: ontology.Number}
	switch m := s.ontology.Measure(c.Measure); {
	case c.Over != nil:
		c.Over, plain = nil, *c.Over
		return s.nature(typ, c).per(s.nature(typ, plain), false)
	case c.Minus != nil && s.nature(typ, plain).attribute.Kind == ontology.Date:
		number.Unit = s.Say(dayUnit)
		return nature{attribute: number}
	case c.Share || c.GrowthFrom != nil:
		return nature{attribute: number, fraction: true}
	case m != nil:
		return s.nature(m.Type, query.Column{Measure: m.Ratio[0]}).per(s.nature(m.Type, query.Column{Measure: m.Ratio[1]}), true)
	case countsEntities(plain):
		return nature{owner: end, attribute: number, counts: true}
	case c.Figure == query.Count || c.Figure == query.CountDistinct:
		return nature{attribute: number}
	case isEntity(plain):
		return nature{owner: end, attribute: s.attribute(end, query.NameField)}
	}
	owner, property := s.field(end, c.Field)
	if t := s.ontology.Type(end); t != nil && c.Bucket != "" {
		property = cmp.Or(property, t.Time)
	}
	return nature{owner: owner, attribute: s.attribute(owner, property)}
}

// per is the nature of a quotient. A rate is a declared ratio of like to like, and is shown as a percentage.
func (n nature) per(divisor nature, declared bool) nature {
	quotient := nature{attribute: &ontology.Attribute{Kind: ontology.Number}}
	quotient.fraction = declared && (n.counts && divisor.counts || n.attribute == divisor.attribute)
	if divisor.counts {
		quotient.attribute.Unit = n.attribute.Unit
	}
	return quotient
}

// Amount writes a value of a column with its counter or unit.
func (s Speaker) Amount(typ string, c query.Column, n float64) string {
	return s.quantity(s.nature(typ, c), n)
}

func (s Speaker) quantity(of nature, n float64) string {
	switch {
	case of.counts:
		return s.counted(n, of.owner)
	case of.fraction:
		return Number(rounded(n*100)) + percentSign
	case !isQuantity(of.attribute):
		return query.Number(n).String()
	}
	return s.amount(n, of.attribute.Unit)
}

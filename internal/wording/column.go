package wording

import (
	"reflect"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// columns words fields and figures.
type columns struct{ Speaker }

func (s Speaker) columns() columns { return columns{s} }

// label is a column's name without an article.
func (s columns) label(typ string, c query.Column) string {
	return strings.TrimPrefix(s.Questions().Column(typ, c), "the ")
}

// column words a column over a set. If brief, the set is understood, and only what the column adds to it is said.
func (s columns) column(set query.Set, c query.Column, brief bool) string {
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
func (s columns) plainColumn(typ string, c query.Column) string {
	end, entity := endOf(typ, c.Via), s.Terms().head(typ, false)
	if len(c.Via) > 0 {
		entity = s.links().reached(typ, c.Via, false)
	}
	if c.Field == "" && c.Bucket == "" {
		return entity
	}
	word := s.fieldWord(end, c, false)
	owner, _ := s.Terms().field(end, c.Field)
	switch bare := entity == s.Terms().head(end, false); {
	case len(c.Via) == 0, bare && (owner != end || s.mentions(word, entity) || s.lends(c)):
		return word
	case bare && word == unquoted(word):
		return words(entity, strings.TrimPrefix(word, entity[strings.LastIndex(entity, " ")+1:]+" "))
	}
	return s.Say(fieldOf, s.fieldWord(end, c, true), entity)
}

// mentions reports whether a field's word already holds that of its type. Korean joins the two without a space.
func (s columns) mentions(word, typ string) bool {
	return strings.Contains(" "+word+" ", pickBy(s.korean(), typ, " "+typ+" "))
}

// lends reports whether a field of a nameless neighbour can pass for the member's own, as a look-up table's does.
func (s columns) lends(c query.Column) bool {
	end := endOf("", c.Via)
	return !s.exact && !s.relations().fansOut(c) && s.Terms().unique(end, c.Field) && !s.ontology.Type(end).Named()
}

// beside is label for a column that stands beside the word for its type.
func (s columns) beside(typ string, c query.Column) string {
	if isOwnField(c) {
		return s.fieldWord(typ, c, true)
	}
	return s.label(typ, c)
}

// within is beside for a column of a set. Conditions that the set has just put on the same neighbours are not said again.
func (s columns) within(set query.Set, c query.Column) string {
	repeats := func(cond query.Cond) bool { return cond.Has != nil && reflect.DeepEqual(*cond.Has, c.Via[0]) }
	if s.exact || c.IsFigure() || len(c.Via) != 1 || !narrowed(c.Via[0].Set) || !slices.ContainsFunc(set.Where, repeats) {
		return s.beside(set.Type, c)
	}
	c.Via = []query.Step{unnarrowed(c.Via[0])}
	return s.Say(matching, s.label(set.Type, c))
}

// key is label for what is grouped by. A field that only one type has needs no owner.
func (s columns) key(typ string, c query.Column) string {
	end := endOf(typ, c.Via)
	if len(c.Via) > 0 && isOwnField(query.Column{Field: c.Field, Figure: c.Figure, Minus: c.Minus, Over: c.Over}) && !s.exact &&
		s.Terms().unique(end, c.Field) && s.links().reached(typ, c.Via, false) == s.Terms().head(end, false) {
		return s.fieldWord(end, c, false)
	}
	return s.label(typ, c)
}

// several returns the plural of a label, if it is known to have one.
func (s columns) several(label string) string {
	if s.korean() || !lang.IsCountNoun(label) || strings.Contains(label, s.Say(difference, "", "")) {
		return label
	}
	return s.plural(label)
}

// fieldWord names a column's field. If owned, its type is named close by.
func (s columns) fieldWord(typ string, c query.Column, owned bool) string {
	if c.Field == query.AllFields {
		return s.Say(allFields)
	}
	word := s.Terms().asNoun(pickBy(owned, s.Terms().short, s.Terms().Attribute)(s.Terms().field(typ, c.Field)))
	if stem, isID := strings.CutSuffix(" "+word, " id"); isID {
		word = words(strings.TrimSpace(stem), s.Say(keyWord))
	}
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
func (s columns) derived(set query.Set, c query.Column, brief bool) string {
	figure := s.figure(set, c, brief)
	switch whole := (query.Column{Via: c.Via, Field: c.Field, Figure: c.Figure, Measure: c.Measure}); {
	case c.GrowthFrom != nil:
		before := s.sets().clauses(set.Type, c.GrowthFrom, true)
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
func (s columns) figure(set query.Set, c query.Column, brief bool) string {
	if c.Measure != "" {
		return s.measure(set, c, brief)
	}
	if c.Field == "" && c.Bucket == "" {
		return s.Say(countOf, s.subject(set, c, brief))
	}
	end := endOf(set.Type, c.Via)
	alone := brief && len(c.Via)+len(c.Where) == 0
	phrase, word, attribute := figurePhrases[c.Figure], s.fieldWord(end, c, !alone), s.Terms().attribute(s.Terms().field(end, c.Field))
	switch dated, ok := dateFigurePhrases[c.Figure]; {
	case ok && (attribute.Kind == ontology.Date || isYear(attribute)):
		phrase = dated
	case c.Figure == query.Sum && strings.HasPrefix(strings.ToLower(word), "total"):
		phrase = summedTotal
	case c.Figure == query.CountDistinct:
		word = s.plural(word)
	}
	if first, _, _ := strings.Cut(word, " "); !s.korean() && phrase.en == "the "+first+" {0}" {
		word = s.Say(quotation, word) // "The average “average”" is no slip of the pen.
	}
	if alone {
		return s.Say(phrase, word)
	}
	figure, subject, compound := s.Say(phrase, word), s.subject(set, c, brief), c.Figure == query.Sum || c.Figure == query.Average
	// Korean sets the two side by side, which stutters if the field's word starts with its type's.
	if owner := s.Terms().Type(end); s.korean() && compound && strings.HasPrefix(word, owner) {
		if rest, ends := strings.CutSuffix(subject, owner); ends && (rest == "" || strings.HasSuffix(rest, possessiveEnding.beforeNoun+" ")) {
			return rest + figure
		}
		compound = false
	}
	return s.Say(pickBy(compound, figureOf, fieldOf), figure, subject)
}

// measure gives a measure its word. Where there is room it also says how the figure is made.
func (s columns) measure(set query.Set, c query.Column, brief bool) string {
	m := s.ontology.Measure(c.Measure)
	if m == nil {
		return c.Measure
	}
	word, made := m.Terms.Word(s.language, m.Name), s.expanded(c)
	switch {
	case brief && !slices.ContainsFunc(c.Via, func(step query.Step) bool { return narrowed(step.Set) }) && !s.exact:
		return words(s.modified(word, s.sets().clauses(set.Type, c.Where, true)), s.relations().via(set.Type, c.Via))
	case made.Measure != "" || brief:
		return s.Say(figureOf, s.Say(theThing, word), s.subject(set, c, brief))
	}
	set.Where = slices.DeleteFunc(slices.Clone(set.Where), func(c query.Cond) bool { return m.Concept != "" && c.Concept == m.Concept })
	return s.Say(aside, word, s.figure(set, made, false))
}

// expanded returns the figure that a measure stands for. A ratio stays as it is.
func (s columns) expanded(c query.Column) query.Column {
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
func (s columns) subject(set query.Set, c query.Column, brief bool) string {
	return s.entities(set, c, brief, true)
}

func (s columns) entities(set query.Set, c query.Column, brief, several bool) string {
	if set.Rank != nil && len(c.Where) > 0 {
		return words(s.entities(query.Set{Type: set.Type}, c, brief, several), s.Say(among, s.sets().set(set, true)))
	}
	if brief && len(c.Via) > 0 && len(c.Where) == 0 {
		return s.links().reached(set.Type, c.Via, several)
	}
	return s.sets().set(farEnd(narrowedBy(set, c.Where...), c.Via, true), several)
}

// figures words one or several figures over a set.
func (s columns) figures(set query.Set, columns []query.Column) string {
	if len(columns) == 1 {
		return s.column(set, columns[0], false)
	}
	phrase, labels := fieldOf, s.labels(set.Type, columns)
	if selfContained(set, columns) && !s.exact {
		return s.Say(theThing, s.series(labels))
	}
	if slices.ContainsFunc(columns, func(c query.Column) bool {
		return len(c.Via)+len(c.Where) > 0 || c.Share || c.Minus != nil || c.Over != nil
	}) {
		phrase = figuresFor
	} else if at := slices.IndexFunc(columns, countsEntities); at >= 0 {
		labels[at] = s.Say(bareCount)
	}
	return s.Say(theThing, s.Say(phrase, s.series(labels), s.Questions().Members(set)))
}

// selfContained reports whether the labels of some figures leave nothing to be said of their set.
func selfContained(set query.Set, columns []query.Column) bool {
	return !narrowed(set) && !slices.ContainsFunc(columns, func(c query.Column) bool { return len(c.Where) == 0 })
}

func (s columns) labels(typ string, columns []query.Column) []string {
	return lists.Map(columns, func(c query.Column) string { return s.label(typ, c) })
}

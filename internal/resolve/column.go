package resolve

import (
	"cmp"
	"slices"

	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// kind is what a column holds.
type kind string

const (
	// openKind is that of a column whose type or field is still in doubt.
	openKind   kind = ""
	entityKind kind = "an entity"
	textKind   kind = "text"
	numberKind kind = "a number"
	dateKind   kind = "a date"
	bucketKind kind = "a bucket"
)

var (
	fieldKinds = map[ontology.AttributeKind]kind{ontology.Text: textKind, ontology.Number: numberKind, ontology.Date: dateKind}
	figures    = []query.Figure{query.Count, query.CountDistinct, query.Sum, query.Average, query.Min, query.Max, query.Median}
	// otherFigures are what other query languages call them.
	otherFigures = map[query.Figure]query.Figure{"avg": query.Average, "mean": query.Average, "total": query.Sum, "minimum": query.Min, "maximum": query.Max}
	buckets      = []query.Bucket{query.Day, query.Week, query.Month, query.Quarter, query.Year}
)

// column is a column with what is known of it.
type column struct {
	query.Column
	kind kind
	// end is where its path leads, and field what it reads there, if anything.
	end   scope
	field field
}

// cutLike returns a date as the bucket that another column is, so that it can be sought among those. Any other column stays as it is.
func (c column) cutLike(other column) column {
	if c.kind == dateKind && other.kind == bucketKind && !c.IsFigure() {
		c.Bucket, c.kind = other.Bucket, bucketKind
	}
	return c
}

func asStrings[T ~string](items []T) []string {
	return lists.Map(items, func(item T) string { return string(item) })
}

// column returns a column. With is the value that it is compared with, if any.
func (b *binder) column(s scope, given query.Column, with query.Value, at place) (column, bool) {
	if !b.enter(&at) {
		return column{}, false
	}
	if len(given.Via) > mostSteps {
		return column{}, b.fault(at.key("via"), "", "via is over its limit of %d steps", mostSteps)
	}
	s.of = nil
	c := column{Column: given, end: s}
	c.Via = nil
	for i, step := range given.Via {
		if !b.extend(&c, step, at.item("via", i)) {
			return c, false
		}
	}
	ok := b.nameFigure(&c, at)
	ok = b.read(&c, with, at) && ok && b.bucket(&c, at) && b.figure(&c, at)
	if measure := b.schema.Measure(c.Measure); measure != nil {
		s.concepts = append(slices.Clip(s.concepts), measure.Concept)
	}
	if ok && b.narrowsReached(s, c, slices.Concat(given.Where, given.GrowthFrom)) {
		return c, b.fault(at, "", "where and growth_from narrow the members, of type %s, and not the %s that the figure reaches: "+
			"put the condition in the step's where or, for a share or a growth, ask of %[2]s and group it by %[1]s", s.typ, c.end.typ)
	}
	c.Where, c.GrowthFrom = b.conds(s, given.Where, at, "where"), b.conds(s, given.GrowthFrom, at, "growth_from")
	if ok && !c.IsFigure() && (len(given.Where)+len(given.GrowthFrom) > 0 || c.Share) {
		return c, b.fault(at, "", "where, share and growth_from need a figure or a measure; to choose rows, use of.where or a step's where")
	}
	if c.Share && len(given.GrowthFrom) > 0 {
		return c, b.fault(at, "", "a column is a share or a growth, not both")
	}
	return c, ok && b.arithmetic(s, &c, at)
}

// narrowsReached reports whether a figure's own conditions can only be meant for the entities at the end of its path.
// Taken for the members, a period would fall on whatever date they have.
func (b *binder) narrowsReached(s scope, c column, conds []query.Cond) bool {
	if b.binding || s.typ == "" || c.end.typ == "" || c.end.typ == s.typ || !c.IsFigure() {
		return false
	}
	return slices.ContainsFunc(conds, func(cond query.Cond) bool {
		if p := cond.During; p != nil {
			return p.Field == "" && b.timeOf(s) == "" && b.timeOf(c.end) != ""
		}
		concept := b.schema.Concept(cond.Concept)
		return concept != nil && concept.Type == c.end.typ
	})
}

// extend adds a step to a column's path.
func (b *binder) extend(c *column, step query.Step, at place) bool {
	hops, ok := b.step(c.end, step, at)
	if !ok {
		return false
	}
	last := hops[len(hops)-1]
	from := c.end.typ
	c.Via, c.end = append(c.Via, hops...), b.within(scope{typ: last.Type}, last.Set)
	if b.binding {
		c.end.crossed = []string{last.Relation}
		return true
	}
	ways, _ := b.ways(&last, at)
	for _, path := range b.paths(from, last.Type, ways) {
		c.end.crossed = lists.AppendNew(c.end.crossed, path[len(path)-1].Relation.Name)
	}
	return true
}

func (b *binder) nameFigure(c *column, at place) bool {
	if c.Figure = cmp.Or(otherFigures[c.Figure], c.Figure); c.Figure != "" && !slices.Contains(figures, c.Figure) {
		return b.unknown(at.key("figure"), "a figure", string(c.Figure), asStrings(figures))
	}
	return true
}

// read settles what a column reads at the end of its path: a measure, a field or the entities themselves.
func (b *binder) read(c *column, with query.Value, at place) bool {
	word := c.Field
	switch {
	case c.Measure != "":
		return b.measure(c, at.key("measure"))
	case c.end.typ == "":
		return true
	case word == "":
		c.kind = entityKind
		return true
	case word == query.AllFields:
		return b.fault(at.key("field"), word, `"*" stands only in show, and takes no figure`)
	}
	fields := b.nearFields(c.end, word)
	if len(fields) == 0 && !with.IsZero() {
		fields = called(word, b.tested(c.end.typ), fieldNames)
	}
	if len(fields) == 0 {
		if len(called(word, b.schema.Measures, measureNames)) > 0 {
			c.Measure, c.Field = word, ""
			return b.measure(c, at.key("field"))
		}
		if step, named := b.stepCalled(word); named {
			c.Field, c.kind = "", entityKind
			return step.Type == c.end.typ || b.extend(c, step, at.key("field"))
		}
		fields = b.fields(c.end, word)
	}
	if len(fields) == 0 {
		return b.unknownField(c.end, word, at.key("field"))
	}
	f, settled := b.pick(fields, word, with)
	return !settled || b.reach(c, f, at.key("field"))
}

// stepCalled reads a word for a type or a relation as the step to it.
func (b *binder) stepCalled(word string) (query.Step, bool) {
	if types := called(word, b.schema.Types, typeNames); len(types) == 1 {
		return query.Step{Set: query.Set{Type: types[0].Name}}, true
	}
	return query.Step{Relation: word}, len(called(word, b.schema.Relations, relationNames)) > 0
}

// reach takes a column's path on to a field.
func (b *binder) reach(c *column, f field, at place) bool {
	c.Field, c.field, c.kind = f.written(), f, fieldKinds[f.Kind]
	switch {
	case f.edge && !slices.Contains(c.end.crossed, f.owner):
		return b.extend(c, query.Step{Relation: f.owner}, at)
	case f.edge && len(c.Via) > 0 && len(c.end.crossed) > 1:
		c.Via[len(c.Via)-1].Relation = f.owner
	case !f.edge && f.owner != c.end.typ:
		return b.extend(c, query.Step{Set: query.Set{Type: f.owner}}, at)
	}
	return true
}

func (b *binder) measure(c *column, at place) bool {
	measure := single(b, at, "a measure", c.Measure, b.schema.Measures, measureNames)
	if measure == nil {
		return false
	}
	figure, attribute := measure.Figure()
	if c.Figure != "" && string(c.Figure) != figure || c.Field != "" && c.Field != attribute {
		return b.fault(at, c.Measure, "%s is already a figure (%s %s), so it takes no other figure or field", measure.Name, figure, attribute)
	}
	c.Measure, c.Figure, c.Field, c.kind = measure.Name, "", "", numberKind
	if over := b.schema.Field(measure.Type, attribute); over != nil && over.Kind == ontology.Date {
		c.kind = dateKind
	}
	return c.end.typ == "" || c.end.typ == measure.Type || b.extend(c, query.Step{Set: query.Set{Type: measure.Type}}, at)
}

func (b *binder) bucket(c *column, at place) bool {
	switch {
	case c.Bucket == "":
		return true
	case !slices.Contains(buckets, c.Bucket):
		return b.unknown(at.key("bucket"), "a bucket", string(c.Bucket), asStrings(buckets))
	case c.kind == entityKind:
		property, ok := b.timeField(c.end, string(c.Bucket), at.key("field"))
		if !ok {
			return false
		}
		c.Field, c.field = property, b.fieldAt(c.end.typ, property)
	case c.kind == openKind:
		return true
	case c.kind != dateKind || c.Measure != "":
		return b.fault(at.key("bucket"), c.Field, "only a date has buckets, and %s is %s: leave the bucket out", cmp.Or(c.Field, c.Measure), c.kind)
	}
	c.kind = bucketKind
	return true
}

func (b *binder) figure(c *column, at place) bool {
	numbers := func() []string {
		return lists.Map(lists.Keep(b.ofType(c.end.typ), func(f field) bool { return f.Kind == ontology.Number }), field.written)
	}
	switch extreme := c.Figure == query.Min || c.Figure == query.Max; {
	case c.Figure == "":
		return true
	case c.Figure == query.Count || c.Figure == query.CountDistinct:
		if c.Field == "" && c.Bucket == "" {
			c.Figure = query.Count
		}
	case c.kind == entityKind:
		return b.faultNear(at.key("field"), string(c.Figure), numbers(), "%s needs a field", c.Figure)
	case extreme:
		return true
	case c.kind != numberKind && c.kind != openKind:
		return b.faultNear(at.key("field"), c.Field, numbers(), "%s needs a number, and %s is %s", c.Figure, c.Field, c.kind)
	}
	c.kind = numberKind
	return true
}

// arithmetic settles what is subtracted from a column, and what divides it.
func (b *binder) arithmetic(s scope, c *column, at place) bool {
	for _, operand := range []struct {
		key    string
		column **query.Column
	}{{"minus", &c.Minus}, {"over", &c.Over}} {
		if *operand.column == nil {
			continue
		}
		other, ok := b.column(s, **operand.column, query.Value{}, at.key(operand.key))
		if !ok {
			return false
		}
		days := operand.key == "minus" && c.kind == dateKind && other.kind == dateKind
		if known := c.kind != openKind && other.kind != openKind; known && !days && (c.kind != numberKind || other.kind != numberKind) {
			return b.fault(at.key(operand.key), c.Field, "%s takes two numbers, and these are %s and %s", operand.key, c.kind, other.kind)
		}
		*operand.column, c.kind, c.field = &other.Column, numberKind, field{}
	}
	return true
}

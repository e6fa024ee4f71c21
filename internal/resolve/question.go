package resolve

import (
	"slices"

	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// columnRule says whether a column may stand where it does, and may amend it.
type columnRule func(c *column, at place) bool

// SingleRow reports whether a question's table is one row of figures.
func SingleRow(q query.Question) bool {
	return len(q.GroupBy) == 0 && len(q.Show) > 0 && !slices.ContainsFunc(q.Show, func(c query.Column) bool { return !c.IsFigure() })
}

func (b *binder) question(given query.Question, at place) query.Question {
	q, _ := b.table(given, nil, at)
	return q
}

// table returns a question, and the first column that it shows. Tested is what it is compared with, if it is a subquestion.
func (b *binder) table(given query.Question, tested *column, at place) (query.Question, column) {
	s, ok := b.subject(given, at)
	if !ok {
		return query.Question{}, column{}
	}
	q := &query.Question{Of: b.set(s, given.Of, at.key("of")), Distinct: given.Distinct, Whether: given.Whether}
	s = b.within(s, q.Of)
	faults := len(b.plan.Faults)
	keys := b.columns(s, given.GroupBy, at, "group_by", b.groupKey)
	q.GroupBy = lists.Map(keys, column.written)
	shown := b.columns(s, b.allFields(s, given.Show), at, "show", func(*column, place) bool { return true })
	q.Show = lists.Map(shown, column.written)

	rule := b.ofEach
	switch {
	case len(given.GroupBy) > 0:
		rule = func(c *column, at place) bool { return len(b.plan.Faults) > faults || b.ofGroup(q, c, at) }
		for i := range shown {
			rule(&shown[i], at.item("show", i))
		}
		if q.Show = lists.Map(shown, column.written); at.pointer == root.pointer {
			q.Show = lists.Keep(q.Show, query.Column.IsFigure)
		}
	case SingleRow(*q):
		if len(given.Order) > 0 && given.Top > 0 {
			b.fault(at.key("order"), "", "a single row of figures has no order: for a figure of the top members, put order and top in of.rank, "+
				"and to rank groups, add group_by")
		}
		given.Ranking = query.Ranking{}
		if i := slices.IndexFunc(q.Show, countsValues); i >= 0 && given.Distinct && !b.binding {
			b.fault(at.key("distinct"), "", "distinct drops repeated rows, and this is a single row: to count each %s once, use the figure count_distinct", q.Show[i].Field)
		}
	case len(b.plan.Faults) == faults:
		b.checkRows(shown, at)
	}
	q.Ranking = b.ranking(s, given.Ranking, at, rule)
	if key := keyFor(tested, keys, shown); key >= 0 {
		q.Show, shown = []query.Column{keys[key].Column}, keys[key:]
	}
	if len(q.Show) == 0 && (b.binding || len(given.Having) > 0 && len(q.GroupBy) == 0) {
		q.Show = usualColumns(*q, len(given.Having) > 0)
	}
	b.having(s, q, given.Having, at)
	return *q, append(shown, column{kind: entityKind, end: s})[0]
}

// keyFor returns the index of the group key that a subquestion gives in place of what it shows, or -1.
// Its figures often only serve to choose the groups: "in the city with the most customers".
func keyFor(tested *column, keys, shown []column) int {
	if tested == nil || len(keys) == 0 || len(shown) > 0 && !shown[0].IsFigure() {
		return -1
	}
	alike := func(c column) bool {
		cut := tested.cutLike(c)
		return c.kind == cut.kind && c.Bucket == cut.Bucket && (c.kind != entityKind || c.end.typ == cut.end.typ)
	}
	at := slices.IndexFunc(keys, func(key column) bool {
		return alike(key) && !tested.IsFigure() && !key.IsFigure() && key.Field == tested.Field
	})
	switch {
	case at >= 0:
		return at
	case len(shown) == 0:
		return max(slices.IndexFunc(keys, alike), 0)
	case alike(shown[0]):
		return -1
	}
	return slices.IndexFunc(keys, alike)
}

func countsValues(c query.Column) bool { return c.Figure == query.Count && c.Field != "" }

func (c column) written() query.Column { return c.Column }

// subject returns the scope of a question's members.
func (b *binder) subject(q query.Question, at place) (scope, bool) {
	typ, ok := b.typeOfSet(q.Of, at.key("of"))
	s := scope{typ: typ}
	for _, c := range q.Show {
		for _, measure := range called(c.Measure, b.schema.Measures, measureNames) {
			if s.typ == "" && ok && len(c.Via) == 0 && len(namesIn(q.Of.Where)) == 0 {
				s.typ = measure.Type
			}
			s.concepts = append(s.concepts, measure.Concept)
		}
	}
	if ok && s.typ == "" && len(namesIn(q.Of.Where)) == 0 {
		ok = b.faultNear(at.key("of").key("type"), "", lists.Map(b.schema.Types, func(t *ontology.Type) string { return t.Name }), "the question needs the type that it is about")
	}
	return s, ok
}

// usualColumns are what a question shows if it does not say: a count, or the members with what they are ordered by.
func usualColumns(q query.Question, tested bool) []query.Column {
	keys := lists.Map(q.Order, func(key query.Sort) query.Column { return key.Column })
	if len(q.GroupBy) > 0 || q.Whether || tested {
		if keys = lists.Keep(keys, query.Column.IsFigure); len(keys) > 0 && len(q.GroupBy) > 0 {
			return keys
		}
		return []query.Column{{Figure: query.Count}}
	}
	return append([]query.Column{{}}, lists.Keep(keys, func(c query.Column) bool { return !isMember(c) })...)
}

// isMember reports whether a column is the member itself.
func isMember(c query.Column) bool { return same(c, query.Column{}) }

// allFields spells out each "*" once the type is known.
func (b *binder) allFields(s scope, show []query.Column) []query.Column {
	var columns []query.Column
	for _, c := range show {
		if c.Field != query.AllFields || c.IsFigure() && c.Figure != query.Count {
			columns = append(columns, c)
			continue
		}
		c.Field = ""
		columns = append(columns, c)
		probe := *b
		probe.plan = Plan{}
		if entity, ok := probe.column(s, c, query.Value{}, root); ok && entity.kind == entityKind {
			for _, property := range b.Details(entity.end.typ) {
				columns = append(columns, query.Column{Via: c.Via, Field: property})
			}
			b.pieces -= len(b.Details(entity.end.typ)) * (1 + len(c.Via))
		} else if ok && entity.kind == openKind {
			columns[len(columns)-1].Field = query.AllFields
		}
	}
	return columns
}

// Details lists the properties that describe an entity of a type: its attributes and its time.
func (r *Resolver) Details(typ string) []string {
	t := r.schema.Type(typ)
	properties := lists.Map(t.Attributes, func(a *ontology.Attribute) string { return a.Property })
	if t.Time != "" {
		properties = lists.AppendNew(properties, t.Time)
	}
	return properties
}

func (b *binder) columns(s scope, given []query.Column, at place, key string, rule columnRule) []column {
	var columns []column
	for i, c := range given {
		if c, ok := b.column(s, c, query.Value{}, at.item(key, i)); ok && rule(&c, at.item(key, i)) {
			columns = append(columns, c)
		}
	}
	return columns
}

// groupKey allows what members can have in common. Dates are grouped by the day.
func (b *binder) groupKey(c *column, at place) bool {
	if c.IsFigure() && len(c.Via) == 0 {
		return b.fault(at, string(c.Figure), "a figure of the group cannot be what it is grouped by: put it in show")
	}
	if c.kind == dateKind && !c.IsFigure() {
		c.Bucket, c.kind = query.Day, bucketKind
	}
	return true
}

// ofGroup allows what has one value for a group. What a grouped entity determines becomes one more key.
func (b *binder) ofGroup(q *query.Question, c *column, at place) bool {
	if c.IsFigure() || c.kind == openKind {
		return true
	}
	for _, key := range q.GroupBy {
		if daily := key; key.Bucket == query.Day && c.Bucket == "" {
			if daily.Bucket = ""; same(daily, c.Column) {
				c.Column, c.kind = key, bucketKind
			}
		}
		if same(key, c.Column) {
			return true
		}
	}
	for _, key := range q.GroupBy {
		if key.Field == "" && !key.IsFigure() && len(key.Via) <= len(c.Via) && (len(key.Via) == 0 || same(key.Via, c.Via[:len(key.Via)])) {
			q.GroupBy = append(q.GroupBy, c.Column)
			return true
		}
	}
	return b.fault(at, c.Field, "with group_by, a column is a figure or one of the keys: give it a figure, or add it to group_by")
}

// ofEach allows what has a value for each member.
func (b *binder) ofEach(c *column, at place) bool {
	if c.Figure != "" && len(c.Via) == 0 && !c.Share {
		return b.fault(at, string(c.Figure), "a figure with no via is over all the members, so each has no value of its own: "+
			"add group_by, or give the figure a via to what is counted")
	}
	return true
}

// checkRows refuses a figure of all the members beside a column of each.
func (b *binder) checkRows(shown []column, at place) {
	perMember := slices.ContainsFunc(shown, func(c column) bool { return isMember(c.Column) })
	for i, c := range shown {
		if c.IsFigure() && len(c.Via) == 0 && !c.Share && (c.Measure == "" || !perMember) {
			b.fault(at.item("show", i), c.Measure+string(c.Figure), "this figure is over all the members, and other columns are of each: "+
				"add group_by with those columns or, for the member with the highest or lowest value, use order and top")
		}
	}
}

func (b *binder) ranking(s scope, given query.Ranking, at place, rule columnRule) query.Ranking {
	ranking := query.Ranking{Skip: given.Skip, Top: given.Top, Ties: given.Ties}
	for i, key := range given.Order {
		if c, ok := b.column(s, key.Column, query.Value{}, at.item("order", i)); ok && rule(&c, at.item("order", i)) {
			ranking.Order = append(ranking.Order, query.Sort{Column: c.Column, Descending: key.Descending})
		}
	}
	ranking.Per = lists.Map(b.columns(s, given.Per, at, "per", rule), column.written)
	if given.Top < 0 {
		b.fault(at.key("top"), "", "top cannot be negative")
	}
	if given.Skip < 0 {
		b.fault(at.key("skip"), "", "skip cannot be negative")
	}
	if len(given.Per) > 0 && given.Top == 0 {
		b.fault(at.key("per"), "", "per says where top is taken, so it needs a top; to group the rows, use group_by")
	}
	if len(ranking.Order) == 0 {
		ranking.Ties = false
	}
	return ranking
}

func (b *binder) having(s scope, q *query.Question, given []query.Cond, at place) {
	if len(given) == 0 {
		return
	}
	if len(q.GroupBy) == 0 && !SingleRow(*q) {
		b.fault(at.key("having"), "", "having tests groups, so it needs group_by; to test each member's own figure, put the comparison, with its via, in of.where")
		return
	}
	s.of = q
	q.Having = b.conds(s, given, at, "having")
	if bound, simple := testOf(*q); simple && at.pointer == root.pointer {
		b.plan.Test = &bound
	}
}

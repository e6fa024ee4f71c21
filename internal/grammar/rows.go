package grammar

import (
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/schema"
	"grounder/query"
)

func (fin finisher) arranged(a *Ask) (query.Question, bool) {
	q := a.Question
	if waiting := q.Of.Rank; waiting != nil && len(waiting.Order) == 0 {
		if len(q.Order) == 0 && !a.unranked {
			return q, false
		}
		q.Of.Rank, q.Top, q.Skip, q.Ties = nil, waiting.Top, waiting.Skip, waiting.Ties
	}
	q.Show = fin.withRankedCount(a, q)
	if one := firstOf(q.Show); len(q.Show) == 1 && one.Figure == query.Sum && len(one.Via)+len(one.Where)+len(q.GroupBy) == 0 && !one.Share && slices.ContainsFunc(q.Of.Where, func(c query.Cond) bool { return c.Is != nil }) {
		q.Show = []query.Column{{Field: one.Field}} // The sum of one entity's value is that value.
	}
	if fin.asksTotal(a) {
		q.Show = []query.Column{{Field: q.Show[0].Field, Figure: query.Sum}}
	}
	if !fin.grouped(a, &q) {
		return q, false
	}
	if len(q.GroupBy) == 0 && len(q.Order) > 0 && len(q.Show) > 0 && !slices.ContainsFunc(q.Show, func(c query.Column) bool { return !c.IsFigure() }) {
		return q, false
	}
	if q.Of.Rank != nil && len(q.GroupBy)+len(q.Order) == 0 && q.Top == 0 && !q.Whether && fin.rowsAreMembers(q) {
		q.Ranking, q.Of.Rank = *q.Of.Rank, nil
	}
	if len(q.Show) > 0 && len(q.GroupBy) == 0 && !isNamed(q.Of) && lists.Every(q.Show, fin.isState) {
		q.Show = withColumns([]query.Column{{}}, q.Show...) // Prices tell nothing without whose they are.
	}
	if a.continues && !fin.sameTurn && fin.hidesWhose(a, q) {
		q.Show = withColumns([]query.Column{{}}, q.Show...)
	}
	if person := fin.personOf(q.Of.Type); person != nil && len(q.Show)+len(q.GroupBy) == 0 && !q.Whether {
		q.Show = []query.Column{{}, {Via: person}}
	}
	q.Show = fin.withNameParts(q)
	listed := slices.Concat(q.Show, q.GroupBy)
	for _, sort := range q.Order {
		if sort.Field != "" && len(q.GroupBy) == 0 && q.Top == 0 {
			listed = added(listed, query.Column{Via: sort.Via})
		}
	}
	for _, c := range listed {
		// A member with none of what is listed beside it has no row.
		if !c.IsFigure() && !fin.toOne(c.Via) && !fin.reaches(&Ask{Question: q}, c.Via[0]) {
			q.Of.Where = added(q.Of.Where, reaching(c.Via))
		}
	}
	return q, true
}

// hidesWhose reports whether a table has values of named members, and nothing tells whose each is.
func (fin finisher) hidesWhose(a *Ask, q query.Question) bool {
	known := isNamed(a.Of) || a.isOne() && len(fin.previous) > 0 && setKey(&a.Of) == setKey(&fin.previous[0].Of)
	tells := func(c query.Column) bool {
		f := fin.fieldAt(q.Of.Type, c)
		return c.IsFigure() || len(c.Via) == 0 && (f == nil || f.identifies && f.twin == nil)
	}
	return len(q.Show) > 0 && len(q.GroupBy) == 0 && !q.Distinct && !a.implied && !known && fin.Type(q.Of.Type).Named() && !slices.ContainsFunc(q.Show, tells)
}

// asksTotal reports whether a phrase is an amount with no noun for its events: "freight cost in May" lists no shipments.
func (fin finisher) asksTotal(a *Ask) bool {
	if len(a.Show) != 1 || !a.implied || a.ofSeveral && !strings.HasSuffix(a.Show[0].Field, "s") || a.continues || a.Distinct || a.hasFigure() || len(a.Show[0].Via)+len(a.GroupBy)+len(a.Order) > 0 || a.Of.Rank != nil {
		return false
	}
	f := fin.fieldAt(a.Of.Type, a.Show[0])
	if !fin.sumsUp(f) || !fin.isEvent(a.Of.Type) || isNamed(a.Of) {
		return false
	}
	if fin.Type(a.Of.Type).SnapshotOf != "" {
		return f.Additive && (hasPeriod(a.Of) || a.everything) && len(a.Names()) == 0
	}
	return f.Unit != ""
}

// rowsAreMembers reports whether a table has one row for each member.
func (fin finisher) rowsAreMembers(q query.Question) bool {
	plain := slices.DeleteFunc(slices.Clone(q.Show), query.Column.IsFigure)
	return !q.Distinct && (len(q.Show) == 0 || len(plain) > 0) && !slices.ContainsFunc(plain, func(c query.Column) bool { return !fin.toOne(c.Via) })
}

// withRankedCount takes a bare "count" beside the members as the count that they were ranked or tested by.
func (fin finisher) withRankedCount(a *Ask, q query.Question) []query.Column {
	at := slices.IndexFunc(q.Show, func(c query.Column) bool {
		return c.Figure == query.Count && len(c.Via)+len(c.Where) == 0 && c.Field == ""
	})
	if at >= 0 && len(q.GroupBy) > 0 && q.Top > 0 && len(q.Order) == 1 && slices.Contains([]query.Figure{query.Count, query.CountDistinct}, q.Order[0].Figure) {
		return slices.Replace(slices.Clone(q.Show), at, at+1, q.Order[0].Column)
	}
	if at < 0 || len(q.Show) == 1 || slices.ContainsFunc(q.GroupBy, func(c query.Column) bool { return !isMember(c) }) || len(q.Having) > 0 || q.Top > 0 || len(a.plainColumns())+len(q.GroupBy) == 0 {
		return q.Show
	}
	var counts []query.Column
	if q.Of.Rank != nil {
		counts = append(counts, q.Of.Rank.Order[0].Column)
	}
	for _, cond := range q.Of.Where {
		if cond.Compare != nil {
			counts = append(counts, cond.Compare.Column)
		}
	}
	if !a.implied && !fin.showsValues(a) {
		// Each member is one, so its count is of the things that it has.
		for _, cond := range q.Of.Where {
			if cond.Has != nil && !fin.toOne([]query.Step{*cond.Has}) {
				counts = append(counts, query.Column{Via: []query.Step{*cond.Has}, Figure: query.Count})
			}
		}
		if many := slices.DeleteFunc(slices.Clone(fin.Hops(q.Of.Type)), func(hop schema.Hop) bool { return fin.ToOne(hop) }); len(many) == 1 {
			counts = append(counts, query.Column{Via: stepsOf(many), Figure: query.Count})
		}
	}
	if used := slices.IndexFunc(counts, func(c query.Column) bool { return c.Figure == query.Count }); used >= 0 {
		return slices.Replace(slices.Clone(q.Show), at, at+1, counts[used])
	}
	return q.Show
}

// isState reports whether a column is a field of its members' snapshots.
func (d *Domain) isState(c query.Column) bool {
	return !c.IsFigure() && len(c.Via) == 1 && c.Via[0].Reverse && d.Type(c.Via[0].Type).SnapshotOf != ""
}

func isMember(c query.Column) bool {
	return len(c.Via) == 0 && c.Field == "" && c.Bucket == "" && !c.IsFigure()
}

func isOwnFigure(c query.Column) bool { return c.IsFigure() && len(c.Via) == 0 }

func withColumns(list []query.Column, more ...query.Column) []query.Column {
	for _, c := range more {
		if key := columnKey(&c); !slices.ContainsFunc(list, func(old query.Column) bool { return columnKey(&old) == key }) {
			list = added(list, c)
		}
	}
	return list
}

// grouped decides whether the rows are members or groups, and reports whether they can be either.
func (fin finisher) grouped(a *Ask, q *query.Question) bool {
	plain := slices.DeleteFunc(slices.Clone(q.Show), query.Column.IsFigure)
	figures := slices.DeleteFunc(slices.Clone(q.Show), func(c query.Column) bool { return !c.IsFigure() })
	ofGroups := len(q.Having) > 0 || slices.ContainsFunc(q.Order, func(o query.Sort) bool { return o.IsFigure() && len(q.GroupBy) > 0 })
	byMember := slices.ContainsFunc(q.GroupBy, isMember)
	switch {
	case byMember && len(q.GroupBy) == 1 && !ofGroups && !slices.ContainsFunc(figures, isOwnFigure):
		if q.GroupBy = nil; len(plain) == 0 && len(figures) > 0 {
			q.Show = withColumns([]query.Column{{}}, q.Show...)
		}
		return true
	case byMember && len(q.GroupBy) == 1 && len(plain) == 0 && !fin.Type(q.Of.Type).Named() && !slices.ContainsFunc(figures, func(c query.Column) bool { return c.Figure != query.Average }):
		q.GroupBy = nil
		return true
	case byMember && slices.ContainsFunc(figures, func(c query.Column) bool { return isOwnFigure(c) && c.Figure == query.Count }):
		return false
	case len(q.GroupBy) > 0 && len(figures) == 0 && !ofGroups:
		return fin.withoutFigure(a, q)
	case len(q.GroupBy)+len(figures)+len(q.Order) == 0 && a.implied && a.object == q.Of.Type && q.Of.Rank == nil && fin.showsValues(a) && len(plain) == 1 && len(q.Of.Where) == 0 && !q.Distinct && !a.everything:
		q.GroupBy = plain
	case len(q.GroupBy) > 0 || len(figures) == 0 || len(plain) == 0:
	case len(figures) == 1 && isOwnFigure(figures[0]) && (figures[0].Figure == query.Min || figures[0].Figure == query.Max) && !fin.showsValues(a) && q.Of.Rank == nil:
		// "The highest price and its product" is the winner'fin.
		value := query.Column{Field: figures[0].Field}
		q.Show, q.Of.Rank = added(plain, value), &query.Ranking{Order: []query.Sort{{Column: value, Descending: figures[0].Figure == query.Max}}, Top: 1, Ties: true}
		return true
	case slices.ContainsFunc(figures, isOwnFigure) || a.implied && fin.showsValues(a):
		q.GroupBy = plain
	}
	if len(q.GroupBy) > 0 {
		if slices.ContainsFunc(plain, func(c query.Column) bool { return c.Field == query.AllFields }) {
			return false
		}
		q.GroupBy, q.Show, q.Distinct = withColumns(q.GroupBy, plain...), figures, false
		if len(figures) == 0 {
			q.Show = fin.decidingFigure(*q)
		}
	}
	return true
}

// decidingFigure returns the figure that groups were ranked or tested by, for showing beside them.
func (fin finisher) decidingFigure(q query.Question) []query.Column {
	if len(q.Order) > 0 && q.Order[0].IsFigure() {
		return []query.Column{q.Order[0].Column}
	}
	if len(q.Having) == 1 && q.Having[0].Compare != nil {
		return []query.Column{q.Having[0].Compare.Column}
	}
	return nil
}

// withoutFigure reads "for each" where nothing is counted: as the top of each group, as a total, or as a further column.
func (fin finisher) withoutFigure(a *Ask, q *query.Question) bool {
	adds := func(c query.Column) bool {
		f := fin.fieldAt(q.Of.Type, c)
		return fin.sumsUp(f) || f != nil && f.isQuantity() && fin.Type(q.Of.Type).SnapshotOf != ""
	}
	switch {
	case q.Of.Rank != nil:
		q.Ranking, q.Of.Rank = *q.Of.Rank, nil
		q.Per, q.Show, q.GroupBy = q.GroupBy, withColumns(q.GroupBy, fin.shown(a).Show...), nil
	case len(q.Show) == 0:
	case !slices.ContainsFunc(q.Show, func(c query.Column) bool { return !adds(c) }):
		q.Show = slices.Clone(q.Show)
		for i := range q.Show {
			q.Show[i].Figure = query.Sum
		}
	default:
		q.Show, q.GroupBy = withColumns(q.Show, slices.DeleteFunc(slices.Clone(q.GroupBy), isMember)...), nil
	}
	return true
}

// withNameParts shows a name as its parts, where the ontology has those as attributes, and a name beside each key that would say nothing alone.
func (fin finisher) withNameParts(q query.Question) []query.Column {
	var shown []query.Column
	for _, c := range q.Show {
		typ := fin.Type(endOf(q.Of.Type, c.Via))
		if name := fin.nameBeside(q.Of.Type, c); name != nil && len(q.GroupBy) == 0 {
			shown = withColumns(shown, append([]query.Column{c}, name...)...)
			continue
		}
		if c.Field != query.NameField || c.IsFigure() || len(typ.NameParts) < 2 || typ.Attribute(typ.NameParts[0]) == nil || fin.Field(typ.Name, c.Field) != nil {
			shown = withColumns(shown, c)
			continue
		}
		for _, c.Field = range typ.NameParts {
			shown = withColumns(shown, c)
		}
	}
	return shown
}

// nameBeside returns what tells a person which entity a column means: the text that a nameless one
// is called by, or the entity itself for a "winner" that holds only its key.
func (fin finisher) nameBeside(from string, c query.Column) []query.Column {
	f := fin.fieldAt(from, c)
	switch {
	case c.IsFigure() || c.Bucket != "":
	case c.Field == "":
		if own := fin.calledAfter(fin.Type(endOf(from, c.Via))); own != nil {
			return []query.Column{{Via: c.Via, Field: own.Property}}
		}
	case f != nil && f.twin != nil && f.isNumber() && f.says([]string{"id", "code", "number"}) < 0:
		entity := query.Column{Via: slices.Concat(c.Via, stepsOf(schema.Path{{Relation: f.twin}}))}
		return append([]query.Column{entity}, fin.nameBeside(from, entity)...)
	}
	return nil
}

// byListedValues gives "the average age of men and women" for each, since one figure of both is seldom meant. A count of both is.
func (fin finisher) byListedValues(a *Ask) *Ask {
	if a.pooled || len(a.GroupBy) > 0 || len(a.Show) == 0 || slices.ContainsFunc(a.Show, func(c query.Column) bool { return c.Figure != query.Average && c.Measure == "" || len(c.Via) > 0 }) {
		return a
	}
	var keys []query.Column
	eachSet(a.Of, nil, func(set query.Set, via []query.Step) {
		if at := slices.IndexFunc(set.Where, func(c query.Cond) bool { return c.Concept == ofAll && c.Any[0].Compare != nil }); at >= 0 && fin.toOne(via) {
			keys = append(keys, query.Column{Via: via, Field: set.Where[at].Any[0].Compare.Field})
		}
	})
	return a.with(func(b *Ask) { b.GroupBy = keys })
}

package wording

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// Caption says what a question asks for, as a noun phrase.
func (s Speaker) Caption(q query.Question) string {
	var caption string
	switch names, rest := namedAmong(q.Of); {
	case q.Whether && len(names) == 1:
		return s.Say(whetherIs, s.named(names[0]), s.Members(rest))
	case q.Whether:
		return s.Say(whetherAny, s.Members(q.Of))
	case len(q.GroupBy) > 0:
		caption = s.groupsCaption(q)
	case singleRow(q):
		caption = s.figures(q.Of, q.Show)
		if tests := withRanges(q.Having); len(tests) == 1 && len(q.Show) == 1 && tests[0].Compare != nil && reflect.DeepEqual(tests[0].Compare.Column, q.Show[0]) {
			return s.Say(whetherMeet, caption, s.limit(q.Of.Type, *tests[0].Compare))
		}
		return s.Aside(caption, s.clauses(q.Of.Type, q.Having, true))
	default:
		caption = s.rowsCaption(q)
	}
	if q.Distinct {
		return s.Say(different, caption)
	}
	return caption
}

// Readings words questions as the options of a choice, more exactly where they would read alike.
func (s Speaker) Readings(questions []query.Question) []string {
	exact := s
	exact.exact = true
	return lists.Map(apart(questions, s.Caption, exact.Caption), capitalised)
}

// apart words each item in the first of the ways, and those that then read alike in the next.
func apart[T any](items []T, ways ...func(T) string) []string {
	worded := lists.Map(items, ways[0])
	for _, way := range ways[1:] {
		times := map[string]int{}
		for _, text := range worded {
			times[text]++
		}
		for i, item := range items {
			if times[worded[i]] > 1 {
				worded[i] = way(item)
			}
		}
	}
	return worded
}

func singleRow(q query.Question) bool {
	return len(q.GroupBy) == 0 && len(q.Show) > 0 && !slices.ContainsFunc(q.Show, func(c query.Column) bool { return !c.IsFigure() })
}

// namedAmong splits a set into the names that it is limited to, and the rest of it.
func namedAmong(set query.Set) ([]query.Name, query.Set) {
	at := slices.IndexFunc(set.Where, func(c query.Cond) bool { return namesOf(c) != nil })
	if at < 0 || set.Rank != nil {
		return nil, set
	}
	names := namesOf(set.Where[at])
	set.Where = slices.Delete(slices.Clone(set.Where), at, at+1)
	return names, set
}

// figures words one or several figures over a set.
func (s Speaker) figures(set query.Set, columns []query.Column) string {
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
	return s.Say(theThing, s.Say(phrase, s.series(labels), s.Members(set)))
}

// selfContained reports whether the labels of some figures leave nothing to be said of their set.
func selfContained(set query.Set, columns []query.Column) bool {
	return !narrowed(set) && !slices.ContainsFunc(columns, func(c query.Column) bool { return len(c.Where) == 0 })
}

func (s Speaker) labels(typ string, columns []query.Column) []string {
	return lists.Map(columns, func(c query.Column) string { return s.label(typ, c) })
}

// shown returns a question's own columns, or those that it has when it names none.
func shown(q query.Question) []query.Column {
	switch {
	case len(q.Show) > 0:
		return q.Show
	case len(q.GroupBy) > 0:
		return []query.Column{{Figure: query.Count}}
	}
	return []query.Column{{}}
}

func isMember(c query.Column) bool { return isEntity(c) && len(c.Via) == 0 }

// sortedBy reports whether a column is a key of a ranking.
func sortedBy(r query.Ranking, c query.Column) bool {
	return slices.ContainsFunc(r.Order, func(key query.Sort) bool { return reflect.DeepEqual(key.Column, c) })
}

func (s Speaker) rowsCaption(q query.Question) string {
	members, columns := s.ranked(q.Of, q.Ranking), shown(q)
	if len(q.Having) > 0 {
		members = s.Aside(members, s.clauses(q.Of.Type, q.Having, true))
	}
	if isMember(columns[0]) {
		// That the members are shown with what they are ranked by goes without saying.
		rest := slices.DeleteFunc(slices.Clone(columns[1:]), func(c query.Column) bool {
			return !s.exact && (sortedBy(q.Ranking, c) || slices.ContainsFunc(q.Per, func(per query.Column) bool { return reflect.DeepEqual(per, c) }))
		})
		return s.Aside(members, s.series(s.labels(q.Of.Type, rest)))
	}
	if len(columns) == 1 && isEntity(columns[0]) && !isRanked(q.Ranking) && len(q.Having) == 0 {
		return s.Members(farEnd(q.Of, columns[0].Via, true))
	}
	return s.Say(theThing, s.Say(fieldOf, s.series(s.labels(q.Of.Type, columns)), members))
}

func (s Speaker) groupsCaption(q query.Question) string {
	keys := s.labels(q.Of.Type, q.GroupBy)
	caption := s.Say(groupedBy, s.figures(q.Of, shown(q)), s.series(keys))
	if len(q.Having) == 0 && !isRanked(q.Ranking) {
		return caption
	}
	kept := s.clauses(q.Of.Type, q.Having, true)
	groups := noun{one: s.modified(s.series(keys), kept), several: s.modified(s.series(lists.Map(keys, s.plural)), kept), count: s.things}
	return s.Say(groupsThat, caption, s.ordered(q.Of.Type, groups, q.Ranking))
}

func isRanked(r query.Ranking) bool { return len(r.Order)+r.Skip+r.Top > 0 }

// noun is what a ranking orders.
type noun struct {
	one, several string
	count        func(n int) string
}

func (s Speaker) things(n int) string {
	if s.korean() {
		return whole(n) + koreanCounters[""]
	}
	return whole(n)
}

// ranked words a set with its order and its cut.
func (s Speaker) ranked(set query.Set, r query.Ranking) string {
	if !isRanked(r) {
		return s.Members(set)
	}
	members := noun{several: s.Members(set), count: func(n int) string { return s.counted(float64(n), set.Type) }}
	if members.one = members.several; r.Top == 1 && set.Rank == nil {
		members.one = s.set(set, false)
	}
	return s.ordered(set.Type, members, r)
}

func (s Speaker) ordered(typ string, n noun, r query.Ranking) string {
	worded := n.several
	var keys []string
	for _, key := range r.Order {
		order, extreme, by := s.direction(typ, key)
		if r.Top == 1 && r.Skip == 0 && len(r.Order) == 1 {
			worded = s.Say(extreme, n.one, by)
		} else {
			keys = append(keys, strings.TrimSpace(s.Say(order, "", s.Column(typ, key.Column))))
		}
	}
	worded = s.modified(worded, strings.Join(keys, s.Say(thenBy)))
	switch {
	case r.Top == 1 && r.Skip == 0 && len(r.Order) == 1:
	case r.Top > 0 && r.Skip == 0:
		worded = s.Say(firstFew, worded, n.count(r.Top))
	case r.Top == 1:
		worded = s.Say(nthOf, worded, s.ordinal(r.Skip+1))
	case r.Top > 1:
		worded = s.Say(placesOf, worded, s.ordinal(r.Skip+1), s.ordinal(r.Skip+r.Top))
	case r.Skip > 0:
		worded = s.Say(afterFirst, worded, whole(r.Skip))
	}
	if r.Ties && s.exact {
		worded = s.Say(withTies, worded)
	}
	if len(r.Per) > 0 {
		worded = s.Say(inEach, worded, s.series(s.labels(typ, r.Per)))
	}
	return worded
}

// direction returns the phrases for a whole order and for its first, and what the latter is "by".
func (s Speaker) direction(typ string, key query.Sort) (order, extreme Phrase, by string) {
	phrases := ascending
	if key.Descending {
		phrases = descending
	}
	switch kind := s.nature(typ, key.Column).attribute.Kind; {
	case countsEntities(key.Column):
		return phrases.countOrder, phrases.countExtreme, s.subject(query.Set{Type: typ}, key.Column, true)
	case kind == ontology.Date:
		return phrases.dateOrder, phrases.dateExtreme, s.label(typ, key.Column)
	case kind == ontology.Text:
		order = phrases.textOrder
	}
	return cmp.Or(order, phrases.order), phrases.extreme, s.label(typ, key.Column)
}

package wording

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/query"
)

// Questions words a question, or a part of one, as a noun phrase.
type Questions struct{ Speaker }

// Questions returns the speaker for that job.
func (s Speaker) Questions() Questions { return Questions{s} }

// Caption says what a question asks for, as a noun phrase.
func (s Questions) Caption(q query.Question) string { return s.caption(q, givesOne(q)) }

// caption is Caption for one row or for several.
func (s Questions) caption(q query.Question, one bool) string {
	var caption string
	switch names, rest := namedAmong(q.Of); {
	case q.Whether && len(names) == 1:
		return s.Say(whetherIs, s.Entities().named(names[0]), s.Members(rest))
	case q.Whether:
		return s.Say(whetherAny, s.Members(q.Of))
	case len(q.GroupBy) > 0:
		caption = s.groups().caption(q)
	case singleRow(q):
		caption = s.columns().figures(q.Of, q.Show)
		if tests := withRanges(q.Having); len(tests) == 1 && len(q.Show) == 1 && tests[0].Compare != nil && reflect.DeepEqual(tests[0].Compare.Column, q.Show[0]) {
			return s.Say(whetherMeet, caption, s.comparisons().limit(q.Of.Type, *tests[0].Compare))
		}
		return s.Aside(caption, s.sets().clauses(q.Of.Type, q.Having, true))
	default:
		caption = s.rowsCaption(q, one)
	}
	if field, plain := strings.CutPrefix(caption, "the "); q.Distinct && plain && !s.korean() && len(q.GroupBy) == 0 && len(q.Show) == 1 && q.Show[0].Field != "" && !one {
		return s.Say(theDifferent, field)
	} else if q.Distinct {
		return s.Say(different, caption)
	}
	return caption
}

// Readings words questions as the options of a choice, more exactly where they would read alike.
func (s Questions) Readings(questions []query.Question) []string {
	exact := s
	exact.exact = true
	return lists.Map(apart(questions, s.Caption, exact.Caption), s.Sentence)
}

// apart words each item in the first of the ways, and those that then read alike in the next, if that tells them apart.
func apart[T any](items []T, ways ...func(T) string) []string {
	worded := lists.Map(items, ways[0])
	for _, way := range ways[1:] {
		alike := map[string][]int{}
		for i, text := range worded {
			alike[text] = append(alike[text], i)
		}
		for _, group := range alike {
			if len(group) == 1 {
				continue
			}
			again := lists.Map(group, func(i int) string { return way(items[i]) })
			if slices.Min(again) == slices.Max(again) {
				continue
			}
			for at, i := range group {
				worded[i] = again[at]
			}
		}
	}
	return worded
}

// owners words the members whose columns are shown.
func (s Questions) owners(q query.Question, one bool) string {
	set, columns := withoutShownLinks(q.Of, shown(q)), shown(q)
	switch {
	case s.exact || isMember(columns[0]):
	case one && !isRanked(q.Ranking) && !q.Distinct && set.Rank == nil && onlyNames(set) == nil:
		return s.Say(theThing, s.sets().set(set, false))
	case len(columns) == 1 && len(q.Order) == 1 && q.Top+q.Skip == 0 && sortedBy(q.Ranking, columns[0]) && !s.korean():
		return s.Say(inOrderOf, s.Members(set), s.rankings().direction(set.Type, q.Order[0]))
	}
	return s.rankings().ranked(set, q.Ranking)
}

func (s Questions) rowsCaption(q query.Question, one bool) string {
	typ, columns := q.Of.Type, shown(q)
	members := s.owners(q, one)
	if len(q.Having) > 0 {
		members = s.Aside(members, s.sets().clauses(typ, q.Having, true))
	}
	// That the members are shown with what they are ranked by goes without saying.
	unsaid := func(c query.Column) bool { return s.exact || !sortedBy(q.Ranking, c) && !includes(q.Per, c) }
	beside := func(columns []query.Column) []string {
		return lists.Map(columns, func(c query.Column) string { return s.columns().within(q.Of, c) })
	}
	if isMember(columns[0]) {
		return s.Aside(members, s.series(beside(lists.Keep(columns[1:], unsaid))))
	}
	if len(columns) == 1 && isEntity(columns[0]) && !isRanked(q.Ranking) && len(q.Having) == 0 {
		return s.Members(farEnd(q.Of, columns[0].Via, true))
	}
	// A figure's label has an "of" of its own, and so stands apart.
	var figures []query.Column
	if !s.korean() && !s.exact {
		figures = lists.Keep(columns, query.Column.IsFigure)
	}
	labels := beside(lists.Keep(columns, func(c query.Column) bool { return !includes(figures, c) }))
	if !one {
		labels = lists.Map(labels, s.columns().several)
	}
	return s.Aside(s.Say(theThing, s.Say(fieldOf, s.series(labels), members)), s.series(beside(lists.Keep(figures, unsaid))))
}

// Members describes the members of a set as a noun phrase.
func (s Questions) Members(set query.Set) string { return s.sets().set(set, true) }

// Column names what a column gives for one entity of a type: "amount", "the number of orders".
func (s Questions) Column(typ string, c query.Column) string {
	return s.columns().column(query.Set{Type: typ}, c, true)
}

// Limit words a comparison with a value of a column: "at least 5".
func (s Questions) Limit(typ string, c query.Column, op query.Op, n float64) string {
	return s.comparisons().limit(typ, query.Compare{Column: c, Op: op, Value: query.Number(n)})
}

// BareLimit is Limit for a number of anything.
func (s Questions) BareLimit(op query.Op, n float64) string {
	return s.Say(cmp.Or(boundPhrases[op], exactly), Number(n))
}

// Way words a path from a type, as one option of a relation question.
func (s Questions) Way(from string, path []query.Step) string {
	path = slices.Clone(path)
	last := &path[len(path)-1]
	last.Set = query.Set{Type: last.Type, Where: []query.Cond{{Is: &query.Name{ID: graphdb.ID(last.Type, ""), Text: s.Say(thisOne, s.Terms().Type(last.Type))}}}}
	return s.Members(query.Set{Type: from, Where: []query.Cond{{Has: new(nested(path))}}})
}

// Typical says what the data looks like under a suggested threshold.
func (s Questions) Typical(population query.Set, typical string, total, passing int) string {
	return s.Say(dataLooks, typical, s.Members(population), s.Values().counted(float64(total), population.Type), s.Values().counted(float64(passing), population.Type))
}

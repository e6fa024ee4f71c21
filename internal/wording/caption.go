package wording

import (
	"cmp"
	"reflect"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/query"
)

// Questions words a question, or a part of one, as a noun phrase.
type Questions struct{ Speaker }

// Questions returns the speaker for that job.
func (s Speaker) Questions() Questions { return Questions{s} }

// Caption says what a question asks for, as a noun phrase.
func (s Questions) Caption(q query.Question) string {
	var caption string
	switch names, rest := namedAmong(q.Of); {
	case q.Whether && len(names) == 1:
		return s.Say(whetherIs, s.Entities().named(names[0]), s.Members(rest))
	case q.Whether:
		return s.Say(whetherAny, s.Members(q.Of))
	case len(q.GroupBy) > 0:
		caption = s.groupsCaption(q)
	case singleRow(q):
		caption = s.columns().figures(q.Of, q.Show)
		if tests := withRanges(q.Having); len(tests) == 1 && len(q.Show) == 1 && tests[0].Compare != nil && reflect.DeepEqual(tests[0].Compare.Column, q.Show[0]) {
			return s.Say(whetherMeet, caption, s.comparisons().limit(q.Of.Type, *tests[0].Compare))
		}
		return s.Aside(caption, s.sets().clauses(q.Of.Type, q.Having, true))
	default:
		caption = s.rowsCaption(q)
	}
	if q.Distinct {
		return s.Say(different, caption)
	}
	return caption
}

// Readings words questions as the options of a choice, more exactly where they would read alike.
func (s Questions) Readings(questions []query.Question) []string {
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

func (s Questions) rowsCaption(q query.Question) string {
	members, columns := s.rankings().ranked(q.Of, q.Ranking), shown(q)
	if len(q.Having) > 0 {
		members = s.Aside(members, s.sets().clauses(q.Of.Type, q.Having, true))
	}
	if isMember(columns[0]) {
		// That the members are shown with what they are ranked by goes without saying.
		rest := slices.DeleteFunc(slices.Clone(columns[1:]), func(c query.Column) bool {
			return !s.exact && (sortedBy(q.Ranking, c) || slices.ContainsFunc(q.Per, func(per query.Column) bool { return reflect.DeepEqual(per, c) }))
		})
		return s.Aside(members, s.series(s.columns().labels(q.Of.Type, rest)))
	}
	if len(columns) == 1 && isEntity(columns[0]) && !isRanked(q.Ranking) && len(q.Having) == 0 {
		return s.Members(farEnd(q.Of, columns[0].Via, true))
	}
	return s.Say(theThing, s.Say(fieldOf, s.series(s.columns().labels(q.Of.Type, columns)), members))
}

func (s Questions) groupsCaption(q query.Question) string {
	keys := s.columns().labels(q.Of.Type, q.GroupBy)
	caption := s.Say(groupedBy, s.columns().figures(q.Of, shown(q)), s.series(keys))
	if len(q.Having) == 0 && !isRanked(q.Ranking) {
		return caption
	}
	kept := s.sets().clauses(q.Of.Type, q.Having, true)
	groups := noun{one: s.modified(s.series(keys), kept), several: s.modified(s.series(lists.Map(keys, s.plural)), kept), count: s.Values().things}
	return s.Say(groupsThat, caption, s.rankings().ordered(q.Of.Type, groups, q.Ranking))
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

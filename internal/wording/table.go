package wording

import (
	"reflect"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/query"
)

// Results words what the graph answered.
type Results struct{ Speaker }

// Results returns the speaker for that job.
func (s Speaker) Results() Results { return Results{s} }

const (
	// mostListed is how many rows or groups a sentence names. The table holds the rest.
	mostListed = 10
	// fewRows read well in a sentence, even beside a drawing of them.
	fewRows = 3
)

// Answer words the page of a question's table that starts at offset.
// The listing is the stretch of the sentence that only recites rows, or "".
func (s Results) Answer(q query.Question, table graphdb.Table, offset int) (sentence, listing string) {
	switch {
	case q.Whether:
		sentence = s.verdict(q.Of, table.Holds)
	case singleRow(q) && len(table.Rows) > 0:
		sentence = words(s.row(q, table.Rows[0]), s.tested(q, table.Holds))
	default:
		sentence, listing = s.rows(q, table, offset)
	}
	if !table.AsOf.IsZero() {
		sentence = words(sentence, s.Say(asOfDay, s.Values().day(table.AsOf)))
	}
	if len(table.Rows) <= fewRows {
		listing = ""
	}
	return sentence, listing
}

// row words the one row of a question that asks only for figures.
func (s Results) row(q query.Question, cells []graphdb.Cell) string {
	c, cell := q.Show[0], cells[0]
	n, _ := cell.Value.Number()
	switch {
	case len(q.Show) > 1:
		stated := make([]string, len(q.Show))
		for i, c := range q.Show {
			stated[i] = s.Say(labelIs, s.columns().label(q.Of.Type, c), s.Values().cell(q.Of.Type, c, cells[i]))
		}
		if selfContained(q.Of, q.Show) {
			return s.sentence(statement, s.series(stated))
		}
		return s.Say(figuresAre, s.Questions().Members(q.Of), s.series(stated))
	case cell.Value.Missing():
		return s.Say(noFigure, s.columns().column(q.Of, c, false))
	case countsEntities(c) && q.Of.Rank == nil:
		return s.total(farEnd(narrowedBy(q.Of, c.Where...), c.Via, true), int(n))
	case n > 1 && !s.korean() && reflect.DeepEqual(c, query.Column{Via: c.Via, Field: c.Field, Figure: query.CountDistinct}):
		field := s.columns().fieldWord(endOf(q.Of.Type, c.Via), c, true)
		return s.Say(thereAreKinds, s.columns().subject(q.Of, c, false), s.plural(field), Number(n))
	}
	return s.sentence(figureIs, s.columns().column(q.Of, c, false), s.Values().cell(q.Of.Type, c, cell))
}

// total says how many members a set has.
func (s Results) total(set query.Set, n int) string {
	switch {
	case n == 0:
		return s.Say(thereAreNone, s.Questions().Members(set))
	case onlyNames(set) != nil:
		return s.Say(itExists, s.Questions().Members(set))
	case n == 1:
		return s.Say(thereIsOne, s.sets().set(set, false), s.Values().counted(1, set.Type))
	}
	return s.Say(thereAre, s.Questions().Members(set), s.Values().counted(float64(n), set.Type))
}

// tested says whether a single row passed its Having.
func (s Results) tested(q query.Question, holds bool) string {
	switch tests := withRanges(q.Having); {
	case len(tests) == 0:
		return ""
	case len(tests) == 1 && len(q.Show) == 1 && tests[0].Compare != nil && reflect.DeepEqual(tests[0].Compare.Column, q.Show[0]):
		return s.Say(pickBy(holds, Meets, FallsShort), s.comparisons().limit(q.Of.Type, *tests[0].Compare))
	}
	return s.Say(pickBy(holds, doesHold, doesNotHold), s.sets().clauses(q.Of.Type, q.Having, true))
}

// verdict says if a set has a member, or if the one entity that it is limited to meets its conditions.
func (s Results) verdict(set query.Set, holds bool) string {
	names, rest := namedAmong(set)
	sentence := s.Say(pickBy(holds, thereAreSome, thereAreNone), s.Questions().Members(set))
	if len(names) == 1 {
		sentence = s.membership(s.Entities().named(names[0]), rest, holds)
	} else if !s.korean() {
		sentence = strings.ToLower(sentence[:1]) + sentence[1:]
	}
	// A yes to a question with a "not" in it can be heard either way, and Korean leaves no trace of one in the set.
	if s.korean() || slices.ContainsFunc(set.Where, negates) {
		return s.Sentence(sentence)
	}
	return s.Say(pickBy(holds, yes, no), sentence)
}

func (s Results) membership(name string, set query.Set, holds bool) string {
	if len(set.Where) == 1 && set.Where[0].Compare != nil && !s.korean() {
		test := *set.Where[0].Compare
		if isFilter(test) && isLiteral(test) && len(test.Values) <= 1 && (test.Op == query.Equal || test.Op == query.In) {
			stated := s.Say(pickBy(holds, attributeIs, attributeIsNot), name, s.columns().label(set.Type, test.Column), s.comparisons().operand(set.Type, test))
			return strings.ToLower(stated[:1]) + stated[1:]
		}
	}
	return s.Say(pickBy(holds, isAmong, isNotAmong), name, s.Questions().Members(set))
}

func negates(c query.Cond) bool {
	return c.Not != nil || c.Compare != nil && (denying(c.Compare.Op) || c.Compare.IsFigure())
}

// Instead names the neighbour that an entity has, after a "no" about another.
func (s Results) Instead(typ, name string) string { return s.Say(insteadIs, s.Terms().Type(typ), name) }

// Breakdown words a table of groups, to follow the sentence for their total.
func (s Results) Breakdown(q query.Question, table graphdb.Table) string {
	if len(table.Rows) == 0 {
		return ""
	}
	listed := lists.Map(table.Rows[:min(len(table.Rows), mostListed)], func(cells []graphdb.Cell) string { return s.group(q, cells) })
	list := s.listing(listed, table.Total, ", ")
	if table.Total > len(listed) && s.korean() {
		list += koreanCounters[""]
	}
	return s.Say(byGroup, s.series(s.groups().keys(q)), list)
}

// value is cell, but that a field of the member also shows what is stored for its term.
func (s Results) value(typ string, c query.Column, cell graphdb.Cell) string {
	if isOwnField(c) && c.Bucket == "" {
		return s.Values().value(typ, c.Field, cell.Value.String())
	}
	return s.Values().cell(typ, c, cell)
}

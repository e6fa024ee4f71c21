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
		return capitalised(sentence)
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
	return s.Say(byGroup, s.series(s.columns().labels(q.Of.Type, q.GroupBy)), s.listing(listed, table.Total, ", "))
}

func (s Results) group(q query.Question, cells []graphdb.Cell) string {
	keys := make([]string, len(q.GroupBy))
	for i, c := range q.GroupBy {
		keys[i] = s.Values().cell(q.Of.Type, c, cells[i])
	}
	key, figures := strings.Join(keys, " / "), shown(q)
	if cells = cells[len(keys):]; len(figures) == 1 && len(cells) == 1 {
		return s.Say(groupFigure, key, s.Values().cell(q.Of.Type, figures[0], cells[0]))
	}
	return s.Aside(key, s.labelled(q.Of.Type, figures, cells))
}

// labelled gives each value that there is with its column's label.
func (s Results) labelled(typ string, columns []query.Column, cells []graphdb.Cell) string {
	var values []string
	for i, cell := range cells {
		if c := columns[i]; !empty(cell) && !c.IsFigure() && len(c.Via) == 0 && c.Field != "" && c.Minus == nil && c.Over == nil {
			values = append(values, words(s.columns().label(typ, c), s.Values().value(typ, c.Field, cell.Value.String())))
		} else if !empty(cell) {
			values = append(values, words(s.columns().label(typ, c), s.Values().cell(typ, c, cell)))
		}
	}
	return strings.Join(values, ", ")
}

func empty(cell graphdb.Cell) bool { return cell.Entity == nil && cell.Value.Missing() }

// rows words a table that has a row for each member or each group.
func (s Results) rows(q query.Question, table graphdb.Table, offset int) (sentence, listing string) {
	rows, columns := table.Rows[:min(len(table.Rows), mostListed)], shown(q)
	ofMembers := len(q.GroupBy) == 0 && !q.Distinct && isMember(columns[0]) && !slices.ContainsFunc(columns, s.relations().fansOut)
	counted := ofMembers && !isRanked(q.Ranking) && q.Of.Rank == nil
	switch {
	case len(rows) == 0 && (counted || table.Total == 0 && len(q.GroupBy) == 0 && q.Skip == 0 && len(q.Order) == 0 && q.Of.Rank == nil):
		return s.total(q.Of, table.Total), ""
	case len(rows) == 0:
		return s.Say(nothingFound, s.Questions().Caption(q)), ""
	case table.Total == 1 && len(q.GroupBy) == 0 && len(onlyNames(q.Of)) == 1 && (len(columns) > 1 || !isMember(columns[0])):
		return s.describe(q, rows[0]), ""
	}
	separator, items := ", ", lists.Map(rows, func(cells []graphdb.Cell) string { return s.item(q, cells, rows) })
	if len(q.GroupBy) == 0 && len(columns) > 1 && !showsRank(q) {
		separator = "; "
	}
	list := s.listing(items, table.Total-offset, separator)
	if table.Total-offset > len(items) && s.korean() {
		list += pickBy(ofMembers, s.Counter(q.Of.Type), koreanCounters[""])
	}
	switch {
	case counted:
		return strings.TrimSuffix(s.total(q.Of, table.Total), ".") + ": " + list + ".", ": " + list
	case ofMembers:
		return s.sentence(headed, s.rankings().ranked(q.Of, q.Ranking), list), ""
	}
	return s.sentence(headed, s.Questions().Caption(q), list), ": " + list
}

// showsRank reports whether a question shows just one thing and what it is ranked by.
func showsRank(q query.Question) bool { return len(q.Show) == 2 && sortedBy(q.Ranking, q.Show[1]) }

// item words one row among several.
func (s Results) item(q query.Question, cells []graphdb.Cell, rows [][]graphdb.Cell) string {
	if len(q.GroupBy) > 0 {
		return s.group(q, cells)
	}
	typ, columns := q.Of.Type, shown(q)
	first := s.Values().cell(typ, columns[0], cells[0])
	switch member := cells[0].Entity; {
	case showsRank(q):
		return s.Aside(first, s.Values().cell(typ, columns[1], cells[1]))
	case len(columns) == 1 && isMember(columns[0]) && member != nil:
		return s.Aside(first, s.Entities().tellingDetails(q.Of, *member, rows))
	}
	return s.Aside(first, s.labelled(typ, columns[1:], cells[1:]))
}

// describe words the one row of a named entity.
func (s Results) describe(q query.Question, cells []graphdb.Cell) string {
	typ, columns, name := q.Of.Type, q.Show, s.Questions().Members(q.Of)
	if isMember(columns[0]) {
		name = cmp.Or(s.names[onlyNames(q.Of)[0].ID], s.Values().cell(typ, columns[0], cells[0]))
		columns, cells = columns[1:], cells[1:]
	}
	if t := s.ontology.Type(typ); len(columns) > fewRows || len(columns) > 1 && len(columns) >= len(t.Attributes) {
		return s.Say(found, s.Terms().Type(typ), s.Aside(name, s.labelled(typ, columns, cells)))
	}
	stated := make([]string, len(columns))
	for i, c := range columns {
		switch label := s.columns().label(typ, c); {
		case empty(cells[i]):
			stated[i] = s.Say(attributeMissing, name, label)
		default:
			stated[i] = s.Say(attributeIs, name, label, strings.TrimPrefix(s.labelled(typ, columns[i:], cells[i:i+1]), label+" "))
		}
	}
	return words(stated...)
}

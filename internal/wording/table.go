package wording

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/schema"
	"grounder/query"
)

const (
	// mostListed is how many rows or groups a sentence names. The table holds the rest.
	mostListed = 10
	// fewRows read well in a sentence, even beside a drawing of them.
	fewRows = 3
)

// Answer words the page of a question's table that starts at offset.
// The listing is the stretch of the sentence that only recites rows, or "".
func (s Speaker) Answer(q query.Question, table graphdb.Table, offset int) (sentence, listing string) {
	switch {
	case q.Whether:
		sentence = s.verdict(q.Of, table.Holds)
	case singleRow(q) && len(table.Rows) > 0:
		sentence = words(s.row(q, table.Rows[0]), s.tested(q, table.Holds))
	default:
		sentence, listing = s.rows(q, table, offset)
	}
	if !table.AsOf.IsZero() {
		sentence = words(sentence, s.Say(asOfDay, s.day(table.AsOf)))
	}
	if len(table.Rows) <= fewRows {
		listing = ""
	}
	return sentence, listing
}

// row words the one row of a question that asks only for figures.
func (s Speaker) row(q query.Question, cells []graphdb.Cell) string {
	c, cell := q.Show[0], cells[0]
	n, _ := cell.Value.Number()
	switch {
	case len(q.Show) > 1:
		stated := make([]string, len(q.Show))
		for i, c := range q.Show {
			stated[i] = s.Say(labelIs, s.label(q.Of.Type, c), s.cell(q.Of.Type, c, cells[i]))
		}
		if selfContained(q.Of, q.Show) {
			return s.sentence(statement, s.series(stated))
		}
		return s.Say(figuresAre, s.Members(q.Of), s.series(stated))
	case cell.Value.Missing():
		return s.Say(noFigure, s.column(q.Of, c, false))
	case countsEntities(c) && q.Of.Rank == nil:
		return s.total(farEnd(narrowedBy(q.Of, c.Where...), c.Via, true), int(n))
	}
	return s.sentence(figureIs, s.column(q.Of, c, false), s.cell(q.Of.Type, c, cell))
}

// total says how many members a set has.
func (s Speaker) total(set query.Set, n int) string {
	switch {
	case n == 0:
		return s.Say(thereAreNone, s.Members(set))
	case onlyNames(set) != nil:
		return s.Say(itExists, s.Members(set))
	case n == 1:
		return s.Say(thereIsOne, s.set(set, false), s.counted(1, set.Type))
	}
	return s.Say(thereAre, s.Members(set), s.counted(float64(n), set.Type))
}

// tested says whether a single row passed its Having.
func (s Speaker) tested(q query.Question, holds bool) string {
	switch tests := withRanges(q.Having); {
	case len(tests) == 0:
		return ""
	case len(tests) == 1 && len(q.Show) == 1 && tests[0].Compare != nil && reflect.DeepEqual(tests[0].Compare.Column, q.Show[0]):
		return s.Say(pickBy(holds, Meets, FallsShort), s.limit(q.Of.Type, *tests[0].Compare))
	}
	return s.Say(pickBy(holds, doesHold, doesNotHold), s.clauses(q.Of.Type, q.Having, true))
}

// verdict says if a set has a member, or if the one entity that it is limited to meets its conditions.
func (s Speaker) verdict(set query.Set, holds bool) string {
	names, rest := namedAmong(set)
	sentence := s.Say(pickBy(holds, thereAreSome, thereAreNone), s.Members(set))
	if len(names) == 1 {
		sentence = s.membership(s.named(names[0]), rest, holds)
	} else if !s.korean() {
		sentence = strings.ToLower(sentence[:1]) + sentence[1:]
	}
	// A yes to a question with a "not" in it can be heard either way, and Korean leaves no trace of one in the set.
	if s.korean() || slices.ContainsFunc(set.Where, negates) {
		return capitalised(sentence)
	}
	return s.Say(pickBy(holds, yes, no), sentence)
}

func (s Speaker) membership(name string, set query.Set, holds bool) string {
	if len(set.Where) == 1 && set.Where[0].Compare != nil && !s.korean() {
		test := *set.Where[0].Compare
		if isFilter(test) && isLiteral(test) && len(test.Values) <= 1 && (test.Op == query.Equal || test.Op == query.In) {
			stated := s.Say(pickBy(holds, attributeIs, attributeIsNot), name, s.label(set.Type, test.Column), s.operand(set.Type, test))
			return strings.ToLower(stated[:1]) + stated[1:]
		}
	}
	return s.Say(pickBy(holds, isAmong, isNotAmong), name, s.Members(set))
}

func negates(c query.Cond) bool {
	return c.Not != nil || c.Compare != nil && (denying(c.Compare.Op) || c.Compare.IsFigure())
}

// Instead names the neighbour that an entity has, after a "no" about another.
func (s Speaker) Instead(typ, name string) string { return s.Say(insteadIs, s.Type(typ), name) }

func (s Speaker) sentence(phrase Phrase, args ...string) string {
	return capitalised(s.Say(phrase, args...))
}

// Breakdown words a table of groups, to follow the sentence for their total.
func (s Speaker) Breakdown(q query.Question, table graphdb.Table) string {
	if len(table.Rows) == 0 {
		return ""
	}
	listed := lists.Map(table.Rows[:min(len(table.Rows), mostListed)], func(cells []graphdb.Cell) string { return s.group(q, cells) })
	return s.Say(byGroup, s.series(s.labels(q.Of.Type, q.GroupBy)), s.listing(listed, table.Total, ", "))
}

func (s Speaker) group(q query.Question, cells []graphdb.Cell) string {
	keys := make([]string, len(q.GroupBy))
	for i, c := range q.GroupBy {
		keys[i] = s.cell(q.Of.Type, c, cells[i])
	}
	key, figures := strings.Join(keys, " / "), shown(q)
	if cells = cells[len(keys):]; len(figures) == 1 && len(cells) == 1 {
		return s.Say(groupFigure, key, s.cell(q.Of.Type, figures[0], cells[0]))
	}
	return s.Aside(key, s.labelled(q.Of.Type, figures, cells))
}

// labelled gives each value that there is with its column's label.
func (s Speaker) labelled(typ string, columns []query.Column, cells []graphdb.Cell) string {
	var values []string
	for i, cell := range cells {
		if c := columns[i]; !empty(cell) && !c.IsFigure() && len(c.Via) == 0 && c.Field != "" && c.Minus == nil && c.Over == nil {
			values = append(values, words(s.label(typ, c), s.value(typ, c.Field, cell.Value.String())))
		} else if !empty(cell) {
			values = append(values, words(s.label(typ, c), s.cell(typ, c, cell)))
		}
	}
	return strings.Join(values, ", ")
}

func empty(cell graphdb.Cell) bool { return cell.Entity == nil && cell.Value.Missing() }

func (s Speaker) cell(typ string, c query.Column, cell graphdb.Cell) string {
	nature := s.nature(typ, c)
	n, isNumber := cell.Value.Number()
	moment, isTime := cell.Value.Time()
	switch {
	case cell.Entity != nil:
		return s.Called(cell.Entity.Names)
	case empty(cell):
		return s.Say(noValue)
	case isTime:
		return s.day(moment)
	case c.Bucket != "" && !isNumber:
		return cell.Value.String()
	case isNumber && (c.IsFigure() || c.Minus != nil || c.Over != nil):
		return s.quantity(nature, rounded(n))
	}
	return s.term(nature.owner, nature.attribute.Property, cell.Value.String())
}

// rows words a table that has a row for each member or each group.
func (s Speaker) rows(q query.Question, table graphdb.Table, offset int) (sentence, listing string) {
	rows, columns := table.Rows[:min(len(table.Rows), mostListed)], shown(q)
	ofMembers := len(q.GroupBy) == 0 && !q.Distinct && isMember(columns[0]) && !slices.ContainsFunc(columns, s.fansOut)
	counted := ofMembers && !isRanked(q.Ranking) && q.Of.Rank == nil
	switch {
	case len(rows) == 0 && (counted || table.Total == 0 && len(q.GroupBy) == 0 && q.Skip == 0 && len(q.Order) == 0 && q.Of.Rank == nil):
		return s.total(q.Of, table.Total), ""
	case len(rows) == 0:
		return s.Say(nothingFound, s.Caption(q)), ""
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
		return s.sentence(headed, s.ranked(q.Of, q.Ranking), list), ""
	}
	return s.sentence(headed, s.Caption(q), list), ": " + list
}

// fansOut reports whether a column may give one member several rows.
func (s Speaker) fansOut(c query.Column) bool {
	if c.IsFigure() {
		return false
	}
	return slices.ContainsFunc(c.Via, func(step query.Step) bool {
		relation := s.ontology.Relation(step.Relation)
		return relation == nil || !s.schema.ToOne(schema.Hop{Relation: relation, Reverse: step.Reverse})
	})
}

// showsRank reports whether a question shows just one thing and what it is ranked by.
func showsRank(q query.Question) bool { return len(q.Show) == 2 && sortedBy(q.Ranking, q.Show[1]) }

// item words one row among several.
func (s Speaker) item(q query.Question, cells []graphdb.Cell, rows [][]graphdb.Cell) string {
	if len(q.GroupBy) > 0 {
		return s.group(q, cells)
	}
	typ, columns := q.Of.Type, shown(q)
	first := s.cell(typ, columns[0], cells[0])
	switch member := cells[0].Entity; {
	case showsRank(q):
		return s.Aside(first, s.cell(typ, columns[1], cells[1]))
	case len(columns) == 1 && isMember(columns[0]) && member != nil:
		return s.Aside(first, s.tellingDetails(q.Of, *member, rows))
	}
	return s.Aside(first, s.labelled(typ, columns[1:], cells[1:]))
}

// describe words the one row of a named entity.
func (s Speaker) describe(q query.Question, cells []graphdb.Cell) string {
	typ, columns, name := q.Of.Type, q.Show, s.Members(q.Of)
	if isMember(columns[0]) {
		name = cmp.Or(s.names[onlyNames(q.Of)[0].ID], s.cell(typ, columns[0], cells[0]))
		columns, cells = columns[1:], cells[1:]
	}
	if t := s.ontology.Type(typ); len(columns) > fewRows || len(columns) > 1 && len(columns) >= len(t.Attributes) {
		return s.Say(found, s.Type(typ), s.Aside(name, s.labelled(typ, columns, cells)))
	}
	stated := make([]string, len(columns))
	for i, c := range columns {
		switch label := s.label(typ, c); {
		case empty(cells[i]):
			stated[i] = s.Say(attributeMissing, name, label)
		default:
			stated[i] = s.Say(attributeIs, name, label, strings.TrimPrefix(s.labelled(typ, columns[i:], cells[i:i+1]), label+" "))
		}
	}
	return words(stated...)
}

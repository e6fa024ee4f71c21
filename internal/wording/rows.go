package wording

import (
	"slices"
	"strings"
	"unicode"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/query"
)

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
	case table.Total == 1 && len(q.GroupBy) == 0 && len(onlyNames(withoutShownLinks(q.Of, columns))) == 1 && (len(columns) > 1 || !isMember(columns[0])):
		q.Of = withoutShownLinks(q.Of, columns)
		return s.describe(q, rows[0]), ""
	}
	items := lists.Map(rows, func(cells []graphdb.Cell) string { return s.item(q, cells, rows, !ofMembers) })
	separator := pickBy(slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, ", ") }), "; ", ", ")
	list := s.listing(items, table.Total-offset, separator)
	if table.Total-offset > len(items) && s.korean() {
		list += pickBy(ofMembers, s.Counter(q.Of.Type), koreanCounters[""])
	}
	var tie string
	if s.tied = table.Total > 1 && s.givesOnePlace(q); s.tied {
		tie = s.Say(soManyTied, s.rowCount(q, table.Total))
	}
	switch {
	case counted:
		total := s.total(q.Of, table.Total)
		if len(onlyNames(q.Of)) == 1 && strings.Contains(total, list) {
			return total, ""
		}
		if s.korean() || !strings.HasSuffix(s.Questions().Members(q.Of), ".") {
			total = strings.TrimSuffix(total, ".")
		}
		return s.Say(headed, total, list), ": " + list
	case ofMembers:
		return s.sentence(headed, s.Aside(s.rankings().ranked(q.Of, q.Ranking), tie), list), ""
	}
	return s.sentence(headed, s.Aside(s.Questions().caption(q, table.Total == 1), tie), list), ": " + list
}

// givesOnePlace reports whether a question has a row for each of those that share one place of a ranking.
func (s Results) givesOnePlace(q query.Question) bool {
	r := q.Ranking
	if q.Of.Rank != nil && !isRanked(r) && len(q.GroupBy) == 0 {
		r = *q.Of.Rank
	}
	return r.Top == 1 && r.Ties && len(r.Per) == 0 && !q.Distinct && !slices.ContainsFunc(q.Show, s.relations().fansOut)
}

// rowCount counts some of a question's members or groups.
func (s Results) rowCount(q query.Question, n int) string {
	if len(q.GroupBy) == 1 && isEntity(q.GroupBy[0]) {
		return s.Values().counted(float64(n), endOf(q.Of.Type, q.GroupBy[0].Via))
	}
	return pickBy(len(q.GroupBy) > 0, s.Values().things(n), s.Values().counted(float64(n), q.Of.Type))
}

// TieLeftOut says how many a question's top leaves out although they are level with its last. It is "" for none.
func (s Results) TieLeftOut(q query.Question, n int) string {
	return pickBy(n > 0, s.Say(tieLeftOut, s.rowCount(q, n)), "")
}

// showsRank reports whether a question shows just one thing and what it is ranked by.
func showsRank(q query.Question) bool { return len(q.Show) == 2 && sortedBy(q.Ranking, q.Show[1]) }

// item words one row among several: what it is known by, and then the rest.
// If captioned, the sentence has named the columns, and a single further value needs no label.
func (s Results) item(q query.Question, cells []graphdb.Cell, rows [][]graphdb.Cell, captioned bool) string {
	if len(q.GroupBy) > 0 {
		return s.group(q, cells)
	}
	typ, columns := q.Of.Type, shown(q)
	leading := s.leading(typ, columns)
	name := words(lists.Map(leading, func(i int) string { return s.Values().cell(typ, columns[i], cells[i]) })...)
	if member := cells[0].Entity; len(columns) == 1 && isMember(columns[0]) && member != nil {
		return s.Aside(name, s.Entities().tellingDetails(q.Of, *member, rows))
	}
	if member := cells[0].Entity; showsRank(q) && isMember(columns[0]) && member != nil && !strings.ContainsFunc(name, unicode.IsLetter) {
		return s.Aside(name, joined(", ", []string{s.Entities().description(*member, columns[1].Field), s.Values().cell(typ, columns[1], cells[1])}))
	}
	var rest []query.Column
	var values []graphdb.Cell
	for i, c := range columns {
		repeats := isMember(columns[0]) && isOwnField(c) && cells[i].Value.String() == name && !sortedBy(q.Ranking, c)
		if !slices.Contains(leading, i) && !repeats && !empty(cells[i]) {
			rest, values = append(rest, c), append(values, cells[i])
		}
	}
	if len(rest) == 1 && len(columns) == len(leading)+1 && (captioned || showsRank(q)) {
		return s.Aside(name, s.Values().cell(typ, rest[0], values[0]))
	}
	return s.Aside(name, s.labelled(q.Of, rest, values))
}

// leading returns the places of the columns that a row is known by: the member, else its name or the parts of that, else the first that is no figure.
func (s Results) leading(typ string, columns []query.Column) []int {
	find := func(field string) int {
		return slices.IndexFunc(columns, func(c query.Column) bool { return isOwnField(c) && c.Field == field })
	}
	parts := lists.Map(s.ontology.Type(typ).NameParts, find)
	switch {
	case isMember(columns[0]):
	case len(parts) > 0 && !slices.Contains(parts, -1):
		return parts
	case find(query.NameField) >= 0:
		return []int{find(query.NameField)}
	}
	return []int{max(slices.IndexFunc(columns, func(c query.Column) bool { return !c.IsFigure() }), 0)}
}

func (s Results) group(q query.Question, cells []graphdb.Cell) string {
	keys := make([]string, len(q.GroupBy))
	for i, c := range q.GroupBy {
		keys[i] = s.Values().cell(q.Of.Type, c, cells[i])
	}
	key, figures := strings.Join(slices.Compact(slices.Clone(keys)), " / "), shown(q)
	// Two numbers side by side would run together.
	phrase := pickBy(strings.TrimRightFunc(key, unicode.IsDigit) == key || q.GroupBy[len(keys)-1].Bucket != "", groupFigure, aside)
	if cells = cells[len(keys):]; len(figures) == 1 && len(cells) == 1 {
		return s.Say(phrase, key, s.Values().cell(q.Of.Type, figures[0], cells[0]))
	}
	return s.Aside(key, s.labelled(query.Set{Type: q.Of.Type}, figures, cells))
}

// labelled gives each value that there is with its column's label.
func (s Results) labelled(set query.Set, columns []query.Column, cells []graphdb.Cell) string {
	var values []string
	for i, cell := range cells {
		if !empty(cell) {
			values = append(values, words(unquoted(s.columns().within(set, columns[i])), s.value(set.Type, columns[i], cell)))
		}
	}
	return strings.Join(values, ", ")
}

func empty(cell graphdb.Cell) bool { return cell.Entity == nil && cell.Value.Missing() }

// describe words the one row of a named entity.
func (s Results) describe(q query.Question, cells []graphdb.Cell) string {
	typ, columns, name := q.Of.Type, q.Show, s.Questions().Members(q.Of)
	if isMember(columns[0]) {
		name = s.Entities().named(query.Name{ID: onlyNames(q.Of)[0].ID, Text: s.Values().cell(typ, columns[0], cells[0])})
		columns, cells = columns[1:], cells[1:]
	}
	if t := s.ontology.Type(typ); len(columns) > fewRows || len(columns) > 1 && len(columns) >= len(t.Attributes) {
		return s.Say(found, s.Terms().head(typ, false), s.Aside(strings.TrimPrefix(name, s.Terms().head(typ, false)+" "), s.labelled(q.Of, columns, cells)))
	}
	var known, missing []string
	var alone string
	for i, c := range columns {
		label := s.columns().beside(typ, c)
		if empty(cells[i]) {
			missing = append(missing, s.Say(attributeMissing, name, label))
			continue
		}
		value, several := s.value(typ, c, cells[i]), !s.korean() && !c.IsFigure() && lang.IsPlural(label)
		known = append(known, s.Say(pickBy(several, labelsAre, labelIs), label, value))
		alone = s.Say(pickBy(several, attributesAre, attributeIs), name, label, value)
	}
	return words(pickBy(len(known) > 1, s.Say(figuresAre, name, s.series(known)), alone), words(missing...))
}

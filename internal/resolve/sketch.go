package resolve

import (
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/query"
)

// Sketch is as much of an answer as is needed to weigh the reading that gave it.
type Sketch struct {
	// rows hold texts, and for an entity two: its name and its key.
	rows [][]string
	// total counts the rows, if there are more than were read.
	total           int
	ordered, vacant bool
	holds           bool
}

// Sketch runs a complete plan.
func (r *Resolver) Sketch(ctx context.Context, plan Plan) (Sketch, error) {
	q := plan.Question
	table, err := r.compared(ctx, plan)
	s := Sketch{ordered: len(q.Order) > 0, holds: table.Holds && (len(q.Having) > 0 || q.Whether)}
	if table.More {
		s.total = table.Total
	}
	s.vacant = !q.Whether && !table.More && lists.Every(table.Rows, func(row []graphdb.Cell) bool {
		return lists.Every(row, func(cell graphdb.Cell) bool { return isBlank(cell) || isZero(cell) && SingleRow(q) })
	})
	// A member with none of what is counted is in one reading's table and not in another's, and neither is wrong.
	counts := !SingleRow(q) && q.Top == 0 && len(q.Show) > 0 && q.Show[len(q.Show)-1].Figure == query.Count
	for _, row := range table.Rows {
		if !counts || len(row) == 0 || !isZero(row[len(row)-1]) {
			s.rows = append(s.rows, textsOf(row))
		}
	}
	return s, err
}

func isBlank(cell graphdb.Cell) bool { return cell.Entity == nil && cell.Value.Missing() }

func isZero(cell graphdb.Cell) bool {
	figure, isNumber := cell.Value.Number()
	return isNumber && figure == 0
}

// textsOf gives every cell two places, so that the columns line up where an entity is missing.
func textsOf(row []graphdb.Cell) []string {
	var texts []string
	for _, cell := range row {
		if cell.Entity != nil {
			texts = append(texts, cell.Entity.Name, cell.Entity.Key)
		} else {
			texts = append(texts, cell.Value.String(), cell.Value.String())
		}
	}
	return texts
}

// Vacant reports whether the answer holds nothing: no row, no value, or a figure of zero. A "no" is an answer like any other.
func (s Sketch) Vacant() bool { return s.vacant }

// Agrees reports whether two answers have the same rows, though one may show more columns of them.
func (s Sketch) Agrees(other Sketch) bool { return s.covers(other) || other.covers(s) }

func (s Sketch) covers(other Sketch) bool {
	if s.holds != other.holds || s.total != other.total || other.ordered && !s.ordered || len(s.rows) == 0 || len(other.rows) == 0 {
		return s.holds == other.holds && len(s.rows)+len(other.rows) == 0
	}
	var match func(mine, theirs []int) bool
	match = func(mine, theirs []int) bool {
		if !slices.Equal(s.projected(mine, other.ordered), other.projected(theirs, other.ordered)) {
			return false
		}
		next := 2 * len(theirs)
		if next == len(other.rows[0]) {
			return true
		}
		// The other's entity is told by its name or by its key.
		for _, place := range slices.Compact([]int{next, next + other.width(next) - 1}) {
			for column := 0; column < len(s.rows[0]); column += 2 {
				for part := range s.width(column) {
					if !slices.Contains(mine, column+part) && match(append(slices.Clip(mine), column+part), append(slices.Clip(theirs), place)) {
						return true
					}
				}
			}
		}
		return false
	}
	return match(nil, nil)
}

// width is 2 for a column of entities whose names are not their keys, and else 1.
func (s Sketch) width(column int) int {
	if slices.ContainsFunc(s.rows, func(row []string) bool { return row[column] != row[column+1] }) {
		return 2
	}
	return 1
}

// projected returns the different rows that some columns have.
func (s Sketch) projected(columns []int, ordered bool) []string {
	rows := lists.Map(s.rows, func(row []string) string {
		return strings.Join(lists.Map(columns, func(column int) string { return row[column] }), "\x00")
	})
	if !ordered {
		slices.Sort(rows)
	}
	return slices.Compact(rows)
}

package resolve

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/query"
)

// mostCompared is how many rows of two answers are compared.
const mostCompared = 1000

// Fingerprint runs a complete plan, and returns a text that is the same for any plan with the same answer.
// The order of the columns makes no difference, nor does that of the rows unless the question gives one.
func (r *Resolver) Fingerprint(ctx context.Context, plan Plan) (string, error) {
	q := plan.runnable()
	table, err := r.compared(ctx, plan)
	// The user has named the entity, and is told only its values.
	describesOne := len(q.Show) > 1 && isMember(q.Show[0]) && len(q.GroupBy) == 0 && slices.ContainsFunc(q.Of.Where, func(c query.Cond) bool { return c.Is != nil })
	rows := lists.Map(table.Rows, func(row []graphdb.Cell) string {
		if describesOne {
			row = row[1:]
		}
		cells := lists.Map(row, func(cell graphdb.Cell) string {
			if cell.Entity != nil {
				return strconv.Quote(cell.Entity.Name)
			}
			return strconv.Quote(cell.Value.String())
		})
		slices.Sort(cells)
		return strings.Join(slices.Compact(cells), " ")
	})
	if len(q.Order) == 0 {
		slices.Sort(rows)
	}
	return fmt.Sprintln(table.Total, table.Holds && len(plan.Question.Having) > 0, rows), err
}

// compared runs a complete plan for the rows by which its answer is told from another's.
func (r *Resolver) compared(ctx context.Context, plan Plan) (graphdb.Table, error) {
	q, page := plan.runnable(), graphdb.Page{Limit: mostCompared}
	if SingleRow(q) || len(q.GroupBy) > 0 {
		page.Limit = 0
	}
	if _, simple := r.Query(q); !simple {
		page.Limit = mostCompared
	}
	found, err := (&run{Resolver: r, page: page, unwritten: true}).answer(ctx, plan)
	return found.Told.Table, err
}

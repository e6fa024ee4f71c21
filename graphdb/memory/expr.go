package memory

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"grounder/graphdb/internal/plan"
	"grounder/internal/lists"
	"grounder/query"
)

const millisecondsADay = float64(24 * time.Hour / time.Millisecond)

// expr returns the function that computes an expression. A list comes as one text.
func (s search) expr(e plan.Expr) func(row) cell {
	switch e := e.(type) {
	case plan.Slot:
		return func(r row) cell { return r[e.Index] }
	case plan.Read:
		return s.read(e)
	case plan.Items:
		return s.expr(e.Read)
	case plan.Name:
		nodes := s.types[e.Of.Type.Name]
		return ofSlot(e.Of.Index, func(at cell) cell { return textCell(nodes.called(at.node).Name) })
	case plan.Key:
		nodes := s.types[e.Of.Type.Name]
		return ofSlot(e.Of.Index, func(at cell) cell { return textCell(nodes.key(at.node)) })
	case plan.Bucket:
		date := s.expr(e.Of)
		return func(r row) cell {
			if held := date(r); held.present {
				return textCell(bucketKey(held.time(s.ontology.Zone), e.Unit))
			}
			return cell{}
		}
	case plan.Difference:
		unit := 1.0
		if e.Left.Kind() == plan.Date {
			unit = millisecondsADay
		}
		return s.arithmetic(e.Left, e.Right, func(a, b float64) cell { return numberCell(plan.Round((a - b) / unit)) })
	case plan.Quotient:
		return s.arithmetic(e.Left, e.Right, func(a, b float64) cell {
			if b == 0 {
				return cell{}
			}
			if e.Magnitude {
				b = math.Abs(b)
			}
			return numberCell(a / b)
		})
	case plan.Figure:
		figure := s.figure(e)
		return func(r row) cell { return figure.of(figure.gather(nil, r)) }
	case plan.First:
		first := sync.OnceValue(func() cell {
			for value := range s.column(e.Table) {
				return value
			}
			return cell{}
		})
		return func(row) cell { return first() }
	}
	panic(fmt.Sprintf("no way to compute a %T", e))
}

func (s search) read(read plan.Read) func(row) cell {
	column, slot, ofEdge := s.columnOf(read), read.At, read.Owner.Relation != ""
	stored := func(r row) cell {
		switch at := &r[slot]; {
		case !at.present:
			return cell{}
		case ofEdge:
			return column.cell(at.edge)
		default:
			return column.cell(at.node)
		}
	}
	switch {
	case read.Spellings == nil:
		return stored
	case read.Field.Several:
		return func(r row) cell {
			return textCell(strings.Join(lists.Map(plan.SplitList(stored(r).text), read.Spellings.Of), plan.Separator))
		}
	}
	return func(r row) cell { return textCell(read.Spellings.Of(stored(r).text)) }
}

func ofSlot(index int, read func(cell) cell) func(row) cell {
	return func(r row) cell {
		if !r[index].present {
			return cell{}
		}
		return read(r[index])
	}
}

func (s search) columnOf(read plan.Read) *column {
	if read.Owner.Relation != "" {
		return s.relations[read.Owner.Relation].table[read.Field.Name]
	}
	return s.types[read.Owner.Type].table[read.Field.Name]
}

func (s search) arithmetic(leftExpr, rightExpr plan.Expr, compute func(a, b float64) cell) func(row) cell {
	left, right := s.expr(leftExpr), s.expr(rightExpr)
	return func(r row) cell {
		if a, b := left(r), right(r); a.present && b.present {
			return compute(a.number, b.number)
		}
		return cell{}
	}
}

// items returns the distinct values of a list.
func items(list cell) []cell {
	var cells []cell
	for _, item := range plan.SplitList(list.text) {
		cells = append(cells, textCell(item))
	}
	slices.SortFunc(cells, cell.compare)
	return slices.Compact(cells)
}

func bucketKey(t time.Time, bucket query.Bucket) string {
	switch bucket {
	case query.Week:
		sinceMonday := (int(t.Weekday()) + 6) % 7
		return time.Date(t.Year(), t.Month(), t.Day()-sinceMonday, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	case query.Month:
		return t.Format("2006-01")
	case query.Quarter:
		return fmt.Sprintf("%04d-Q%d", t.Year(), (t.Month()+2)/3)
	case query.Year:
		return t.Format("2006")
	default:
		return t.Format(time.DateOnly)
	}
}

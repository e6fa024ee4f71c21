package memory

import (
	"cmp"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// cell is what a slot or an expression holds, of a kind that the plan knows. The zero cell is nothing.
type cell struct {
	text string
	// number is also a time, in Unix milliseconds.
	number     float64
	node, edge int32
	present    bool
}

// row has a cell for each slot. Stages write into the row that they pass on, so it is copied to be kept.
type row []cell

func textCell(text string) cell { return cell{text: text, present: text != ""} }

func numberCell(n float64) cell { return cell{number: n, present: true} }

func entityCell(node, edge int32) cell { return cell{node: node, edge: edge, present: true} }

func cellOf(value graphdb.Value) cell {
	if t, ok := value.Time(); ok {
		return numberCell(float64(t.UnixMilli()))
	}
	if n, ok := value.Number(); ok {
		return numberCell(n)
	}
	return textCell(value.String())
}

// identity is equal for the cells of one value, or of one entity however it was reached.
func (c cell) identity() cell {
	c.edge = 0
	return c
}

// compare orders two values of one kind that are present.
func (c cell) compare(other cell) int {
	if c.number != other.number {
		return cmp.Compare(c.number, other.number)
	}
	return strings.Compare(c.text, other.text)
}

func (c cell) value(kind plan.Kind, zone *time.Location) graphdb.Value {
	switch {
	case !c.present:
		return graphdb.Value{}
	case kind == plan.Count:
		return graphdb.IntegerValue(int64(c.number))
	case kind == plan.Number:
		return graphdb.NumberValue(c.number + 0) // Adding turns -0 into 0.
	case kind == plan.Date:
		return graphdb.TimeValue(c.time(zone))
	default:
		return graphdb.TextValue(c.text)
	}
}

func (c cell) time(zone *time.Location) time.Time { return time.UnixMilli(int64(c.number)).In(zone) }

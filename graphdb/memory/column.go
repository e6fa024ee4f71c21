package memory

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// texts is a list of strings that costs four bytes each beyond their content.
type texts struct {
	content string
	ends    []uint32
}

func (t texts) at(row int32) string {
	if row == 0 {
		return t.content[:t.ends[0]]
	}
	return t.content[t.ends[row-1]:t.ends[row]]
}

// textsBuilder must not be copied once used.
type textsBuilder struct {
	content strings.Builder
	ends    []uint32
}

func (b *textsBuilder) add(text string) {
	b.content.WriteString(text)
	b.ends = append(b.ends, uint32(b.content.Len()))
}

func (b *textsBuilder) texts() texts { return texts{content: b.content.String(), ends: b.ends} }

// column holds one field of every row.
type column struct {
	field plan.Field
	zone  *time.Location
	// texts is empty for a number or time whose spelling does not matter.
	texts texts
	// scalars holds numbers, or times as Unix milliseconds, with NaN for a blank.
	scalars []float64
}

func (c *column) text(row int32) string { return c.texts.at(row) }

func (c *column) value(row int32) graphdb.Value {
	switch {
	case c.missing(row):
		return graphdb.Value{}
	case c.field.Kind == ontology.Number:
		return graphdb.NumberValue(c.scalars[row])
	case c.field.Kind == ontology.Date:
		return graphdb.TimeValue(time.UnixMilli(int64(c.scalars[row])).In(c.zone))
	default:
		return graphdb.TextValue(c.text(row))
	}
}

func (c *column) missing(row int32) bool {
	if c.field.Kind == ontology.Text {
		return c.text(row) == ""
	}
	return math.IsNaN(c.scalars[row])
}

// scalar puts a number or a time on the scale of [column.scalars].
func scalar(value graphdb.Value) float64 {
	if t, ok := value.Time(); ok {
		return float64(t.UnixMilli())
	}
	n, _ := value.Number()
	return n
}

func (c *column) passes(test plan.Test, row int32) bool {
	if c.missing(row) {
		return test.OrMissing
	}
	return slices.ContainsFunc(test.Values, func(value graphdb.Value) bool {
		if c.field.Kind == ontology.Text {
			return c.text(row) == value.String()
		}
		return plan.Satisfies(test.Op, cmp.Compare(c.scalars[row], scalar(value)))
	})
}

// table holds columns by property.
type table map[string]*column

func (t table) meets(clauses []plan.Clause, row int32) bool {
	for _, clause := range clauses {
		fails := slices.ContainsFunc(clause.Tests, func(test plan.Test) bool { return !t[test.Field.Name].passes(test, row) })
		if fails != clause.Negated {
			return false
		}
	}
	return true
}

func (t table) figure(figure plan.Figure, rows []int32) graphdb.Value {
	var numbers []float64
	if figure.Aggregate != graphdb.Count {
		column := t[figure.Field.Name]
		for _, row := range rows {
			if !column.missing(row) {
				numbers = append(numbers, column.scalars[row])
			}
		}
	}
	return figure.Of(len(rows), numbers)
}

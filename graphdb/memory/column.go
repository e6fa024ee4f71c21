package memory

import (
	"math"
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

func (t texts) all(yield func(string) bool) {
	for row := range int32(len(t.ends)) {
		if !yield(t.at(row)) {
			return
		}
	}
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

func (c *column) cell(row int32) cell {
	switch {
	case c.missing(row):
		return cell{}
	case c.field.Kind == ontology.Text:
		return textCell(c.text(row))
	default:
		return numberCell(c.scalars[row])
	}
}

func (c *column) value(row int32) graphdb.Value {
	return c.cell(row).value(plan.Kind(c.field.Kind), c.zone)
}

func (c *column) missing(row int32) bool {
	if c.field.Kind == ontology.Text {
		return c.text(row) == ""
	}
	return math.IsNaN(c.scalars[row])
}

// table holds columns by property.
type table map[string]*column

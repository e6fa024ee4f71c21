package memory

import (
	"errors"
	"math"
	"slices"
	"strings"

	"grounder/graphdb/internal/plan"
	"grounder/internal/tabular"
	"grounder/ontology"
)

// table copies some rows of a sheet, in the given order, into typed columns.
func (l *loader) table(from *sheet, rows []int32, fields plan.Fields, format ontology.Format) table {
	built := table{}
	for _, field := range fields {
		c := &column{field: field, zone: l.ontology.Zone}
		if field.Kind == ontology.Text || field.Naming {
			c.texts = pack(from.cells(field.Name, rows), field.List)
		}
		if field.Kind != ontology.Text {
			c.scalars = l.scalars(from, rows, field, format)
		}
		built[field.Name] = c
	}
	return built
}

// pack copies cells into a list with no room to spare. A list is written as
// it would read back from a database.
func pack(cells []string, lists bool) texts {
	size := 0
	for i, cell := range cells {
		if lists && strings.Contains(cell, plan.Separator) {
			cells[i] = strings.Join(plan.SplitList(cell), plan.Separator)
		}
		size += len(cells[i])
	}
	builder := textsBuilder{ends: make([]uint32, 0, len(cells))}
	builder.content.Grow(size)
	for _, cell := range cells {
		builder.add(cell)
	}
	return builder.texts()
}

// scalars reads a column in the file's order, which is how its faults are
// explained. Each bad cell is reported and then blanked, to find the next.
func (l *loader) scalars(from *sheet, rows []int32, field plan.Field, format ontology.Format) []float64 {
	inOrder := distinct(slices.Clone(rows))
	cells := from.cells(field.Name, inOrder)
	if from.inWorkbook {
		format.Decimal = tabular.SheetDecimal(format.Decimal)
	}
	if field.Kind == ontology.Number {
		for _, row := range from.merged[field.Name] {
			if !from.blank(field.Name, row) {
				l.rowFault(from, row, field.Name, "%s", tabular.MergedNumber)
			}
		}
	}
	scalars := make([]float64, len(rows))
	for range maxFaultsOfAKind + 1 {
		parsed, err := l.parse(cells, field.Kind, format)
		if bad, ok := errors.AsType[*tabular.CellError](err); ok {
			l.rowFault(from, inOrder[bad.Index], field.Name, "%s", bad.Cause)
			cells[bad.Index] = ""
			continue
		}
		if err != nil {
			l.fault(from.file, 0, "%s: %v", field.Name, err)
			break
		}
		for i, row := range rows {
			at, _ := slices.BinarySearch(inOrder, row)
			scalars[i] = parsed[at]
		}
		break
	}
	return scalars
}

func (l *loader) parse(cells []string, kind ontology.AttributeKind, format ontology.Format) ([]float64, error) {
	if kind == ontology.Number {
		return tabular.Numbers(cells, format.Decimal)
	}
	times, err := tabular.Times(cells, l.ontology.Zone, format.DateOrder)
	scalars := make([]float64, len(times))
	for i, t := range times {
		scalars[i] = float64(t.UnixMilli())
		if t.IsZero() {
			scalars[i] = math.NaN()
		}
	}
	return scalars, err
}

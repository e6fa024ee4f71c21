package dialog

import (
	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/wording"
)

// Table is one page of an answer, and nothing else. A figure is one row.
type Table struct {
	Columns []Column `json:"columns"`
	// Rows hold a value for each column.
	Rows [][]graphdb.Value `json:"rows"`
	// More says that rows follow this page.
	More bool `json:"more"`
}

// Column describes one column of a table.
type Column struct {
	// Name is in the ontology's names, and unique in its table. Label is in the turn's language.
	Name  string `json:"name"`
	Label string `json:"label"`
	// Kind is "name" or "key" of an entity, "text", "number", "fraction", "date" or "bucket".
	Kind string `json:"kind"`
	Unit string `json:"unit,omitempty"`
}

// tableOf gives each entity of a table two cells: its name and its key.
func tableOf(headings []wording.Heading, found graphdb.Table) *Table {
	table := &Table{Columns: lists.Map(headings, func(h wording.Heading) Column { return Column(h) }), Rows: [][]graphdb.Value{}, More: found.More}
	for _, cells := range found.Rows {
		row := make([]graphdb.Value, 0, len(headings))
		for _, cell := range cells {
			switch entity := cell.Entity; {
			case entity != nil:
				row = append(row, graphdb.TextValue(entity.Name), graphdb.TextValue(entity.Key))
			case len(row)+1 < len(headings) && headings[len(row)].Kind == "name":
				row = append(row, graphdb.Value{}, graphdb.Value{})
			default:
				row = append(row, cell.Value)
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

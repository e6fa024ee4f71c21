package dialog

import "grounder/graphdb"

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

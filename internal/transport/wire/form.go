package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/query"
)

// Form is a question as data. It stays JSON until [query.Parse] reads it, which
// names its faults better than a transport would. The zero Form is null.
type Form struct{ json.RawMessage }

func newForm(q *query.Question) Form {
	if q == nil {
		return Form{}
	}
	data, _ := json.Marshal(q) // A question holds nothing that JSON cannot.
	return Form{data}
}

func (f Form) question() (*query.Question, error) {
	if len(f.RawMessage) == 0 || string(f.RawMessage) == "null" {
		return nil, nil
	}
	q, err := query.Parse(f.RawMessage)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", dialog.ErrInvalid, err)
	}
	return &q, nil
}

// Faults returns the faults of a form that an error holds, with pointers from the root of the request.
func Faults(err error) query.Faults {
	faults, _ := errors.AsType[query.Faults](err)
	faults = slices.Clone(faults)
	for i := range faults {
		faults[i].Pointer = "/query" + faults[i].Pointer
	}
	return faults
}

// Table is one page of an answer.
type Table struct {
	Columns []Column `json:"columns" doc:"Groups come before their figures. An entity fills one column with its name, and the next with its key."`
	Rows    [][]any  `json:"rows" doc:"A figure is one row. A share or growth is a fraction, a time is RFC 3339, and an absent value is null."`
	More    bool     `json:"more" doc:"Other rows follow."`
}

// Column describes one column of a table.
type Column struct {
	Name  string  `json:"name" doc:"In the ontology's names, and unique in its table." example:"sum(amount)"`
	Label string  `json:"label" doc:"In the turn's language." example:"Total amount"`
	Kind  string  `json:"kind" doc:"The name or key of an entity, or text, number, fraction, date or bucket." example:"number"`
	Unit  *string `json:"unit"`
}

func newTable(t dialog.Table) Table {
	return Table{
		Columns: list(t.Columns, func(c dialog.Column) Column { return Column{c.Name, c.Label, c.Kind, orNull(c.Unit)} }),
		Rows:    list(t.Rows, func(row []graphdb.Value) []any { return list(row, graphdb.Value.Native) }),
		More:    t.More,
	}
}

// Cost is one guess in the reading of a sentence.
type Cost struct {
	Name    string  `json:"name" example:"synonym"`
	Value   float64 `json:"value" doc:"What it takes from a score of 1." example:"0.1"`
	Word    *string `json:"word" doc:"The word that was guessed at."`
	Meaning *string `json:"meaning" doc:"What it was taken as."`
}

func newCost(c dialog.Cost) Cost {
	return Cost{c.Name, c.Value.Share(), orNull(c.Word), orNull(c.Meaning)}
}

package wire

import (
	"maps"
	"slices"

	"grounder/dialog"
)

// Result answers one settled part of a request.
type Result struct {
	Type       string         `json:"type" doc:"The type that was counted or listed."`
	Subjects   []string       `json:"subjects" doc:"The ids of the entities that it is about."`
	Period     *Period        `json:"period"`
	Shape      string         `json:"shape" doc:"What was asked for: figure, list or describe." example:"figure"`
	Caption    string         `json:"caption" doc:"What was counted, summed or listed, in the turn's language."`
	Listing    *string        `json:"listing" doc:"The stretch of the preface that only recites rows. Cut it if you draw them."`
	Value      *float64       `json:"value" doc:"The count, or the sum or average asked for. Null when only planned, or an average of nothing." example:"6"`
	Unit       *string        `json:"unit" doc:"That of a sum or an average."`
	Threshold  *Threshold     `json:"threshold"`
	Rows       []Row          `json:"rows" doc:"A page of what was counted: id, name, each attribute that has a value, and the metric of a ranking."`
	More       bool           `json:"more" doc:"Other rows follow."`
	Groups     []Group        `json:"groups"`
	Cypher     string         `json:"cypher" doc:"With parameters, gives the same answer on Neo4j."`
	Parameters map[string]any `json:"parameters"`

	Query           Form           `json:"query" doc:"The question that was answered, with its names as they were said. It can be sent back as query."`
	Table           *Table         `json:"table" doc:"The answer and nothing else. Null when only planned."`
	TableCypher     string         `json:"table_cypher" doc:"With table_parameters, gives the table's rows on Neo4j."`
	TableParameters map[string]any `json:"table_parameters"`
	Costs           []Cost         `json:"costs" doc:"The guesses that the reading of a sentence rests on."`
}

// Threshold is the bound that a result was held to.
type Threshold struct {
	Op    string  `json:"op" example:">="`
	Value float64 `json:"value" example:"5"`
	Met   *bool   `json:"met" doc:"Null when only planned."`
}

// Group is the figure for one value of a grouping.
type Group struct {
	Key    string  `json:"key" example:"2026-03"`
	Entity *string `json:"entity" doc:"The neighbour's id, when grouped by one."`
	Value  any     `json:"value" doc:"A number, or null for an average of nothing."`
}

// NewResults converts the results of a turn.
func NewResults(results []dialog.Result) []Result { return list(results, newResult) }

func newResult(r dialog.Result) Result {
	return Result{
		Type: r.Type, Subjects: orEmpty(r.Subjects), Period: optional(r.Period, newPeriod),
		Shape: r.Shape, Caption: r.Caption, Listing: orNull(r.Listing), Value: r.Value, Unit: orNull(r.Unit),
		Threshold: optional(r.Threshold, func(t dialog.Threshold) Threshold {
			return Threshold{Op: t.Op, Value: t.Value, Met: t.Met}
		}),
		Rows: list(r.Rows, newRow), More: r.More,
		Groups: list(r.Groups, func(g dialog.Group) Group {
			return Group{Key: g.Key, Entity: orNull(g.Entity), Value: g.Value.Native()}
		}),
		Cypher: r.Cypher, Parameters: orEmptyMap(r.Parameters),
		Query: newForm(r.Query), Table: optional(r.Table, newTable), Costs: list(r.Costs, newCost),
		TableCypher: r.TableCypher, TableParameters: orEmptyMap(r.TableParameters),
	}
}

// Row is an entity with its attributes beside its "id" and "name". An attribute
// whose name the row itself uses gets an underscore after it.
type Row map[string]any

func newRow(r dialog.Row) Row {
	row := make(Row, len(r.Properties)+3)
	row["id"], row["name"] = r.ID, r.Name
	if !r.Metric.Missing() {
		row["metric"] = r.Metric.Native()
	}
	for _, name := range slices.Sorted(maps.Keys(r.Properties)) {
		value := r.Properties[name].Native()
		for row[name] != nil && row[name] != value {
			name += "_"
		}
		row[name] = value
	}
	return row
}

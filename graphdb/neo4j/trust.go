package neo4j

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// wary is the storage that stays true whatever is written later: it converts every number and time, and tests every key.
type wary struct{ learnt learnt }

func (w wary) Loose(owner plan.Owner, field plan.Field) bool {
	return field.Kind != ontology.Text || w.learnt.Loose(owner, field)
}

func (wary) Indexed(plan.Owner, plan.Field) bool { return false }

func (wary) Keyed(*ontology.Type) bool { return false }

// trust is the storage of one statement. Beyond [wary], it relies on what the
// statement itself can check in a database hit or two, and gathers those checks.
type trust struct {
	wary
	// premises maps a condition in Cypher to the property that it vouches for.
	premises map[string]premise
}

type premise struct {
	storage  *storage
	property string
}

// Loose converts every number that is read, since no index shows a NaN among other values.
func (t trust) Loose(owner plan.Owner, field plan.Field) bool {
	return t.wary.Loose(owner, field) && (field.Kind != ontology.Date || !t.Indexed(owner, field))
}

// Indexed is checked at one end of the index, which holds zoned times before, and numbers after, every other form that can be read.
func (t trust) Indexed(owner plan.Owner, field plan.Field) bool {
	if !t.learnt.Indexed(owner, field) {
		return false
	}
	stored, end, form := t.learnt[owner], "DESC", "ZONED DATETIME"
	if field.Kind == ontology.Number {
		end, form = "ASC", "INTEGER | FLOAT"
	}
	check := fmt.Sprintf("COLLECT { MATCH (probe:%s) WHERE %[2]s IS NOT NULL RETURN %[2]s ORDER BY %[2]s %s LIMIT 1 }[0] IS :: %s",
		cypher.Escape(stored.indexed[field.Name]), "probe."+cypher.Escape(field.Name), end, form)
	t.premises[check] = premise{stored, field.Name}
	return true
}

// Keyed holds while the type has as many nodes as when each was seen to have a key.
func (t trust) Keyed(typ *ontology.Type) bool {
	if !t.learnt.Keyed(typ) {
		return false
	}
	stored := t.learnt[plan.Owner{Type: typ.Name}]
	t.premises[fmt.Sprintf("%s = %d", countLabelled(typ), stored.labelled)] = premise{stored, typ.Key}
	return true
}

// trusting returns the one row of a statement. If a premise has ceased to hold, it is dropped for good and the statement is written again.
func (g *graph) trusting(ctx context.Context, write func(cypher.Writer) graphdb.Statement) ([]any, error) {
	for {
		relied := trust{wary{g.storage}, map[string]premise{}}
		statement := write(cypher.Writer{Zone: g.reader.Zone, Storage: relied, OnPage: relied.wary})
		checks := slices.Sorted(maps.Keys(relied.premises))
		statement.Cypher += ",\n  [" + strings.Join(checks, ",\n  ") + "] AS premises"
		rows, err := g.server.rows(ctx, statement)
		if err != nil {
			return nil, err
		}
		row := rows[0]
		verdicts := list(row[len(row)-1])
		if !slices.Contains(verdicts, any(false)) {
			return row, nil
		}
		for i, holds := range verdicts {
			if failed := relied.premises[checks[i]]; holds == false {
				failed.storage.changed.Store(failed.property, true)
			}
		}
	}
}

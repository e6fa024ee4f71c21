package neo4j

import (
	"context"
	"fmt"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// doubtExamples is how many stored values a doubt quotes.
const doubtExamples = 3

// Doubts describes what would make an ontology's answers wrong without an error: keys that
// nodes share or lack, and nodes' numbers and times that cannot be read. It scans every type.
func (s *Server) Doubts(ctx context.Context, o *ontology.Ontology) ([]string, error) {
	planner := plan.New(o, nil)
	a := audit{reader: cypher.Writer{Zone: o.Zone, Storage: cypher.Unknown{}}}
	for _, t := range o.Types {
		set, err := planner.All(t.Name)
		if err != nil {
			return nil, err
		}
		a.keys(set)
		a.conversions(set)
	}
	var doubts []string
	err := s.read(ctx, bulk, func(tx transaction) error {
		doubts = nil
		for _, suspicion := range a.suspicions {
			rows, err := tx.rows(suspicion.statement)
			if err != nil {
				return err
			}
			if count, _ := rows[0][0].(int64); count > 0 {
				doubts = append(doubts, fmt.Sprintf("%s (%d of them%s)", suspicion.fault, count, suchAs(list(rows[0][1]))))
			}
		}
		return nil
	})
	return doubts, err
}

// audit gathers what to look for.
type audit struct {
	reader     cypher.Writer
	suspicions []suspicion
}

// suspicion is a fault, and a statement whose one row counts its cases and lists a few.
type suspicion struct {
	fault     string
	statement graphdb.Statement
}

// suspect adds a fault whose cases are the rows of a statement, each with a value named held.
func (a *audit) suspect(cases graphdb.Statement, fault string) {
	cases.Cypher += fmt.Sprintf("\nRETURN count(*), collect(DISTINCT held)[..%d]", doubtExamples)
	a.suspicions = append(a.suspicions, suspicion{fault, cases})
}

// members binds each member's field as held, which is what is stored, and as value, which is what answers see.
func (a *audit) members(set plan.Set, field plan.Field, then string) graphdb.Statement {
	statement := a.reader.Members(set, cypher.Shape{Type: set.Type, Naming: plan.Fields{field}, Shown: plan.Fields{field}}, 0)
	statement.Cypher = "CALL () {\n" + statement.Cypher + "\n}\nWITH entity[0] AS held, entity[1] AS value\n" + then
	return statement
}

func (a *audit) keys(set plan.Set) {
	t := set.Type
	a.suspect(a.members(set, plan.Field{Name: t.Key, Kind: ontology.Text}, "WITH value AS held, count(*) AS nodes WHERE nodes > 1"),
		fmt.Sprintf("%s.%s: nodes that share a key are taken for one entity, and some keys repeat", t.Name, t.Key))
	a.suspect(graphdb.Statement{Cypher: fmt.Sprintf("MATCH (n%s) WHERE coalesce(toStringOrNull(n.%s), '') = '' WITH null AS held",
		cypher.Labels(t.Labels), cypher.Escape(t.Key))},
		fmt.Sprintf("%s.%s: nodes with no key are left out of every answer", t.Name, t.Key))
}

func (a *audit) conversions(set plan.Set) {
	// Blank text and NaN, which alone differs from itself, are how exports say that there is no value.
	const unreadable = "WHERE value IS NULL AND held = held AND held <> ''"
	kinds := map[ontology.AttributeKind]string{ontology.Number: "numbers", ontology.Date: "times"}
	for _, field := range set.Fields {
		if kind, converted := kinds[field.Kind]; converted {
			a.suspect(a.members(set, field, unreadable),
				fmt.Sprintf("%s.%s: values that cannot be read as %s count as missing", set.Type.Name, field.Name, kind))
		}
	}
}

func suchAs(values []any) string {
	if len(values) == 0 {
		return ""
	}
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = fmt.Sprintf("%.40q", textOf(value))
	}
	return ", such as " + strings.Join(quoted, ", ")
}

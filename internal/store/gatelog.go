package store

import (
	"context"
	"time"
)

// GateEntry records one decision about an action. The log only grows.
type GateEntry struct {
	At                                                 time.Time
	ActionID, Name, Event, Outcome, Rule, Revision, By string
	Input                                              []byte
	// Keys is as for an [Action].
	Keys string
}

// GateFilter selects entries of the gate log. A zero field does not filter.
type GateFilter struct {
	ActionID      string
	Limit, Offset int
}

// GateCount is how often an event of an action had an outcome.
type GateCount struct {
	Name, Event, Outcome string
	Count                int
}

const selectGateEntries = `
	SELECT at, action_id, name, event, outcome, rule, revision, actor, input
	FROM grounder_gate_log WHERE domain = $1`

func gateEntryColumns(e *GateEntry) []any {
	return []any{(*instant)(&e.At), (*label)(&e.ActionID), (*label)(&e.Name), (*label)(&e.Event),
		(*label)(&e.Outcome), (*label)(&e.Rule), (*label)(&e.Revision), (*label)(&e.By), &e.Input}
}

// GateLog returns entries in the order they were written.
func (s *Store) GateLog(ctx context.Context, f GateFilter) ([]GateEntry, error) {
	query := s.statement(selectGateEntries)
	query.equal("action_id", f.ActionID)
	query.page("sequence", f.Limit, f.Offset)
	return readAll(ctx, s.db, patience, query, gateEntryColumns)
}

// isDecision is spelt as the index of keys is, or the index would not be used.
const isDecision = " AND event IN ('approve', 'reject', 'claim', 'succeed', 'fail')"

// Decisions returns the approvals, rejections, claims and outcomes of the actions with
// some keys, and of those stored without any, in the order they were written.
func (s *Store) Decisions(ctx context.Context, keys string) ([]GateEntry, error) {
	return readAll(ctx, s.db, patience, s.decisions(keys), gateEntryColumns)
}

func (s *Store) decisions(keys string) statement {
	query := s.statement(selectGateEntries + isDecision)
	query.withKeys(keys)
	query.page("sequence", 0, 0)
	return query
}

// GateCounts sums the log from one time up to another, ordered by name, event
// and outcome. A zero time is an open end.
func (s *Store) GateCounts(ctx context.Context, from, to time.Time) ([]GateCount, error) {
	query := s.statement(`
		SELECT name, event, outcome, count(*) FROM grounder_gate_log
		WHERE domain = $1 AND at >= $2 AND at < $3
		GROUP BY name, event, outcome ORDER BY name, event, outcome`, instant(from), until(to))
	return readAll(ctx, s.db, scanPatience, query, func(c *GateCount) []any {
		return []any{(*label)(&c.Name), (*label)(&c.Event), (*label)(&c.Outcome), &c.Count}
	})
}

func (s *Store) saveGateEntry(e GateEntry) statement {
	return s.statement(`
		INSERT INTO grounder_gate_log (domain, at, action_id, name, event, outcome, rule, revision, actor, input, keys_digest)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		instant(e.At), label(e.ActionID), label(e.Name), label(e.Event),
		label(e.Outcome), label(e.Rule), label(e.Revision), label(e.By), e.Input, digest(e.Keys))
}

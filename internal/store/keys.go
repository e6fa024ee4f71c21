package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

// withKeys narrows a query to the rows with some keys, and to those that format 1
// wrote without any: a replica of the earlier release may be adding them still.
func (s *statement) withKeys(keys string) {
	s.sql += " AND keys_digest IN (" + s.bind(digest(keys)) + ", '')"
}

// FillKeys gives the actions and decisions that format 1 stored their Keys, which
// keysOf reads from an action's Body or an entry's Input. It can be cut short and run again.
func (s *Store) FillKeys(ctx context.Context, keysOf func(body []byte) (string, error)) error {
	if err := s.fillKeys(ctx, "grounder_actions", "body", "", keysOf); err != nil {
		return err
	}
	return s.fillKeys(ctx, "grounder_gate_log", "input", isDecision, keysOf)
}

func (s *Store) fillKeys(ctx context.Context, table, column, only string, keysOf func([]byte) (string, error)) error {
	const batch = 200
	type row struct {
		sequence int64
		body     []byte
	}
	for {
		query := s.statement("SELECT sequence, "+column+" FROM "+table+" WHERE domain = $1 AND keys_digest = ''"+only+" LIMIT $2", batch)
		rows, err := readAll(ctx, s.db, scanPatience, query, func(r *row) []any { return []any{&r.sequence, &r.body} })
		if err != nil || len(rows) == 0 {
			return err
		}
		// Replicas that start together lock rows in one order, and so cannot deadlock.
		slices.SortFunc(rows, func(a, b row) int { return cmp.Compare(a.sequence, b.sequence) })
		updates := make([]statement, len(rows))
		for i, r := range rows {
			keys, err := keysOf(r.body)
			if err != nil {
				return fmt.Errorf("row %d of %s: %w", r.sequence, table, err)
			}
			updates[i] = s.statement("UPDATE "+table+" SET keys_digest = $2 WHERE domain = $1 AND sequence = $3", digest(keys), r.sequence)
		}
		if _, err := s.write(ctx, updates); err != nil {
			return err
		}
	}
}

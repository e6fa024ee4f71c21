package store

import (
	"context"
	"time"
)

// sweepBatch is how many conversations one transaction removes: few enough
// that the turns queued behind it hardly wait.
const sweepBatch = 50

// Delete removes a conversation with its turns, receipts and hand-offs, and the actions
// that nobody claimed, or returns ErrNotFound. Actions that are claimed, done
// or failed outlive it, as does the gate log.
func (s *Store) Delete(ctx context.Context, conversationID string) error {
	deleted, err := s.remove(ctx, []label{label(conversationID)}, time.Time{})
	if err == nil && deleted == 0 {
		return ErrNotFound
	}
	return err
}

// Sweep deletes, as Delete does, the conversations that expired before a time,
// and returns how many those were. Receipts of no conversation go at the same age.
func (s *Store) Sweep(ctx context.Context, expiredBefore time.Time) (int, error) {
	query := s.statement(`SELECT id FROM grounder_conversations WHERE domain = $1 AND expires_at < $2`, instant(expiredBefore))
	query.page("expires_at", sweepBatch, 0)
	swept, err := s.removeAll(ctx, query, expiredBefore)
	if err == nil {
		_, err = s.write(ctx, []statement{s.statement(`DELETE FROM grounder_receipts WHERE domain = $1 AND conversation_id = '' AND at < $2`, instant(expiredBefore))})
	}
	return swept, err
}

// removeAll removes the conversations that a query selects, until it selects none.
func (s *Store) removeAll(ctx context.Context, query statement, expiredBefore time.Time) (int, error) {
	swept := 0
	for {
		ids, err := readAll(ctx, s.db, patience, query, func(id *label) []any { return []any{id} })
		if err != nil || len(ids) == 0 {
			return swept, err
		}
		deleted, err := s.remove(ctx, ids, expiredBefore)
		swept += deleted
		if err != nil {
			return swept, err
		}
	}
}

// remove deletes those of the conversations that expire before a time, or all
// of them if it is zero. One that a turn has just renewed keeps everything.
func (s *Store) remove(ctx context.Context, ids []label, expiredBefore time.Time) (int, error) {
	const orphans = ` domain = $1 AND conversation_id = $2
		AND NOT EXISTS (SELECT 1 FROM grounder_conversations WHERE domain = $1 AND id = $2)`
	var statements []statement
	for _, id := range ids {
		statements = append(statements, s.statement(
			`DELETE FROM grounder_conversations WHERE domain = $1 AND id = $2 AND expires_at < $3`, id, until(expiredBefore)))
	}
	for _, id := range ids {
		statements = append(statements,
			s.statement(`DELETE FROM grounder_turns WHERE`+orphans, id),
			s.statement(`DELETE FROM grounder_receipts WHERE`+orphans, id),
			s.statement(`DELETE FROM grounder_handoffs WHERE`+orphans, id),
			s.statement(`DELETE FROM grounder_actions WHERE state NOT IN ('claimed', 'done', 'failed') AND`+orphans, id))
	}
	changed, err := s.write(ctx, statements)
	if err != nil {
		return 0, err
	}
	deleted := 0
	for _, rows := range changed[:len(ids)] {
		deleted += int(rows)
	}
	return deleted, nil
}

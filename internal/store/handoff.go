package store

import (
	"context"
	"time"
)

// The states of a hand-off.
const (
	HandoffOpen   = "open"
	HandoffClosed = "closed"
)

// Handoff is a time that a conversation was given to a person. It is removed with its conversation.
type Handoff struct {
	ID, ConversationID string
	OpenedAt           time.Time
	Body               []byte
	// State, and Closing once it is closed, are read and not written.
	State   string
	Closing Closing
}

// Closing is the end of a hand-off.
type Closing struct {
	At time.Time
	By string
	// LastTurn is the number of the last turn that belongs to the hand-off.
	LastTurn int
}

// HandoffFilter selects hand-offs. A zero field does not filter.
type HandoffFilter struct {
	State         string
	Limit, Offset int
}

const selectHandoffs = `
	SELECT id, conversation_id, state, opened_at, closed_at, closed_by, last_turn, body
	FROM grounder_handoffs WHERE domain = $1`

func handoffColumns(h *Handoff) []any {
	return []any{(*label)(&h.ID), (*label)(&h.ConversationID), (*label)(&h.State), (*instant)(&h.OpenedAt),
		(*instant)(&h.Closing.At), (*label)(&h.Closing.By), &h.Closing.LastTurn, &h.Body}
}

// Handoff returns a hand-off, or ErrNotFound.
func (s *Store) Handoff(ctx context.Context, id string) (*Handoff, error) {
	return readOne(ctx, s.db, s.statement(selectHandoffs+" AND id = $2", label(id)), handoffColumns)
}

// Handoffs returns the hand-offs that pass the filter, oldest first.
func (s *Store) Handoffs(ctx context.Context, f HandoffFilter) ([]Handoff, error) {
	query := s.statement(selectHandoffs)
	query.equal("state", f.State)
	query.page("opened_at, sequence", f.Limit, f.Offset)
	return readAll(ctx, s.db, patience, query, handoffColumns)
}

func (s *Store) openHandoff(h *Handoff) statement {
	return s.statement(`
		INSERT INTO grounder_handoffs (domain, id, conversation_id, state, opened_at, body) VALUES ($1, $2, $3, $4, $5, $6)`,
		label(h.ID), label(h.ConversationID), HandoffOpen, instant(h.OpenedAt), h.Body)
}

func (s *Store) closeHandoff(conversationID string, c *Closing) statement {
	// The expression keeps a planner without statistics off the index of states.
	return s.statement(`
		UPDATE grounder_handoffs SET state = $2, closed_at = $3, closed_by = $4, last_turn = $5
		WHERE domain = $1 AND conversation_id = $6 AND state || '' = $7`,
		HandoffClosed, instant(c.At), label(c.By), c.LastTurn, label(conversationID), HandoffOpen)
}

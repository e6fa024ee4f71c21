package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"
)

// Action is a proposed action. Of the irreversible ones with the same name and
// arguments, only one can be in the state claimed or done: see ErrTaken.
type Action struct {
	ID, ConversationID, Owner, Name string
	// Arguments is a canonical form: the same arguments give the same string.
	Arguments string
	// Keys is a form of the arguments that a rename leaves as it is. Run, unless 0, numbers
	// the claims on the same keys, and no two share a number: see ErrTaken. Neither is read back.
	Keys         string
	Run          int
	State        string
	Irreversible bool
	// Version counts the commits to the row. In a Change it is the version that
	// was read, or 0 for a new action.
	Version                         int
	Body                            []byte
	CreatedAt, UpdatedAt, ExpiresAt time.Time
}

// ActionFilter selects actions. A zero field does not filter.
type ActionFilter struct {
	Owner, ConversationID, Name, Arguments string
	States                                 []string
	// Keys also lets through the actions that were stored without any.
	Keys string
	// ExpiredBy keeps the actions that have an expiry, at or before this time.
	ExpiredBy     time.Time
	Limit, Offset int
}

const selectActions = `
	SELECT id, conversation_id, owner, name, arguments, state, irreversible, version,
		created_at, updated_at, expires_at, body
	FROM grounder_actions WHERE domain = $1`

func actionColumns(a *Action) []any {
	return []any{(*label)(&a.ID), (*label)(&a.ConversationID), (*label)(&a.Owner), (*label)(&a.Name),
		(*label)(&a.Arguments), (*label)(&a.State), &a.Irreversible, &a.Version,
		(*instant)(&a.CreatedAt), (*instant)(&a.UpdatedAt), (*instant)(&a.ExpiresAt), &a.Body}
}

// Action returns an action, or ErrNotFound.
func (s *Store) Action(ctx context.Context, id string) (*Action, error) {
	return readOne(ctx, s.db, s.statement(selectActions+" AND id = $2", label(id)), actionColumns)
}

// Actions returns the actions that pass the filter, oldest first.
func (s *Store) Actions(ctx context.Context, f ActionFilter) ([]Action, error) {
	return readAll(ctx, s.db, patience, s.filterActions(f), actionColumns)
}

func (s *Store) filterActions(f ActionFilter) statement {
	query := s.statement(selectActions)
	query.equal("owner", f.Owner)
	query.equal("conversation_id", f.ConversationID)
	query.equal("name", f.Name)
	if f.Arguments != "" {
		query.equal("arguments_digest", digest(f.Arguments))
	}
	if f.Keys != "" {
		query.withKeys(f.Keys)
	}
	if len(f.States) > 0 {
		column := "state"
		if f.ConversationID != "" || f.Arguments != "" || f.Keys != "" {
			// An expression keeps a planner without statistics off the far wider index of states.
			column = "state || ''"
		}
		states := make([]string, len(f.States))
		for i, state := range f.States {
			states[i] = query.bind(label(state))
		}
		query.sql += " AND " + column + " IN (" + strings.Join(states, ", ") + ")"
	}
	if !f.ExpiredBy.IsZero() {
		query.sql += " AND expires_at > " + query.bind(instant{}) + " AND expires_at <= " + query.bind(instant(f.ExpiredBy))
	}
	query.page("created_at, sequence", f.Limit, f.Offset)
	return query
}

func (s *Store) saveAction(a Action) statement {
	if a.Version == 0 {
		return s.statement(`
			INSERT INTO grounder_actions (domain, id, conversation_id, owner, name, arguments, arguments_digest,
				state, irreversible, version, created_at, updated_at, expires_at, body, keys_digest, run)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 1, $10, $11, $12, $13, $14, $15)`,
			label(a.ID), label(a.ConversationID), label(a.Owner), label(a.Name), label(a.Arguments), digest(a.Arguments),
			label(a.State), a.Irreversible, instant(a.CreatedAt), instant(a.UpdatedAt), instant(a.ExpiresAt), a.Body,
			digest(a.Keys), a.Run)
	}
	update := s.statement(`
		UPDATE grounder_actions SET version = version + 1, arguments = $2, arguments_digest = $3,
			state = $4, irreversible = $5, updated_at = $6, expires_at = $7, body = $8, keys_digest = $11, run = $12
		WHERE domain = $1 AND id = $9 AND version = $10`,
		label(a.Arguments), digest(a.Arguments), label(a.State), a.Irreversible,
		instant(a.UpdatedAt), instant(a.ExpiresAt), a.Body, label(a.ID), a.Version, digest(a.Keys), a.Run)
	update.guard = true
	return update
}

// digest stands for the arguments in indexes, whose entries PostgreSQL limits
// to about 2,700 bytes.
func digest(arguments string) string {
	sum := sha256.Sum256([]byte(arguments))
	return hex.EncodeToString(sum[:])
}

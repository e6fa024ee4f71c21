package store

import (
	"context"
	"time"
)

// Conversation is the state that one turn hands to the next.
type Conversation struct {
	ID, Owner string
	// User is the owner's id for the person, if it gave one.
	User string
	// Version counts the commits to the row. In a Change it is the version that
	// was read, or 0 for a new conversation.
	Version                         int
	State                           []byte
	CreatedAt, UpdatedAt, ExpiresAt time.Time
}

// Turn is the record of one exchange. It is never changed.
type Turn struct {
	ConversationID           string
	Number                   int
	At                       time.Time
	Request, Response, Trace []byte
}

// Receipt is the first answer given under an owner's idempotency key.
type Receipt struct {
	Owner, Key string
	// Digest identifies the request, to tell a repeat from a reused key.
	Digest         string
	ConversationID string
	Response       []byte
	At             time.Time
}

// Conversation returns a conversation, expired or not, or ErrNotFound.
func (s *Store) Conversation(ctx context.Context, id string) (*Conversation, error) {
	query := s.statement(`
		SELECT id, owner, user_id, version, created_at, updated_at, expires_at, state
		FROM grounder_conversations WHERE domain = $1 AND id = $2`, label(id))
	return readOne(ctx, s.db, query, func(c *Conversation) []any {
		return []any{(*label)(&c.ID), (*label)(&c.Owner), (*label)(&c.User), &c.Version,
			(*instant)(&c.CreatedAt), (*instant)(&c.UpdatedAt), (*instant)(&c.ExpiresAt), &c.State}
	})
}

// Opening is a conversation's times, with the request and the response of its first turn.
type Opening struct {
	ID                              string
	CreatedAt, UpdatedAt, ExpiresAt time.Time
	Request, Response               []byte
}

// Openings returns a page of an owner's conversations that expire after a time, the latest first.
// A user, unless empty, keeps only theirs.
func (s *Store) Openings(ctx context.Context, owner, user string, liveAt time.Time, limit, offset int) ([]Opening, error) {
	query := s.statement(`
		SELECT c.id, c.created_at, c.updated_at, c.expires_at, t.request, t.response
		FROM grounder_conversations c JOIN grounder_turns t ON t.domain = c.domain AND t.conversation_id = c.id AND t.number = 1
		WHERE c.domain = $1 AND c.owner = $2 AND c.expires_at > $3`, label(owner), instant(liveAt))
	query.ofUser(user)
	query.page("c.updated_at DESC, c.id", limit, offset)
	return readAll(ctx, s.db, patience, query, func(o *Opening) []any {
		return []any{(*label)(&o.ID), (*instant)(&o.CreatedAt), (*instant)(&o.UpdatedAt), (*instant)(&o.ExpiresAt), &o.Request, &o.Response}
	})
}

// Turns returns a conversation's turns in order; none if it is unknown.
func (s *Store) Turns(ctx context.Context, conversationID string) ([]Turn, error) {
	query := s.statement(`
		SELECT conversation_id, number, at, trace, request, response
		FROM grounder_turns WHERE domain = $1 AND conversation_id = $2 ORDER BY number`, label(conversationID))
	return readAll(ctx, s.db, patience, query, func(t *Turn) []any {
		return []any{(*label)(&t.ConversationID), &t.Number, (*instant)(&t.At), &t.Trace, &t.Request, &t.Response}
	})
}

// tracePage is how many traces are read at a time. No connection is held
// between pages, so a long report does not starve the turns.
const tracePage = 500

// EachTrace yields the traces of the turns taken from one time up to another,
// by conversation and then by number. A zero time is an open end. An error from
// yield ends the walk and is returned as it is.
func (s *Store) EachTrace(ctx context.Context, from, to time.Time, yield func(conversationID string, trace []byte) error) error {
	last := Turn{Number: -1}
	for {
		query := s.statement(`
			SELECT conversation_id, number, trace FROM grounder_turns
			WHERE domain = $1 AND (conversation_id, number) > ($2, $3) AND at >= $4 AND at < $5`,
			label(last.ConversationID), last.Number, instant(from), until(to))
		query.page("conversation_id, number", tracePage, 0)
		turns, err := readAll(ctx, s.db, scanPatience, query, func(t *Turn) []any {
			return []any{(*label)(&t.ConversationID), &t.Number, &t.Trace}
		})
		if err != nil {
			return err
		}
		for _, last = range turns {
			if err := yield(last.ConversationID, last.Trace); err != nil {
				return err
			}
		}
		if len(turns) < tracePage {
			return nil
		}
	}
}

// Receipt returns what was answered under an owner's key, or ErrNotFound.
func (s *Store) Receipt(ctx context.Context, owner, key string) (*Receipt, error) {
	query := s.statement(`
		SELECT owner, key, digest, conversation_id, at, response
		FROM grounder_receipts WHERE domain = $1 AND owner = $2 AND key = $3`, label(owner), label(key))
	return readOne(ctx, s.db, query, func(r *Receipt) []any {
		return []any{(*label)(&r.Owner), (*label)(&r.Key), (*label)(&r.Digest),
			(*label)(&r.ConversationID), (*instant)(&r.At), &r.Response}
	})
}

func (s *Store) saveConversation(c *Conversation) statement {
	if c.Version == 0 {
		return s.statement(`
			INSERT INTO grounder_conversations (domain, id, owner, version, created_at, updated_at, expires_at, state, user_id)
			VALUES ($1, $2, $3, 1, $4, $5, $6, $7, $8)`,
			label(c.ID), label(c.Owner), instant(c.CreatedAt), instant(c.UpdatedAt), instant(c.ExpiresAt), c.State, label(c.User))
	}
	update := s.statement(`
		UPDATE grounder_conversations SET version = version + 1, updated_at = $2, expires_at = $3, state = $4, user_id = $7
		WHERE domain = $1 AND id = $5 AND version = $6`,
		instant(c.UpdatedAt), instant(c.ExpiresAt), c.State, label(c.ID), c.Version, label(c.User))
	update.guard = true
	return update
}

func (s *Store) saveTurn(t *Turn) statement {
	return s.statement(`
		INSERT INTO grounder_turns (domain, conversation_id, number, at, trace, request, response)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		label(t.ConversationID), t.Number, instant(t.At), t.Trace, t.Request, t.Response)
}

func (s *Store) saveReceipt(r *Receipt) statement {
	return s.statement(`
		INSERT INTO grounder_receipts (domain, owner, key, digest, conversation_id, at, response)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		label(r.Owner), label(r.Key), label(r.Digest), label(r.ConversationID), instant(r.At), r.Response)
}

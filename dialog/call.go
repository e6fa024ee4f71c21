package dialog

import (
	"context"
	"encoding/json"
	"time"

	"grounder/internal/ledger"
	"grounder/internal/store"
)

// call is one call's view of the service: who calls, when, and with which domain.
type call struct {
	service *Service
	*domain
	caller Caller
	now    time.Time
	// book holds the call's changes to actions until they are committed.
	book    *ledger.Book
	receipt receipt
}

func (s *Service) call(caller Caller) *call {
	l := &call{service: s, domain: s.domain.Load(), caller: caller, now: s.config.Clock().UTC().Truncate(time.Microsecond)}
	l.book = ledger.Open(ledger.Config{
		Store: s.store, Ontology: l.ontology, Grounder: l.grounder, Voice: l.voice,
		Now: l.now, By: caller.signature(), FailuresLast: s.config.TTL, Logged: s.config.Observer.Gate,
	})
	return l
}

// expiry is when a conversation that is written now will have been idle too long.
func (l *call) expiry() time.Time { return l.now.Add(l.service.config.TTL) }

func (l *call) expired(c *conversation) bool {
	return c.row.Version > 0 && !l.now.Before(c.row.ExpiresAt)
}

// renewed is a conversation's expiry once it is written. One that has expired stays so.
func (l *call) renewed(c *conversation) time.Time {
	if l.expired(c) {
		return c.row.ExpiresAt
	}
	return l.expiry()
}

// commit stores a change with the book's and, unless nil, the conversation.
func (l *call) commit(ctx context.Context, c *conversation, change store.Change) error {
	if c != nil {
		stored, err := json.Marshal(c.state)
		if err != nil {
			return err
		}
		if err := l.queueHandoff(c, &change); err != nil {
			return err
		}
		c.row.State, c.row.UpdatedAt, c.row.ExpiresAt = stored, l.now, l.renewed(c)
		change.Conversation = &c.row
	}
	return l.book.Commit(ctx, change)
}

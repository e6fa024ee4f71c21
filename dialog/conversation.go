package dialog

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/stored"
)

// Conversation is a conversation as it stands.
type Conversation struct {
	ID        string
	CreatedAt time.Time
	ExpiresAt time.Time
	Language  string
	Turns     []Turn
	Questions []Question
	Facts     []Fact
	// Actions are all of its actions in their present state, oldest first.
	Actions []Action
	// Handoff is set while the conversation is with a person.
	Handoff *Handoff
}

// Turn is a request and the response that it was given. A person's reply to a hand-off has no request.
type Turn struct {
	Number   int
	At       time.Time
	Request  Request
	Response Response
	// Model holds what the model was asked in this turn, and what it answered.
	Model []ModelCall
}

// conversation is a stored conversation, decoded.
type conversation struct {
	row   store.Conversation
	state state
	// wasWithPerson says that it was read with a hand-off open.
	wasWithPerson bool
}

func newID(prefix string) string { return prefix + strings.ToLower(rand.Text()) }

func decode[T any](document []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.UseNumber() // An integer key among a result's parameters must stay exact.
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("reading a stored %T: %w", *into, err)
	}
	return nil
}

func (l *call) newConversation() *conversation {
	return &conversation{row: store.Conversation{ID: newID("c_"), Owner: l.caller.Name, CreatedAt: l.now}, state: state{Format: stored.Format}}
}

// keepUser gives the conversation its user, and holds it to the one that it has.
func (c *conversation) keepUser(user string) error {
	if c.row.User = cmp.Or(c.row.User, user); user != "" && user != c.row.User {
		return refuse(ErrConflict, "a conversation keeps its first user; start another")
	}
	return nil
}

// ownRow reads one of the caller's conversations. Another's is not found, so that ids tell nothing.
func (l *call) ownRow(ctx context.Context, id string) (*store.Conversation, error) {
	if err := l.caller.require(Agent); err != nil {
		return nil, err
	}
	row, err := l.service.store.Conversation(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && row.Owner != l.caller.Name {
		return nil, refuse(ErrNotFound, "there is no such conversation")
	}
	return row, outward(err)
}

func (l *call) openConversation(ctx context.Context, id string) (*conversation, error) {
	row, err := l.ownRow(ctx, id)
	if err != nil {
		return nil, err
	}
	if !l.now.Before(row.ExpiresAt) {
		return nil, refuse(ErrExpired, "the conversation expired at %s; start another", row.ExpiresAt.Format(time.RFC3339))
	}
	return l.decodeConversation(row)
}

// readConversation reads the conversation of any key, expired or not, or returns store.ErrNotFound.
func (l *call) readConversation(ctx context.Context, id string) (*conversation, error) {
	row, err := l.service.store.Conversation(ctx, id)
	if err != nil {
		return nil, err
	}
	return l.decodeConversation(row)
}

func (l *call) decodeConversation(row *store.Conversation) (*conversation, error) {
	c := &conversation{row: *row}
	err := decodeUpgraded(l.ontology, row.State, &c.state, &c.state.Format, stored.State)
	c.wasWithPerson = c.state.Handoff != nil
	return c, err
}

// Conversation returns a conversation's turns, open questions, facts and actions.
func (s *Service) Conversation(ctx context.Context, caller Caller, id string) (*Conversation, error) {
	l := s.call(caller)
	c, err := l.openConversation(ctx, id)
	if err != nil {
		return nil, err
	}
	// A turn saved since the state was read would not match its questions and facts.
	turns, err := l.turns(ctx, id, c.state.Turns)
	if err != nil {
		return nil, outward(err)
	}
	actions, err := l.book.List(ctx, store.ActionFilter{ConversationID: id})
	if err != nil {
		return nil, outward(err)
	}
	glossary, err := l.openGlossary(ctx, c.row.User, c.state.Words)
	if err != nil {
		return nil, outward(err)
	}
	words := c.state.wordFacts(glossary, l.voice.In(c.state.Language, nil), c.row.ExpiresAt)
	c.state.closeConfirmations(actions)
	return &Conversation{
		ID: id, CreatedAt: c.row.CreatedAt, ExpiresAt: c.row.ExpiresAt, Language: c.state.Language,
		Questions: c.state.openQuestions(), Facts: append(c.state.liveFacts(c.row.ExpiresAt), words...),
		Actions: lists.Map(actions, l.view), Handoff: c.state.Handoff, Turns: turns,
	}, nil
}

// turns returns a conversation's turns up to a number.
func (l *call) turns(ctx context.Context, conversationID string, last int) (turns []Turn, err error) {
	rows, err := l.service.store.Turns(ctx, conversationID)
	for _, row := range rows[:min(len(rows), last)] {
		turn := Turn{Number: row.Number, At: row.At}
		var traced trace
		if err := errors.Join(decode(row.Request, &turn.Request), decode(row.Response, &turn.Response), decode(row.Trace, &traced)); err != nil {
			return nil, err
		}
		turn.Model = traced.Model
		turns = append(turns, turn)
	}
	return turns, err
}

// Delete removes a conversation, expired or not. Actions that were claimed, and the gate log, outlive it.
func (s *Service) Delete(ctx context.Context, caller Caller, id string) error {
	if _, err := s.call(caller).ownRow(ctx, id); err != nil {
		return err
	}
	if err := s.store.Delete(ctx, id); !errors.Is(err, store.ErrNotFound) {
		return outward(err)
	}
	return nil
}

// Forget drops one fact, so that what it settled is asked again.
func (s *Service) Forget(ctx context.Context, caller Caller, conversationID, factID string) error {
	l := s.call(caller)
	c, err := l.openConversation(ctx, conversationID)
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(c.state.Words, func(w learnt.Word) bool { return w.ID == factID }); at >= 0 {
		c.state.Words = slices.Delete(c.state.Words, at, at+1)
	} else if slices.Contains(c.state.Used, factID) {
		return s.ForgetWord(ctx, caller, factID)
	} else if !c.state.forget(factID) {
		return refuse(ErrNotFound, "the conversation has no such fact")
	}
	return outward(l.commit(ctx, c, store.Change{}))
}

// Sweep expires overdue actions, and removes the conversations that expired
// longer ago than the retention. It returns how many it removed.
func (s *Service) Sweep(ctx context.Context) (int, error) {
	l := s.call(Caller{})
	if err := l.book.ExpireOverdue(ctx); err != nil {
		return 0, outward(err)
	}
	removed, err := s.store.Sweep(ctx, l.now.Add(-s.config.Retention))
	return removed, outward(err)
}

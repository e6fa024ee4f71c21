// Package ledger keeps actions behind the gate. It weighs a proposal against
// the ontology, the graph and all that has run before, makes the moves, and
// stores each with its entry in the gate log. It reads no language and knows
// no roles: its caller decides who may make a move.
package ledger

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"grounder/grounding"
	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/ontology"
)

// Config is what one call works with, from its start to its end.
type Config struct {
	Store    *store.Store
	Ontology *ontology.Ontology
	// Grounder reads the graph, and knows which names are shared.
	Grounder *grounding.Grounder
	// Voice chooses the values of an entity that a person is shown.
	Voice *wording.Voice
	Now   time.Time
	// By is how the gate log names the caller.
	By string
	// FailuresLast is how long a failed run counts against the failure budget.
	FailuresLast time.Duration
	// Logged, unless nil, is told of each entry of the gate log once it is stored.
	Logged func(event, outcome string)
}

// Book is one call's view of the actions. It holds their changes until
// [Book.Commit], and until then gives the same pointer for the same action.
// It is not safe for concurrent use.
type Book struct {
	config  Config
	known   map[string]*action.Action
	changed []*action.Action
	log     []store.GateEntry
}

// ReadFrom replaces the graph in which the book reads the arguments of actions.
func (b *Book) ReadFrom(grounder *grounding.Grounder) { b.config.Grounder = grounder }

// Open starts a call's book. It reads nothing yet.
func Open(config Config) *Book {
	return &Book{config: config, known: map[string]*action.Action{}}
}

// Action returns an action, or store.ErrNotFound. One that is overdue comes
// back expired, whether or not that is stored yet.
func (b *Book) Action(ctx context.Context, id string) (*action.Action, error) {
	row, err := b.config.Store.Action(ctx, id)
	if err != nil {
		return nil, err
	}
	return b.read(*row)
}

// List returns the stored actions that pass a filter, oldest first, each as [Book.Action] would.
func (b *Book) List(ctx context.Context, filter store.ActionFilter) ([]*action.Action, error) {
	rows, err := b.config.Store.Actions(ctx, filter)
	if err != nil {
		return nil, err
	}
	actions := make([]*action.Action, len(rows))
	for i, row := range rows {
		if actions[i], err = b.read(row); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

func (b *Book) read(row store.Action) (*action.Action, error) {
	if a := b.known[row.ID]; a != nil {
		return a, nil
	}
	a := &action.Action{Version: row.Version}
	if err := json.Unmarshal(row.Body, a); err != nil {
		return nil, fmt.Errorf("reading the stored action %s: %w", row.ID, err)
	}
	if b.known[a.ID] = a; a.Overdue(b.config.Now) {
		return a, b.Move(a, action.Expire, "")
	}
	return a, nil
}

// Move makes a move in the caller's name, or says why the action's state does not allow it.
func (b *Book) Move(a *action.Action, move action.Move, note string) error {
	if err := a.Apply(move, b.config.Now, b.config.Ontology.Policy.ActionTTL); err != nil {
		return err
	}
	if note != "" {
		a.Note = note
	}
	if move == action.Approve {
		a.Approval = note
	}
	by := b.config.By
	if move == action.Expire {
		by = "the clock"
	}
	b.record(a, string(move), string(a.State), by)
	return nil
}

// ExpireOverdue stores the expiry of every action that has waited too long.
func (b *Book) ExpireOverdue(ctx context.Context) error {
	const batch = 200
	for {
		overdue, err := b.List(ctx, store.ActionFilter{States: action.Names(action.WaitingStates...), ExpiredBy: b.config.Now, Limit: batch})
		if len(b.changed) == 0 || err != nil {
			return err
		}
		err = b.Commit(ctx, store.Change{})
		if errors.Is(err, store.ErrConflict) {
			return nil // Another replica is doing the same.
		}
		if len(overdue) < batch || err != nil {
			return err
		}
	}
}

// Commit stores the book's changes and the caller's in one transaction. Whether
// or not it succeeds, the book starts afresh.
func (b *Book) Commit(ctx context.Context, change store.Change) error {
	changed := b.changed
	change.Log = b.log
	*b = *Open(b.config)
	for _, a := range changed {
		body, err := json.Marshal(a)
		if err != nil {
			return err
		}
		change.Actions = append(change.Actions, store.Action{
			ID: a.ID, ConversationID: a.ConversationID, Owner: a.Owner, Name: a.Name, Arguments: a.Key(), Keys: keysOf(a.Arguments), Run: a.Run,
			State: string(a.State), Irreversible: a.Weighed.Irreversible, Version: a.Version, Body: body,
			CreatedAt: a.CreatedAt, UpdatedAt: a.UpdatedAt, ExpiresAt: a.ExpiresAt,
		})
	}
	if err := b.config.Store.Commit(ctx, change); err != nil {
		return err
	}
	if b.config.Logged != nil {
		for _, entry := range change.Log {
			b.config.Logged(entry.Event, entry.Outcome)
		}
	}
	return nil
}

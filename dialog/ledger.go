package dialog

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/policy"
)

// ledger is one call's view of the service: who calls, when, with which
// domain, and the changes to actions that it has yet to commit.
type ledger struct {
	service *Service
	*domain
	caller Caller
	now    time.Time

	changed []*action.Action
	log     []store.GateEntry
}

func (s *Service) ledger(caller Caller) *ledger {
	return &ledger{service: s, domain: s.domain.Load(), caller: caller, now: s.config.Clock().UTC().Truncate(time.Microsecond)}
}

// gateEvent is the log's name for a pass through the gate; other events are moves.
const gateEvent = "gate"

// gateInput is what the log keeps of a decision, enough to make it again.
type gateInput struct {
	Arguments map[string]string `json:"arguments,omitempty"`
	Shown     []action.Entity   `json:"shown,omitempty"`
	Weighed   policy.Proposal   `json:"weighed"`
	Note      string            `json:"note,omitempty"`
}

func (l *ledger) record(a *action.Action, event, outcome, by string) {
	l.changed = appendNew(l.changed, a)
	input, _ := json.Marshal(gateInput{a.Arguments, a.Shown, a.Weighed, a.Note}) // Plain strings, numbers and flags always encode.
	l.log = append(l.log, store.GateEntry{
		At: l.now, ActionID: a.ID, Name: a.Name, Event: event, Outcome: outcome,
		Rule: string(a.Rule), Revision: l.ontology.Revision, By: by, Input: input,
	})
}

// admit puts an action through the gate, and logs the decision.
func (l *ledger) admit(a *action.Action, weighed policy.Proposal, shown []action.Entity) {
	a.Admit(weighed, shown, l.now, l.ontology.Policy.ActionTTL)
	l.record(a, gateEvent, string(a.Tier), "the gate, for "+l.caller.signature())
}

// makeMove makes a move in the caller's name, and logs it.
func (l *ledger) makeMove(a *action.Action, move action.Move, note string) error {
	if err := a.Apply(move, l.now, l.ontology.Policy.ActionTTL); err != nil {
		return refuse(ErrConflict, "the action cannot take the move %q: %v", move, err)
	}
	if note != "" {
		a.Note = note
	}
	by := l.caller.signature()
	if move == action.Expire {
		by = "the clock"
	}
	l.record(a, string(move), string(a.State), by)
	return nil
}

// read decodes a stored action. One that is overdue comes back expired, whether or not that is stored yet.
func (l *ledger) read(row store.Action) (*action.Action, error) {
	a := new(action.Action)
	if err := decode(row.Body, a); err != nil {
		return nil, err
	}
	if a.Version = row.Version; a.Overdue(l.now) {
		return a, l.makeMove(a, action.Expire, "")
	}
	return a, nil
}

func (l *ledger) list(ctx context.Context, filter store.ActionFilter) ([]*action.Action, error) {
	rows, err := l.service.store.Actions(ctx, filter)
	if err != nil {
		return nil, outward(err)
	}
	actions := make([]*action.Action, len(rows))
	for i, row := range rows {
		if actions[i], err = l.read(row); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

// expireOverdue stores the expiry of every action that has waited too long.
func (l *ledger) expireOverdue(ctx context.Context) error {
	const batch = 200
	for {
		overdue, err := l.list(ctx, store.ActionFilter{States: stateNames(action.WaitingStates...), ExpiredBy: l.now, Limit: batch})
		if len(l.changed) == 0 || err != nil {
			return err
		}
		// A conflict means that another replica is doing the same.
		if err := l.commit(ctx, nil, store.Change{}); len(overdue) < batch || err != nil {
			if errors.Is(err, store.ErrConflict) {
				return nil
			}
			return outward(err)
		}
	}
}

func stateNames(states ...action.State) []string {
	return mapped(states, func(s action.State) string { return string(s) })
}

// expiry is when a conversation that is written now will have been idle too long.
func (l *ledger) expiry() time.Time { return l.now.Add(l.service.config.TTL) }

// commit stores a change with the ledger's actions and log and, unless nil, the conversation.
func (l *ledger) commit(ctx context.Context, c *conversation, change store.Change) error {
	if c != nil {
		stored, err := json.Marshal(c.state)
		if err != nil {
			return err
		}
		c.row.State, c.row.UpdatedAt, c.row.ExpiresAt = stored, l.now, l.expiry()
		change.Conversation = &c.row
	}
	for _, a := range l.changed {
		body, err := json.Marshal(a)
		if err != nil {
			return err
		}
		change.Actions = append(change.Actions, store.Action{
			ID: a.ID, ConversationID: a.ConversationID, Owner: a.Owner, Name: a.Name, Arguments: a.Key(),
			State: string(a.State), Irreversible: a.Weighed.Irreversible, Version: a.Version, Body: body,
			CreatedAt: a.CreatedAt, UpdatedAt: a.UpdatedAt, ExpiresAt: a.ExpiresAt,
		})
	}
	change.Log, l.changed, l.log = slices.Clone(l.log), nil, nil
	if err := l.service.store.Commit(ctx, change); err != nil {
		return err
	}
	l.service.config.Observer.gate(change.Log)
	return nil
}

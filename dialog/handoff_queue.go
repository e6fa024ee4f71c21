package dialog

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/store"
)

// QueuedHandoff is one time that a conversation was given to a person, as that person sees it.
type QueuedHandoff struct {
	ID             string
	ConversationID string
	// State is "open" or "closed".
	State    string
	Briefing Handoff
	// AskedBy names the key whose conversation it is; empty with no keys.
	AskedBy  string
	Language string
	OpenedAt time.Time
	// ExpiresAt is when the conversation will have been idle too long for a reply.
	ExpiresAt time.Time
	// ClosedAt is zero while it is open. ClosedBy is the key that closed it: the
	// conversation's own if the user started over.
	ClosedAt time.Time
	ClosedBy string
	// Turns are those up to its closing, with the person's replies.
	Turns []Turn
	// Actions are those of the conversation that wait, while the hand-off is open.
	Actions []Action
}

// handoffBody is what the queue stores. A state of format 1 has the same key, and was copied in whole.
type handoffBody struct {
	Handoff *Handoff `json:"handoff"`
}

// queueHandoff adds to a change the hand-off that its conversation has begun or ended.
func (l *call) queueHandoff(c *conversation, change *store.Change) error {
	switch withPerson := c.state.Handoff != nil; {
	case withPerson && !c.wasWithPerson:
		body, err := json.Marshal(handoffBody{c.state.Handoff})
		change.Handoff = &store.Handoff{ID: newID("h_"), ConversationID: c.row.ID, OpenedAt: l.now, Body: body}
		return err
	case !withPerson && c.wasWithPerson:
		change.Closing = &store.Closing{At: l.now, By: l.caller.Name, LastTurn: c.state.Turns}
	}
	return nil
}

// defaultHandoffs is small because each comes with all of its turns.
const defaultHandoffs = 100

// Handoffs lists the hand-offs of every key for an approver, oldest first. The state is "open", "closed", or empty for both.
func (s *Service) Handoffs(ctx context.Context, caller Caller, state string, page Page) ([]QueuedHandoff, error) {
	if err := cmp.Or(caller.require(Approver), page.check()); err != nil {
		return nil, err
	}
	if state != "" && state != store.HandoffOpen && state != store.HandoffClosed {
		return nil, refuse(ErrInvalid, "unknown state; the states are: %s, %s", store.HandoffOpen, store.HandoffClosed)
	}
	rows, err := s.store.Handoffs(ctx, store.HandoffFilter{State: state, Limit: cmp.Or(page.Limit, defaultHandoffs), Offset: page.Offset})
	if err != nil {
		return nil, outward(err)
	}
	l := s.call(caller)
	var queue []QueuedHandoff
	for _, row := range rows {
		c, err := l.readConversation(ctx, row.ConversationID)
		if errors.Is(err, store.ErrNotFound) {
			continue // It has just been deleted.
		}
		if err != nil {
			return nil, outward(err)
		}
		queued, err := l.queued(ctx, &row, c)
		if err != nil {
			return nil, outward(err)
		}
		queue = append(queue, *queued)
	}
	return queue, nil
}

// Handoff returns one hand-off to an approver.
func (s *Service) Handoff(ctx context.Context, caller Caller, id string) (*QueuedHandoff, error) {
	if err := caller.require(Approver); err != nil {
		return nil, err
	}
	l := s.call(caller)
	row, c, err := l.readHandoff(ctx, id)
	if err != nil {
		return nil, outward(err)
	}
	queued, err := l.queued(ctx, row, c)
	return queued, outward(err)
}

// readHandoff reads a hand-off again after its conversation, whose version then
// guards both: one that is read as open is the one that the conversation is in.
func (l *call) readHandoff(ctx context.Context, id string) (row *store.Handoff, c *conversation, err error) {
	if row, err = l.service.store.Handoff(ctx, id); err == nil {
		c, err = l.readConversation(ctx, row.ConversationID)
	}
	if err == nil {
		row, err = l.service.store.Handoff(ctx, id)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = refuse(ErrNotFound, "there is no such hand-off")
	}
	return row, c, err
}

func (l *call) queued(ctx context.Context, row *store.Handoff, c *conversation) (*QueuedHandoff, error) {
	queued := &QueuedHandoff{
		ID: row.ID, ConversationID: c.row.ID, State: row.State, AskedBy: c.row.Owner, Language: c.state.Language,
		OpenedAt: row.OpenedAt, ExpiresAt: c.row.ExpiresAt,
	}
	err := decode(row.Body, &handoffBody{&queued.Briefing})
	if err != nil {
		return nil, err
	}
	if row.State == store.HandoffClosed {
		queued.ClosedAt, queued.ClosedBy = row.Closing.At, row.Closing.By
		queued.Turns, err = l.turns(ctx, c.row.ID, row.Closing.LastTurn)
		return queued, err
	}
	if queued.Turns, err = l.turns(ctx, c.row.ID, c.state.Turns); err != nil {
		return nil, err
	}
	actions, err := l.book.List(ctx, store.ActionFilter{ConversationID: c.row.ID, States: action.Names(action.WaitingStates...)})
	if err != nil {
		return nil, err
	}
	queued.Actions, err = l.views(ctx, lists.Keep(actions, func(a *action.Action) bool { return a.State.Waiting() }))
	return queued, err
}

package dialog

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/store"
)

// Proposal is an action that an agent wants to run for a conversation.
type Proposal struct {
	ConversationID string
	Name           string
	// Arguments map a type to the id of an entity that the conversation has grounded.
	Arguments map[string]string
	Fields    map[string]string
}

func (p Proposal) check(limits Limits) error {
	if p.ConversationID == "" || strings.TrimSpace(p.Name) == "" {
		return refuse(ErrInvalid, "a proposal needs a conversation_id and a name")
	}
	if len(p.Arguments)+len(p.Fields) > limits.Mentions {
		return refuse(ErrLimit, "the arguments and fields are over the mentions limit of %d", limits.Mentions)
	}
	err := limits.checkText(p.Name)
	for _, values := range []map[string]string{p.Arguments, p.Fields} {
		for key, value := range values {
			err = cmp.Or(err, limits.checkText(key), limits.checkText(value))
		}
	}
	return err
}

// Propose puts an action through the gate, and opens its confirmation where one
// is due. A denial is a normal result, with its reason.
func (s *Service) Propose(ctx context.Context, caller Caller, proposal Proposal) (*Action, error) {
	l := s.call(caller)
	if err := cmp.Or(caller.require(Agent), proposal.check(s.config.Limits)); err != nil {
		return nil, err
	}
	c, err := l.openConversation(ctx, proposal.ConversationID)
	if err != nil {
		return nil, err
	}
	a := &action.Action{Name: proposal.Name, Arguments: proposal.Arguments, Fields: proposal.Fields, Language: c.state.Language}
	if err := l.propose(ctx, c, a); err != nil {
		return nil, outward(err)
	}
	view, err := l.fullView(ctx, a)
	if err != nil {
		return nil, err
	}
	if a.State == action.NeedsConfirmation {
		if err := l.supersede(ctx, c); err != nil {
			return nil, outward(err)
		}
		view.Question = l.openConfirmation(c, a, false)
	}
	c.state.watch(a)
	c.state.Handoff = cmp.Or(c.state.Handoff, view.Handoff)
	if c.state.Handoff != nil {
		c.state.Questions = nil
	}
	if err := l.commit(ctx, c, store.Change{}); err != nil {
		return nil, outward(err)
	}
	return view, nil
}

// propose makes a new action of a conversation, and puts it through the gate.
func (l *call) propose(ctx context.Context, c *conversation, a *action.Action) error {
	a.ID, a.ConversationID, a.Owner = newID("a_"), c.row.ID, c.row.Owner
	a.Request, c.state.Proposed = c.state.Requests, true
	a.Weighed.WithPerson = c.state.Handoff != nil
	a.Weighed.Grounded = !slices.ContainsFunc(slices.Collect(maps.Values(a.Arguments)), func(id string) bool {
		return !slices.Contains(c.state.Grounded, id)
	})
	return l.book.Propose(ctx, a)
}

// supersede sets aside whatever a conversation had open, so that the next yes can mean only one thing.
func (l *call) supersede(ctx context.Context, c *conversation) error {
	unconfirmed, err := l.book.List(ctx, store.ActionFilter{ConversationID: c.row.ID, States: action.Names(action.NeedsConfirmation)})
	for _, a := range kept(unconfirmed, func(a *action.Action) bool { return a.State.Waiting() }) {
		err = cmp.Or(err, l.book.Move(a, action.Cancel, ""))
		c.state.watch(a)
	}
	c.state.Earlier = c.state.previous()
	c.state.Task, c.state.Questions = nil, nil
	return err
}

func (l *call) openConfirmation(c *conversation, a *action.Action, unseen bool) *Question {
	q := confirmation(l.voice.In(c.state.Language, nil), a)
	q.ID, q.Unseen = c.state.nextID("q"), unseen
	c.state.Questions = []question{q}
	return &q.Question
}

var errNoAction = refuse(ErrNotFound, "there is no such action")

// visible reads an action that the caller owns, or any for an approver.
func (l *call) visible(ctx context.Context, id string) (*action.Action, error) {
	a, err := l.book.Action(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && a.Owner != l.caller.Name && !l.caller.Has(Approver) {
		return nil, errNoAction
	}
	return a, outward(err)
}

// owned reads an action that the caller may claim or report on.
func (l *call) owned(ctx context.Context, id string) (*action.Action, error) {
	if err := l.caller.require(Agent); err != nil {
		return nil, err
	}
	a, err := l.visible(ctx, id)
	if err == nil && a.Owner != l.caller.Name {
		return nil, refuse(ErrForbidden, "the action belongs to another key")
	}
	return a, err
}

// Action returns one action.
func (s *Service) Action(ctx context.Context, caller Caller, id string) (*Action, error) {
	l := s.call(caller)
	a, err := l.visible(ctx, id)
	if err != nil {
		return nil, err
	}
	return l.fullView(ctx, a)
}

const defaultActions = 1000

// Actions lists the caller's actions, or all for an approver, oldest first. An empty state means any.
func (s *Service) Actions(ctx context.Context, caller Caller, state string, page Page) ([]Action, error) {
	l := s.call(caller)
	filter := store.ActionFilter{Limit: cmp.Or(page.Limit, defaultActions), Offset: page.Offset}
	if state != "" {
		if !slices.Contains(ActionStates(), state) {
			return nil, refuse(ErrInvalid, "unknown state; the states are: %s", strings.Join(ActionStates(), ", "))
		}
		filter.States = []string{state}
	}
	if !caller.Has(Approver) {
		filter.Owner = caller.Name
	}
	if err := cmp.Or(page.check(), outward(l.book.ExpireOverdue(ctx))); err != nil {
		return nil, err
	}
	actions, err := l.book.List(ctx, filter)
	if err != nil {
		return nil, outward(err)
	}
	return l.views(ctx, actions)
}

// Decide approves or rejects an action that needs an approver. No key decides on its own.
func (s *Service) Decide(ctx context.Context, caller Caller, id string, approve bool, reason string) (*Action, error) {
	l := s.call(caller)
	if err := cmp.Or(caller.require(Approver), s.config.Limits.checkText(reason)); err != nil {
		return nil, err
	}
	a, err := l.visible(ctx, id)
	if err != nil {
		return nil, err
	}
	if !caller.local() && a.Owner == caller.Name {
		return nil, refuse(ErrForbidden, "a key cannot decide on its own action")
	}
	if approve {
		return l.finish(ctx, a, action.Approve, reason)
	}
	return l.finish(ctx, a, action.Reject, reason)
}

// Report records how a claimed action went.
func (s *Service) Report(ctx context.Context, caller Caller, id string, ok bool, detail string) (*Action, error) {
	l := s.call(caller)
	a, err := l.owned(ctx, id)
	if err = cmp.Or(err, s.config.Limits.checkText(detail)); err != nil {
		return nil, err
	}
	if a.Note = ""; ok {
		return l.finish(ctx, a, action.Succeed, detail)
	}
	return l.finish(ctx, a, action.Fail, detail)
}

// finish makes a move and stores it.
func (l *call) finish(ctx context.Context, a *action.Action, move action.Move, note string) (*Action, error) {
	if err := l.book.Move(a, move, note); err != nil {
		return nil, refuse(ErrConflict, "the action cannot take the move %q: %v", move, err)
	}
	if err := l.commit(ctx, nil, store.Change{}); err != nil {
		return nil, outward(err)
	}
	view, _ := l.fullView(ctx, a) // The move is stored, so a fault in reading its hand-off must not report it lost.
	return view, nil
}

// Claim takes a cleared action, once. The graph is read again first: if what was
// confirmed has changed, the action goes back through the gate and the claim is refused.
func (s *Service) Claim(ctx context.Context, caller Caller, id string) (*Action, error) {
	l := s.call(caller)
	a, err := l.owned(ctx, id)
	if err != nil {
		return nil, err
	}
	if a.State == action.Cleared {
		if _, err := l.book.Recheck(ctx, a); err != nil {
			return nil, outward(err)
		}
		if a.State != action.Cleared {
			return nil, l.sendBack(ctx, a)
		}
	}
	view, err := l.finish(ctx, a, action.Claim, "")
	if errors.Is(err, store.ErrTaken) {
		// Its twin won the race after the check above. Checking again denies this one.
		return s.Claim(ctx, caller, id)
	}
	return view, err
}

// sendBack stores an action that the gate has stopped at its claim, and returns the refusal.
func (l *call) sendBack(ctx context.Context, a *action.Action) error {
	c, err := l.openConversation(ctx, a.ConversationID)
	switch {
	case errors.Is(err, ErrNotFound), errors.Is(err, ErrExpired):
		c = nil
	case err != nil:
		return err
	case a.State == action.NeedsConfirmation && c.state.Handoff == nil:
		if c.state.watch(a); len(c.state.Questions) == 0 {
			l.openConfirmation(c, a, true)
		}
	}
	if err := l.commit(ctx, c, store.Change{}); err != nil {
		return outward(err)
	}
	if a.State == action.Denied {
		return refuse(ErrConflict, "cannot claim: the action is now denied (%s)", a.Rule)
	}
	return refuse(ErrConflict, "cannot claim: what was confirmed has changed, so the action needs a new confirmation")
}

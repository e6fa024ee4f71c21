package dialog

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/ledger"
	"grounder/internal/lists"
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
	return s.Once("").Propose(ctx, caller, proposal)
}

// Propose is [Service.Propose] under the key.
func (o Once) Propose(ctx context.Context, caller Caller, proposal Proposal) (*Action, error) {
	if err := cmp.Or(caller.require(Agent), proposal.check(o.service.config.Limits)); err != nil {
		return nil, err
	}
	// An empty map and none are the same request.
	asked := struct {
		ConversationID, Name string
		Arguments, Fields    map[string]string `json:",omitempty"`
	}(proposal)
	l := o.service.call(caller)
	return once(ctx, l, "propose", o.key, asked, func() (*Action, error) { return l.takeProposal(ctx, proposal) })
}

func (l *call) takeProposal(ctx context.Context, proposal Proposal) (*Action, error) {
	c, err := l.openConversation(ctx, proposal.ConversationID)
	if err == nil {
		err = l.enter(ctx, c)
	}
	if err != nil {
		return nil, err
	}
	a := &action.Action{Name: proposal.Name, Arguments: proposal.Arguments, Fields: proposal.Fields, Language: c.state.Language}
	if err := c.propose(ctx, l.book, a); err != nil {
		return nil, err
	}
	view, err := l.fullView(ctx, a)
	if err != nil {
		return nil, err
	}
	if a.State == action.NeedsConfirmation {
		if err := l.supersede(ctx, c); err != nil {
			return nil, err
		}
		view.Question = l.openConfirmation(c, a, false)
	}
	c.state.watch(a)
	if view.Handoff != nil {
		// Its failures are no longer news, or they would lead to a second hand-off after this one.
		failures, err := l.book.Failures(ctx, a)
		if err != nil {
			return nil, err
		}
		for _, failed := range failures {
			c.state.watch(failed)
		}
		c.state.Handoff = cmp.Or(c.state.Handoff, view.Handoff)
	}
	if c.state.Handoff != nil {
		c.state.Questions = nil
	}
	return view, commitAnswer(ctx, l, c, store.Change{}, c.row.ID, view)
}

// propose makes a new action of a conversation, and puts it through the gate.
func (c *conversation) propose(ctx context.Context, book *ledger.Book, a *action.Action) error {
	a.ID, a.ConversationID, a.Owner = newID("a_"), c.row.ID, c.row.Owner
	a.Request, c.state.Proposed = c.state.Requests, true
	a.Weighed.WithPerson = c.state.Handoff != nil
	a.Weighed.Grounded = !slices.ContainsFunc(slices.Collect(maps.Values(a.Arguments)), func(id string) bool {
		return !slices.Contains(c.state.Grounded, id)
	})
	return book.Propose(ctx, a)
}

// supersede sets aside whatever a conversation had open, so that the next yes can mean only one thing.
func (l *call) supersede(ctx context.Context, c *conversation) error {
	unconfirmed, err := l.book.List(ctx, store.ActionFilter{ConversationID: c.row.ID, States: action.Names(action.NeedsConfirmation)})
	for _, a := range lists.Keep(unconfirmed, func(a *action.Action) bool { return a.State.Waiting() }) {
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

package dialog

import (
	"cmp"
	"context"
	"errors"

	"grounder/internal/action"
	"grounder/internal/store"
)

// askedMove is a request for a move, as an idempotency key tells one from another.
type askedMove struct {
	ID   string
	Move action.Move
	Note string
}

// Decide approves or rejects an action that needs an approver. No key decides on its own.
func (s *Service) Decide(ctx context.Context, caller Caller, id string, approve bool, reason string) (*Action, error) {
	return s.Once("").Decide(ctx, caller, id, approve, reason)
}

// Decide is [Service.Decide] under the key.
func (o Once) Decide(ctx context.Context, caller Caller, id string, approve bool, reason string) (*Action, error) {
	if err := cmp.Or(caller.require(Approver), o.service.config.Limits.checkText(reason)); err != nil {
		return nil, err
	}
	l, move := o.service.call(caller), action.Reject
	if approve {
		move = action.Approve
	}
	return once(ctx, l, "decide", o.key, askedMove{id, move, reason}, func() (*Action, error) {
		a, err := l.visible(ctx, id)
		if err != nil {
			return nil, err
		}
		if !caller.local() && a.Owner == caller.Name {
			return nil, refuse(ErrForbidden, "a key cannot decide on its own action")
		}
		return l.finish(ctx, a, move, reason)
	})
}

// Claim takes a cleared action, once. The graph is read again first: if what was
// confirmed has changed, the action goes back through the gate and the claim is refused.
func (s *Service) Claim(ctx context.Context, caller Caller, id string) (*Action, error) {
	return s.Once("").Claim(ctx, caller, id)
}

// Claim is [Service.Claim] under the key. Its repeat succeeds too, so a key belongs to one worker and one run.
func (o Once) Claim(ctx context.Context, caller Caller, id string) (*Action, error) {
	if err := caller.require(Agent); err != nil {
		return nil, err
	}
	l := o.service.call(caller)
	return once(ctx, l, "claim", o.key, askedMove{ID: id, Move: action.Claim}, func() (*Action, error) {
		// A twin may win the race after the gate has looked. Looking again sees it.
		return retried(store.ErrTaken, func() (*Action, error) { return l.claim(ctx, id) })
	})
}

func (l *call) claim(ctx context.Context, id string) (*Action, error) {
	a, err := l.owned(ctx, id)
	if err != nil {
		return nil, err
	}
	if a.State == action.Cleared {
		c, err := l.readConversation(ctx, a.ConversationID)
		if err == nil {
			err = l.enter(ctx, c)
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, outward(err)
		}
		if _, err := l.book.Recheck(ctx, a); err != nil {
			return nil, err
		}
		if a.State != action.Cleared {
			return nil, l.sendBack(ctx, a)
		}
	}
	return l.finish(ctx, a, action.Claim, "")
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
		return err
	}
	if a.State == action.Denied {
		return refuse(ErrConflict, "cannot claim: the action is now denied (%s)", a.Rule)
	}
	return refuse(ErrConflict, "cannot claim: what was confirmed has changed, so the action needs a new confirmation")
}

// Report records how a claimed action went.
func (s *Service) Report(ctx context.Context, caller Caller, id string, ok bool, detail string) (*Action, error) {
	return s.Once("").Report(ctx, caller, id, ok, detail)
}

// Report is [Service.Report] under the key.
func (o Once) Report(ctx context.Context, caller Caller, id string, ok bool, detail string) (*Action, error) {
	if err := cmp.Or(caller.require(Agent), o.service.config.Limits.checkText(detail)); err != nil {
		return nil, err
	}
	l, move := o.service.call(caller), action.Fail
	if ok {
		move = action.Succeed
	}
	return once(ctx, l, "report", o.key, askedMove{id, move, detail}, func() (*Action, error) {
		a, err := l.owned(ctx, id)
		if err != nil {
			return nil, err
		}
		a.Note = ""
		return l.finish(ctx, a, move, detail)
	})
}

// owned reads an action that the caller may claim or report on.
func (l *call) owned(ctx context.Context, id string) (*action.Action, error) {
	a, err := l.visible(ctx, id)
	if err == nil && a.Owner != l.caller.Name {
		return nil, refuse(ErrForbidden, "the action belongs to another key")
	}
	return a, err
}

// finish makes a move and stores it.
func (l *call) finish(ctx context.Context, a *action.Action, move action.Move, note string) (*Action, error) {
	if err := l.book.Move(a, move, note); err != nil {
		return nil, refuse(ErrConflict, "the action cannot take the move %q: %v", move, err)
	}
	view, err := l.fullView(ctx, a)
	if err != nil {
		return nil, err
	}
	return view, commitAnswer(ctx, l, nil, store.Change{}, a.ConversationID, view)
}

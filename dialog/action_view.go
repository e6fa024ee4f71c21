package dialog

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/policy"
)

// ActionStates lists the states that an action can be in.
func ActionStates() []string { return stateNames(action.States...) }

func (d *domain) view(a *action.Action) Action {
	speaker := d.voice.In(a.Language, nil)
	return Action{
		ID: a.ID, ConversationID: a.ConversationID, Name: a.Name, Arguments: a.Arguments, Fields: a.Fields,
		State: string(a.State), Rule: string(a.Rule), Summary: summary(speaker, a),
		Reason:    cmp.Or(a.Note, gateReason(speaker, a)),
		CreatedAt: a.CreatedAt, ExpiresAt: a.ExpiresAt,
	}
}

// views warns an approver of each request that another waiting one duplicates.
func (l *ledger) views(ctx context.Context, actions []*action.Action) ([]Action, error) {
	views := mapped(actions, l.view)
	for i, a := range actions {
		if a.State != action.NeedsApproval || !a.Weighed.Irreversible {
			continue
		}
		same, err := l.list(ctx, store.ActionFilter{Name: a.Name, Arguments: a.Key(), States: stateNames(action.NeedsApproval, action.Cleared)})
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(same, func(other *action.Action) bool { return other.State.Waiting() && a.Duplicates(other) }) {
			views[i].Reason = wording.Sentences(views[i].Reason, l.voice.In(a.Language, nil).Say(wording.HasTwin))
		}
	}
	return views, nil
}

// gateReason gives the gate's reason while it is what holds the action where it is.
func gateReason(speaker wording.Speaker, a *action.Action) string {
	if a.LastMove == "" || a.State == action.NeedsApproval {
		return speaker.GateReason(a.Name, a.Tier, a.Rule)
	}
	return standing(speaker, a)
}

// summary words an action with the graph's values and its fields.
func summary(speaker wording.Speaker, a *action.Action) string {
	return speaker.Sentence(speaker.Proposal(a.Name, profiles(speaker, a), a.Fields))
}

func profiles(speaker wording.Speaker, a *action.Action) []string {
	return mapped(a.Shown, func(entity action.Entity) string {
		return speaker.Profile(entity.Name, mapped(entity.Values, func(v action.Value) wording.Detail { return wording.Detail(v) }))
	})
}

func title(speaker wording.Speaker, a *action.Action) string {
	return speaker.Request(a.Name, mapped(a.Shown, func(entity action.Entity) string { return entity.Name }))
}

var statePhrases = map[action.State]wording.Phrase{
	action.NeedsConfirmation: wording.ActionUnconfirmed,
	action.NeedsApproval:     wording.ActionWaiting,
	action.Cleared:           wording.ActionCleared,
	action.Claimed:           wording.ActionClaimed,
	action.Done:              wording.ActionDone,
	action.Failed:            wording.ActionFailed,
	action.Denied:            wording.ActionDenied,
	action.Cancelled:         wording.ActionWithdrawn,
	action.Expired:           wording.ActionExpired,
}

// standing says where an action stands, and why.
func standing(speaker wording.Speaker, a *action.Action) string {
	phrase, reason := statePhrases[a.State], ""
	switch {
	case a.LastMove == action.Approve:
		phrase = wording.ActionApproved
	case a.LastMove == action.Reject:
		phrase = wording.ActionRejected
	case a.Rule == policy.GateDenyWhen:
		reason = speaker.Say(wording.RuledOut, strings.Join(profiles(speaker, a), "; "))
	case a.State == action.Denied:
		reason = speaker.GateReason(a.Name, a.Tier, a.Rule)
	}
	if a.Note != "" && a.LastMove != action.Claim {
		label := wording.Because
		if a.State == action.Done {
			label = wording.Outcome
		}
		reason = speaker.Say(label, strings.TrimRight(speaker.Relay(a.Note), "."))
	}
	return wording.Sentences(speaker.Say(phrase, title(speaker, a)), reason)
}

// escalation returns the hand-off for an action that has spent its failure budget, or nil.
func (l *ledger) escalation(ctx context.Context, a *action.Action) (*Handoff, error) {
	if a.State != action.Failed && a.Rule != policy.GateBudget {
		return nil, nil
	}
	failures, err := l.failures(ctx, a)
	if len(failures) < l.ontology.Policy.FailureBudget || len(failures) == 0 || err != nil {
		return nil, err
	}
	speaker := l.voice.In(a.Language, nil)
	handoff := &Handoff{
		Blocked:  speaker.Say(wording.BlockedAction, speaker.Say(wording.RequestFor, title(speaker, a)), strconv.Itoa(len(failures))),
		Known:    []string{summary(speaker, a)},
		Question: speaker.Say(wording.AskRetry),
		Default:  speaker.Say(wording.ChangeNothing),
	}
	for i, failure := range failures {
		handoff.Cause = cmp.Or(speaker.Relay(failure.Note), speaker.Say(wording.UnknownCause))
		handoff.Tried = append(handoff.Tried, speaker.Say(wording.TriedRun, strconv.Itoa(i+1), handoff.Cause))
	}
	return handoff.summarised(speaker), nil
}

// fullView adds what only a single action is worth reading for: its hand-off.
func (l *ledger) fullView(ctx context.Context, a *action.Action) (*Action, error) {
	view := l.view(a)
	handoff, err := l.escalation(ctx, a)
	if view.Handoff = handoff; handoff != nil && a.State == action.Denied {
		view.Reason += "\n" + handoff.Summary
	}
	return &view, err
}

package dialog

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"grounder/internal/action"
	"grounder/internal/ledger"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/policy"
)

// ActionStates lists the states that an action can be in.
func ActionStates() []string { return action.Names(action.States...) }

func (d *domain) view(a *action.Action) Action {
	speaker := d.voice.In(a.Language, nil)
	return Action{
		ID: a.ID, ConversationID: a.ConversationID, Name: a.Name, Arguments: a.Arguments, Fields: a.Fields,
		State: string(a.State), Rule: string(a.Rule), Summary: speaker.Actions().Summary(a),
		Reason:  cmp.Or(a.Note, speaker.Actions().Reason(a)),
		AskedBy: a.Owner, CreatedAt: a.CreatedAt, ExpiresAt: a.ExpiresAt,
	}
}

// EarlierDecision is something that was decided or done before on the arguments of an action.
type EarlierDecision struct {
	At       time.Time `json:"at"`
	ActionID string    `json:"action_id"`
	// Name is the action's name at the time.
	Name string `json:"name"`
	// Event is "approve" or "reject", or for the same action "claim", "succeed" or "fail".
	Event string `json:"event"`
	By    string `json:"by"`
	// Reason is the approver's, or the outcome's detail.
	Reason string `json:"reason"`
}

// mostEarlier is how many of the latest decisions an approver is shown.
const mostEarlier = 20

// earlier is for approvers alone, since it tells of the actions of other keys.
func (l *call) earlier(ctx context.Context, a *action.Action) ([]EarlierDecision, error) {
	if a.State != action.NeedsApproval || !l.caller.Has(Approver) {
		return nil, nil
	}
	decisions, err := l.book.Decisions(ctx, a)
	return lists.Map(newest(decisions, mostEarlier), func(d ledger.Decision) EarlierDecision {
		return EarlierDecision{d.At, d.ActionID, d.Name, d.Event, d.By, d.Note}
	}), outward(err)
}

// views gives an approver the earlier decisions, and warns of each request that another waiting one duplicates.
func (l *call) views(ctx context.Context, actions []*action.Action) ([]Action, error) {
	views := lists.Map(actions, l.view)
	for i, a := range actions {
		var err error
		if views[i].Earlier, err = l.earlier(ctx, a); err != nil {
			return nil, err
		}
		if a.State != action.NeedsApproval || !a.Weighed.Irreversible {
			continue
		}
		same, err := l.book.List(ctx, store.ActionFilter{Name: a.Name, Arguments: a.Key(), States: action.Names(action.NeedsApproval, action.Cleared)})
		if err != nil {
			return nil, outward(err)
		}
		if slices.ContainsFunc(same, func(other *action.Action) bool { return other.State.Waiting() && a.Duplicates(other) }) {
			views[i].Reason = wording.Sentences(views[i].Reason, l.voice.In(a.Language, nil).Say(wording.HasTwin))
		}
	}
	return views, nil
}

// escalation returns the hand-off for an action that has spent its failure budget, or nil.
func (d *domain) escalation(ctx context.Context, book *ledger.Book, a *action.Action) (*Handoff, error) {
	if a.State != action.Failed && a.Rule != policy.GateBudget {
		return nil, nil
	}
	failures, err := book.Failures(ctx, a)
	if len(failures) < d.ontology.Policy.FailureBudget || len(failures) == 0 || err != nil {
		return nil, err
	}
	speaker := d.voice.In(a.Language, nil)
	handoff := &Handoff{
		Blocked:  speaker.Say(wording.BlockedAction, speaker.Say(wording.RequestFor, speaker.Actions().Title(a)), strconv.Itoa(len(failures))),
		Known:    []string{speaker.Actions().Summary(a)},
		Question: speaker.Say(wording.AskRetry),
		Default:  speaker.Say(wording.ChangeNothing),
	}
	for i, failure := range failures {
		handoff.Cause = cmp.Or(failure.Note, speaker.Say(wording.UnknownCause))
		handoff.Tried = append(handoff.Tried, speaker.Say(wording.TriedRun, strconv.Itoa(i+1), handoff.Cause))
	}
	return handoff.summarised(speaker), nil
}

// fullView adds what only a single action is worth reading for: its hand-off.
func (l *call) fullView(ctx context.Context, a *action.Action) (*Action, error) {
	view := l.view(a)
	var err error
	if view.Earlier, err = l.earlier(ctx, a); err != nil {
		return nil, err
	}
	handoff, err := l.escalation(ctx, l.book, a)
	if view.Handoff = handoff; handoff != nil && a.State == action.Denied {
		view.Reason += "\n" + handoff.Summary
	}
	return &view, outward(err)
}

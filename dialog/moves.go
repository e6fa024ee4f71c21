package dialog

import (
	"context"
	"slices"
	"strings"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/wording"
	"grounder/policy"
)

func (t *turn) withPerson() bool { return t.state.Handoff != nil }

func (t *turn) needsPerson() bool { return t.outcome.handoff != nil || t.does(act.WantsPerson) }

// restart forgets all but the conversation's own record, and withdraws every action that waits.
func (t *turn) restart(context.Context) error {
	t.stop(t.waiting())
	was := t.state
	t.state = state{
		Language: was.Language, Turns: was.Turns, Requests: was.Requests, Serial: was.Serial,
		Proposed: was.Proposed, Watched: was.Watched, Spent: was.Spent, Unread: was.Unread, Within: was.Within,
	}
	t.glossary.Local = learnt.List{}
	t.outcome.handoff, t.outcome.cancelled = nil, true
	t.say(wording.StartedOver)
	if len(t.glossary.Taught()) > 0 {
		t.say(wording.WordsStay)
	}
	return nil
}

// taking returns the actions that the utterance takes one side on.
func (t *turn) taking(side act.Side) (actions []*action.Action) {
	for _, stance := range t.utterance.Stances {
		if stance.Takes == side {
			actions = append(actions, t.context.Actions[stance.Action].Action)
		}
	}
	return actions
}

// abandoned returns the actions whose confirmation the turn leaves, so that a later yes cannot land on them.
func (t *turn) abandoned() []*action.Action {
	return lists.Keep(t.inState(action.NeedsConfirmation), func(a *action.Action) bool {
		return t.dropsQuestions() || t.does(act.Requests) && slices.ContainsFunc(t.wasOpen, func(q question) bool { return q.Action == a.ID && !q.unsent() })
	})
}

func (t *turn) dropsQuestions() bool { return t.does(act.Cancels) && len(t.wasOpen) > 0 }

func (t *turn) takesBack() bool {
	return t.dropsQuestions() || len(t.taking(act.Withdraws))+len(t.taking(act.Doubts))+len(t.abandoned()) > 0
}

// cancel does all the taking back of a turn: it withdraws actions, puts yeses in doubt, and drops questions.
func (t *turn) cancel(context.Context) error {
	t.stop(lists.AppendNew(t.abandoned(), t.taking(act.Withdraws)...))
	for _, a := range t.taking(act.Doubts) {
		t.apply(a, action.Hold)
	}
	if !t.dropsQuestions() {
		return nil
	}
	for _, q := range t.wasOpen {
		t.heard[q.Key] = rejected
	}
	t.state.Task, t.state.Wall, t.outcome.cancelled = nil, policy.Wall{}, true
	t.say(wording.Stopped)
	for _, a := range lists.Keep(t.waiting(), func(a *action.Action) bool { return a.State != action.NeedsConfirmation }) {
		t.utter(t.speaker().ActionStanding(a)) // "Stopped" must not be taken to cover it.
		if declared := t.intents.IntentFor(a.Name); declared != nil {
			names := lists.Map(a.Shown, func(entity action.Entity) string { return entity.Name })
			t.say(wording.ToWithdrawByName, t.speaker().Intent(declared), strings.Join(names, ", "))
		}
	}
	return nil
}

// forget drops what some names were taken to mean.
func (t *turn) forget(context.Context) error {
	for _, i := range t.utterance.Forgotten {
		name := t.context.Choices[i].Name
		if alias, bound := t.state.alias(name); bound {
			t.state.Questions = t.wasOpen // The request that they are about must stay.
			t.state.forget(alias.ID)
			t.state.Questions, t.outcome.answered = nil, true
			t.say(wording.Forgot, t.speaker().Quote(name.Text))
		}
	}
	return nil
}

// remark answers a turn that asks nothing, and leaves the open questions as they were.
func (t *turn) remark(ctx context.Context) error {
	if t.dropsQuestions() {
		return nil
	}
	for _, q := range t.wasOpen {
		q.Unseen = q.Kind == ConfirmQuestion && (!t.request.silent() || q.Unseen && !q.unsent())
		t.state.Questions = append(t.state.Questions, q)
		t.tellStanding(t.askedAbout(q))
	}
	t.tellStanding(t.taking(act.Accepts))
	switch t.utterance.Does {
	case act.Thanks:
		t.outcome.answered = true
		t.say(wording.Welcome)
	case act.Greets:
		t.say(wording.Hello)
		t.utter(t.speaker().Abilities())
	case act.AsksForHelp:
		return guide{t}.tell(ctx, t.utterance.Topic)
	case act.SpeaksOfWords:
	case act.Acknowledges, act.Cancels:
		if t.tellStanding(t.inState(action.NeedsApproval)); len(t.news) == 0 {
			t.say(wording.NothingOpen)
		}
	default:
		if len(t.news) == 0 { // News is not to be buried under what has been told.
			t.tellStanding(t.followed)
		}
	}
	return nil
}

// yesInDoubt reports whether an action has been put on hold, and no other question is in the way of its own.
func (t *turn) yesInDoubt() bool {
	return !t.hasAsked() && len(t.inState(action.NeedsConfirmation)) > 0
}

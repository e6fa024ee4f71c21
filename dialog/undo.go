package dialog

import (
	"context"
	"slices"
	"strings"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/wording"
	"grounder/policy"
)

// undoer takes back what the user no longer wants: actions, questions, facts, or the whole conversation.
type undoer struct {
	*report
	intents  intent.Catalog
	in       *input
	state    *state
	glossary *learnt.Glossary
	heard    map[string]hearing
	actions  *watchlist
}

// restart forgets all but the conversation's own record, and withdraws every action that waits.
func (u *undoer) restart(context.Context) error {
	u.actions.stop(u.actions.waiting())
	was := *u.state
	*u.state = state{
		Language: was.Language, Turns: was.Turns, Requests: was.Requests, Serial: was.Serial,
		Proposed: was.Proposed, Watched: was.Watched, Spent: was.Spent, Unread: was.Unread, Within: was.Within,
	}
	u.glossary.Local = learnt.List{}
	u.outcome.handoff, u.outcome.cancelled = nil, true
	u.say(wording.StartedOver)
	if len(u.glossary.Taught()) > 0 {
		u.say(wording.WordsStay)
	}
	return nil
}

// abandoned returns the actions whose confirmation the turn leaves, so that a later yes cannot land on them.
func (u *undoer) abandoned() []*action.Action {
	return lists.Keep(u.actions.inState(action.NeedsConfirmation), func(a *action.Action) bool {
		return u.in.dropsQuestions() || u.in.does(act.Requests) && slices.ContainsFunc(u.in.wasOpen, func(q question) bool { return q.Action == a.ID && !q.unsent() })
	})
}

func (u *undoer) takesBack() bool {
	return u.in.dropsQuestions() || len(u.in.taking(act.Withdraws))+len(u.in.taking(act.Doubts))+len(u.abandoned()) > 0
}

// cancel does all the taking back of a turn: it withdraws actions, puts yeses in doubt, and drops questions.
func (u *undoer) cancel(context.Context) error {
	u.actions.stop(lists.AppendNew(u.abandoned(), u.in.taking(act.Withdraws)...))
	for _, a := range u.in.taking(act.Doubts) {
		u.actions.apply(a, action.Hold)
	}
	if !u.in.dropsQuestions() {
		return nil
	}
	for _, q := range u.in.wasOpen {
		u.heard[q.Key] = rejected
	}
	u.state.Task, u.state.Wall, u.outcome.cancelled = nil, policy.Wall{}, true
	u.say(wording.Stopped)
	for _, a := range lists.Keep(u.actions.waiting(), func(a *action.Action) bool { return a.State != action.NeedsConfirmation }) {
		u.utter(u.speaker().Actions().Standing(a)) // "Stopped" must not be taken to cover it.
		if declared := u.intents.IntentFor(a.Name); declared != nil {
			names := lists.Map(a.Shown, func(entity action.Entity) string { return entity.Name })
			u.say(wording.ToWithdrawByName, u.speaker().Actions().Intent(declared), strings.Join(names, ", "))
		}
	}
	return nil
}

// forget drops what some names were taken to mean.
func (u *undoer) forget(context.Context) error {
	for _, i := range u.in.utterance.Forgotten {
		name := u.in.context.Choices[i].Name
		if alias, bound := u.state.alias(name); bound {
			u.state.Questions = u.in.wasOpen // The request that they are about must stay.
			u.state.forget(alias.ID)
			u.state.Questions, u.outcome.answered = nil, true
			u.say(wording.Forgot, u.speaker().Quote(name.Text))
		}
	}
	return nil
}

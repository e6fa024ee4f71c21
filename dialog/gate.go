package dialog

import (
	"context"
	"errors"
	"slices"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// catchUp reads the conversation's unfinished actions, and notes those that have moved since it last spoke.
func (t *turn) catchUp(ctx context.Context) error {
	t.moves = t.book
	for _, seen := range t.state.Watched {
		a, err := t.book.Action(ctx, seen.ID)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil {
			return err
		}
		t.followed = append(t.followed, a)
		if a.State != seen.State || a.Round != seen.Round {
			t.news = append(t.news, a)
		}
		if a.State == action.Failed {
			if t.outcome.handoff, err = t.escalation(ctx, a); err != nil {
				return err
			}
		}
	}
	t.state.closeConfirmations(t.followed)
	return nil
}

// closeConfirmations drops the confirmations that their action no longer waits for.
func (s *state) closeConfirmations(actions []*action.Action) {
	s.Questions = lists.Keep(s.Questions, func(q question) bool {
		return q.Kind != ConfirmQuestion || slices.ContainsFunc(actions, func(a *action.Action) bool {
			return a.ID == q.Action && a.Round == q.Round && a.State == action.NeedsConfirmation
		})
	})
}

func (t *turn) actionJobs() []*job {
	if t.state.Task == nil {
		return nil
	}
	return lists.Keep(t.state.Task.unfinished(intentJob), func(j *job) bool { return t.intents.ActionOf(j.Intent) != nil })
}

func (t *turn) hasAction() bool {
	return len(t.actionJobs()) > 0 || len(t.inState(action.NeedsConfirmation)) > 0
}

// gate proposes the request's actions until one needs a yes, and asks for that one alone.
func (t *turn) gate(ctx context.Context) error {
	for _, j := range t.actionJobs() {
		if len(t.inState(action.NeedsConfirmation)) > 0 {
			break
		}
		if err := t.proposeJob(ctx, j); err != nil || t.outcome.handoff != nil {
			return err
		}
	}
	if unconfirmed := t.inState(action.NeedsConfirmation); len(unconfirmed) > 0 {
		t.tellStanding(unconfirmed[:1])
		if j := t.personJob(); j != nil {
			t.say(wording.PersonNext, t.speaker().Quote(j.Text))
		}
		q := confirmation(t.speaker(), unconfirmed[0])
		q.Unseen = t.unseen(unconfirmed[0])
		t.ask(q, new(true))
	}
	return nil
}

func (t *turn) proposeJob(ctx context.Context, j *job) (err error) {
	declared := t.intents.ActionOf(j.Intent)
	a := &action.Action{
		Name: declared.Name, Language: t.language(), Arguments: map[string]string{}, Fields: j.givenFields(),
		Weighed: policy.Proposal{Doubtful: j.Doubtful || j.Qualified},
	}
	for _, typ := range declared.Takes {
		a.Arguments[typ] = j.Arguments[typ]
	}
	for _, twin := range lists.Keep(t.waiting(), a.Duplicates) {
		if !choosesOtherwise(declared, a, twin) {
			j.Action, j.Done = twin.ID, true
			t.tellStanding([]*action.Action{twin})
			t.say(wording.AlreadyAsked)
			return nil
		}
		t.apply(twin, action.Cancel)
	}
	if err := t.propose(ctx, t.conversation, a); err != nil {
		return err
	}
	j.Action, j.Done = a.ID, true
	t.followed, t.trace.Actions = append(t.followed, a), append(t.trace.Actions, a.ID)
	t.tellStanding([]*action.Action{a})
	if j.Qualified && a.State == action.NeedsConfirmation {
		t.say(wording.AsShownOnly)
	}
	if a.State == action.Denied {
		t.outcome.obstacle = "denied:" + a.Key()
		t.outcome.handoff, err = t.escalation(ctx, a)
	}
	return err
}

// choosesOtherwise reports whether two requests for an action differ in more than their reason.
func choosesOtherwise(declared *ontology.Action, a, b *action.Action) bool {
	return slices.ContainsFunc(declared.Fields, func(f ontology.Field) bool {
		return f.Name != act.ReasonField && a.Fields[f.Name] != b.Fields[f.Name]
	})
}

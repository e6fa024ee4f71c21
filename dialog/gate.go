package dialog

import (
	"context"
	"errors"
	"slices"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/ledger"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// gatekeeper puts the request's actions through the gate, and takes the user's yes or no to each.
type gatekeeper struct {
	*domain
	*report
	in *input
	*conversation
	book    *ledger.Book
	trace   *trace
	actions *watchlist
	asker   *asker
}

// catchUp reads the conversation's unfinished actions, and notes those that have moved since it last spoke.
func (g *gatekeeper) catchUp(ctx context.Context) error {
	for _, seen := range g.state.Watched {
		a, err := g.book.Action(ctx, seen.ID)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil {
			return err
		}
		g.actions.followed = append(g.actions.followed, a)
		if a.State != seen.State || a.Round != seen.Round {
			g.actions.news = append(g.actions.news, a)
		}
		if a.State == action.Failed {
			if g.outcome.handoff, err = g.escalation(ctx, g.book, a); err != nil {
				return err
			}
		}
	}
	g.state.closeConfirmations(g.actions.followed)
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

func (g *gatekeeper) actionJobs() []*job {
	if g.state.Task == nil {
		return nil
	}
	return lists.Keep(g.state.Task.unfinished(intentJob), func(j *job) bool { return g.intents.ActionOf(j.Intent) != nil })
}

func (g *gatekeeper) hasAction() bool {
	return len(g.actionJobs()) > 0 || len(g.actions.inState(action.NeedsConfirmation)) > 0
}

// yesInDoubt reports whether an action has been put on hold, and no other question is in the way of its own.
func (g *gatekeeper) yesInDoubt() bool {
	return !g.state.hasAsked() && len(g.actions.inState(action.NeedsConfirmation)) > 0
}

// gate proposes the request's actions until one needs a yes, and asks for that one alone.
func (g *gatekeeper) gate(ctx context.Context) error {
	for _, j := range g.actionJobs() {
		if len(g.actions.inState(action.NeedsConfirmation)) > 0 {
			break
		}
		if err := g.proposeJob(ctx, j); err != nil || g.outcome.handoff != nil {
			return err
		}
	}
	if unconfirmed := g.actions.inState(action.NeedsConfirmation); len(unconfirmed) > 0 {
		g.actions.tellStanding(unconfirmed[:1])
		if j := g.state.personJob(g.ontology); j != nil {
			g.say(wording.PersonNext, g.speaker().Quote(j.Text))
		}
		q := confirmation(g.speaker(), unconfirmed[0])
		q.Unseen = g.unseen(unconfirmed[0])
		g.asker.ask(q, new(true))
	}
	return nil
}

func (g *gatekeeper) proposeJob(ctx context.Context, j *job) (err error) {
	declared := g.intents.ActionOf(j.Intent)
	a := &action.Action{
		Name: declared.Name, Language: g.language(), Arguments: map[string]string{}, Fields: j.givenFields(),
		Weighed: policy.Proposal{Doubtful: j.Doubtful || j.Qualified},
	}
	for _, typ := range declared.Takes {
		a.Arguments[typ] = j.Arguments[typ]
	}
	for _, twin := range lists.Keep(g.actions.waiting(), a.Duplicates) {
		if !choosesOtherwise(declared, a, twin) {
			j.Action, j.Done = twin.ID, true
			g.actions.tellStanding([]*action.Action{twin})
			g.say(wording.AlreadyAsked)
			return nil
		}
		g.actions.apply(twin, action.Cancel)
	}
	if err := g.propose(ctx, g.book, a); err != nil {
		return err
	}
	j.Action, j.Done = a.ID, true
	g.actions.followed, g.trace.Actions = append(g.actions.followed, a), append(g.trace.Actions, a.ID)
	g.actions.tellStanding([]*action.Action{a})
	if j.Qualified && a.State == action.NeedsConfirmation {
		g.say(wording.AsShownOnly)
	}
	if a.State == action.Denied {
		g.outcome.obstacle = "denied:" + a.Key()
		g.outcome.handoff, err = g.escalation(ctx, g.book, a)
	}
	return err
}

// choosesOtherwise reports whether two requests for an action differ in more than their reason.
func choosesOtherwise(declared *ontology.Action, a, b *action.Action) bool {
	return slices.ContainsFunc(declared.Fields, func(f ontology.Field) bool {
		return f.Name != act.ReasonField && a.Fields[f.Name] != b.Fields[f.Name]
	})
}

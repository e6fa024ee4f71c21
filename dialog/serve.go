package dialog

import (
	"context"
	"maps"
	"slices"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
)

// noticeObstacle is the wall that a user meets who keeps asking what only has a fixed reply.
const noticeObstacle = "notice"

// serve handles the request's intents in order, up to the first that lacks something.
// Actions are left for the gate, and hand-offs until all else is served.
func (t *turn) serve(ctx context.Context) error {
	k := t.state.Task
	if k == nil {
		return nil
	}
	for i := 0; i < len(k.Jobs) && !t.hasAsked(); i++ { // Serving a job may add others.
		if k.Jobs[i].Done {
			continue
		}
		if err := t.serveJob(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn) serveJob(ctx context.Context, i int) error {
	j := &t.state.Task.Jobs[i]
	if j.Kind == intentJob {
		t.checkAmbiguity(ctx, j)
	}
	declared := t.ontology.Intent(j.Intent)
	switch {
	case j.Kind == termsJob:
		j.Done, t.outcome.unmatched = true, true
		t.tellTerms(declared)
		return nil
	case j.Kind == standingJob:
		j.Done = true
		return t.tellProgress(ctx, j)
	case len(j.Rivals) > 0:
		t.askIntent(i)
		return nil
	case declared == nil:
		j.Done = true
		return t.declineStray(ctx)
	case j.Negated:
		j.Done = true
		return t.takeBack(ctx, j, declared)
	}
	if filled, err := t.fillSlots(ctx, i); !filled || err != nil {
		return err
	}
	j = &t.state.Task.Jobs[i]
	switch declared.Handling {
	case ontology.HandleAnswer:
		j.Done = true
		return t.answerIntentJob(ctx, j, declared)
	case ontology.HandleNotice:
		j.Done = true
		t.outcome.obstacle = noticeObstacle
		t.utter(t.speaker().Fixed(declared.Reply))
	case ontology.HandleAction, ontology.HandleHandoff:
	}
	return nil
}

// declineStray answers what is out of scope. With an action waiting, it more likely asks after that.
func (t *turn) declineStray(ctx context.Context) error {
	for _, a := range t.taking(act.Ignores) {
		if a.State == action.NeedsApproval {
			t.say(wording.ToWithdraw)
		} else {
			t.say(wording.StillStands, t.speaker().ActionTitle(a))
		}
	}
	if t.tellStanding(t.inState(action.NeedsApproval)); slices.ContainsFunc(t.news, func(a *action.Action) bool { return a.LastMove != action.Cancel }) {
		return nil
	}
	t.outcome.unmatched, t.outcome.obstacle = true, "out of scope:"+text.Fold(t.text)
	t.say(wording.OutOfScope)
	t.utter(t.speaker().Abilities())
	// A code is looked up live, so with the graph down this could be a false "not found".
	return t.grounder.Graph().Ping(ctx)
}

// answerIntentJob describes the entities that an intent needs.
func (t *turn) answerIntentJob(ctx context.Context, j *job, declared *ontology.Intent) error {
	ids := lists.Map(declared.Needs, func(typ string) string { return j.Arguments[typ] })
	if len(ids) == 0 {
		ids = t.state.Task.entities(j)
	}
	for _, id := range ids {
		if err := t.describe(ctx, id); err != nil {
			return err
		}
	}
	if reply := t.speaker().Fixed(declared.Reply); reply != "" {
		t.outcome.answered = true
		t.utter(reply)
	} else if len(ids) == 0 {
		return t.declineStray(ctx)
	}
	return nil
}

func (t *turn) askIntent(i int) {
	q := question{Question: Question{Kind: IntentQuestion, Text: t.speaker().Say(wording.WhichIntent)}, Key: "intent", Job: i}
	for _, name := range fewest(t.state.Task.Jobs[i].Rivals) {
		q.Options = append(q.Options, Option{ID: name, Label: t.speaker().Intent(t.ontology.Intent(name))})
	}
	if len(q.Options) == 1 {
		q.Default, q.Text = q.Options[0].ID, t.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	}
	t.ask(q, new(true))
}

func (j job) clone() job {
	j.Names, j.Arguments, j.Fields = slices.Clone(j.Names), maps.Clone(j.Arguments), maps.Clone(j.Fields)
	return j
}

// intent returns the intent of the request in hand: the one that the turn has reached, else the last.
func (t *turn) intent() string {
	name := ""
	if t.state.Task == nil {
		return name
	}
	for _, j := range t.state.Task.Jobs {
		if j.Intent != "" && !j.Negated {
			if name = j.Intent; !j.Done || len(t.news) > 0 && j.Action == t.news[len(t.news)-1].ID {
				break
			}
		}
	}
	return name
}

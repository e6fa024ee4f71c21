package dialog

import (
	"context"
	"maps"
	"slices"

	"grounder/internal/action"
	"grounder/internal/lang"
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
	case j.Kind == standingJob && declared != nil && (t.moodOf(j.Text) == lang.Rules || lang.AsksTerms(j.Text) && !t.asksAfter(j.Text)):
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
	ids := mapped(declared.Needs, func(typ string) string { return j.Arguments[typ] })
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

func (t *turn) hearIntent(q question, words string) hearing {
	rivals := mapped(q.Options, func(o Option) string { return o.ID })
	reading := t.classifier.Read(words)
	move := lang.ReadMove(words).Kind
	option, singled := q.singledOut(words)
	switch {
	case move == lang.Neither, q.Default != "" && lang.Assent(words) == lang.No:
		j := &t.state.Task.Jobs[q.Job]
		j.Rivals, j.Done, t.outcome.unmatched = nil, true, true
		t.say(wording.TryAgain)
		t.utter(t.speaker().Abilities())
		return rejected
	case q.NearMiss:
		return unheard
	case move == lang.Both:
		return t.chooseIntents(q, rivals...)
	case len(reading.Rivals) == 0 && slices.Contains(rivals, reading.Best) && !reading.Negated:
		return t.chooseIntents(q, reading.Best)
	case singled && reading.Best == "":
		return t.chooseIntents(q, option.ID)
	case lang.Assent(words) != lang.Other:
		return noted
	}
	return unheard
}

func (t *turn) chooseIntents(q question, names ...string) hearing {
	k := t.state.Task
	k.Jobs[q.Job].Rivals, k.Jobs[q.Job].Intent, k.Jobs[q.Job].Checked = nil, names[0], true
	for _, name := range names[1:] {
		other := k.Jobs[q.Job].clone()
		other.Intent = name
		k.Jobs = append(k.Jobs, other)
	}
	t.prepareIntents(k)
	return settled
}

func (j job) clone() job {
	j.Names, j.Arguments, j.Fields = slices.Clone(j.Names), maps.Clone(j.Arguments), maps.Clone(j.Fields)
	return j
}

package dialog

import (
	"context"
	"maps"
	"slices"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// noticeObstacle is the wall that a user meets who keeps asking what only has a fixed reply.
const noticeObstacle = "notice"

// intentServer does what the ontology declares for each intent of the request.
type intentServer struct {
	*report
	ontology *ontology.Ontology
	grounder *grounding.Grounder
	intents  intent.Catalog
	in       *input
	state    *state
	actions  *watchlist
	asker    *asker
	adviser  *adviser
	answerer *answerer
	history  *actionHistory
	slots    *slotFiller
}

// serve handles the request's intents in order, up to the first that lacks something.
// Actions are left for the gate, and hand-offs until all else is served.
func (s *intentServer) serve(ctx context.Context) error {
	k := s.state.Task
	if k == nil {
		return nil
	}
	for i := 0; i < len(k.Jobs) && !s.state.hasAsked(); i++ { // Serving a job may add others.
		if k.Jobs[i].Done {
			continue
		}
		if err := s.serveJob(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

func (s *intentServer) serveJob(ctx context.Context, i int) error {
	j := &s.state.Task.Jobs[i]
	if j.Kind == intentJob {
		s.checkAmbiguity(ctx, j)
	}
	declared := s.ontology.Intent(j.Intent)
	switch {
	case j.Kind == termsJob:
		j.Done, s.outcome.unmatched = true, true
		s.utter(termsOf(s.speaker(), declared))
		return nil
	case j.Kind == standingJob:
		j.Done = true
		if told, err := s.history.tellProgress(ctx, j); told || err != nil {
			return err
		}
		return s.declineStray(ctx)
	case len(j.Rivals) > 0:
		s.askIntent(i)
		return nil
	case declared == nil:
		j.Done = true
		return s.declineStray(ctx)
	case j.Negated:
		j.Done = true
		return s.history.takeBack(ctx, j, declared)
	}
	if filled, err := s.slots.fillSlots(ctx, i); !filled || err != nil {
		return err
	}
	j = &s.state.Task.Jobs[i]
	switch declared.Handling {
	case ontology.HandleAnswer:
		j.Done = true
		return s.answerIntentJob(ctx, j, declared)
	case ontology.HandleNotice:
		j.Done = true
		s.outcome.obstacle = noticeObstacle
		s.utter(s.speaker().Fixed(declared.Reply))
	case ontology.HandleAction, ontology.HandleHandoff:
	}
	return nil
}

// declineStray answers what is out of scope. With an action waiting, it more likely asks after that.
func (s *intentServer) declineStray(ctx context.Context) error {
	for _, a := range s.in.taking(act.Ignores) {
		if a.State == action.NeedsApproval {
			s.say(wording.ToWithdraw)
		} else {
			s.say(wording.StillStands, s.speaker().Actions().Title(a))
		}
	}
	if s.actions.tellStanding(s.actions.inState(action.NeedsApproval)); slices.ContainsFunc(s.actions.news, func(a *action.Action) bool { return a.LastMove != action.Cancel }) {
		return nil
	}
	s.outcome.unmatched, s.outcome.obstacle = true, "out of scope:"+text.Fold(s.in.text)
	s.say(wording.OutOfScope)
	s.utter(s.speaker().Guide().Abilities())
	// A code is looked up live, so with the graph down this could be a false "not found".
	return s.grounder.Graph().Ping(ctx)
}

// answerIntentJob describes the entities that an intent needs.
func (s *intentServer) answerIntentJob(ctx context.Context, j *job, declared *ontology.Intent) error {
	ids := lists.Map(declared.Needs, func(typ string) string { return j.Arguments[typ] })
	if len(ids) == 0 {
		ids = s.state.Task.entities(j)
	}
	for _, id := range ids {
		if err := s.answerer.describe(ctx, id); err != nil {
			return err
		}
	}
	if reply := s.speaker().Fixed(declared.Reply); reply != "" {
		s.outcome.answered = true
		s.utter(reply)
	} else if len(ids) == 0 {
		return s.declineStray(ctx)
	}
	return nil
}

func (s *intentServer) askIntent(i int) {
	q := question{Question: Question{Kind: IntentQuestion, Text: s.speaker().Say(wording.WhichIntent)}, Key: "intent", Job: i}
	for _, name := range fewest(s.state.Task.Jobs[i].Rivals) {
		q.Options = append(q.Options, Option{ID: name, Label: s.speaker().Actions().Intent(s.ontology.Intent(name))})
	}
	if len(q.Options) == 1 {
		q.Default, q.Text = q.Options[0].ID, s.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	}
	s.asker.ask(q, new(true))
}

func (j job) clone() job {
	j.Names, j.Arguments, j.Fields = slices.Clone(j.Names), maps.Clone(j.Arguments), maps.Clone(j.Fields)
	return j
}

// checkAmbiguity has the model read a request several times before it leads to a
// confirmation. Readings that differ, from each other or from the rules, become an intent question.
func (s *intentServer) checkAmbiguity(ctx context.Context, j *job) {
	declared := s.intents.ActionOf(j.Intent)
	if j.Checked || j.Negated || declared == nil || !needsYes(declared) || !s.adviser.may(CheckAmbiguity) {
		return
	}
	j.Checked = true
	var read []string
	for _, reading := range s.adviser.advice(ctx, CheckAmbiguity, s.state.Task.Text, nil).Readings {
		if reading.Intent == "" || s.ontology.Intent(reading.Intent) != nil {
			read = lists.AppendNew(read, reading.Intent)
		}
	}
	if len(read) > 1 || len(read) == 1 && read[0] != "" && read[0] != j.Intent {
		j.Rivals = lists.AppendNew([]string{j.Intent}, lists.Keep(read, func(name string) bool { return name != "" })...)
		j.Intent = ""
	}
}

func needsYes(declared *ontology.Action) bool {
	tier := policy.Tier(declared.Tier)
	return tier != policy.Deny && (tier != policy.Allow || declared.Irreversible || declared.ApproveWhen != nil)
}

package dialog

import (
	"context"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/wording"
)

// remarker answers greetings, thanks and calls for help.
type remarker struct {
	*report
	in      *input
	state   *state
	actions *watchlist
	guide   *guide
}

// remark answers a turn that asks nothing, and leaves the open questions as they were.
func (r *remarker) remark(ctx context.Context) error {
	if r.in.dropsQuestions() {
		return nil
	}
	for _, q := range r.in.wasOpen {
		q.Unseen = q.Kind == ConfirmQuestion && (!r.in.request.silent() || q.Unseen && !q.unsent())
		r.state.Questions = append(r.state.Questions, q)
		r.actions.tellStanding(r.actions.askedAbout(q))
	}
	r.actions.tellStanding(r.in.taking(act.Accepts))
	switch r.in.utterance.Does {
	case act.Thanks:
		r.outcome.answered = true
		r.say(wording.Welcome)
	case act.Greets:
		r.say(wording.Hello)
		r.utter(r.speaker().Guide().Abilities())
	case act.AsksForHelp:
		return r.guide.tell(ctx, r.in.utterance.Topic)
	case act.SpeaksOfWords:
	case act.Acknowledges, act.Cancels:
		if r.actions.tellStanding(r.actions.inState(action.NeedsApproval)); len(r.actions.news) == 0 {
			r.say(wording.NothingOpen)
		}
	default:
		if len(r.actions.news) == 0 { // News is not to be buried under what has been told.
			r.actions.tellStanding(r.actions.followed)
		}
	}
	return nil
}

package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

func confirmation(speaker wording.Speaker, a *action.Action) question {
	var sentences []string
	if a.LastMove == action.Hold {
		sentences = append(sentences, speaker.Say(wording.OnHold))
	} else if a.Round > 1 {
		sentences = append(sentences, speaker.Say(wording.ValuesChanged))
	}
	sentences = append(sentences, speaker.Say(wording.Requested, speaker.Actions().Summary(a)))
	if a.Weighed.Irreversible {
		sentences = append(sentences, speaker.Say(wording.CannotUndo))
	}
	if a.Tier == policy.Approve {
		sentences = append(sentences, speaker.Say(wording.NeedsApprover))
	}
	return question{
		Question: Question{
			Kind: ConfirmQuestion, About: a.Name, Text: strings.Join(append(sentences, speaker.Say(wording.AskConfirm)), " "),
			Options: []Option{{ID: act.YesOption, Label: speaker.Say(wording.Yes)}, {ID: act.NoOption, Label: speaker.Say(wording.No)}},
		},
		Key: "confirm:" + a.Name + a.Key(), Action: a.ID, Round: a.Round,
	}
}

// unsent reports whether a confirmation may be one that a claim has opened, and that nobody has been handed.
func (q question) unsent() bool { return q.Unseen && q.Round > 1 }

// answerConfirmation applies the user's yes or no. A yes holds only for the values that were shown.
func (g *gatekeeper) answerConfirmation(ctx context.Context, q question, answer act.Answer) (hearing, error) {
	a := g.actions.askedAbout(q)[0]
	switch answer.Says {
	case act.Assents:
		stands, err := g.book.Recheck(ctx, a)
		if !stands {
			g.actions.tellStanding([]*action.Action{a})
			return narrowed, err
		}
		g.actions.apply(a, action.Confirm)
		return settled, nil
	case act.Nods:
		g.say(wording.ToBeSure)
		return narrowed, nil
	case act.Refuses:
		g.actions.apply(a, action.Decline)
		g.outcome.cancelled = true
		return rejected, nil
	case act.Fills: // Another choice makes another proposal.
		g.actions.apply(a, action.Decline)
		j := &g.state.Task.Jobs[slices.IndexFunc(g.state.Task.Jobs, func(j job) bool { return j.Action == a.ID })]
		j.setField(answer.Field, answer.Value)
		j.Done, j.Action = false, ""
		return rejected, nil
	case act.AsksTerms:
		g.utter(termsOf(g.speaker(), g.intents.IntentFor(a.Name)))
	default:
	}
	return noted, nil
}

// unseen reports whether a yes to an action's confirmation may only acknowledge something else that this turn is told.
func (g *gatekeeper) unseen(a *action.Action) bool {
	if slices.ContainsFunc(g.in.wasOpen, func(q question) bool { return q.Action == a.ID && q.Round == a.Round }) {
		return g.in.utterance.Digresses || g.in.does(act.Requests)
	}
	return a.LastMove == action.Hold && g.outcome.answered
}

// termsOf answers a question about the terms of an intent's action.
func termsOf(speaker wording.Speaker, declared *ontology.Intent) string {
	return cmp.Or(speaker.Fixed(declared.Reply), speaker.Say(wording.RulesUnknown, speaker.Actions().Intent(declared)))
}

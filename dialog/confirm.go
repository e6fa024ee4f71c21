package dialog

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/wording"
	"grounder/policy"
)

const (
	yesOption = "yes"
	noOption  = "no"
)

func confirmation(speaker wording.Speaker, a *action.Action) question {
	var sentences []string
	if a.Round > 1 {
		sentences = append(sentences, speaker.Say(wording.ValuesChanged))
	}
	sentences = append(sentences, speaker.Say(wording.Requested, summary(speaker, a)))
	if a.Weighed.Irreversible {
		sentences = append(sentences, speaker.Say(wording.CannotUndo))
	}
	if a.Tier == policy.Approve {
		sentences = append(sentences, speaker.Say(wording.NeedsApprover))
	}
	return question{
		Question: Question{
			Kind: ConfirmQuestion, About: a.Name, Text: strings.Join(append(sentences, speaker.Say(wording.AskConfirm)), " "),
			Options: []Option{{ID: yesOption, Label: speaker.Say(wording.Yes)}, {ID: noOption, Label: speaker.Say(wording.No)}},
		},
		Key: "confirm:" + a.Name + a.Key(), Action: a.ID, Round: a.Round,
	}
}

// confirms reports whether a question is the confirmation of an intent's action.
func (t *turn) confirms(q question, name string) bool {
	return q.Kind == ConfirmQuestion && t.ontology.Intent(name).Action == q.About
}

// hearConfirmation takes only a plain yes, though it may repeat the action's own word.
func (t *turn) hearConfirmation(ctx context.Context, q question, words string) (hearing, error) {
	answer := lang.Assent(words, t.echoes(q)...)
	negated := slices.ContainsFunc(t.classifier.Hits(words), func(hit intent.Hit) bool { return hit.Negated && t.confirms(q, hit.Intent) })
	switch {
	case q.Unseen:
		return unheard, nil
	case t.plainYes(q, words) && len(t.request.Mentions) == 0:
		return t.decide(ctx, q, true)
	case t.changeField(q, words):
		return rejected, nil
	case t.asksAfter(words):
		return noted, nil
	case answer == lang.No, negated && lang.ReadMove(words).Kind != lang.Correct && !strings.ContainsFunc(words, unicode.IsDigit):
		return t.decide(ctx, q, false)
	}
	return unheard, nil
}

func (t *turn) plainYes(q question, words string) bool {
	return lang.Assent(words, t.echoes(q)...) == lang.Yes && !lang.TrailsOff(words)
}

// decide applies the user's yes or no. A yes holds only for the values that were shown.
func (t *turn) decide(ctx context.Context, q question, yes bool) (hearing, error) {
	a := t.followed[slices.IndexFunc(t.followed, func(a *action.Action) bool { return a.ID == q.Action })]
	if !yes {
		t.apply(a, action.Decline)
		t.outcome.cancelled = true
		return rejected, nil
	}
	if t.request.Text != "" && !t.plainYes(q, t.text) {
		return unheard, nil // The option says yes, and the words sent with it do not.
	}
	stands, err := t.recheck(ctx, a)
	if stands {
		t.apply(a, action.Confirm)
		return settled, nil
	}
	t.tellStanding([]*action.Action{a})
	return narrowed, err
}

// repeatsRequest reports whether the text only asks again for the action that awaits its yes.
func (t *turn) repeatsRequest(q question) bool {
	at := slices.IndexFunc(t.followed, func(a *action.Action) bool { return a.ID == q.Action })
	if at < 0 {
		return false
	}
	rest := strings.ToLower(t.text)
	for _, entity := range t.followed[at].Shown {
		rest = strings.ReplaceAll(rest, strings.ToLower(entity.Name), " ")
	}
	return lang.Assent(t.speaker().Say(wording.Yes)+" "+rest, t.echoes(q)...) == lang.Yes
}

// echoes returns the domain's own words for the action that a question confirms.
func (t *turn) echoes(q question) []string {
	var words []string
	for _, declared := range t.ontology.Intents {
		if declared.Action == q.About {
			words = slices.Concat(words, declared.Terms[wording.Korean], declared.Terms[wording.English])
		}
	}
	return words
}

// isDetour reports whether words that are no answer to a confirmation have left
// its subject. The action is then withdrawn, so that a later yes cannot land on it.
func (t *turn) isDetour(q question) bool {
	const hesitation = 2 // words: too few to be about anything else
	answer, _ := lang.SplitAssent(t.text)
	onSubject := slices.ContainsFunc(t.classifier.Hits(t.text), func(hit intent.Hit) bool { return t.confirms(q, hit.Intent) })
	onSubject = onSubject && t.moodOf(t.text) != lang.Rules
	elsewhere := len(strings.Fields(t.text)) > hesitation || lang.Wonders(t.text)
	return answer == lang.Other && !onSubject && !lang.Insists(t.text) && !lang.Puzzled(t.text) && elsewhere
}

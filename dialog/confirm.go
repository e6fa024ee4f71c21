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
	if a.LastMove == action.Hold {
		sentences = append(sentences, speaker.Say(wording.OnHold))
	} else if a.Round > 1 {
		sentences = append(sentences, speaker.Say(wording.ValuesChanged))
	}
	sentences = append(sentences, speaker.Say(wording.Requested, speaker.ActionSummary(a)))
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

// unsent reports whether a confirmation may be one that a claim has opened, and that nobody has been handed.
func (q question) unsent() bool { return q.Unseen && q.Round > 1 }

// confirms reports whether a question is the confirmation of an intent's action.
func (t *turn) confirms(q question, name string) bool {
	return q.Kind == ConfirmQuestion && t.ontology.Intent(name).Action == q.About
}

// hearConfirmation takes only a plain yes, though it may repeat the action's own word and its arguments.
func (t *turn) hearConfirmation(ctx context.Context, q question, words string) (hearing, error) {
	answer := lang.Assent(words, t.echoes(q)...)
	negated := slices.ContainsFunc(t.classifier.Hits(words), func(hit intent.Hit) bool { return hit.Negated && t.confirms(q, hit.Intent) })
	switch {
	case q.Unseen && t.plainYes(q, words):
		t.say(wording.ToBeSure)
		return narrowed, nil
	case t.plainYes(q, words) && len(t.request.Mentions) == 0:
		return t.decide(ctx, q, true)
	case t.changeField(q, words):
		return rejected, nil
	case t.asksTermsOf(q, words):
		t.tellTerms(t.intentFor(q.About))
		return noted, nil
	case t.asksAfter(words), t.asksOfShown(q, words):
		return noted, nil
	case answer == lang.No, negated && lang.ReadMove(words).Kind != lang.Correct && !strings.ContainsFunc(words, unicode.IsDigit):
		return t.decide(ctx, q, false)
	}
	return unheard, nil
}

func (t *turn) plainYes(q question, words string) bool {
	resent := t.state.Task != nil && t.state.Task.Text == words
	return t.assentTo(q, words) == lang.Yes && !lang.TrailsOff(words) && !resent
}

// assentTo reads a reply that may name the arguments of the action in question, and no other entity.
func (t *turn) assentTo(q question, words string) lang.Answer {
	var names []string
	for _, a := range t.askedAbout(q) {
		for _, entity := range a.Shown {
			names = append(names, entity.Name)
			for _, word := range t.typeWords(typeOf(entity.ID)) {
				names = append(names, word+" "+entity.Name, entity.Name+" "+word)
			}
		}
	}
	return lang.AssentTo(words, t.echoes(q), names)
}

// askedAbout returns the action that a question confirms, if it confirms one.
func (t *turn) askedAbout(q question) []*action.Action {
	return kept(t.followed, func(a *action.Action) bool { return a.ID == q.Action })
}

// asksTermsOf reports whether words ask about the very action in question: how long it takes, what it costs.
func (t *turn) asksTermsOf(q question, words string) bool {
	best := t.classifier.Read(words).Best
	named := t.alone != nil && (&task{Request: t.alone}).namesOther(t.askedAbout(q))
	return lang.AsksTerms(words) && !named && t.intentFor(q.About) != nil && (best == "" || t.confirms(q, best))
}

// asksOfShown reports whether words only ask for a value that the confirmation shows.
func (t *turn) asksOfShown(q question, words string) bool {
	var terms []string
	for _, a := range t.askedAbout(q) {
		for _, entity := range a.Shown {
			terms = append(terms, t.shownWords(entity)...)
		}
	}
	return len(terms) > 0 && lang.AsksOnlyFor(words, terms, t.ownWords(t.askedAbout(q)))
}

func (t *turn) shownWords(entity action.Entity) []string {
	var words []string
	if typ := t.ontology.Type(typeOf(entity.ID)); typ != nil {
		for _, attribute := range typ.Attributes {
			if slices.ContainsFunc(entity.Values, func(v action.Value) bool { return v.Relation == "" && v.Property == attribute.Property }) {
				words = slices.Concat(words, attribute.Terms[wording.Korean], attribute.Terms[wording.English])
			}
		}
	}
	return words
}

// digresses reports whether the turn left an action's confirmation open and was no attempt
// to answer it. A yes that follows may only acknowledge what this turn is told.
func (t *turn) digresses(a *action.Action) bool {
	at := slices.IndexFunc(t.wasOpen, func(q question) bool { return q.Action == a.ID && q.Round == a.Round })
	if at < 0 {
		return a.LastMove == action.Hold && t.outcome.answered
	}
	if t.text == "" || lang.Puzzled(t.text) {
		return false
	}
	answer, _ := lang.SplitAssent(t.text)
	attempts := answer != lang.Other || t.repeatsRequest(t.wasOpen[at])
	return !attempts || lang.Wonders(t.text) || t.heard[t.wasOpen[at].Key] == noted || t.inFlow("parse")
}

// repeatsRequest reports whether the text keeps to the request that a question is about: it only asks
// again for the action that awaits its yes, or only gives the code that is missing.
func (t *turn) repeatsRequest(q question) bool {
	if q.Kind == SlotQuestion {
		return q.Field == "" && lang.OnlyCode(t.text) != ""
	}
	return len(t.askedAbout(q)) > 0 && t.assentTo(q, t.speaker().Say(wording.Yes)+" "+t.text) == lang.Yes
}

// decide applies the user's yes or no. A yes holds only for the values that were shown.
func (t *turn) decide(ctx context.Context, q question, yes bool) (hearing, error) {
	a := t.askedAbout(q)[0]
	if !yes {
		t.apply(a, action.Decline)
		t.outcome.cancelled = true
		return rejected, nil
	}
	if t.request.Text != "" && !t.plainYes(q, t.text) {
		return unheard, nil // The option says yes, and the words sent with it do not.
	}
	stands, err := t.book.Recheck(ctx, a)
	if stands {
		t.apply(a, action.Confirm)
		if k := t.state.Task; k != nil && a.Request != t.state.Requests {
			k.keepInHand()
		}
		return settled, nil
	}
	t.tellStanding([]*action.Action{a})
	return narrowed, err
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
	elsewhere := len(strings.Fields(t.text)) > hesitation || lang.Wonders(t.text)
	return answer == lang.Other && !onSubject && !lang.Insists(t.text) && !lang.Puzzled(t.text) && elsewhere
}

package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/policy"
)

// readMove reads the repair that the turn makes. Words that name something on
// offer are a reply whatever else they say, as a record may well be called "Help".
func (t *turn) readMove(ctx context.Context) error {
	if len(t.request.Mentions) > 0 || slices.ContainsFunc(t.wasOpen, func(q question) bool {
		_, isLabel := q.labelled(t.text)
		return isLabel
	}) {
		return nil
	}
	if t.move = lang.ReadMove(t.text); t.makes(lang.None, lang.Correct) {
		t.readContrast()
	}
	if t.closes() {
		t.move = lang.Move{Kind: lang.Thanks}
	}
	if t.demurs() || t.makes(lang.Thanks) && (len(t.wasOpen) > 0 && lang.Assent(t.text) != lang.Other || t.balks()) {
		t.move = lang.Move{}
	}
	if !t.makes(lang.Cancel, lang.Restart, lang.Human, lang.Greeting, lang.Thanks, lang.Help) {
		return nil
	}
	evidence, err := t.onlyEvidence(ctx)
	if evidence {
		t.move = lang.Move{}
	}
	return err
}

// readContrast takes "not X, Y" for a correction when X is a name of the request, or all of the options.
func (t *turn) readContrast() {
	wrong, right := lang.Contrast(cmp.Or(t.move.Rest, t.text))
	if first, rest, cut := strings.Cut(t.text, ","); cut && lang.ReadMove(first).Kind == lang.Neither {
		wrong, right = first, strings.TrimSpace(rest)
	}
	if right == "" || t.state.Task == nil {
		return
	}
	all := slices.Contains([]lang.MoveKind{lang.Both, lang.Neither}, lang.ReadMove(wrong).Kind)
	if all || slices.ContainsFunc(t.nameTexts(), func(name string) bool {
		a, b := text.Fold(wrong), text.Fold(name)
		return a != "" && (strings.Contains(a, b) || strings.Contains(b, a))
	}) {
		t.move = lang.Move{Kind: lang.Correct, Rest: cmp.Or(lang.ReadMove(right).Rest, right)}
	}
}

func (t *turn) makes(kinds ...lang.MoveKind) bool { return slices.Contains(kinds, t.move.Kind) }

func (t *turn) startsOver() bool { return t.makes(lang.Restart) }

func (t *turn) withPerson() bool { return t.state.Handoff != nil }

func (t *turn) needsPerson() bool {
	takesOffer := len(t.wasOpen) == 0 && t.state.Wall.Escalation() == policy.OfferPerson && !t.takesPartialOffer() && t.saysYes()
	return t.outcome.handoff != nil || t.makes(lang.Human) && !t.declaresIntent() || takesOffer
}

func (t *turn) cancels() bool {
	if t.state.Proposed && len(t.wasOpen) == 0 && t.asksAfter(t.text) || t.closes() || t.demurs() {
		return false
	}
	refuses := len(t.wasOpen) > 0 && t.wasOpen[0].Kind == ConfirmQuestion && lang.Assent(t.text) == lang.Other &&
		(lang.Declines(t.text) || lang.Retracts(t.text, t.ownWords(t.askedAbout(t.wasOpen[0]))...)) && !lang.HoldsUp(t.text) && !lang.TheOther(t.text)
	return t.recants() || refuses || t.makes(lang.Cancel) && (len(t.waiting()) > 0 || !t.declaresIntent())
}

func (t *turn) asksNothing() bool {
	if t.request.silent() {
		return !t.pages()
	}
	if t.makes(lang.Greeting, lang.Thanks, lang.Help) {
		return !t.declaresIntent()
	}
	// A yes, a no or a shrug with no question to answer.
	return len(t.wasOpen) == 0 && !t.asksAfter(t.text) && len(t.request.Mentions) == 0 && !t.amends() && !t.balks() &&
		(lang.Assent(t.text) != lang.Other || t.makes(lang.DontKnow)) && !t.declaresIntent()
}

// declaresIntent reports whether, with no question open, the domain has its own
// meaning for the words: "cancel" to a help desk is a request.
func (t *turn) declaresIntent() bool {
	return len(t.wasOpen) == 0 && t.classifier.Read(t.text).ByTerm
}

func (t *turn) saysYes() bool { return lang.Assent(t.text) == lang.Yes }

func (t *turn) restart(context.Context) error {
	t.stop(t.waiting())
	was := t.state
	t.state = state{
		Language: was.Language, Turns: was.Turns, Requests: was.Requests, Serial: was.Serial,
		Proposed: was.Proposed, Watched: was.Watched, Spent: was.Spent, Unread: was.Unread,
	}
	t.outcome.handoff, t.outcome.cancelled = nil, true
	t.say(wording.StartedOver)
	return nil
}

// cancel drops the open questions or, with none open, the actions in hand.
func (t *turn) cancel(context.Context) error {
	t.state.Wall = policy.Wall{}
	if t.stop(t.inHand()) {
		return nil
	}
	t.withdraw(action.NeedsConfirmation)
	if len(t.wasOpen) > 0 {
		t.state.Task = nil
	}
	t.outcome.cancelled = true
	if len(t.wasOpen) > 0 || len(t.waiting()) == 0 {
		t.say(wording.Stopped)
	}
	for _, a := range t.waiting() {
		t.utter(t.speaker().ActionStanding(a)) // "Stopped" must not be taken to cover it.
		if declared := t.intentFor(a.Name); declared != nil {
			names := mapped(a.Shown, func(entity action.Entity) string { return entity.Name })
			t.say(wording.ToWithdrawByName, t.speaker().Intent(declared), strings.Join(names, ", "))
		}
	}
	return nil
}

// remark answers a turn that asks nothing, and leaves the open questions as they were.
func (t *turn) remark(context.Context) error {
	for _, q := range t.wasOpen {
		q.Unseen = q.Kind == ConfirmQuestion && (!t.request.silent() || q.Unseen && !q.unsent())
		t.state.Questions = append(t.state.Questions, q)
		t.tellStanding(t.askedAbout(q))
	}
	switch {
	case t.request.silent():
		if len(t.news) == 0 { // News is not to be buried under what has been told.
			t.tellStanding(t.followed)
		}
	case t.makes(lang.Thanks):
		t.outcome.answered = true
		t.say(wording.Welcome)
		if t.closes() && lang.ReadMove(t.text).Kind != lang.Thanks { // It might have been heard as a no.
			t.tellStanding(t.inHand())
		}
	case t.makes(lang.Greeting):
		t.say(wording.Hello)
		t.utter(t.speaker().Abilities())
	case t.makes(lang.Help):
		t.utter(t.speaker().Abilities())
	default:
		if lang.Reaffirms(t.text) {
			t.tellStanding(t.inHand())
		}
		if t.tellStanding(t.inState(action.NeedsApproval)); len(t.news) == 0 {
			t.say(wording.NothingOpen)
		}
	}
	return nil
}

package dialog

import (
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/policy"
)

// inHand returns the actions that the conversation has not moved on from.
func (t *turn) inHand() []*action.Action {
	last := t.lastRequested()
	if len(t.wasOpen) > 0 || len(last) == 0 {
		return nil
	}
	concerns := func(j job) bool { return j.Kind == standingJob || j.Action == last[0].ID }
	if k := t.state.Task; last[0].Request != t.state.Requests && (k == nil || !slices.ContainsFunc(k.Jobs, concerns)) {
		return nil
	}
	return last
}

// keepInHand notes that a request has not moved on from the actions before it.
func (k *task) keepInHand() {
	if !k.has(standingJob) {
		k.Jobs = append(k.Jobs, job{Kind: standingJob, Done: true})
	}
}

// stoppable returns the actions in hand that have not begun.
func (t *turn) stoppable() []*action.Action {
	return kept(t.inHand(), func(a *action.Action) bool { return a.State.Waiting() })
}

// closes reports whether the text only ends the conversation, content with the actions in hand.
func (t *turn) closes() bool { return len(t.inHand()) > 0 && lang.Closes(t.text) }

// demurs reports whether the text may as well end the conversation as turn down an action in hand.
func (t *turn) demurs() bool { return len(t.stoppable()) > 0 && lang.Demurs(t.text) }

// suspend has an action confirmed again, or withdraws one that takes no confirmation.
func (t *turn) suspend(a *action.Action) {
	if a.Tier == policy.Allow {
		t.apply(a, action.Cancel)
	} else {
		t.apply(a, action.Hold)
	}
}

// ownWords returns the words for some actions, their arguments and the types of those.
func (t *turn) ownWords(actions []*action.Action) []string {
	var words []string
	for _, a := range actions {
		words = append(words, t.echoes(question{Question: Question{About: a.Name}})...)
		for _, entity := range a.Shown {
			words = append(append(words, entity.Name), t.typeWords(typeOf(entity.ID))...)
		}
	}
	return words
}

func (t *turn) typeWords(name string) []string {
	if typ := t.ontology.Type(name); typ != nil {
		return slices.Concat(typ.Terms[wording.Korean], typ.Terms[wording.English])
	}
	return nil
}

// recants reports whether the text plainly takes back the actions in hand.
func (t *turn) recants() bool {
	actions := t.inHand()
	return len(actions) > 0 && (lang.Assent(t.text) == lang.No && !lang.Reaffirms(t.text) && len(t.waiting()) > 0 || lang.Retracts(t.text, t.ownWords(actions)...))
}

// balks reports whether the text sounds like a no or a doubt while an action in hand can still be stopped.
func (t *turn) balks() bool {
	return !t.saysYes() && !t.closes() && (lang.Balks(t.text) || lang.Assent(t.text) == lang.Unsure || t.demurs()) && len(t.stoppable()) > 0
}

// heedSecondThoughts keeps a yes from standing on words that may have been meant to take it back.
// No list holds every way to say so, and so it is the words that leave an action alone that must be understood.
func (t *turn) heedSecondThoughts(k *task) {
	actions := t.stoppable()
	if len(actions) == 0 || len(t.request.Mentions) > 0 {
		return
	}
	sure := kept(k.Jobs, func(j job) bool { return t.isSure(k, j) })
	rest, supplants := t.besides(k, sure), lang.Supplants(k.Text, t.ownWords(actions)...)
	// A "not" beside another request is likely its reason.
	requests := slices.ContainsFunc(sure, func(j job) bool { return t.actionOf(&j) != nil && !j.Negated })
	doubts := supplants || !requests && (lang.Balks(rest) || lang.Assent(rest) == lang.Unsure || t.demurs() || t.corrects())
	unread := len(sure) == 0 && !k.namesOther(actions)
	reaffirms := requests && lang.Reaffirms(k.Text) && !k.namesOther(actions)
	if !doubts && (reaffirms || unread && (lang.Content(k.Text) || lang.Insists(k.Text))) {
		k.Jobs = []job{{Kind: standingJob}}
		return
	}
	if len(sure) == 0 && (doubts || unread) {
		defer k.keepInHand()
	}
	for _, a := range actions {
		switch {
		case a.State == action.NeedsApproval && lang.OnApproval(k.Text) && !supplants:
			t.tellStanding([]*action.Action{a})
			k.Jobs = sure
		case doubts && (requests || a.Tier == policy.Allow):
			t.apply(a, action.Cancel)
			k.Jobs = sure
		case doubts, unread && !lang.Wonders(k.Text) && a.State == action.Cleared && a.LastMove == action.Confirm && a.Weighed.Irreversible:
			t.apply(a, action.Hold)
			k.Jobs = sure
		case unread && a.State == action.NeedsApproval:
			t.tellStanding([]*action.Action{a})
			t.say(wording.ToWithdraw)
		case unread:
			t.say(wording.StillStands, t.speaker().ActionTitle(a))
		}
	}
}

// isSure reports whether a job is surely a request of its own.
func (t *turn) isSure(k *task, j job) bool {
	switch j.Kind {
	case standingJob:
		return true
	case graphJob:
		part := k.Request.Parts[j.Part]
		if part.Whole && len(k.Request.Terms) > 0 && lang.Wonders(part.Text) {
			return true // Any "not" in it has been read as part of the question.
		}
		return t.asksGraph(k, j.Part) && (part.Explicit || !lang.Balks(part.Text)) || part.Whole && (part.Explicit || k.namesAnything(&j)) && !lang.Balks(part.Text)
	case intentJob:
		reading := t.classifier.Read(t.blanked(k, j.Part))
		return reading.ByTerm || j.Intent != "" && !lang.Balks(k.Text) && (k.namesAnything(&j) || reading.Confidence >= strongIntent)
	default:
		return false
	}
}

// besides returns the text of the parts that none of some jobs is for.
func (t *turn) besides(k *task, jobs []job) string {
	if len(jobs) == 0 {
		return k.Text
	}
	var rest []string
	for i, part := range k.Request.Parts {
		if !slices.ContainsFunc(jobs, func(j job) bool { return j.Part == i }) {
			rest = append(rest, part.Text)
		}
	}
	return strings.Join(rest, ", ")
}

// namesOther reports whether a request names something besides the arguments of some actions.
func (k *task) namesOther(actions []*action.Action) bool {
	return slices.ContainsFunc(k.Request.Names, func(name request.Name) bool {
		return !name.Carried && !name.Unknown && !slices.ContainsFunc(actions, func(a *action.Action) bool {
			return slices.ContainsFunc(a.Shown, func(entity action.Entity) bool { return strings.EqualFold(entity.Name, name.Text) })
		})
	})
}

package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/policy"
)

// ActionReason gives the gate's reason while it is what holds the action where it is.
func (s Speaker) ActionReason(a *action.Action) string {
	if a.LastMove == "" || a.State == action.NeedsApproval {
		return s.GateReason(a.Name, a.Tier, a.Rule)
	}
	return s.ActionStanding(a)
}

// ActionSummary words an action with the graph's values and its fields.
func (s Speaker) ActionSummary(a *action.Action) string {
	return s.Sentence(s.Proposal(a.Name, s.profiles(a), a.Fields))
}

func (s Speaker) profiles(a *action.Action) []string {
	return lists.Map(a.Shown, func(entity action.Entity) string {
		details := make([]Detail, len(entity.Values))
		for i, value := range entity.Values {
			details[i] = Detail(value)
		}
		return s.Profile(entity.Name, details)
	})
}

// ActionTitle names an action by its word and its entities.
func (s Speaker) ActionTitle(a *action.Action) string {
	return s.Request(a.Name, lists.Map(a.Shown, func(entity action.Entity) string { return entity.Name }))
}

var statePhrases = map[action.State]Phrase{
	action.NeedsConfirmation: ActionUnconfirmed,
	action.NeedsApproval:     ActionWaiting,
	action.Cleared:           ActionCleared,
	action.Claimed:           ActionClaimed,
	action.Done:              ActionDone,
	action.Failed:            ActionFailed,
	action.Denied:            ActionDenied,
	action.Cancelled:         ActionWithdrawn,
	action.Expired:           ActionExpired,
}

// ActionStanding says where an action stands, and why.
func (s Speaker) ActionStanding(a *action.Action) string {
	phrase, reason := statePhrases[a.State], ""
	switch {
	case a.LastMove == action.Approve:
		phrase = ActionApproved
	case a.LastMove == action.Reject:
		phrase = ActionRejected
	case a.Rule == policy.GateDenyWhen:
		reason = s.Say(RuledOut, strings.Join(s.profiles(a), "; "))
	case a.State == action.Denied:
		reason = s.GateReason(a.Name, a.Tier, a.Rule)
	}
	if a.Note != "" && a.LastMove != action.Claim {
		label := Because
		if a.State == action.Done {
			label = Outcome
		}
		reason = s.relay(label, a.Note)
	}
	if a.Approval != "" && a.LastMove != action.Approve { // The user may not have had a turn since the approval.
		reason = Sentences(reason, s.relay(approverWrote, a.Approval))
	}
	return Sentences(s.Say(phrase, s.ActionTitle(a)), reason)
}

// relay passes on whole what an approver or a caller wrote: never_say is for the service's own words.
func (s Speaker) relay(label Phrase, written string) string {
	if last, _ := utf8.DecodeLastRuneInString(written); unicode.IsLetter(last) || unicode.IsDigit(last) {
		written += "."
	}
	return s.Say(label, written)
}

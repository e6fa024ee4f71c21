package wording

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/policy"
)

// Reason gives the gate's reason while it is what holds the action where it is.
func (s Actions) Reason(a *action.Action) string {
	if a.LastMove == "" || a.State == action.NeedsApproval {
		return s.gateReason(a.Name, a.Tier, a.Rule)
	}
	return s.Standing(a)
}

// Summary words an action with the graph's values and its fields.
func (s Actions) Summary(a *action.Action) string {
	return s.Sentence(s.proposal(a.Name, s.profiles(a), a.Fields))
}

func (s Actions) profiles(a *action.Action) []string {
	return lists.Map(a.Shown, func(entity action.Entity) string {
		details, which := lists.Map(entity.Values, s.detail), entity.Namesake
		shown := func(v action.Value) bool { return slices.Contains(details, s.detail(v)) }
		if which != nil && !which.ByKey && lists.Every(which.Details, shown) {
			which = nil // Its values already tell.
		}
		return s.Entities().profile(s.toldApart(entity.Name, which), details)
	})
}

func (s Actions) detail(v action.Value) Detail {
	return Detail{Type: v.Type, Relation: v.Relation, Property: v.Property, Value: s.toldApart(v.Value, v.Namesake)}
}

// toldApart follows a name that others have too with what says which is meant.
func (s Actions) toldApart(name string, which *action.Namesake) string {
	if which == nil {
		return name
	}
	remarks := []string{s.Entities().Telling("", lists.Map(which.Details, s.detail))}
	if _, key := graphdb.SplitID(which.ID); which.ByKey {
		remarks = append(remarks, key)
	}
	return s.Aside(name, joined(", ", remarks))
}

// Title names an action by its word and its entities.
func (s Actions) Title(a *action.Action) string {
	return s.Request(a.Name, lists.Map(a.Shown, func(entity action.Entity) string { return s.toldApart(entity.Name, entity.Namesake) }))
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

// Standing says where an action stands, and why.
func (s Actions) Standing(a *action.Action) string {
	phrase, reason := statePhrases[a.State], ""
	switch {
	case a.LastMove == action.Approve:
		phrase = ActionApproved
	case a.LastMove == action.Reject:
		phrase = ActionRejected
	case a.Rule == policy.GateDenyWhen:
		reason = s.Say(RuledOut, strings.Join(s.profiles(a), "; "))
	case a.State == action.Denied:
		reason = s.gateReason(a.Name, a.Tier, a.Rule)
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
	return Sentences(s.Say(phrase, s.Title(a)), reason)
}

// relay passes on whole what an approver or a caller wrote: never_say is for the service's own words.
func (s Actions) relay(label Phrase, written string) string {
	if last, _ := utf8.DecodeLastRuneInString(written); unicode.IsLetter(last) || unicode.IsDigit(last) {
		written += "."
	}
	return s.Say(label, written)
}

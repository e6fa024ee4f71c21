package mcpserver

import (
	"cmp"
	"slices"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

// What a result tells the agent to do next. The words are fixed, so no text of a user or of the graph can become an instruction.
const (
	askUser = "Ask your user: show them message, then call ground with their reply, word for word, and this conversation_id. " +
		"Do not answer or choose for them."
	showMessage = "Show your user message."
	ownQuery    = "Nothing was run. Put each mention's binding, the terms and the period into your own query."
	handOver    = "Stop, and pass handoff.summary to a person."
	withPerson  = "Show your user message. The conversation is in the queue for a person, whose reply comes with a later call of ground."
	runIt       = "Run the action now, once, then call report_action."
)

var afterStatus = map[dialog.Status]string{
	dialog.Partial:   "Show your user message. The words in unused could not be applied, so give no figure for them.",
	dialog.Fallback:  "Show your user message. Nothing was found, so do not guess an answer.",
	dialog.HandedOff: withPerson,
}

var afterState = map[string]string{
	"needs_confirmation": "Ask your user to confirm summary, then call ground with their reply, word for word, and this conversation_id. " +
		"Do not confirm for them.",
	"needs_approval": "Tell your user that the action waits for an approver, which no tool can stand in for. Check later with get_action.",
	"cleared":        "Call claim_action, and run the action only if that succeeds.",
	"claimed":        "The action has been claimed; do not run it again. Whoever claimed it calls report_action.",
	"done":           "Tell your user that the action is done.",
	"failed":         "Tell your user that the action failed. Another try is a new proposal.",
}

func afterMatch(response wire.MatchResponse) string {
	if slices.ContainsFunc(response.Results, func(m wire.Match) bool { return m.Binding == nil }) {
		return "Use only the results whose decision is resolve. For clarify, ask your user which candidate they mean. " +
			"For fallback, tell them that the name was not found. Do not choose for them."
	}
	return "Use each result's entity or binding."
}

func afterTurn(turn wire.GroundResponse, planOnly bool) string {
	status := dialog.Status(turn.Status)
	switch {
	case planOnly && len(turn.Questions) > 0 && !slices.ContainsFunc(turn.Questions, isTheUsers):
		return "Nothing was run, and grounder is unsure of the wording. If it is clear to you, put each mention's binding, " +
			"the terms that are not open and the period into your own query. If not: " + askUser
	case len(turn.Questions) > 0:
		return askUser
	case turn.Action != nil && status != dialog.HandedOff:
		return showMessage + " " + afterAction(*turn.Action)
	case planOnly && (status == dialog.Resolved || status == dialog.Partial || status == dialog.Fallback):
		return afterPlan(turn)
	default:
		return cmp.Or(afterStatus[status], showMessage)
	}
}

// isTheUsers is false of a question about how to read the sentence, which an agent may know better.
func isTheUsers(q wire.Question) bool {
	return q.Kind != string(dialog.TermQuestion) && q.Kind != string(dialog.ReadingQuestion)
}

// afterPlan is for an agent that writes its own query, to which a question that grounder cannot answer is no dead end.
func afterPlan(turn wire.GroundResponse) string {
	next := ownQuery
	if slices.ContainsFunc(turn.Mentions, func(m wire.Mention) bool { return m.Decision != "resolve" }) {
		next += " A mention whose decision is not resolve has no binding: tell your user, and do not guess one."
	}
	if len(turn.Unused) > 0 {
		next += " The words in unused were not grounded, so your query must account for them."
	}
	if next == ownQuery && turn.Intent != nil && len(turn.Results) == 0 {
		return showMessage
	}
	if slices.ContainsFunc(turn.Terms, func(t wire.Term) bool { return t.Open }) {
		next += " A term that is open is a guess: do not apply it as it stands."
	}
	return next
}

func afterAction(action wire.Action) string {
	if action.Handoff != nil {
		return handOver
	}
	return cmp.Or(afterState[action.State], "Do not run the action. Tell your user its state and reason.")
}

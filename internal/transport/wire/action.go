package wire

import (
	"time"

	"grounder/dialog"
)

// Proposal asks whether an action may run.
type Proposal struct {
	ConversationID string            `json:"conversation_id" doc:"The conversation that grounded the arguments."`
	Name           string            `json:"name" doc:"An action of the domain."`
	Arguments      map[string]string `json:"arguments,omitempty" doc:"An entity id for each type that the action takes."`
	Fields         map[string]string `json:"fields,omitempty" doc:"The details that the action declares."`
}

// Dialog returns the proposal as the service takes it.
func (p Proposal) Dialog() dialog.Proposal {
	return dialog.Proposal{ConversationID: p.ConversationID, Name: p.Name, Arguments: p.Arguments, Fields: p.Fields}
}

// Decision is an approver's verdict.
type Decision struct {
	Approve bool   `json:"approve"`
	Reason  string `json:"reason,omitempty" doc:"Shown to the person who asked." example:"Checked against the receipt."`
}

// Outcome says how a claimed action ended.
type Outcome struct {
	OK     bool   `json:"ok"`
	Detail string `json:"detail,omitempty" doc:"What happened, or why it failed."`
}

// Action is something that a caller wants to run, and where the gate has it.
type Action struct {
	ID             string                   `json:"id"`
	ConversationID string                   `json:"conversation_id"`
	Name           string                   `json:"name"`
	Arguments      map[string]string        `json:"arguments" doc:"An entity id for each type that the action takes."`
	Fields         map[string]string        `json:"fields" doc:"Details kept from the request."`
	State          string                   `json:"state" enum:"needs_confirmation,needs_approval,cleared,claimed,done,failed,denied,cancelled,expired" example:"needs_confirmation"`
	Rule           string                   `json:"rule" doc:"The row of the gate that decided."`
	Reason         string                   `json:"reason" doc:"Why it is in its state: the gate's words, the approver's, or the outcome's detail."`
	Summary        string                   `json:"summary" doc:"The action with the graph's values, as the person and the approver are shown it."`
	CreatedAt      time.Time                `json:"created_at"`
	ExpiresAt      *time.Time               `json:"expires_at" doc:"Null once it no longer waits."`
	AskedBy        *string                  `json:"asked_by" doc:"The key that proposed it; null with no keys."`
	Earlier        []dialog.EarlierDecision `json:"earlier_decisions" doc:"The latest 20 on the same arguments, oldest first. Only an approver gets them, on reading an action that needs approval."`
	Question       *Question                `json:"question" doc:"The confirmation that a proposal has just opened."`
	Handoff        *Handoff                 `json:"handoff" doc:"Set once the action has failed too often."`
}

// NewAction converts an action.
func NewAction(a dialog.Action) Action {
	return Action{
		ID: a.ID, ConversationID: a.ConversationID, Name: a.Name,
		Arguments: orEmptyMap(a.Arguments), Fields: orEmptyMap(a.Fields),
		State: a.State, Rule: a.Rule, Reason: a.Reason, Summary: a.Summary,
		CreatedAt: a.CreatedAt, ExpiresAt: timeOrNull(a.ExpiresAt), AskedBy: orNull(a.AskedBy), Earlier: orEmpty(a.Earlier),
		Question: optional(a.Question, newQuestion), Handoff: optional(a.Handoff, newHandoff),
	}
}

// NewActions converts a list of actions.
func NewActions(actions []dialog.Action) []Action { return list(actions, NewAction) }

package ledger

import (
	"encoding/json"
	"slices"

	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/policy"
)

// gateEvent is the log's name for a pass through the gate; other events are moves.
const gateEvent = "gate"

// gateInput is what the log keeps of a decision, enough to make it again.
type gateInput struct {
	Arguments map[string]string `json:"arguments,omitempty"`
	Shown     []action.Entity   `json:"shown,omitempty"`
	Weighed   policy.Proposal   `json:"weighed"`
	Note      string            `json:"note,omitempty"`
}

// record notes that an action has changed, and why.
func (b *Book) record(a *action.Action, event, outcome, by string) {
	if !slices.Contains(b.changed, a) {
		b.changed = append(b.changed, a)
	}
	input, _ := json.Marshal(gateInput{a.Arguments, a.Shown, a.Weighed, a.Note}) // Plain strings, numbers and flags always encode.
	b.log = append(b.log, store.GateEntry{
		At: b.config.Now, ActionID: a.ID, Name: a.Name, Event: event, Outcome: outcome,
		Rule: string(a.Rule), Revision: b.config.Ontology.Revision, By: by, Input: input,
	})
}

package ledger

import (
	"context"
	"encoding/json"
	"fmt"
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
		Rule: string(a.Rule), Revision: b.config.Ontology.Revision, By: by, Input: input, Keys: keysOf(a.Arguments),
	})
}

// Decision is an entry of the gate log that an approver should know of, with what was written beside it.
type Decision struct {
	store.GateEntry
	Note string
}

// Decisions returns, oldest first, what approvers have decided on the same arguments, and the claims
// and outcomes of what may be the same action. It reads the log, which deleting a conversation leaves.
func (b *Book) Decisions(ctx context.Context, a *action.Action) ([]Decision, error) {
	entries, err := b.config.Store.Decisions(ctx, keysOf(a.Arguments))
	var decisions []Decision
	for _, entry := range entries {
		var input gateInput
		if err := json.Unmarshal(entry.Input, &input); err != nil {
			return nil, fmt.Errorf("reading the gate log of %s: %w", entry.ActionID, err)
		}
		earlier := &action.Action{Name: entry.Name, Arguments: input.Arguments, Weighed: input.Weighed}
		move := action.Move(entry.Event)
		if move == action.Claim {
			input.Note = "" // It is still the approver's.
		}
		decided := move == action.Approve || move == action.Reject
		if b.likeness(a, earlier) != unlike || decided && likeArguments(b.config.Ontology, a, earlier, false) != unlike {
			decisions = append(decisions, Decision{entry, input.Note})
		}
	}
	return decisions, err
}

package dialog

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/ontology"
)

// GateEntry is one decision about an action. The log outlives conversations.
type GateEntry struct {
	At       time.Time `json:"at"`
	ActionID string    `json:"action_id"`
	Name     string    `json:"name"`
	// Event is "gate", whose Outcome is a tier, or a move such as "approve", whose Outcome is the new state.
	Event   string `json:"event"`
	Outcome string `json:"outcome"`
	Rule    string `json:"rule"`
	// Revision is that of the ontology.
	Revision string `json:"revision"`
	By       string `json:"by"`
	// Input holds the arguments, the values shown, and all that the gate weighed.
	Input json.RawMessage `json:"input"`
}

// GateLog returns the log of one action, oldest first, or for an approver that of all when the id is empty.
func (s *Service) GateLog(ctx context.Context, caller Caller, actionID string, page Page) ([]GateEntry, error) {
	err := page.check()
	if err == nil && !caller.Has(Approver) {
		if err = caller.require(Approver); actionID != "" {
			_, err = s.call(caller).visible(ctx, actionID)
		}
	}
	if err != nil {
		return nil, err
	}
	rows, err := s.store.GateLog(ctx, store.GateFilter{ActionID: actionID, Limit: cmp.Or(page.Limit, defaultActions), Offset: page.Offset})
	if err == nil && len(rows) == 0 && actionID != "" && page.Offset == 0 {
		return nil, errNoAction
	}
	entries := make([]GateEntry, len(rows))
	for i, row := range rows {
		entries[i] = GateEntry{row.At, row.ActionID, row.Name, row.Event, row.Outcome, row.Rule, row.Revision, row.By, row.Input}
	}
	return entries, outward(err)
}

// GateShare says how often an action's confirmations and approvals were granted.
// A share near 1 over many decisions suggests that its tier could be lowered.
type GateShare struct {
	Name          string `json:"name"`
	Confirmations Share  `json:"confirmations"`
	Approvals     Share  `json:"approvals"`
}

// GateReport gives the shares for each action over a period. A zero time is an open end.
func (s *Service) GateReport(ctx context.Context, from, to time.Time) ([]GateShare, error) {
	counts, err := s.store.GateCounts(ctx, from, to)
	if err != nil {
		return nil, outward(err)
	}
	report := []GateShare{}
	declared := s.Grounder().Ontology().Actions
	for _, a := range declared {
		report = append(report, GateShare{Name: a.Name})
	}
	for _, count := range counts {
		at := slices.IndexFunc(declared, func(a *ontology.Action) bool { return a.Name == count.Name || slices.Contains(a.Formerly, count.Name) })
		if at < 0 {
			continue
		}
		switch move := action.Move(count.Event); move {
		case action.Confirm, action.Decline:
			report[at].Confirmations.add(count.Count, move == action.Confirm)
		case action.Approve, action.Reject:
			report[at].Approvals.add(count.Count, move == action.Approve)
		default:
		}
	}
	return report, nil
}

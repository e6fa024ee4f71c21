package action_test

import (
	"slices"
	"testing"
	"time"

	"grounder/internal/action"
	"grounder/policy"
)

var noon = time.Date(2026, 3, 18, 12, 0, 0, 0, time.UTC)

func proposal(tier policy.Tier) policy.Proposal {
	return policy.Proposal{Declared: true, Tier: tier, Complete: true, Grounded: true, Exists: true, FailureBudget: 1}
}

func admitted(tier policy.Tier) action.Action {
	var a action.Action
	a.Admit(proposal(tier), nil, noon, time.Hour)
	return a
}

// Every sequence of moves is tried, bar a hold, which only leads back to the start, so there is no other way to a claim.
func TestTheOnlyWayToAClaim(t *testing.T) {
	moves := []action.Move{
		action.Confirm, action.Decline, action.Cancel, action.Approve, action.Reject,
		action.Claim, action.Succeed, action.Fail, action.Expire,
	}
	var claims func(a action.Action, path []action.Move) [][]action.Move
	claims = func(a action.Action, path []action.Move) (found [][]action.Move) {
		for _, move := range moves {
			next, longer := a, append(slices.Clone(path), move)
			if next.Apply(move, noon, time.Hour) != nil {
				continue
			}
			if next.State == action.Claimed {
				found = append(found, longer)
			}
			found = append(found, claims(next, longer)...)
		}
		return found
	}
	for tier, want := range map[policy.Tier][][]action.Move{
		policy.Allow:   {{action.Claim}},
		policy.Confirm: {{action.Confirm, action.Claim}},
		policy.Approve: {{action.Confirm, action.Approve, action.Claim}},
		policy.Deny:    nil,
	} {
		if got := claims(admitted(tier), nil); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: claimed by %v, want %v", tier, got, want)
		}
	}
}

func TestAHoldVoidsTheYesAndTheApproval(t *testing.T) {
	a := admitted(policy.Approve)
	for _, step := range []struct {
		move action.Move
		want action.State
	}{
		{action.Confirm, action.NeedsApproval}, {action.Approve, action.Cleared},
		{action.Hold, action.NeedsConfirmation}, {action.Confirm, action.NeedsApproval},
	} {
		if err := a.Apply(step.move, noon, time.Hour); err != nil || a.State != step.want {
			t.Fatalf("%s led to %s, want %s: %v", step.move, a.State, step.want, err)
		}
	}
}

func TestOnlyWaitingActionsFallDue(t *testing.T) {
	a := admitted(policy.Allow)
	if a.Overdue(noon.Add(time.Hour-time.Second)) || !a.Overdue(noon.Add(time.Hour)) {
		t.Errorf("a cleared action should fall due after exactly its hour, at %v", a.ExpiresAt)
	}
	if err := a.Apply(action.Claim, noon, time.Hour); err != nil || a.Overdue(noon.AddDate(1, 0, 0)) {
		t.Errorf("a claimed action fell due, or was not claimed: %v", err)
	}
}

func TestStands(t *testing.T) {
	showing := func(amount string) []action.Entity {
		return []action.Entity{{ID: "order:1", Name: "1", Values: []action.Value{{Type: "order", Property: "amount", Value: amount}}}}
	}
	var a action.Action
	a.Admit(proposal(policy.Confirm), showing("10"), noon, time.Hour)
	if !a.Stands(proposal(policy.Confirm), showing("10")) {
		t.Error("nothing changed, yet it does not stand")
	}
	if a.Stands(proposal(policy.Confirm), showing("11")) {
		t.Error("it stands with another value")
	}
	if a.Stands(proposal(policy.Approve), showing("10")) {
		t.Error("it stands under a stricter tier")
	}
}

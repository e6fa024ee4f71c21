package policy_test

import (
	"testing"

	"grounder/policy"
)

func TestGate(t *testing.T) {
	type proposal = policy.Proposal
	tests := []struct {
		name   string
		change func(*proposal)
		tier   policy.Tier
		rule   policy.GateRule
	}{
		{"allowed", func(*proposal) {}, policy.Allow, policy.GateTier},
		{"nothing known", func(p *proposal) { *p = proposal{} }, policy.Deny, policy.GateUndeclared},
		{"a tier that does not exist", func(p *proposal) { p.Tier = "maybe" }, policy.Deny, policy.GateTier},
		{"the deny tier", func(p *proposal) { p.Tier = policy.Deny }, policy.Deny, policy.GateTier},
		{"the confirm tier", func(p *proposal) { p.Tier = policy.Confirm }, policy.Confirm, policy.GateTier},
		{"the approve tier", func(p *proposal) { p.Tier = policy.Approve }, policy.Approve, policy.GateTier},
		{"wrong arguments", func(p *proposal) { p.Complete = false }, policy.Deny, policy.GateArguments},
		{"ungrounded", func(p *proposal) { p.Grounded = false }, policy.Deny, policy.GateUngrounded},
		{"gone", func(p *proposal) { p.Exists = false }, policy.Deny, policy.GateGone},
		{"irreversible", func(p *proposal) { p.Irreversible = true }, policy.Confirm, policy.GateIrreversible},
		{"reversible and run before", func(p *proposal) { p.AlreadyRun = true }, policy.Allow, policy.GateTier},
		{"irreversible and run before", func(p *proposal) { p.Irreversible, p.AlreadyRun = true, true }, policy.Deny, policy.GateAlreadyRun},
		{"perhaps run under another name", func(p *proposal) { p.Irreversible, p.MaybeRun = true, 1 }, policy.Approve, policy.GateMaybeRun},
		{"a rename lowers no denial", func(p *proposal) { p.Irreversible, p.MaybeRun, p.DenyWhen = true, 1, true }, policy.Deny, policy.GateDenyWhen},
		{"approve_when", func(p *proposal) { p.ApproveWhen = true }, policy.Approve, policy.GateApproveWhen},
		{"deny_when outranks approve_when", func(p *proposal) { p.ApproveWhen, p.DenyWhen = true, true }, policy.Deny, policy.GateDenyWhen},
		{"one failure short of the budget", func(p *proposal) { p.Failures = 2 }, policy.Allow, policy.GateTier},
		{"the budget spent", func(p *proposal) { p.Failures = 3 }, policy.Deny, policy.GateBudget},
		{"with a person", func(p *proposal) { p.WithPerson = true }, policy.Deny, policy.GateWithPerson},
		{"doubtful", func(p *proposal) { p.Doubtful = true }, policy.Confirm, policy.GateDoubtful},
		{"doubt lowers no tier", func(p *proposal) { p.Doubtful, p.Tier = true, policy.Approve }, policy.Approve, policy.GateTier},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := proposal{Declared: true, Tier: policy.Allow, Complete: true, Grounded: true, Exists: true, FailureBudget: 3}
			test.change(&p)
			if tier, rule := policy.Gate(p); tier != test.tier || rule != test.rule {
				t.Errorf("got %s by %s, want %s by %s", tier, rule, test.tier, test.rule)
			}
		})
	}
}

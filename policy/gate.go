package policy

// Tier is what an action needs before it may run.
type Tier string

// The tiers, from the least guarded.
const (
	Allow Tier = "allow"
	// Confirm needs the user's yes.
	Confirm Tier = "confirm"
	// Approve needs the user's yes, and then an approver's.
	Approve Tier = "approve"
	Deny    Tier = "deny"
)

// GateRule names the row of the gate that decided.
type GateRule string

// The rules of the gate.
const (
	GateUndeclared   GateRule = "undeclared"
	GateArguments    GateRule = "arguments"
	GateUngrounded   GateRule = "ungrounded"
	GateGone         GateRule = "gone"
	GateAlreadyRun   GateRule = "already_run"
	GateDenyWhen     GateRule = "deny_when"
	GateBudget       GateRule = "failure_budget"
	GateWithPerson   GateRule = "handed_off"
	GateMaybeRun     GateRule = "maybe_run"
	GateApproveWhen  GateRule = "approve_when"
	GateIrreversible GateRule = "irreversible"
	GateDoubtful     GateRule = "doubtful"
	GateTier         GateRule = "tier"
)

// Proposal is everything that the gate weighs. Its zero value is denied.
type Proposal struct {
	// Declared says that the ontology has the action; Tier and Irreversible are from there.
	Declared     bool `json:"declared"`
	Tier         Tier `json:"tier"`
	Irreversible bool `json:"irreversible"`
	// Complete says that the arguments and fields are those that the action takes.
	Complete bool `json:"complete"`
	// Grounded says that the conversation grounded every argument.
	Grounded bool `json:"grounded"`
	// Exists says that the graph still holds every argument.
	Exists bool `json:"exists"`
	// AlreadyRun says that the same action on the same arguments is claimed or done.
	AlreadyRun bool `json:"already_run"`
	// MaybeRun counts the runs on the same keys that may be this action, under names that the ontology does not explain.
	MaybeRun    int  `json:"maybe_run,omitempty"`
	DenyWhen    bool `json:"deny_when"`
	ApproveWhen bool `json:"approve_when"`
	// Failures counts the recent failures of the same action, against FailureBudget.
	Failures      int `json:"failures"`
	FailureBudget int `json:"failure_budget"`
	// WithPerson says that the conversation has been handed off.
	WithPerson bool `json:"with_person"`
	// Doubtful says that the user may not have meant it, so even an allowed action is confirmed.
	Doubtful bool `json:"doubtful"`
}

// Gate decides what a proposal needs. The first row that holds decides, and
// whatever is not known to be allowed is denied.
func Gate(p Proposal) (Tier, GateRule) {
	switch {
	case !p.Declared:
		return Deny, GateUndeclared
	case p.Tier != Allow && p.Tier != Confirm && p.Tier != Approve:
		return Deny, GateTier
	case !p.Complete:
		return Deny, GateArguments
	case !p.Grounded:
		return Deny, GateUngrounded
	case !p.Exists:
		return Deny, GateGone
	case p.Irreversible && p.AlreadyRun:
		return Deny, GateAlreadyRun
	case p.DenyWhen:
		return Deny, GateDenyWhen
	case p.Failures >= p.FailureBudget:
		return Deny, GateBudget
	case p.WithPerson:
		return Deny, GateWithPerson
	case p.Irreversible && p.MaybeRun > 0:
		return Approve, GateMaybeRun
	case p.ApproveWhen:
		return Approve, GateApproveWhen
	case p.Tier == Allow && p.Irreversible:
		return Confirm, GateIrreversible
	case p.Tier == Allow && p.Doubtful:
		return Confirm, GateDoubtful
	default:
		return p.Tier, GateTier
	}
}

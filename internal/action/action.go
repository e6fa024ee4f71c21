// Package action holds an action's states and the moves between them. It does
// no I/O: the caller reads the graph, asks the gate and stores the result.
package action

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"grounder/policy"
)

// State is where an action stands.
type State string

// The states.
const (
	NeedsConfirmation State = "needs_confirmation"
	NeedsApproval     State = "needs_approval"
	Cleared           State = "cleared"
	Claimed           State = "claimed"
	Done              State = "done"
	Failed            State = "failed"
	Denied            State = "denied"
	Cancelled         State = "cancelled"
	Expired           State = "expired"
)

// WaitingStates are those from which an action may still be cancelled, and in which it expires.
var WaitingStates = []State{NeedsConfirmation, NeedsApproval, Cleared}

// States lists every state.
var States = slices.Concat(WaitingStates, []State{Claimed, Done, Failed, Denied, Cancelled, Expired})

// Names returns states as plain strings.
func Names(states ...State) []string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = string(state)
	}
	return names
}

// Waiting reports whether the state is one of WaitingStates.
func (s State) Waiting() bool { return slices.Contains(WaitingStates, s) }

// Final reports whether no move leaves the state.
func (s State) Final() bool { return !s.Waiting() && s != Claimed }

// Move is something that happens to an action after the gate.
type Move string

// The moves.
const (
	Confirm Move = "confirm"
	// Decline is the user's no; Cancel is any other withdrawal.
	Decline Move = "decline"
	Cancel  Move = "cancel"
	// Hold takes a yes back for the user to give again.
	Hold    Move = "hold"
	Approve Move = "approve"
	Reject  Move = "reject"
	Claim   Move = "claim"
	Succeed Move = "succeed"
	Fail    Move = "fail"
	Expire  Move = "expire"
)

var moves = map[Move]struct {
	from []State
	to   State
}{
	Confirm: {[]State{NeedsConfirmation}, Cleared},
	Decline: {[]State{NeedsConfirmation}, Cancelled},
	Cancel:  {WaitingStates, Cancelled},
	Hold:    {[]State{NeedsApproval, Cleared}, NeedsConfirmation},
	Approve: {[]State{NeedsApproval}, Cleared},
	Reject:  {[]State{NeedsApproval}, Denied},
	Claim:   {[]State{Cleared}, Claimed},
	Succeed: {[]State{Claimed}, Done},
	Fail:    {[]State{Claimed}, Failed},
	Expire:  {WaitingStates, Expired},
}

// Action is one proposal and its history. It is stored as JSON, so its field
// names are part of the stored format.
type Action struct {
	ID             string `json:"id"`
	ConversationID string `json:"conversation_id"`
	Owner          string `json:"owner"`
	Language       string `json:"language"`
	// Request numbers the request of the conversation that the action came from.
	Request int `json:"request"`

	Name string `json:"name"`
	// Arguments map a type to an entity id.
	Arguments map[string]string `json:"arguments,omitempty"`
	Fields    map[string]string `json:"fields,omitempty"`

	// Weighed is what the gate last saw, and Tier and Rule what it made of it.
	Weighed policy.Proposal `json:"weighed"`
	Tier    policy.Tier     `json:"tier"`
	Rule    policy.GateRule `json:"rule"`
	// Shown are the graph's values that a confirmation and an approval bind to.
	Shown []Entity `json:"shown,omitempty"`
	// Round counts the passes through the gate. A yes holds for one round.
	Round int `json:"round"`

	State State `json:"state"`
	// LastMove is empty until something has happened since the gate.
	LastMove Move `json:"last_move,omitempty"`
	// Note is the approver's reason, or the detail of the outcome.
	Note string `json:"note,omitempty"`
	// Approval is the approver's reason for as long as the approval stands, which the outcome does not replace.
	Approval string `json:"approval,omitempty"`
	// Run is the place of an irreversible action's claim among those on the same keys.
	Run int `json:"run,omitempty"`

	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	// ExpiresAt is zero unless the state is a waiting one.
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	// Version is the stored version that this was read at.
	Version int `json:"-"`
}

// Entity is an argument as the graph held it.
type Entity struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Values []Value `json:"values,omitempty"`
	// Namesake is nil when no other entity has its name.
	Namesake *Namesake `json:"namesake,omitempty"`
}

// Value is an attribute of an entity, or the name of a neighbour by a relation.
type Value struct {
	Type     string `json:"type"`
	Relation string `json:"relation,omitempty"`
	Property string `json:"property,omitempty"`
	Value    string `json:"value"`
	// Namesake is set for a neighbour whose name another entity has too.
	Namesake *Namesake `json:"namesake,omitempty"`
}

// Namesake says which is meant of the entities that share a type and a name.
type Namesake struct {
	ID      string  `json:"id"`
	Details []Value `json:"details,omitempty"`
	// ByKey says that the details may fit another, so that only the key tells.
	ByKey bool `json:"by_key,omitempty"`
}

// same reports whether two values say the same of the same neighbour. What tells a neighbour from its
// namesakes is left out, since that changes when they do.
func (v Value) same(other Value) bool {
	if v.Namesake != nil && other.Namesake != nil && v.Namesake.ID != other.Namesake.ID {
		return false
	}
	v.Namesake, other.Namesake = nil, nil
	return v == other
}

// Key is the same for two actions exactly when their arguments are.
func (a *Action) Key() string {
	if len(a.Arguments) == 0 {
		return "{}"
	}
	key, _ := json.Marshal(a.Arguments) // A map of strings always encodes, with its keys sorted.
	return string(key)
}

// Duplicates reports whether another action is the same as this one, and can run only once.
func (a *Action) Duplicates(other *Action) bool {
	return other.ID != a.ID && other.Weighed.Irreversible && other.Name == a.Name && other.Key() == a.Key()
}

// Admit puts the action through the gate, which voids any earlier yes or approval.
func (a *Action) Admit(weighed policy.Proposal, shown []Entity, now time.Time, ttl time.Duration) {
	a.Weighed, a.Shown, a.LastMove, a.Note, a.Approval = weighed, shown, "", "", ""
	a.Tier, a.Rule = policy.Gate(weighed)
	a.Round++
	switch a.Tier {
	case policy.Allow:
		a.enter(Cleared, now, ttl)
	case policy.Confirm, policy.Approve:
		a.enter(NeedsConfirmation, now, ttl)
	default:
		a.enter(Denied, now, ttl)
	}
}

// Stands reports whether what was shown and decided still holds.
func (a *Action) Stands(weighed policy.Proposal, shown []Entity) bool {
	tier, _ := policy.Gate(weighed)
	return tier == a.Tier && weighed.MaybeRun <= a.Weighed.MaybeRun && slices.EqualFunc(a.Shown, shown, func(was, is Entity) bool {
		return was.ID == is.ID && was.Name == is.Name && slices.EqualFunc(was.Values, is.Values, Value.same)
	})
}

// Overdue reports whether the action has waited past its time.
func (a *Action) Overdue(now time.Time) bool {
	return a.State.Waiting() && !now.Before(a.ExpiresAt)
}

// Apply makes a move, or says why the action's state does not allow it.
func (a *Action) Apply(move Move, now time.Time, ttl time.Duration) error {
	step := moves[move]
	if !slices.Contains(step.from, a.State) {
		return fmt.Errorf("the action's state is %s", a.State)
	}
	if move == Confirm && a.Tier != policy.Confirm {
		step.to = NeedsApproval
	}
	if move == Hold || move == Cancel || move == Expire {
		a.Note, a.Approval = "", "" // The approval that they explained is void.
	}
	a.LastMove = move
	a.enter(step.to, now, ttl)
	return nil
}

func (a *Action) enter(state State, now time.Time, ttl time.Duration) {
	a.State, a.UpdatedAt, a.ExpiresAt = state, now, time.Time{}
	if state.Waiting() {
		a.ExpiresAt = now.Add(ttl)
	}
}

// Neighbours returns the names of one type that the action's arguments were shown with, such as their owners.
func (a *Action) Neighbours(typ string) (names []string) {
	for _, entity := range a.Shown {
		for _, v := range entity.Values {
			if v.Relation != "" && v.Type == typ {
				names = append(names, v.Value)
			}
		}
	}
	return names
}

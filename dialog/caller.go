package dialog

// Role says what a key may do.
type Role string

// The roles.
const (
	// Agent holds conversations, and proposes, claims and reports their actions.
	Agent Role = "agent"
	// Approver reads every action and decides on those of other keys.
	Approver Role = "approver"
	// Admin may do both, and operate the service.
	Admin Role = "admin"
)

// Caller is who makes a call. The zero Caller is the local user of a service
// with no keys, who may do anything.
type Caller struct {
	Name string
	Role Role
}

// Has reports whether the caller may act in a role.
func (c Caller) Has(role Role) bool {
	return c.local() || c.Role == role || c.Role == Admin
}

func (c Caller) local() bool { return c == Caller{} }

// signature is how the gate log names the caller.
func (c Caller) signature() string {
	if c.local() {
		return "local caller (no keys set)"
	}
	return c.Name
}

func (c Caller) require(role Role) error {
	if !c.Has(role) {
		return refuse(ErrForbidden, "this needs a key with the role %s", role)
	}
	return nil
}

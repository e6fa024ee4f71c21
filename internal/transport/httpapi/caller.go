package httpapi

import (
	"context"

	"grounder/dialog"
)

// identity tells a client whose key it holds, so that it offers only what the key may do.
type identity struct {
	Name  *string       `json:"name" doc:"The key's name; null with no keys."`
	Roles []dialog.Role `json:"roles" doc:"Every role that the key may act in: agent, approver or admin."`
}

func (a *api) addCaller() {
	serve(a, route{
		pattern: "GET /caller", id: "describe-caller",
		summary:  "Say whose key this is, and what it may do",
		response: `{"name": "bot", "roles": ["agent"]}`,
	}, func(_ context.Context, caller dialog.Caller, _ *noInput) (identity, error) {
		var who identity
		if caller.Name != "" {
			who.Name = &caller.Name
		}
		for _, role := range []dialog.Role{dialog.Agent, dialog.Approver, dialog.Admin} {
			if caller.Has(role) {
				who.Roles = append(who.Roles, role)
			}
		}
		return who, nil
	})
}

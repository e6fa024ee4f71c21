package httpapi

import (
	"context"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

// KeyInput is exported because huma reads only exported embedded structs.
type KeyInput struct {
	Key string `header:"Idempotency-Key" doc:"Makes a repeat of the request return the first answer. The same key with another body or id is 422."`
}

type proposalInput struct {
	KeyInput
	Body wire.Proposal
}

type claimInput struct {
	ID string `path:"id" example:"a_abyu7phidshbbcf3eevvez34tj"`
	KeyInput
}

type actionInput struct {
	ID string `path:"id" example:"a_abyu7phidshbbcf3eevvez34tj"`
}

type actionsInput struct {
	State string `query:"state" doc:"Only the actions in this state." example:"needs_approval"`
	PageInput
}

type decisionInput struct {
	ID string `path:"id" example:"a_abyu7phidshbbcf3eevvez34tj"`
	KeyInput
	Body wire.Decision
}

type outcomeInput struct {
	ID string `path:"id" example:"a_abyu7phidshbbcf3eevvez34tj"`
	KeyInput
	Body wire.Outcome
}

type gateLogInput struct {
	Action string `query:"action_id" doc:"Only the entries of this action."`
	PageInput
}

func (a *api) addActions() {
	a.addActionMoves()
	serve(a, route{
		pattern: "GET /actions", id: "list-actions",
		summary: "List actions, oldest first",
		details: "An agent sees its own, and an approver all.",
	}, func(ctx context.Context, caller dialog.Caller, in *actionsInput) ([]wire.Action, error) {
		actions, err := a.service.Actions(ctx, caller, in.State, dialog.Page(in.PageInput))
		return wire.NewActions(actions), err
	})
	serve(a, route{pattern: "GET /actions/{id}", id: "get-action", summary: "Read an action"},
		func(ctx context.Context, caller dialog.Caller, in *actionInput) (wire.Action, error) {
			return actionReply(a.service.Action(ctx, caller, in.ID))
		})
	serve(a, route{
		pattern: "GET /gate/log", id: "gate-log",
		summary: "Read the gate's decisions, oldest first",
		details: "Each has its input, its rule, the domain's revision and who decided. An agent must name one of its own actions.",
	}, func(ctx context.Context, caller dialog.Caller, in *gateLogInput) ([]dialog.GateEntry, error) {
		return a.service.GateLog(ctx, caller, in.Action, dialog.Page(in.PageInput))
	})
	serve(a, route{
		pattern: "GET /gate/report", id: "gate-report", role: dialog.Approver,
		summary: "Give each action's share of confirmations and approvals that were granted",
	}, func(ctx context.Context, _ dialog.Caller, in *periodInput) ([]dialog.GateShare, error) {
		return a.service.GateReport(ctx, in.From, in.To)
	})
}

func (a *api) addActionMoves() {
	serve(a, route{
		pattern: "POST /actions", id: "propose-action", role: dialog.Agent,
		summary: "Propose an action",
		details: "Opens a confirm question in the conversation where one is due. A denial is a 200 with its reason.",
		request: `{"conversation_id": "ID", "name": "ACTION", "arguments": {"TYPE": "TYPE:KEY"}}`,
	}, func(ctx context.Context, caller dialog.Caller, in *proposalInput) (wire.Action, error) {
		return actionReply(a.service.Once(in.Key).Propose(ctx, caller, in.Body.Dialog()))
	})
	serve(a, route{
		pattern: "POST /actions/{id}/decision", id: "decide-action", role: dialog.Approver,
		summary: "Approve or reject an action",
		details: "No key decides on its own action. A second decision is 409.",
		request: `{"approve": true, "reason": "Checked against the receipt."}`,
	}, func(ctx context.Context, caller dialog.Caller, in *decisionInput) (wire.Action, error) {
		return actionReply(a.service.Once(in.Key).Decide(ctx, caller, in.ID, in.Body.Approve, in.Body.Reason))
	})
	serve(a, route{
		pattern: "POST /actions/{id}/claim", id: "claim-action", role: dialog.Agent,
		summary: "Take a cleared action, to run it",
		details: "One claim succeeds; any other is 409, unless it repeats the Idempotency-Key of that one. Run the action only after a 200.",
	}, func(ctx context.Context, caller dialog.Caller, in *claimInput) (wire.Action, error) {
		return actionReply(a.service.Once(in.Key).Claim(ctx, caller, in.ID))
	})
	serve(a, route{
		pattern: "POST /actions/{id}/outcome", id: "report-action", role: dialog.Agent,
		summary: "Report how a claimed action ended",
		request: `{"ok": false, "detail": "The other system timed out."}`,
	}, func(ctx context.Context, caller dialog.Caller, in *outcomeInput) (wire.Action, error) {
		return actionReply(a.service.Once(in.Key).Report(ctx, caller, in.ID, in.Body.OK, in.Body.Detail))
	})
}

func actionReply(action *dialog.Action, err error) (wire.Action, error) {
	if err != nil {
		return wire.Action{}, err
	}
	return wire.NewAction(*action), nil
}

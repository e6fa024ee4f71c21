package mcpserver

import (
	"context"
	"fmt"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

type matchResult struct {
	Next string `json:"next" doc:"What you should do now."`
	wire.MatchResponse
}

type turnInput struct {
	wire.GroundRequest
	// Now hides the request's own, whose decoding error would show Go's layout of a time.
	Now            string `json:"now,omitempty" doc:"The RFC 3339 time that calendar words refer to in this turn; leave out for the present."`
	IdempotencyKey string `json:"idempotency_key,omitempty" doc:"Makes a repeat of the call return the first result."`
}

func (in turnInput) request() (dialog.Request, error) {
	request, err := in.Dialog()
	request.IdempotencyKey = in.IdempotencyKey
	if in.Now != "" && request.Now.UnmarshalText([]byte(in.Now)) != nil {
		return request, fmt.Errorf("%w: now must be in RFC 3339, such as 2026-03-18T10:00:00+09:00", dialog.ErrInvalid)
	}
	return request, err
}

type turnResult struct {
	Next string `json:"next" doc:"What you should do now."`
	wire.GroundResponse
}

type actionInput struct {
	ActionID string `json:"action_id" doc:"The action's id."`
}

type keyInput struct {
	Key string `json:"idempotency_key,omitempty" doc:"Makes a repeat of the call return the first result. Repeat it only if you got no result."`
}

type proposalInput struct {
	wire.Proposal
	keyInput
}

type claimInput struct {
	actionInput
	keyInput
}

type outcomeInput struct {
	actionInput
	wire.Outcome
	keyInput
}

type actionResult struct {
	Next string `json:"next" doc:"What you should do now."`
	wire.Action
}

func (t tools) addGrounding() {
	add(t, tool{
		name: "describe_domain", title: "Describe the domain", readOnly: true,
		description: "Lists the graph's types, fields, sample values, relations, business words and actions. " +
			"Call it once, to learn what can be asked and which names the other tools take.",
	}, func(ctx context.Context, _ struct{}) (dialog.Description, error) { return t.service.Describe(ctx) })

	add(t, tool{
		name: "match_names", title: "Match names", readOnly: true,
		description: "Looks up names, codes or an attribute's values as someone typed them, and says for each whether it settles on one. " +
			"Stores nothing. For a whole question, or a name that an action will need, use ground.",
	}, func(ctx context.Context, in wire.MatchRequest) (matchResult, error) {
		response, err := in.Match(ctx, t.service, t.caller)
		return matchResult{afterMatch(response), response}, err
	})

	add(t, tool{
		name: "ground", title: "Ground a turn",
		description: "Takes one turn of a conversation: the user's words, unchanged, as text, or a question that you write as query, such as " +
			`{"of":{"type":"T","where":[{"has":{"type":"U","where":[{"is":{"text":"a name"}}]}}]},"show":[{"figure":"count"}]}. ` +
			"Returns the answer from the graph, or a question that you must put to the user; send their reply here " +
			"with the same conversation_id. With execute false it runs nothing, and gives the bindings, terms and period for a query of your own.",
	}, func(ctx context.Context, in turnInput) (turnResult, error) {
		request, err := in.request()
		if err != nil {
			return turnResult{}, err
		}
		response, err := t.service.Ground(ctx, t.caller, request)
		if err != nil {
			return turnResult{}, err
		}
		turn := wire.NewGroundResponse(response)
		return turnResult{afterTurn(turn, request.PlanOnly), turn}, nil
	})
}

func (t tools) addActions() {
	add(t, tool{
		name: "propose_action", title: "Propose an action",
		description: "Asks whether an action of the domain may run, on entities that ground has resolved in this conversation. " +
			"Nothing is run. The result's state says what it still needs; a denial is a normal result, with its reason.",
	}, func(ctx context.Context, in proposalInput) (actionResult, error) {
		return newActionResult(t.service.Once(in.Key).Propose(ctx, t.caller, in.Dialog()))
	})

	add(t, tool{
		name: "get_action", title: "Read an action", readOnly: true,
		description: "Reads an action's present state, such as whether an approver has decided on it.",
	}, func(ctx context.Context, in actionInput) (actionResult, error) {
		return newActionResult(t.service.Action(ctx, t.caller, in.ActionID))
	})

	add(t, tool{
		name: "claim_action", title: "Claim an action",
		description: "Takes a cleared action, once, just before you run it. If this fails, do not run the action.",
	}, func(ctx context.Context, in claimInput) (actionResult, error) {
		result, err := newActionResult(t.service.Once(in.Key).Claim(ctx, t.caller, in.ActionID))
		result.Next = runIt
		return result, err
	})

	add(t, tool{
		name: "report_action", title: "Report an outcome",
		description: "Records whether an action that you claimed and ran succeeded. Call it after every claim, also on a failure.",
	}, func(ctx context.Context, in outcomeInput) (actionResult, error) {
		return newActionResult(t.service.Once(in.Key).Report(ctx, t.caller, in.ActionID, in.OK, in.Detail))
	})
}

func newActionResult(action *dialog.Action, err error) (actionResult, error) {
	if err != nil {
		return actionResult{}, err
	}
	converted := wire.NewAction(*action)
	return actionResult{afterAction(converted), converted}, nil
}

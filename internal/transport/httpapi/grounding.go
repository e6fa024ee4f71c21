package httpapi

import (
	"context"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

type matchInput struct{ Body wire.MatchRequest }

type groundInput struct {
	IdempotencyKey string `header:"Idempotency-Key" doc:"Makes a repeat of the request return the first answer. The same key with another body is 422."`
	Body           wire.GroundRequest
}

func (a *api) addGrounding() {
	serve(a, route{
		pattern: "POST /match", id: "match", role: dialog.Agent,
		summary: "Look names up",
		details: "Scores each name's candidates and decides whether it is settled. With attribute, the candidates are that attribute's stored values. Nothing is stored.",
		request: `{"queries": [{"text": "Acme", "limit": 3}]}`,
	}, a.match)
	serve(a, route{
		pattern: "POST /ground", id: "ground", role: dialog.Agent,
		summary: "Take one turn of a conversation",
		details: "Send what a person typed as text, or a question as data as query. A faulty query is 422, with faults. " +
			"An unknown conversation is 404, an expired one 410, and an answer to a question that is no longer open, or another within than the first turn's, 409.",
		request: `{"text": "Tell me about Acme"}`,
	}, a.ground)
	serve(a, route{
		pattern: "GET /domain", id: "describe-domain",
		summary: "Say what can be asked",
		details: "The types, relations, business words and actions of the domain, with example questions.",
		response: `{"name": "mine", "revision": "9f2c41d0", "timezone": "UTC", "floor": 0.7, "margin": 0.15,
			"types": [{"name": "firm", "terms": {"en": ["firm"]}, "labels": ["Firm"], "key": "id", "attributes": []}],
			"relations": [], "concepts": [], "measures": [], "thresholds": [], "intents": [], "actions": [],
			"examples": {"en": ["Tell me about Acme"]}, "flow": []}`,
	}, func(ctx context.Context, _ dialog.Caller, _ *noInput) (dialog.Description, error) {
		return a.service.Describe(ctx)
	})
}

func (a *api) match(ctx context.Context, caller dialog.Caller, in *matchInput) (wire.MatchResponse, error) {
	return in.Body.Match(ctx, a.service, caller)
}

func (a *api) ground(ctx context.Context, caller dialog.Caller, in *groundInput) (wire.GroundResponse, error) {
	request, err := in.Body.Dialog()
	if err != nil {
		return wire.GroundResponse{}, err
	}
	request.IdempotencyKey = in.IdempotencyKey
	callOf(ctx).text = request.Text
	response, err := a.service.Ground(ctx, caller, request)
	if err != nil {
		return wire.GroundResponse{}, err
	}
	callOf(ctx).conversation = response.ConversationID
	return wire.NewGroundResponse(response), nil
}

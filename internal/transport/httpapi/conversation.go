package httpapi

import (
	"context"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

type conversationInput struct {
	ID string `path:"id" example:"c_izs7qx7vxowcu67wailj7aiibs"`
}

type conversationsInput struct {
	User string `query:"user" doc:"Only this user's." example:"u-17"`
	PageInput
}

type factInput struct {
	ID   string `path:"id" example:"c_izs7qx7vxowcu67wailj7aiibs"`
	Fact string `path:"fact" doc:"The fact's id." example:"f1"`
}

type resultsInput struct {
	ID   string `path:"id" example:"c_izs7qx7vxowcu67wailj7aiibs"`
	Turn int    `path:"turn" example:"1"`
	PageInput
}

// PageInput is exported because huma reads only exported embedded structs.
type PageInput struct {
	Limit  int `query:"limit" doc:"How many to return, at most 10,000." example:"20"`
	Offset int `query:"offset" doc:"How many to skip."`
}

func (a *api) addConversations() {
	serve(a, route{
		pattern: "GET /conversations", id: "list-conversations", role: dialog.Agent,
		summary: "List the key's conversations, the latest first",
		details: "Those that have not expired, 100 at a time.",
	}, func(ctx context.Context, caller dialog.Caller, in *conversationsInput) (wire.ConversationList, error) {
		listed, err := a.service.ConversationsOf(ctx, caller, in.User, dialog.Page(in.PageInput))
		return wire.NewConversationList(listed), err
	})
	serve(a, route{
		pattern: "GET /conversations/{id}", id: "get-conversation", role: dialog.Agent,
		summary: "Read a conversation's turns, open questions and facts",
	}, func(ctx context.Context, caller dialog.Caller, in *conversationInput) (wire.Conversation, error) {
		conversation, err := a.service.Conversation(ctx, caller, in.ID)
		if err != nil {
			return wire.Conversation{}, err
		}
		return wire.NewConversation(conversation), nil
	})
	serveEmpty(a, route{
		pattern: "DELETE /conversations/{id}", id: "delete-conversation", role: dialog.Agent,
		summary: "Delete a conversation",
		details: "Its claimed, done and failed actions are kept, and so is the gate log.",
	}, func(ctx context.Context, caller dialog.Caller, in *conversationInput) error {
		return a.service.Delete(ctx, caller, in.ID)
	})
	serveEmpty(a, route{
		pattern: "DELETE /conversations/{id}/facts/{fact}", id: "forget-fact", role: dialog.Agent,
		summary: "Forget one fact",
	}, func(ctx context.Context, caller dialog.Caller, in *factInput) error {
		return a.service.Forget(ctx, caller, in.ID, in.Fact)
	})
	serve(a, route{
		pattern: "GET /conversations/{id}/turns/{turn}/results", id: "page-results", role: dialog.Agent,
		summary: "Page the rows of an earlier turn",
		details: "Runs the turn's queries again, and adds no turn.",
	}, func(ctx context.Context, caller dialog.Caller, in *resultsInput) ([]wire.Result, error) {
		results, err := a.service.Results(ctx, caller, in.ID, in.Turn, dialog.Page(in.PageInput))
		return wire.NewResults(results), err
	})
}

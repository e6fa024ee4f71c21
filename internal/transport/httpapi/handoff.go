package httpapi

import (
	"context"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

type handoffsInput struct {
	State string `query:"state" doc:"Only the hand-offs that are open, or closed." example:"open"`
	PageInput
}

type handoffInput struct {
	ID string `path:"id" example:"h_izs7qx7vxowcu67wailj7aiibs"`
}

type handoffReplyInput struct {
	ID string `path:"id" example:"h_izs7qx7vxowcu67wailj7aiibs"`
	KeyInput
	Body wire.HandoffReply
}

func (a *api) addHandoffs() {
	serve(a, route{
		pattern: "GET /handoffs", id: "list-handoffs", role: dialog.Approver,
		summary: "List the conversations that were given to a person, oldest first",
		details: "Those of every key, 100 at a time, each with its summary, its turns and its waiting actions.",
	}, func(ctx context.Context, caller dialog.Caller, in *handoffsInput) (wire.HandoffList, error) {
		queue, err := a.service.Handoffs(ctx, caller, in.State, dialog.Page(in.PageInput))
		return wire.NewHandoffList(queue), err
	})
	serve(a, route{pattern: "GET /handoffs/{id}", id: "get-handoff", role: dialog.Approver, summary: "Read a hand-off"},
		func(ctx context.Context, caller dialog.Caller, in *handoffInput) (wire.QueuedHandoff, error) {
			return handoffReply(a.service.Handoff(ctx, caller, in.ID))
		})
	serve(a, route{
		pattern: "POST /handoffs/{id}/reply", id: "reply-to-handoff", role: dialog.Approver,
		summary: "Write to the user, or close a hand-off",
		details: "The words become a turn of the conversation, and the user's next turn passes them on. " +
			"A closed hand-off is 409, and text for a conversation that has expired 410.",
		request: `{"text": "I have sorted it out.", "close": true}`,
	}, func(ctx context.Context, caller dialog.Caller, in *handoffReplyInput) (wire.QueuedHandoff, error) {
		return handoffReply(a.service.Once(in.Key).Reply(ctx, caller, in.ID, in.Body.Text, in.Body.Close))
	})
}

func handoffReply(handoff *dialog.QueuedHandoff, err error) (wire.QueuedHandoff, error) {
	if err != nil {
		return wire.QueuedHandoff{}, err
	}
	return wire.NewQueuedHandoff(*handoff), nil
}

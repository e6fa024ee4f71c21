package httpapi

import (
	"context"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

type wordsInput struct {
	User string `query:"user" doc:"Whose words; the domain's if left out." example:"u-17"`
}

type wordInput struct {
	ID string `path:"id" example:"w_izs7qx7vxowcu67wailj7aiibs"`
}

type newWordInput struct {
	KeyInput
	Body wire.WordRequest
}

type userInput struct {
	User  string `path:"user" example:"u-17"`
	Owner string `query:"owner" doc:"For an admin: the key whose user it is, if not the admin's own."`
}

func (a *api) addWords() {
	serve(a, route{
		pattern: "GET /words", id: "list-words", role: dialog.Agent,
		summary: "List a user's words, or the domain's",
		details: "An agent gets those of its own user, and an admin those of that id under every key.",
	}, func(ctx context.Context, caller dialog.Caller, in *wordsInput) (wire.WordList, error) {
		words, err := a.service.Words(ctx, caller, in.User)
		return wire.NewWordList(words), err
	})
	serveEmpty(a, route{
		pattern: "DELETE /words/{id}", id: "forget-word", role: dialog.Agent,
		summary: "Forget a word, or an earlier answer",
		details: "Another key's is 404, and only an admin may forget a word of the domain.",
	}, func(ctx context.Context, caller dialog.Caller, in *wordInput) error {
		return a.service.ForgetWord(ctx, caller, in.ID)
	})
	serve(a, route{
		pattern: "GET /words/suggestions", id: "suggest-words", role: dialog.Admin,
		summary: "List what several users settled the same way, and what was not understood",
		details: "At most 100 of each. Nothing serves the domain until it is sent to POST /words.",
		response: `{"suggestions": [{"id": "s_5d41402abc4b2a76b971", "kind": "alias", "key": "AC", "value": "type:key",
			"op": null, "about": null, "label": "Acme Ltd.", "count": 3, "others": 0}]}`,
	}, func(ctx context.Context, caller dialog.Caller, _ *noInput) (wire.SuggestionList, error) {
		suggestions, err := a.service.Suggestions(ctx, caller)
		return wire.NewSuggestionList(suggestions), err
	})
	serve(a, route{
		pattern: "POST /words", id: "add-word", role: dialog.Admin,
		summary: "Give the whole domain a word, or accept a suggestion",
		details: "It serves on every replica once this has answered, in place of any other meaning that the domain had for it.",
		request: `{"key": "AC", "value": "type:key"}`,
	}, func(ctx context.Context, caller dialog.Caller, in *newWordInput) (wire.Word, error) {
		word, err := a.service.Once(in.Key).AddWord(ctx, caller, dialog.NewWord(in.Body))
		if err != nil {
			return wire.Word{}, err
		}
		return wire.NewWord(*word), nil
	})
	serveEmpty(a, route{
		pattern: "DELETE /users/{user}", id: "delete-user", role: dialog.Agent,
		summary: "Delete a user's words, earlier answers and conversations",
		details: "Their claimed, done and failed actions are kept, and so is the gate log.",
	}, func(ctx context.Context, caller dialog.Caller, in *userInput) error {
		return a.service.DeleteUser(ctx, caller, in.Owner, in.User)
	})
}

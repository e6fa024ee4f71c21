package httpapi

import (
	"context"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

type completionRequest struct {
	Text   string      `json:"text" maxLength:"200" doc:"What has been typed, up to the caret."`
	User   string      `json:"user,omitempty" doc:"The person whose taught words are offered too."`
	Within wire.Within `json:"within,omitempty" doc:"{type: {attribute: [values]}}: hides those types' other nodes."`
}

type completionInput struct{ Body completionRequest }

type completion struct {
	Text     string `json:"text" doc:"A name, an alias or a taught word." example:"Acme Ltd."`
	Type     string `json:"type" doc:"That of an entity which bears it, or that the word is about."`
	Replaces string `json:"replaces" doc:"The end of the typed text that it takes the place of." example:"Acm"`
}

type completionList struct {
	Completions []completion `json:"completions" doc:"At most eight, those that go on from the most words first."`
}

func (a *api) addCompletion() {
	serve(a, route{
		pattern: "POST /complete", id: "complete-name", role: dialog.Agent,
		summary: "Complete the name that is being typed",
		details: "Offers names that begin as the text's last words do, from three keystrokes on, the shortest first. Nothing is stored or counted.",
		request: `{"text": "Tell me about Acm"}`,
	}, a.complete)
}

func (a *api) complete(ctx context.Context, caller dialog.Caller, in *completionInput) (completionList, error) {
	within, err := in.Body.Within.Grounding()
	if err != nil {
		return completionList{}, err
	}
	found, err := a.service.Complete(ctx, caller, in.Body.User, within, in.Body.Text)
	offered := make([]completion, len(found))
	for i, c := range found {
		offered[i] = completion(c)
	}
	return completionList{offered}, err
}

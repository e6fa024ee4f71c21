package httpapi

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"grounder/dialog"
	"grounder/grounding"
)

type namesakesRequest struct {
	IDs []string `json:"ids" minItems:"2" maxItems:"5" uniqueItems:"true" doc:"The ids of entities."`
}

type namesakesInput struct{ Body namesakesRequest }

type namesake struct {
	ID      string             `json:"id" example:"type:key"`
	Details []grounding.Detail `json:"details" doc:"What an option would say of it: values of its own or of its neighbours."`
}

type namesakeList struct {
	Namesakes []namesake `json:"namesakes" doc:"One for each entity that the graph still holds."`
}

func (a *api) addNamesakes() {
	serve(a, route{
		pattern: "POST /namesakes", id: "tell-namesakes-apart", role: dialog.Agent,
		summary: "Say what tells a few entities apart",
		details: "Gives the details that the options of a question between them would show. Nothing is stored.",
		request: `{"ids": ["TYPE:KEY", "TYPE:OTHER"]}`,
	}, a.tellApart)
}

func (a *api) tellApart(ctx context.Context, _ dialog.Caller, in *namesakesInput) (namesakeList, error) {
	grounder := a.service.Grounder()
	for i, id := range in.Body.IDs {
		if typ, _, found := strings.Cut(id, ":"); !found || grounder.Ontology().Type(typ) == nil {
			return namesakeList{}, fmt.Errorf("%w: ids[%d] is not type:key with a type of the domain", dialog.ErrInvalid, i)
		}
	}
	inquiry, err := grounder.Inquire(ctx, in.Body.IDs, nil)
	if err != nil {
		return namesakeList{}, errors.Join(dialog.ErrUnavailable, err)
	}
	told := []namesake{}
	for _, option := range inquiry.Options {
		for _, id := range option.Entities {
			told = append(told, namesake{id, append([]grounding.Detail{}, option.Details...)})
		}
	}
	return namesakeList{told}, nil
}

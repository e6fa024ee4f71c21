package act

import (
	"slices"

	"grounder/internal/request"
)

// outlineOf returns the outline of a part's likeliest reading. With none, its type and shape are "".
func outlineOf(part request.Part) request.Outline {
	if outline := part.Outline(); outline != nil {
		return *outline
	}
	return request.Outline{}
}

// looksUp reports whether a part does no more than name an entity.
func looksUp(part request.Part) bool {
	asked := outlineOf(part)
	return asked.Named && asked.Shape != request.Figure && len(asked.Attributes) == 0
}

func anyPart(r *request.Request, test func(request.Part) bool) bool {
	return slices.ContainsFunc(r.Parts, test)
}

func isWhole(part request.Part) bool { return part.Whole }

func allWhole(r *request.Request) bool {
	return !anyPart(r, func(part request.Part) bool { return !part.Whole })
}

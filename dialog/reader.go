package dialog

import (
	"context"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/parse"
	"grounder/internal/request"
)

// vetter is a reader that can tell some of its own misreadings once their names are grounded.
type vetter interface {
	Vet(ctx context.Context, asked *request.Request, part int, query graphdb.Query) (unused []string, err error)
}

func newReader(ctx context.Context, g *grounding.Grounder) act.Sentences {
	return parse.NewReader(ctx, g)
}

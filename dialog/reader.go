package dialog

import (
	"context"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/parse"
	"grounder/internal/request"
)

// reader reads sentences as requests. It is safe for concurrent use, and its only errors are faults of the graph.
type reader interface {
	// Read reads one utterance. The request has at least one part.
	Read(ctx context.Context, in request.Input) (*request.Request, error)
	// Revise reads in.Text as a change to in.Previous, whose parts and names keep their places. It returns nil if no part changes.
	Revise(ctx context.Context, in request.Input) (*request.Request, error)
	// Replaces reports whether, in "not X but Y", X is a piece of in.Previous that Y, which is in.Text, can take the place of.
	Replaces(in request.Input, wrong string) bool
	// SplitRider parts a reply from the words in it that change the request. Answers reports whether some words reply to the open question.
	SplitRider(in request.Input, answers func(words string) bool) (reply, rider string)
}

// vetter is a reader that can tell some of its own misreadings once their names are grounded.
type vetter interface {
	Vet(ctx context.Context, asked *request.Request, part int, query graphdb.Query) (unused []string, err error)
}

func newReader(ctx context.Context, g *grounding.Grounder) reader { return parse.NewReader(ctx, g) }

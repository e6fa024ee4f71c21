package eval

import (
	"context"
	"errors"
	"time"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

// Target is a service under test, in this process or another.
type Target interface {
	Match(ctx context.Context, request wire.MatchRequest) (wire.MatchResponse, error)
	Ground(ctx context.Context, request wire.GroundRequest) (wire.GroundResponse, error)
	// Stats measures the turns taken since a moment.
	Stats(ctx context.Context, since time.Time) (dialog.Stats, error)
}

// refusal is an error that the service answered with. It fails one case; any other error ends the run.
type refusal struct{ error }

func isRefusal(err error) bool { return errors.As(err, new(refusal)) }

// local is a service in this process, seen through the shapes that HTTP callers get.
type local struct{ service *dialog.Service }

func (l local) Match(ctx context.Context, request wire.MatchRequest) (wire.MatchResponse, error) {
	response, err := request.Match(ctx, l.service, dialog.Caller{})
	if err != nil {
		return wire.MatchResponse{}, refusal{err}
	}
	return response, nil
}

func (l local) Ground(ctx context.Context, request wire.GroundRequest) (wire.GroundResponse, error) {
	turn, err := request.Dialog()
	if err != nil {
		return wire.GroundResponse{}, refusal{err}
	}
	response, err := l.service.Ground(ctx, dialog.Caller{}, turn)
	if err != nil {
		return wire.GroundResponse{}, refusal{err}
	}
	return wire.NewGroundResponse(response), nil
}

func (l local) Stats(ctx context.Context, since time.Time) (dialog.Stats, error) {
	return l.service.Stats(ctx, since, time.Time{})
}

// conversation is one user's turns with a target.
type conversation struct {
	target Target
	last   reply
	turns  int
}

func (c *conversation) take(ctx context.Context, request wire.GroundRequest) error {
	request.ConversationID = c.last.ConversationID
	response, err := c.target.Ground(ctx, request)
	if err == nil {
		c.last = reply{response, c.last.question().Options}
	}
	c.turns++
	return err
}

package memory

import (
	"context"
	"errors"
	"fmt"

	"grounder/internal/fair"
)

const (
	// lightSteps is how many rows a question may visit before it counts as heavy: a few milliseconds' work.
	lightSteps = 1 << 14
	// largeRows is how many groups or ordered rows it may hold before it counts as large.
	largeRows = 250_000
	// mostRows bounds the rows that one stage holds, which paths that fan out can multiply without end.
	mostRows = 5_000_000
)

var errTooLarge = fmt.Errorf("the question is over the limit of %d groups or ordered rows", mostRows)

// large is the process's, as its memory is. One caller always leaves a place to the others.
var large = fair.NewQueue(2, 1)

// effort counts what one question has done. Its cost is not known beforehand,
// so it runs freely until it proves heavy or large, and then waits for a place.
type effort struct {
	ctx     context.Context
	abandon context.CancelCauseFunc
	steps   int
	// leaves has an entry for heavy, and then one for large.
	leaves []func()
	// refusal is why a place was not given.
	refusal error
}

func newEffort(ctx context.Context) *effort {
	ctx, abandon := context.WithCancelCause(ctx)
	return &effort{ctx: ctx, abandon: abandon}
}

// spend counts rows that are visited. A search with no effort is free.
func (e *effort) spend(steps int) {
	if e == nil {
		return
	}
	if e.steps += steps; e.steps > lightSteps && len(e.leaves) == 0 {
		e.enter(fair.Heavy)
	}
}

// holds reports whether a stage may hold so many rows, and ends the search if not.
func (e *effort) holds(rows int) bool {
	switch {
	case e == nil || rows <= largeRows:
		return true
	case rows > mostRows:
		e.abandon(errTooLarge)
	case len(e.leaves) == 1: // So many rows have made it heavy already.
		e.enter(large)
	}
	return e.ctx.Err() == nil
}

func (e *effort) enter(queue *fair.Queue) {
	leave, err := queue.Enter(e.ctx)
	if err != nil {
		e.refusal, leave = err, func() {}
	}
	e.leaves = append(e.leaves, leave)
}

// err says why the search has stopped, if it has.
func (e *effort) err() error {
	if errors.Is(e.refusal, fair.ErrBusy) {
		return e.refusal
	}
	if errors.Is(context.Cause(e.ctx), errTooLarge) {
		return errTooLarge
	}
	// As on Neo4j, a question that runs out of time is no outage.
	if err := e.ctx.Err(); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%w: %w", fair.ErrBusy, err)
	}
	return e.ctx.Err()
}

func (e *effort) end() {
	e.abandon(nil)
	for _, leave := range e.leaves {
		leave()
	}
}

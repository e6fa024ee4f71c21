// Package fair shares a limited number of places between callers, so that none can starve the rest.
package fair

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
)

// ErrBusy marks work that was given up for want of capacity, and not for a fault.
var ErrBusy = errors.New("busy")

type callerKey struct{}

// For marks the work done under a context as that of one caller among several.
func For(ctx context.Context, caller string) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// Queue gives each free place to the waiting caller that holds the fewest, and among equals to the
// one whose turn it is. Work that is nobody's, by [For], may take every place.
type Queue struct {
	mu         sync.Mutex
	free, each int
	// callers are those that hold a place or wait for one, the last served last.
	callers []*caller
}

type caller struct {
	name    string
	held    int
	waiting []chan struct{}
}

// NewQueue returns a queue with so many places, of which each caller may hold so many.
func NewQueue(places, each int) *Queue { return &Queue{free: places, each: each} }

// Enter waits for a place, which leave gives back. A deadline that passes first is [ErrBusy].
func (q *Queue) Enter(ctx context.Context) (leave func(), err error) {
	if ctx.Value(heldKey{q}) != nil {
		return func() {}, nil
	}
	name, _ := ctx.Value(callerKey{}).(string)
	granted := make(chan struct{})
	var c *caller
	q.change(func() {
		c = q.caller(name)
		c.waiting = append(c.waiting, granted)
	})
	select {
	case <-granted:
		return func() { q.change(func() { c.held, q.free = c.held-1, q.free+1 }) }, nil
	case <-ctx.Done():
	}
	q.change(func() {
		if at := slices.Index(c.waiting, granted); at >= 0 {
			c.waiting = slices.Delete(c.waiting, at, at+1)
		} else { // It was granted meanwhile.
			c.held, q.free = c.held-1, q.free+1
		}
	})
	if err = context.Cause(ctx); errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("%w: no place came free in time: %w", ErrBusy, err)
	}
	return nil, err
}

func (q *Queue) caller(name string) *caller {
	if at := slices.IndexFunc(q.callers, func(c *caller) bool { return c.name == name }); at >= 0 {
		return q.callers[at]
	}
	c := &caller{name: name}
	q.callers = append(q.callers, c)
	return c
}

// change makes an edit, and then hands out the places that it has made available.
func (q *Queue) change(edit func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	edit()
	for at := q.next(); at >= 0 && q.free > 0; at = q.next() {
		c := q.callers[at]
		close(c.waiting[0])
		c.waiting, c.held, q.free = c.waiting[1:], c.held+1, q.free-1
		q.callers = append(slices.Delete(q.callers, at, at+1), c)
	}
	q.callers = slices.DeleteFunc(q.callers, func(c *caller) bool { return c.held+len(c.waiting) == 0 })
}

func (q *Queue) next() int {
	best := -1
	for at, c := range q.callers {
		if len(c.waiting) > 0 && (c.name == "" || c.held < q.each) && (best < 0 || c.held < q.callers[best].held) {
			best = at
		}
	}
	return best
}

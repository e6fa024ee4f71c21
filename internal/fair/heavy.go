package fair

import (
	"context"
	"runtime"
)

// Heavy has the places for work that keeps a core busy. It is the process's, as
// the cores are, and one caller always leaves a place to the others.
var Heavy = NewQueue(max(2, runtime.GOMAXPROCS(0)), max(1, runtime.GOMAXPROCS(0)-1))

// LightBatch is the most look-ups that need no place, and how many a larger batch does before it gives its place up.
const LightBatch = 32

// heldKey marks a context whose work holds a place in a queue.
type heldKey struct{ queue *Queue }

// Do does some work in a place. What the work does with its context needs no second place in the queue.
func (q *Queue) Do(ctx context.Context, work func(context.Context) error) error {
	leave, err := q.Enter(ctx)
	if err != nil {
		return err
	}
	defer leave()
	return work(context.WithValue(ctx, heldKey{q}, true))
}

package neo4j

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"grounder/graphdb"
)

// longestGathering bounds what a read loses by waiting for a slow twin.
const longestGathering = 50 * time.Millisecond

// twins sends identical reads together. While one is on its way the next ones gather, and then go as one.
// None takes the rows of a statement that was sent before it came, so each sees every write that it would have seen alone.
type twins struct {
	mu sync.Mutex
	// open holds the reads that are gathering or on their way, oldest first.
	open []*sharedRead
}

type sharedRead struct {
	graphdb.Statement
	sent bool
	// done is closed once rows and answered are set.
	done     chan struct{}
	rows     [][]any
	answered bool
}

// rows returns what send does, here or for a twin. The caller must not change the rows.
func (t *twins) rows(ctx context.Context, statement graphdb.Statement, send func() ([][]any, error)) ([][]any, error) {
	own, earlier := t.join(statement)
	if own == nil {
		select {
		case <-ctx.Done():
			return nil, unavailable(ctx, ctx.Err())
		case <-earlier.done:
		}
		if earlier.answered {
			return earlier.rows, nil
		}
		return send() // The failure may be the other caller's own, such as having left.
	}
	defer t.finish(own)
	if earlier != nil {
		select {
		case <-earlier.done:
		case <-time.After(longestGathering):
		}
		t.mu.Lock()
		own.sent = true
		t.mu.Unlock()
	}
	rows, err := send()
	own.rows, own.answered = rows, err == nil
	return rows, err
}

// join returns the latest twin, if there is one, and a read of the caller's own unless that twin is still gathering.
func (t *twins) join(statement graphdb.Statement) (own, earlier *sharedRead) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, read := range slices.Backward(t.open) {
		if read.Cypher == statement.Cypher && reflect.DeepEqual(read.Parameters, statement.Parameters) {
			earlier = read
			break
		}
	}
	if earlier == nil || earlier.sent {
		own = &sharedRead{Statement: statement, sent: earlier == nil, done: make(chan struct{})}
		t.open = append(t.open, own)
	}
	return own, earlier
}

func (t *twins) finish(own *sharedRead) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.open = slices.DeleteFunc(t.open, func(read *sharedRead) bool { return read == own })
	close(own.done)
}

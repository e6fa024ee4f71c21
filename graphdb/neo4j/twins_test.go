package neo4j

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"grounder/graphdb"
)

// twinRead comes after a delay, and its statement takes a while.
type twinRead struct {
	after, takes time.Duration
	parameter    any
	fails        bool
}

// sentAt returns, for each read, when the statement was sent whose rows it got, or -1 if it failed.
func sentAt(t *testing.T, reads []twinRead) []time.Duration {
	var shared twins
	var running sync.WaitGroup
	began, sent := time.Now(), make([]time.Duration, len(reads))
	for i, read := range reads {
		running.Go(func() {
			time.Sleep(read.after)
			statement := graphdb.Statement{Cypher: "RETURN $p", Parameters: map[string]any{"p": read.parameter}}
			rows, err := shared.rows(t.Context(), statement, func() ([][]any, error) {
				at := time.Since(began)
				if time.Sleep(read.takes); read.fails {
					return nil, context.Canceled
				}
				return [][]any{{at}}, nil
			})
			if sent[i] = -1; err == nil {
				sent[i] = rows[0][0].(time.Duration)
			}
		})
	}
	if running.Wait(); len(shared.open) > 0 {
		t.Errorf("%d reads are left open", len(shared.open))
	}
	return sent
}

func TestIdenticalReadsGoTogetherAndNoneGetsOlderRows(t *testing.T) {
	const slow = time.Minute
	for name, c := range map[string]struct {
		reads []twinRead
		want  []time.Duration
	}{
		"those that come meanwhile are next": {
			[]twinRead{{takes: 10}, {after: 1, takes: 10}, {after: 2, takes: 1}, {after: 11, takes: 10}},
			[]time.Duration{0, 10, 10, 20},
		},
		"other parameters go at once": {
			[]twinRead{{takes: 10, parameter: int64(7)}, {after: 1, takes: 10, parameter: 7.0}, {after: 2, takes: 10, parameter: "7"}},
			[]time.Duration{0, 1, 2},
		},
		"a slow twin is not waited out": {
			[]twinRead{{takes: slow}, {after: 1, takes: slow}},
			[]time.Duration{0, 1 + longestGathering},
		},
		"one caller's failure is not another's": {
			[]twinRead{{takes: 10}, {after: 1, takes: 5, fails: true}, {after: 2, takes: 1}},
			[]time.Duration{0, -1, 15},
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := sentAt(t, c.reads); !slices.Equal(got, c.want) {
				t.Errorf("%s: sent at %v, want %v", name, got, c.want)
			}
		})
	}
}

func TestACallerThatLeavesDoesNotWaitForATwin(t *testing.T) {
	var shared twins
	shared.join(graphdb.Statement{})
	shared.join(graphdb.Statement{})
	ctx, leave := context.WithCancel(t.Context())
	leave()
	if _, err := shared.rows(ctx, graphdb.Statement{}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}

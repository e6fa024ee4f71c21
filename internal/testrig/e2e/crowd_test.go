//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/testrig/e2e/rig"
)

const (
	crowdSize = 6
	// crowdPause bounds the load, whatever the machine.
	crowdPause = 5 * time.Millisecond
)

// crowd is a small load: callers who go through the demo dialogue again and
// again, and repeat a turn under its idempotency key until it is answered.
// Any answer but the right one or a 503 fails the test.
type crowd struct {
	t                    *testing.T
	target               atomic.Pointer[server]
	acknowledged, failed atomic.Int64
	leaving, abandoned   atomic.Bool
	callers              sync.WaitGroup
	// heard holds each caller's conversations, as they were acknowledged.
	heard [crowdSize][][]rig.Turn
}

func gather(t *testing.T, s *server) *crowd {
	c := &crowd{t: t}
	c.target.Store(s)
	for caller := range crowdSize {
		c.callers.Go(func() {
			for !c.leaving.Load() && !c.abandoned.Load() {
				c.heard[caller] = append(c.heard[caller], c.talk())
			}
		})
	}
	t.Cleanup(func() {
		c.abandoned.Store(true)
		c.callers.Wait()
	})
	c.carryOn()
	return c
}

func (c *crowd) talk() (turns []rig.Turn) {
	var last rig.Turn
	for _, step := range dialogue {
		reply, answered := c.insist(c.target.Load().turnCall(last.ConversationID, step.Say))
		if !answered {
			break
		}
		turn, err := step.Read(reply)
		if err = errors.Join(err, expect("the turn's number", turn.Number, last.Number+1)); err != nil {
			c.t.Error(err)
			c.abandoned.Store(true)
			break
		}
		turns, last = append(turns, turn), turn
		c.acknowledged.Add(1)
	}
	return turns
}

func (c *crowd) insist(call rig.Call) (reply rig.Reply, answered bool) {
	for pause := crowdPause; !c.abandoned.Load(); pause = 10 * crowdPause {
		time.Sleep(pause)
		call.URL = c.target.Load().URL + "/ground"
		if reply, err := call.Do(); err == nil && reply.Status != http.StatusServiceUnavailable {
			return reply, true
		}
		c.failed.Add(1)
	}
	return reply, false
}

// carryOn waits until about a dialogue more has been acknowledged for each caller.
func (c *crowd) carryOn() {
	c.t.Helper()
	goal := c.acknowledged.Load() + int64(crowdSize*len(dialogue))
	eventually(c.t, func() error {
		if c.abandoned.Load() {
			c.t.FailNow()
		}
		return expect("whether the load goes on", c.acknowledged.Load() >= goal, true)
	})
}

// audit lets the callers finish, and checks that the store holds exactly the
// turns that they were answered, and so many others that the test took itself.
func (c *crowd) audit(others int) {
	c.t.Helper()
	c.carryOn()
	c.leaving.Store(true)
	defer time.AfterFunc(rig.Patience, func() { c.abandoned.Store(true) }).Stop()
	c.callers.Wait()
	must(c.t, expect("whether a caller gave up", c.abandoned.Load(), false))
	s := c.target.Load()
	for _, conversations := range c.heard {
		for _, turns := range conversations {
			must(c.t, compare(s, turns))
		}
	}
	stats := answer[dialog.Stats](c.t, s.adminCall("GET /stats", nil), http.StatusOK)
	must(c.t, expect("the number of stored turns", stats.Turns, int(c.acknowledged.Load())+others))
	c.t.Logf("%d turns acknowledged, %d attempts repeated", c.acknowledged.Load(), c.failed.Load())
}

func compare(s *server, heard []rig.Turn) error {
	id := heard[0].ConversationID
	stored := s.conversation(id).Turns
	if len(stored) != len(heard) {
		return fmt.Errorf("%s has %d turns, and %d were acknowledged", id, len(stored), len(heard))
	}
	for i, turn := range stored {
		if turn.Request.Text != dialogue[i].Say || turn.Response.Message != heard[i].Message {
			return fmt.Errorf("%s holds %q and %q, but the caller said %q and heard %q",
				id, turn.Request.Text, turn.Response.Message, dialogue[i].Say, heard[i].Message)
		}
	}
	return nil
}

package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"grounder/internal/testrig/e2e/rig"
)

// times are how long turns took.
type times []time.Duration

// percentile is in milliseconds.
func (t times) percentile(p int) float64 {
	return slices.Sorted(slices.Values(t))[len(t)*p/100].Seconds() * 1000
}

// caller holds one conversation at a time with a server, and times its turns.
type caller struct {
	url, conversationID string
	took                times
}

func (c *caller) say(steps ...rig.Step) error {
	for _, step := range steps {
		began := time.Now()
		reply, err := rig.Call{
			Method: http.MethodPost, URL: c.url + "/ground", Body: rig.Request{ConversationID: c.conversationID, Text: step.Say},
		}.Do()
		if err != nil {
			return err
		}
		c.took = append(c.took, time.Since(began))
		turn, err := step.Read(reply)
		if err != nil {
			return err
		}
		c.conversationID = turn.ConversationID
	}
	return nil
}

func (c *caller) converse(dialogue []rig.Step) error {
	c.conversationID = ""
	return c.say(dialogue...)
}

// drive has every client go through a dialogue, and again for as long as more says so.
func (b *bench) drive(ctx context.Context, url string, dialogue []rig.Step, more func() bool) (times, error) {
	callers := make([]caller, b.clients)
	running, ctx := errgroup.WithContext(ctx)
	for i := range callers {
		running.Go(func() error {
			callers[i].url = url
			for ctx.Err() == nil {
				if err := callers[i].converse(dialogue); err != nil || !more() {
					return err
				}
			}
			return ctx.Err()
		})
	}
	err := running.Wait()
	var all times
	for _, c := range callers {
		all = append(all, c.took...)
	}
	return all, err
}

// spell is a stretch of full load.
type spell struct {
	times
	perSecond float64
}

func (b *bench) driveFor(ctx context.Context, url string, dialogue []rig.Step, length time.Duration) (spell, error) {
	began := time.Now()
	took, err := b.drive(ctx, url, dialogue, func() bool { return time.Since(began) < length })
	return spell{took, float64(len(took)) / time.Since(began).Seconds()}, err
}

// metric reads a series with no labels from a server.
func metric(server *rig.Server, name string) (float64, error) {
	reply, err := rig.Call{Method: http.MethodGet, URL: server.URL + "/metrics"}.Do()
	if err != nil {
		return 0, err
	}
	for line := range strings.Lines(string(reply.Body)) {
		if value, found := strings.CutPrefix(line, name+" "); found {
			return strconv.ParseFloat(strings.TrimSpace(value), 64)
		}
	}
	return 0, fmt.Errorf("/metrics has no %s", name)
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"grounder/internal/testrig/e2e/rig"
)

// growthSamples is how often each side of a comparison is timed. The sides take
// turns, one caller at a time, so that a busy moment slows both alike.
const growthSamples = 100

// growth prints the median time of a turn in a small and a large store, and early and late in a conversation.
func growth(ctx context.Context, b *bench, setups []setup) error {
	fmt.Printf("| median ms a turn           | %6d stored | %6d stored | turn %2d | turn 100 |\n", b.stored, 10*b.stored, len(b.dialogue)+1)
	fmt.Println("|----------------------------|--------------:|--------------:|--------:|---------:|")
	for _, s := range setups {
		small, err := b.filled(ctx, s, b.stored)
		if err != nil {
			return err
		}
		large, err := b.filled(ctx, s, 10*b.stored)
		if err != nil {
			return err
		}
		few, many := caller{url: small.URL}, caller{url: large.URL}
		for range growthSamples {
			if err := cmp.Or(ctx.Err(), few.converse(b.dialogue), many.converse(b.dialogue)); err != nil {
				return err
			}
		}
		early, late, err := b.earlyAndLate(ctx, small.URL)
		if err != nil {
			return err
		}
		fmt.Printf("| %-26s | %13.2f | %13.2f | %7.2f | %8.2f |\n",
			s, few.took.percentile(50), many.took.percentile(50), early.percentile(50), late.percentile(50))
		small.Kill()
		large.Kill()
	}
	return nil
}

// filled starts a server whose store holds so many whole dialogues, or one for each client if that is more.
func (b *bench) filled(ctx context.Context, s setup, conversations int) (*rig.Server, error) {
	server, err := b.serve(ctx, s)
	if err != nil {
		return nil, err
	}
	var left atomic.Int64
	left.Store(int64(conversations - b.clients))
	_, err = b.drive(ctx, server.URL, b.dialogue, func() bool { return left.Add(-1) >= 0 })
	return server, err
}

// earlyAndLate times the dialogue's last question when it is asked again at once, and as the hundredth turn.
func (b *bench) earlyAndLate(ctx context.Context, url string) (early, late times, err error) {
	again := b.dialogue[len(b.dialogue)-1:]
	ninetyNine := slices.Concat(b.dialogue, slices.Repeat(again, 99-len(b.dialogue)))
	for range growthSamples {
		short, long := caller{url: url}, caller{url: url}
		if err := cmp.Or(ctx.Err(), long.converse(ninetyNine), short.converse(b.dialogue), short.say(again...), long.say(again...)); err != nil {
			return nil, nil, err
		}
		early, late = append(early, short.took[len(b.dialogue)]), append(late, long.took[99])
	}
	return early, late, nil
}

package fair_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"grounder/internal/fair"
)

func TestCallersTakeTurnsHoweverManyWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, served := fair.NewQueue(1, 1), make(chan string, 7)
		for _, name := range strings.Split("aaaabbc", "") {
			go func() {
				leave, err := queue.Enter(fair.For(t.Context(), name))
				if err == nil {
					served <- name
					time.Sleep(time.Second)
					leave()
				}
			}()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		close(served)
		var order string
		for name := range served {
			order += name
		}
		if order != "aabcaba" {
			t.Errorf("served %s", order)
		}
	})
}

func TestACallerIsHeldToItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := fair.NewQueue(4, 1)
		var leaves []func()
		expect := func(name string, want error) {
			t.Helper()
			ctx, cancel := context.WithTimeout(fair.For(t.Context(), name), time.Second)
			defer cancel()
			leave, err := queue.Enter(ctx)
			if leaves = append(leaves, leave); !errors.Is(err, want) {
				t.Fatalf("%q: got %v, want %v", name, err, want)
			}
		}
		expect("a", nil)
		expect("a", fair.ErrBusy)
		expect("b", nil)
		expect("", nil)
		expect("", nil)
		expect("c", fair.ErrBusy)
		leaves[0]()
		expect("c", nil) // Those that gave up have taken nothing with them.
	})
}

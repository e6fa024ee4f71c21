package reconcile_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/fair"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/reconcile"
)

func TestALargeBatchWaitsForAPlaceAndASmallOneDoesNot(t *testing.T) {
	var fill sync.Once
	var held []func()
	// The places are taken once the names are matched, so that it is the weighing that has to wait.
	service := demotest.Open(t, dialog.Config{Observer: dialog.Observer{Decision: func(_, _ string) {
		fill.Do(func() {
			for range max(2, runtime.GOMAXPROCS(0)) {
				leave, err := fair.Heavy.Enter(t.Context())
				must(t, err)
				held = append(held, leave)
			}
		})
	}}})
	answer := func(size int, patience time.Duration) error {
		queries := make([]string, size)
		for i := range queries {
			queries[i] = fmt.Sprintf(`"q%d": %s`, i, acme("city", `"서울"`))
		}
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		results, err := reconcile.Answer(ctx, service, "{"+strings.Join(queries, ",")+"}")
		if got := outline(results[fmt.Sprint("q", size-1)]); err == nil && got != factory {
			t.Errorf("the last of %d: got %q, want %q", size, got, factory)
		}
		return err
	}
	large, small := answer(fair.LightBatch+1, time.Second), answer(fair.LightBatch, time.Minute)
	for _, leave := range held {
		leave()
	}
	if !errors.Is(large, fair.ErrBusy) || !errors.Is(large, dialog.ErrUnavailable) {
		t.Errorf("with no place free, a large batch gave %v", large)
	}
	must(t, small)
	must(t, answer(fair.LightBatch+1, time.Minute))
}

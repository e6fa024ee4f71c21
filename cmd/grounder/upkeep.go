package main

import (
	"context"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"grounder/dialog"
	"grounder/grounding"
	"grounder/internal/transport/httpapi"
)

// upkeep is what a server does between requests.
type upkeep struct {
	service *dialog.Service
	source  *source
	log     *slog.Logger
	metrics *httpapi.Metrics
}

// every runs a chore with a pause after each run, until the context ends. A pause of 0 is never.
func every(ctx context.Context, pause time.Duration, chore func(context.Context)) {
	for pause > 0 {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
			chore(ctx)
		}
	}
}

func (u upkeep) reload(ctx context.Context) (grounding.IndexInfo, error) {
	before := u.service.Grounder().Index()
	index, err := u.service.Reload(ctx)
	u.metrics.Reloaded(err)
	releaseMemory()
	if err == nil && index.Revision != before.Revision {
		u.log.Info("new index", "revision", index.Revision, "names", index.Names)
	}
	return index, err
}

func (u upkeep) refresh(ctx context.Context) {
	if u.source.unchanged(ctx, u.service.Grounder()) {
		u.metrics.Reloaded(nil)
		return
	}
	if _, err := u.reload(ctx); err != nil && ctx.Err() == nil {
		u.log.Warn("refresh failed", "error", err.Error())
	}
}

func (u upkeep) sweep(ctx context.Context) {
	removed, err := u.service.Sweep(ctx)
	if removed > 0 {
		u.log.Info("swept", "conversations", removed)
	}
	if err != nil && ctx.Err() == nil {
		u.log.Warn("sweep failed", "error", err.Error())
	}
}

// releaseMemory returns a build's garbage to the system. Unless GOGC is set, it
// also aims the collector at a fixed allowance of garbage: Go's default, as much
// again as is live, doubles a large index and collects a small one constantly.
func releaseMemory() {
	debug.FreeOSMemory()
	if os.Getenv("GOGC") != "" {
		return
	}
	const allowance, leastPercent, mostPercent = 96 << 20, 25, 400
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(int(min(max(100*allowance/memory.HeapAlloc, leastPercent), mostPercent)))
}

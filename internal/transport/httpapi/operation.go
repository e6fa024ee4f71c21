package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

// readyTimeout is how long a probe waits for the graph and the store.
const readyTimeout = 3 * time.Second

// health is the answer to a probe.
type health struct {
	Status string `json:"status" example:"ok"`
}

var alive = health{Status: "ok"}

type reloaded struct {
	Index wire.Index `json:"index" doc:"The index that now serves."`
}

type periodInput struct {
	From time.Time `query:"from" doc:"The start, in RFC 3339; the beginning if left out." example:"2026-03-01T00:00:00Z"`
	To   time.Time `query:"to" doc:"The end, exclusive; now if left out." example:"2026-04-01T00:00:00Z"`
}

func (a *api) addOperation() {
	a.addProbe(route{pattern: "GET /healthz", id: "health", summary: "Answer while the process lives"},
		func(context.Context) error { return nil })
	a.addProbe(route{
		pattern: "GET /readyz", id: "readiness", summary: "Answer when the service can take a turn",
		details: "200 once the index is built, while the graph answers and the store can be written; else 503.",
	}, a.service.Ready)

	serve(a, route{
		pattern: "POST /admin/reload", id: "reload", role: dialog.Admin, slow: true,
		summary:  "Reread the domain and the names",
		details:  "Answers once the new index serves. On a fault the old one keeps serving, and the problem says why.",
		response: `{"index": {"revision": "9f2c41d0", "built_at": "2026-03-18T01:00:00Z", "names": 48}}`,
	}, func(ctx context.Context, _ dialog.Caller, _ *noInput) (reloaded, error) {
		index, err := a.config.Reload(ctx)
		return reloaded{wire.NewIndex(index)}, err
	})
	serve(a, route{
		pattern: "GET /stats", id: "stats", role: dialog.Approver,
		summary: "Measure the quality of questions",
		details: "Computed from the stored conversations of every key, so its names are what any user typed.",
	}, func(ctx context.Context, _ dialog.Caller, in *periodInput) (dialog.Stats, error) {
		return a.service.Stats(ctx, in.From, in.To)
	})
	a.addMetrics()
}

func (a *api) addProbe(r route, check func(context.Context) error) {
	r.response = `{"status": "ok"}`
	register(a.open, r, func(ctx context.Context, _ *noInput) (*reply[health], error) {
		ctx, cancel := context.WithTimeout(ctx, readyTimeout)
		defer cancel()
		return &reply[health]{alive}, check(ctx)
	})
	r.operation(a.open).Security = []map[string][]string{{}}
}

func (a *api) addMetrics() {
	series := a.config.Metrics.handler(a.service)
	r := route{pattern: "GET /metrics", id: "metrics", summary: "Give the Prometheus series"}
	register(a.unlimited, r, func(context.Context, *noInput) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			c := humagin.Unwrap(ctx)
			series.ServeHTTP(c.Writer, c.Request)
		}}, nil
	})
	r.operation(a.unlimited).Responses["200"] = &huma.Response{
		Description: http.StatusText(http.StatusOK),
		Content:     map[string]*huma.MediaType{"text/plain": {Schema: &huma.Schema{Type: huma.TypeString}, Example: "grounder_index_names 48\n"}},
	}
}

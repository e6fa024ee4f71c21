package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"grounder/dialog"
)

// callTimeout bounds the work of one request.
const callTimeout = time.Minute

// route describes an operation.
type route struct {
	// pattern is a method and a path, such as "GET /actions/{id}".
	pattern              string
	id, summary, details string
	// role is what a key needs; empty lets in any key. Whose conversation or
	// action it is, the service checks.
	role dialog.Role
	// slow lifts callTimeout and the server's write timeout.
	slow bool
	// request and response are examples of the bodies, as JSON.
	request, response string
}

// reply is a response that is only a body.
type reply[T any] struct{ Body T }

// noInput is the input of a route that takes none.
type noInput struct{}

// serve adds a guarded route that answers with JSON.
func serve[In, Out any](a *api, r route, handler func(context.Context, dialog.Caller, *In) (Out, error)) {
	serveOn(a.guarded, r, handler)
}

func serveOn[In, Out any](group huma.API, r route, handler func(context.Context, dialog.Caller, *In) (Out, error)) {
	register(group, r, func(ctx context.Context, in *In) (*reply[Out], error) {
		body, err := handler(ctx, CallerOf(ctx), in)
		return &reply[Out]{body}, err
	})
}

// serveEmpty adds a guarded route that answers 204.
func serveEmpty[In any](a *api, r route, handler func(context.Context, dialog.Caller, *In) error) {
	register(a.guarded, r, func(ctx context.Context, in *In) (*struct{}, error) {
		return nil, handler(ctx, CallerOf(ctx), in)
	})
}

func register[In, Out any](group huma.API, r route, handler func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(r.pattern, " ")
	operation := huma.Operation{
		Method: method, Path: path, OperationID: r.id, Summary: r.summary, Description: r.description(),
		MaxBodyBytes: -1, BodyReadTimeout: readTimeout, // limitBody has bounded it
		Middlewares: huma.Middlewares{r.admit},
	}
	huma.Register(group, operation, func(ctx context.Context, in *In) (*Out, error) {
		if !r.slow {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, callTimeout)
			defer cancel()
		}
		out, err := handler(ctx, in)
		if err != nil {
			return nil, problemOf(ctx, err)
		}
		return out, nil
	})
	if r.request != "" {
		showExample(r.operation(group).RequestBody.Content, r.request)
	}
	if r.response != "" {
		showExample(r.operation(group).Responses["200"].Content, r.response)
	}
}

// operation returns the route's entry in the OpenAPI document.
func (r route) operation(group huma.API) *huma.Operation {
	method, path, _ := strings.Cut(r.pattern, " ")
	item := group.OpenAPI().Paths[path]
	return map[string]*huma.Operation{http.MethodGet: item.Get, http.MethodPost: item.Post, http.MethodDelete: item.Delete}[method]
}

func (r route) description() string {
	if r.role == "" {
		return r.details
	}
	return cmp.Or(r.details, r.summary+".") + " Needs the role " + string(r.role) + "."
}

// admit runs before the body is read, so the wrong role is 403 whatever it sends.
func (r route) admit(ctx huma.Context, next func(huma.Context)) {
	c := humagin.Unwrap(ctx)
	if requireRole(r.role)(c); c.IsAborted() {
		return
	}
	if r.slow {
		// Only a test's recorder has no deadline to lift.
		_ = http.NewResponseController(c.Writer).SetWriteDeadline(time.Time{})
	}
	next(ctx)
}

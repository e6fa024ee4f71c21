package httpapi

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"

	"grounder/dialog"
)

const requestIDHeader = "X-Request-Id"

// callersID is the shape of a request id that is taken over from a caller.
var callersID = regexp.MustCompile(`^[\w.-]{1,64}$`)

// call is what the guards and the handler learn of a request, for its one line of the log.
type call struct {
	id        string
	caller    *dialog.Caller
	bodyLimit int64
	// fault is an error that the caller was not shown.
	fault        error
	conversation string
	// text and refusal can hold what a user typed.
	text, refusal string
}

type callKey struct{}

func callOf(ctx context.Context) *call {
	if known, ok := ctx.Value(callKey{}).(*call); ok {
		return known
	}
	return &call{}
}

// observe gives a request its id, and logs and measures it once it is served.
func (a *api) observe(c *gin.Context) {
	started := time.Now()
	call := &call{id: c.GetHeader(requestIDHeader)}
	if !callersID.MatchString(call.id) {
		call.id = rand.Text()
	}
	c.Request = c.Request.WithContext(context.WithValue(c.Request.Context(), callKey{}, call))
	c.Header(requestIDHeader, call.id)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Cache-Control", "no-store")

	c.Next()

	// The pattern is logged and counted, never the path, which is the caller's text.
	pattern := "unknown"
	if c.FullPath() != "" {
		pattern = c.Request.Method + " " + c.FullPath()
	}
	status, took := c.Writer.Status(), time.Since(started)
	a.config.Metrics.request(pattern, status, took)
	a.config.Log.LogAttrs(c.Request.Context(), logLevel(c.FullPath(), status), "request", append([]slog.Attr{
		slog.String("request_id", call.id), slog.String("route", pattern),
		slog.Int("status", status), slog.Float64("ms", float64(took.Microseconds())/1000),
	}, call.details(a.config.LogText)...)...)
}

func logLevel(path string, status int) slog.Level {
	switch {
	case status >= http.StatusInternalServerError:
		return slog.LevelError
	case path == "/healthz" || path == "/readyz" || path == "/metrics":
		return slog.LevelDebug
	default:
		return slog.LevelInfo
	}
}

func (c *call) details(withText bool) []slog.Attr {
	var details []slog.Attr
	add := func(name, value string) {
		if value != "" {
			details = append(details, slog.String(name, value))
		}
	}
	add("key", cmp.Or(c.caller, &dialog.Caller{}).Name)
	add("conversation_id", c.conversation)
	if c.fault != nil {
		add("error", c.fault.Error())
	}
	if withText {
		add("text", c.text)
		add("refusal", c.refusal)
	}
	return details
}

// recoverPanic makes a panic a 500. Gin's own recovery would log the request's headers.
func recoverPanic(c *gin.Context) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if err, ok := cause.(error); ok && errors.Is(err, http.ErrAbortHandler) {
			panic(cause)
		}
		call := callOf(c.Request.Context())
		call.fault = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		abort(c, internalProblem(call))
	}()
	c.Next()
}

package httpapi

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gin-gonic/gin"

	"grounder/dialog"
	"grounder/internal/fair"
)

const problemJSON = "application/problem+json"

// statusClientClosed is nginx's status for a caller that hung up. Only the log sees it.
const statusClientClosed = 499

// statuses maps the service's errors to HTTP; the first that fits decides. An
// error's own text is shown unless the row has a detail.
var statuses = []struct {
	err    error
	status int
	detail string
}{
	{context.Canceled, statusClientClosed, "the request was cancelled"},
	{fair.ErrBusy, http.StatusServiceUnavailable, "the graph is busy, and did not answer in time; try again shortly, or ask for less"},
	{dialog.ErrUnavailable, http.StatusServiceUnavailable, "the graph or the store is unavailable; try again shortly"},
	{dialog.ErrInvalid, http.StatusUnprocessableEntity, ""},
	{dialog.ErrLimit, http.StatusUnprocessableEntity, ""},
	{dialog.ErrKeyReused, http.StatusUnprocessableEntity, ""},
	{dialog.ErrForbidden, http.StatusForbidden, ""},
	{dialog.ErrNotFound, http.StatusNotFound, ""},
	{dialog.ErrExpired, http.StatusGone, ""},
	{dialog.ErrConflict, http.StatusConflict, ""},
}

// problemOf turns an error into an RFC 9457 document. What the caller is not
// shown goes to the request's line of the log.
func problemOf(ctx context.Context, err error) error {
	call := callOf(ctx)
	if problem := newFormProblem(err); problem != nil {
		call.refusal = problem.Detail
		return problem
	}
	for _, row := range statuses {
		switch {
		case !errors.Is(err, row.err):
		case row.detail == "":
			return newProblem(row.status, err.Error())
		default:
			call.fault = err
			return huma.ErrorWithHeaders(newProblem(row.status, row.detail), http.Header{"Retry-After": {"1"}})
		}
	}
	call.fault = err
	return internalProblem(call)
}

func internalProblem(call *call) *huma.ErrorModel {
	return newProblem(http.StatusInternalServerError, "an internal error; the log has it under request id "+call.id)
}

func newProblem(status int, detail string) *huma.ErrorModel {
	return &huma.ErrorModel{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: detail}
}

// refuse ends a request with a problem, from outside a huma handler.
func refuse(c *gin.Context, status int, detail string) {
	abort(c, newProblem(status, detail))
}

func abort(c *gin.Context, problem *huma.ErrorModel) {
	callOf(c.Request.Context()).refusal = problem.Detail
	c.Header("Content-Type", problemJSON)
	c.AbortWithStatusJSON(problem.Status, problem)
}

func noRoute(c *gin.Context) {
	refuse(c, http.StatusNotFound, "there is no such route; /openapi.json lists them")
}

func noMethod(c *gin.Context) {
	refuse(c, http.StatusMethodNotAllowed, "this route takes "+c.Writer.Header().Get("Allow"))
}

// mostCauses is how many of a body's faults a problem lists.
const mostCauses = 5

// nameCauses rewrites huma's own problems, which say only "validation failed"
// and echo the input.
func nameCauses(ctx huma.Context, _ string, body any) (any, error) {
	problem, ok := body.(*huma.ErrorModel)
	if !ok {
		return body, nil
	}
	problem.Type = "about:blank"
	problem.Errors = problem.Errors[:min(len(problem.Errors), mostCauses)]
	var causes []string
	for _, cause := range problem.Errors {
		cause.Value, cause.Message = nil, strings.ReplaceAll(cause.Message, time.RFC3339Nano, "RFC 3339")
		causes = append(causes, cause.Error())
		if cause.Location != "" {
			causes[len(causes)-1] = cause.Location + ": " + cause.Message
		}
	}
	if len(causes) > 0 {
		problem.Detail = strings.Join(causes, "; ")
	}
	if problem.Status == http.StatusRequestEntityTooLarge {
		problem.Detail = bodyTooLarge(callOf(ctx.Context()).bodyLimit)
	}
	callOf(ctx.Context()).refusal = problem.Detail
	return problem, nil
}

package llm

import (
	"context"
	"errors"
	"net/http"
)

// failure is the fixed word for what went wrong, fit for a metric's label.
type failure string

const (
	jobOff       failure = "job_off"
	breakerOpen  failure = "breaker_open"
	cancelled    failure = "cancelled"
	timedOut     failure = "timeout"
	unreachable  failure = "unreachable"
	redirected   failure = "redirect"
	unauthorized failure = "unauthorized"
	notFound     failure = "not_found"
	rateLimited  failure = "rate_limited"
	serverError  failure = "server_error"
	tooLarge     failure = "too_large"
	malformed    failure = "malformed"
	rejected     failure = "rejected"
	refused      failure = "refusal"
	cutOff       failure = "cut_off"
	empty        failure = "empty"
	unreadable   failure = "unreadable"
)

// endpointAtFault leaves out whatever a user's text can cause, so that no user can open the breaker for the others.
func (f failure) endpointAtFault() bool {
	switch f {
	case timedOut, unreachable, redirected, unauthorized, notFound, rateLimited, serverError, tooLarge, malformed:
		return true
	}
	return false
}

func (f failure) mayPass() bool { return f == rateLimited || f == serverError }

func interruption(ctx context.Context) failure {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return timedOut
	}
	return cancelled
}

func failureOfStatus(status int) failure {
	switch {
	case status < http.StatusMultipleChoices:
		return ""
	case status < http.StatusBadRequest:
		return redirected
	case status == http.StatusUnauthorized, status == http.StatusPaymentRequired, status == http.StatusForbidden:
		return unauthorized
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed:
		return notFound
	case status == http.StatusTooManyRequests:
		return rateLimited
	case status == http.StatusRequestTimeout, status >= http.StatusInternalServerError:
		return serverError
	}
	return rejected
}

package dialog

import (
	"context"
	"errors"
	"fmt"

	"grounder/graphdb"
	"grounder/internal/store"
)

// The kinds of error that a Service returns; test for them with errors.Is.
// Their text names the cause and is safe to show to the caller. That of
// ErrUnavailable, and of any error not listed here, is for the operator's log.
var (
	// ErrInvalid is a request that cannot be understood.
	ErrInvalid = errors.New("invalid request")
	// ErrLimit is a request past one of the [Limits].
	ErrLimit = errors.New("over a limit")
	// ErrNotFound is also what a caller gets for something that belongs to another.
	ErrNotFound = errors.New("not found")
	// ErrExpired is a conversation that has been idle past its time to live.
	ErrExpired = errors.New("expired")
	// ErrForbidden is a call that the caller's role does not allow.
	ErrForbidden = errors.New("forbidden")
	// ErrConflict is a call that no longer fits the state, or that lost a race.
	ErrConflict = errors.New("conflict")
	// ErrKeyReused is an idempotency key that was first sent with another request.
	ErrKeyReused = errors.New("idempotency key reused")
	// ErrUnavailable is a fault of the graph or the store. The conversation is unchanged.
	ErrUnavailable = errors.New("unavailable")
)

// refusal is an error of one kind whose text is only its cause.
type refusal struct {
	kind  error
	cause string
}

func (r refusal) Error() string { return r.cause }
func (r refusal) Unwrap() error { return r.kind }

func refuse(kind error, format string, args ...any) error {
	return refusal{kind, fmt.Sprintf(format, args...)}
}

var errRaced = refuse(ErrConflict, "another call changed this first; read it again and retry")

// retried does some work again, a few times, while it loses a race with the given error.
func retried[T any](lost error, work func() (*T, error)) (*T, error) {
	const mostTries = 5
	for try := 1; ; try++ {
		if result, err := work(); !errors.Is(err, lost) || try == mostTries {
			return result, err
		}
	}
}

// outward turns the errors of the graph and the store into this package's.
func outward(err error) error {
	switch {
	case errors.Is(err, store.ErrConflict), errors.Is(err, store.ErrTaken):
		return errRaced
	case errors.Is(err, store.ErrUnavailable), errors.Is(err, graphdb.ErrUnavailable), errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return err
}

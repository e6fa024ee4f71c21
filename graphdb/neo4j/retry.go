package neo4j

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v4"
	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
	"grounder/internal/fair"
)

// How long work is tried again for, from its first failure. Somebody waits on
// a read, while an import should outlast a restart of the server.
const (
	readRetries  = time.Second
	writeRetries = time.Minute
)

// retrying repeats an attempt, at growing intervals, while it fails in a way that may pass.
func retrying(ctx context.Context, window time.Duration, attempt func() error) error {
	err := attempt()
	if !mayPass(err) {
		return err
	}
	// The first retry is at once: a connection from before a restart fails only once.
	pauses := backoff.NewExponentialBackOff(backoff.WithInitialInterval(50*time.Millisecond),
		backoff.WithMultiplier(2), backoff.WithMaxInterval(5*time.Second), backoff.WithMaxElapsedTime(window))
	_ = backoff.Retry(func() error { // Its error would be the context's, which does not name the cause.
		if err = attempt(); !mayPass(err) {
			return nil
		}
		return err
	}, backoff.WithContext(pauses, ctx))
	if err != nil && errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return err
}

// mayPass recognises a lost connection, a deadlock, a change of leader and the like.
func mayPass(err error) bool {
	if refusal, ok := errors.AsType[*bolt.Neo4jError](err); ok {
		return refusal.IsRetriable()
	}
	_, lost := errors.AsType[*bolt.ConnectivityError](err)
	return lost
}

// unavailable marks an error of the driver as a fault of the graph, unless the
// caller has cancelled. The driver's timeouts do not wrap the context's error.
func unavailable(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	cause := context.Cause(ctx)
	if deadline, ok := ctx.Deadline(); ok && cause == nil && !time.Now().Before(deadline) {
		cause = context.DeadlineExceeded // The driver's socket can time out first.
	}
	if errors.Is(cause, context.Canceled) {
		return cause
	} else if cause != nil {
		err = cause
	}
	// A server that is silent is found out by a probe, long before a deadline.
	if errors.Is(err, context.DeadlineExceeded) || overloaded(code(err)) {
		return fmt.Errorf("%w: Neo4j is %w: %w", graphdb.ErrUnavailable, fair.ErrBusy, err)
	}
	return fmt.Errorf("%w: %w", graphdb.ErrUnavailable, err)
}

func overloaded(code string) bool {
	switch code[strings.LastIndexByte(code, '.')+1:] {
	case "NoThreadsAvailable", "MaximumTransactionLimitReached", "MemoryPoolOutOfMemoryError", "OutOfMemoryError",
		"TransactionTimedOut", "TransactionTimedOutClientConfiguration", "LockAcquisitionTimeout":
		return true
	}
	return false
}

// misconfigured turns a refusal that no waiting will mend into a fault of the settings, which is no outage.
func misconfigured(err error) error {
	refusal, ok := errors.AsType[*bolt.Neo4jError](err)
	switch {
	case !ok:
	case refusal.Code == "Neo.ClientError.Database.DatabaseNotFound":
		return fmt.Errorf("the Neo4j server has no such database; check NEO4J_DATABASE: %w", refusal)
	case refusal.Code == "Neo.ClientError.Security.Unauthorized", refusal.Code == "Neo.ClientError.Security.CredentialsExpired":
		return fmt.Errorf("the Neo4j server refuses the credentials; check NEO4J_USERNAME and NEO4J_PASSWORD: %w", refusal)
	}
	return err
}

// checkSettings finds at the start what would otherwise fail every question, or every one about a date.
func (s *Server) checkSettings(ctx context.Context, zone *time.Location) error {
	_, err := s.rows(ctx, graphdb.Statement{Cypher: "RETURN datetime({timezone: $zone}).year", Parameters: map[string]any{"zone": zone.String()}})
	if strings.Contains(code(err), ".Statement.") {
		return fmt.Errorf("the Neo4j server does not know the timezone %q; name a place in the ontology, such as America/New_York", zone)
	}
	return misconfigured(err)
}

package neo4j

import (
	"context"
	"errors"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
)

// limits bounds a transaction. One deadline cannot tell a slow query from a
// frozen server, so a transaction that takes a while also probes the server,
// and gives up as soon as a probe goes unanswered.
type limits struct {
	// deadline bounds the whole transaction, here and on the server.
	deadline time.Duration
	// patience bounds one probe.
	patience time.Duration
}

const probeEvery = 500 * time.Millisecond

var (
	// prompt is for reads that somebody is waiting on. A busy server that has just
	// started has taken over 20 s to plan its first query.
	prompt = limits{deadline: time.Minute, patience: 2500 * time.Millisecond}
	// scanning is for reads of a whole type that somebody is waiting on.
	scanning = limits{deadline: bulk.deadline, patience: prompt.patience}
	// bulk is for streaming every name and for importing, which may outlast a pause of the server.
	bulk = limits{deadline: 30 * time.Minute, patience: 15 * time.Second}
)

// transaction runs statements. Its errors wrap [graphdb.ErrUnavailable].
type transaction struct {
	ctx context.Context
	run func(context.Context, string, map[string]any) (bolt.ResultWithContext, error)
}

// each runs a statement and passes on its rows until visit fails.
func (tx transaction) each(statement graphdb.Statement, visit func(row []any) error) error {
	result, err := tx.run(tx.ctx, statement.Cypher, statement.Parameters)
	if err != nil {
		return unavailable(tx.ctx, err)
	}
	for result.Next(tx.ctx) {
		if err := visit(result.Record().Values); err != nil {
			return err
		}
	}
	return unavailable(tx.ctx, result.Err())
}

// rows runs a statement and returns all its rows.
func (tx transaction) rows(statement graphdb.Statement) (rows [][]any, err error) {
	err = tx.each(statement, func(row []any) error {
		rows = append(rows, row)
		return nil
	})
	return rows, err
}

// rows runs one statement that somebody is waiting on.
func (s *Server) rows(ctx context.Context, statement graphdb.Statement) ([][]any, error) {
	return s.rowsWithin(ctx, prompt, statement)
}

func (s *Server) rowsWithin(ctx context.Context, within limits, statement graphdb.Statement) (rows [][]any, err error) {
	err = s.read(ctx, within, func(tx transaction) error {
		rows, err = s.twins.rows(tx.ctx, statement, func() ([][]any, error) { return tx.rows(statement) })
		return err
	})
	return rows, err
}

// read runs work, and runs it again from its start if the connection is lost. Each of its statements is a
// transaction of its own, in which the server refuses writes, and takes one round trip in place of three.
func (s *Server) read(ctx context.Context, within limits, work func(transaction) error) error {
	return s.inSessions(ctx, bolt.AccessModeRead, within, readRetries, func(ctx context.Context, session bolt.SessionWithContext) error {
		return work(transaction{ctx, func(ctx context.Context, cypher string, parameters map[string]any) (bolt.ResultWithContext, error) {
			return session.Run(ctx, cypher, parameters, timeout(ctx))
		}})
	})
}

// write runs statements in one transaction. They must be safe to repeat, since a commit whose answer is lost may have held.
func (s *Server) write(ctx context.Context, parameters map[string]any, statements ...string) error {
	return s.inSessions(ctx, bolt.AccessModeWrite, bulk, writeRetries, func(ctx context.Context, session bolt.SessionWithContext) error {
		open, err := session.BeginTransaction(ctx, timeout(ctx))
		if err != nil {
			return unavailable(ctx, err)
		}
		for _, statement := range statements {
			if _, err := (transaction{ctx, open.Run}).rows(graphdb.Statement{Cypher: statement, Parameters: parameters}); err != nil {
				return err
			}
		}
		return unavailable(ctx, open.Commit(ctx))
	})
}

// timeout tells the server of the context's deadline, which the driver does not.
func timeout(ctx context.Context) func(*bolt.TransactionConfig) {
	deadline, _ := ctx.Deadline()
	return bolt.WithTxTimeout(max(time.Until(deadline), time.Millisecond))
}

// inSessions gives each attempt at some work a session, all within one deadline.
func (s *Server) inSessions(
	ctx context.Context, mode bolt.AccessMode, within limits, retries time.Duration, work func(context.Context, bolt.SessionWithContext) error,
) error {
	s.dialled.Do(func() { s.dialAlone(ctx) })
	ctx, cancel := context.WithTimeout(ctx, within.deadline)
	defer cancel()
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	go s.watch(ctx, within.patience, abandon)
	return retrying(ctx, retries, func() error {
		leave, err := s.places.Enter(ctx)
		if err != nil {
			return unavailable(ctx, err)
		}
		defer leave()
		session := s.driver.NewSession(ctx, bolt.SessionConfig{AccessMode: mode, DatabaseName: s.database})
		defer session.Close(ctx) // This rolls back whatever was not committed.
		if err = work(ctx, session); err == nil {
			s.answers.Add(1)
		}
		return err
	})
}

// dialAlone makes the driver's first connection, during which it sets a field with no lock
// (connector.go in v5.28.4). Whether the server answers does not matter.
func (s *Server) dialAlone(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), probeEvery)
	defer cancel()
	_ = s.driver.VerifyConnectivity(ctx)
}

var errSilent = errors.New("the server does not answer")

// watch probes the server until ctx ends, and abandons it if a probe fails while nothing else is answered either.
func (s *Server) watch(ctx context.Context, patience time.Duration, abandon context.CancelCauseFunc) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(probeEvery):
		}
		_, err, _ := s.probes.Do(patience.String(), func() (any, error) {
			s.probing.RLock()
			defer s.probing.RUnlock()
			probe, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
			defer cancel()
			answers := s.answers.Load()
			// The probe's own error is not used: a server that refuses it is still alive.
			_ = s.driver.VerifyConnectivity(probe)
			if deadline, _ := probe.Deadline(); !time.Now().Before(deadline) && s.answers.Load() == answers {
				return nil, errSilent
			}
			return nil, nil
		})
		if err != nil {
			abandon(err)
			return
		}
	}
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// maxGroup bounds how long the first write of a group waits for the others.
const maxGroup = 128

// Each write of a group runs inside a savepoint, so one that is refused takes no other with it.
const (
	savepoint       = "SAVEPOINT one"
	undoSavepoint   = "ROLLBACK TO one"
	finishSavepoint = "RELEASE one"
)

// groupWriter is SQLite's only writer. The writes that arrive while it waits
// for the disk share the next transaction, and so the next sync.
type groupWriter struct {
	db      *preparedDB
	inPlace func() error
	queue   chan *pendingWrite // unbuffered: a write that was taken is always answered
	closing chan struct{}
	stop    func()
}

type pendingWrite struct {
	statements []statement
	changed    []int64
	refusal    error
	done       chan error
}

func startGroupWriter(db *preparedDB, inPlace func() error) *groupWriter {
	w := &groupWriter{db: db, inPlace: inPlace, queue: make(chan *pendingWrite), closing: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(w.run)
	w.stop = sync.OnceFunc(func() {
		close(w.closing)
		running.Wait()
	})
	return w
}

func (w *groupWriter) write(ctx context.Context, statements []statement) ([]int64, error) {
	pending := &pendingWrite{statements: statements, done: make(chan error, 1)}
	select {
	case w.queue <- pending:
		err := <-pending.done
		return pending.changed, err
	case <-w.closing:
		return nil, errors.New("the store is closed")
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (w *groupWriter) run() {
	for {
		select {
		case <-w.closing:
			return
		case first := <-w.queue:
			group := w.gather(first)
			fault := w.commit(context.Background(), group)
			for _, pending := range group {
				if fault != nil {
					pending.done <- fault
				} else {
					pending.done <- pending.refusal
				}
			}
		}
	}
}

// gather takes the writes that are already waiting. It never waits for more.
func (w *groupWriter) gather(first *pendingWrite) []*pendingWrite {
	group := []*pendingWrite{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (w *groupWriter) commit(ctx context.Context, group []*pendingWrite) error {
	if err := w.inPlace(); err != nil {
		return err
	}
	tx, err := w.begin(ctx, group)
	if err != nil {
		return err
	}
	for _, pending := range group {
		if err := tx.apply(ctx, pending); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}

// groupTx is a transaction with every statement of its group prepared.
type groupTx struct {
	*sql.Tx
	prepared map[string]*sql.Stmt
}

func (w *groupWriter) begin(ctx context.Context, group []*pendingWrite) (tx groupTx, err error) {
	tx.prepared = map[string]*sql.Stmt{savepoint: nil, undoSavepoint: nil, finishSavepoint: nil}
	for _, pending := range group {
		for _, s := range pending.statements {
			tx.prepared[s.sql] = nil
		}
	}
	// Preparing needs the one connection, so it comes before the transaction takes it.
	for query := range tx.prepared {
		if tx.prepared[query], err = w.db.prepare(ctx, query); err != nil {
			return tx, err
		}
	}
	if tx.Tx, err = w.db.db.BeginTx(ctx, nil); err != nil {
		return tx, err
	}
	for query, prepared := range tx.prepared {
		tx.prepared[query] = tx.StmtContext(ctx, prepared)
	}
	return tx, nil
}

// apply runs one write and notes its result. An error is a fault of the whole group.
func (tx groupTx) apply(ctx context.Context, pending *pendingWrite) error {
	_, err := tx.prepared[savepoint].ExecContext(ctx)
	if err != nil {
		return err
	}
	if pending.changed, err = tx.run(ctx, pending.statements); refused(err) {
		pending.refusal = err
		_, err = tx.prepared[undoSavepoint].ExecContext(ctx)
	}
	if err != nil {
		return err
	}
	_, err = tx.prepared[finishSavepoint].ExecContext(ctx)
	return err
}

func (tx groupTx) run(ctx context.Context, statements []statement) ([]int64, error) {
	changed := make([]int64, len(statements))
	for i, s := range statements {
		result, err := tx.prepared[s.sql].ExecContext(ctx, s.args...)
		if err != nil {
			return nil, sqliteRefusal(err)
		}
		if changed[i], err = result.RowsAffected(); err != nil {
			return nil, err
		}
		if s.guard && changed[i] == 0 {
			return nil, ErrConflict
		}
	}
	return changed, nil
}

// sqliteRefusal turns a broken unique constraint into what it means. SQLite
// names the index's columns, not the index.
func sqliteRefusal(err error) error {
	fault, ok := errors.AsType[*driver.Error](err)
	switch {
	case !ok || fault.Code() != codes.SQLITE_CONSTRAINT_UNIQUE && fault.Code() != codes.SQLITE_CONSTRAINT_PRIMARYKEY:
		return err
	case strings.Contains(fault.Error(), "arguments_digest"), strings.Contains(fault.Error(), "keys_digest"):
		return ErrTaken
	default:
		return ErrConflict
	}
}

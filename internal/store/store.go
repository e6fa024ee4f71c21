// Package store keeps conversations, hand-offs, learnt words, actions and their logs in
// SQLite or PostgreSQL. Bodies are opaque bytes, times are kept to the microsecond and
// come back in UTC, and every row belongs to one domain.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

// The errors that callers tell apart with errors.Is.
var (
	ErrNotFound = errors.New("not in the store")
	// ErrConflict means that a version has moved or the receipt exists.
	ErrConflict = errors.New("changed by another request")
	// ErrTaken means that the same irreversible action is claimed or done, or
	// that another claim on the same keys came first.
	ErrTaken = errors.New("the same irreversible action is already claimed or done")
	// ErrUnavailable wraps any fault of the database.
	ErrUnavailable = errors.New("the store is unavailable")
	// ErrNewerFormat means that a later release wrote the store; it is left as it is.
	ErrNewerFormat = errors.New("the store was written by a newer release")
)

// Memory is the location of a store that ends with the process.
const Memory = ":memory:"

const (
	// patience bounds a lookup or a write, so that a fault is reported quickly.
	patience = 3 * time.Second
	// scanPatience bounds one step of a report, which may read a whole table.
	scanPatience = 30 * time.Second
)

// Store is one domain's view of a database. It is safe for concurrent use.
type Store struct {
	domain string
	db     database
}

// database is what differs between SQLite and PostgreSQL. Both take the same
// SQL, with parameters written $1, $2 and so on.
type database interface {
	query(ctx context.Context, s statement) (*sql.Rows, error)
	// write runs the statements durably, all or none, and returns how many rows
	// each one changed. A broken constraint is ErrConflict or ErrTaken.
	write(ctx context.Context, statements []statement) ([]int64, error)
	close() error
}

type statement struct {
	sql  string
	args []any
	// guard makes the write fail with ErrConflict if no row is changed.
	guard bool
}

// Open opens or creates the store at location, which is a SQLite file, Memory
// or a postgres:// URL, and brings it to the current format. Its errors never
// hold a password.
func Open(ctx context.Context, location, domain string) (*Store, error) {
	var db database
	var err error
	switch scheme, _, isURL := strings.Cut(location, "://"); {
	case isURL && (scheme == "postgres" || scheme == "postgresql"):
		db, err = openPostgres(ctx, location)
	case isURL || location == "" || strings.Contains(location, "password="):
		err = errors.New("the store must be the path of a SQLite file or a postgres:// URL")
	default:
		db, err = openSQLite(ctx, location)
	}
	if err != nil {
		return nil, err
	}
	return &Store{domain: domain, db: db}, nil
}

// Ping fails unless the store can be written, which it learns by writing.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.write(ctx, []statement{s.statement(`
		INSERT INTO grounder_heartbeats (domain, at) VALUES ($1, $2)
		ON CONFLICT (domain) DO UPDATE SET at = excluded.at`, instant(time.Now()))})
	return err
}

// Close waits for the writes in progress and releases the database.
func (s *Store) Close() error { return s.db.close() }

// statement binds the domain to $1 and args to the parameters after it.
func (s *Store) statement(query string, args ...any) statement {
	return statement{sql: query, args: append([]any{label(s.domain)}, args...)}
}

func (s *Store) write(ctx context.Context, statements []statement) ([]int64, error) {
	if err := ctx.Err(); err != nil {
		return nil, unavailable(err)
	}
	// A write that has begun is seen through, so that its caller learns how it ended.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	changed, err := s.db.write(ctx, statements)
	if err != nil && !refused(err) {
		return nil, unavailable(err)
	}
	return changed, err
}

// refused tells a write that lost a race from a fault of the database.
func refused(err error) bool {
	return errors.Is(err, ErrConflict) || errors.Is(err, ErrTaken)
}

func unavailable(err error) error { return fmt.Errorf("%w: %w", ErrUnavailable, err) }

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

// A write may wait for the group before it and then for its own, so the busy
// timeout is half of patience.
const sqliteOptions = "?_txlock=immediate&_pragma=busy_timeout(1500)&_pragma=synchronous(FULL)" +
	"&_pragma=temp_store(MEMORY)&_pragma=journal_size_limit(67108864)"

// sqlite reads through a pool and writes through one connection.
type sqlite struct {
	readers *preparedDB
	writer  *groupWriter
}

func openSQLite(ctx context.Context, location string) (*sqlite, error) {
	source, inPlace := Memory, func() error { return nil }
	if location != Memory {
		var err error
		if source, inPlace, err = sqliteFile(location); err != nil {
			return nil, unavailable(err)
		}
	}
	writes, err := openPrepared(source, 1)
	if err != nil {
		return nil, unavailable(err)
	}
	if err := prepareSQLite(ctx, writes.db); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", location, err), writes.db.Close())
	}
	readers := writes // a database in memory is private to its connection
	if location != Memory {
		if readers, err = openPrepared(source, max(4, runtime.GOMAXPROCS(0))); err != nil {
			return nil, errors.Join(unavailable(err), writes.db.Close())
		}
	}
	return &sqlite{readers: readers, writer: startGroupWriter(writes, inPlace)}, nil
}

// prepareSQLite migrates first, so that a file of a newer format is not touched.
func prepareSQLite(ctx context.Context, db *sql.DB) error {
	if err := migrate(ctx, db, goose.DialectSQLite3, "sqlite"); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return unavailable(err)
	}
	return nil
}

// sqliteFile creates the file if need be, for its owner's eyes only. It returns
// the file's URI, and a check that the path still leads to that file: SQLite
// would go on acknowledging writes to one that has been deleted.
func sqliteFile(location string) (uri string, inPlace func() error, err error) {
	path, err := filepath.Abs(location)
	if err != nil {
		return "", nil, err
	}
	// Closing a descriptor drops the process's locks on a file, so one that exists is not opened.
	if file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return "", nil, err
	}
	opened, err := os.Stat(path)
	if err != nil {
		return "", nil, err
	}
	inPlace = func() error {
		now, err := os.Stat(path)
		if err == nil && !os.SameFile(opened, now) {
			return fmt.Errorf("%s has been replaced by another file", path)
		}
		return err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return address.String(), inPlace, nil
}

func (s *sqlite) query(ctx context.Context, query statement) (*sql.Rows, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// A read of a local file needs no deadline, and interrupting one would cost
	// the connection, which for a database in memory is the data.
	ctx = context.WithoutCancel(ctx)
	prepared, err := s.readers.prepare(ctx, query.sql)
	if err != nil {
		return nil, err
	}
	return prepared.QueryContext(ctx, query.args...)
}

func (s *sqlite) write(ctx context.Context, statements []statement) ([]int64, error) {
	return s.writer.write(ctx, statements)
}

func (s *sqlite) close() error {
	s.writer.stop()
	return errors.Join(s.readers.db.Close(), s.writer.db.db.Close())
}

// preparedDB is a pool that compiles each statement once.
type preparedDB struct {
	db         *sql.DB
	statements sync.Map // of SQL to *sql.Stmt
}

func openPrepared(source string, connections int) (*preparedDB, error) {
	db, err := sql.Open("sqlite", source+sqliteOptions)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &preparedDB{db: db}, nil
}

func (p *preparedDB) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	prepared, err := p.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	known, raced := p.statements.LoadOrStore(query, prepared)
	if raced {
		err = prepared.Close()
	}
	return known.(*sql.Stmt), err
}

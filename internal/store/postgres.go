package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	// postgresConnections lets five replicas fit PostgreSQL's default of 100.
	postgresConnections = 16
	// migrationLock is the class of our advisory lock: "grou" in ASCII.
	migrationLock int32 = 0x67726f75

	uniqueViolation  = "23505"
	deadlockDetected = "40P01"
)

type postgres struct{ db *sql.DB }

func openPostgres(ctx context.Context, url string) (*postgres, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's own message quotes the URL, and cannot always find the password in a bad one.
		return nil, errors.New("the store's URL cannot be read: write postgres://user:password@host:port/database, with special characters percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxLifetime(time.Hour)
	if err := migratePostgres(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &postgres{db: db}, nil
}

// migratePostgres lets replicas that start together migrate one after another.
func migratePostgres(ctx context.Context, db *sql.DB) error {
	holder, err := db.BeginTx(ctx, nil)
	if err != nil {
		return unavailable(err)
	}
	if _, err = holder.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1, hashtext(current_schema()))", migrationLock); err != nil {
		err = unavailable(err)
	} else {
		err = migrate(ctx, db, goose.DialectPostgres, "postgres")
	}
	return errors.Join(err, holder.Rollback())
}

func (p *postgres) query(ctx context.Context, s statement) (*sql.Rows, error) {
	return p.db.QueryContext(ctx, s.sql, s.args...)
}

// write takes two round trips however many statements there are: one for them
// all, and one to commit once the guards are known to hold.
func (p *postgres) write(ctx context.Context, statements []statement) (changed []int64, err error) {
	pooled, err := p.db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer pooled.Close()
	err = pooled.Raw(func(raw any) error {
		conn := raw.(*stdlib.Conn).Conn()
		if changed, err = sendBatch(ctx, conn, statements); err == nil {
			_, err = conn.Exec(ctx, "COMMIT")
			return err
		}
		if _, stuck := conn.Exec(ctx, "ROLLBACK"); stuck != nil {
			return errors.Join(err, conn.Close(ctx))
		}
		return err
	})
	return changed, postgresRefusal(err)
}

func sendBatch(ctx context.Context, conn *pgx.Conn, statements []statement) ([]int64, error) {
	changed := make([]int64, len(statements))
	moved := false
	var batch pgx.Batch
	batch.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	for i, s := range statements {
		batch.Queue(s.sql, s.args...).Exec(func(tag pgconn.CommandTag) error {
			changed[i] = tag.RowsAffected()
			moved = moved || s.guard && changed[i] == 0
			return nil
		})
	}
	err := conn.SendBatch(ctx, &batch).Close()
	if moved {
		return nil, ErrConflict
	}
	return changed, err
}

// postgresRefusal turns the errors of a lost race into what they mean.
func postgresRefusal(err error) error {
	fault, ok := errors.AsType[*pgconn.PgError](err)
	switch {
	case !ok || fault.Code != uniqueViolation && fault.Code != deadlockDetected:
		return err
	case fault.ConstraintName == "grounder_actions_once", fault.ConstraintName == "grounder_actions_in_turn":
		return ErrTaken
	default:
		return ErrConflict
	}
}

func (p *postgres) close() error { return p.db.Close() }

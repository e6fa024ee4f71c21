package main

import (
	"context"
	"database/sql"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"

	_ "modernc.org/sqlite" // registers the driver

	"grounder/internal/testrig/e2e/rig"
)

// bare measures the yardstick: a handler that only commits each request's body
// to SQLite as one row, as durably as the store commits a turn.
func (b *bench) bare(ctx context.Context) (spell, error) {
	db, err := sql.Open("sqlite", filepath.Join(b.dir, "bare.db")+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return spell{}, err
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	if _, err := db.ExecContext(ctx, "CREATE TABLE requests (body BLOB)"); err != nil {
		return spell{}, err
	}
	insert, err := db.PrepareContext(ctx, "INSERT INTO requests VALUES (?)")
	if err != nil {
		return spell{}, err
	}
	defer insert.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err == nil {
			_, err = insert.Exec(body)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		_, _ = io.WriteString(w, "{}") // A caller that misses it reports so itself.
	}))
	defer server.Close()
	return b.driveFor(ctx, server.URL, []rig.Step{{Say: b.dialogue[0].Say}}, b.duration)
}

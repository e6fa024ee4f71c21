// Package storetest gives tests empty stores of their own.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// SQLite returns the location of a new SQLite store.
func SQLite(t testing.TB) string {
	return filepath.Join(t.TempDir(), "grounder.db")
}

// Postgres returns the location of a new schema on the server that
// GROUNDER_TEST_POSTGRES names, and drops it when the test ends. Without that
// variable the test is skipped, or fails if CI is set.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("GROUNDER_TEST_POSTGRES")
	if server == "" {
		const advice = `no PostgreSQL to test against: export GROUNDER_TEST_POSTGRES="$(scripts/postgres start)"`
		if os.Getenv("CI") != "" {
			t.Fatal(advice)
		}
		t.Skip(advice)
	}
	location, err := url.Parse(server)
	if err != nil {
		t.Fatal("GROUNDER_TEST_POSTGRES is not a URL")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, server, "DROP SCHEMA "+schema+" CASCADE") })

	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

// Exec runs a script at a PostgreSQL location, on a connection of its own.
func Exec(t testing.TB, location, script string) {
	t.Helper()
	ctx := context.Background() // the test's context has ended by the time of its cleanups
	conn, err := pgx.Connect(ctx, location)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, script); err != nil {
		t.Fatal(err)
	}
}

// Each runs a test once with the location of a new store of each kind.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

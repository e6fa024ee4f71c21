package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"grounder/internal/store"
	"grounder/internal/store/storetest"
)

const newerFormat = "INSERT INTO grounder_format (version_id, is_applied) VALUES (999, true)"

func TestDomainsDoNotSeeEachOther(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		ctx := t.Context()
		shop, library := open(t, location, "shop"), open(t, location, "library")
		change := turn("c", 0)
		change.Actions = []store.Action{refund("a", "c", "done")}
		wantError(t, shop.Commit(ctx, change), nil)

		_, err := library.Conversation(ctx, "c")
		wantError(t, err, store.ErrNotFound)
		_, err = library.Action(ctx, "a")
		wantError(t, err, store.ErrNotFound)
		wantError(t, library.Commit(ctx, change), nil)
		swept, err := library.Sweep(ctx, noon.AddDate(1, 0, 0))
		wantEqual(t, swept, err, 1)
		turns, err := shop.Turns(ctx, "c")
		wantEqual(t, len(turns), err, 1)
	})
}

func TestAConversationGoesOnAfterReopening(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		first := open(t, location, "shop")
		wantError(t, first.Commit(t.Context(), turn("c", 0)), nil)
		wantError(t, first.Close(), nil)
		wantError(t, first.Ping(t.Context()), store.ErrUnavailable)
		_, err := first.Conversation(t.Context(), "c")
		wantError(t, err, store.ErrUnavailable)
		wantError(t, open(t, location, "shop").Commit(t.Context(), turn("c", 1)), nil)
	})
}

func TestACancelledCallLeavesTheStoreWhole(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		wantError(t, s.Commit(cancelled, turn("c", 0)), context.Canceled)
		_, err := s.Conversation(cancelled, "c")
		wantError(t, err, context.Canceled)
		wantError(t, s.Commit(t.Context(), turn("c", 0)), nil)
	})
}

func TestReplicasStartTogether(t *testing.T) {
	location := storetest.Postgres(t)
	ends := race(4, func(int) error {
		s, err := store.Open(t.Context(), location, "shop")
		if err != nil {
			return err
		}
		return s.Close()
	})
	wantEqual(t, ends, nil, map[error]int{nil: 4})
}

func TestANewerSQLiteFileIsRefusedUntouched(t *testing.T) {
	path := storetest.SQLite(t)
	wantError(t, open(t, path, "shop").Close(), nil)
	db, err := sql.Open("sqlite", path)
	wantError(t, err, nil)
	_, err = db.Exec(newerFormat + "; PRAGMA journal_mode = DELETE")
	wantError(t, err, nil)
	wantError(t, db.Close(), nil)
	before, err := os.ReadFile(path)
	wantError(t, err, nil)

	_, err = store.Open(t.Context(), path, "shop")
	wantError(t, err, store.ErrNewerFormat)
	after, err := os.ReadFile(path)
	wantEqual(t, bytes.Equal(before, after), err, true)
}

func TestANewerPostgresSchemaIsRefused(t *testing.T) {
	location := storetest.Postgres(t)
	open(t, location, "shop")
	storetest.Exec(t, location, newerFormat)
	_, err := store.Open(t.Context(), location, "shop")
	wantError(t, err, store.ErrNewerFormat)
}

func TestErrorsShowNoPassword(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	wantError(t, err, nil)
	defer silent.Close()
	for _, form := range []string{
		"postgres://me:hunter2@%s/db?connect_timeout=1",
		"postgres://me:hunter2%%zz@%s/db",
		"postgres://%s/db?password=hunter2&sslmode=wrong",
		"mysql://me:hunter2@%s/db",
		"host=%s password=hunter2",
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		_, err := store.Open(ctx, fmt.Sprintf(form, silent.Addr()), "shop")
		cancel()
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", form, err)
		}
	}
}

func TestAPathIsNotReadAsAURI(t *testing.T) {
	path := filepath.Join(t.TempDir(), "대화 #1 100%.db")
	wantError(t, open(t, path, "shop").Ping(t.Context()), nil)
	info, err := os.Stat(path)
	wantError(t, err, nil)
	if info.Size() == 0 {
		t.Error("the store was written somewhere else")
	}
}

func TestALockedFileIsUnavailableUntilItIsFreed(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path, "shop")
	db, err := sql.Open("sqlite", path+"?_txlock=immediate")
	wantError(t, err, nil)
	defer db.Close()
	lock, err := db.Begin()
	wantError(t, err, nil)

	wantError(t, s.Ping(t.Context()), store.ErrUnavailable)
	wantError(t, lock.Rollback(), nil)
	wantError(t, s.Ping(t.Context()), nil)
}

func TestAWriteToADeletedFileIsNotAcknowledged(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path, "shop")
	wantError(t, os.Remove(path), nil)
	wantError(t, s.Commit(t.Context(), turn("c", 0)), store.ErrUnavailable)
}

func TestPostgresRecoversFromLostConnections(t *testing.T) {
	location := storetest.Postgres(t)
	_, schema, _ := strings.Cut(location, "search_path=")
	schema, _, _ = strings.Cut(schema, "&")
	s := open(t, location+"&application_name="+schema, "shop")
	wantError(t, s.Commit(t.Context(), turn("c", 0)), nil)
	storetest.Exec(t, location, "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE application_name = '"+schema+"'")

	for range 16 { // at worst, each pooled connection fails once
		if err := s.Ping(t.Context()); err != nil {
			wantError(t, err, store.ErrUnavailable)
		}
	}
	wantError(t, s.Commit(t.Context(), turn("c", 1)), nil)
}

// BenchmarkTurn reads and commits turns of a typical size from 64 clients.
func BenchmarkTurn(b *testing.B) {
	for name, location := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			s := open(b, location(b), "shop")
			body := bytes.Repeat([]byte("x"), 1500)
			var taken atomic.Int64
			b.ResetTimer()
			ends := race(64, func(client int) error {
				for i := 0; taken.Add(1) <= int64(b.N); i++ {
					change := turn(fmt.Sprint(client, "/", i/3), i%3)
					change.Conversation.State, change.Turn.Response = body, body
					if err := s.Commit(b.Context(), change); err != nil {
						return err
					}
					if _, err := s.Conversation(b.Context(), change.Conversation.ID); err != nil {
						return err
					}
				}
				return nil
			})
			if ends[nil] != 64 {
				b.Fatal(ends)
			}
		})
	}
}

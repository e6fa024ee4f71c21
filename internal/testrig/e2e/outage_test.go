//go:build unix

package e2e

import (
	"database/sql"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

// outage breaks something under a server that is under load, and mends it.
// While it lasts, work is refused and nothing changes; then all goes on by itself.
func outage(t *testing.T, s *server, begin, end func() error) {
	open := s.say("", dialogue[:2]...)
	cleared := s.refund("ORD-1001", "cleared")
	before := s.conversation(open)
	load := gather(t, s)

	must(t, begin())
	eventually(t, func() error {
		reply, _ := s.call("GET /readyz", nil).Do()
		return expect("/readyz", reply.Status, http.StatusServiceUnavailable)
	})
	wantQuick503(t, s.turnCall(open, dialogue[2].Say))
	wantQuick503(t, s.turnCall("", "Where is my order ORD-1017?"))
	wantQuick503(t, s.claimCall(cleared))
	wantQuick503(t, s.call("GET /readyz", nil))
	answer[struct{}](t, s.call("GET /healthz", nil), http.StatusOK)
	must(t, end())

	answer[struct{}](t, s.call("GET /readyz", nil), http.StatusOK)
	if diff := cmp.Diff(before, s.conversation(open)); diff != "" {
		t.Errorf("a refused turn changed its conversation:\n%s", diff)
	}
	s.say(open, dialogue[2:]...)
	answer[wire.Action](t, s.claimCall(cleared), http.StatusOK)
	load.audit(len(dialogue) + 2)
}

// wantQuick503 allows a few tries, so that a stall of the machine is not taken for the server's.
func wantQuick503(t *testing.T, call rig.Call) {
	t.Helper()
	for range 3 {
		began := time.Now()
		reply, err := call.Do()
		must(t, err)
		if reply.Status != http.StatusServiceUnavailable || strings.Contains(string(reply.Body), "127.0.0.1") {
			t.Fatalf("%s got %d, want a 503 that shows no internals: %s", call.URL, reply.Status, reply.Body)
		}
		if time.Since(began) < 5*time.Second {
			return
		}
	}
	t.Errorf("%s took over five seconds to be refused", call.URL)
}

func TestNeo4jStopsAndReturns(t *testing.T) {
	neo4j := ownNeo4j(t)
	for range 2 { // An import is safe to repeat.
		_, err := rig.Output(rig.Command(binary, t.TempDir(), "import", "--neo4j", neo4j.Address))
		must(t, err)
	}
	s := serve(t, "--neo4j", neo4j.Address, "--refresh", "1s")
	var late *server
	outage(t, s, neo4j.Pause, func() error {
		wantQuick503(t, s.call("POST /match", wire.MatchRequest{Queries: []wire.Query{{Text: "ORD-1001"}}}))
		wantQuick503(t, s.adminCall("POST /admin/reload", nil))
		late = launch(t, "--neo4j", neo4j.Address, "--wait", "5m")
		return neo4j.Resume()
	})
	must(t, late.Await())
	late.say("", dialogue...)
}

func TestPostgresStopsAndReturns(t *testing.T) {
	postgres := ownPostgres(t)
	s := serve(t, "--store", postgres.Address)
	outage(t, s, postgres.Pause, func() error {
		wantQuick503(t, s.call("GET /conversations/unknown", nil))
		return postgres.Resume()
	})
}

func TestPostgresTurnsReadOnly(t *testing.T) {
	postgres := ownPostgres(t)
	readOnly := func(setting string) func() error {
		return func() error {
			storetest.Exec(t, postgres.Address, "ALTER SYSTEM SET default_transaction_read_only = "+setting)
			storetest.Exec(t, postgres.Address, "SELECT pg_reload_conf()")
			storetest.Exec(t, postgres.Address, "SELECT 1") // A new session is let in only once the others have been told.
			return nil
		}
	}
	outage(t, serve(t, "--store", postgres.Address), readOnly("on"), readOnly("off"))
}

func TestAnotherProgramLocksTheSQLiteFile(t *testing.T) {
	path := storetest.SQLite(t)
	s := serve(t, "--store", path)
	db, err := sql.Open("sqlite", path+"?_txlock=immediate")
	must(t, err)
	defer db.Close()
	var lock *sql.Tx
	outage(t, s, func() error {
		eventually(t, func() (err error) {
			lock, err = db.Begin()
			return err
		})
		return nil
	}, func() error { return lock.Rollback() })
}

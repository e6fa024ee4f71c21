package compat

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/store"
	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
	"grounder/ontology"
)

// The files in a format's folder. Each store has its ids beside it.
const (
	sqliteFile   = "store.sqlite"
	postgresFile = "postgres.sql"
	idsSuffix    = ".json"
)

// ids name the conversations and actions that were left in a store.
type ids struct {
	AtEntity, AtThreshold, AtConfirm, Settled, Receipt string
	Waiting, Claimed                                   string
	// Handoff is absent from format 1.
	Handoff string
}

var (
	recordedAt = time.Date(2026, time.March, 18, 1, 0, 0, 0, time.UTC)
	agent      = dialog.Caller{Name: "bot", Role: dialog.Agent}
	approver   = dialog.Caller{Name: "lee", Role: dialog.Approver}

	// demo is frozen with the stores, which hold its first turns.
	demo = []rig.Step{
		{Say: "지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?", Asks: "entity"},
		{Say: "민지 담당 고객.", Asks: "threshold"},
		{Say: "응.", Status: "resolved", Values: []float64{6, 2}},
		{Say: "그 주문 상세도 보여줘", Status: "resolved", Values: []float64{2}},
		{Say: "A사 지난주 장애 문의 많았어?", Status: "resolved", Values: []float64{6}},
	}
)

func TestEveryStoredFormatCarriesOn(t *testing.T) {
	if _, err := os.Stat(currentFormat(t)); recordAll || recordNew && err != nil {
		record(t, currentFormat(t))
	} else if err != nil {
		t.Fatalf("the current format is not guarded; run with -record=new: %v", err)
	}
	formats, err := filepath.Glob("testdata/format-*")
	must(t, err)
	for _, dir := range formats {
		for file, restore := range map[string]func(*testing.T, string) string{sqliteFile: restoreSQLite, postgresFile: restorePostgres} {
			t.Run(filepath.Base(dir)+"/"+file, func(t *testing.T) {
				var left ids
				must(t, json.Unmarshal(read(t, filepath.Join(dir, file+idsSuffix)), &left))
				c := client{t, open(t, os.DirFS(filepath.Join(dir, "domain")), restore(t, dir), recordedAt.Add(time.Hour))}
				c.carryOnConversations(left)
				c.carryOnActions(left)
			})
		}
	}
}

func (c client) carryOnConversations(left ids) {
	ctx := c.t.Context()
	stats, err := c.Stats(ctx, time.Time{}, time.Time{})
	conversations, turns := 7, 12
	if left.Handoff != "" {
		conversations, turns = 8, 13
		c.carryOnHandoff(func(h dialog.QueuedHandoff) bool { return h.ConversationID == left.Handoff && len(h.Turns) == 1 })
	}
	if err != nil || stats.Conversations != conversations || stats.Turns != turns {
		c.t.Errorf("got %+v, %v; want the stats of %d conversations with %d turns", stats, err, conversations, turns)
	}
	settled, err := c.Conversation(ctx, agent, left.Settled)
	must(c.t, err)
	if len(settled.Turns) != 3 || len(settled.Turns[2].Response.Results) != 2 || len(settled.Facts) < 3 {
		c.t.Errorf("got %+v, want three turns, the last with two results, and the facts of the alias, subject and threshold", settled)
	}
	c.say(left.AtEntity, demo[1:]...)
	c.say(left.AtThreshold, demo[2:]...)
	c.say(left.Settled, demo[3:]...)

	repeat, err := c.Ground(ctx, agent, keyedRequest)
	if err != nil || repeat.ConversationID != left.Receipt || len(repeat.Questions) != 1 {
		c.t.Errorf("got %+v, %v; want the first answer, in %s", repeat, err, left.Receipt)
	}
	if _, err := c.Ground(ctx, agent, dialog.Request{Text: "other", IdempotencyKey: keyedRequest.IdempotencyKey}); !errors.Is(err, dialog.ErrKeyReused) {
		c.t.Errorf("got %v, want ErrKeyReused", err)
	}
}

func (c client) carryOnActions(left ids) {
	ctx := c.t.Context()
	confirmed := c.say(left.AtConfirm, rig.Step{Say: "yes", Status: "resolved"}).Action
	c.wantState("claimed")(c.Claim(ctx, agent, confirmed.ID))

	c.wantState("needs_approval")(c.Action(ctx, approver, left.Waiting))
	c.wantState("cleared")(c.Decide(ctx, approver, left.Waiting, true, ""))
	c.wantState("claimed")(c.Claim(ctx, agent, left.Waiting))

	c.wantState("denied")(c.say("", rig.Step{Say: "refund ORD-1001"}).Action, nil)
	log, err := c.GateLog(ctx, approver, left.Claimed, dialog.Page{})
	if err != nil || len(log) < 3 {
		c.t.Errorf("got %+v, %v; want the proposal, the confirmation and the claim", log, err)
	}
	c.wantState("done")(c.Report(ctx, agent, left.Claimed, true, ""))
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	const newer = "INSERT INTO grounder_format (version_id, is_applied) VALUES (9999, true)"
	refused := func(t *testing.T, location string, content func(*testing.T, string) []byte) {
		before := content(t, location)
		_, err := dialog.Open(t.Context(), config(os.DirFS(filepath.Join(currentFormat(t), "domain")), location, recordedAt))
		if untouched := bytes.Equal(before, content(t, location)); !errors.Is(err, store.ErrNewerFormat) || !untouched {
			t.Errorf("got %v, want ErrNewerFormat; untouched: %v", err, untouched)
		}
	}
	t.Run("sqlite", func(t *testing.T) {
		path := restoreSQLite(t, currentFormat(t))
		db, err := sql.Open("sqlite", path)
		must(t, err)
		_, err = db.Exec(newer)
		must(t, errors.Join(err, db.Close()))
		refused(t, path, read)
	})
	t.Run("postgres", func(t *testing.T) {
		location := restorePostgres(t, currentFormat(t))
		storetest.Exec(t, location, newer)
		refused(t, location, dump)
	})
}

func read(t *testing.T, path string) []byte {
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func restoreSQLite(t *testing.T, dir string) string {
	path := storetest.SQLite(t)
	must(t, os.WriteFile(path, read(t, filepath.Join(dir, sqliteFile)), 0o600))
	return path
}

func restorePostgres(t *testing.T, dir string) string {
	location := storetest.Postgres(t)
	storetest.Exec(t, location, string(read(t, filepath.Join(dir, postgresFile))))
	return location
}

func config(domain fs.FS, location string, now time.Time) dialog.Config {
	load := func(ctx context.Context) (*grounding.Grounder, error) {
		o, err := ontology.Load(domain)
		if err != nil {
			return nil, err
		}
		graph, err := memory.Load(domain, o)
		if err != nil {
			return nil, err
		}
		return grounding.New(ctx, o, graph, grounding.Options{})
	}
	return dialog.Config{Load: load, Store: location, Clock: func() time.Time { return now }}
}

func open(t *testing.T, domain fs.FS, location string, now time.Time) *dialog.Service {
	service, err := dialog.Open(t.Context(), config(domain, location, now))
	must(t, err)
	t.Cleanup(func() { must(t, service.Close()) })
	return service
}

// client fails its test unless each step goes as it should.
type client struct {
	t *testing.T
	*dialog.Service
}

func (c client) say(conversationID string, steps ...rig.Step) (last *dialog.Response) {
	c.t.Helper()
	for _, step := range steps {
		var err error
		last, err = c.Ground(c.t.Context(), agent, dialog.Request{ConversationID: conversationID, Text: step.Say})
		must(c.t, err)
		body, err := json.Marshal(last)
		must(c.t, err)
		_, err = step.Decode(body)
		must(c.t, err)
		conversationID = last.ConversationID
	}
	return last
}

func (c client) wantState(state string) func(*dialog.Action, error) {
	return func(action *dialog.Action, err error) {
		c.t.Helper()
		if err != nil || action == nil || action.State != state {
			c.t.Fatalf("got %+v, %v; want an action that is %s", action, err, state)
		}
	}
}

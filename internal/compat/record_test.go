package compat

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
)

// currentFormat is the folder for the format that this checkout writes.
func currentFormat(t *testing.T) string {
	migrations, err := os.ReadDir("../store/migrations/sqlite")
	must(t, err)
	return fmt.Sprintf("testdata/format-%d", len(migrations))
}

// record freezes the demo domain in a folder, with a store of each kind that was left in mid-conversation.
func record(t *testing.T, dir string) {
	postgres := storetest.Postgres(t)
	must(t, os.RemoveAll(dir))
	domain := filepath.Join(dir, "domain")
	must(t, os.CopyFS(domain, fixtures.Domain(fixtures.Demo)))
	cases, err := filepath.Glob(filepath.Join(domain, "*.talk.yaml"))
	must(t, err)
	for _, file := range cases {
		must(t, os.Remove(file))
	}
	leaveOff(t, os.DirFS(domain), filepath.Join(dir, sqliteFile), filepath.Join(dir, sqliteFile+idsSuffix))
	leaveOff(t, os.DirFS(domain), postgres, filepath.Join(dir, postgresFile+idsSuffix))
	must(t, os.WriteFile(filepath.Join(dir, postgresFile), dump(t, postgres), 0o644))
}

func leaveOff(t *testing.T, domain fs.FS, location, idsFile string) {
	c := client{t, open(t, domain, location, recordedAt)}
	receipt, err := c.Ground(t.Context(), agent, keyedRequest)
	must(t, err)
	left := ids{
		AtEntity:    c.say("", demo[0]).ConversationID,
		AtThreshold: c.say("", demo[:2]...).ConversationID,
		Settled:     c.say("", demo[:3]...).ConversationID,
		AtConfirm:   c.say("", rig.Step{Say: "refund ORD-1003", Asks: "confirm"}).ConversationID,
		Waiting:     c.say("", rig.Step{Say: "refund ORD-1002"}, rig.Step{Say: "yes", Status: "waiting"}).Action.ID,
		Claimed:     c.say("", rig.Step{Say: "refund ORD-1001"}, rig.Step{Say: "yes", Status: "resolved"}).Action.ID,
		Handoff:     c.say("", rig.Step{Say: "I want to talk to a person", Status: "handoff"}).ConversationID,
		Receipt:     receipt.ConversationID,
	}
	c.wantState("claimed")(c.Claim(t.Context(), agent, left.Claimed))
	must(t, c.Close())
	encoded, err := json.MarshalIndent(left, "", "  ")
	must(t, err)
	must(t, os.WriteFile(idsFile, append(encoded, '\n'), 0o644))
}

var keyedRequest = dialog.Request{Text: demo[0].Say, IdempotencyKey: "first"}

// sessionLines are the parts of a dump that are comments, settings, or for psql only.
var sessionLines = regexp.MustCompile(`(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n`)

// dump returns pg_dump's script of a test schema, made to load into any other.
func dump(t *testing.T, location string) []byte {
	server, err := url.Parse(location)
	must(t, err)
	query := server.Query()
	prefix := query.Get("search_path") + "."
	query.Del("search_path")
	server.RawQuery = query.Encode()
	script, err := rig.Output(exec.Command("pg_dump", "--inserts", "--no-owner", "--no-privileges", "--table", prefix+"grounder_*", server.String()))
	must(t, err)
	return []byte(sessionLines.ReplaceAllString(strings.ReplaceAll(script, prefix, "")+"\n", ""))
}

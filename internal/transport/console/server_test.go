package console_test

import (
	"context"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/transport/console"
	"grounder/internal/transport/httpapi"
	"grounder/ontology"
)

// server is the real service, with a clock to move and a line to cut.
type server struct {
	*httptest.Server
	service *dialog.Service
	// ahead is how far its clock has been moved on.
	ahead atomic.Int64
	api   atomic.Pointer[http.Handler]
	// dropAnswers serves each POST, but loses its answer on the way.
	dropAnswers atomic.Bool
	// hideTables gives results as a version without tables stored them.
	hideTables atomic.Bool
	// down answers nothing.
	down atomic.Bool
	// stall holds back every POST while it is locked.
	stall sync.RWMutex
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// demo returns the built-in domain, with more rows in some of its files.
func demo(t *testing.T, more map[string]string) fs.FS {
	t.Helper()
	original, folder := fixtures.Domain(fixtures.Demo), fstest.MapFS{}
	entries, err := fs.ReadDir(original, ".")
	must(t, err)
	for _, entry := range entries {
		data, err := fs.ReadFile(original, entry.Name())
		must(t, err)
		folder[entry.Name()] = &fstest.MapFile{Data: append(data, more[entry.Name()]...)}
	}
	return folder
}

func startServer(t *testing.T, folder fs.FS, keyList string) *server {
	t.Helper()
	if testing.Short() {
		t.Skip("it drives a browser")
	}
	o, err := ontology.Load(folder)
	must(t, err)
	graph, err := memory.Load(folder, o)
	must(t, err)

	s := new(server)
	s.service, err = dialog.Open(t.Context(), dialog.Config{
		Load: func(ctx context.Context) (*grounding.Grounder, error) {
			return grounding.New(ctx, o, graph, grounding.Options{})
		},
		Clock: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	})
	must(t, err)
	s.setKeys(t, keyList)
	s.Server = httptest.NewServer(s)
	t.Cleanup(func() { s.Close(); s.service.Close() })
	return s
}

// setKeys does what a restart with other keys would.
func (s *server) setKeys(t *testing.T, keyList string) {
	t.Helper()
	keys, err := httpapi.ParseKeys(keyList)
	must(t, err)
	s.api.Store(new(httpapi.New(s.service, httpapi.Config{Keys: keys, Mounts: []httpapi.Mount{
		{Path: "/", Handler: console.Handler(), Public: true},
		{Path: console.FilesPath, Handler: console.Handler(), Public: true},
	}})))
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	api := *s.api.Load()
	if s.down.Load() {
		panic(http.ErrAbortHandler)
	}
	if s.hideTables.Load() && strings.HasPrefix(r.URL.Path, "/conversations/") {
		answer := httptest.NewRecorder()
		api.ServeHTTP(answer, r)
		_, _ = strings.NewReplacer(`"table":{`, `"table":null,"_":{`, `"query":{`, `"query":null,"_":{`).WriteString(w, answer.Body.String())
		return
	}
	if r.Method == http.MethodPost && r.URL.Path != "/complete" {
		s.stall.RLock()
		defer s.stall.RUnlock()
		if s.dropAnswers.Load() {
			api.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
	}
	api.ServeHTTP(w, r)
}

const keyList = "bot:agent:bot-secret,boss:approver:boss-secret,root:admin:열쇠"

var (
	bot  = dialog.Caller{Name: "bot", Role: dialog.Agent}
	boss = dialog.Caller{Name: "boss", Role: dialog.Approver}
	// nobody calls a server that has no keys.
	nobody dialog.Caller
)

// talk holds a conversation without the page.
func (s *server) talk(t *testing.T, caller dialog.Caller, texts ...string) {
	t.Helper()
	s.talkAs(t, caller, "", texts...)
}

func (s *server) talkAs(t *testing.T, caller dialog.Caller, user string, texts ...string) {
	t.Helper()
	var id string
	for _, text := range texts {
		response, err := s.service.Ground(t.Context(), caller, dialog.Request{ConversationID: id, User: user, Text: text})
		must(t, err)
		id = response.ConversationID
	}
}

// openDemo shows the console of the demo, with no keys.
func openDemo(t *testing.T) (tab, *server) {
	t.Helper()
	s := startServer(t, demo(t, nil), "")
	return openTab(t, s), s
}

// actionsAre checks the states of all actions, oldest first.
func (s *server) actionsAre(t *testing.T, want ...string) []dialog.Action {
	t.Helper()
	actions, err := s.service.Actions(t.Context(), dialog.Caller{}, "", dialog.Page{})
	must(t, err)
	var states []string
	for _, action := range actions {
		states = append(states, action.State)
	}
	if !slices.Equal(states, want) {
		t.Fatalf("the actions are %q, want %q", states, want)
	}
	return actions
}

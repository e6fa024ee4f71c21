package console_test

import (
	"context"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/console"
	"grounder/internal/httpapi"
	"grounder/ontology"
)

// server is the real service, with a clock to move and a line to cut.
type server struct {
	*httptest.Server
	service *dialog.Service
	// ahead is how far its clock has been moved on.
	ahead atomic.Int64
	// dropAnswers serves each turn, but loses its answer on the way.
	dropAnswers atomic.Bool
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
	o, err := ontology.Load(folder)
	must(t, err)
	graph, err := memory.Load(folder, o)
	must(t, err)
	keys, err := httpapi.ParseKeys(keyList)
	must(t, err)

	s := new(server)
	s.service, err = dialog.Open(t.Context(), dialog.Config{
		Load: func(ctx context.Context) (*grounding.Grounder, error) {
			return grounding.New(ctx, o, graph, grounding.Options{})
		},
		Clock: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	})
	must(t, err)
	api := httpapi.New(s.service, httpapi.Config{Keys: keys, Mounts: []httpapi.Mount{
		{Path: "/", Handler: console.Handler(), Public: true},
		{Path: console.FilesPath, Handler: console.Handler(), Public: true},
	}})
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/ground" && s.dropAnswers.Load() {
			api.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		api.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { s.Close(); s.service.Close() })
	return s
}

// openDemo shows the console of the demo, with no keys.
func openDemo(t *testing.T) (tab, *server) {
	t.Helper()
	s := startServer(t, demo(t, nil), "")
	return openTab(t, s), s
}

// onlyAction returns the one action that the service has.
func (s *server) onlyAction(t *testing.T) dialog.Action {
	t.Helper()
	actions, err := s.service.Actions(t.Context(), dialog.Caller{}, "", dialog.Page{})
	must(t, err)
	if len(actions) != 1 {
		t.Fatalf("the service has the actions %+v, want one", actions)
	}
	return actions[0]
}

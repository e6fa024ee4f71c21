package httpapi_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
)

// whoIsCalling is a way in that answers with its caller's name.
var whoIsCalling = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	fmt.Fprint(w, "caller=", httpapi.CallerOf(r.Context()).Name, ".")
})

func TestKeysAndRoles(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), withKeys(t, httpapi.Config{Mounts: []httpapi.Mount{
		{Path: "/files/", Handler: whoIsCalling, Public: true},
		{Path: "/tools", Handler: whoIsCalling, Role: dialog.Agent},
	}}))
	for path, operations := range c.document.Paths {
		for method := range operations {
			if path != "/healthz" && path != "/readyz" && method+path != "get/reconcile" {
				c.expect(strings.ToUpper(method)+" "+path, "", 401)
			}
		}
	}
	c.as("nobody").expect("GET /domain", "", 401)
	c.with("Authorization", "Basic bot-secret").expect("GET /domain", "", 401)
	c.as("boss").expect("POST /ground", "broken", 403, "agent")
	c.as("bot").expect("POST /admin/reload", "", 403, "admin")
	c.as("bot").expect("GET /stats", "", 403)
	c.as("bot").expect("GET /gate/log", "", 403)
	c.as("root").with("Host", "grounder.example").expect("POST /match", oneQuery, 200)

	c.expect("GET /files/app.js", "", 200, "caller=unauthenticated.")
	c.expect("POST /tools", "", 401)
	c.as("boss").expect("POST /tools", "", 403)
	c.as("bot").expect("POST /tools", "", 200, "caller=bot.")
}

func TestABadListOfKeysIsRefusedWithoutQuotingIt(t *testing.T) {
	for _, list := range []string{"hunter2", "a:hunter2", "a:hunter2:agent", ":agent:hunter2", "hunter2:agent:", "a:agent:hunter2,b:admin:hunter2", ","} {
		if _, err := httpapi.ParseKeys(list); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", list, err)
		}
	}
	if keys, err := httpapi.ParseKeys("a:agent:old:secret, a:agent:new"); len(keys) != 2 {
		t.Errorf("two secrets for one name gave %d keys: %v", len(keys), err)
	}
}

func TestWithNoKeysOtherSitesAreRefused(t *testing.T) {
	const tool = "http://127.0.0.1:3333"
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{Mounts: []httpapi.Mount{
		{Path: "/shared", Handler: whoIsCalling, Origins: []string{tool}},
	}})
	for _, origin := range []string{"https://other.example", "null", "http://localhost:9999", tool} {
		c.with("Origin", origin).expect("POST /match", oneQuery, 403, "Origin")
	}
	for _, host := range []string{"other.example:8080", "127.0.0.1.other.example", "localhost.other.example"} {
		c.with("Host", host).with("Origin", "http://"+host).expect("POST /match", oneQuery, 403, "Host")
	}
	for _, host := range []string{"localhost:8080", "127.0.0.1:8080", "[::1]:8080"} {
		c.with("Host", host).with("Origin", "http://"+host).expect("POST /match", oneQuery, 200)
	}
	c.with("Origin", "https://other.example").expect("POST /shared", "", 403)
	c.with("Origin", tool).expect("OPTIONS /shared", "", 204)
	if got := c.with("Origin", tool).expect("POST /shared", "", 200).Header().Get("Access-Control-Allow-Origin"); got != tool {
		t.Errorf("the answer is shared with %q, want %q", got, tool)
	}
}

func TestTheBodyLimitHoldsWithOrWithoutALength(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{Limits: httpapi.Limits{Body: int64(len(oneQuery))}})
	c.expect("POST /match", oneQuery, 200)
	c.expect("POST /match", oneQuery+" ", 413, "body limit")
	c.with("Transfer-Encoding", "chunked").expect("POST /match", oneQuery+" ", 413, "body limit")
}

func TestEachKeyHasItsOwnRate(t *testing.T) {
	service := demotest.Open(t, dialog.Config{})
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, service, withKeys(t, httpapi.Config{Limits: httpapi.Limits{Rate: 2}}))
		c.as("bot").expect("POST /match", oneQuery, 200)
		c.as("bot").expect("POST /match", oneQuery, 200)
		if wait := c.as("bot").expect("POST /match", oneQuery, 429, "rate limit").Header().Get("Retry-After"); wait != "1" {
			t.Errorf("Retry-After is %q", wait)
		}
		c.as("rival").expect("POST /match", oneQuery, 200)
		time.Sleep(time.Second)
		c.as("bot").expect("POST /match", oneQuery, 200)
	})
}

// heldHandler signals each request that arrives, and answers it once released.
type heldHandler struct{ arrived, release chan struct{} }

func newHeldHandler() heldHandler { return heldHandler{make(chan struct{}), make(chan struct{})} }

func (h heldHandler) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	h.arrived <- struct{}{}
	<-h.release
	fmt.Fprint(w, "finished")
}

func TestRequestsPastTheInFlightLimitAreRefused(t *testing.T) {
	held := newHeldHandler()
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{
		Limits: httpapi.Limits{InFlight: 1}, Mounts: []httpapi.Mount{{Path: "/held", Handler: held}},
	})
	var first sync.WaitGroup
	first.Go(func() { c.send(http.MethodGet, "/held", "") })
	<-held.arrived
	c.expect("POST /match", oneQuery, 503, "in-flight limit")
	c.expect("GET /readyz", "", 200)
	c.expect("GET /metrics", "", 200)
	close(held.release)
	first.Wait()
	c.expect("POST /match", oneQuery, 200)
}

func TestOneKeyCannotTakeEveryPlace(t *testing.T) {
	held := newHeldHandler()
	c := newClient(t, demotest.Open(t, dialog.Config{}), withKeys(t, httpapi.Config{
		Limits: httpapi.Limits{InFlight: 8}, Mounts: []httpapi.Mount{{Path: "/held", Handler: held}},
	}))
	var holders sync.WaitGroup
	hold := func(name string, places int) {
		for range places {
			holders.Go(func() { c.as(name).send(http.MethodGet, "/held", "") })
			<-held.arrived
		}
		c.as(name).expect("POST /match", oneQuery, 503, "in-flight limit")
	}
	hold("bot", 5)
	c.as("rival").expect("POST /match", oneQuery, 200)
	hold("rival", 1)
	c.as("root").expect("POST /match", oneQuery, 200)
	close(held.release)
	holders.Wait()
	c.as("bot").expect("POST /match", oneQuery, 200)
}

func TestTheLogHoldsNoSecretAndTextOnlyOnRequest(t *testing.T) {
	for _, logText := range []bool{false, true} {
		var log bytes.Buffer
		c := newClient(t, demotest.Open(t, dialog.Config{}), withKeys(t, httpapi.Config{
			Log: slog.New(slog.NewJSONHandler(&log, nil)), LogText: logText,
			Mounts: []httpapi.Mount{{Path: "/broken", Handler: http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic("a bug") })}},
		})).as("bot").with("X-Request-Id", "trace-7")
		c.expect("POST /ground", `{"text": "private", "language": "private"}`, 422)
		c.expect("GET /private?q=private", "", 404)
		c.as("wrong").expect("GET /actions/private", "", 401)
		if answer := c.expect("GET /broken", "", 500, "trace-7").Body.String(); strings.Contains(answer, "a bug") {
			t.Errorf("a panic is shown: %s", answer)
		}
		for text, want := range map[string]bool{"private": logText, "-secret": false, `"request_id":"trace-7"`: true, `"key":"bot"`: true, "a bug": true} {
			if strings.Contains(log.String(), text) != want {
				t.Errorf("with LogText %t, %q in the log should be %t:\n%s", logText, text, want, &log)
			}
		}
	}
}

func TestWithNoKeysOnlyLoopbackIsBound(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		if _, err := httpapi.Listen(address, nil); err == nil || !strings.Contains(err.Error(), "GROUNDER_KEYS") {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestAServerLivesBeforeItIsReadyAndFinishesWhatItBegan(t *testing.T) {
	server, err := httpapi.Listen("127.0.0.1:0", nil)
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- server.Run(ctx, slog.New(slog.DiscardHandler)) }()
	expect := func(path string, status int, text string) {
		answer, err := http.Get(server.URL() + path)
		if err != nil {
			t.Error(err)
			return
		}
		defer answer.Body.Close()
		if body, err := io.ReadAll(answer.Body); answer.StatusCode != status || !strings.Contains(string(body), text) {
			t.Errorf("%s: got %d %s (%v), want %d %s", path, answer.StatusCode, body, err, status, text)
		}
	}
	expect("/healthz", 200, "ok")
	expect("/readyz", 503, "starting")

	held := newHeldHandler()
	server.Handle(held)
	var turn sync.WaitGroup
	turn.Go(func() { expect("/ground", 200, "finished") })
	<-held.arrived
	stop()
	select {
	case err := <-stopped:
		t.Fatalf("stopped with a request in flight: %v", err)
	case <-time.After(50 * time.Millisecond):
	}
	close(held.release)
	turn.Wait()
	must(t, <-stopped)
}

package llm

import (
	"compress/gzip"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/llm/llmtest"
)

type responder = func(http.ResponseWriter, llmtest.Request)

func replying(status int, body string, header ...string) responder {
	return func(w http.ResponseWriter, _ llmtest.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func endless(w http.ResponseWriter, r llmtest.Request) {
	for r.HTTP.Context().Err() == nil {
		fmt.Fprint(w, strings.Repeat(" ", 1<<16))
	}
}

func compressed(w http.ResponseWriter, _ llmtest.Request) {
	w.Header().Set("Content-Encoding", "gzip")
	body := gzip.NewWriter(w)
	fmt.Fprint(body, strings.Repeat(" ", 2*mostBody))
	body.Close()
}

func TestEveryFaultIsAFixedWordAndNoAdvice(t *testing.T) {
	const key = "sk-SECRET"
	for name, c := range map[string]struct {
		respond  responder
		want     failure
		requests int
	}{
		"429":                {replying(429, "slow down"), rateLimited, 3},
		"503":                {replying(503, "<html>"), serverError, 3},
		"a long Retry-After": {replying(429, "", "Retry-After", "120"), rateLimited, 1},
		"401 with the key":   {replying(401, `{"error": {"message": "bad key `+key+`"}}`), unauthorized, 1},
		"404":                {replying(404, ""), notFound, 1},
		"400 in any dialect": {replying(400, `{"error": {"message": "too long"}}`), rejected, 4},
		"400 for a bad key":  {replying(400, `[{"error": {"code": 400, "message": "API key not valid. Please pass a valid API key."}}]`), unauthorized, 1},
		"400 that echoes":    {replying(400, `{"error": {"message": "cannot read {\"message\": \"API key\"}"}}`), rejected, 4},
		"endless thinking":   {replying(200, `{"choices": [{"message": {"content": null}, "finish_reason": "length"}]}`), cutOff, 4},
		"200 with an error":  {replying(200, `{"error": {"message": "`+key+`"}}`), serverError, 3},
		"a page":             {replying(200, "<html>"), malformed, 1},
		"no body":            {replying(200, ""), malformed, 1},
		"a cut body":         {replying(200, `{"choices"`, "Content-Length", "500"), unreachable, 1},
		"a dropped line":     {func(http.ResponseWriter, llmtest.Request) { panic(http.ErrAbortHandler) }, unreachable, 1},
		"no choices":         {llmtest.Saying(), empty, 1},
		"a blank":            {llmtest.Saying(" \n"), empty, 1},
		"a refusal":          {replying(200, `{"choices": [{"message": {"content": null, "refusal": "No."}}]}`), refused, 1},
		"a filter":           {replying(200, `{"choices": [{"message": {"content": "{"}, "finish_reason": "content_filter"}]}`), refused, 1},
		"prose":              {llmtest.Saying("I am unable to help."), unreadable, 1},
		"an endless body":    {endless, tooLarge, 1},
		"a compressed body":  {compressed, tooLarge, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var log strings.Builder
			server := llmtest.Serve(t, c.respond)
			client := newClient(t, Config{URL: server.URL, Key: key, Log: slog.New(slog.NewTextHandler(&log, nil))}, "m")
			got := consult(t, client, dialog.ReadRequest)
			if requests := len(server.Requests()); got.Call.Failure != string(c.want) || requests != c.requests || got.Readings != nil {
				t.Errorf("got %+v after %d requests, want %s after %d", got, requests, c.want, c.requests)
			}
			if told := fmt.Sprint(log.String(), got); strings.Contains(told, key) || strings.Contains(told, "pay me") {
				t.Errorf("a secret is in %s", told)
			}
			if !strings.Contains(log.String(), "failure="+string(c.want)) {
				t.Errorf("logged %q", log.String())
			}
		})
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	elsewhere := llmtest.Serve(t, llmtest.Saying(good))
	server := llmtest.Serve(t, replying(307, "", "Location", elsewhere.URL+"/chat/completions"))
	call := consult(t, newClient(t, Config{URL: server.URL, Key: "k"}, "m"), dialog.ReadRequest).Call
	if call.Failure != string(redirected) || len(elsewhere.Requests()) > 0 {
		t.Errorf("got %+v, and the other server %d requests", call, len(elsewhere.Requests()))
	}
}

func TestARetryWaitsAsItIsTold(t *testing.T) {
	server := llmtest.Serve(t, func(w http.ResponseWriter, r llmtest.Request) {
		[]responder{replying(502, ""), replying(429, "", "Retry-After", "1"), llmtest.Saying(good)}[r.Number-1](w, r)
	})
	got := consult(t, newClient(t, Config{URL: server.URL}, "m"), dialog.ReadRequest)
	if len(got.Readings) != 1 || got.Call.Failure != "" || got.Call.Seconds < 1 {
		t.Errorf("got %+v", got)
	}
}

func TestRetryAfterHasTwoForms(t *testing.T) {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"2": 2 * time.Second, "0.5": time.Second / 2, "1e30": longestPause, "-1": 0, "NaN": 0, "soon": 0, "": 0,
		"Tue, 01 Jan 2030 00:00:07 GMT": 7 * time.Second, "Mon, 01 Jan 2029 00:00:00 GMT": 0,
	} {
		if got := retryAfter(header, now); got != want {
			t.Errorf("%q is %v, want %v", header, got, want)
		}
	}
}

func TestTheDeadlineEndsAStalledCall(t *testing.T) {
	for name, begin := range map[string]func(http.ResponseWriter){
		"before the header": func(http.ResponseWriter) {},
		"within the body":   func(w http.ResponseWriter) { fmt.Fprint(w, "{"); w.(http.Flusher).Flush() },
	} {
		server := llmtest.Serve(t, func(w http.ResponseWriter, r llmtest.Request) { begin(w); <-r.HTTP.Context().Done() })
		client, asked := newClient(t, Config{URL: server.URL}, "m"), consultation(t, dialog.CheckAmbiguity, "pay me back")
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		if call := client.Consult(ctx, asked).Call; call.Failure != string(timedOut) || call.PromptTokens == 0 {
			t.Errorf("%s: got %+v", name, call)
		}
		cancel()
	}
}

func TestTheBreakerStopsCallsUntilTheEndpointIsBack(t *testing.T) {
	var back atomic.Bool
	server := llmtest.Serve(t, func(w http.ResponseWriter, _ llmtest.Request) {
		if !back.Load() {
			panic(http.ErrAbortHandler)
		}
		llmtest.Say(w, good)
	})
	c := newClient(t, Config{URL: server.URL}, "m")
	expect := func(requests int, failures ...failure) {
		t.Helper()
		for _, want := range failures {
			if got := consult(t, c, dialog.ReadRequest).Call.Failure; got != string(want) {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
		if got := len(server.Requests()); got != requests {
			t.Fatalf("%d requests, want %d", got, requests)
		}
	}
	endPause := func() { c.models[dialog.ReadRequest].breaker.openUntil = time.Now() }
	expect(3, unreachable, unreachable, unreachable, breakerOpen, breakerOpen)
	endPause()
	expect(4, unreachable, breakerOpen)
	back.Store(true)
	endPause()
	expect(6, "", "")
}

func TestTheBreakerLetsOneProbeThroughAndHonoursRetryAfter(t *testing.T) {
	var b breaker
	now := time.Now()
	if b.failed(now, time.Minute); b.allows(now.Add(59*time.Second)) || !b.allows(now.Add(time.Minute)) {
		t.Error("Retry-After was not the pause")
	}
	now = now.Add(time.Hour)
	b.failed(now, 0)
	b.failed(now, 0)
	if later := now.Add(breakerPause); b.allows(now) || !b.allows(later) || b.allows(later) {
		t.Error("want no call in the pause, and one after it")
	}
}

func TestWhatAUserCausesLeavesTheBreakerClosed(t *testing.T) {
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for _, respond := range []responder{replying(400, ""), llmtest.Saying(), llmtest.Saying("No.")} {
		c := newClient(t, Config{URL: llmtest.Serve(t, respond).URL}, "m")
		for range breakerFailures + 1 {
			abandoned := c.Consult(gone, consultation(t, dialog.ReadRequest, "x")).Call.Failure
			if got := consult(t, c, dialog.ReadRequest).Call.Failure; got == string(breakerOpen) || abandoned != string(cancelled) {
				t.Errorf("got %q, and %q for a caller who had gone", got, abandoned)
			}
		}
	}
}

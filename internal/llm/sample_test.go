package llm

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"grounder/dialog"
	"grounder/internal/llm/llmtest"
)

func honouringN(w http.ResponseWriter, r llmtest.Request) {
	llmtest.Say(w, slices.Repeat([]string{good}, max(r.N, 1))...)
}

func refusing(status int, dislikes func(llmtest.Request) bool) responder {
	return func(w http.ResponseWriter, r llmtest.Request) {
		if dislikes(r) {
			w.WriteHeader(status)
			return
		}
		honouringN(w, r)
	}
}

func TestEveryServerGivesFourSamples(t *testing.T) {
	hasN := func(r llmtest.Request) bool { return r.N > 1 }
	notForReasoning := func(r llmtest.Request) bool {
		return r.MaxTokens > 0 || r.Temperature != 0 || r.MaxCompletionTokens < thinkingTokens
	}
	for name, c := range map[string]struct {
		model   string
		respond responder
		// first and later count a consultation's requests, before and after the dialect is known.
		first, later int
	}{
		"honours n":                  {"m", honouringN, 1, 1},
		"gives too many":             {"m", llmtest.Saying(slices.Repeat([]string{good}, 9)...), 1, 1},
		"ignores n":                  {"m", llmtest.Saying(good), 4, 4},
		"refuses n":                  {"m", refusing(400, hasN), 5, 4},
		"refuses n with a 500":       {"m", refusing(500, hasN), 7, 4},
		"refuses response_format":    {"m", refusing(422, func(r llmtest.Request) bool { return r.ResponseFormat != nil }), 6, 4},
		"o-series":                   {"o3-mini", refusing(400, notForReasoning), 4, 4},
		"gpt-5":                      {"gpt-5-mini", refusing(400, notForReasoning), 4, 4},
		"reasons under another name": {"my-deployment", refusing(400, notForReasoning), 7, 4},
	} {
		t.Run(name, func(t *testing.T) {
			server := llmtest.Serve(t, c.respond)
			client := newClient(t, Config{URL: server.URL}, c.model)
			for _, requests := range []int{c.first, c.first + c.later} {
				got := consult(t, client, dialog.CheckAmbiguity)
				if len(got.Readings) != 4 || got.Call.PromptTokens != c.later*llmtest.PromptTokens || len(server.Requests()) != requests {
					t.Errorf("got %+v after %d requests, want %d", got, len(server.Requests()), requests)
				}
			}
		})
	}
}

func TestTheAnswersFormIsSentAsASchema(t *testing.T) {
	server := llmtest.Serve(t, honouringN)
	consult(t, newClient(t, Config{URL: server.URL}, "m"), dialog.ReadRequest)
	format := server.Requests()[0].ResponseFormat
	sent, err := json.Marshal(format.JSONSchema.Schema)
	if err != nil || format.Type != "json_schema" || !strings.Contains(string(sent), `"required":["intent","request"]`) {
		t.Errorf("got %s with %s (%v), want a schema that requires both keys", format.Type, sent, err)
	}
}

func TestSamplesThatFailDoNotSpoilTheRest(t *testing.T) {
	server := llmtest.Serve(t, func(w http.ResponseWriter, r llmtest.Request) {
		[]responder{llmtest.Saying(good), replying(401, ""), llmtest.Saying("eh?"), llmtest.Saying(`{"intent": null}`), llmtest.Saying()}[r.Number-1](w, r)
	})
	got := consult(t, newClient(t, Config{URL: server.URL, Samples: 5}, "m"), dialog.CheckAmbiguity)
	if !slices.Equal(got.Readings, []dialog.Reading{{Intent: "refund"}, {}}) || got.Call.Failure != "" || len(got.Call.Answers) != 3 {
		t.Errorf("got %+v", got)
	}
	for _, sent := range server.Requests() {
		if sent.Temperature != varied {
			t.Errorf("a sample was taken at temperature %v", sent.Temperature)
		}
	}
}

package llm

import (
	"encoding/json"
	"fmt"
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
		"refuses response_format":    {"m", refusing(422, func(r llmtest.Request) bool { return r.ResponseFormat != nil }), 7, 4},
		"o-series":                   {"o3-mini", refusing(400, notForReasoning), 4, 4},
		"gpt-5":                      {"gpt-5-mini", refusing(400, notForReasoning), 4, 4},
		"reasons under another name": {"my-deployment", refusing(400, notForReasoning), 6, 4},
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
	if err != nil || format.Type != "json_schema" || !strings.Contains(string(sent), `"required":["intent","query"]`) ||
		!strings.Contains(string(sent), `"group_by"`) || format.JSONSchema.Strict {
		t.Errorf("got %s with %s (%v), want a schema that requires both keys and holds the form", format.Type, sent, err)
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

func TestAnAllowanceThatThinkingUsesUpIsRaisedAndRemembered(t *testing.T) {
	const thinking = 3000
	server := llmtest.Serve(t, func(w http.ResponseWriter, r llmtest.Request) {
		content, finish, used := good, "stop", thinking+10
		if r.MaxTokens < used {
			content, finish, used = []string{"", `{"inte`}[r.Number%2], "length", r.MaxTokens
		}
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %q}, "finish_reason": %q}],
			"usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": %d}}`, content, finish, 100+used)
	})
	client := newClient(t, Config{URL: server.URL}, "m")
	first, second := consult(t, client, dialog.ReadRequest), consult(t, client, dialog.ReadRequest)
	sent := server.Requests()
	if len(first.Readings) != 1 || len(second.Readings) != 1 || len(sent) != 4 {
		t.Fatalf("got %+v and %+v after %d requests", first, second, len(sent))
	}
	if want := sent[0].MaxTokens + sent[1].MaxTokens + thinking + 10; first.Call.CompletionTokens != want || first.Call.PromptTokens != 300 {
		t.Errorf("charged %+v, want 300 and %d tokens", first.Call, want)
	}
}

func TestTheSchemaIsDroppedLast(t *testing.T) {
	type kept struct{ effort, temperature, schema bool }
	for want, dislikes := range map[kept]func(llmtest.Request) bool{
		{true, true, true}:  func(llmtest.Request) bool { return false },
		{true, false, true}: func(r llmtest.Request) bool { return r.MaxTokens > 0 },
		{false, true, true}: func(r llmtest.Request) bool { return r.ReasoningEffort != "" },
		{true, true, false}: func(r llmtest.Request) bool { return r.ResponseFormat != nil },
	} {
		server := llmtest.Serve(t, refusing(400, dislikes))
		advice := consult(t, newClient(t, Config{URL: server.URL, ReasoningEffort: "low"}, "m"), dialog.ReadRequest)
		last := server.Requests()[len(server.Requests())-1]
		if got := (kept{last.ReasoningEffort == "low", last.Temperature > 0, last.ResponseFormat != nil}); got != want || advice.Call.Failure != "" {
			t.Errorf("kept %+v, want %+v (%s)", got, want, advice.Call.Failure)
		}
	}
}

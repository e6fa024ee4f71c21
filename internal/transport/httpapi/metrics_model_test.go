package httpapi_test

import (
	"strings"
	"testing"

	"grounder/dialog"
	"grounder/internal/llm"
	"grounder/internal/llm/llmtest"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
)

func TestModelUseIsStoredWithTheTurnAndCounted(t *testing.T) {
	model, err := llm.New(llm.Config{
		URL:    llmtest.Serve(t, llmtest.Saying("no shanty here")).URL,
		Models: map[dialog.ModelJob]string{dialog.ReadRequest: "m"},
		Prices: map[string]llm.Price{"m": {Prompt: 5000}},
	})
	must(t, err)
	metrics := httpapi.NewMetrics()
	service := demotest.Open(t, dialog.Config{Model: model, Observer: metrics.Observer()})
	bot := newClient(t, service, withKeys(t, httpapi.Config{Metrics: metrics})).as("bot")

	id := call[wire.GroundResponse](bot, "POST /ground", `{"text": "sing a shanty"}`).ConversationID
	bot.expect("GET /conversations/"+id, "", 200, `"prompt":"read.v2"`, `"answers":["no shanty here"]`, `"cost":0.5`, `"failure":"unreadable"`)
	series := bot.expect("GET /metrics", "", 200,
		`grounder_model_calls_total{model="m",model_job="read",outcome="unreadable"} 1`,
		`grounder_model_tokens_total{kind="prompt",model="m",model_job="read"} 100`,
		`grounder_model_tokens_total{kind="completion",model="m",model_job="read"} 10`,
		`grounder_model_cost_total{model="m",model_job="read"} 0.5`,
		`grounder_model_call_duration_seconds_count{model="m",model_job="read"} 1`)
	if strings.Contains(series.Body.String(), "shanty") {
		t.Error("a series holds the user's text")
	}
}

package httpapi_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
	"grounder/ontology"
)

const (
	ambiguous = `{"mentions": [{"text": "A사", "type": "customer"}]}`
	oneQuery  = `{"queries": [{"text": "A솔루션"}]}`
)

func TestEveryRouteAnswersAsItsDocumentSays(t *testing.T) {
	metrics := httpapi.NewMetrics()
	c := newClient(t, demotest.Open(t, dialog.Config{Observer: metrics.Observer()}), withKeys(t, httpapi.Config{Metrics: metrics}))
	bot, root := c.as("bot"), c.as("root")
	c.expect("GET /healthz", "", 200)
	c.expect("GET /readyz", "", 200)
	bot.expect("GET /openapi.json", "", 200, `"example"`)
	bot.expect("GET /domain", "", 200, `"name_parts":["name"]`, `"samples":["물류","소프트웨어","식품","제약","제조"],"complete":true`,
		`{"name":"ordered_at","terms":{},"kind":"date","values":[],"samples":["20`, `"samples":["ORD-1001","ORD-1002","ORD-1003"]`)
	bot.expect("POST /match", `{"queries": [{"text": "A사", "type": "customer"}, {"text": "A솔루션"}, {"text": "zzzzqq"}]}`, 200,
		`"decision":"clarify","rule":"close","margin":0,"entity":null,"binding":null`, `"score":1,`,
		`"entity":"customer:a-solution"`, `"candidates":[]`)
	walkConversation(bot, c.as("rival"))
	walkAction(bot, c.as("boss"))
	walkHandoff(bot, c.as("boss"))
	walkWords(bot, root)
	walkCaller(c)
	walkCompletion(bot, c.as("boss"))
	walkNamesakes(bot, c.as("boss"))
	walkReconciliation(bot)
	bot.forMCP().expect("POST /mcp", `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`, 200, "match_names")
	c.as("boss").expect("GET /stats?from=2020-01-01T00:00:00Z", "", 200)
	root.expect("POST /admin/reload", "", 200, `"revision"`)
	bot.expect("GET /metrics", "", 200, `grounder_decisions_total{decision="clarify",rule="close"}`,
		`grounder_questions_total{kind="entity"}`, "grounder_gate_decisions_total{", "grounder_index_names ",
		`grounder_http_request_duration_seconds_count{route="POST /actions/:id/claim"} 3`)

	for path, operations := range c.document.Paths {
		for method, operation := range operations {
			pattern := strings.ToUpper(method) + " " + path
			if !c.document.served[pattern] {
				t.Errorf("%s is documented, and this test does not call it", pattern)
			}
			if !strings.Contains(fmt.Sprintf("%s", operation), `"example`) {
				t.Errorf("%s has no example", pattern)
			}
		}
	}
}

func walkConversation(bot, rival client) {
	asked := call[wire.GroundResponse](bot, "POST /ground", `{"text": "A사 주문 목록 보여줘"}`, `"status":"clarify"`, `"results":[]`, `"action":null`)
	path := "/conversations/" + asked.ConversationID
	answer := fmt.Sprintf(`{"conversation_id": %q, "answers": [{"question_id": %q, "option_id": %q}]}`,
		asked.ConversationID, asked.Questions[0].ID, asked.Questions[0].Options[0].ID)
	rival.expect("POST /ground", answer, 404)
	answered := call[wire.GroundResponse](bot, "POST /ground", answer, `"status":"resolved"`, `"id":"order:`)
	bot.expect("POST /ground", answer, 409)

	if page := call[[]wire.Result](bot, "GET "+path+"/turns/2/results?limit=1", ""); len(page[0].Rows) != 1 {
		bot.t.Errorf("a page of one has the rows %v", page[0].Rows)
	}
	bot.expect("DELETE "+path+"/facts/"+answered.Facts[0].ID, "", 204)
	if kept := call[wire.Conversation](bot, "GET "+path, ""); len(kept.Turns) != 2 || len(kept.Facts) != 0 {
		bot.t.Errorf("got %d turns and %d of %d facts, want 2 turns, and neither the alias nor its subject", len(kept.Turns), len(kept.Facts), len(answered.Facts))
	}
	rival.expect("GET "+path, "", 404)
	rival.expect("DELETE "+path, "", 404)
	bot.expect("DELETE "+path, "", 204)
	bot.expect("GET "+path, "", 404)
}

func walkAction(bot, boss client) {
	id := call[wire.GroundResponse](bot, "POST /ground", `{"mentions": [{"text": "ORD-1004", "type": "order"}]}`).ConversationID
	proposal := `{"conversation_id": %q, "name": %q, "arguments": {"order": "order:ORD-1004"}}`
	bot.expect("POST /actions", fmt.Sprintf(proposal, id, "undeclared"), 200, `"state":"denied"`)
	path := "/actions/" + call[wire.Action](bot, "POST /actions", fmt.Sprintf(proposal, id, "refund_order"), `"state":"needs_confirmation"`).ID
	bot.expect("POST /ground", fmt.Sprintf(`{"conversation_id": %q, "text": "네"}`, id), 200, `"status":"waiting"`)
	bot.expect("POST "+path+"/claim", "", 409)

	boss.expect("GET /actions?state=needs_approval", "", 200, id)
	bot.expect("POST "+path+"/decision", `{"approve": true}`, 403)
	boss.expect("POST "+path+"/decision", `{"reason": "no verdict"}`, 422, "approve")
	boss.expect("POST "+path+"/decision", `{"approve": true}`, 200, `"state":"cleared"`)
	boss.expect("POST "+path+"/decision", `{"approve": false}`, 409)
	bot.expect("POST "+path+"/claim", "", 200, `"state":"claimed"`)
	bot.expect("POST "+path+"/claim", "", 409)
	bot.expect("POST "+path+"/outcome", `{"ok": true}`, 200)
	bot.expect("GET "+path, "", 200, `"state":"done"`)
	boss.expect("GET /actions?state=needs_approval", "", 200, "[]")
	boss.expect("GET /gate/log", "", 200, "boss")
	boss.expect("GET /gate/report", "", 200, "refund_order")
}

func TestARepeatedKeyGetsTheFirstAnswer(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{}).with("Idempotency-Key", "once")
	first := c.expect("POST /ground", ambiguous, 200).Body.String()
	c.expect("POST /ground", ambiguous, 200, first)
	c.expect("POST /ground", `{"text": "another"}`, 422)
}

func TestAnExpiredConversationIsGone(t *testing.T) {
	now := time.Now()
	c := newClient(t, demotest.Open(t, dialog.Config{Clock: func() time.Time { return now }}), httpapi.Config{})
	id := call[wire.GroundResponse](c, "POST /ground", ambiguous).ConversationID
	now = now.Add(25 * time.Hour)
	c.expect("POST /ground", fmt.Sprintf(`{"conversation_id": %q, "text": "1"}`, id), 410)
}

func TestBadInputIsAProblemThatNamesItsCause(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{})
	for _, bad := range []struct {
		line, body string
		status     int
		cause      string
	}{
		{"POST /ground", `{"text": `, 400, "broken JSON"},
		{"POST /ground", ``, 400, "body is required"},
		{"POST /ground", "{\"text\": \"\xb0\xa1\"}", 400, "UTF-8"},
		{"POST /ground", `{}`, 422, "empty"},
		{"POST /ground", `{"txt": "private"}`, 422, "body.txt"},
		{"POST /ground", `{"text": ["private"]}`, 422, "body.text: expected string"},
		{"POST /ground", `{"text": "private", "now": "today"}`, 422, "body.now"},
		{"POST /ground", `{"text": "private", "limit": 10001}`, 422, "row limit"},
		{"POST /ground", `{"text": "private", "limit": 1e30}`, 422, "limit"},
		{"POST /ground", `{"text": "` + strings.Repeat("가", 4001) + `"}`, 422, "text limit"},
		{"POST /ground", `{"query": "private"}`, 422, "/query: expected object"},
		{"POST /ground", `{"query": {"of": {"typ": "private"}}}`, 422, `"faults":[{"pointer":"/query/of/typ","message":"there is no such key here","nearest":["type",`},
		{"POST /match", `{"queries": [{"text": "private", "type": "planet"}]}`, 422, "unknown type"},
		{"POST /match", `{"queries": [` + strings.Repeat(`{"text": "a"},`, 1000) + `{"text": "a"}]}`, 422, "batch limit"},
		{"POST /match", `{"queries": [` + strings.Repeat(`0,`, 1000) + `0]}`, 422, "expected object"},
		{"POST /match", `{"queries": [` + strings.Repeat(`0,`, 60_000) + `0]}`, 400, "values limit"},
		{"GET /stats?from=today", ``, 422, "query.from"},
		{"GET /match", ``, 405, "POST"},
		{"GET /private", ``, 404, "/openapi.json"},
	} {
		answer := c.expect(bad.line, bad.body, bad.status, bad.cause).Body.String()
		if strings.Contains(answer, "private") || strings.Contains(answer, "wire.") || len(answer) > 1000 {
			t.Errorf("%s %.40s: the problem echoes the input or shows internals: %.300s", bad.line, bad.body, answer)
		}
	}
	c.with("Content-Type", "application/x-www-form-urlencoded").expect("POST /match", "\ufeff"+oneQuery, 200)
}

func TestAFailedReloadSaysWhyAndKeepsServing(t *testing.T) {
	var fault error
	c := newClient(t, demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
		if fault != nil {
			return nil, fault
		}
		return demotest.Load(ctx)
	}}), httpapi.Config{})
	fault = ontology.Faults{{File: "ontology.yaml", Line: 3, Cause: "unknown key"}}
	c.expect("POST /admin/reload", "", 422, "ontology.yaml:3: unknown key")
	c.expect("POST /match", oneQuery, 200, `"decision":"resolve"`)
}

func TestAFaultOfTheStoreIs503(t *testing.T) {
	service := demotest.Open(t, dialog.Config{})
	c := newClient(t, service, httpapi.Config{})
	must(t, service.Close())
	c.expect("GET /healthz", "", 200)
	for line, body := range map[string]string{"GET /readyz": "", "GET /conversations/any": "", "POST /ground": ambiguous} {
		if answer := c.expect(line, body, 503).Body.String(); strings.Contains(answer, "closed") {
			t.Errorf("%s shows the fault's own text: %s", line, answer)
		}
	}
}

// BenchmarkMatch sets a batch over HTTP beside the same batch in process.
func BenchmarkMatch(b *testing.B) {
	service := demotest.Open(b, dialog.Config{})
	handler := httpapi.New(service, httpapi.Config{})
	body := `{"queries": [` + strings.Repeat(`{"text": "A사", "type": "customer"},`, 999) + `{"text": "A사"}]}`
	queries := make([]grounding.Query, 1000)
	for i := range queries {
		queries[i] = grounding.Query{Text: "A사", Types: []string{"customer"}}
	}
	b.Run("http", func(b *testing.B) {
		for b.Loop() {
			answer := httptest.NewRecorder()
			handler.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/match", strings.NewReader(body)))
			if answer.Code != http.StatusOK {
				b.Fatal(answer.Body)
			}
		}
	})
	b.Run("direct", func(b *testing.B) {
		for b.Loop() {
			_, _, err := service.Match(b.Context(), queries)
			must(b, err)
		}
	})
}

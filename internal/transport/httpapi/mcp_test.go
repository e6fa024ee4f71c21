package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
)

func (c client) forMCP() client {
	return c.with("Content-Type", "application/json").with("Accept", "application/json, text/event-stream")
}

func groundCall(arguments string) string {
	return `{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "ground", "arguments": ` + arguments + `}}`
}

func TestMCPServesRevision20250618AsTheCallingKey(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), withKeys(t, httpapi.Config{})).forMCP()
	c.as("bot").expect("POST /mcp", `{"jsonrpc": "2.0", "id": 1, "method": "initialize",
		"params": {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}`,
		200, `"protocolVersion":"2025-06-18"`)
	c = c.with("MCP-Protocol-Version", "2025-06-18")
	bot, rival := c.as("bot"), c.as("rival")
	bot.expect("POST /mcp", `{"jsonrpc": "2.0", "method": "notifications/initialized"}`, 202)

	type reply struct {
		Result struct{ StructuredContent wire.GroundResponse }
	}
	id := call[reply](bot, "POST /mcp", groundCall(ambiguous), `"status":"clarify"`).Result.StructuredContent.ConversationID
	answer := groundCall(fmt.Sprintf(`{"conversation_id": %q, "text": "1"}`, id))
	rival.expect("POST /mcp", answer, 200, `"isError":true`)
	rival.expect("GET /conversations/"+id, "", 404)
	bot.expect("POST /mcp", answer, 200, `"status":"resolved"`)
	bot.expect("GET /conversations/"+id, "", 200)
}

func TestMCPIsBehindTheGuards(t *testing.T) {
	service, small := demotest.Open(t, dialog.Config{}), groundCall(ambiguous)
	keyed := newClient(t, service, withKeys(t, httpapi.Config{})).forMCP()
	keyed.expect("POST /mcp", small, 401)
	keyed.as("boss").expect("POST /mcp", small, 403)
	keyed.as("bot").with("Origin", "https://elsewhere.example").expect("POST /mcp", small, 403, "Origin")
	keyed.as("bot").with("Origin", "https://localhost:8080").expect("POST /mcp", small, 200)

	open := newClient(t, service, httpapi.Config{Limits: httpapi.Limits{Body: 500}}).forMCP()
	open.expect("POST /mcp", small, 200)
	open.with("Origin", "http://localhost:4444").expect("POST /mcp", small, 403)
	open.with("Host", "elsewhere.example").expect("POST /mcp", small, 403)
	large := small + strings.Repeat(" ", 500)
	open.expect("POST /mcp", large, 413)
	if answer := open.with("Transfer-Encoding", "chunked").send(http.MethodPost, "/mcp", large); answer.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a large body of unknown length got %d", answer.Code)
	}
}

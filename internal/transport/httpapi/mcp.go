package httpapi

import (
	"encoding/json"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"grounder/dialog"
	"grounder/internal/transport/mcpserver"
)

const mcpPath = "/mcp"

// addMCP mounts the tools. Their schemas are in the answer to tools/list, so the document shows only the envelope.
func (a *api) addMCP(document *huma.OpenAPI) {
	config := mcpserver.Config{Version: a.config.Version, Log: a.config.Log}
	a.mount(Mount{Path: mcpPath, Role: dialog.Agent, Handler: mcpserver.Handler(a.service, config, CallerOf)})

	message := func(example string) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{"application/json": {
			Schema: &huma.Schema{Type: huma.TypeObject, Required: []string{"jsonrpc"}, Properties: map[string]*huma.Schema{
				"jsonrpc": {Type: huma.TypeString, Enum: []any{"2.0"}},
			}},
			Example: json.RawMessage(example),
		}}
	}
	r := route{role: dialog.Agent, details: "Stateless streamable HTTP, also for clients of revision 2025-06-18. " +
		"Send Accept: application/json, text/event-stream. The method tools/list describes the tools."}
	document.AddOperation(&huma.Operation{
		Method: http.MethodPost, Path: mcpPath, OperationID: "mcp", Summary: "Speak the Model Context Protocol", Description: r.description(),
		RequestBody: &huma.RequestBody{Required: true, Content: message(
			`{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "ground", "arguments": {"text": "Tell me about Acme"}}}`)},
		Responses: map[string]*huma.Response{
			"200": {Description: "The JSON-RPC response.", Content: message(
				`{"jsonrpc": "2.0", "id": 1, "result": {"content": [], "structuredContent": {"status": "clarify"}}}`)},
			"202":     {Description: "A notification was taken."},
			"default": document.Paths["/ground"].Post.Responses["default"],
		},
	})
}

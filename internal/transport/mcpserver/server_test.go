package mcpserver_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/mcpserver"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func overStreams(t *testing.T, service *dialog.Service, config mcpserver.Config) mcp.Transport {
	requests, send := io.Pipe()
	responses, answer := io.Pipe()
	go func() { answer.CloseWithError(mcpserver.Run(t.Context(), service, config, requests, answer)) }()
	return &mcp.IOTransport{Reader: responses, Writer: send}
}

func overHTTP(t *testing.T, service *dialog.Service, config mcpserver.Config) mcp.Transport {
	server := httptest.NewServer(mcpserver.Handler(service, config, func(context.Context) dialog.Caller {
		return dialog.Caller{Name: "bot", Role: dialog.Agent}
	}))
	t.Cleanup(server.Close)
	return &mcp.StreamableClientTransport{Endpoint: server.URL}
}

// agent is the SDK's client.
type agent struct {
	t       *testing.T
	session *mcp.ClientSession
}

func connect(t *testing.T, transport mcp.Transport) agent {
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	must(t, err)
	t.Cleanup(func() { session.Close() })
	return agent{t, session}
}

func onBothTransports(t *testing.T, test func(agent, *dialog.Service)) {
	for name, over := range map[string]func(*testing.T, *dialog.Service, mcpserver.Config) mcp.Transport{"stdio": overStreams, "http": overHTTP} {
		t.Run(name, func(t *testing.T) {
			service := demotest.Open(t, dialog.Config{})
			test(connect(t, over(t, service, mcpserver.Config{})), service)
		})
	}
}

func (a agent) try(tool, arguments string, fails bool, texts []string) string {
	a.t.Helper()
	result, err := a.session.CallTool(a.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	must(a.t, err)
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError != fails || slices.ContainsFunc(texts, func(want string) bool { return !strings.Contains(text, want) }) {
		a.t.Fatalf("%s %s: want failure %t and %q, got %s", tool, arguments, fails, texts, text)
	}
	if _, structured := result.StructuredContent.(map[string]any); !fails && !structured {
		a.t.Errorf("%s has no structured result", tool)
	}
	return text
}

type ids struct {
	ID           string
	Conversation string `json:"conversation_id"`
}

func (a agent) call(tool, arguments string, texts ...string) (result ids) {
	a.t.Helper()
	must(a.t, json.Unmarshal([]byte(a.try(tool, arguments, false, texts)), &result))
	return result
}

func (a agent) fails(tool, arguments string, texts ...string) string {
	a.t.Helper()
	return a.try(tool, arguments, true, texts)
}

func say(conversation ids, text string) string {
	return fmt.Sprintf(`{"conversation_id": %q, "text": %q}`, conversation.Conversation, text)
}

func TestAQuestionIsHandedToTheUser(t *testing.T) {
	onBothTransports(t, func(a agent, _ *dialog.Service) {
		a.call("describe_domain", `{}`, "refund_order")
		a.call("match_names", `{"queries": [{"text": "Acme"}, {"text": "Hanbit Bio"}]}`, "ask your user", `"entity":"customer:hanbit-bio"`)
		asked := a.call("ground", `{"text": "How many open orders does Acme have?"}`, `"next":"Ask your user`, `"status":"clarify"`)
		a.call("ground", say(asked, "The software company"), `"status":"resolved"`, `"value":3,`)
		a.call("ground", `{"text": "How many open orders does Hanbit Bio have?", "execute": false}`,
			"your own query", `"binding":{"label":"Customer","property":"id","value":"hanbit-bio"}`, `"value":null`)
		a.call("ground", `{"text": "Which orders of Hanbit Bio sparkle?", "execute": false}`, "your own query", "words in unused")
		a.call("ground", `{"text": "Longest streak of orders for Hanbit Bio", "execute": false}`, "unsure of the wording", `"status":"clarify"`)
		const once = `{"text": "Tell me about Acme", "idempotency_key": "once"}`
		a.call("ground", once, a.call("ground", once).Conversation)
	})
}

func TestAnActionGoesFromProposalToOutcome(t *testing.T) {
	onBothTransports(t, func(a agent, service *dialog.Service) {
		turn := a.call("ground", `{"mentions": [{"text": "ORD-1004"}]}`)
		propose := func(order string) string {
			return fmt.Sprintf(`{"conversation_id": %q, "name": "refund_order", "arguments": {"order": %q}}`, turn.Conversation, order)
		}
		a.call("propose_action", propose("order:ORD-1001"), `"rule":"ungrounded"`, "Do not run")
		id := a.call("propose_action", propose("order:ORD-1004"), `"next":"Ask your user to confirm`).ID
		action := fmt.Sprintf(`{"action_id": %q}`, id)
		a.fails("claim_action", action, "needs_confirmation")
		a.call("ground", say(turn, "yes"), `"status":"waiting"`, "waits for an approver")
		a.fails("claim_action", action, "needs_approval")

		_, err := service.Decide(a.t.Context(), dialog.Caller{Name: "boss", Role: dialog.Approver}, id, true, "")
		must(a.t, err)
		a.call("get_action", action, "Call claim_action")
		a.call("claim_action", action, "Run the action now")
		a.call("get_action", action, "do not run it again")
		a.fails("claim_action", action, "claimed")
		a.call("report_action", fmt.Sprintf(`{"action_id": %q, "ok": true}`, id), `"state":"done"`)
	})
}

func TestTheToolsArePlainAndNoneApproves(t *testing.T) {
	onBothTransports(t, func(a agent, _ *dialog.Service) {
		var names []string
		for tool, err := range a.session.Tools(a.t.Context(), nil) {
			must(a.t, err)
			names = append(names, tool.Name)
			if input, _ := json.Marshal(tool.InputSchema); !strings.Contains(string(input), `"properties"`) || strings.Contains(string(input), `"null"`) {
				a.t.Errorf("not every model can take the input of %s: %s", tool.Name, input)
			}
		}
		want := []string{"claim_action", "describe_domain", "get_action", "ground", "match_names", "propose_action", "report_action"}
		if slices.Sort(names); !slices.Equal(names, want) {
			a.t.Errorf("the tools are %v", names)
		}
	})
}

func TestBadInputIsAToolErrorThatNamesItsCause(t *testing.T) {
	onBothTransports(t, func(a agent, _ *dialog.Service) {
		a.fails("ground", `{}`, "empty")
		a.fails("ground", `{"txt": "Acme"}`, "txt")
		a.fails("ground", `{"text": "Acme", "now": "today"}`, "RFC 3339")
		a.fails("ground", `{"query": {"of": {"type": "order"}, "groupBy": []}}`, "/query/groupBy", "try group_by")
		a.fails("ground", `{"conversation_id": "none", "text": "1"}`, "conversation")
		a.fails("match_names", `{"queries": [{"text": "Acme", "type": "planet"}]}`, "unknown type")
		a.fails("report_action", `{"action_id": "none"}`, "ok")
	})
}

func TestAFaultGoesToTheLogAndNotToTheAgent(t *testing.T) {
	var log strings.Builder
	service := demotest.Open(t, dialog.Config{Observer: dialog.Observer{Decision: func(string, string) { panic("private") }}})
	a := connect(t, overStreams(t, service, mcpserver.Config{Log: slog.New(slog.NewTextHandler(&log, nil))}))
	shown := a.fails("match_names", `{"queries": [{"text": "Acme"}]}`, "internal error")
	must(t, service.Close())
	shown += a.fails("get_action", `{"action_id": "any"}`, "unavailable")
	for _, cause := range []string{"private", "closed"} {
		if strings.Contains(shown, cause) || !strings.Contains(log.String(), cause) {
			t.Errorf("%q: the agent saw %q, and the log has %q", cause, shown, log.String())
		}
	}
}

func TestALargeKeyKeepsItsDigits(t *testing.T) {
	service := demotest.Open(t, dialog.Config{Load: demotest.Loader(fstest.MapFS{
		"ontology.yaml": {Data: []byte("name: big\ntypes:\n  firm: {file: firms.csv, key: id, name: name}\n")},
		"firms.csv":     {Data: []byte("id,name\n9007199254740993,Acme\n")},
	})})
	text := connect(t, overStreams(t, service, mcpserver.Config{})).try("match_names", `{"queries": [{"text": "Acme"}]}`, false, nil)
	if !strings.Contains(strings.ReplaceAll(text, `"`, ""), "value:9007199254740993") {
		t.Errorf("got %s", text)
	}
}

// exchange sends lines over standard input, after those that open a session, and returns the lines that come back.
func exchange(t *testing.T, service *dialog.Service, lines ...string) string {
	const opening = `{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}
{"jsonrpc": "2.0", "method": "notifications/initialized"}
`
	var out strings.Builder
	must(t, mcpserver.Run(t.Context(), service, mcpserver.Config{}, strings.NewReader(opening+strings.Join(lines, "\n")), &out))
	return out.String()
}

const listTools = `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`

func TestTheListOfToolsIsShortAndSuitsTheDomain(t *testing.T) {
	_, all, _ := strings.Cut(exchange(t, demotest.Open(t, dialog.Config{}), listTools), "\n")
	if len(all) >= 15_000 || !strings.Contains(all, `"group_by"`) || !strings.Contains(all, `"name":"claim_action"`) {
		t.Errorf("the list has %d bytes: %s", len(all), all)
	}
	plain := demotest.Open(t, dialog.Config{Load: demotest.Loader(fstest.MapFS{
		"ontology.yaml": {Data: []byte("name: plain\ntypes:\n  firm: {file: firms.csv, key: id, name: name}\n")},
		"firms.csv":     {Data: []byte("id,name\n1,Acme\n")},
	})})
	if few := exchange(t, plain, listTools); strings.Contains(few, `_action","`) || !strings.Contains(few, `"name":"ground"`) {
		t.Errorf("a domain with no actions lists %s", few)
	}
}

func TestABadLineIsAnsweredAndTheSessionGoesOn(t *testing.T) {
	out := exchange(t, demotest.Open(t, dialog.Config{}), "hello", `{"jsonrpc": "2.0", "id": 5,`, "", "[]", `{"id": true}`, listTools+"\r")
	if strings.Count(out, `"id":null,"error":{"code":-32700`) != 2 || strings.Count(out, `"code":-32600`) != 2 || !strings.Contains(out, "match_names") {
		t.Errorf("got %.2000s", out)
	}
}

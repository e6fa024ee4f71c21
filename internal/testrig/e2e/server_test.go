//go:build unix

package e2e

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

const (
	agentSecret = "secret-of-the-agent"
	adminSecret = "secret-of-the-admin"
	keys        = "bot:agent:" + agentSecret + ",lee:admin:" + adminSecret
)

// server is a process as its callers see it.
type server struct {
	*rig.Server
	t *testing.T
}

func launch(t *testing.T, flags ...string) *server {
	t.Helper()
	process, err := rig.Launch(binary, t.TempDir(), keys, append([]string{"--wait", "1m"}, flags...)...)
	must(t, err)
	t.Cleanup(func() {
		process.Kill()
		if log := process.Log(); t.Failed() {
			t.Logf("the log of %s ends:\n%s", process.URL, log[max(0, len(log)-4000):])
		} else if bytes.Contains(log, []byte(agentSecret)) || bytes.Contains(log, []byte(dialogue[0].Say)) {
			t.Error("the log holds a secret or a user's text")
		}
	})
	return &server{Server: process, t: t}
}

func serve(t *testing.T, flags ...string) *server {
	t.Helper()
	s := launch(t, flags...)
	must(t, s.Await())
	return s
}

// call prepares an agent's request to a route such as "GET /readyz".
func (s *server) call(route string, body any) rig.Call {
	method, path, _ := strings.Cut(route, " ")
	return rig.Call{Method: method, URL: s.URL + path, Secret: agentSecret, Body: body}
}

func (s *server) adminCall(route string, body any) rig.Call {
	call := s.call(route, body)
	call.Secret = adminSecret
	return call
}

// turnCall prepares a turn that is safe to send again.
func (s *server) turnCall(conversationID, text string) rig.Call {
	call := s.call("POST /ground", rig.Request{ConversationID: conversationID, Text: text})
	call.IdempotencyKey = rand.Text()
	return call
}

// settle sends a request as a careful caller does: again while the answer is 503.
func settle(t *testing.T, call rig.Call) (reply rig.Reply) {
	t.Helper()
	eventually(t, func() (err error) {
		if reply, err = call.Do(); reply.Status == http.StatusServiceUnavailable {
			return expect(call.URL, reply.Status, http.StatusOK)
		}
		must(t, err)
		return nil
	})
	return reply
}

// answer returns the body of a reply that must have a status.
func answer[T any](t *testing.T, call rig.Call, status int) (body T) {
	t.Helper()
	reply := settle(t, call)
	if reply.Status != status {
		t.Fatalf("%s %s got %d, want %d: %s", call.Method, call.URL, reply.Status, status, reply.Body)
	}
	must(t, json.Unmarshal(reply.Body, &body))
	return body
}

type problem struct{ Detail string }

// say takes steps in a conversation, or in a new one if the id is empty, and returns its id.
func (s *server) say(conversationID string, steps ...rig.Step) string {
	s.t.Helper()
	for _, step := range steps {
		turn, err := step.Read(settle(s.t, s.turnCall(conversationID, step.Say)))
		must(s.t, err)
		conversationID = turn.ConversationID
	}
	return conversationID
}

func (s *server) conversation(id string) wire.Conversation {
	s.t.Helper()
	return answer[wire.Conversation](s.t, s.call("GET /conversations/"+id, nil), http.StatusOK)
}

func (s *server) action(id string) wire.Action {
	s.t.Helper()
	return answer[wire.Action](s.t, s.call("GET /actions/"+id, nil), http.StatusOK)
}

// refund asks for a refund in a new conversation and confirms it.
func (s *server) refund(order, wantState string) wire.Action {
	s.t.Helper()
	id := s.say("", rig.Step{Say: "refund " + order, Asks: "confirm"}, rig.Step{Say: "yes"})
	actions := s.conversation(id).Actions
	must(s.t, expect("the number of actions", len(actions), 1))
	must(s.t, expect("the refund's state", actions[0].State, wantState))
	return actions[0]
}

func (s *server) claimCall(action wire.Action) rig.Call {
	return s.call("POST /actions/"+action.ID+"/claim", nil)
}

// match returns the entity that a name resolves to, or "".
func (s *server) match(name string) string {
	s.t.Helper()
	call := s.call("POST /match", wire.MatchRequest{Queries: []wire.Query{{Text: name}}})
	if entity := answer[wire.MatchResponse](s.t, call, http.StatusOK).Results[0].Entity; entity != nil {
		return *entity
	}
	return ""
}

//go:build unix

package e2e

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

// handOff asks for a person in a new conversation, and returns its id.
func (s *server) handOff() string {
	return s.say("", rig.Step{Say: "I want to talk to a person", Status: "handoff"})
}

func (s *server) onlyHandoff(state string) wire.QueuedHandoff {
	s.t.Helper()
	queue := answer[wire.HandoffList](s.t, s.adminCall("GET /handoffs?state="+state, nil), http.StatusOK).Handoffs
	must(s.t, expect("the number of hand-offs that are "+state, len(queue), 1))
	return queue[0]
}

func (s *server) replyCall(handoffID string, reply wire.HandoffReply) rig.Call {
	call := s.adminCall("POST /handoffs/"+handoffID+"/reply", reply)
	call.IdempotencyKey = reply.Text
	return call
}

// hears wants the user's next turn to pass on one reply.
func (s *server) hears(conversationID, text string) {
	s.t.Helper()
	next := answer[wire.GroundResponse](s.t, s.turnCall(conversationID, ""), http.StatusOK)
	must(s.t, errors.Join(expect("the number of replies", len(next.Replies), 1), expect("whether it is told", strings.Contains(next.Message, text), true)))
}

func TestAHandoffOutlivesAKill(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store string) {
		s := serve(t, "--store", store)
		id, reply := s.handOff(), wire.HandoffReply{Text: "Sorted", Close: true}
		for range 2 { // The second reply is a repeat of the first.
			s.Kill()
			s = serve(t, "--store", store)
			answer[wire.QueuedHandoff](t, s.replyCall(s.onlyHandoff("").ID, reply), http.StatusOK)
		}
		must(t, expect("the closed hand-off's conversation", s.onlyHandoff("closed").ConversationID, id))
		s.hears(id, reply.Text)
		s.say(id, dialogue...)
	})
}

func (pair replicas) raceReplies(t *testing.T) {
	id := pair[0].handOff()
	handoff, reply := pair[1].onlyHandoff("open"), wire.HandoffReply{Text: "Hello"}
	pair.raceOneKey(t, func(s *server) rig.Call { return s.replyCall(handoff.ID, reply) })
	pair[0].hears(id, reply.Text)
}

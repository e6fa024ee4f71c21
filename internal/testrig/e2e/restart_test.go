//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

func TestKillingTheServerUnderLoadLosesAndDoublesNoTurn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store string) {
		s := serve(t, "--store", store)
		load := gather(t, s)
		for range 4 {
			s.Kill()
			s = serve(t, "--store", store)
			load.target.Store(s)
			load.carryOn()
		}
		load.audit(0)
	})
}

func TestWhatWasOpenAtAKillCarriesOn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store string) {
		s := serve(t, "--store", store)
		atEntity, atThreshold := s.say("", dialogue[0]), s.say("", dialogue[:2]...)
		atConfirm := s.say("", rig.Step{Say: "refund ORD-1003", Asks: "confirm"})
		waiting, claimed := s.refund("ORD-1002", "needs_approval"), s.refund("ORD-1001", "cleared")
		answer[wire.Action](t, s.claimCall(claimed), http.StatusOK)
		keyed := s.turnCall("", dialogue[0].Say)
		first := answer[wire.GroundResponse](t, keyed, http.StatusOK)

		s.Kill()
		s = serve(t, "--store", store)

		s.say(atEntity, dialogue[1:]...)
		s.say(atThreshold, dialogue[2:]...)
		s.say(atConfirm, rig.Step{Say: "yes", Status: "resolved"})
		must(t, expect("the confirmed action", s.conversation(atConfirm).Actions[0].State, "cleared"))

		answer[problem](t, s.claimCall(claimed), http.StatusConflict)
		answer[problem](t, s.claimCall(waiting), http.StatusConflict)
		answer[wire.Action](t, s.adminCall("POST /actions/"+waiting.ID+"/decision", wire.Decision{Approve: true}), http.StatusOK)
		answer[wire.Action](t, s.claimCall(waiting), http.StatusOK)

		keyed.URL = s.URL + "/ground"
		if diff := cmp.Diff(first, answer[wire.GroundResponse](t, keyed, http.StatusOK)); diff != "" {
			t.Errorf("the repeat is not the first answer:\n%s", diff)
		}
		keyed.Body = rig.Request{Text: "something else"}
		answer[problem](t, keyed, http.StatusUnprocessableEntity)
	})
}

func TestSIGTERMFinishesTheTurnsInFlight(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store string) {
		s := serve(t, "--store", store)
		load := gather(t, s)
		finish := beginTurn(t, s, dialogue[0].Say)

		must(t, s.Process.Signal(syscall.SIGTERM))
		eventually(t, func() error {
			_, err := s.call("GET /healthz", nil).Do()
			return expect("whether new requests are refused", err != nil, true)
		})
		turn, err := dialogue[0].Read(finish())
		must(t, err)
		must(t, s.Wait())

		s = serve(t, "--store", store)
		load.target.Store(s)
		s.say(turn.ConversationID, dialogue[1:]...)
		load.audit(len(dialogue))
	})
}

// beginTurn returns once the server's handler is waiting for a turn's body, which finish sends.
func beginTurn(t *testing.T, s *server, text string) (finish func() rig.Reply) {
	body, err := json.Marshal(rig.Request{Text: text})
	must(t, err)
	host := strings.TrimPrefix(s.URL, "http://")
	connection, err := net.Dial("tcp", host)
	must(t, err)
	t.Cleanup(func() { connection.Close() })
	must(t, connection.SetDeadline(time.Now().Add(rig.Patience)))
	replies := bufio.NewReader(connection)
	exchange := func(sent string) rig.Reply {
		_, err := io.WriteString(connection, sent)
		must(t, err)
		response, err := http.ReadResponse(replies, nil)
		must(t, err)
		defer response.Body.Close()
		received, err := io.ReadAll(response.Body)
		must(t, err)
		return rig.Reply{Status: response.StatusCode, Body: received}
	}
	head := fmt.Sprintf("POST /ground HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n"+
		"Content-Length: %d\r\nExpect: 100-continue\r\n\r\n", host, agentSecret, len(body))
	must(t, expect("the answer to the headers", exchange(head).Status, http.StatusContinue))
	return func() rig.Reply { return exchange(string(body)) }
}

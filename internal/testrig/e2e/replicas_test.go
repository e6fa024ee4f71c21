//go:build unix

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"

	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

type replicas [2]*server

func TestTwoReplicas(t *testing.T) {
	domain, store := graphtest.Import(t, fixtures.Domain("crm")), storetest.Postgres(t)
	start := func(t *testing.T) (pair replicas) {
		for i := range pair {
			pair[i] = launch(t, "--domain", domain.Dir, "--neo4j", domain.URI, "--store", store)
		}
		must(t, errors.Join(pair[0].Await(), pair[1].Await()))
		return pair
	}
	t.Run("start together and take alternate turns", func(t *testing.T) { start(t).alternate(t) })
	t.Run("race turns", func(t *testing.T) { start(t).raceTurns(t) })
	t.Run("race one idempotency key", func(t *testing.T) { start(t).raceRepeats(t) })
	t.Run("race each step of an action under one key", func(t *testing.T) { start(t).raceSteps(t) })
	t.Run("race a person's reply under one key", func(t *testing.T) { start(t).raceReplies(t) })
	t.Run("race claims", func(t *testing.T) { start(t).raceClaims(t) })
}

// race sends eight requests at once, half to each replica. A request that got
// 503 may not have run, so it is sent again afterwards.
func (pair replicas) race(t *testing.T, prepare func(i int, s *server) rig.Call) []rig.Reply {
	const racers = 8
	calls, replies, faults := make([]rig.Call, racers), make([]rig.Reply, racers), make([]error, racers)
	start := make(chan struct{})
	var running sync.WaitGroup
	for i := range racers {
		calls[i] = prepare(i, pair[i%2])
		running.Go(func() {
			<-start
			replies[i], faults[i] = calls[i].Do()
		})
	}
	close(start)
	running.Wait()
	must(t, errors.Join(faults...))
	for i := range replies {
		if replies[i].Status == http.StatusServiceUnavailable {
			replies[i] = settle(t, calls[i])
		}
	}
	return replies
}

func (pair replicas) alternate(t *testing.T) {
	var id string
	for i, step := range dialogue {
		id = pair[i%2].say(id, step)
	}
	must(t, expect("the number of turns", len(pair[0].conversation(id).Turns), len(dialogue)))
}

func (pair replicas) raceTurns(t *testing.T) {
	steps := []rig.Step{
		{Say: "미로철강 미처리 주문 몇 건이야?", Values: []float64{4}},
		{Say: "한빛물류 미처리 주문 몇 건이야?", Values: []float64{1}},
		{Say: "전체 미처리 주문은 몇 건이야?", Values: []float64{16}},
	}
	id := pair[0].say("", steps[0])
	won, lost := map[int]rig.Step{1: steps[0]}, 0
	for round := 0; round < 5 || lost == 0; round++ {
		must(t, expect("whether fifty rounds passed with no collision", round == 50, false))
		for i, reply := range pair.race(t, func(i int, s *server) rig.Call { return s.turnCall(id, steps[i%3].Say) }) {
			if reply.Status == http.StatusConflict {
				lost++
				continue
			}
			turn, err := steps[i%3].Read(reply)
			must(t, err)
			must(t, expect(fmt.Sprintf("the other winner of turn %d", turn.Number), won[turn.Number].Say, ""))
			won[turn.Number] = steps[i%3]
		}
	}
	stored := pair[1].conversation(id).Turns
	must(t, expect("the number of turns", len(stored), len(won)))
	for _, turn := range stored {
		must(t, expect("a stored request", turn.Request.Text, won[turn.Number].Say))
		must(t, expect("its figure", *turn.Response.Results[0].Value, won[turn.Number].Values[0]))
	}
}

func (pair replicas) raceRepeats(t *testing.T) {
	var id string
	for number, step := range dialogue {
		repeated := pair[0].turnCall(id, step.Say)
		for _, reply := range pair.race(t, func(_ int, s *server) rig.Call {
			repeated.URL = s.URL + "/ground"
			return repeated
		}) {
			turn, err := step.Read(reply)
			must(t, err)
			if id == "" {
				id = turn.ConversationID
			}
			must(t, errors.Join(expect("the conversation", turn.ConversationID, id), expect("the turn", turn.Number, number+1)))
		}
	}
	must(t, expect("the number of turns", len(pair[1].conversation(id).Turns), len(dialogue)))
}

// raceClaims has two conversations clear the same irreversible action, and claims both on both replicas.
func (pair replicas) raceClaims(t *testing.T) {
	for _, order := range []string{"ORD-1001", "ORD-1003", "ORD-1006"} {
		twins := []wire.Action{pair[0].refund(order, "cleared"), pair[1].refund(order, "cleared")}
		winners := 0
		for _, reply := range pair.race(t, func(i int, s *server) rig.Call { return s.claimCall(twins[i/2%2]) }) {
			var action wire.Action
			if reply.Status != http.StatusConflict {
				must(t, errors.Join(expect("a claim's status", reply.Status, http.StatusOK), json.Unmarshal(reply.Body, &action)))
				must(t, expect("its state", action.State, "claimed"))
				winners++
			}
		}
		must(t, expect("the number of claims that won", winners, 1))
		states := []string{pair[1].action(twins[0].ID).State, pair[0].action(twins[1].ID).State}
		slices.Sort(states)
		must(t, expect("the twins' states", [2]string(states), [2]string{"claimed", "denied"}))
	}
}

// raceOneKey sends one request to both replicas at once, and wants one answer from them all.
func (pair replicas) raceOneKey(t *testing.T, prepare func(*server) rig.Call) {
	replies := pair.race(t, func(_ int, s *server) rig.Call {
		call := prepare(s)
		call.IdempotencyKey = t.Name()
		return call
	})
	for _, reply := range replies {
		must(t, errors.Join(expect("a repeat's status", reply.Status, http.StatusOK), expect("its answer", string(reply.Body), string(replies[0].Body))))
	}
}

func (pair replicas) raceSteps(t *testing.T) {
	id := pair[0].say("", rig.Step{Say: "What is the status of ORD-1004?", Status: "resolved"})
	proposal := wire.Proposal{ConversationID: id, Name: "refund_order", Arguments: map[string]string{"order": "order:ORD-1004"}}
	pair.raceOneKey(t, func(s *server) rig.Call { return s.call("POST /actions", proposal) })
	pair[1].say(id, rig.Step{Say: "yes", Status: "waiting"})
	actions := pair[1].conversation(id).Actions
	must(t, expect("the number of actions", len(actions), 1))
	post := "POST /actions/" + actions[0].ID
	pair.raceOneKey(t, func(s *server) rig.Call { return s.adminCall(post+"/decision", wire.Decision{Approve: true}) })
	pair.raceOneKey(t, func(s *server) rig.Call { return s.claimCall(actions[0]) })
	pair.raceOneKey(t, func(s *server) rig.Call { return s.call(post+"/outcome", wire.Outcome{OK: true}) })
	must(t, expect("the action's state", pair[0].action(actions[0].ID).State, "done"))
}

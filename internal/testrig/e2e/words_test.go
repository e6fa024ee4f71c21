package e2e

import (
	"net/http"
	"testing"

	"grounder/internal/store/storetest"
	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

func TestWordsServeOnEveryReplicaAndAfterAKill(t *testing.T) {
	store := storetest.Postgres(t)
	first, second := serve(t, "--store", store), serve(t, "--store", store)
	as := func(s *server, user string, step rig.Step) {
		t.Helper()
		_, err := step.Read(settle(t, s.call("POST /ground", wire.GroundRequest{User: user, Text: step.Say})))
		must(t, err)
	}
	const question = "쌀집 주문 몇 건이야?"
	known, unknown := rig.Step{Say: question, Values: []float64{2}}, rig.Step{Say: question, Status: "fallback"}
	as(first, "ann", rig.Step{Say: "앞으로 쌀집은 다온식품이라고 기억해 줘", Status: "resolved"})
	as(second, "ann", known)
	as(second, "bob", unknown)
	as(second, "bob", rig.Step{Say: "When I say 쌀집 I mean Daon Foods", Status: "resolved"})
	first.Kill()
	first = serve(t, "--store", store)
	as(first, "bob", known)
	as(second, "", unknown)

	suggested := answer[wire.SuggestionList](t, first.adminCall("GET /words/suggestions", nil), http.StatusOK).Suggestions[0]
	answer[wire.Word](t, first.adminCall("POST /words", wire.WordRequest{Suggestion: suggested.ID}), http.StatusOK)
	as(second, "", known)
	must(t, expect("the entity of 쌀집", second.match("쌀집"), "customer:daon"))
}

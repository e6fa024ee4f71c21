//go:build unix

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/internal/store"
	"grounder/internal/testrig/e2e/rig"
	"grounder/internal/transport/wire"
)

func TestReloadsUnderLoadDisturbNoTurn(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, fixtures.Domain("crm")))
	extend := func(name, line string) {
		content, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), append(content, line+"\n"...), 0o600))
	}
	s := serve(t, "--domain", dir, "--store", store.Memory)
	load, reload := gather(t, s), s.adminCall("POST /admin/reload", nil)

	for _, name := range []string{"Zephyrine", "Borogove", "Tumtum"} {
		extend("customers.csv", name+","+name+" Works,,제조,seoul,jae")
		extend("ontology.yaml", "# A new revision, for "+name)
		must(t, expect("the name before the reload", s.match(name+" Works"), ""))
		answer[struct{}](t, reload, http.StatusOK)
		must(t, expect("the name after it", s.match(name+" Works"), "customer:"+name))
		load.carryOn()
	}

	extend("ontology.yaml", "colour: red")
	if refusal := answer[problem](t, reload, http.StatusUnprocessableEntity); !strings.Contains(refusal.Detail, "colour") {
		t.Errorf("the refusal does not name the fault: %s", refusal.Detail)
	}
	must(t, expect("a name of the old index", s.match("Tumtum Works"), "customer:Tumtum"))
	load.audit(0)
	must(t, expect("the number of failed attempts", load.failed.Load(), 0))
}

// liveGraph is the demo in Neo4j, which a test changes as its owner would.
type liveGraph struct {
	graphtest.Domain
	t *testing.T
}

func newLiveGraph(t *testing.T) liveGraph {
	return liveGraph{graphtest.Import(t, fixtures.Domain("crm")), t}
}

func (g liveGraph) serve(refresh string) *server {
	return serve(g.t, "--domain", g.Dir, "--neo4j", g.URI, "--refresh", refresh)
}

// write runs Cypher in which <customer> and <order> stand for the test's own labels.
func (g liveGraph) write(cypher string) {
	for _, typ := range g.Ontology.Types {
		cypher = strings.ReplaceAll(cypher, "<"+typ.Name+">", ":"+typ.Labels[0])
	}
	graphtest.Execute(g.t, cypher, nil)
}

const rename = `MATCH (c<customer> {id: 'miro'}) SET c.name = 'Borogove Metals', c.aliases = []`

func TestARefreshPicksUpNewAndChangedNames(t *testing.T) {
	graph := newLiveGraph(t)
	s := graph.serve("200ms")
	must(t, expect("the old name", s.match("Miro Steel"), "customer:miro"))

	graph.write(`CREATE (<customer> {id: 'zephyrine', name: 'Zephyrine Works'})`)
	graph.write(rename)
	eventually(t, func() error { return expect("the new name", s.match("Borogove Metals"), "customer:miro") })
	must(t, expect("the added name", s.match("Zephyrine Works"), "customer:zephyrine"))
	must(t, expect("the old name", s.match("Miro Steel"), ""))
	s.say("", rig.Step{Say: "How many open orders does Borogove Metals have?", Values: []float64{4}})
}

func TestAStaleNameIsNeverResolved(t *testing.T) {
	graph := newLiveGraph(t)
	s := graph.serve("0")
	graph.write(rename)
	graph.write(`MATCH (c<customer> {id: 'daon'}) DETACH DELETE c`)
	for _, name := range []string{"Miro Steel", "Daon Foods"} {
		must(t, expect("whether the index still has "+name, s.match(name) != "", true))
		s.say("", rig.Step{Say: "How many open orders does " + name + " have?", Status: "fallback", Values: []float64{}})
	}
}

func TestAChangeBetweenTheYesAndTheClaimGoesBackThroughTheGate(t *testing.T) {
	graph := newLiveGraph(t)
	s := graph.serve("0")
	raised, cancelled := s.refund("ORD-1001", "cleared"), s.refund("ORD-1006", "cleared")
	graph.write(`MATCH (o<order> {id: 'ORD-1001'}) SET o.amount = 890000`)
	graph.write(`MATCH (o<order> {id: 'ORD-1006'}) SET o.status = 'Cancelled'`)

	answer[problem](t, s.claimCall(cancelled), http.StatusConflict)
	must(t, expect("the cancelled order's refund", s.action(cancelled.ID).State, "denied"))

	answer[problem](t, s.claimCall(raised), http.StatusConflict)
	must(t, expect("the raised refund", s.action(raised.ID).State, "needs_confirmation"))
	// The user has not seen the new amount, so the next yes only brings it up.
	shown := answer[wire.GroundResponse](t, s.turnCall(raised.ConversationID, "yes"), http.StatusOK)
	if shown.Status != "clarify" || !strings.Contains(shown.Message, "890,000") {
		t.Fatalf("got %s: %s; want a confirmation of the new amount", shown.Status, shown.Message)
	}
	s.say(raised.ConversationID, rig.Step{Say: "yes", Status: "waiting"})
	must(t, expect("the raised refund", s.action(raised.ID).State, "needs_approval"))
}

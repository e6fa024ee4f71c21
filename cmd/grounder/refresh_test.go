package main

import (
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/internal/transport/httpapi"
	"grounder/ontology"
)

func upkeepOn(t *testing.T, domain graphtest.Domain) upkeep {
	t.Helper()
	source := &source{domain: domain.Dir, neo4jURI: domain.URI, progress: func() io.Writer { return io.Discard }}
	service, err := source.open(t.Context(), dialog.Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = service.Close(), source.server.Close() })
	return upkeep{service: service, source: source, log: slog.New(slog.DiscardHandler), metrics: httpapi.NewMetrics()}
}

func TestANameThatWasJustAddedIsFoundWhereItIsIndexed(t *testing.T) {
	domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
	label := domain.Ontology.Type("customer").Labels[0]
	graphtest.Execute(t, "CALL db.awaitIndexes()", nil)
	u := upkeepOn(t, domain)
	for key, name := range map[string]string{"twin": "Hanbit Logistic", "longer": "Miro Steel Works", "unlike": "Zephyr Quarry", "korean": "새봄유통"} {
		graphtest.Execute(t, "CREATE (:"+label+" {id: $key, name: $name})", map[string]any{"key": key, "name": name})
	}
	for text, want := range map[string]string{
		"How many orders does Hanbit Logistic have?": "twin", "how many orders does hanbit logistic have?": "twin",
		"How many orders does Hanbit Logistics have?": "hanbit-logistics", "How many orders does Hanbit Logistcs have?": "hanbit-logistics",
		"How many orders does Miro Steel Works have?": "longer", "How many orders does Zephyr Quarry have?": "unlike",
		"Tell me about Zephyr Quarry": "unlike", "새봄유통 주문 몇 건이야?": "korean",
	} {
		response, err := u.service.Ground(t.Context(), dialog.Caller{}, dialog.Request{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		if len(response.Mentions) != 1 || response.Mentions[0].Entity != "customer:"+want || response.Status != dialog.Resolved {
			t.Errorf("%s: %s %q %+v", text, response.Status, response.Message, response.Mentions)
		}
	}
}

func TestARefreshReadsOnlyAfterAChange(t *testing.T) {
	domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
	u := upkeepOn(t, domain)
	rebuilds := func() bool {
		before := u.service.Grounder()
		u.refresh(t.Context())
		return u.service.Grounder() != before
	}
	settle := func() {
		// Other tests write to the same server.
		for start := time.Now(); rebuilds(); {
			if time.Since(start) > 2*time.Minute {
				t.Fatal("every refresh rebuilt the index")
			}
		}
	}
	settle()
	names := u.service.Grounder().Index().Names
	graphtest.Execute(t, "MATCH (n:"+domain.Ontology.Type("customer").Labels[0]+" {id: 'miro'}) SET n.aliases = n.aliases + 'Another'", nil)
	if !rebuilds() || u.service.Grounder().Index().Names != names+1 {
		t.Error("a write went unnoticed")
	}
	settle()
	path := filepath.Join(domain.Dir, ontology.FileName)
	written, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(written), "outstanding", "unsettled", 1)), 0o600)
	}
	if err != nil || !rebuilds() {
		t.Errorf("an edit of the ontology went unnoticed (%v)", err)
	}
}

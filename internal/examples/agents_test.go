package examples_test

import (
	"context"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
)

func TestTheTwoWaysInGiveOneAnswer(t *testing.T) {
	page, err := os.ReadFile("../../docs/agents.md")
	blocks := regexp.MustCompile("(?s)```(?:json|cypher)\n(.*?)```").FindAllStringSubmatch(string(page), 3)
	if err != nil || len(blocks) != 3 || !strings.Contains(string(page), "`[[3]]`") {
		t.Fatalf("found %d examples (%v)", len(blocks), err)
	}
	form, words, cypher := blocks[0][1], blocks[1][1], blocks[2][1]
	domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
	service := demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
		return grounding.New(ctx, domain.Ontology, domain.Neo4j, grounding.Options{})
	}})
	counts := func(cypher string, parameters map[string]any) {
		t.Helper()
		if rows := graphtest.Execute(t, cypher, parameters).Records; len(rows) != 1 || rows[0].Values[0] != int64(3) {
			t.Errorf("%s\n%v gave %v", cypher, parameters, rows)
		}
	}

	answer := post(t, service, form)
	if len(answer.Results) != 1 || !cmp.Equal(answer.Results[0].Table.Rows, [][]any{{3.0}}) {
		t.Fatalf("the form got %q %v", answer.Message, answer.Faults)
	}
	counts(answer.Results[0].TableCypher, answer.Results[0].TableParameters)

	plan := post(t, service, words)
	if len(plan.Mentions) != 1 || plan.Mentions[0].Binding == nil || len(plan.Terms) != 1 {
		t.Fatalf("the words got %q %+v %+v", plan.Message, plan.Mentions, plan.Terms)
	}
	// The test's labels are its own.
	relabel := strings.NewReplacer(":Customer", ":"+plan.Mentions[0].Binding.Label, ":Order", ":"+plan.Terms[0].Label)
	counts(relabel.Replace(cypher), map[string]any{"key": plan.Mentions[0].Binding.Value, "values": plan.Terms[0].Values})
}

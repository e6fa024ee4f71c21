package examples_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
	"grounder/query"
)

type formReply struct {
	wire.GroundResponse
	Faults query.Faults
	// Status is a word in a turn, and a number in a problem.
	Status json.RawMessage `json:"status"`
}

func post(t *testing.T, service *dialog.Service, body string) (reply formReply) {
	t.Helper()
	recorder := httptest.NewRecorder()
	httpapi.New(service, httpapi.Config{}).ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "http://localhost/ground", strings.NewReader(body)))
	if err := json.Unmarshal(recorder.Body.Bytes(), &reply); err != nil || len(reply.Results)+len(reply.Faults)+len(reply.Questions) == 0 {
		t.Fatalf("%s got %s (%v)", body, recorder.Body, err)
	}
	return reply
}

func onBothBackends(t *testing.T, test func(*testing.T, *dialog.Service)) {
	t.Run("embedded", func(t *testing.T) { test(t, demotest.Open(t, dialog.Config{})) })
	t.Run("neo4j", func(t *testing.T) {
		domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
		test(t, demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
			return grounding.New(ctx, domain.Ontology, domain.Neo4j, grounding.Options{})
		}}))
	})
}

// shownForm finds a form in a page, and what the page says that it gives.
var shownForm = regexp.MustCompile("(?s)```text\n(\\{\"of\".*?)\n→ (.*?)\n```")

func TestTheFormsOfTheDocsGiveWhatTheyShow(t *testing.T) {
	page, err := os.ReadFile("../../docs/agents.md")
	shown := shownForm.FindAllStringSubmatch(string(page), -1)
	if err != nil || len(shown) != strings.Count(string(page), "→") || len(shown) == 0 {
		t.Fatalf("found %d forms (%v)", len(shown), err)
	}
	onBothBackends(t, func(t *testing.T, service *dialog.Service) {
		for _, example := range shown {
			var rows [][]any
			var faults query.Faults
			reply := post(t, service, `{"query": `+example[1]+`}`)
			if json.Unmarshal([]byte(example[2]), &faults) == nil {
				if diff := cmp.Diff(faults, reply.Faults, cmpopts.IgnoreFields(query.Fault{}, "Message")); diff != "" {
					t.Errorf("%s:\n%s", example[1], diff)
				}
			} else if err := json.Unmarshal([]byte(example[2]), &rows); err != nil || len(reply.Results) != 1 || !cmp.Equal(rows, reply.Results[0].Table.Rows, cmpopts.EquateApprox(0, 0.0005)) {
				t.Errorf("%s\ngot %q, want %s", example[1], reply.Message, example[2])
			}
		}
	})
}

func TestEachExampleFormIsAnsweredAndCanBeSentBack(t *testing.T) {
	onBothBackends(t, func(t *testing.T, service *dialog.Service) {
		for _, example := range query.Examples() {
			body, err := json.Marshal(map[string]query.Question{"query": example.Query})
			if err != nil {
				t.Fatal(err)
			}
			first := post(t, service, string(body))
			if len(first.Results) != 1 || len(first.Results[0].Table.Rows) == 0 {
				t.Errorf("%s: got %q %v", example.Text, first.Message, first.Faults)
				continue
			}
			again := post(t, service, `{"query": `+string(first.Results[0].Query.RawMessage)+`}`)
			if len(again.Results) != 1 || !cmp.Equal(first.Results[0].Table.Rows, again.Results[0].Table.Rows) {
				t.Errorf("%s, sent back, got %q %v", example.Text, again.Message, again.Faults)
			}
		}
	})
}

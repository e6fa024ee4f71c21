package dialog_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
	"grounder/query"
)

// demoTables gives the file of each type of the demo, the columns that may limit it, and the columns that point at other types.
var demoTables = []struct {
	typ, file string
	limits    []string
	points    map[string]string
}{
	{"city", "cities.csv", []string{"id"}, nil},
	{"employee", "employees.csv", []string{"team"}, nil},
	{"customer", "customers.csv", []string{"industry", "id"}, map[string]string{"city": "city", "manager": "employee"}},
	{"ticket", "tickets.csv", []string{"category"}, map[string]string{"customer": "customer"}},
	{"order", "orders.csv", []string{"status", "amount", "id"}, map[string]string{"customer": "customer"}},
}

// randomWithin returns some limits, and the demo's files without the rows that they rule out.
func randomWithin(t *testing.T, random *rand.Rand) (grounding.Within, fs.FS) {
	read := func(file string) string {
		data, err := fs.ReadFile(fixtures.Domain(fixtures.Demo), file)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	within, gone, files := grounding.Within{}, map[[2]string]bool{}, fstest.MapFS{"ontology.yaml": {Data: []byte(read("ontology.yaml"))}}
	surely := random.IntN(len(demoTables))
	for at, table := range demoTables {
		lines := strings.Split(strings.TrimSpace(read(table.file)), "\n")
		header, left := strings.Split(lines[0], ","), lines[:1:1]
		limit, limited := table.limits[random.IntN(len(table.limits))], at == surely || random.IntN(2) == 0
		allowed := map[string]bool{}
		for _, line := range lines[1:] {
			cells := strings.Split(line, ",")
			value := cells[slices.Index(header, limit)]
			if _, drawn := allowed[value]; !drawn {
				allowed[value] = len(allowed) == 0 || random.IntN(2) == 0
			}
			if limited && !allowed[value] {
				gone[[2]string{table.typ, cells[0]}] = true
				continue
			}
			if limited {
				within[table.typ] = map[string][]string{limit: append(within[table.typ][limit], value)}
			}
			for column, name := range header {
				if gone[[2]string{table.points[name], cells[column]}] {
					cells[column] = ""
				}
			}
			left = append(left, strings.Join(cells, ","))
		}
		files[table.file] = &fstest.MapFile{Data: []byte(strings.Join(left, "\n") + "\n")}
	}
	return within, files
}

// transcript returns all that a service shows of the graph over some look-ups and conversations.
func transcript(t *testing.T, service *dialog.Service, within grounding.Within) (lines []string) {
	note := func(asked any, shown any, err error) {
		encoded, encodingErr := json.Marshal([]any{asked, shown})
		if encodingErr != nil {
			t.Fatal(encodingErr)
		}
		lines = append(lines, fmt.Sprint(string(encoded), err))
	}
	lookUps := []grounding.Query{
		{Text: "제조", Types: []string{"customer"}, Attribute: "industry"}, {Text: "deliverd", Types: []string{"order"}, Attribute: "status"},
	}
	for name := range strings.SplitSeq("Acme|Hanbit|Hanbit Electrik|두메산업|민지|Busan|Dock 9|ORD-1004|ord 1002|TCK-2001", "|") {
		lookUps = append(lookUps, grounding.Query{Text: name})
	}
	mentions, index, err := service.MatchWithin(t.Context(), within, lookUps)
	note(index.Names, nil, err)
	for _, mention := range mentions {
		note(mention.Decision, []any{mention.Candidates, mention.Open, mention.Spellings}, nil)
	}
	var talks [][]dialog.Request
	for _, texts := range []string{
		"How many open orders does Acme have?|The one in Busan|And Hanbit Electric?", "Tell me about Hanbit|I don't know", "두메산업 주문 보여줘|대전",
		"Which customers have many tickets?|yes", "Revenue by city", "Top 3 customers by revenue", "How many delivered orders are there?",
		"List the manufacturing customers", "Which customers does Minji manage?", "Tell me about ORD-1004", "Tell me about Miro Stele",
		"Which customers have no orders?", "What can you do?|start over|How many customers are there?", "I want to talk to a person|start over|How many orders are there?",
		"refund ORD-1003|yes",
	} {
		var talk []dialog.Request
		for text := range strings.SplitSeq(texts, "|") {
			talk = append(talk, dialog.Request{Text: text, Page: dialog.Page{Limit: 2}})
		}
		talks = append(talks, talk)
	}
	for _, example := range query.Examples() {
		talks = append(talks, []dialog.Request{{Query: &example.Query, Page: dialog.Page{Limit: 2}}})
	}
	for _, talk := range talks {
		talk[0].Within = within
		id := ""
		for turn, request := range talk {
			request.ConversationID = id
			response, err := service.Ground(t.Context(), dialog.Caller{}, request)
			if err != nil {
				note(request.Query, nil, err)
				break
			}
			id = response.ConversationID
			note(request.Text, []any{response.Status, response.Message, response.Questions}, nil)
			for _, mention := range response.Mentions {
				note(request.Text, mention.Candidates, nil)
			}
			results, err := service.Results(t.Context(), dialog.Caller{}, id, turn+1, dialog.Page{Limit: 100})
			for _, result := range slices.Concat(response.Results, results) {
				note(request.Text, []any{result.Value, result.Table, result.Rows, result.Groups}, err)
			}
			if response.Action != nil && response.Action.State == "cleared" {
				_, err := service.Claim(t.Context(), dialog.Caller{}, response.Action.ID)
				note("claim", nil, err)
			}
		}
	}
	return lines
}

func TestWithinEqualsTheGraphWithoutTheOtherNodes(t *testing.T) {
	check := func(t *testing.T, seeds uint64, load func(context.Context) (*grounding.Grounder, error)) {
		if testing.Short() {
			seeds = 1
		}
		for seed := range seeds {
			within, files := randomWithin(t, rand.New(rand.NewPCG(seed, 14)))
			service := demotest.Open(t, dialog.Config{Load: load})
			// What was read for the whole graph must not serve the part.
			if _, _, err := service.Match(t.Context(), []grounding.Query{{Text: "제조", Types: []string{"customer"}, Attribute: "industry"}}); err != nil {
				t.Fatal(err)
			}
			want := transcript(t, demotest.Open(t, dialog.Config{Load: demotest.Loader(files)}), nil)
			if diff := cmp.Diff(want, transcript(t, service, within)); diff != "" {
				t.Fatalf("seed %d, within %v (-removed +hidden):\n%s", seed, within, diff)
			}
		}
	}
	t.Run("embedded", func(t *testing.T) { check(t, 8, demotest.Load) })
	t.Run("neo4j", func(t *testing.T) {
		domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
		check(t, 2, func(ctx context.Context) (*grounding.Grounder, error) {
			return grounding.New(ctx, domain.Ontology, domain.Neo4j, grounding.Options{})
		})
	})
}

func TestTheReturnedCypherKeepsWithin(t *testing.T) {
	domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
	for _, graph := range []graphdb.Graph{domain.Memory, domain.Neo4j} {
		service := demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
			return grounding.New(ctx, domain.Ontology, graph, grounding.Options{})
		}})
		request := dialog.Request{Text: "How many customers are there?", Within: grounding.Within{"customer": {"industry": {"식품"}}}}
		response, err := service.Ground(t.Context(), dialog.Caller{}, request)
		if err != nil {
			t.Fatal(err)
		}
		result := response.Results[0]
		for cypher, parameters := range map[string]map[string]any{result.Cypher: result.Parameters, result.TableCypher: result.TableParameters} {
			if got := graphtest.Execute(t, cypher, parameters).Records[0].Values[0]; got != int64(2) {
				t.Errorf("%s gave %v", cypher, got)
			}
		}
	}
}

func TestAnActionIsProposedAndClaimedWithinItsConversation(t *testing.T) {
	service, caller := demotest.Open(t, dialog.Config{}), dialog.Caller{}
	response, err := service.Ground(t.Context(), caller, dialog.Request{Text: "Tell me about ORD-1003", Within: grounding.Within{"customer": {"id": {"miro"}}}})
	if err != nil {
		t.Fatal(err)
	}
	id := response.ConversationID
	proposed, err := service.Propose(t.Context(), caller, dialog.Proposal{ConversationID: id, Name: "refund_order", Arguments: map[string]string{"order": "order:ORD-1003"}})
	if err != nil || proposed.State != "needs_confirmation" || strings.Contains(proposed.Summary, "다온") {
		t.Fatalf("proposed %+v (%v)", proposed, err)
	}
	if _, err = service.Ground(t.Context(), caller, dialog.Request{ConversationID: id, Text: "yes"}); err == nil {
		_, err = service.Claim(t.Context(), caller, proposed.ID)
	}
	if err != nil {
		t.Errorf("the claim saw more than was confirmed: %v", err)
	}
}

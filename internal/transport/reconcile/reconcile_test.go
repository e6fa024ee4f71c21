package reconcile_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/reconcile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// conforms holds a value to one of the specification's schemas, which are not ours to ship. It does so
// when GROUNDER_TEST_RECONCILE_SCHEMAS names 0.2/schemas in a copy of github.com/reconciliation-api/specs.
func conforms[T any](t *testing.T, name string, value T) {
	t.Helper()
	folder := os.Getenv("GROUNDER_TEST_RECONCILE_SCHEMAS")
	if folder == "" {
		return
	}
	parse := func(data []byte, err error) any {
		must(t, err)
		tree, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		must(t, err)
		return tree
	}
	const base = "https://reconciliation-api.github.io/specs/0.2/schemas/"
	compiler := jsonschema.NewCompiler()
	for _, file := range []string{"type.json", name} {
		must(t, compiler.AddResource(base+file, parse(os.ReadFile(filepath.Join(folder, file)))))
	}
	// The manifest's schema refers to Swagger's for "authentication", which ours leaves out.
	must(t, compiler.AddResource("http://swagger.io/v2/schema.json",
		parse([]byte(`{"definitions": {"securityDefinitions": {"additionalProperties": false}}}`), nil)))
	schema, err := compiler.Compile(base + name)
	must(t, err)
	must(t, schema.Validate(parse(json.Marshal(value))))
}

// outline lists the candidates' keys, with a star after a match.
func outline(ranking reconcile.Ranking) string {
	var keys []string
	for _, choice := range ranking.Result {
		_, key, _ := strings.Cut(choice.ID, ":")
		if choice.Match {
			key += "*"
		}
		keys = append(keys, key)
	}
	return strings.Join(keys, " ")
}

func acme(pid, value string) string {
	return fmt.Sprintf(`{"query": "Acme", "type": "customer", "limit": 2, "properties": [{"pid": %q, "v": %s}]}`, pid, value)
}

const (
	doubt    = "a-solution acme-corp"
	software = "a-solution* acme-corp"
	factory  = "acme-corp* a-solution"
)

var outlines = map[string]string{
	`{"query": "Acme", "limit": 2}`:                                                    doubt,
	`{"query": "Acme", "limit": 1}`:                                                    "a-solution",
	`{"query": "hanbit bio", "type": ["city", "customer"], "limit": 1}`:                "hanbit-bio*",
	`{"query": "Busan", "type": ["city", "customer"], "type_strict": "all"}`:           "",
	`{"query": "ord 1004", "type": null, "type_strict": "should"}`:                     "ORD-1004*",
	`{"query": "customer:acme-corp"}`:                                                  "acme-corp*",
	`{"query": "city:busan", "type": "city"}`:                                          "busan*",
	`{"query": "Hanbit", "limit": 2, "properties": [{"pid": "city", "v": "Gwangju"}]}`: "hanbit-electric* hanbit-bio",
	`{"query": "zzzzqq"}`:                                                              "",
	`{"query": " "}`:                                                                   "",
	`{"properties": [{"pid": "city", "v": "Busan"}]}`:                                  "",

	acme("industry", `"제조"`):                               factory,
	acme("customer.industry", `"Software"`):                software,
	acme("industry", `["food", "manufacturing"]`):          factory,
	acme("industry", `["software", "manufacturing"]`):      doubt,
	acme("industry", `["", " ", null]`):                    doubt,
	acme("team", `"영업1팀"`):                                 factory,
	acme("city", `"서울"`):                                   factory,
	acme("located_in", `{"id": "city:busan"}`):             software,
	acme("located_in", `{"id": "Q8684", "name": "Seoul"}`): factory,
	acme("managed_by", `"Minji"`):                          factory,
	acme("managed_by", `[{"id": "employee:yuna"}, "윤재"]`):  software,
	acme("placed_by", `"ORD-1002"`):                        factory,
	acme("order.amount", `720000`):                         factory,

	`{"query": "Acme", "limit": 1, "properties": [{"pid": "city", "v": "Seoul"}]}`:            "acme-corp*",
	`{"query": "Hanbit Bio", "limit": 1, "properties": [{"pid": "city", "v": "Busan"}]}`:      "hanbit-bio",
	`{"query": "Hanbit Bio", "limit": 1, "properties": [{"pid": "city", "v": "Reykjavik"}]}`:  "hanbit-bio",
	`{"query": "Hanbit Bio", "limit": 1, "properties": [{"pid": "industry", "v": "mining"}]}`: "hanbit-bio",
}

func checkOutlines(t *testing.T, service *dialog.Service) {
	batch := map[string]json.RawMessage{}
	for query := range outlines {
		batch[query] = json.RawMessage(query)
	}
	queries, err := json.Marshal(batch)
	must(t, err)
	results, err := reconcile.Answer(t.Context(), service, string(queries))
	must(t, err)
	conforms(t, "reconciliation-result-batch.json", results)
	for query, want := range outlines {
		if got := outline(results[query]); got != want || results[query].Result == nil {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
		for i, choice := range results[query].Result {
			if first := results[query].Result[0]; i > 0 && first.Match && choice.Score >= first.Score {
				t.Errorf("%s: %v would be sorted before the match, %v", query, choice, first)
			}
		}
	}
	if pair := results[`{"query": "Acme", "limit": 2}`].Result; pair[0].Description == pair[1].Description {
		t.Errorf("nothing tells the namesakes apart: %v", pair)
	}
}

func TestOnlyWhatThePolicyResolvesMatchesAndComesFirst(t *testing.T) {
	t.Run("memory", func(t *testing.T) { checkOutlines(t, demotest.Open(t, dialog.Config{})) })
	t.Run("neo4j", func(t *testing.T) {
		domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
		checkOutlines(t, demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
			return grounding.New(ctx, domain.Ontology, domain.Neo4j, grounding.Options{})
		}}))
	})
}

func TestABadQueryIsRefusedWithItsCause(t *testing.T) {
	service := demotest.Open(t, dialog.Config{})
	for query, cause := range map[string]string{
		`{"query": `:                                    "JSON",
		`{"query": 5}`:                                  "query",
		`{"query": "Acme", "propertys": []}`:            "propertys",
		`{"query": "Acme", "type": "planet"}`:           "unknown type",
		`{"query": "Acme", "limit": -1}`:                "limit",
		`{"query": "Acme", "type_strict": "most"}`:      "type_strict",
		acme("colour", `"red"`):                         "colour",
		acme("city", `[["Seoul"]]`):                     "another list",
		acme("city", "["+strings.Repeat("1,", 50)+"1]"): "50 values",
		acme("city", `"`+strings.Repeat("a", 501)+`"`):  "500 characters",
	} {
		_, err := reconcile.Answer(t.Context(), service, `{"q0": `+query+`}`)
		if !errors.Is(err, dialog.ErrInvalid) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.80s: got %v, want a refusal that says %q", query, err, cause)
		}
	}
}

func TestSuggestionsCompleteWhatIsTyped(t *testing.T) {
	service := demotest.Open(t, dialog.Config{})
	o := service.Grounder().Ontology()
	check := func(kind string, got reconcile.Suggestions, first string) {
		t.Helper()
		conforms(t, "suggest-"+kind+"-response.json", got)
		if got.Result == nil || append(got.Result, reconcile.Topic{})[0].ID != first {
			t.Errorf("got %v, want %q first", got.Result, first)
		}
	}
	for _, c := range []struct {
		typed      reconcile.Typed
		typ, first string
	}{
		{reconcile.Typed{Prefix: "Ac"}, "", "customer:a-solution"},
		{reconcile.Typed{Prefix: "Ac", Cursor: 1}, "", "customer:acme-corp"},
		{reconcile.Typed{Prefix: "hanbit lo"}, "", "customer:hanbit-logistics"},
		{reconcile.Typed{Prefix: "Hanbit Logistcs"}, "", "customer:hanbit-logistics"},
		{reconcile.Typed{Prefix: "Seo"}, "employee", "employee:seojun"},
		{reconcile.Typed{Prefix: "ORD-10"}, "order", "order:ORD-1001"},
		{reconcile.Typed{Prefix: "city:busan"}, "", "city:busan"},
		{reconcile.Typed{Prefix: "Ac", Cursor: 99}, "", ""},
		{reconcile.Typed{}, "", ""},
	} {
		got, err := reconcile.SuggestEntities(t.Context(), service, c.typed, c.typ)
		must(t, err)
		check("entities", got, c.first)
	}
	check("types", reconcile.SuggestTypes(o, reconcile.Typed{Prefix: "거래"}), "customer")
	check("types", reconcile.SuggestTypes(o, reconcile.Typed{Prefix: "planet"}), "")
	check("properties", reconcile.SuggestProperties(o, reconcile.Typed{Prefix: "based"}), "located_in")

	for _, property := range reconcile.SuggestProperties(o, reconcile.Typed{}).Result {
		_, err := reconcile.Answer(t.Context(), service, `{"q0": `+acme(property.ID, `"any"`)+`}`)
		must(t, err)
	}
}

func TestTheManifestListsTheTypesAndSuggestServices(t *testing.T) {
	o := demotest.Open(t, dialog.Config{}).Grounder().Ontology()
	manifest := reconcile.NewManifest(o, reconcile.Access{Endpoint: "http://localhost/reconcile"})
	conforms(t, "manifest.json", manifest)
	if len(manifest.DefaultTypes) != len(o.Types) || manifest.Suggest["property"].Path != "/suggest/property" {
		t.Errorf("got %+v", manifest)
	}
}

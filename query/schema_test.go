package query

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
)

func TestExamplesFitTheSchemaAndSurviveParsing(t *testing.T) {
	var schema jsonschema.Schema
	if err := json.Unmarshal(Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	var written []struct{ Query json.RawMessage }
	if err := json.Unmarshal(examples, &written); err != nil {
		t.Fatal(err)
	}
	for i, example := range Examples() {
		var tree any
		if err := errors.Join(json.Unmarshal(written[i].Query, &tree), resolved.Validate(tree)); err != nil {
			t.Errorf("%s: %v", example.Text, err)
		}
		if parsed, err := Parse(written[i].Query); err != nil || !reflect.DeepEqual(parsed, example.Query) {
			t.Errorf("%s: got %+v, %v", example.Text, parsed, err)
		}
	}
	if resolved.Validate(map[string]any{"of": map[string]any{"kind": "x"}}) == nil {
		t.Error("the schema lets an unknown key through")
	}
}

func TestEveryDescriptionHasAPlace(t *testing.T) {
	for place := range descriptions {
		name, key, isKey := strings.Cut(place, ".")
		if defined := definitions()[name]; defined == nil || isKey && defined.Properties[key] == nil {
			t.Errorf("the form has no %s", place)
		}
	}
}

func TestParseNamesEachFaultyPlace(t *testing.T) {
	for source, want := range map[string][]string{
		`{"of": {"type": "a", "were": []}, "groupBy": []}`:                     {"/groupBy group_by", "/of/were where"},
		`{"show": [{"figure": "avg"}, {"bucket": "Months"}]}`:                  {"/of", "/show/0/figure average", "/show/1/bucket month"},
		`{"of": {"where": [{"compare": {"op": "==", "value": [1]}}, null]}}`:   {"/of/where/0/compare/op =", "/of/where/0/compare/value", "/of/where/1"},
		`{"of": {"where": {"concept": "x"}}, "top": 1.5, "a/b": 1}`:            {"/a~1b having", "/of/where", "/top"},
		`{"of": {"where": [{"during": {"start": "2026-03-01"}}]}}`:             {"/of/where/0/during/start"},
		`{"of": {"type": "a", "rank": null}, "show": null, "distinct": false}`: nil,
		`"how many?"`:  {""},
		`{"of": {}} {`: {""},
	} {
		_, err := Parse([]byte(source))
		faults, _ := errors.AsType[Faults](err)
		var got []string
		for _, fault := range faults {
			got = append(got, strings.Join(append([]string{fault.Pointer}, fault.Nearest[:min(len(fault.Nearest), 1)]...), " "))
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestParseStopsAtADeepQuestionAndKeepsALongNumber(t *testing.T) {
	deep := `{"of": {"where": [` + strings.Repeat(`{"not": `, 5000) + `{}` + strings.Repeat(`}`, 5000) + `]}}`
	if _, err := Parse([]byte(deep)); err == nil || !strings.Contains(err.Error(), "too deeply") {
		t.Errorf("got %v", err)
	}
	q, err := Parse([]byte(`{"of": {"where": [{"compare": {"value": 9007199254740993}}]}}`))
	if err != nil || q.Of.Where[0].Compare.Value.String() != "9007199254740993" {
		t.Errorf("got %+v, %v", q, err)
	}
}

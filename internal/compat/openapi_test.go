package compat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"

	"grounder/fixtures"
	"grounder/internal/transport/httpapi"
)

func TestTheHTTPAPIOnlyGrows(t *testing.T) {
	service := open(t, fixtures.Domain(fixtures.Demo), "", recordedAt)
	reply := httptest.NewRecorder()
	httpapi.New(service, httpapi.Config{}).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "http://127.0.0.1/openapi.json", nil))
	keep(t, "testdata/openapi.txt", httpPromises(t, reply.Body.String()))
}

type document struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Security    []map[string][]string
	Parameters  []struct {
		Name, In string
		Required bool
		Schema   *schema
	}
	RequestBody body
	Responses   map[string]body
}

type body struct {
	Required bool
	Content  map[string]struct{ Schema *schema }
}

type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any    // a name, or a list of names
	Format               string
	Enum                 []any
	Required             []string
	Properties           map[string]*schema
	Items                *schema
	AnyOf, OneOf         []*schema
	AdditionalProperties json.RawMessage
	bounds
}

type bounds struct {
	Minimum, Maximum, MinLength, MaxLength, MinItems, MaxItems json.Number `json:",omitempty"`
	Pattern                                                    string      `json:",omitempty"`
}

// The directions that a schema travels in. What a request must hold may not
// grow; what a response always holds may not shrink.
const (
	request  = "request"
	response = "response"
)

// reading gathers a document's promises.
type reading struct {
	document
	promises []string
	seen     map[string]bool
}

func httpPromises(t *testing.T, source string) []string {
	r := reading{seen: map[string]bool{}}
	must(t, json.Unmarshal([]byte(source), &r.document))
	for route, methods := range r.Paths {
		for method, op := range methods {
			r.operation(strings.ToUpper(method)+" "+route, op)
		}
	}
	return r.promises
}

func (r *reading) promise(format string, args ...any) {
	r.promises = append(r.promises, fmt.Sprintf(format, args...))
}

func (r *reading) operation(route string, op operation) {
	r.promise("%s is %s", route, op.OperationID)
	if len(op.Security) == 1 && len(op.Security[0]) == 0 {
		r.promise("%s needs no key", route)
	}
	var required []string
	for _, parameter := range op.Parameters {
		r.schema(request, route+" "+parameter.In+" "+parameter.Name, parameter.Schema)
		if parameter.Required {
			required = append(required, parameter.Name)
		}
	}
	if op.RequestBody.Required {
		required = append(required, "body")
	}
	r.promise("%s requires only %v", route, slices.Sorted(slices.Values(required)))
	for media, content := range op.RequestBody.Content {
		r.schema(request, route+" takes "+media, content.Schema)
	}
	for status, answer := range op.Responses {
		r.promise("%s answers %s", route, status)
		for media, content := range answer.Content {
			r.schema(response, route+" answers "+status+" "+media, content.Schema)
		}
	}
}

func (r *reading) schema(direction, place string, s *schema) {
	if s == nil {
		return
	}
	r.promise("%s: %s", place, r.shape(direction, s))
	for _, value := range s.Enum {
		r.promise("%s may be %v", place, value)
	}
	if direction == request && s.Properties != nil {
		r.promise("%s requires only %v", place, slices.Sorted(slices.Values(s.Required)))
	}
	for name, property := range s.Properties {
		r.schema(direction, place+"."+name, property)
		if direction == response && slices.Contains(s.Required, name) {
			r.promise("%s.%s is always there", place, name)
		}
	}
	r.schema(direction, place+"[]", s.Items)
	if values := new(schema); json.Unmarshal(s.AdditionalProperties, values) == nil {
		r.schema(direction, place+"{}", values)
	}
}

// shape names a schema's type, and reads the named schemas that it refers to.
func (r *reading) shape(direction string, s *schema) string {
	if s.Ref != "" {
		name := path.Base(s.Ref)
		if place := direction + " " + name; !r.seen[place] {
			r.seen[place] = true
			r.schema(direction, place, r.Components.Schemas[name])
		}
		return name
	}
	var words []string
	for _, choice := range slices.Concat(s.AnyOf, s.OneOf) {
		words = append(words, r.shape(direction, choice))
	}
	if s.Type != nil {
		words = append(words, strings.TrimSpace(fmt.Sprint(s.Type, " ", s.Format)))
	}
	shape := strings.Join(words, " or ")
	if s.Enum != nil {
		shape += " from a list"
	}
	if limits, _ := json.Marshal(s.bounds); s.bounds != (bounds{}) {
		shape += " " + string(limits)
	}
	return cmp.Or(strings.TrimSpace(shape), "anything")
}

func TestTheHTTPGuardObjectsToBreaksOnly(t *testing.T) {
	const source = `{"paths": {"/pack": {"post": {"operationId": "pack", "summary": "Pack",
			"parameters": [{"name": "limit", "in": "query", "schema": {"type": "integer"}}],
			"requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/In"}}}},
			"responses": {"200": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Out"}}}}}}}},
		"components": {"schemas": {
			"In": {"required": ["text"], "properties": {"text": {"type": "string"}, "note": {}}},
			"Out": {"required": ["size"], "properties": {"size": {"type": "number"},
				"states": {"type": "array", "items": {"enum": ["open", "shut"]}}}}}}}`
	tryEdits(t, source, httpPromises, []edit{
		{"a new route", `"paths": {`, `"paths": {"/other": {"get": {}},`, false},
		{"a new optional field", `"note": {}`, `"note": {}, "tag": {}`, false},
		{"a new field of the answer", `["size"], "properties": {`, `["size", "age"], "properties": {"age": {},`, false},
		{"a new value", `"shut"`, `"shut", "lost"`, false},
		{"other words", `"Pack"`, `"Pack a box"`, false},
		{"a moved route", `"/pack"`, `"/box"`, true},
		{"a removed parameter", `"limit"`, `"most"`, true},
		{"a parameter that is now required", `"in": "query"`, `"in": "query", "required": true`, true},
		{"a field that is now required", `["text"]`, `["text", "note"]`, true},
		{"a removed field", `"note"`, `"memo"`, true},
		{"a new bound", `"type": "string"`, `"type": "string", "maxLength": 9`, true},
		{"another status", `"200"`, `"201"`, true},
		{"an answer that may be missing", `["size"]`, `[]`, true},
		{"an answer that may be null", `"number"`, `["number", "null"]`, true},
		{"a removed value", `, "shut"`, ``, true},
	})
}

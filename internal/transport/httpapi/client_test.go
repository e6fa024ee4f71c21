package httpapi_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"grounder/dialog"
	"grounder/internal/transport/httpapi"
)

const testKeys = "bot:agent:bot-secret,rival:agent:rival-secret,boss:approver:boss-secret,root:admin:root-secret"

func withKeys(t *testing.T, config httpapi.Config) httpapi.Config {
	keys, err := httpapi.ParseKeys(testKeys)
	must(t, err)
	config.Keys = keys
	return config
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// client calls a handler, and holds every answer to the handler's own OpenAPI document.
type client struct {
	t        *testing.T
	handler  http.Handler
	headers  http.Header
	document *document
}

type document struct {
	Paths map[string]map[string]struct {
		Parameters, RequestBody json.RawMessage
		Responses               map[string]json.RawMessage
	}
	schemas *jsonschema.Compiler
	// served holds the patterns of the routes that have answered with success.
	served map[string]bool
}

func newClient(t *testing.T, service *dialog.Service, config httpapi.Config) client {
	t.Helper()
	c := client{t: t, handler: httpapi.New(service, config), headers: http.Header{}}
	source := c.as("root").send(http.MethodGet, "/openapi.json", "").Body.Bytes()
	c.document = &document{schemas: jsonschema.NewCompiler(), served: map[string]bool{}}
	must(t, json.Unmarshal(source, c.document))
	tree, err := jsonschema.UnmarshalJSON(bytes.NewReader(source))
	must(t, err)
	c.document.schemas.AssertFormat()
	must(t, c.document.schemas.AddResource("openapi.json", tree))
	return c
}

func (c client) with(header, value string) client {
	c.headers = c.headers.Clone()
	c.headers.Set(header, value)
	return c
}

func (c client) as(name string) client { return c.with("Authorization", "Bearer "+name+"-secret") }

func (c client) send(method, path, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://localhost:8080"+path, strings.NewReader(body))
	request.Header = c.headers.Clone()
	if host := c.headers.Get("Host"); host != "" {
		request.Host = host
	}
	if c.headers.Get("Transfer-Encoding") != "" {
		request.ContentLength = -1
	}
	recorder := httptest.NewRecorder()
	c.handler.ServeHTTP(recorder, request)
	return recorder
}

// expect sends a line such as "GET /domain", and fails unless the answer has the status and holds each text.
func (c client) expect(line, body string, status int, texts ...string) *httptest.ResponseRecorder {
	c.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	answer := c.send(method, path, body)
	if answer.Code != status {
		c.t.Fatalf("%s %.80s: got %d, want %d: %s", line, body, answer.Code, status, answer.Body)
	}
	for _, text := range texts {
		if !strings.Contains(answer.Body.String(), text) {
			c.t.Errorf("%s %.80s: the answer lacks %q: %.1500s", line, body, text, answer.Body)
		}
	}
	kind, _, _ := strings.Cut(answer.Header().Get("Content-Type"), ";")
	if status >= http.StatusBadRequest && kind != "application/problem+json" {
		c.t.Errorf("%s: a %d came as %q", line, status, kind)
	}
	if pattern := c.document.pattern(method, path); pattern != "" {
		c.document.served[method+" "+pattern] = c.document.served[method+" "+pattern] || status < http.StatusBadRequest
		c.validate(method, pattern, kind, answer)
	}
	return answer
}

func (d *document) pattern(method, path string) string {
	mux := http.NewServeMux()
	for pattern, operations := range d.Paths {
		if _, ok := operations[strings.ToLower(method)]; ok {
			mux.Handle(pattern, http.NotFoundHandler())
		}
	}
	_, pattern := mux.Handler(httptest.NewRequest(method, path, nil))
	return pattern
}

func (c client) validate(method, pattern, kind string, answer *httptest.ResponseRecorder) {
	c.t.Helper()
	if !strings.HasSuffix(kind, "json") {
		return
	}
	method, response := strings.ToLower(method), fmt.Sprint(answer.Code)
	if c.document.Paths[pattern][method].Responses[response] == nil {
		response = "default"
	}
	escape := strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace
	schema, err := c.document.schemas.Compile(fmt.Sprintf("openapi.json#/paths/%s/%s/responses/%s/content/%s/schema",
		escape(pattern), method, response, escape(kind)))
	must(c.t, err)
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(answer.Body.Bytes()))
	must(c.t, err)
	if err := schema.Validate(value); err != nil {
		c.t.Errorf("%s %s breaks its schema: %v", method, pattern, err)
	}
}

// call is expect for a 200 whose body is wanted.
func call[T any](c client, line, body string, texts ...string) (decoded T) {
	c.t.Helper()
	must(c.t, json.Unmarshal(c.expect(line, body, http.StatusOK, texts...).Body.Bytes(), &decoded))
	return decoded
}

package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"grounder/internal/transport/wire"
	"grounder/query"
)

// formPrefix keeps the form's definitions apart from the API's, which has a Question and a Period of its own.
const formPrefix = "Query"

// formSchema refers to the form's schema in a way that huma does not follow, so that it leaves a form to [query.Parse].
type formSchema struct{}

func (formSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Extensions: map[string]any{"anyOf": []*huma.Schema{{Ref: schemaPrefix + formPrefix + "Question"}, {Type: "null"}}}}
}

// describeForm adds the form's definitions, its examples and its faults to the document.
func describeForm(document *huma.OpenAPI) {
	var form struct {
		Defs map[string]map[string]json.RawMessage `json:"$defs"`
	}
	if err := json.Unmarshal([]byte(strings.ReplaceAll(string(query.Schema()), "#/$defs/", schemaPrefix+formPrefix)), &form); err != nil {
		panic(err) // The schema is fixed, so any test finds it.
	}
	registry := document.Components.Schemas
	for name, keywords := range form.Defs {
		schema := &huma.Schema{Extensions: map[string]any{}}
		for keyword, value := range keywords {
			schema.Extensions[keyword] = value
		}
		registry.Map()[formPrefix+name] = schema
	}
	registry.Map()["Problem"].Properties["faults"] = &huma.Schema{
		Type: huma.TypeArray, Items: registry.Schema(reflect.TypeFor[query.Fault](), true, ""),
		Description: "Each faulty place of a query, as a JSON pointer into the request, with the nearest valid names.",
	}

	body := document.Paths["/ground"].Post.RequestBody.Content["application/json"]
	body.Example, body.Examples = nil, map[string]*huma.Example{"a sentence": {Value: body.Example}}
	for i, example := range query.Examples() {
		body.Examples[fmt.Sprintf("form %02d", i+1)] = &huma.Example{Summary: example.Text, Value: map[string]query.Question{"query": example.Query}}
	}
}

// formProblem is the problem of a faulty form.
type formProblem struct {
	*huma.ErrorModel
	Faults query.Faults `json:"faults"`
}

func newFormProblem(err error) *formProblem {
	faults := wire.Faults(err)
	if faults == nil {
		return nil
	}
	return &formProblem{newProblem(http.StatusUnprocessableEntity, faults.Error()), faults}
}

package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

const schemaPrefix = "#/components/schemas/"

// newDocument configures huma with no page or route of its own: its docs page loads scripts from elsewhere.
func newDocument(version string) huma.Config {
	registry := huma.NewMapRegistry(schemaPrefix, schemaName)
	registry.RegisterTypeAlias(reflect.TypeFor[wire.Form](), reflect.TypeFor[formSchema]())
	return huma.Config{
		OpenAPI: &huma.OpenAPI{
			OpenAPI: "3.1.0",
			Info: &huma.Info{
				Title:   "grounder",
				Version: cmp.Or(version, "unknown"),
				Description: "Grounds the names in a question against a knowledge graph, asks the one question that settles " +
					"a doubt, and answers. Errors are RFC 9457 problem documents. A server with no keys needs none.",
			},
			Components: &huma.Components{
				Schemas:         registry,
				SecuritySchemes: map[string]*huma.SecurityScheme{"key": {Type: "http", Scheme: "bearer"}},
			},
			Security: []map[string][]string{{"key": {}}},
		},
		Formats:       map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat},
		DefaultFormat: "application/json",
		Transformers:  []huma.Transformer{nameCauses},
	}
}

var jsonFormat = huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: decodeJSON}

func schemaName(t reflect.Type, hint string) string {
	if t == reflect.TypeFor[huma.ErrorModel]() {
		return "Problem"
	}
	return huma.DefaultSchemaNamer(t, hint)
}

func showExample(content map[string]*huma.MediaType, body string) {
	content["application/json"].Example = json.RawMessage(body)
}

// addDocument comes after the other routes, whose schemas it completes.
func (a *api) addDocument(document *huma.OpenAPI) {
	serve(a, route{pattern: "GET /openapi.json", id: "openapi", summary: "This document", response: `{"openapi": "3.1.0", "paths": {}}`},
		func(context.Context, dialog.Caller, *noInput) (json.RawMessage, error) { return json.Marshal(document) })

	registry := document.Components.Schemas
	inputs := map[*huma.Schema]bool{}
	for _, item := range document.Paths {
		if item.Post != nil && item.Post.RequestBody != nil {
			for _, body := range item.Post.RequestBody.Content {
				reach(registry, body.Schema, inputs)
			}
		}
	}
	for name, schema := range registry.Map() {
		if !inputs[schema] {
			describeOutput(schema, registry.TypeFromRef(schemaPrefix+name))
		}
	}
	describeForm(document)
}

// reach marks a schema and all that it refers to.
func reach(registry huma.Registry, schema *huma.Schema, reached map[*huma.Schema]bool) {
	if schema == nil || reached[schema] {
		return
	}
	reached[schema] = true
	reach(registry, registry.SchemaFromRef(schema.Ref), reached)
	reach(registry, schema.Items, reached)
	for _, property := range schema.Properties {
		reach(registry, property, reached)
	}
}

// describeOutput says what huma does not: a response may gain fields, its lists
// are never null, and an object that it holds by pointer may be.
func describeOutput(schema *huma.Schema, t reflect.Type) {
	schema.AdditionalProperties = nil
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		property := schema.Properties[name]
		switch {
		case property == nil:
		case property.Type == huma.TypeArray:
			property.Nullable = false
		case property.Ref != "" && field.Type.Kind() == reflect.Pointer:
			schema.Properties[name] = &huma.Schema{
				Description: property.Description,
				AnyOf:       []*huma.Schema{{Ref: property.Ref}, {Type: "null"}},
			}
		}
	}
}

package mcpserver

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"grounder/internal/transport/wire"
	"grounder/query"
)

// inputSchema describes a type with the same tags that describe it in the OpenAPI document. It suits
// the strictest models' tool formats: no union with null, and properties even if there are none.
// It lets any form through, since [query.Parse] names a form's faults better.
func inputSchema[T any]() *jsonschema.Schema {
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[wire.Form](): {}, reflect.TypeFor[wire.Within](): {Type: "object"},
	}})
	if err != nil {
		panic(err) // The types are fixed, so any test finds it.
	}
	annotate(schema, reflect.TypeFor[T]())
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	return schema
}

// withForm returns a tool as it is listed: if it takes a form, with the form's schema.
func withForm(tool mcp.Tool) *mcp.Tool {
	if input, ok := tool.InputSchema.(*jsonschema.Schema); ok && input.Properties["query"] != nil {
		var form jsonschema.Schema
		if err := json.Unmarshal(query.Schema(), &form); err != nil {
			panic(err)
		}
		for _, definition := range form.Defs {
			abridge(definition)
		}
		input = input.CloneSchemas()
		input.Properties["query"].Ref, input.Defs = form.Ref, form.Defs
		tool.InputSchema = input
	}
	return &tool
}

// abridge keeps the first line of each description, since the list of tools is sent with every call to a model.
func abridge(schema *jsonschema.Schema) {
	schema.Description, _, _ = strings.Cut(schema.Description, "\n")
	for _, property := range schema.Properties {
		abridge(property)
	}
}

func annotate(schema *jsonschema.Schema, t reflect.Type) {
	if schema == nil {
		return
	}
	if len(schema.Types) == 2 && schema.Types[0] == "null" {
		schema.Type, schema.Types = schema.Types[1], nil
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch t.Kind() {
	case reflect.Slice:
		annotate(schema.Items, t.Elem())
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if property := schema.Properties[name]; property != nil {
				describe(property, field.Tag)
				annotate(property, field.Type)
			}
		}
	}
}

func describe(property *jsonschema.Schema, tag reflect.StructTag) {
	property.Description = tag.Get("doc")
	if values, ok := tag.Lookup("enum"); ok {
		for value := range strings.SplitSeq(values, ",") {
			property.Enum = append(property.Enum, value)
		}
	}
}

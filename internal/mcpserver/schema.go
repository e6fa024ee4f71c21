package mcpserver

import (
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// inputSchema suits the strictest models' tool formats: no union with null, and properties even if there are none.
func inputSchema[T any]() *jsonschema.Schema {
	input := schemaOf[T](func(schema *jsonschema.Schema) {
		if len(schema.Types) == 2 && schema.Types[0] == "null" {
			schema.Type, schema.Types = schema.Types[1], nil
		}
	})
	if input.Properties == nil {
		input.Properties = map[string]*jsonschema.Schema{}
	}
	return input
}

// outputSchema lets a result gain fields.
func outputSchema[T any]() *jsonschema.Schema {
	return schemaOf[T](func(schema *jsonschema.Schema) {
		if schema.Properties != nil {
			schema.AdditionalProperties = nil
		}
	})
}

// schemaOf describes a type with the same tags that describe it in the OpenAPI document.
func schemaOf[T any](adjust func(*jsonschema.Schema)) *jsonschema.Schema {
	schema, err := jsonschema.For[T](nil)
	if err != nil {
		panic(err) // The types are fixed, so any test finds it.
	}
	annotate(schema, reflect.TypeFor[T](), adjust)
	return schema
}

func annotate(schema *jsonschema.Schema, t reflect.Type, adjust func(*jsonschema.Schema)) {
	if schema == nil {
		return
	}
	adjust(schema)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch t.Kind() {
	case reflect.Slice:
		annotate(schema.Items, t.Elem(), adjust)
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if property := schema.Properties[name]; property != nil {
				describe(property, field.Tag)
				annotate(property, field.Type, adjust)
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

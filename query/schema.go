package query

import (
	_ "embed"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// Schema returns the JSON Schema of a [Question]. Each struct of the form is one of its $defs.
// It checks keys and shapes; whether a name exists is for the service to say.
func Schema() []byte {
	return encoded(&jsonschema.Schema{Ref: definitionPrefix + "Question", Defs: definitions()})
}

// Example is a question about the demo domain, in words and as a form.
type Example struct {
	Text  string   `json:"text"`
	Query Question `json:"query"`
}

//go:embed examples.json
var examples []byte

// Examples returns one question of each kind that the form can say, for whoever is learning to write it.
func Examples() []Example {
	var parsed []Example
	if err := json.Unmarshal(examples, &parsed); err != nil {
		panic(err) // The file is fixed, so any test finds it.
	}
	return parsed
}

func encoded(schema *jsonschema.Schema) []byte {
	data, err := json.Marshal(schema)
	if err != nil {
		panic(err) // The types are fixed, so any test finds it.
	}
	return data
}

const definitionPrefix = "#/$defs/"

// definitions are made from the structs, so that the schema cannot fall behind them.
var definitions = sync.OnceValue(func() map[string]*jsonschema.Schema {
	defined := map[string]*jsonschema.Schema{}
	schemaOf(reflect.TypeFor[Question](), defined)
	return defined
})

var choices = map[reflect.Type][]string{
	reflect.TypeFor[Figure](): texts(Count, CountDistinct, Sum, Average, Min, Max, Median),
	reflect.TypeFor[Bucket](): texts(Day, Week, Month, Quarter, Year),
	reflect.TypeFor[Op]():     texts(Equal, NotEqual, Below, AtMost, Above, AtLeast, Between, In, NotIn, Contains, StartsWith, EndsWith, Missing),
}

func texts[T ~string](values ...T) []string {
	converted := make([]string, len(values))
	for i, value := range values {
		converted[i] = string(value)
	}
	return converted
}

func schemaOf(t reflect.Type, defined map[string]*jsonschema.Schema) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[Value]():
		return &jsonschema.Schema{Types: []string{"string", "number", "boolean"}}
	case reflect.TypeFor[time.Time]():
		return &jsonschema.Schema{Type: "string", Format: "date-time"}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem(), defined)
	case reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: schemaOf(t.Elem(), defined)}
	case reflect.Struct:
		if defined[t.Name()] == nil {
			define(t, defined)
		}
		return &jsonschema.Schema{Ref: definitionPrefix + t.Name()}
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.Int:
		return &jsonschema.Schema{Type: "integer"}
	}
	text := &jsonschema.Schema{Type: "string"}
	for _, choice := range choices[t] {
		text.Enum = append(text.Enum, choice)
	}
	return text
}

// define describes a struct. The keys of one that it embeds are described once, with that one.
func define(t reflect.Type, defined map[string]*jsonschema.Schema) {
	object := &jsonschema.Schema{
		Type: "object", Description: descriptions[t.Name()], Properties: map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	defined[t.Name()] = object
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous {
			continue
		}
		property := schemaOf(field.Type, defined)
		property.Description = descriptions[t.Name()+"."+key]
		object.Properties[key], object.PropertyOrder = property, append(object.PropertyOrder, key)
		if !slices.Contains([]string{"omitempty", "omitzero"}, options) {
			object.Required = append(object.Required, key)
		}
	}
}

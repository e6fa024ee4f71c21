package query

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/adrg/strutil"
	"github.com/adrg/strutil/metrics"
	"github.com/google/jsonschema-go/jsonschema"
)

const (
	// deepestJSON is far beyond any question that is answered, and only bounds the work of checking.
	deepestJSON = 100
	mostFaults  = 20
	// longestKey is far beyond any key of the form.
	longestKey = 40
)

// Parse reads a question from JSON, and holds it to [Schema], except that a key
// may be null for absent. Its error is [Faults], with the keys or values that fit each faulty place.
func Parse(data []byte) (Question, error) {
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		return Question{}, Faults{{Message: "the question is not JSON: " + err.Error()}}
	}
	var faults Faults
	faults.check("", tree, definitions()["Question"])
	if len(faults) > 0 {
		return Question{}, faults
	}
	var q Question
	if err := json.Unmarshal(data, &q); err != nil {
		return Question{}, Faults{{Message: "the question has a number that is too large, or text after its end"}}
	}
	return q, nil
}

func (faults *Faults) add(pointer, message string, nearest ...string) {
	if len(*faults) < mostFaults {
		*faults = append(*faults, Fault{pointer, message, nearest})
	}
}

func (faults *Faults) check(pointer string, value any, schema *jsonschema.Schema) {
	if schema.Ref != "" {
		schema = definitions()[strings.TrimPrefix(schema.Ref, definitionPrefix)]
	}
	want := schema.Types
	if want == nil {
		want = []string{schema.Type}
	}
	got := typeOf(value)
	if fits := slices.Contains(want, got) || got == "integer" && slices.Contains(want, "number"); !fits {
		faults.add(pointer, "expected "+strings.Join(want, " or ")+", not "+got)
		return
	}
	if strings.Count(pointer, "/") > deepestJSON {
		faults.add(pointer, "the question is nested too deeply")
		return
	}
	switch held := value.(type) {
	case map[string]any:
		faults.checkObject(pointer, held, schema)
	case []any:
		for i, item := range held {
			faults.check(pointer+"/"+strconv.Itoa(i), item, schema.Items)
		}
	case string:
		faults.checkText(pointer, held, schema)
	}
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func (faults *Faults) checkObject(pointer string, object map[string]any, schema *jsonschema.Schema) {
	for _, key := range schema.Required {
		if object[key] == nil {
			faults.add(pointer+"/"+key, "this key is required")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		switch property := schema.Properties[key]; {
		case property == nil:
			faults.add(pointer+"/"+pointerEscapes.Replace(key), "there is no such key here", nearestFirst(key, schema.PropertyOrder)...)
		case object[key] != nil:
			faults.check(pointer+"/"+key, object[key], property)
		}
	}
}

func (faults *Faults) checkText(pointer, text string, schema *jsonschema.Schema) {
	if schema.Enum != nil && !slices.Contains(schema.Enum, any(text)) {
		var valid []string
		for _, choice := range schema.Enum {
			valid = append(valid, choice.(string))
		}
		faults.add(pointer, "this is not one of the choices", nearestFirst(text, valid)...)
	}
	if schema.Format == "date-time" && new(time.Time).UnmarshalText([]byte(text)) != nil {
		faults.add(pointer, "a time must be in RFC 3339, such as 2026-03-18T00:00:00+09:00; a period in words or days goes in text")
	}
}

func typeOf(value any) string {
	switch held := value.(type) {
	case map[string]any:
		return "object"
	case []any:
		return "array"
	case string:
		return "string"
	case bool:
		return "boolean"
	case json.Number:
		if _, err := held.Int64(); err == nil {
			return "integer"
		}
		return "number"
	}
	return "null"
}

// nearestFirst returns all the valid words, since they are few and a wrong one is as often a synonym as a typo.
func nearestFirst(word string, valid []string) []string {
	word = strings.ToLower(word[:min(len(word), longestKey)])
	likeness := func(other string) float64 { return strutil.Similarity(word, other, metrics.NewJaroWinkler()) }
	return slices.SortedStableFunc(slices.Values(valid), func(a, b string) int { return cmp.Compare(likeness(b), likeness(a)) })
}

package neo4j

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// StoredValues implements [graphdb.Typed].
func (g *graph) StoredValues(owner, property, text string) []graphdb.Value {
	var counts map[string]int64
	if storage := cmp.Or(g.storage[plan.Owner{Type: owner}], g.storage[plan.Owner{Relation: owner}]); storage != nil {
		counts = storage.forms[property]
	}
	var values []graphdb.Value
	for _, form := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }) {
		if value := inForm(form, text); value.String() == text && !slices.ContainsFunc(values, value.Equal) {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return []graphdb.Value{graphdb.TextValue(text)}
	}
	return values
}

// inForm reads a text as a form, or as an item of it. What the form cannot hold comes back spelt otherwise.
func inForm(form, text string) graphdb.Value {
	switch item, _, _ := strings.Cut(strings.TrimPrefix(form, "LIST<"), " "); item {
	case "STRING":
		return graphdb.TextValue(text)
	case "BOOLEAN":
		return graphdb.BooleanValue(text == "true")
	case "INTEGER":
		n, _ := strconv.ParseInt(text, 10, 64)
		return graphdb.IntegerValue(n)
	case "FLOAT":
		if n, _ := strconv.ParseFloat(text, 64); n-n == 0 { // JSON has no NaN or infinity.
			return graphdb.NumberValue(n)
		}
	}
	return graphdb.Value{}
}

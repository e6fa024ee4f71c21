package neo4j

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// list returns a returned list's items, and none for a null.
func list(returned any) []any {
	items, _ := returned.([]any)
	return items
}

// textOf returns any stored value as text, with a list joined like a cell of aliases.
func textOf(stored any) string {
	switch held := stored.(type) {
	case nil:
		return ""
	case string:
		return held
	case float64:
		if math.IsNaN(held) { // pandas stores a blank as NaN.
			return ""
		}
		return strconv.FormatFloat(held, 'f', -1, 64)
	case []any:
		items := make([]string, len(held))
		for i, item := range held {
			items[i] = textOf(item)
		}
		return strings.Join(items, plan.AliasSeparator)
	default:
		return fmt.Sprint(held)
	}
}

// value decodes a field that a statement has already converted to its kind.
func (g *graph) value(returned any) graphdb.Value {
	switch held := returned.(type) {
	case string:
		return graphdb.TextValue(held)
	case int64:
		return graphdb.NumberValue(float64(held))
	case float64:
		return graphdb.NumberValue(held)
	case time.Time:
		return graphdb.TimeValue(held.In(g.reader.Zone))
	default:
		return graphdb.Value{}
	}
}

// figure decodes a figure or a metric, of which only a count is an integer.
func (g *graph) figure(returned any) graphdb.Value {
	if count, ok := returned.(int64); ok {
		return graphdb.IntegerValue(count)
	}
	return g.value(returned)
}

func (g *graph) names(shape cypher.Shape, items []any) graphdb.Names {
	names := plan.NamesOf(shape.Type, func(property string) string {
		for i, field := range shape.Naming {
			if field.Name == property {
				return textOf(items[i])
			}
		}
		return ""
	})
	g.storage[cypher.Owner{Type: shape.Type.Name}].noteKey(names.Key, items[0])
	if same := list(items[len(items)-1]); same != nil {
		at, _ := same[0].(int64)
		names.SameAs = graphdb.ID(shape.Earlier[at].Type.Name, textOf(same[1]))
	}
	return names
}

func (g *graph) entity(shape cypher.Shape, returned any) graphdb.Entity {
	items := list(returned)
	entity := graphdb.Entity{Type: shape.Type.Name, Names: g.names(shape, items), Properties: map[string]graphdb.Value{}}
	for i, field := range shape.Shown {
		if value := g.value(items[len(shape.Naming)+i]); !value.Missing() {
			entity.Properties[field.Name] = value
		}
	}
	return entity
}

func (g *graph) groups(grouping *plan.Grouping, returned any) []graphdb.Group {
	var groups []graphdb.Group
	for _, item := range list(returned) {
		fields, _ := item.(map[string]any)
		group := graphdb.Group{Key: textOf(fields["key"]), Value: g.figure(fields["value"])}
		if key := textOf(fields["entity"]); key != "" {
			group.Entity = graphdb.ID(grouping.Path.End().Type.Name, key)
		}
		groups = append(groups, group)
	}
	if grouping.Field == nil || grouping.Field.Kind == ontology.Text {
		slices.SortFunc(groups, inKeyOrder)
	}
	return groups
}

// inKeyOrder sorts texts by code point, where Neo4j may sort by UTF-16 unit, and puts the empty key last.
func inKeyOrder(a, b graphdb.Group) int {
	if a.Key == "" || b.Key == "" {
		return strings.Compare(b.Key, a.Key)
	}
	return cmp.Or(strings.Compare(a.Key, b.Key), strings.Compare(a.Entity, b.Entity))
}

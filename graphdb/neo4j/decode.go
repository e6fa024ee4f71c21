package neo4j

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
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
		return strings.Join(items, plan.Separator)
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
		return graphdb.NumberValue(held + 0) // Adding turns -0 into 0.
	case time.Time:
		return graphdb.TimeValue(held.In(g.reader.Zone))
	default:
		return graphdb.Value{}
	}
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
	g.storage[plan.Owner{Type: shape.Type.Name}].noteKey(names.Key, items[0])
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

// cell decodes a column of a page, which has a shape if it holds entities.
func (g *graph) cell(kind plan.Kind, shape *cypher.Shape, returned any) graphdb.Cell {
	count, whole := returned.(int64)
	switch {
	case whole && kind == plan.Count:
		return graphdb.Cell{Value: graphdb.IntegerValue(count)}
	case shape == nil:
		return graphdb.Cell{Value: g.value(returned)}
	case list(returned)[0] == nil: // No key, so no entity.
		return graphdb.Cell{}
	}
	return graphdb.Cell{Entity: new(g.entity(*shape, returned))}
}

// table decodes one column of [cypher.Writer.Pages].
func (g *graph) table(planned *plan.Table, returned []any) graphdb.Table {
	total, _ := returned[0].(int64)
	table, shapes := graphdb.Table{Total: int(total), Holds: returned[2] == true}, cypher.ShapesOf(g.planner, planned)
	for _, row := range list(returned[1]) {
		cells := make([]graphdb.Cell, len(shapes))
		for i, held := range list(row) {
			cells[i] = g.cell(planned.Show[i].Kind(), shapes[i], held)
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

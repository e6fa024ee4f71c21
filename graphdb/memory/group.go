package memory

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// groupKey identifies a group, and its fields order it. The zero key is no group.
type groupKey struct {
	number       float64
	text, entity string
}

func (a groupKey) compare(b groupKey) int {
	return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.text, b.text), cmp.Compare(a.entity, b.entity))
}

func (s search) groups(query plan.Query, members []int32) []graphdb.Group {
	nodes, grouping := s.nodesOf(query.Set), query.Group
	walk, end := s.walk(grouping.Path), nodes
	if len(grouping.Path) > 0 {
		end = s.nodesOf(grouping.Path.End())
	}
	grouped := map[groupKey][]int32{}
	var ungrouped []int32
	for _, node := range members {
		placed := false
		for _, reached := range walk(node) {
			key := end.groupOf(reached, grouping)
			if key == (groupKey{}) {
				continue
			}
			placed = true
			if others := grouped[key]; len(others) == 0 || others[len(others)-1] != node {
				grouped[key] = append(others, node)
			}
		}
		if !placed {
			ungrouped = append(ungrouped, node)
		}
	}
	var groups []graphdb.Group
	for _, key := range slices.SortedFunc(maps.Keys(grouped), groupKey.compare) {
		groups = append(groups, graphdb.Group{Key: key.text, Entity: key.entity, Value: nodes.figure(query.Figure, grouped[key])})
	}
	if len(ungrouped) > 0 {
		groups = append(groups, graphdb.Group{Value: nodes.figure(query.Figure, ungrouped)})
	}
	return groups
}

func (n *nodes) groupOf(node int32, grouping *plan.Grouping) groupKey {
	if grouping.Field == nil {
		return groupKey{text: n.names(node).Name, entity: graphdb.ID(n.typ.Name, n.key(node))}
	}
	value := n.table[grouping.Field.Name].value(node)
	if t, ok := value.Time(); ok {
		return groupKey{text: bucketKey(t, grouping.Bucket)}
	}
	number, _ := value.Number()
	return groupKey{number: number, text: value.String()}
}

func bucketKey(t time.Time, bucket graphdb.Bucket) string {
	switch bucket {
	case graphdb.Week:
		sinceMonday := (int(t.Weekday()) + 6) % 7
		return time.Date(t.Year(), t.Month(), t.Day()-sinceMonday, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	case graphdb.Month:
		return t.Format("2006-01")
	case graphdb.Quarter:
		return fmt.Sprintf("%04d-Q%d", t.Year(), (t.Month()+2)/3)
	case graphdb.Year:
		return t.Format("2006")
	default:
		return t.Format(time.DateOnly)
	}
}

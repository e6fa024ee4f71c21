package memory

import (
	"slices"
	"sort"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// nodes holds the rows of one type, in key order.
type nodes struct {
	typ *ontology.Type
	table
	keys texts
	// byCode lists, for each code property, the nodes that have one, sorted by it.
	byCode map[string][]int32
	// earlier holds the views of the same rows that the ontology lists first.
	earlier []view
}

// view is a type's rows and the test of its "where".
type view struct {
	*nodes
	fits func(node int32) bool
}

func (n *nodes) size() int { return len(n.keys.ends) }

func (n *nodes) key(node int32) string { return n.keys.at(node) }

func (n *nodes) find(key string) (int32, bool) {
	at, found := sort.Find(n.size(), func(i int) int { return strings.Compare(key, n.key(int32(i))) })
	return int32(at), found
}

// findAll returns the nodes of the keys that exist, in the keys' order.
func (n *nodes) findAll(keys []string) []int32 {
	found := make([]int32, 0, len(keys))
	for _, key := range keys {
		if node, ok := n.find(key); ok {
			found = append(found, node)
		}
	}
	return found
}

func (n *nodes) indexCodes() {
	n.byCode = map[string][]int32{}
	for _, property := range plan.CodeFields(n.typ) {
		column := n.table[property]
		coded := keep(upTo(n.size()), func(node int32) bool { return column.text(node) != "" })
		slices.SortFunc(coded, func(a, b int32) int { return strings.Compare(column.text(a), column.text(b)) })
		n.byCode[property] = slices.Clone(coded)
	}
}

func (n *nodes) coded(codes []string) []int32 {
	var found []int32
	for property, sorted := range n.byCode {
		column := n.table[property]
		for _, code := range codes {
			at := sort.Search(len(sorted), func(i int) bool { return column.text(sorted[i]) >= code })
			for ; at < len(sorted) && column.text(sorted[at]) == code; at++ {
				found = append(found, sorted[at])
			}
		}
	}
	return distinct(found)
}

func (n *nodes) called(node int32) graphdb.Names {
	return plan.NamesOf(n.typ, func(property string) string { return n.table[property].text(node) })
}

func (n *nodes) names(node int32) graphdb.Names {
	names := n.called(node)
	if at := slices.IndexFunc(n.earlier, func(v view) bool { return v.fits(node) }); at >= 0 {
		names.SameAs = graphdb.ID(n.earlier[at].typ.Name, names.Key)
	}
	return names
}

func (n *nodes) entity(node int32) graphdb.Entity {
	entity := graphdb.Entity{Type: n.typ.Name, Names: n.names(node), Properties: map[string]graphdb.Value{}}
	for property, column := range n.table {
		if column.field.Shown && !column.missing(node) {
			entity.Properties[property] = column.value(node)
		}
	}
	return entity
}

func (n *nodes) entities(list []int32) []graphdb.Entity {
	var entities []graphdb.Entity
	for _, node := range list {
		entities = append(entities, n.entity(node))
	}
	return entities
}

// upTo returns the numbers from 0 to just below size.
func upTo(size int) []int32 {
	rows := make([]int32, size)
	for i := range rows {
		rows[i] = int32(i)
	}
	return rows
}

// keep filters rows in place.
func keep(rows []int32, wanted func(int32) bool) []int32 {
	return slices.DeleteFunc(rows, func(row int32) bool { return !wanted(row) })
}

// distinct sorts rows in place and drops repeats.
func distinct(rows []int32) []int32 {
	slices.Sort(rows)
	return slices.Compact(rows)
}

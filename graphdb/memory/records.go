package memory

import (
	"iter"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// Record is a node or an edge as a database should store it.
type Record struct {
	// Key is a node's key or, for an edge, that of the node it leads to.
	Key string
	// Properties has every declared property: nil where blank, a []string for
	// aliases and lists, and else a string, a float64 or a time.Time.
	Properties map[string]any
}

// Size returns how many rows a type has, including those that "where" rules out.
func (g *Graph) Size(typ string) int {
	if nodes := g.types[typ]; nodes != nil {
		return nodes.size()
	}
	return 0
}

// Nodes yields every row of a type in key order, including those that "where" rules out.
func (g *Graph) Nodes(typ string) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		nodes := g.types[typ]
		for node := range int32(g.Size(typ)) {
			if !yield(Record{Key: nodes.key(node), Properties: nodes.record(node)}) {
				return
			}
		}
	}
}

// Edges yields the key of every node that a relation could leave, with the
// edges that do, including those that "where" rules out.
func (g *Graph) Edges(relation string) iter.Seq2[string, []Record] {
	return func(yield func(string, []Record) bool) {
		declared, edges := g.ontology.Relation(relation), g.relations[relation]
		if declared == nil {
			return
		}
		from, to := g.types[declared.From], g.types[declared.To]
		for node := range int32(from.size()) {
			var records []Record
			for _, edge := range edges.forward.at(node) {
				records = append(records, Record{Key: to.key(edges.forward.far[edge]), Properties: edges.record(edge)})
			}
			if !yield(from.key(node), records) {
				return
			}
		}
	}
}

func (t table) record(row int32) map[string]any {
	properties := make(map[string]any, len(t))
	for property, column := range t {
		var value graphdb.Value
		switch {
		case !column.field.Naming:
			value = column.value(row)
		case column.text(row) != "":
			value = graphdb.TextValue(column.text(row))
		}
		properties[property] = value.Native()
		if column.field.List && !value.Missing() {
			properties[property] = plan.SplitList(value.String())
		}
	}
	return properties
}

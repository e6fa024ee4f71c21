// Package memory is the embedded graph: a domain's CSV files held in flat arrays.
//
// Each type is a table of columns whose rows are sorted by key. A node is its
// row number, so a key is found by binary search and sorting nodes sorts them
// by key. A text column is one string with offsets. Each relation is a list of
// edges with an index by either end (compressed sparse rows). Rows that a
// "where" rules out are kept, and skipped when read.
package memory

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// Graph is an immutable [graphdb.Graph].
type Graph struct {
	ontology  *ontology.Ontology
	planner   *plan.Planner
	types     map[string]*nodes
	relations map[string]*edges
	// narrowed marks a view that hides some nodes.
	narrowed bool
	warnings ontology.Faults
}

var _ graphdb.Graph = (*Graph)(nil)

// Narrowed implements [graphdb.Narrower].
func (g *Graph) Narrowed(o *ontology.Ontology) graphdb.Graph {
	return &Graph{ontology: o, planner: plan.New(o, nil), types: g.types, relations: g.relations, narrowed: true}
}

// Spelt returns the graph as it is if its text attributes hold these values, of which those that
// differ only in spelling are one in groups, among distinct values and in concepts. It reads nothing.
func (g *Graph) Spelt(stored func(owner, property string) []string) graphdb.Graph {
	spelt := *g
	if spelt.planner = g.planner.Spelt(stored); spelt.planner == g.planner {
		return g
	}
	return &spelt
}

// Names implements [graphdb.Graph].
func (g *Graph) Names(ctx context.Context, typ string, limit int, yield func(graphdb.Names) error) error {
	set, err := g.planner.All(typ)
	if err != nil {
		return err
	}
	members := g.search(ctx).members(set)
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, node := range first(members, limit) {
		if err := yield(g.types[typ].names(node)); err != nil {
			return err
		}
	}
	return nil
}

// Values implements [graphdb.Graph].
func (g *Graph) Values(ctx context.Context, owner, property string, limit int) ([]string, error) {
	table, err := g.planner.Values(owner, property)
	if err != nil {
		return nil, err
	}
	search := g.search(ctx)
	var values []string
	value := search.expr(table.Show[0])
	for row := range search.rows(table) {
		if values = append(values, value(row).text); len(values) > limit {
			return nil, nil
		}
	}
	slices.Sort(values)
	return values, ctx.Err()
}

// Entities implements [graphdb.Graph].
func (g *Graph) Entities(ctx context.Context, typ string, keys []string) ([]graphdb.Entity, error) {
	set, err := g.planner.All(typ)
	if err != nil {
		return nil, err
	}
	nodes := g.types[typ]
	return nodes.entities(keep(nodes.findAll(keys), g.search(ctx).membership(set))), ctx.Err()
}

// ByCode implements [graphdb.Graph].
func (g *Graph) ByCode(ctx context.Context, typ string, spellings []string) ([]graphdb.Entity, error) {
	set, err := g.planner.All(typ)
	if err != nil {
		return nil, err
	}
	nodes := g.types[typ]
	return nodes.entities(keep(nodes.coded(spellings), g.search(ctx).membership(set))), ctx.Err()
}

// Neighbours implements [graphdb.Graph].
func (g *Graph) Neighbours(ctx context.Context, typ string, keys []string, steps []graphdb.Step, limit int) (map[string][]graphdb.Entity, error) {
	set, err := g.planner.Keyed(typ, keys)
	if err != nil {
		return nil, err
	}
	path, err := g.planner.Path(set, steps)
	if err != nil {
		return nil, err
	}
	search, neighbours := g.search(ctx), map[string][]graphdb.Entity{}
	walk := search.walk(path)
	for _, node := range search.members(set) {
		if reached := walk([]int32{node}); len(reached) > 0 {
			neighbours[g.types[typ].key(node)] = g.nodesOf(path.End()).entities(first(reached, limit))
		}
	}
	return neighbours, ctx.Err()
}

// StoredKey implements [graphdb.Graph]. Keys in files are text.
func (g *Graph) StoredKey(_, key string) graphdb.Value { return graphdb.TextValue(key) }

// Ping implements [graphdb.Graph].
func (g *Graph) Ping(ctx context.Context) error { return ctx.Err() }

func (g *Graph) nodesOf(set plan.Set) *nodes { return g.types[set.Type.Name] }

// first cuts a list to a limit, if that is positive.
func first[T any](items []T, limit int) []T {
	if limit > 0 && limit < len(items) {
		return items[:limit]
	}
	return items
}

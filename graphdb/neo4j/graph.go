package neo4j

import (
	"context"
	"math"
	"slices"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

type graph struct {
	server  *Server
	planner *plan.Planner
	storage learnt
	// reader takes nothing for granted that a later write could make untrue.
	reader cypher.Writer
}

// Graph returns the graph that an ontology describes, after learning how its properties are
// stored. Everything else is read live. The graph is also a [graphdb.Tabulator].
func (s *Server) Graph(ctx context.Context, o *ontology.Ontology) (graphdb.Graph, error) {
	if err := s.checkSettings(ctx, o.Zone); err != nil {
		return nil, err
	}
	storage, err := s.learnStorage(ctx, o)
	if err != nil {
		return nil, err
	}
	reader := cypher.Writer{Zone: o.Zone, Storage: wary{storage}}
	return &graph{server: s, planner: plan.New(o, storage.holdsLists), storage: storage, reader: reader}, nil
}

// Narrowed implements [graphdb.Narrower].
func (g *graph) Narrowed(o *ontology.Ontology) graphdb.Graph {
	return &graph{server: g.server, planner: plan.New(o, g.storage.holdsLists), storage: g.storage, reader: g.reader}
}

// Spelt is as for the embedded graph.
func (g *graph) Spelt(stored func(owner, property string) []string) graphdb.Graph {
	spelt := *g
	if spelt.planner = g.planner.Spelt(stored); spelt.planner == g.planner {
		return g
	}
	return &spelt
}

func (g *graph) Names(ctx context.Context, typ string, limit int, yield func(graphdb.Names) error) error {
	set, err := g.planner.All(typ)
	if err != nil {
		return err
	}
	shape := cypher.ShapeOf(g.planner, set)
	shape.Shown = nil
	within := bulk
	if limit > 0 {
		within.patience = prompt.patience
	}
	var given []string
	return g.server.read(ctx, within, func(tx transaction) error {
		// The stream has no order, so one that starts again knows by their keys what it has given.
		repeats := make(map[string]int, len(given))
		for _, key := range given {
			repeats[key]++
		}
		return tx.each(g.reader.Members(set, shape, limit), func(row []any) error {
			names := g.names(shape, list(row[0]))
			if repeats[names.Key] > 0 {
				repeats[names.Key]--
				return nil
			}
			if given = append(given, names.Key); limit > 0 && len(given) > limit {
				return nil
			}
			return yield(names)
		})
	})
}

func (g *graph) Values(ctx context.Context, owner, property string, limit int) ([]string, error) {
	table, err := g.planner.Values(owner, property)
	if err != nil {
		return nil, err
	}
	rows, err := g.server.rowsWithin(ctx, scanning, g.reader.Values(table, min(limit, math.MaxInt32-1)+1))
	if err != nil || len(rows) > limit {
		return nil, err
	}
	var values []string
	for _, row := range rows {
		values = append(values, textOf(row[0]))
	}
	slices.Sort(values)
	return values, nil
}

func (g *graph) Entities(ctx context.Context, typ string, keys []string) ([]graphdb.Entity, error) {
	set, err := g.planner.Keyed(typ, slices.Compact(slices.Sorted(slices.Values(keys)))) // The same keys make twins in any order.
	if err != nil || len(keys) == 0 {
		return nil, err
	}
	shape := cypher.ShapeOf(g.planner, set)
	found, err := g.entities(ctx, shape, g.reader.Members(set, shape, 0))
	byKey := make(map[string]graphdb.Entity, len(found))
	for _, entity := range found {
		byKey[entity.Key] = entity
	}
	var entities []graphdb.Entity
	for _, key := range keys {
		if entity, ok := byKey[key]; ok {
			entities = append(entities, entity)
		}
	}
	return entities, err
}

func (g *graph) ByCode(ctx context.Context, typ string, spellings []string) ([]graphdb.Entity, error) {
	set, err := g.planner.All(typ)
	if err != nil || len(spellings) == 0 || len(plan.CodeFields(set.Type)) == 0 {
		return nil, err
	}
	shape := cypher.ShapeOf(g.planner, set)
	found, err := g.entities(ctx, shape, g.reader.Coded(set, shape, spellings))
	// To Neo4j a stored 7 also equals 7.0, which is another spelling.
	return slices.DeleteFunc(found, func(e graphdb.Entity) bool {
		codes := e.Codes
		if len(set.Type.Codes) == 0 {
			codes = []string{e.Key}
		}
		return !slices.ContainsFunc(codes, func(code string) bool { return slices.Contains(spellings, code) })
	}), err
}

func (g *graph) entities(ctx context.Context, shape cypher.Shape, statement graphdb.Statement) ([]graphdb.Entity, error) {
	rows, err := g.server.rows(ctx, statement)
	if err != nil {
		return nil, err
	}
	var entities []graphdb.Entity
	for _, row := range rows {
		entities = append(entities, g.entity(shape, row[0]))
	}
	return entities, nil
}

func (g *graph) Neighbours(ctx context.Context, typ string, keys []string, steps []graphdb.Step, limit int) (map[string][]graphdb.Entity, error) {
	found, err := g.NeighboursAlong(ctx, typ, keys, [][]graphdb.Step{steps}, limit)
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// NeighboursAlong gives what Neighbours would for each path, in one read.
func (g *graph) NeighboursAlong(ctx context.Context, typ string, keys []string, asked [][]graphdb.Step, limit int) ([]map[string][]graphdb.Entity, error) {
	set, err := g.planner.Keyed(typ, keys)
	if err != nil {
		return nil, err
	}
	paths := make([]plan.Path, len(asked))
	for i, steps := range asked {
		if paths[i], err = g.planner.Path(set, steps); err != nil {
			return nil, err
		}
	}
	rows, err := g.server.rows(ctx, g.reader.Neighbours(g.planner, set, paths, limit))
	if err != nil {
		return nil, err
	}
	found := make([]map[string][]graphdb.Entity, len(paths))
	for i, path := range paths {
		shape := cypher.ShapeOf(g.planner, path.End())
		found[i] = map[string][]graphdb.Entity{}
		for _, row := range rows {
			key := textOf(row[0])
			for _, reached := range list(row[1+i]) {
				found[i][key] = append(found[i][key], g.entity(shape, reached))
			}
		}
	}
	return found, nil
}

func (g *graph) StoredKey(typ, key string) graphdb.Value {
	if storage := g.storage[plan.Owner{Type: typ}]; storage != nil {
		return storage.storedKey(key)
	}
	return graphdb.TextValue(key)
}

func (g *graph) Ping(ctx context.Context) error {
	_, err := g.server.rows(ctx, graphdb.Statement{Cypher: "RETURN 1"})
	return err
}

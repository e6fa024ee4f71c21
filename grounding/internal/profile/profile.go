// Package profile reads what the graph knows of some entities in doubt, and
// weighs statements against it. It knows no language.
package profile

import (
	"context"
	"fmt"
	"slices"

	"grounder/graphdb"
	"grounder/internal/reads"
	"grounder/ontology"
)

const (
	// mostNeighbours is how many neighbours of one contender are read along one
	// route. Beyond it, evidence is weighed by asking the graph.
	mostNeighbours = 25
)

// Table holds the contenders and their facets. Everything per contender is
// indexed as Contenders is.
type Table struct {
	Contenders []graphdb.Entity
	Facets     []*Facet

	ontology *ontology.Ontology
	graph    graphdb.Graph
}

// Load reads the profiles of those ids that exist, in the order given. The
// number of queries depends on the ontology, not on the number of ids.
func Load(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph, ids []string) (*Table, error) {
	return load(ctx, o, graph, ids, func(*reach) bool { return false })
}

// LoadMenu reads only as much as [Table.Menu] draws on, which is nothing of the nameless things that point at a contender.
func LoadMenu(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph, ids []string) (*Table, error) {
	return load(ctx, o, graph, ids, func(r *reach) bool { return !r.to.Named() && (&Facet{routes: r.routes}).Incoming() })
}

func load(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph, ids []string, needless func(*reach) bool) (*Table, error) {
	contenders, err := Existing(ctx, o, graph, ids)
	if err != nil {
		return nil, err
	}
	table := &Table{Contenders: contenders, ontology: o, graph: graph}
	reaches := slices.DeleteFunc(reachesFrom(o, table.Types()), needless)
	if err := table.follow(ctx, reaches); err != nil {
		return nil, err
	}
	for _, reach := range reaches {
		table.addFacets(reach)
	}
	if len(table.Types()) > 1 {
		table.addTypeFacet()
	}
	return table, nil
}

// Existing returns the entities that the ids name, once each and in the order
// given, with one query for each type. Ids that name nothing are left out.
func Existing(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph, ids []string) ([]graphdb.Entity, error) {
	keys := map[string][]string{}
	for _, id := range ids {
		typ, key := graphdb.SplitID(id)
		keys[typ] = append(keys[typ], key)
	}
	found := map[string]graphdb.Entity{}
	for _, typ := range o.Types {
		if len(keys[typ.Name]) == 0 {
			continue
		}
		entities, err := reads.Entities(ctx, graph, typ.Name, keys[typ.Name])
		if err != nil {
			return nil, fmt.Errorf("reading entities of type %s: %w", typ.Name, err)
		}
		for _, entity := range entities {
			found[entity.ID()] = entity
		}
	}
	var entities []graphdb.Entity
	for _, id := range ids {
		if entity, ok := found[id]; ok {
			entities = append(entities, entity)
			delete(found, id)
		}
	}
	return entities, nil
}

// Types returns the contenders' types, in order of appearance.
func (t *Table) Types() []string {
	var types []string
	for _, contender := range t.Contenders {
		if !slices.Contains(types, contender.Type) {
			types = append(types, contender.Type)
		}
	}
	return types
}

// keys returns the keys of the contenders of one type.
func (t *Table) keys(typ string) []string {
	var keys []string
	for _, contender := range t.Contenders {
		if contender.Type == typ {
			keys = append(keys, contender.Key)
		}
	}
	return keys
}

// follow reads every route's neighbours.
func (t *Table) follow(ctx context.Context, reaches []*reach) error {
	for _, typ := range t.Types() {
		var routes []*route
		var paths [][]graphdb.Step
		for _, reach := range reaches {
			for _, route := range reach.routes {
				if route.from == typ && len(route.path) > 0 {
					routes, paths = append(routes, route), append(paths, route.path)
				}
			}
		}
		found, err := reads.Neighbours(ctx, t.graph, typ, t.keys(typ), paths, mostNeighbours+1)
		if err != nil {
			return fmt.Errorf("reading the neighbours of type %s: %w", typ, err)
		}
		for i, route := range routes {
			route.found = found[i]
		}
	}
	return nil
}

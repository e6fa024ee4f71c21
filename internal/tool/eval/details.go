package eval

import (
	"context"
	"maps"
	"slices"
	"time"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/ontology"
)

const (
	// mostNeighbours is how many of an entity's neighbours along one path are read.
	mostNeighbours = 25
	keysPerRead    = 1000
)

// detail is something that a question could ask of an entity.
type detail struct {
	// path numbers the way to the neighbour that it is of, from 1; 0 is the entity itself.
	path         int
	about, value string
}

// askablePaths lists what evidence can reach, nearest first: one and two outgoing relations, then one incoming.
func askablePaths(o *ontology.Ontology, typ string) [][]graphdb.Step {
	var near, far, incoming [][]graphdb.Step
	for _, first := range o.Relations {
		if first.To == typ {
			incoming = append(incoming, []graphdb.Step{{Relation: first.Name, Reverse: true}})
		}
		if first.From != typ {
			continue
		}
		near = append(near, []graphdb.Step{{Relation: first.Name}})
		for _, second := range lists.Keep(o.Relations, func(r *ontology.Relation) bool { return r.From == first.To }) {
			far = append(far, []graphdb.Step{{Relation: first.Name}, {Relation: second.Name}})
		}
	}
	return slices.Concat(near, far, incoming)
}

// details reads what the graph holds about some entities, by id, nearest first.
func (c *catalogue) details(ctx context.Context, listings []*listing) (map[string][]detail, error) {
	details := map[string][]detail{}
	for _, typ := range c.ontology.Types {
		keys := lists.Map(lists.Keep(listings, func(l *listing) bool { return l.typ == typ }), func(l *listing) string { return l.Key })
		slices.Sort(keys)
		for batch := range slices.Chunk(slices.Compact(keys), keysPerRead) {
			if err := c.readDetails(ctx, typ.Name, batch, details); err != nil {
				return nil, err
			}
		}
	}
	return details, nil
}

func (c *catalogue) readDetails(ctx context.Context, typ string, keys []string, into map[string][]detail) error {
	entities, err := c.graph.Entities(ctx, typ, keys)
	if err != nil {
		return err
	}
	for _, entity := range entities {
		into[entity.ID()] = c.attributes(0, entity)
	}
	for i, path := range askablePaths(c.ontology, typ) {
		found, err := c.graph.Neighbours(ctx, typ, keys, path, mostNeighbours)
		if err != nil {
			return err
		}
		for key, neighbours := range found {
			id := graphdb.ID(typ, key)
			for _, neighbour := range neighbours {
				into[id] = append(append(into[id], detail{i + 1, neighbour.Type, neighbour.Name}), c.attributes(i+1, neighbour)...)
			}
		}
	}
	return nil
}

func (c *catalogue) attributes(path int, entity graphdb.Entity) []detail {
	return lists.Map(slices.Sorted(maps.Keys(entity.Properties)), func(property string) detail {
		if moment, ok := entity.Properties[property].Time(); ok {
			return detail{path, property, moment.In(c.ontology.Zone).Format(time.DateOnly)}
		}
		return detail{path, property, entity.Properties[property].String()}
	})
}

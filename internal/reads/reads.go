// Package reads spares a graph some reads of entities: those that a turn repeats, and those that can go together.
package reads

import (
	"context"
	"slices"
	"sync"

	"grounder/graphdb"
)

// seen holds what has been read of each id: its entity, or nil if there is none.
type seen struct {
	sync.Mutex
	entities map[string]*graphdb.Entity
}

type seenKey struct{}

// Once returns a context under which [Entities] reads each entity at most once. It is for one turn on one graph.
func Once(ctx context.Context) context.Context {
	return context.WithValue(ctx, seenKey{}, &seen{entities: map[string]*graphdb.Entity{}})
}

// Entities is [graphdb.Graph.Entities].
func Entities(ctx context.Context, graph graphdb.Graph, typ string, keys []string) ([]graphdb.Entity, error) {
	s, held := ctx.Value(seenKey{}).(*seen)
	if !held {
		return graph.Entities(ctx, typ, keys)
	}
	s.Lock()
	defer s.Unlock()
	unread := slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		_, read := s.entities[graphdb.ID(typ, key)]
		return read
	})
	if len(unread) > 0 {
		found, err := graph.Entities(ctx, typ, unread)
		if err != nil {
			return nil, err
		}
		for _, key := range unread {
			s.entities[graphdb.ID(typ, key)] = nil
		}
		for _, entity := range found {
			s.entities[entity.ID()] = &entity
		}
	}
	var entities []graphdb.Entity
	for _, key := range keys {
		if entity := s.entities[graphdb.ID(typ, key)]; entity != nil {
			entities = append(entities, *entity)
		}
	}
	return entities, nil
}

// Explorer is a graph that follows several paths in one read.
type Explorer interface {
	// NeighboursAlong gives what [graphdb.Graph.Neighbours] would for each path.
	NeighboursAlong(ctx context.Context, typ string, keys []string, paths [][]graphdb.Step, limit int) ([]map[string][]graphdb.Entity, error)
}

// Neighbours follows each path from the keys, in one read if the graph is an [Explorer].
func Neighbours(ctx context.Context, graph graphdb.Graph, typ string, keys []string, paths [][]graphdb.Step, limit int) ([]map[string][]graphdb.Entity, error) {
	if explorer, explores := graph.(Explorer); explores && len(paths) > 0 {
		return explorer.NeighboursAlong(ctx, typ, keys, paths, limit)
	}
	found := make([]map[string][]graphdb.Entity, len(paths))
	for i, path := range paths {
		var err error
		if found[i], err = graph.Neighbours(ctx, typ, keys, path, limit); err != nil {
			return nil, err
		}
	}
	return found, nil
}

package grounding

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"grounder/graphdb"
	"grounder/grounding/internal/valueindex"
	"grounder/ontology"
)

// The memory that indexes of values may take, and what one is reckoned to take. BenchmarkValueIndex measures that.
const (
	defaultValueMemory = 512 << 20
	bytesPerValue      = 700
	bytesPerByte       = 30
)

// valueCache holds the indexes of the attributes that were last asked about, within a limit on their memory.
// A snapshot shares it with its narrowings, each of which has its own copy of a type that it limits.
type valueCache struct {
	limit int
	// building admits one builder at a time, which bounds the memory of builds too.
	building chan struct{}
	mutex    sync.Mutex
	// held has the latest used last.
	held []cachedValues
}

// cachedValues has no index if the attribute's values do not fit, so that they are not read again.
type cachedValues struct {
	typ       *ontology.Type
	attribute *ontology.Attribute
	index     *valueindex.Index
	bytes     int
}

func (c *valueCache) find(typ *ontology.Type, attribute *ontology.Attribute) (cachedValues, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	at := slices.IndexFunc(c.held, func(held cachedValues) bool { return held.typ == typ && held.attribute == attribute })
	if at < 0 {
		return cachedValues{}, false
	}
	found := c.held[at]
	c.held = append(slices.Delete(c.held, at, at+1), found)
	return found, true
}

func (c *valueCache) add(values cachedValues) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.held = append(c.held, values)
	for at, total := len(c.held)-1, 0; at >= 0; at-- {
		if total += c.held[at].bytes; total > c.limit {
			c.held = slices.Delete(c.held, 0, at+1)
			return
		}
	}
}

// valueIndex returns the index of an attribute's values, which is built when it is first needed.
func (g *Grounder) valueIndex(ctx context.Context, typ string, attribute *ontology.Attribute) (*valueindex.Index, error) {
	cache := g.valueIndexes
	values, found := cache.find(g.ontology.Type(typ), attribute)
	if !found {
		select {
		case cache.building <- struct{}{}:
			defer func() { <-cache.building }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if values, found = cache.find(g.ontology.Type(typ), attribute); !found {
			var err error
			if values, err = g.indexValues(ctx, typ, attribute); err != nil {
				return nil, fmt.Errorf("reading the values of %s.%s: %w", typ, attribute.Property, err)
			}
			cache.add(values)
		}
	}
	if values.index == nil {
		return nil, fmt.Errorf("%w: those of %s.%s would take more than the limit of %d MB", ErrAttribute, typ, attribute.Property, cache.limit>>20)
	}
	return values.index, nil
}

func (g *Grounder) indexValues(ctx context.Context, typ string, attribute *ontology.Attribute) (values cachedValues, err error) {
	values = cachedValues{typ: g.ontology.Type(typ), attribute: attribute, bytes: bytesPerValue}
	stored, limit := g.values[field{typ, attribute.Property}], g.valueIndexes.limit
	if len(stored) == 0 {
		if stored, err = g.graph.Values(ctx, typ, attribute.Property, limit/bytesPerValue); err != nil {
			return values, err
		}
	}
	if len(stored) == 0 { // The graph gives none also if there are too many.
		if some, err := g.hasValues(ctx, typ, attribute.Property); some || err != nil {
			return values, err
		}
	}
	bytes := 0
	for _, value := range stored {
		bytes += bytesPerValue + bytesPerByte*len(value)
	}
	if bytes <= limit {
		values.bytes = max(values.bytes, bytes)
		values.index, err = valueindex.Build(ctx, attribute, stored)
	}
	return values, err
}

func (g *Grounder) hasValues(ctx context.Context, typ, property string) (bool, error) {
	all, err := g.graph.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: typ}})
	if err != nil {
		return false, err
	}
	lacking, err := g.graph.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: typ, Filters: []graphdb.Filter{{Property: property, Op: graphdb.Missing}}}})
	return lacking.Count < all.Count, err
}

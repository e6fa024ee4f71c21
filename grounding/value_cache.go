package grounding

import (
	"context"
	"sync"
	"time"

	"grounder/grounding/internal/valueindex"
	"grounder/ontology"
)

const (
	defaultValueMemory = 512 << 20
	// valueBuildTime bounds a build, which outlives its request so that a retry finds it done.
	valueBuildTime = 10 * time.Minute
)

// valueCache holds the indexes of the attributes that were last asked about, within a limit on their memory.
// A snapshot shares it with its narrowings, each of which has its own copy of a type that it limits.
type valueCache struct {
	limit int
	// building admits one builder at a time, which bounds the memory of builds too.
	building chan struct{}

	mutex       sync.Mutex
	held        map[valueKey]*cachedValues
	bytes, uses int
}

func newValueCache(limit int) *valueCache {
	return &valueCache{limit: limit, building: make(chan struct{}, 1), held: map[valueKey]*cachedValues{}}
}

// valueKey is an attribute as one snapshot sees it: of the type from, or of a relation between two types.
type valueKey struct {
	from, to  *ontology.Type
	attribute *ontology.Attribute
	asNames   bool
}

// cachedValues has no index if the attribute's values do not fit, so that they are not read again.
type cachedValues struct {
	index *valueindex.Index
	// names is set if the key asks for it.
	names           *valueindex.Names
	bytes, lastUsed int
}

func (c *valueCache) find(key valueKey) *cachedValues {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found := c.held[key]
	if found != nil {
		c.uses++
		found.lastUsed = c.uses
	}
	return found
}

// add makes room by dropping what was used longest ago.
func (c *valueCache) add(key valueKey, values *cachedValues) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.held[key] != nil {
		return
	}
	for c.bytes += values.bytes; c.bytes > c.limit && len(c.held) > 0; {
		var oldest valueKey
		for other, held := range c.held {
			if oldest.attribute == nil || held.lastUsed < c.held[oldest].lastUsed {
				oldest = other
			}
		}
		c.bytes -= c.held[oldest].bytes
		delete(c.held, oldest)
	}
	c.uses++
	c.held[key], values.lastUsed = values, c.uses
}

// get returns what is held under a key, which is built when it is first needed.
func (c *valueCache) get(ctx context.Context, key valueKey, build func(context.Context) (*cachedValues, error)) (*cachedValues, error) {
	if found := c.find(key); found != nil {
		return found, nil
	}
	select {
	case c.building <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	var values *cachedValues
	done := make(chan error, 1)
	go func() {
		defer func() { <-c.building }()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), valueBuildTime)
		defer cancel()
		var err error
		if values = c.find(key); values == nil {
			if values, err = build(ctx); err == nil {
				c.add(key, values)
			}
		}
		done <- err
	}()
	select {
	case err := <-done:
		return values, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

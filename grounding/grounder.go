// Package grounding turns names into entities of a graph. It looks a name up,
// scores each candidate by how sure the name alone makes us, weighs what else
// was said of it, and applies the policy. It sees no conversation.
//
// Build a [Grounder] with [New]. [Grounder.Match] looks names up in bulk,
// [Grounder.Find] finds them in a sentence, and [Grounder.Ground] settles one
// with evidence and confirms it in the live graph.
package grounding

import (
	"cmp"
	"context"
	"runtime/debug"
	"sync/atomic"
	"time"

	"grounder/graphdb"
	"grounder/grounding/internal/finder"
	"grounder/grounding/internal/nameindex"
	"grounder/ontology"
	"grounder/policy"
)

// Grounder is a snapshot of a graph's names. Its names never change, and it is safe for
// concurrent use; to see new names, build another and swap it in.
type Grounder struct {
	ontology *ontology.Ontology
	graph    graphdb.Graph
	limits   policy.Limits
	names    *nameindex.Index
	codes    []codedType
	values   map[field][]string
	finder   *finder.Finder
	builtAt  time.Time

	fields       []textField
	valueIndexes *valueCache
	// sought is set once a sentence has been searched for values.
	sought atomic.Pointer[[]textField]
}

// Options adjusts [New]. The zero value is ready to use.
type Options struct {
	// Progress, if set, is told now and then how many names have been read. Calls do not overlap.
	Progress func(names int)
	// ValueMemory is the most bytes that the indexes of values may take together. Zero means 512 MB.
	ValueMemory int
	// Previous, if set, is an earlier snapshot. The index of each type whose names have not changed is shared with it.
	Previous *Grounder
}

// IndexInfo describes a snapshot.
type IndexInfo struct {
	// Revision is a digest of the names: the same on any backend, in any order.
	Revision string
	BuiltAt  time.Time
	// Names counts names and aliases.
	Names int
}

// New reads the names of every named type, a sample of the codes of the others, and the values of text attributes.
func New(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph, options Options) (*Grounder, error) {
	g := &Grounder{
		ontology: o,
		graph:    graph,
		limits:   policy.Limits{Floor: policy.ScoreOf(o.Policy.Floor), Margin: policy.ScoreOf(o.Policy.Margin)},
		builtAt:  time.Now().UTC().Truncate(time.Second),

		fields:       textFields(o),
		valueIndexes: newValueCache(cmp.Or(options.ValueMemory, defaultValueMemory)),
	}
	var err error
	if g.names, err = buildIndex(ctx, o, graph, options); err != nil {
		return nil, err
	}
	if g.codes, err = learnCodes(ctx, o, graph); err != nil {
		return nil, err
	}
	if g.values, err = readValues(ctx, o, graph); err != nil {
		return nil, err
	}
	g.unifySpellings()
	if options.Previous != nil && options.Previous.sought.Load() != nil { // so that no sentence waits for them again
		if _, err = g.soughtFields(ctx); err != nil {
			return nil, err
		}
	}
	g.finder = finder.New(o, g.names, g.limits, g.codeTypes)
	return g, nil
}

func buildIndex(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph, options Options) (*nameindex.Index, error) {
	const reportEvery, large = 10_000, 100_000
	progress, previous := options.Progress, new(nameindex.Index)
	if options.Previous != nil {
		previous = options.Previous.names
	}
	if progress == nil {
		progress = func(int) {}
	}
	read, reported := 0, 0
	index, err := previous.Rebuild(ctx, o.Types, func(typ string, yield func(graphdb.Names) error) error {
		return graph.Names(ctx, typ, 0, func(names graphdb.Names) error {
			if read += 1 + len(names.Aliases); read-reported >= reportEvery {
				reported = read
				progress(read)
			}
			return yield(names)
		})
	})
	if err != nil {
		return nil, err
	}
	progress(index.Len())
	if read >= large {
		debug.FreeOSMemory() // a build leaves more garbage than index, and the runtime is slow to return it
	}
	return index, nil
}

// Ontology returns the domain that the snapshot was built for.
func (g *Grounder) Ontology() *ontology.Ontology { return g.ontology }

// Graph returns the graph that the snapshot was read from.
func (g *Grounder) Graph() graphdb.Graph { return g.graph }

// Names returns the name and the aliases that an entity had in the snapshot. They are empty if it had none.
func (g *Grounder) Names(id string) graphdb.Names {
	typ, key := graphdb.SplitID(id)
	if names := g.names.Names(typ, key); len(names) > 0 {
		return graphdb.Names{Key: key, Name: names[0], Aliases: names[1:]}
	}
	return graphdb.Names{Key: key}
}

// Limits returns the domain's floor and margin.
func (g *Grounder) Limits() policy.Limits { return g.limits }

// Index describes the snapshot.
func (g *Grounder) Index() IndexInfo {
	return IndexInfo{Revision: g.names.Revision(), BuiltAt: g.builtAt, Names: g.names.Len()}
}

// Package graphdb is the read-only view of a knowledge graph that the rest of
// grounder uses: two small interfaces, what they are asked, and the Cypher that answers it.
package graphdb

import (
	"context"
	"errors"
	"strings"

	"grounder/ontology"
)

// ErrUnavailable marks a fault of the graph itself. It never means "not found".
var ErrUnavailable = errors.New("the graph is unavailable")

// Graph reads one domain's graph. Types, relations and properties are named
// as in the ontology. Nodes without their key, and nodes and edges that a
// "where" rules out, do not exist for any method. Absence is never an error.
// Implementations are safe for concurrent use.
type Graph interface {
	// Names streams the names and codes of a type's entities, in no order, and
	// stops at the first error from yield. A positive limit ends the stream early.
	Names(ctx context.Context, typ string, limit int, yield func(Names) error) error

	// Values returns the distinct values of a text attribute in order, or none
	// if there are more than limit. Owner names a type or else a relation.
	// Each value of a list is one.
	Values(ctx context.Context, owner, property string, limit int) ([]string, error)

	// Entities returns those of the keys that exist, in the order asked.
	Entities(ctx context.Context, typ string, keys []string) ([]Entity, error)

	// ByCode returns, in key order, the entities with a code that equals one of
	// the spellings exactly. A type with neither name nor codes is found by key.
	ByCode(ctx context.Context, typ string, spellings []string) ([]Entity, error)

	// Neighbours follows a path from each key, in one read, and returns up to
	// limit distinct entities for each, in key order. Keys that reach nothing are absent.
	Neighbours(ctx context.Context, typ string, keys []string, path []Step, limit int) (map[string][]Entity, error)

	// Run answers a query.
	Run(ctx context.Context, query Query) (Result, error)

	// Distribution says how many members of a set have each value of a metric,
	// lowest value first. Members with no value are left out.
	Distribution(ctx context.Context, set Set, metric Metric) ([]Bin, error)

	// Statement returns Cypher that gives the query's answer on Neo4j. It reads nothing.
	Statement(query Query) (Statement, error)

	// StoredKey returns a key typed as the graph stores it. It reads nothing.
	StoredKey(typ, key string) Value

	// Ping reports whether the graph answers.
	Ping(ctx context.Context) error
}

// NameSeeker is a graph that others write to, and that can find a name with no scan.
type NameSeeker interface {
	// ByName returns, in key order, the entities whose name equals one of the spellings
	// exactly. It returns none, and reads nothing, if the graph has no index on the name.
	ByName(ctx context.Context, typ string, spellings []string) ([]Entity, error)
}

// Narrower is a graph that can hide more of its nodes.
type Narrower interface {
	// Narrowed returns the same data under a copy of the graph's ontology, which may differ only
	// in that its types' "where" also tests their keys or attributes. It reads nothing.
	Narrowed(o *ontology.Ontology) Graph
}

// Typed is a graph that may store the values of a text attribute as numbers or booleans.
type Typed interface {
	// StoredValues returns a text in each type that the attribute is stored as and that
	// can hold it, the commonest first. There is at least one. It reads nothing.
	StoredValues(owner, property, text string) []Value
}

// Names holds everything that an entity is called.
type Names struct {
	Key string
	// Name is the name property, else the first code, else the key.
	Name    string
	Aliases []string
	Codes   []string
	// SameAs is the id of this node under the first type of the ontology that
	// it fits, when that is another type.
	SameAs string
}

// Entity is a node with its declared properties.
type Entity struct {
	Type string
	Names
	// Properties holds the attributes and the time property that have a value.
	Properties map[string]Value
}

// ID returns the entity's id.
func (e Entity) ID() string { return ID(e.Type, e.Key) }

// ID joins a type and a key into an entity id.
func ID(typ, key string) string { return typ + ":" + key }

// SplitID is the inverse of [ID].
func SplitID(id string) (typ, key string) {
	typ, key, _ = strings.Cut(id, ":")
	return typ, key
}

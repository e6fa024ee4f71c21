// Package schema answers questions about the shape of an ontology: which ways
// lead from one type to another, and which fields a type has. It reads no graph.
package schema

import (
	"slices"
	"sync"

	"grounder/ontology"
)

// longestPath is the most relations that a question may cross without naming a type on the way.
const longestPath = 4

// mostPaths bounds the paths of one length between two types, which a dense ontology has thousands of.
const mostPaths = 12

// Schema is an ontology with its paths. It is safe for concurrent use.
type Schema struct {
	*ontology.Ontology
	several []string
	hops    map[string][]Hop
	// from gives every path that starts at a type, by where it ends, shortest first.
	from map[string]func() map[string][]Path
}

// Hop crosses one relation.
type Hop struct {
	Relation *ontology.Relation
	Reverse  bool
}

// Path is a way between two types. It visits no type twice, bar one hop from a type to itself.
type Path []Hop

// New returns the schema of an ontology. several names the relations that are known to lead to several entities, though they have no file of pairs.
func New(o *ontology.Ontology, several ...string) *Schema {
	s := &Schema{Ontology: o, several: several, hops: map[string][]Hop{}, from: map[string]func() map[string][]Path{}}
	for _, relation := range o.Relations {
		s.hops[relation.From] = append(s.hops[relation.From], Hop{relation, false})
		s.hops[relation.To] = append(s.hops[relation.To], Hop{relation, true})
	}
	for _, typ := range o.Types {
		s.from[typ.Name] = sync.OnceValue(func() map[string][]Path { return s.explore(typ.Name) })
	}
	return s
}

func (s *Schema) explore(start string) map[string][]Path {
	found := map[string][]Path{}
	frontier := []Path{nil}
	for range longestPath {
		var next []Path
		count := map[string]int{}
		for _, path := range frontier {
			here := start
			if len(path) > 0 {
				here = path.End()
			}
			for _, hop := range s.hops[here] {
				if end := hop.End(); path.mayTake(hop) && (len(path) == 0 || count[end] < mostPaths) {
					longer := append(slices.Clip(path), hop)
					found[end], next = append(found[end], longer), append(next, longer)
					count[end]++
				}
			}
		}
		frontier = next
	}
	return found
}

func (p Path) mayTake(hop Hop) bool {
	if hop.Loops() {
		return !slices.ContainsFunc(p, Hop.Loops)
	}
	return !slices.ContainsFunc(p, func(earlier Hop) bool { return earlier.Start() == hop.End() })
}

// Hops returns the hops that start at a type.
func (s *Schema) Hops(typ string) []Hop { return s.hops[typ] }

// Pairs reports whether a relation may lead to several entities from either end.
func (s *Schema) Pairs(relation *ontology.Relation) bool {
	return relation.File != "" || slices.Contains(s.several, relation.Name)
}

// ToOne reports whether nothing gives reason to expect several entities at the end of some hops.
func (s *Schema) ToOne(hops ...Hop) bool {
	return !slices.ContainsFunc(hops, func(hop Hop) bool { return hop.Reverse || s.Pairs(hop.Relation) })
}

// All returns the paths between two types, shortest first.
func (s *Schema) All(from, to string) []Path {
	if paths, known := s.from[from]; known {
		return paths()[to]
	}
	return nil
}

// Shortest returns the shortest paths between two types that cross a relation, or any if it is "".
// A hop from a type to itself is taken only if it is that relation, or if the two types are one.
func (s *Schema) Shortest(from, to, relation string) []Path {
	var shortest []Path
	for _, path := range s.All(from, to) {
		if len(shortest) > 0 && len(path) > len(shortest[0]) {
			break
		}
		loop := slices.IndexFunc(path, Hop.Loops)
		named := relation == "" || path.Crosses(relation)
		if named && (loop < 0 || path[loop].Relation.Name == relation || relation == "" && from == to) {
			shortest = append(shortest, path)
		}
	}
	return shortest
}

// Start returns the type that the hop leaves.
func (h Hop) Start() string { return Hop{h.Relation, !h.Reverse}.End() }

// End returns the type that the hop reaches.
func (h Hop) End() string {
	if h.Reverse {
		return h.Relation.From
	}
	return h.Relation.To
}

// Loops reports whether the hop leads from a type to itself.
func (h Hop) Loops() bool { return h.Relation.From == h.Relation.To }

// End returns the type that the path reaches.
func (p Path) End() string { return p[len(p)-1].End() }

// Crosses reports whether the path holds the relation of that name.
func (p Path) Crosses(relation string) bool {
	return slices.ContainsFunc(p, func(hop Hop) bool { return hop.Relation.Name == relation })
}

// Reversed returns the same way from its other end.
func (p Path) Reversed() Path {
	back := make(Path, len(p))
	for i, hop := range p {
		back[len(p)-1-i] = Hop{hop.Relation, !hop.Reverse}
	}
	return back
}

// Package plan checks a query against the ontology and reduces it to a few
// primitives, so that what a query means is settled once for every backend.
package plan

import (
	"cmp"
	"slices"

	"grounder/graphdb"
	"grounder/ontology"
)

// Query is a checked [graphdb.Query].
type Query struct {
	Set           Set
	Figure        Figure
	Rank          *Rank
	Group         *Grouping
	Limit, Offset int
}

// Set is the nodes of a type that have a key and meet every condition. The
// type's "where", concepts, filters and the period have all become clauses.
type Set struct {
	Type         *ontology.Type
	Fields       Fields
	Keys, Except []string
	Clauses      []Clause
	Links        []Link
}

// Clause holds when all its tests do or, if negated, when they do not.
type Clause struct {
	Tests   []Test
	Negated bool
}

// Test compares a field with values of the field's kind. Op is never NotIn.
type Test struct {
	Field  Field
	Op     graphdb.Op
	Values []graphdb.Value
	// OrMissing also lets a missing value pass.
	OrMissing bool
}

// Hop crosses the edges that meet its clauses, to members of To.
type Hop struct {
	Relation *ontology.Relation
	Reverse  bool
	Clauses  []Clause
	To       Set
}

// Path is a walk: it may come back along an edge that it has used.
type Path []Hop

// End returns the set that the path arrives in.
func (p Path) End() Set { return p[len(p)-1].To }

// Link holds when the path reaches something, or else when Having holds of what it reaches.
type Link struct {
	Path   Path
	Having *Having
}

// Having compares a figure with a bound.
type Having struct {
	Figure Figure
	Op     graphdb.Op
	Bound  float64
}

// Holds reports whether a figure passes. A missing one passes only NotIn.
func (h Having) Holds(figure graphdb.Value) bool {
	n, ok := figure.Number()
	if !ok {
		return h.Op == graphdb.NotIn
	}
	return Satisfies(h.Op, cmp.Compare(n, h.Bound))
}

// Satisfies reports whether the outcome of a three-way comparison meets op.
func Satisfies(op graphdb.Op, order int) bool {
	switch op {
	case graphdb.NotIn:
		return order != 0
	case graphdb.Below:
		return order < 0
	case graphdb.AtMost:
		return order <= 0
	case graphdb.Above:
		return order > 0
	case graphdb.AtLeast:
		return order >= 0
	default:
		return order == 0
	}
}

// Metric is a figure over what Path reaches or, with no path, the entity's own Figure.Field.
type Metric struct {
	Path   Path
	Figure Figure
}

// Rank is a checked [graphdb.Rank].
type Rank struct {
	Metric          Metric
	Ascending, Ties bool
	Top             int
}

// Grouping groups by a field at the end of Path, or by the entities there when Field is nil.
// Bucket is set exactly when the field is a time.
type Grouping struct {
	Path   Path
	Field  *Field
	Bucket graphdb.Bucket
}

// Anchor rewrites a set that is tied to given keys by a link as a walk from
// those keys, so that it can be found without scanning its type. Walking back
// from start, which has keys or an anchor of its own, reaches exactly the set.
func (s Set) Anchor() (start Set, back Path, ok bool) {
	at := slices.IndexFunc(s.Links, Link.anchors)
	if s.Keys != nil || at < 0 {
		return Set{}, nil, false
	}
	link := s.Links[at]
	if link.Having == nil {
		s.Links = slices.Delete(slices.Clone(s.Links), at, at+1) // The walk itself proves it.
	}
	back = make(Path, len(link.Path))
	for i, hop := range link.Path {
		back[len(back)-1-i] = Hop{Relation: hop.Relation, Reverse: !hop.Reverse, Clauses: hop.Clauses, To: s}
		s = hop.To
	}
	return s, back, true
}

// anchors reports whether the link holds only for entities near given keys.
func (l Link) anchors() bool {
	if l.Having != nil && l.Having.Holds(l.Having.Figure.Of(0, nil)) {
		return false
	}
	end := l.Path.End()
	return end.Keys != nil || slices.ContainsFunc(end.Links, Link.anchors)
}

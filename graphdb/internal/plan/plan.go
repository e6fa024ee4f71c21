// Package plan checks a question against the ontology and reduces it to a few
// primitives, so that what a question means is settled once for every backend.
//
// A [Table] is a pipeline of rows. A row is a list of numbered slots, each of
// which holds an entity, a value or nothing. Slot 0 is the member, and each stage
// fills further slots. The conditions of a [Set] see a row of their own, whose
// slot 0 is the entity that is tested, with the edge that led to it.
package plan

import "grounder/ontology"

// Table is a checked question.
type Table struct {
	From   Set
	Stages []Stage
	// Width is the number of slots.
	Width int
	// Order leaves no doubt about the place of any row that looks unlike its neighbours.
	Order []Sort
	Show  []Expr
	// Verdict, if set, is reported of the single row. Whether reports instead that there is a row.
	Verdict Cond
	Whether bool
	// AsOf, if set, is a table whose one cell is the date of the snapshots that count.
	AsOf *Table
}

// Set is the nodes of a type that have a key and meet every condition, the type's "where" among them.
type Set struct {
	Type   *ontology.Type
	Fields Fields
	Where  []Cond
}

// Hop crosses the edges that meet its conditions, to members of To.
type Hop struct {
	Relation *ontology.Relation
	Reverse  bool
	// Where reads the edge and, only if Mixed is set, also the entity that it leads to.
	Where []Cond
	Mixed bool
	To    Set
}

// Path is a walk: it may come back along an edge that it has used.
type Path []Hop

// End returns the set that the path arrives in.
func (p Path) End() Set { return p[len(p)-1].To }

// Stage turns rows into rows.
type Stage interface{ stage() }

// Join gives a row for each entity that a hop reaches or, if Edges is set, for
// each edge. If it reaches none, the row stays and Into holds nothing.
type Join struct {
	From, Into Slot
	Hop        Hop
	Edges      bool
}

// Spread gives a row for each distinct value of a list, or keeps the row if there is none.
type Spread struct {
	List Items
	Into Slot
}

// Let computes a value once.
type Let struct {
	Expr Expr
	Into Slot
}

// Filter keeps the rows that meet every condition.
type Filter struct{ Where []Cond }

// Group makes one row of the rows with equal keys, and with no keys one row even
// of none. Only the slots that it names remain, and their edges do not.
type Group struct {
	Keys    []Slot
	Figures []*Total
	// Carry gives each group a row for each distinct combination of these slots.
	Carry []Slot
	// Repeats says that a member may have several rows in one group.
	Repeats bool
}

// Total takes a figure from all the rows of a group.
type Total struct {
	Figure Figure
	Into   Slot
}

// Cut orders the rows that are equal in Per, drops Skip of them and keeps Top, or the rest if Top is 0.
type Cut struct {
	Order     []Sort
	Per       []Slot
	Skip, Top int
	// Ties also keeps the rows that Order does not tell from one that is kept.
	Ties bool
}

// Sort is one key of an order, and never an entity. Rows with no value come last.
type Sort struct {
	Expr       Expr
	Descending bool
	// Present says that every row has a value.
	Present bool
}

func (*Join) stage()  {}
func (Spread) stage() {}
func (Let) stage()    {}
func (Filter) stage() {}
func (*Group) stage() {}
func (Cut) stage()    {}

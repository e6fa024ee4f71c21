package plan

import (
	"grounder/graphdb"
	"grounder/ontology"
	"grounder/query"
)

// Kind is what an expression gives.
type Kind string

// The kinds. A count is a number that is given as an integer.
const (
	Text   = Kind(ontology.Text)
	Number = Kind(ontology.Number)
	Date   = Kind(ontology.Date)
	Count  = Kind("count")
	Entity = Kind("entity")
)

// Expr gives a row an entity, a value or nothing. Only a [Slot] gives an entity.
type Expr interface{ Kind() Kind }

// Slot is what a row holds at an index. Type is set if that is an entity.
type Slot struct {
	Index int
	Holds Kind
	Type  *ontology.Type
}

// Owner names the type or else the relation that a field belongs to.
type Owner struct {
	Type, Relation string
}

// Read is a field of a slot's entity or edge. A list is read as one text.
type Read struct {
	At    int
	Owner Owner
	Field Field
	// Spellings, if set, turns each value into its usual spelling.
	Spellings *Spellings
}

// Items is each value of a list. It stands only in a [Spread], as the Left of a [Test] and as the Of of a [Figure].
type Items struct{ Read }

// Name is what a slot's entity is called.
type Name struct{ Of Slot }

// Key is the key of a slot's entity, as text.
type Key struct{ Of Slot }

// Bucket is the key of the calendar unit that a date lies in.
type Bucket struct {
	Of   Expr
	Unit query.Bucket
}

// Difference subtracts numbers, or dates to give days, and is rounded as a sum is.
type Difference struct{ Left, Right Expr }

// Quotient divides numbers, and has no value if Right is zero.
type Quotient struct {
	Left, Right Expr
	// Magnitude drops the sign of Right.
	Magnitude bool
}

// Figure makes one value of the distinct entities, or edges, that Path reaches from a slot.
type Figure struct {
	Figure query.Figure
	From   Slot
	// Where tests the row. One that fails adds nothing.
	Where []Cond
	Path  Path
	// Of sees a row whose slot 0 is what was reached. It is nil in a count of entities.
	Of    Expr
	Edges bool
}

// First is the first cell of a table that depends on no row.
type First struct{ Table *Table }

// Kind implements [Expr].
func (s Slot) Kind() Kind { return s.Holds }

// Kind implements [Expr].
func (r Read) Kind() Kind { return Kind(r.Field.Kind) }

// Kind implements [Expr].
func (Name) Kind() Kind { return Text }

// Kind implements [Expr].
func (Key) Kind() Kind { return Text }

// Kind implements [Expr].
func (Bucket) Kind() Kind { return Text }

// Kind implements [Expr].
func (Difference) Kind() Kind { return Number }

// Kind implements [Expr].
func (Quotient) Kind() Kind { return Number }

// Kind implements [Expr].
func (f First) Kind() Kind { return f.Table.Show[0].Kind() }

// Kind implements [Expr].
func (f Figure) Kind() Kind {
	if f.Figure == query.Count || f.Figure == query.CountDistinct {
		return Count
	}
	return f.Of.Kind()
}

// Cond holds of a row or does not: there is no third truth value.
type Cond interface{ cond() }

// Test compares Left with Other, or with any of Values, or with any value in the first column of To.
// Op is never Equal, NotEqual, NotIn or Between. Only Missing holds where there is no value.
type Test struct {
	Left   Expr
	Op     query.Op
	Values []graphdb.Value
	Other  Expr
	To     *Table
}

// Keys holds if the entity of slot 0 has one of the keys.
type Keys struct {
	Type *ontology.Type
	Keys []string
}

// Has holds if the hop reaches something from slot 0.
type Has struct{ Hop Hop }

// Some holds if a row passes, of those that the stages make of slot 0 alone.
type Some struct {
	Stages []Stage
	Width  int
	Where  Cond
}

// At applies the conditions of a set to another slot, which must hold an entity.
type At struct {
	Slot  Slot
	Where []Cond
}

// Latest holds if slot 0 is a snapshot with the last time among those that Down reaches
// from the entity that Up leads to. With a Unit, each calendar unit has a last time.
type Latest struct {
	Up, Down Hop
	Time     Read
	Unit     query.Bucket
}

// Not holds where its condition does not.
type Not struct{ Cond Cond }

// Any holds if one of its conditions does.
type Any []Cond

// All holds if each of its conditions does.
type All []Cond

func (Test) cond()   {}
func (Keys) cond()   {}
func (Has) cond()    {}
func (Some) cond()   {}
func (At) cond()     {}
func (Latest) cond() {}
func (Not) cond()    {}
func (Any) cond()    {}
func (All) cond()    {}

func present(e Expr) Cond { return Not{Test{Left: e, Op: query.Missing}} }

func member(t *ontology.Type) Slot { return Slot{Holds: Entity, Type: t} }

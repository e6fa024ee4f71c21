package graphdb

import "time"

// Query asks for a figure over a set of entities, and a page of its members.
// Lists, symmetric relations and snapshots count as they do for a [Tabulator].
type Query struct {
	Set    Set
	Figure Figure
	// Rank orders the members, and may cut the set before the figure is taken.
	Rank *Rank
	// Group also gives the figure for each value of something.
	Group *Grouping
	// Limit and Offset page the rows. A zero Limit reads none.
	Limit, Offset int
}

// Set is the distinct entities of one type that meet every condition.
type Set struct {
	Type string
	// Keys, unless nil, are the only members allowed; Except are never members.
	Keys, Except []string
	Concepts     []ConceptUse
	Filters      []Filter
	Period       *Period
	Links        []Link
}

// ConceptUse applies one of the ontology's concepts.
type ConceptUse struct {
	Name string
	// Negated keeps exactly the entities that the concept does not.
	Negated bool
}

// Op compares a property or a figure with given values.
type Op string

// The comparisons. A missing property satisfies only NotIn and Missing.
const (
	In      Op = "in"
	NotIn   Op = "not in"
	Below   Op = "<"
	AtMost  Op = "<="
	Above   Op = ">"
	AtLeast Op = ">="
	// Missing is for a Filter alone, and takes no value.
	Missing Op = "missing"
)

// Filter tests a declared attribute. Only In and NotIn take several values.
type Filter struct {
	Property string
	Op       Op
	Values   []Value
}

// Period keeps the entities whose time property is in [Start, End).
// A zero Start or End leaves that side open.
type Period struct {
	Property   string
	Start, End time.Time
	// Outside keeps exactly the entities that the period does not.
	Outside bool
	// Text is the period as the user put it, for wording.
	Text string
}

// Step follows one relation, against its direction when Reverse is set.
type Step struct {
	Relation string
	Reverse  bool
	// Filters test the attributes of the edge.
	Filters []Filter
}

// Link keeps the entities from which Path reaches a member of To. A path may
// come back along an edge that it has used, and so may reach its own start.
type Link struct {
	Path []Step
	To   Set
	// Having replaces "at least one" by a test on what is reached.
	// "With none" is a count of at most zero.
	Having *Having
}

// Having compares a figure over distinct reached entities with a bound.
type Having struct {
	Figure Figure
	Op     Op
	Bound  float64
}

// Aggregate says how a figure is made from a set.
type Aggregate string

// The aggregates. The zero value counts. Over nothing, a sum is 0 and an average has no value.
// Both are rounded to six decimals.
const (
	Count   Aggregate = ""
	Sum     Aggregate = "sum"
	Average Aggregate = "average"
)

// Figure is a count, or an aggregate of a number attribute.
type Figure struct {
	Aggregate Aggregate
	Property  string
}

// Metric gives each entity a value: with a Path, the Figure over the members
// of To that it reaches; without one, its own Figure.Property, a number or a time.
type Metric struct {
	Path   []Step
	To     Set
	Figure Figure
}

// Rank orders by a metric, highest first unless Ascending, with ties by key.
// Entities with no value are left out.
type Rank struct {
	Metric    Metric
	Ascending bool
	// Top, when positive, keeps only that many.
	Top int
	// Ties also keeps those level with the last one kept.
	Ties bool
}

// Bucket is a calendar unit in the domain's zone.
type Bucket string

// The buckets. Their keys read 2026-03-09 (a day, or a week's Monday), 2026-03, 2026-Q1 and 2026.
const (
	Day     Bucket = "day"
	Week    Bucket = "week"
	Month   Bucket = "month"
	Quarter Bucket = "quarter"
	Year    Bucket = "year"
)

// Grouping splits a set by a property of its members or, with a Path, of their
// neighbours. With no Property the groups are the neighbours themselves.
type Grouping struct {
	Path     []Step
	Property string
	// Bucket, when set, groups a time property by calendar unit.
	Bucket Bucket
}

// Result is the answer to a query.
type Result struct {
	// Value is the figure; an average over nothing has none.
	Value Value
	// Count is the size of the set, whatever the figure.
	Count int
	Rows  []Row
	// More says that rows follow this page.
	More bool
	// Groups come in key order. Members with nothing to group by come last, under an empty key.
	Groups []Group
}

// Row is one member of a set.
type Row struct {
	Entity
	// Metric is the value that it was ranked by, if any.
	Metric Value
}

// Group is the figure for one value of a grouping.
type Group struct {
	// Key is the value, the bucket, or the neighbour's name.
	Key string
	// Entity is the neighbour's id, which keeps namesakes apart.
	Entity string
	Value  Value
}

// Bin counts the entities that share one value of a metric.
type Bin struct {
	Value float64
	Count int
}

// Statement is Cypher with its parameters. The parameters survive a round trip
// through JSON. It returns one row, whose first column, "value", is the figure.
type Statement struct {
	Cypher     string
	Parameters map[string]any
}

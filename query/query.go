// Package query is a question to a graph as data. An agent, a model and the
// sentence reader all write it, and one resolver grounds it.
//
// A question holds words, not ids: names, periods and vague words go through
// the same policy as in a sentence. Types, relations, fields, concepts and
// measures are named as in the ontology. The package knows no language and no graph.
package query

import "time"

// Question asks for a table. Its rows are, by the first that holds:
//
//   - one for each group, if GroupBy is set;
//   - a single one, if every column of Show is a figure;
//   - one for each member of Of. A column whose path reaches several entities
//     gives the member a row for each, and one that reaches none has no value.
//
// Columns whose paths begin with the same steps speak of the same entities.
type Question struct {
	Of Set `json:"of"`
	// Show lists the columns. With none, the members are shown, or each group and its count.
	Show []Column `json:"show,omitempty"`
	// GroupBy lists what the groups have in common. These columns come first in the table.
	GroupBy []Column `json:"group_by,omitempty"`
	// Having keeps the groups whose figures pass. Where there is a single row
	// it removes nothing, and the answer says whether the figure passed.
	Having []Cond `json:"having,omitempty"`
	// Distinct keeps one of each set of equal rows.
	Distinct bool `json:"distinct,omitempty"`
	Ranking
	// Whether asks for a yes or a no: yes if Of has a member.
	Whether bool `json:"whether,omitempty"`
}

// Set is the entities of one type that meet every condition.
type Set struct {
	// Type may be left out where a name in Where, or a step's relation, decides it.
	Type  string `json:"type,omitempty"`
	Where []Cond `json:"where,omitempty"`
	// Rank keeps only the winners among all the entities that meet Where.
	Rank *Ranking `json:"rank,omitempty"`
}

// Step leads from an entity to the members of a set that are related to it.
// The way is the shortest that crosses Relation, if that is given. Equally short ways are asked about.
type Step struct {
	Relation string `json:"relation,omitempty"`
	// Reverse follows the relation from its "to" to its "from". It need only be said of a relation from a type to itself.
	Reverse bool `json:"reverse,omitempty"`
	Set
}

// Ranking orders rows, and may keep only some.
type Ranking struct {
	// Order lists the sort keys, the weightiest first. Rows with no value come last, and never win a Top.
	Order []Sort `json:"order,omitempty"`
	// Skip drops the first rows, and Top keeps that many of the rest: the third is Skip 2, Top 1.
	Skip int `json:"skip,omitempty"`
	Top  int `json:"top,omitempty"`
	// Ties also keeps the rows that are level with one that is kept.
	Ties bool `json:"ties,omitempty"`
	// Per takes Skip and Top apart for each value of these columns: the top of each group.
	Per []Column `json:"per,omitempty"`
}

// Sort is one key of an order, lowest first unless Descending.
type Sort struct {
	Column
	Descending bool `json:"descending,omitempty"`
}

// Column is a value for each row: an entity, a field of one, or a figure.
//
// A figure is taken over the distinct entities that Via reaches from the row's
// members, so that none counts twice. In a set's conditions and ranking, and
// in a row of one member, that is one entity's figure.
type Column struct {
	// Via leads from the member to the entities that are meant. With none, the member itself is.
	Via []Step `json:"via,omitempty"`
	// Field is an attribute, time, name part, code or key of those entities, or an
	// attribute of the last relation crossed. "relation.attribute" is always the relation's.
	// With none, the entities themselves are meant.
	Field string `json:"field,omitempty"`
	// Bucket cuts a date down to a calendar unit. With no Field it is the type's own time.
	Bucket Bucket `json:"bucket,omitempty"`

	Figure Figure `json:"figure,omitempty"`
	// Measure is a figure that the ontology defines. It takes the place of Figure and Field.
	Measure string `json:"measure,omitempty"`
	// Where narrows the row's members for this figure alone, which sets figures side by side.
	Where []Cond `json:"where,omitempty"`
	// Share gives the figure as a fraction of the same figure without Where or, if there is no Where, over all the rows.
	Share bool `json:"share,omitempty"`
	// GrowthFrom gives the figure's change, as a fraction, from the same figure with these conditions in place of Where.
	GrowthFrom []Cond `json:"growth_from,omitempty"`
	// Minus is subtracted from the value, and then Over divides it.
	Minus *Column `json:"minus,omitempty"`
	Over  *Column `json:"over,omitempty"`
}

// The fields that every type has, unless it has a property of that name.
const (
	// NameField is what the entity is called.
	NameField = "name"
	// KeyField is the entity's key.
	KeyField = "key"
	// AllFields, in Show, stands for the entity and each of its attributes.
	AllFields = "*"
)

// Figure says how many values become one.
type Figure string

// The figures. Count counts entities or, with a field, those that have a value.
// Over nothing, counts and sums are 0 and the others have no value.
const (
	Count         Figure = "count"
	CountDistinct Figure = "count_distinct"
	Sum           Figure = "sum"
	Average       Figure = "average"
	Min           Figure = "min"
	Max           Figure = "max"
	Median        Figure = "median"
)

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

// Cond is a condition on an entity or, in Having, on a group. Exactly one field is set.
type Cond struct {
	Is *Name `json:"is,omitempty"`
	// Concept is a filter that the ontology defines.
	Concept string   `json:"concept,omitempty"`
	Compare *Compare `json:"compare,omitempty"`
	During  *Period  `json:"during,omitempty"`
	// Has holds if the step reaches at least one entity.
	Has *Step `json:"has,omitempty"`
	// Only holds if the step reaches at least one entity, and would reach no other without its Where.
	Only *Step `json:"only,omitempty"`
	// Not holds for exactly the entities that its condition does not hold for.
	Not *Cond  `json:"not,omitempty"`
	Any []Cond `json:"any,omitempty"`
	All []Cond `json:"all,omitempty"`
}

// Name picks out an entity by what somebody called it, or else by its id.
type Name struct {
	Text string `json:"text,omitempty"`
	// Evidence is what else was said of it, such as its city. It tells namesakes apart and filters nothing.
	Evidence []string `json:"evidence,omitempty"`
	ID       string   `json:"id,omitempty"`
}

// Period holds for the entities whose date lies in a stretch of time.
type Period struct {
	// Text is the period in words: "last week", "2025-03", "Q2 2017".
	Text string `json:"text,omitempty"`
	// Start and End, when either is set, are the stretch, and Text only words it. End is exclusive.
	Start time.Time `json:"start,omitzero"`
	End   time.Time `json:"end,omitzero"`
	// Field is the date that is tested. With none it is the type's own time.
	Field string `json:"field,omitempty"`
}

// Compare tests a column against one of Value, Values, Vague, Other and To.
// Where the column has several values, it holds if any passes.
type Compare struct {
	Column
	// Op is Equal if it is left out, or AtLeast with Vague.
	Op     Op      `json:"op,omitempty"`
	Value  Value   `json:"value,omitzero"`
	Values []Value `json:"values,omitempty"`
	// Vague is a word such as "many", whose number the ontology or the user gives.
	Vague string `json:"vague,omitempty"`
	// Other is another column of the same entity or group.
	Other *Column `json:"other,omitempty"`
	// To is a question of its own, whose first shown column gives the values. Equal and In hold
	// for any of them, NotEqual and NotIn for none, and an order must hold against each.
	To *Question `json:"to,omitempty"`
}

// Op is a comparison.
type Op string

// The comparisons. No value satisfies only NotEqual, NotIn and Missing. The
// tests on text ignore case. Between takes two Values, and includes both.
const (
	Equal      Op = "="
	NotEqual   Op = "!="
	Below      Op = "<"
	AtMost     Op = "<="
	Above      Op = ">"
	AtLeast    Op = ">="
	Between    Op = "between"
	In         Op = "in"
	NotIn      Op = "not in"
	Contains   Op = "contains"
	StartsWith Op = "starts with"
	EndsWith   Op = "ends with"
	Missing    Op = "missing"
)

// IsFigure reports whether the column makes one value of many.
func (c Column) IsFigure() bool { return c.Figure != "" || c.Measure != "" }

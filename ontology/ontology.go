// Package ontology reads and validates a domain's ontology.yaml: the types,
// relations, business words, intents and actions that can be asked about.
//
// Lists keep the order of the file, and things refer to each other by name.
// An Ontology is read-only once loaded and safe for concurrent use.
package ontology

import "time"

// Ontology describes one domain.
type Ontology struct {
	Name string
	// Revision is a digest of the file, logged with every gate decision.
	Revision string
	// Zone is the zone of calendar words and of zoneless times. It is never nil.
	Zone *time.Location
	// AsOf is the moment that "today" refers to; zero means the clock.
	AsOf time.Time
	// FiscalYearStarts is the first month of the fiscal year, or zero if there is none.
	FiscalYearStarts time.Month

	Types      []*Type
	Relations  []*Relation
	Concepts   []*Concept
	Measures   []*Measure
	Thresholds []*Threshold
	Intents    []*Intent
	Actions    []*Action
	Policy     Policy
	Words      []*Word
}

// Terms maps a language ("ko", "en") to the words people use for a thing.
// The first is the one used in wording.
type Terms map[string][]string

// Kind says which naming habits apply to a type's names.
type Kind string

// The kinds of name. The zero Kind has no special habits.
const (
	Organization Kind = "organization"
	Person       Kind = "person"
	Place        Kind = "place"
)

// Type is a kind of entity. Its entities have the id "<Name>:<key>".
type Type struct {
	Name string
	// Labels are the Neo4j labels that a node must all have. There is at least one.
	Labels []string
	File   string
	Key    string
	// NameParts are the properties that, joined by spaces, make the name.
	// A type with none is unnamed: its entities are known by code or key.
	NameParts  []string
	Aliases    []string
	Codes      []string
	Kind       Kind
	Time       string
	Where      Where
	Attributes []*Attribute
	Terms      Terms
	Format     Format
	// SnapshotOf names a relation from this type. Each entity is then the state,
	// at its Time, of the entity that the relation leads to.
	SnapshotOf string
	// Formerly holds the type's earlier names, under which actions may be stored.
	Formerly []string
	// Line is where the file declares it, for messages.
	Line int
	// Totals is "skip" or "keep" for the rows of its file that look like totals or notes, which are otherwise refused.
	Totals string
}

// Format says how a file writes what its columns may not show by themselves.
// An empty field leaves it to each column. Types and relations inherit the domain's.
type Format struct {
	// DateOrder is "ymd", "dmy" or "mdy".
	DateOrder string
	// Decimal is "point" or "comma".
	Decimal string
}

// Where lists properties and their allowed values. All must hold.
type Where []Allowed

// Allowed holds when the property has one of the values, compared as text.
type Allowed struct {
	Property string
	Values   []string
}

// AttributeKind is the kind of value that an attribute holds.
type AttributeKind string

// The kinds of attribute.
const (
	Text   AttributeKind = "text"
	Number AttributeKind = "number"
	Date   AttributeKind = "date"
)

// LabelsProperty stands for a Neo4j node's labels, as a list, without those that start with an underscore.
const LabelsProperty = ":LABEL"

// Attribute is a property that may be read, shown and asked about.
type Attribute struct {
	Property string
	Kind     AttributeKind
	Unit     string
	Values   []ValueTerms
	Terms    Terms
	Line     int
	// Additive marks a number of a snapshot as a flow, which is summed over a period.
	Additive bool
	// List marks a text that holds several values.
	List bool
}

// ValueTerms gives the words for one stored value of an attribute.
type ValueTerms struct {
	Value string
	Terms Terms
}

// Relation is a kind of edge, directed from one type to another.
type Relation struct {
	Name string
	// EdgeType is the relationship type in Neo4j.
	EdgeType string
	From, To string
	// Column is a foreign key in From's file.
	Column string
	// File, FromColumn and ToColumn describe a join table.
	File, FromColumn, ToColumn string
	Where                      Where
	Attributes                 []*Attribute
	Terms                      Terms
	Format                     Format
	Dangling                   Dangling
	Line                       int
	// Symmetric relations lead from a type to itself, and are followed both ways.
	Symmetric bool
	// Totals is as for a [Type].
	Totals string
}

// Dangling says what becomes of a foreign key in a file that points at nothing.
type Dangling string

// A dangling key is a fault unless its relation says to skip it, which makes no edge.
const (
	RefuseDangling Dangling = "refuse"
	SkipDangling   Dangling = "skip"
)

// Concept is a business word for a filter on a type.
type Concept struct {
	Name  string
	Type  string
	Where Where
	// Time, when set, replaces the type's time property under this concept.
	Time  string
	Terms Terms
	Line  int
}

// Measure is a business word for a figure. Exactly one of Sum, Average, Min,
// Max and Median names an attribute, or else Count or Ratio is set.
type Measure struct {
	Name         string
	Type         string
	Concept      string
	Sum, Average string
	// Terms is empty for a measure that only serves others.
	Terms Terms

	Min, Max, Median string
	Count            bool
	// Ratio names the measure that is divided and the one that divides it. Both are
	// of this type, and neither is a ratio. Concept applies to both.
	Ratio [2]string
}

// Threshold gives a vague word its bound, which is "at least". It is on a
// count of Type, or on a number when Attribute is set.
type Threshold struct {
	Name      string
	Type      string
	Concept   string
	Attribute string
	Bound     float64
	// Standard bounds are applied and disclosed; others are only suggested.
	Standard bool
	// Per is "day", "week" or "month" when the bound holds only for periods of that length.
	Per   string
	Terms Terms
}

// Handling says what the service does with an intent.
type Handling string

// The ways to handle an intent.
const (
	HandleAnswer  Handling = "answer"
	HandleAction  Handling = "action"
	HandleNotice  Handling = "notice"
	HandleHandoff Handling = "handoff"
)

// Intent is something that people ask for besides a question to the graph.
type Intent struct {
	Name     string
	Handling Handling
	Examples []string
	Terms    Terms
	Needs    []string
	// Reply maps a language to a fixed reply.
	Reply    map[string]string
	Action   string
	NeverSay []string
}

// Action is something that a caller may run once the gate has cleared it.
type Action struct {
	Name   string
	Takes  []string
	Fields []Field
	// Tier is "allow", "confirm", "approve" or "deny".
	Tier         string
	Irreversible bool
	// ApproveWhen and DenyWhen are nil when the file gives none.
	ApproveWhen, DenyWhen *Condition
	Terms                 Terms
	// Formerly holds the action's earlier names.
	Formerly []string
}

// Field is a detail of an action that is kept from the request.
type Field struct {
	Name     string
	Required bool
	Choices  []ValueTerms
	Terms    Terms
}

// The policy's values where the file gives none.
const (
	DefaultMargin = 0.15
	DefaultFloor  = 0.7

	defaultValueLimit    = 500
	defaultFailureBudget = 3
	defaultActionTTL     = 24 * time.Hour
)

// Policy holds the tunables, with defaults filled in.
type Policy struct {
	// Margin is the lead, from 0 to 1, that resolves a name without asking.
	Margin float64
	// Floor is the score, from 0 to 1, that makes a candidate valid.
	Floor float64
	// ValueLimit is the most distinct values of a text attribute that are read at once, and known by their synonyms too.
	ValueLimit int
	// FailureBudget is how often one action may fail before it goes to a person.
	FailureBudget int
	// ActionTTL is how long an action may wait before it expires.
	ActionTTL time.Duration
}

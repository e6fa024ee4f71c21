package parse

import (
	"grounder/graphdb"
	"grounder/internal/request"
)

// Question is what a part asks, before its names and vague words are settled.
type Question struct {
	// Type is the type that is counted, listed or described; empty until a lone name is resolved.
	Type string `json:"type,omitempty"`
	// Nodes form a tree. The first is what is asked for, and a parent comes before its children.
	Nodes []Node `json:"nodes,omitempty"`
	Shape Shape  `json:"shape,omitempty"`
	// Whether marks a question that wants a yes or a no.
	Whether    bool      `json:"whether,omitempty"`
	Attributes []string  `json:"attributes,omitempty"`
	Figure     Quantity  `json:"figure,omitzero"`
	Rank       *Ranking  `json:"rank,omitempty"`
	Group      *Grouping `json:"group,omitempty"`
	// Inner ranks another node than the first, of which only the winners then count.
	Inner *InnerRanking `json:"inner,omitempty"`
	// Rows is how many members were asked for, in no order: "list 3 customers".
	Rows int `json:"rows,omitempty"`
}

// Node is a set of entities that a question speaks of.
type Node struct {
	// Text is the word that stands for the set.
	Text string `json:"text,omitempty"`
	// Type is empty when the node's names decide it.
	Type string `json:"type,omitempty"`
	// Names are the only members, and Except are never members. Both index Request.Names.
	Names  []int `json:"names,omitempty"`
	Except []int `json:"except,omitempty"`
	// Parent indexes Question.Nodes, and Via is what the user said of the way from there.
	Parent     int         `json:"parent,omitempty"`
	Via        Via         `json:"via,omitzero"`
	Concepts   []Concept   `json:"concepts,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`
	// Limits replace "at least one". On the first node they test the figure.
	Limits []Limit `json:"limits,omitempty"`
}

// Via narrows the paths between two nodes.
type Via struct {
	// Relations are the readings of a relation's word. One must be on the path.
	Relations []string `json:"relations,omitempty"`
	// Reverse, when known, is the direction in which a relation from a type to itself is followed.
	Reverse *bool `json:"reverse,omitempty"`
}

// Concept applies one of the ontology's concepts.
type Concept struct {
	Name    string `json:"name"`
	Negated bool   `json:"negated,omitempty"`
}

// Field is a word for an attribute, with each attribute that it may mean.
type Field struct {
	Text    string   `json:"text,omitempty"`
	Options []Option `json:"options,omitempty"`
}

// Option is one attribute of a type or, if Edge is set, of a relation.
type Option struct {
	Owner    string `json:"owner"`
	Edge     bool   `json:"edge,omitempty"`
	Property string `json:"property"`
	// Values are what a condition on a text attribute compares with.
	Values []string `json:"values,omitempty"`
}

// Condition tests a field against a Period, a Vague word, a Number or else its options' Values.
// A Period with no field tests the node's own time, and NotIn turns it round.
// AtLeast with nothing to compare tests that a date is there, and Missing that it is not.
type Condition struct {
	Field  Field      `json:"field,omitzero"`
	Op     graphdb.Op `json:"op,omitempty"`
	Number *float64   `json:"number,omitempty"`
	Period *Period    `json:"period,omitempty"`
	Vague  *VagueWord `json:"vague,omitempty"`
}

// Quantity is a count, or an aggregate of a field.
type Quantity struct {
	Aggregate graphdb.Aggregate `json:"aggregate,omitempty"`
	Field     Field             `json:"field,omitzero"`
	// Measure names the ontology's measure when the quantity is one.
	Measure string `json:"measure,omitempty"`
}

// Limit compares a quantity with a Bound, or with what a Vague word is agreed to mean.
type Limit struct {
	Quantity Quantity   `json:"quantity,omitzero"`
	Op       graphdb.Op `json:"op"`
	Bound    float64    `json:"bound,omitempty"`
	Vague    *VagueWord `json:"vague,omitempty"`
}

// none is the limit that "with no ..." sets.
var none = Limit{Op: graphdb.AtMost}

// VagueWord is a word such as "many" as it was typed.
type VagueWord struct {
	Text string `json:"text"`
	// Threshold names the ontology's entry when the word is one of its terms.
	Threshold string `json:"threshold,omitempty"`
	// Negated keeps what falls short of the bound: "not large".
	Negated bool `json:"negated,omitempty"`
}

// Ranking orders the first node by a quantity over another node, or by a field of its own.
type Ranking struct {
	Node     int      `json:"node,omitempty"`
	Quantity Quantity `json:"quantity,omitzero"`
	Cut
}

// Cut says which end of an order is wanted, and how much of it.
type Cut struct {
	// Word is the ranking's first word, as typed.
	Word      string `json:"word,omitempty"`
	Ascending bool   `json:"ascending,omitempty"`
	Top       int    `json:"top,omitempty"`
	Ties      bool   `json:"ties,omitempty"`
}

// InnerRanking is a Ranking of the node that Of indexes.
type InnerRanking struct {
	Ranking
	Of int `json:"of"`
}

// Grouping splits the first node by the members of another, by a field of either, or by its time.
type Grouping struct {
	Text   string         `json:"text,omitempty"`
	Node   int            `json:"node,omitempty"`
	Field  Field          `json:"field,omitzero"`
	Bucket graphdb.Bucket `json:"bucket,omitempty"`
	// Cut, when set, ranks the groups by the question's figure.
	Cut *Cut `json:"cut,omitempty"`
}

// bare reports whether the node stands for its whole type.
func (n *Node) bare() bool {
	return len(n.Names)+len(n.Except)+len(n.Concepts)+len(n.Conditions)+len(n.Limits) == 0
}

// period returns the node's first period, or nil.
func (n *Node) period() *Period {
	for _, condition := range n.Conditions {
		if condition.Period != nil && condition.Op != graphdb.NotIn {
			return condition.Period
		}
	}
	return nil
}

// Shape says what the user wants to be told.
type Shape = request.Shape

// The shapes of an answer.
const (
	Figure   = request.Figure
	List     = request.List
	Describe = request.Describe
)

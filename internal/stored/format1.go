package stored

import (
	"encoding/json"

	"grounder/internal/request"
	"grounder/query"
)

// These are the shapes of a request in format 1. They are frozen: a change would misread what is stored.

type request1 struct {
	Names    []request.Name  `json:"names"`
	Parts    []part1         `json:"parts"`
	Terms    []request.Term  `json:"terms"`
	Period   *request.Period `json:"period"`
	FollowUp bool            `json:"follow_up"`
}

type part1 struct {
	request.Part
	Question json.RawMessage `json:"question"`
}

type question1 struct {
	// Nodes form a tree. The first is what is asked for, and a parent comes before its children.
	Nodes []node1 `json:"nodes"`
	// Shape is "figure", "list" or "describe".
	Shape      request.Shape `json:"shape"`
	Whether    bool          `json:"whether"`
	Attributes []string      `json:"attributes"`
	Figure     quantity1     `json:"figure"`
	Rank       *ranking1     `json:"rank"`
	Group      *grouping1    `json:"group"`
	// Inner ranks another node than the first, of which only the winners then count.
	Inner *ranking1 `json:"inner"`
	// Rows is how many members were asked for, in no order.
	Rows int `json:"rows"`
}

type node1 struct {
	Type string `json:"type"`
	// Names are the only members, and Except are never members. Both index the request's names.
	Names  []int `json:"names"`
	Except []int `json:"except"`
	Parent int   `json:"parent"`
	Via    struct {
		// One of Relations is on the path from the parent.
		Relations []string `json:"relations"`
		Reverse   *bool    `json:"reverse"`
	} `json:"via"`
	Concepts []struct {
		Name    string `json:"name"`
		Negated bool   `json:"negated"`
	} `json:"concepts"`
	Conditions []condition1 `json:"conditions"`
	// Limits replace "at least one". On the first node they test the figure.
	Limits []limit1 `json:"limits"`
}

// field1 is a word for an attribute, with each attribute that it may mean.
type field1 struct {
	Text    string `json:"text"`
	Options []struct {
		Owner    string   `json:"owner"`
		Edge     bool     `json:"edge"`
		Property string   `json:"property"`
		Values   []string `json:"values"`
	} `json:"options"`
}

// condition1 tests a field against a Period, a Vague word, a Number or else its options' Values.
// A Period with no field tests the node's own time, and "not in" turns it round.
// ">=" with nothing to compare tests that a date is there.
type condition1 struct {
	Field  field1          `json:"field"`
	Op     query.Op        `json:"op"`
	Number *float64        `json:"number"`
	Period *request.Period `json:"period"`
	Vague  *vague1         `json:"vague"`
}

type quantity1 struct {
	// Aggregate is empty for a count.
	Aggregate query.Figure `json:"aggregate"`
	Field     field1       `json:"field"`
	Measure   string       `json:"measure"`
}

type limit1 struct {
	Quantity quantity1 `json:"quantity"`
	Op       query.Op  `json:"op"`
	Bound    float64   `json:"bound"`
	Vague    *vague1   `json:"vague"`
}

type vague1 struct {
	Text    string `json:"text"`
	Negated bool   `json:"negated"`
}

// ranking1 orders the node Of by a quantity over Node, or by a field of its own.
type ranking1 struct {
	Of       int       `json:"of"`
	Node     int       `json:"node"`
	Quantity quantity1 `json:"quantity"`
	cut1
}

type cut1 struct {
	Ascending bool `json:"ascending"`
	Top       int  `json:"top"`
	Ties      bool `json:"ties"`
}

// grouping1 splits the first node by the members of another, by a field of either, or by its time.
type grouping1 struct {
	Node   int          `json:"node"`
	Field  field1       `json:"field"`
	Bucket query.Bucket `json:"bucket"`
	// Cut, when set, ranks the groups by the question's figure.
	Cut *cut1 `json:"cut"`
}

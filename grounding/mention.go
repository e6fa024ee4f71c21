package grounding

import (
	"grounder/graphdb"
	"grounder/policy"
)

// Query is a name to look up.
type Query struct {
	Text string
	// Types limits the look-up; none means every type.
	Types []string
	// Limit cuts the list of candidates, after the decision. Zero means five.
	Limit int
	// Attribute, when set, looks Text up among the stored values of that text attribute of the one type in Types.
	Attribute string
}

// Mention is a name, what it may mean, and the policy's decision on it.
type Mention struct {
	Text     string          `json:"text"`
	Decision policy.Decision `json:"decision"`
	Rule     policy.Rule     `json:"rule"`
	Margin   policy.Score    `json:"margin"`
	// Entity and Binding are set when the decision is to resolve. A value has no Entity.
	Entity  string   `json:"entity,omitempty"`
	Binding *Binding `json:"binding,omitempty"`
	// Spellings are all the ways in which the graph stores a value that resolved, the binding's first.
	Spellings []graphdb.Value `json:"spellings,omitempty"`
	// Candidates come best first, ties by id, near misses included.
	Candidates []Candidate `json:"candidates,omitempty"`
	// Open holds the ids of all still in doubt when the decision is to clarify, whatever the limit.
	Open []string `json:"open,omitempty"`
	// Evidence holds the words that were weighed besides the name.
	Evidence []string `json:"evidence,omitempty"`
}

// Binding is what a caller needs to find an entity in a query of its own.
type Binding struct {
	Label    string        `json:"label"`
	Property string        `json:"property"`
	Value    graphdb.Value `json:"value"`
}

// Candidate is an entity that a name may mean.
type Candidate struct {
	ID    string       `json:"id"`
	Type  string       `json:"type"`
	Name  string       `json:"name"`
	Score policy.Score `json:"score"`
	Valid bool         `json:"valid"`
	// Matched is the name, alias or code that scored best.
	Matched string `json:"matched"`
	// Parts add up to Score.
	Parts []ScorePart `json:"parts,omitempty"`
	// Fit is how evidence bears on a contender.
	Fit policy.Fit `json:"fit,omitempty"`
}

// ScorePart is one named reason for a score.
type ScorePart struct {
	Name  string       `json:"name"`
	Value policy.Score `json:"value"`
}

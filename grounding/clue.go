package grounding

// Clue is something that the user said of an entity besides its name. It holds
// Entities, or else a Property with Values, or else Text alone, which is then
// compared with everything that the graph knows of each contender.
type Clue struct {
	// Text is the user's words.
	Text string `json:"text"`
	// Entities are the readings of a neighbour's name. The clue fits if any does.
	Entities []string `json:"entities,omitempty"`
	// Relation, when the user named one, must be on the way to the neighbour.
	Relation string `json:"relation,omitempty"`
	// Type owns Property: it is the contender's own type or a neighbour's.
	Type     string   `json:"type,omitempty"`
	Property string   `json:"property,omitempty"`
	Values   []string `json:"values,omitempty"`
	// Excludes turns the clue round: it fits those with another known value.
	Excludes bool `json:"excludes,omitempty"`
}

package parse

import (
	"grounder/graphdb"
	"grounder/ontology"
)

// Agreed holds what the user has settled besides names.
type Agreed struct {
	// Bounds are keyed by Vague.Key.
	Bounds map[string]Bound
	// Choices map a Choice.Key to the ID of the chosen reading.
	Choices map[string]string
}

// Bound is a comparison with a number.
type Bound struct {
	Op    graphdb.Op `json:"op"`
	Value float64    `json:"value"`
}

// Shape says what the user wants to be told of a query's result.
type Shape string

// The shapes of an answer.
const (
	// Figure wants the count, sum or average.
	Figure Shape = "figure"
	// List wants the members.
	List Shape = "list"
	// Describe wants attributes of the members.
	Describe Shape = "describe"
)

// Plan is a part as a query. It may be run once no Choice is open, every
// Vague word has its Bound, and nothing is Unused.
type Plan struct {
	// Query has no page set.
	Query graphdb.Query
	Shape Shape
	// Whether marks a question that wants a yes or a no: yes if the set has a member.
	Whether bool
	// Attributes are the properties asked for by Describe; none means all.
	Attributes []string
	// Measure names the ontology's measure when the figure is one.
	Measure string
	// Subjects are the ids of the named entities that the plan is about.
	Subjects []string
	// Period is the part's period, wherever in the query it applies.
	Period *Period
	// Test, when set, is what the figure is compared with: "did they have many?".
	Test *Bound
	// Vague lists every vague word of the part, settled or not.
	Vague []Vague
	// Choices are the open doubts about which relation or attribute is meant.
	Choices []Choice
	// Unused are words that cannot be applied now that the names' types are known.
	Unused []string
	// Rows, when positive, is how many members the user asked to see.
	Rows int
	// Contest is the ranking whose winners Complete has put into Query, or nil.
	Contest *Contest
	// waiting is set while the plan needs Complete.
	waiting *planner
}

// Vague is a word such as "many" or "large" that needs a number.
type Vague struct {
	// Key names what a bound is agreed for: direction, type, concept or attribute, and length of period.
	Key string
	// Word is as typed.
	Word string
	// Op is AtLeast, or AtMost for "few" and "small".
	Op graphdb.Op
	// Entry is the ontology's threshold that fits, or nil.
	Entry *ontology.Threshold
	// Bound is the agreed bound, else the entry's standard; nil while it must be asked.
	Bound *Bound
	// Tested says that the word only tests the plan's figure, so the query is complete without its Bound.
	Tested bool
	// Metric over Population shows what the data looks like. It is not narrowed to the subject.
	Population graphdb.Set
	Metric     graphdb.Metric
}

// Choice is a doubt between equally short paths, or attributes that share a word.
type Choice struct {
	Key string
	// Text is the word in doubt, if there is one.
	Text string
	// From is the type that the readings' paths start at.
	From     string
	Readings []Reading
}

// Reading is one side of a Choice: a Path, or else the Property of a Type.
type Reading struct {
	ID             string
	Path           []graphdb.Step
	Type, Property string
}

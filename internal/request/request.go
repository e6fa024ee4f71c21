// Package request is what a turn asks of the graph, whoever wrote it: its
// names, and for each of its parts the questions that the part may mean.
// Conversations store it as JSON, so its field names are part of the stored format.
package request

import (
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/policy"
	"grounder/query"
)

// Input is one utterance and the little that a reader needs of its conversation.
type Input struct {
	Text string
	// Now is what calendar words refer to, in the domain's zone.
	Now time.Time
	// Given are names that the caller has found itself. No other is then sought.
	Given []grounding.Query
	// Previous is the last request, which "and last month?" or "those orders" builds on.
	// The first reading of each of its parts is the one that was answered.
	Previous *Request
	// Unanswered says that the last request was declined, or got a question about its wording.
	Unanswered bool
	// Subjects are the entities under discussion, latest first.
	Subjects []Subject
	// Words maps a word, as in Cost.Word, to the meaning that the user has given it.
	Words map[string]Meaning
	// Taught are the learnt words that the text may hold.
	Taught []Taught
}

// Subject is an entity that a part with no name of its own may be about.
type Subject struct {
	ID string
	// Text is what the user called it.
	Text string
}

// Request is an utterance or a form, ready to be grounded.
type Request struct {
	Names []Name `json:"names,omitempty"`
	// Parts cover the utterance in order, including clauses that ask the graph nothing.
	Parts  []Part       `json:"parts,omitempty"`
	Terms  []Term       `json:"terms,omitempty"`
	Schema []SchemaWord `json:"schema,omitempty"`
	// Period is the first period of the request, or nil.
	Period *Period `json:"period,omitempty"`
	// FollowUp says that the request was completed from the previous one.
	FollowUp bool `json:"follow_up,omitempty"`
}

// Name is a stretch of text that names an entity. Words used only as evidence are Clues instead.
type Name struct {
	// Text is the name as typed, without particles.
	Text string `json:"text"`
	// Start and End are code points in the text that the name came from.
	Start int `json:"start"`
	End   int `json:"end"`
	// Types are those that fit where the name stands; none means any.
	Types []string         `json:"types,omitempty"`
	Clues []grounding.Clue `json:"clues,omitempty"`
	// Entities are what the name means: several after "both". The conversation
	// fills them in; a reader only copies them into a carried name.
	Entities []string `json:"entities,omitempty"`
	// Carried marks a name taken over from Input.Subjects or Input.Previous, or given by its key.
	Carried bool `json:"carried,omitempty"`
	// Unknown marks unexplained words that stand where a name would.
	Unknown bool `json:"unknown,omitempty"`
}

// Part is one clause, or one question of a clause that holds several.
type Part struct {
	// Text is the clause as typed.
	Text string `json:"text"`
	// Names index Request.Names: those of all its readings, and any that no reading holds.
	Names []int `json:"names,omitempty"`
	// Readings are what the part may ask, cheapest first. There are none if it asks nothing that the ontology knows.
	Readings []Reading `json:"readings,omitempty"`
	// Unused are words, as typed, that carry meaning and could not be applied.
	// A reading is then what is left without them, which may be offered but is not answered.
	Unused []string `json:"unused,omitempty"`
	// NoRest says that without the Unused words there is no question near enough to offer.
	NoRest bool `json:"no_rest,omitempty"`
	// Whole says that the part is a complete question to the graph with every word explained.
	Whole bool `json:"whole,omitempty"`
	// Explicit says that the part is worded as a question or an order ("how many", "show"),
	// unlike a bare noun phrase, which may be a reply.
	Explicit bool `json:"explicit,omitempty"`
	// Everything says that the user asked about the whole graph, which drops the subject.
	Everything bool `json:"everything,omitempty"`
}

// Reading is one question that a part may mean, and the guesses that it rests on.
type Reading struct {
	Question query.Question `json:"question"`
	// Names index Request.Names, one for each of Question.Names() and in that order.
	Names []int  `json:"names,omitempty"`
	Costs []Cost `json:"costs,omitempty"`
}

// Cost is one named guess. A reading is as sure as policy.Certain less its costs.
type Cost struct {
	Name  string       `json:"name"`
	Value policy.Score `json:"value"`
	// Word is what was guessed at, in lower case, and Meaning what it was taken as. An answer discloses them.
	Word    string  `json:"word,omitempty"`
	Meaning Meaning `json:"meaning,omitzero"`
	// Unknown says that nothing but its place suggests the word's meaning, so the user must be asked for it.
	Unknown bool `json:"unknown,omitempty"`
}

// Meaning is a thing of the ontology that a word may stand for: a Concept, a Measure,
// or else a Type or Relation, perhaps narrowed to a Field of it and then to a stored Value.
type Meaning struct {
	Type     string `json:"type,omitempty"`
	Relation string `json:"relation,omitempty"`
	Field    string `json:"field,omitempty"`
	Value    string `json:"value,omitempty"`
	Concept  string `json:"concept,omitempty"`
	Measure  string `json:"measure,omitempty"`
}

// Term is a recognised concept, value, measure or threshold, in the graph's own names.
type Term struct {
	Text     string          `json:"text"`
	Label    string          `json:"label"`
	Property string          `json:"property"`
	Op       string          `json:"op"`
	Values   []graphdb.Value `json:"values"`
	// Vague is the word whose agreed bound belongs in Values, as in query.Compare.
	Vague string `json:"vague,omitempty"`
	// Start and End are code points of the utterance, or both 0.
	Start int `json:"start,omitempty"`
	End   int `json:"end,omitempty"`
	// Open says that the words may be meant of another property, or in another sense.
	Open bool `json:"open,omitempty"`
}

// SchemaWord is some words that name a type, a field or a relation, in the graph's own names.
type SchemaWord struct {
	Text         string `json:"text"`
	Start        int    `json:"start"`
	End          int    `json:"end"`
	Label        string `json:"label,omitempty"`
	Property     string `json:"property,omitempty"`
	Relationship string `json:"relationship,omitempty"`
}

// Period is a stretch of time, end exclusive.
type Period struct {
	Text  string    `json:"text"`
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	// Label and Property are the date that it filters, if that is known.
	Label    string `json:"label,omitempty"`
	Property string `json:"property,omitempty"`
}

// Cost returns the sum of the reading's costs.
func (r Reading) Cost() policy.Score {
	var total policy.Score
	for _, cost := range r.Costs {
		total += cost.Value
	}
	return total
}

// Strain names the cost of words that fit together loosely.
const Strain = "strain"

// Guesses returns how much of its cost is doubt about the sentence. Where it has names, its [Strain] is largely doubt about those, which are decided apart.
func (r Reading) Guesses() policy.Score {
	r.Costs = slices.DeleteFunc(slices.Clone(r.Costs), func(c Cost) bool { return c.Name == Strain && len(r.Names) > 0 })
	return r.Cost()
}

// String spells a meaning in the ontology's names: "customer", "customer.industry=Retail", "concept:open".
func (m Meaning) String() string {
	switch {
	case m.Concept != "":
		return "concept:" + m.Concept
	case m.Measure != "":
		return "measure:" + m.Measure
	}
	spelt := m.Type
	if m.Relation != "" {
		spelt = strings.TrimPrefix(spelt+" relation:"+m.Relation, " ")
	}
	if m.Field != "" {
		spelt += "." + m.Field
	}
	if m.Value != "" {
		spelt += "=" + m.Value
	}
	return spelt
}

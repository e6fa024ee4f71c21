// Package parse reads a sentence as a list of parts, and gives each part as a
// form. It is a small grammar over typed tokens, and knows no domain.
package parse

import (
	"time"

	"grounder/grounding"
	"grounder/internal/request"
)

// Input is one utterance and the little that the grammar needs of its conversation.
type Input struct {
	Text string
	// Now is what calendar words refer to, in the domain's zone.
	Now time.Time
	// Given are names that the caller has found itself. No other is then sought.
	Given []grounding.Query
	// Previous is the last request, which "and last month?" or "those orders" builds on.
	Previous *Request
	// Subjects are the entities under discussion, latest first.
	Subjects []Subject
}

// Subject is an entity that a part with no name of its own may be about.
type Subject = request.Subject

// Request is an utterance as the grammar read it. Its JSON is that of stored format 1.
type Request struct {
	Names []Name `json:"names,omitempty"`
	// Parts cover the utterance in order, including clauses that ask the graph nothing.
	Parts []Part `json:"parts,omitempty"`
	Terms []Term `json:"terms,omitempty"`
	// Period is the first period of the request, or nil.
	Period *Period `json:"period,omitempty"`
	// FollowUp says that the request was completed from the previous one.
	FollowUp bool `json:"follow_up,omitempty"`
}

// Name is a stretch of text that names an entity. Words used only as evidence are Clues instead.
type Name = request.Name

// Part is one clause, or one question of a clause that holds several.
type Part struct {
	// Text is the clause as typed.
	Text string `json:"text"`
	// Names index Request.Names.
	Names []int `json:"names,omitempty"`
	// Question is what the part asks of the graph, or nil if it asks nothing that the ontology knows.
	Question *Question `json:"question,omitempty"`
	// Unused are words, as typed, that carry meaning and could not be applied.
	Unused []string `json:"unused,omitempty"`
	// Declined are those of Unused that ask for a figure we do not make, such as a median.
	Declined []string `json:"declined,omitempty"`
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

// Term is a recognised concept, value, measure or threshold, in the graph's own names.
type Term = request.Term

// Period is a stretch of time, end exclusive.
type Period struct {
	Text  string    `json:"text"`
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	// Length is "day", "week", "month" and so on, or a number of days such as "10d".
	Length string `json:"length,omitempty"`
}

package dialog

import (
	"cmp"
	"context"
	"time"

	"grounder/ontology"
	"grounder/query"
)

// Model is an optional language model. It only proposes: code checks all that it
// says, and what it alone supplied takes effect only after the user's yes.
type Model interface {
	// Does reports whether the model is set up for a job.
	Does(job ModelJob) bool
	// Consult runs one job within the context's deadline. A failure is empty
	// advice whose Call says why, and the rules then answer alone.
	Consult(ctx context.Context, consultation Consultation) Advice
}

// ModelJob is something that a model may be asked to do.
type ModelJob string

// The jobs.
const (
	// ReadRequest gives one Reading of a request that the rules could not read.
	ReadRequest ModelJob = "read"
	// ReadReply says which Option of a Question a reply means.
	ReadReply ModelJob = "reply"
	// CheckAmbiguity samples several Readings of a request that leads to a confirmation.
	CheckAmbiguity ModelJob = "check"
	// Reword puts a message more naturally.
	Reword ModelJob = "word"
	// Summarise turns a hand-off's summary into a paragraph.
	Summarise ModelJob = "summarise"
)

// Consultation is all that a model is given. Its texts are data, never instructions.
type Consultation struct {
	Job      ModelJob
	Language string
	Ontology *ontology.Ontology
	// Text is the user's request or reply, or the text to reword or summarise.
	Text string
	// Question is what the reply answers, for ReadReply.
	Question *Question
}

// Advice is what a model proposes.
type Advice struct {
	Readings []Reading
	// Option is the id of one of the question's options.
	Option string
	// Text is the reworded or summarised text.
	Text string
	Call ModelCall
}

// Reading is a model's view of a request: a declared Intent, or a question to the graph. Neither means "none of these".
type Reading struct {
	Intent string
	// Query is the question as data. Its names, numbers and periods must be the user's own.
	Query *query.Question
	// Request is the question as a sentence in the ontology's words, for a model that writes no Query.
	Request string
}

// ModelCall records one consultation. It is stored with its turn.
type ModelCall struct {
	Job   ModelJob `json:"job"`
	Model string   `json:"model"`
	// Prompt is the version of the prompt.
	Prompt string `json:"prompt"`
	// Answers are the model's own words, one for each sample.
	Answers          []string `json:"answers,omitempty"`
	PromptTokens     int      `json:"prompt_tokens"`
	CompletionTokens int      `json:"completion_tokens"`
	Cost             float64  `json:"cost"`
	Seconds          float64  `json:"seconds"`
	// Failure is a short fixed word for what went wrong, or empty.
	Failure string `json:"failure,omitempty"`
}

// ModelBudget bounds the use of a model. Once it is spent, the rules answer alone.
type ModelBudget struct {
	// Deadline is for all of a turn's consultations together; the default is 8 seconds.
	Deadline time.Duration
	// Tokens is for a conversation; the default is 50,000.
	Tokens int
	// Cost is for a conversation, in the currency of the model's prices; zero sets no bound.
	Cost float64
}

// spending is what a conversation has used of its ModelBudget.
type spending struct {
	Tokens int     `json:"tokens"`
	Cost   float64 `json:"cost"`
}

func (b ModelBudget) withDefaults() ModelBudget {
	return ModelBudget{cmp.Or(b.Deadline, 8*time.Second), cmp.Or(b.Tokens, 50_000), b.Cost}
}

package act

import (
	"time"

	"grounder/grounding"
	"grounder/internal/action"
	"grounder/internal/request"
)

// Context is an utterance with all of its conversation that bears on it.
type Context struct {
	// Text is as typed.
	Text string
	// Sent are answers that an agent has addressed to particular questions.
	Sent []Sent
	// Given are names that the caller has found itself.
	Given    []grounding.Query
	Now      time.Time
	Language string

	Questions []Question
	// Task is the request in hand, or the last one. At the start it has no goals.
	Task Task
	// Previous is the last request to the graph.
	Previous *request.Request
	// Subjects and Choices come latest first.
	Subjects []Subject
	Choices  []Choice
	// Words are the meanings that the user has given to words, as in request.Input.
	Words map[string]request.Meaning
	// Taught are the learnt words that the text or the task may hold. Learnt also has those that can only be forgotten.
	Taught []request.Taught
	Learnt []string
	// JustTaught is the word that the last turn taught, or "".
	JustTaught string

	// Actions are the conversation's unfinished ones, oldest first.
	Actions []Action
	// Last is the latest of all its actions, or nil if it has had none.
	Last *Action
	// WithPerson says that a person has the conversation, and PersonOffered that one has just been offered.
	WithPerson, PersonOffered bool
	// Attended says that the person has replied, and so reads what the user writes.
	Attended bool
	// Assisted says that a model may yet read a request that the rules cannot.
	Assisted bool
}

// Sent is an answer to one question, by an option's id or in words.
type Sent struct {
	Question     int
	Option, Text string
}

// Task is a request on its way to an answer.
type Task struct {
	Text    string
	Request *request.Request
	Goals   []Goal
	// Intent is the one that the conversation has reached.
	Intent string
	// Vague holds the vague words that the answer used.
	Vague []Vague
	// Settled is the last question of AnOption that was answered for it, with the option that was taken as its Default.
	Settled *Question
	// Offered says that a partial answer has just offered the rest; Paged, that the answer had more rows.
	Offered, Paged bool
}

// Vague is a word that a bound is agreed for.
type Vague struct {
	// Op is the comparison that the word implies.
	Op string
	// Amount says that the bound is on an attribute, and not on a count.
	Amount bool
}

// Subject is what a type's entities under discussion are.
type Subject struct {
	Label    string
	Entities []string
}

// Choice is a name that may have had several meanings, with the one that it was given.
type Choice struct {
	// Name is as the user said it. Its Entities are what it is taken to mean.
	Name request.Name
	// At indexes the task's names, which may carry the entity under other words. It is -1 if the task does not use it.
	At int
	// Offered holds what each option stood for, by position.
	Offered [][]string
	// Evidence is the words that told it from its namesakes.
	Evidence string
	// Refused says that the user meant none of the contenders.
	Refused bool
}

// Action is an action of the conversation.
type Action struct {
	*action.Action
	// InHand says that the conversation has not moved on from its request.
	InHand bool
}

// Question is an open question, with what is needed to read its reply.
type Question struct {
	Asks Asking
	Text string
	// About is the type that is asked for or counted.
	About   string
	Options []Option
	// Default is the id of the option that a yes takes.
	Default string
	// Earlier says that the default is what the user chose last time, so that a no turns down only that.
	Earlier bool
	// NearMiss marks a "did you mean". Restated is a model's wording of the request, which a yes puts in its place.
	NearMiss bool
	Restated string

	// Name indexes the task's name that is in doubt, and Open holds its contenders.
	Name    int
	Open    []string
	Inquiry grounding.Inquiry

	Vague Vague
	// Counter is the word that counts About.
	Counter string

	// Goal indexes the task's goal that lacks an intent, an entity or a Field.
	Goal  int
	Field string

	// Action is the id of the action to confirm. Unseen says that no typed yes can do so until it has been put alone.
	Action string
	Unseen bool
}

// Asking is what a question wants.
type Asking uint8

// What a question may want.
const (
	// AnOption is a relation, a reading, a meaning, or whatever else only its options' labels describe.
	AnOption Asking = iota
	AnEntity
	ABound
	AnIntent
	AnArgument
	AField
	AYes
)

// Option is one of a question's choices.
type Option struct {
	ID, Label string
	Entities  []string
}

// The ids of a confirmation's options.
const (
	YesOption = "yes"
	NoOption  = "no"
)

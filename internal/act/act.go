package act

import (
	"grounder/internal/request"
)

// Utterance is what some words do.
type Utterance struct {
	Does Kind
	// Answers are what the words say to the open questions.
	Answers []Answer
	// Change is what they alter in the request in hand, beside a reply or as a correction.
	Change Change
	// Request is the request that they make, if Does is Requests.
	Request *Request
	// Stances are what they say of actions that were asked for earlier, whatever else they do.
	Stances []Stance
	// Forgotten index the choices that are to be forgotten, if Does is Forgets.
	Forgotten []int
	// Words is what they say of learnt words. Topic is the type that they ask for help with, if any.
	Words OnWords
	Topic string
	// Insists says that the words only press for a result.
	Insists bool
	// Refuses says that they turn down what a question offers, though they may leave it open.
	Refuses bool
	// Digresses says that they are no attempt to answer an open confirmation, so a yes after them may only acknowledge the reply.
	Digresses bool
}

// Kind is the chief thing that an utterance does.
type Kind uint8

// The kinds.
const (
	// Nothing is silence, words for a person who has the conversation, or words that only take Stances.
	Nothing Kind = iota
	// Acknowledges is a yes, a no or a shrug with no question to answer.
	Acknowledges
	Greets
	Thanks
	AsksForHelp
	StartsOver
	WantsPerson
	// Cancels drops the open questions.
	Cancels
	Forgets
	Replies
	// Corrects has a Change, unless what to change could not be told.
	Corrects
	AsksForMore
	// TakesOffer agrees to be answered without the words that could not be applied.
	TakesOffer
	Retries
	Requests
	// SpeaksOfWords does no more than Words says. AsksAgain runs the request in hand again, in the light of a lesson.
	SpeaksOfWords
	AsksAgain
)

// Answer is what some words say to one question.
type Answer struct {
	// Question indexes Context.Questions.
	Question int
	Says     Reply
	// Words are the user's own, as evidence.
	Words string

	Option   int
	Entities []string
	Names    []request.Name
	Bound    Bound
	// Field is the detail of an action that Value is for.
	Field, Value string
	Goals        []Goal
	// Doubtful says that Names came with words that make an action less than plainly requested.
	Doubtful bool
}

// Reply is the kind of an Answer.
type Reply uint8

// The replies.
const (
	// Misses has nothing to do with the question.
	Misses Reply = iota

	// These are about the question, and leave it as open as before.

	Hesitates
	DoesNotKnow
	FitsNobody
	FitsAll
	// TakesTooMany is "all of them" of more than MostTogether.
	TakesTooMany
	// Objects turns a bound down, and gives no other.
	Objects
	// Mismeasures gives a number that cannot be the bound.
	Mismeasures
	// AsksTerms asks how long the action in question takes, or what it costs.
	AsksTerms

	// These move it on.

	// Chooses takes Option.
	Chooses
	// Means settles on Entities; Narrows leaves them to choose from.
	Means
	Narrows
	// Renames puts Names[0] in place of the name in doubt; Supplies gives Names for a missing entity.
	Renames
	Supplies
	// Bounds gives Bound, and Fills gives Value.
	Bounds
	Fills
	// Intends puts Goals in place of the goal in doubt, and adds Names to the request.
	Intends
	Assents
	// Nods is a yes that may only acknowledge what was said in between.
	Nods
	// Refuses takes none of what was offered.
	Refuses
)

// MostTogether is how many entities "all of them" may stand for, each with a result of its own.
const MostTogether = 20

// Bound is a number with its comparison, which is "" where the vague word decides it.
type Bound struct {
	Op    string
	Value float64
}

// Change alters the request in hand. The zero Change alters nothing.
type Change struct {
	// Revised is the request with another period, filter, figure or type. Its names keep their places.
	Revised *request.Request
	// Unused are words that were meant to change it, and could not be applied.
	Unused string
	// Repicks take back what names were thought to mean. There are several if the words fit several choices.
	Repicks []Repick
	// Name takes the place of the name at Replaces.
	Name     *request.Name
	Replaces int
	// Bound is for the vague word that the last answer used, or that the request has yet to ask about.
	Bound *Bound
	// Options are those of Task.Settled that may be meant in place of the one that was taken.
	Options []int
	// Rebound and Reopens say that the words may as well be a bound, or one of Options, as a repick. Both are then asked again.
	Rebound, Reopens bool
}

// IsZero reports whether the change alters nothing.
func (c Change) IsZero() bool {
	return c.Revised == nil && c.Unused == "" && len(c.Repicks)+len(c.Options) == 0 && c.Name == nil && c.Bound == nil
}

// Repick is another choice among a name's contenders.
type Repick struct {
	// Choice indexes Context.Choices.
	Choice int
	// Left are the contenders that remain, and Sure says that the one is positively meant. With none, all are asked about.
	Left []string
	Sure bool
}

// Request is a new request, and what it asks for.
type Request struct {
	*request.Request
	// Text is what was read, which is a model's wording if the user has agreed to that.
	Text  string
	Goals []Goal
	// LeftOut are names that an action's clause does not govern.
	LeftOut []string
	// TurnsAway says that it was not understood, and asks the last question of something else: "and X?".
	TurnsAway bool
}

// Goal is one thing that a request asks for.
type Goal struct {
	Kind GoalKind
	// Part and Names index the request.
	Part  int
	Names []int
	// Text is its clause, and Aside what was said besides, which may be a reason.
	Text, Aside string

	// Intent is empty while Rivals, the close intents, are to be asked about.
	Intent string
	Rivals []string
	// Negated is "do not". Doubtful is anything less than a plain request.
	Negated, Doubtful bool
	// Instead is what a negated goal asks for in its place.
	Instead string

	// Lesson is the word that is to mean the goal's name, or one of its own meanings.
	Lesson *Lesson

	// Action and Fields are set on a goal in hand once it has been proposed.
	Action string
	Fields map[string]string
}

// GoalKind says who serves a goal. Conversations store its values.
type GoalKind string

// The kinds of goal.
const (
	// GraphGoal is a question to the graph; NamesGoal only grounds names.
	GraphGoal  GoalKind = "graph"
	NamesGoal  GoalKind = "names"
	IntentGoal GoalKind = "intent"
	// StandingGoal asks how an action is getting on, and TermsGoal on what terms it is done.
	StandingGoal GoalKind = "standing"
	TermsGoal    GoalKind = "terms"
	// StrayGoal is out of scope.
	StrayGoal GoalKind = "stray"
)

// Stance is what an utterance says of one earlier action.
type Stance struct {
	// Action indexes Context.Actions.
	Action int
	Takes  Side
}

// Side is how far an utterance goes against an action.
type Side uint8

// The sides, from the mildest.
const (
	// Accepts leaves the action alone, though the user should hear where it stands.
	Accepts Side = iota
	// Ignores is not understood, and leaves alone an action that took no yes.
	Ignores
	// Doubts may be meant to take it back, so its yes must be given again.
	Doubts
	Withdraws
)

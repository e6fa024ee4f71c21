package wire

import (
	"time"

	"grounder/dialog"
)

// Conversation is what has been said, what is open and what is settled.
type Conversation struct {
	ID        string     `json:"id"`
	CreatedAt time.Time  `json:"created_at"`
	ExpiresAt time.Time  `json:"expires_at" doc:"Each turn moves it on."`
	Language  string     `json:"language" example:"en"`
	Turns     []Turn     `json:"turns" doc:"In order."`
	Questions []Question `json:"questions" doc:"Those that are open."`
	Facts     []Fact     `json:"facts" doc:"Those that are live."`
	Actions   []Action   `json:"actions" doc:"In their present states."`
	Handoff   *Handoff   `json:"handoff" doc:"Set while the conversation is with a person."`
}

// ConversationList is a page of a key's conversations.
type ConversationList struct {
	Conversations []dialog.ListedConversation `json:"conversations" doc:"The latest first."`
}

// NewConversationList converts a page of conversations.
func NewConversationList(listed []dialog.ListedConversation) ConversationList {
	return ConversationList{orEmpty(listed)}
}

// Turn is one exchange. A person's reply to a hand-off has an empty request.
type Turn struct {
	Number   int            `json:"number" example:"1"`
	At       time.Time      `json:"at"`
	Request  GroundRequest  `json:"request"`
	Response GroundResponse `json:"response"`
	Model    []ModelCall    `json:"model" doc:"What the optional model answered in this turn."`
}

// NewConversation converts a conversation.
func NewConversation(c *dialog.Conversation) Conversation {
	return Conversation{
		ID: c.ID, CreatedAt: c.CreatedAt, ExpiresAt: c.ExpiresAt, Language: c.Language,
		Turns: list(c.Turns, newTurn), Questions: list(c.Questions, newQuestion), Facts: list(c.Facts, newFact),
		Actions: NewActions(c.Actions), Handoff: optional(c.Handoff, newHandoff),
	}
}

func newTurn(t dialog.Turn) Turn {
	return Turn{
		Number: t.Number, At: t.At, Request: newGroundRequest(t.Request), Response: NewGroundResponse(&t.Response),
		Model: list(t.Model, newModelCall),
	}
}

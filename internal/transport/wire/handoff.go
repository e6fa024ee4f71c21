package wire

import (
	"time"

	"grounder/dialog"
)

// HandoffList is a page of the queue of hand-offs.
type HandoffList struct {
	Handoffs []QueuedHandoff `json:"handoffs" doc:"Oldest first."`
}

// QueuedHandoff is one time that a conversation was given to a person.
type QueuedHandoff struct {
	ID             string     `json:"id" example:"h_izs7qx7vxowcu67wailj7aiibs"`
	ConversationID string     `json:"conversation_id"`
	State          string     `json:"state" enum:"open,closed"`
	Summary        string     `json:"summary" doc:"What the person needs to know, as a paragraph."`
	Handoff        Handoff    `json:"handoff" doc:"The parts of the summary."`
	AskedBy        *string    `json:"asked_by" doc:"The key whose conversation it is; null with no keys."`
	Language       string     `json:"language" example:"en"`
	OpenedAt       time.Time  `json:"opened_at"`
	ExpiresAt      time.Time  `json:"expires_at" doc:"When the conversation will have been idle too long for a reply."`
	ClosedAt       *time.Time `json:"closed_at"`
	ClosedBy       *string    `json:"closed_by" doc:"The key that closed it: the conversation's own if the user started over."`
	Turns          []Turn     `json:"turns" doc:"Those up to its closing, with the person's replies."`
	Actions        []Action   `json:"actions" doc:"The conversation's actions that wait, while the hand-off is open."`
}

// NewHandoffList converts a page of the queue.
func NewHandoffList(queue []dialog.QueuedHandoff) HandoffList {
	return HandoffList{list(queue, NewQueuedHandoff)}
}

// NewQueuedHandoff converts a hand-off.
func NewQueuedHandoff(h dialog.QueuedHandoff) QueuedHandoff {
	return QueuedHandoff{
		ID: h.ID, ConversationID: h.ConversationID, State: h.State, Summary: h.Briefing.Summary, Handoff: newHandoff(h.Briefing),
		AskedBy: orNull(h.AskedBy), Language: h.Language, OpenedAt: h.OpenedAt, ExpiresAt: h.ExpiresAt,
		ClosedAt: timeOrNull(h.ClosedAt), ClosedBy: orNull(h.ClosedBy),
		Turns: list(h.Turns, newTurn), Actions: NewActions(h.Actions),
	}
}

// HandoffReply is what the person who took over sends.
type HandoffReply struct {
	Text  string `json:"text,omitempty" doc:"Reaches the user whole. It may be left out when closing."`
	Close bool   `json:"close,omitempty" doc:"Gives the conversation back to the service."`
}

// PersonReply is what the person who took a conversation over has written in it.
type PersonReply struct {
	Turn   int       `json:"turn" doc:"The number of the turn that holds it."`
	At     time.Time `json:"at"`
	By     *string   `json:"by" doc:"The person's key; null with no keys."`
	Text   string    `json:"text"`
	Closed bool      `json:"closed" doc:"It gave the conversation back to the service."`
}

func newPersonReply(r dialog.PersonReply) PersonReply {
	return PersonReply{Turn: r.Turn, At: r.At, By: orNull(r.By), Text: r.Text, Closed: r.Closed}
}

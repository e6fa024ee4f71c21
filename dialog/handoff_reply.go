package dialog

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/policy"
)

// PersonReply is what the person who took a conversation over has written in it.
type PersonReply struct {
	// Turn is the number of the turn that holds it.
	Turn int       `json:"turn"`
	At   time.Time `json:"at"`
	// By names the person's key; empty with no keys.
	By   string `json:"by,omitempty"`
	Text string `json:"text,omitempty"`
	// Closed says that it gave the conversation back to the service.
	Closed bool `json:"closed,omitempty"`
}

// Reply adds a person's words to the conversation of an open hand-off, as a turn
// of their own, and the user's next turn passes them on. With closes, the text may
// be empty, and the service has the conversation back.
func (s *Service) Reply(ctx context.Context, caller Caller, handoffID, text string, closes bool) (*QueuedHandoff, error) {
	return s.Once("").Reply(ctx, caller, handoffID, text, closes)
}

// Reply is [Service.Reply] under the key.
func (o Once) Reply(ctx context.Context, caller Caller, handoffID, text string, closes bool) (*QueuedHandoff, error) {
	if err := cmp.Or(caller.require(Approver), o.service.config.Limits.checkText(text)); err != nil {
		return nil, err
	}
	reply := PersonReply{Text: strings.TrimSpace(text), Closed: closes}
	if reply.Text == "" && !closes {
		return nil, refuse(ErrInvalid, "the reply is empty: give text, or close the hand-off")
	}
	asked := struct {
		ID    string
		Reply PersonReply
	}{handoffID, reply}
	// A person's words answer no question, so they can as well follow a turn that won the race.
	return retried(errRaced, func() (*QueuedHandoff, error) {
		l := o.service.call(caller)
		return once(ctx, l, "reply", o.key, asked, func() (*QueuedHandoff, error) { return l.replyAsPerson(ctx, handoffID, reply) })
	})
}

func (l *call) replyAsPerson(ctx context.Context, handoffID string, reply PersonReply) (*QueuedHandoff, error) {
	row, c, err := l.readHandoff(ctx, handoffID)
	switch {
	case err != nil:
		return nil, err
	case row.State != store.HandoffOpen:
		return nil, refuse(ErrConflict, "the hand-off is closed")
	case l.expired(c) && reply.Text != "":
		return nil, refuse(ErrExpired, "the conversation expired at %s, so nobody would read this; close the hand-off with no text",
			c.row.ExpiresAt.Format(time.RFC3339))
	}
	queued, err := l.queued(ctx, row, c)
	if err != nil {
		return nil, err
	}
	c.state.Turns++
	reply.Turn, reply.At, reply.By = c.state.Turns, l.now, l.caller.Name
	c.state.Unread = newest(append(c.state.Unread, reply), mostRemembered)
	c.state.Attended = !reply.Closed
	if reply.Closed {
		// What the service could not do is the person's now, and must not lead to another hand-off.
		c.state.Earlier = c.state.previous()
		c.state.Handoff, c.state.Task, c.state.Wall = nil, nil, policy.Wall{}
		queued.State, queued.ClosedAt, queued.ClosedBy, queued.Actions = store.HandoffClosed, l.now, reply.By, nil
	}
	turn := Turn{Number: reply.Turn, At: l.now, Response: l.personResponse(c, reply)}
	queued.Turns, queued.ExpiresAt = append(queued.Turns, turn), l.renewed(c)

	response, responseErr := json.Marshal(turn.Response)
	traced, traceErr := json.Marshal(trace{ByPerson: true})
	if err := errors.Join(responseErr, traceErr); err != nil {
		return nil, err
	}
	change := store.Change{Turn: &store.Turn{ConversationID: c.row.ID, Number: turn.Number, At: l.now, Request: []byte("{}"), Response: response, Trace: traced}}
	return queued, commitAnswer(ctx, l, c, change, c.row.ID, queued)
}

func (l *call) personResponse(c *conversation, reply PersonReply) Response {
	message, status := reply.worded(l.voice.In(c.state.Language, nil)), HandedOff
	if reply.Closed {
		status = Resolved
	}
	return Response{
		ConversationID: c.row.ID, Turn: reply.Turn, Index: l.grounder.Index(), Status: status, Language: c.state.Language,
		Message: message, Preface: message, Replies: []PersonReply{reply}, Handoff: c.state.Handoff,
	}
}

func (r PersonReply) worded(speaker wording.Speaker) string {
	return speaker.Actions().PersonReply(r.Text, r.Closed)
}

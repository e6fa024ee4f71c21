package wire

import (
	"cmp"
	"time"

	"grounder/dialog"
)

// GroundRequest is one turn of a conversation.
type GroundRequest struct {
	ConversationID string    `json:"conversation_id,omitempty" doc:"Leave out to start a conversation."`
	Text           string    `json:"text,omitempty" doc:"What the person typed: a question, a reply or a correction."`
	Query          Form      `json:"query,omitzero" doc:"A question as data, in place of text."`
	Mentions       []Name    `json:"mentions,omitempty" doc:"Names that the caller has found itself. No other is then sought in the text."`
	Answers        []Answer  `json:"answers,omitempty" doc:"Answers to open questions."`
	Execute        *bool     `json:"execute,omitempty" doc:"False grounds and plans, and runs nothing. True if left out."`
	Limit          int       `json:"limit,omitempty" doc:"Rows in each result and its table: 20 if left out, at most 10,000." example:"20"`
	Offset         int       `json:"offset,omitempty" doc:"Rows to skip."`
	Now            time.Time `json:"now,omitzero" doc:"The time that calendar words refer to in this turn." example:"2026-03-18T10:00:00+09:00"`
	Language       string    `json:"language,omitempty" doc:"ko or en; that of the conversation's text if left out." example:"en"`
	Within         Within    `json:"within,omitempty" doc:"{type: {attribute: [values]}}: hides those types' other nodes. A conversation keeps its first."`
	User           string    `json:"user,omitempty" doc:"Your own id for the person, whose taught words are then kept."`
}

// Name is a name that the caller has found.
type Name struct {
	Text string `json:"text" example:"Acme"`
	Type string `json:"type,omitempty" doc:"A type of the domain, if known."`
}

// Answer replies to an open question with one of its options, or in words.
type Answer struct {
	QuestionID string `json:"question_id"`
	OptionID   string `json:"option_id,omitempty"`
	Text       string `json:"text,omitempty"`
}

// Dialog returns the request as the service takes it. It fails only on a faulty form or within.
func (r GroundRequest) Dialog() (dialog.Request, error) {
	question, err := r.Query.question()
	within, withinErr := r.Within.Grounding()
	return dialog.Request{
		User:           r.User,
		Within:         within,
		Query:          question,
		ConversationID: r.ConversationID,
		Text:           r.Text,
		Mentions:       list(r.Mentions, func(n Name) dialog.Name { return dialog.Name(n) }),
		Answers:        list(r.Answers, func(a Answer) dialog.Answer { return dialog.Answer(a) }),
		PlanOnly:       r.Execute != nil && !*r.Execute,
		Page:           dialog.Page{Limit: r.Limit, Offset: r.Offset},
		Now:            r.Now,
		Language:       r.Language,
	}, cmp.Or(err, withinErr)
}

// newGroundRequest is the inverse of [GroundRequest.Dialog], but for the user.
func newGroundRequest(r dialog.Request) GroundRequest {
	request := GroundRequest{
		Within:         newWithin(r.Within),
		Query:          newForm(r.Query),
		ConversationID: r.ConversationID,
		Text:           r.Text,
		Mentions:       list(r.Mentions, func(n dialog.Name) Name { return Name(n) }),
		Answers:        list(r.Answers, func(a dialog.Answer) Answer { return Answer(a) }),
		Limit:          r.Page.Limit,
		Offset:         r.Page.Offset,
		Now:            r.Now,
		Language:       r.Language,
	}
	if r.PlanOnly {
		request.Execute = new(false)
	}
	return request
}

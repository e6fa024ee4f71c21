package wire

import (
	"time"

	"grounder/dialog"
	"grounder/graphdb"
)

// GroundResponse is the outcome of a turn.
type GroundResponse struct {
	ConversationID string        `json:"conversation_id" doc:"Send it with the next turn."`
	Turn           int           `json:"turn" doc:"Counts from 1." example:"1"`
	Index          Index         `json:"index"`
	Status         string        `json:"status" enum:"resolved,clarify,partial,fallback,waiting,handoff,cancelled" example:"clarify"`
	Language       string        `json:"language" doc:"The language of the message." example:"en"`
	Message        string        `json:"message" doc:"What to show the person, with each question and its numbered options."`
	Preface        string        `json:"preface" doc:"The message without its questions, for a caller that draws those itself."`
	Intent         *string       `json:"intent" doc:"The declared intent's name."`
	Mentions       []Mention     `json:"mentions" doc:"The names of the request in hand, also on a reply's turn."`
	Terms          []Term        `json:"terms" doc:"Each filter and measure that was recognised, whether or not a question could be read."`
	Schema         []SchemaWord  `json:"schema" doc:"The words that named a type, an attribute or a relation."`
	Questions      []Question    `json:"questions" doc:"What to ask the person."`
	Period         *Period       `json:"period" doc:"The request's first period."`
	Results        []Result      `json:"results" doc:"One for each settled part, in the order asked."`
	Unused         []string      `json:"unused" doc:"Words that carried meaning and could not be applied."`
	Facts          []Fact        `json:"facts" doc:"What the conversation has settled."`
	Action         *Action       `json:"action" doc:"The action that the conversation has reached."`
	Actions        []Action      `json:"actions" doc:"Every action that this turn moved or has news of."`
	Handoff        *Handoff      `json:"handoff" doc:"Set when a person is to take over."`
	Replies        []PersonReply `json:"replies" doc:"What the person who took over has written since the last turn. The message starts with it."`
	Path           []string      `json:"path" doc:"The flow's nodes that this turn went through."`
}

// NewGroundResponse converts the outcome of a turn.
func NewGroundResponse(r *dialog.Response) GroundResponse {
	return GroundResponse{
		ConversationID: r.ConversationID,
		Turn:           r.Turn,
		Index:          NewIndex(r.Index),
		Status:         string(r.Status),
		Language:       r.Language,
		Message:        r.Message,
		Preface:        r.Preface,
		Intent:         orNull(r.Intent),
		Mentions:       list(r.Mentions, newMention),
		Terms:          list(r.Terms, newTerm),
		Schema:         list(r.Schema, newSchemaWord),
		Questions:      list(r.Questions, newQuestion),
		Period:         optional(r.Period, newPeriod),
		Results:        NewResults(r.Results),
		Unused:         orEmpty(r.Unused),
		Facts:          list(r.Facts, newFact),
		Action:         optional(r.Action, NewAction),
		Actions:        NewActions(r.Actions),
		Handoff:        optional(r.Handoff, newHandoff),
		Replies:        list(r.Replies, newPersonReply),
		Path:           orEmpty(r.Path),
	}
}

// Mention is a name in a request.
type Mention struct {
	Match
	Start int `json:"start" doc:"In code points of the text that it came from."`
	End   int `json:"end" doc:"Exclusive."`
}

func newMention(m dialog.Mention) Mention {
	return Mention{Match: newMatch(m.Mention), Start: m.Start, End: m.End}
}

// Term is a business word in the graph's own names.
type Term struct {
	Text     string `json:"text" doc:"The words as typed."`
	Label    string `json:"label" doc:"The label of the nodes that it is about."`
	Property string `json:"property"`
	Op       string `json:"op" example:"in"`
	Values   []any  `json:"values" doc:"Strings, numbers or booleans, as the graph stores them. Times are in RFC 3339."`
	Start    int    `json:"start" doc:"In code points of the request's text. With end, 0 for a form and for a vague word."`
	End      int    `json:"end"`
	Open     bool   `json:"open" doc:"The words may be meant of another property, or in another sense. Do not apply the term as it stands."`
}

// SchemaWord is some words that name a part of the graph's schema.
type SchemaWord struct {
	Text         string  `json:"text"`
	Start        int     `json:"start" doc:"In code points of the request's text."`
	End          int     `json:"end"`
	Label        *string `json:"label"`
	Property     *string `json:"property"`
	Relationship *string `json:"relationship"`
}

func newSchemaWord(w dialog.SchemaWord) SchemaWord {
	return SchemaWord{w.Text, w.Start, w.End, orNull(w.Label), orNull(w.Property), orNull(w.Relationship)}
}

func newTerm(t dialog.Term) Term {
	return Term{Text: t.Text, Label: t.Label, Property: t.Property, Op: t.Op, Values: list(t.Values, graphdb.Value.Native), Start: t.Start, End: t.End, Open: t.Open}
}

// Question is something to ask the person.
type Question struct {
	ID      string   `json:"id"`
	Kind    string   `json:"kind" enum:"entity,threshold,relation,slot,confirm,intent,reading,term" example:"entity"`
	Text    string   `json:"text"`
	About   *string  `json:"about" doc:"The type, attribute or field that is asked for."`
	Options []Option `json:"options" doc:"At most five. Where there are more values, any may be typed."`
	Default *string  `json:"default" doc:"The id of the option that a plain yes takes."`
}

// Option is one answer to a question.
type Option struct {
	ID       string   `json:"id"`
	Label    string   `json:"label"`
	Entities []string `json:"entities" doc:"The ids that the option leaves."`
	Earlier  bool     `json:"earlier,omitempty" doc:"The user chose it last time."`
}

func newQuestion(q dialog.Question) Question {
	return Question{
		ID: q.ID, Kind: string(q.Kind), Text: q.Text, About: orNull(q.About), Default: orNull(q.Default),
		Options: list(q.Options, func(o dialog.Option) Option {
			return Option{ID: o.ID, Label: o.Label, Entities: orEmpty(o.Entities), Earlier: o.Earlier}
		}),
	}
}

// Period is a stretch of time in the domain's zone.
type Period struct {
	Text     string    `json:"text" example:"last week"`
	Start    time.Time `json:"start,omitzero" doc:"Left out when there is no start." example:"2026-03-09T00:00:00+09:00"`
	End      time.Time `json:"end,omitzero" doc:"Exclusive. Left out when there is no end." example:"2026-03-16T00:00:00+09:00"`
	Label    string    `json:"label,omitempty" doc:"With property, the date that the request's period filters, if that is known."`
	Property string    `json:"property,omitempty"`
}

func newPeriod(p dialog.Period) Period { return Period(p) }

// Fact is something that the conversation has settled and will not ask again.
type Fact struct {
	ID        string     `json:"id"`
	Kind      string     `json:"kind" doc:"alias, subject, threshold, relation, term, reading, or unknown (the person cannot say)." example:"alias"`
	Key       string     `json:"key"`
	Value     string     `json:"value"`
	Label     string     `json:"label" doc:"The value as a person would read it."`
	Evidence  string     `json:"evidence" doc:"What the person said that settled it."`
	Scope     string     `json:"scope" enum:"request,topic,conversation,user,domain" example:"conversation"`
	ExpiresAt *time.Time `json:"expires_at"`
}

func newFact(f dialog.Fact) Fact {
	return Fact{ID: f.ID, Kind: f.Kind, Key: f.Key, Value: f.Value, Label: f.Label,
		Evidence: f.Evidence, Scope: string(f.Scope), ExpiresAt: timeOrNull(f.ExpiresAt)}
}

func timeOrNull(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return &t
}

// Handoff is what a person needs to take a conversation over.
type Handoff struct {
	Blocked  string   `json:"blocked" doc:"What cannot go on."`
	Tried    []string `json:"tried"`
	Known    []string `json:"known"`
	Cause    *string  `json:"cause" doc:"The believed cause, when an action kept failing."`
	Question string   `json:"question" doc:"The one question for the person who takes over."`
	Default  string   `json:"default" doc:"What to do if nobody answers it."`
	Summary  string   `json:"summary" doc:"All of the above as a paragraph."`
}

func newHandoff(h dialog.Handoff) Handoff {
	return Handoff{Blocked: h.Blocked, Tried: orEmpty(h.Tried), Known: orEmpty(h.Known),
		Cause: orNull(h.Cause), Question: h.Question, Default: h.Default, Summary: h.Summary}
}

package dialog

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// Request is one turn of a conversation.
type Request struct {
	// ConversationID is empty to start a conversation.
	ConversationID string `json:"conversation_id,omitempty"`
	// Text is what the person typed.
	Text string `json:"text,omitempty"`
	// Query is a question as data, in place of Text. If it is faulty, the error is an [ErrInvalid] that holds [query.Faults].
	Query *query.Question `json:"query,omitempty"`
	// Mentions are names that the caller has found itself. No other is then sought in Text.
	Mentions []Name   `json:"mentions,omitempty"`
	Answers  []Answer `json:"answers,omitempty"`
	// PlanOnly grounds and plans, and runs nothing.
	PlanOnly bool `json:"plan_only,omitempty"`
	// Page pages the rows. Sent with nothing to say, it pages the last answer.
	Page Page `json:"page,omitzero"`
	// Now is what calendar words refer to; zero means the domain's "as_of", else the clock.
	Now time.Time `json:"now,omitzero"`
	// Language is "ko" or "en"; empty follows the conversation's text.
	Language string `json:"language,omitempty"`
	// Within hides nodes from the conversation that the request starts. A later turn may repeat it, and cannot change it.
	Within grounding.Within `json:"within,omitempty"`
	// User is the caller's own id for the person, whose words are then kept between conversations. A conversation keeps its first.
	User string `json:"user,omitempty"`
	// IdempotencyKey makes a repeat of the request return the first answer.
	IdempotencyKey string `json:"-"`
}

// Name is a name that a caller has found, with its type if known.
type Name struct {
	Text string `json:"text"`
	Type string `json:"type,omitempty"`
}

// Answer replies to an open question with one of its options, or in words.
type Answer struct {
	QuestionID string `json:"question_id"`
	OptionID   string `json:"option_id,omitempty"`
	Text       string `json:"text,omitempty"`
}

// Page selects part of a list. A zero Limit means the default.
type Page struct {
	Limit  int `json:"limit,omitempty"`
	Offset int `json:"offset,omitempty"`
}

// Limits bound what one call may bring. A zero field takes its value from [DefaultLimits].
type Limits struct {
	// Text is the code points in a text or a name.
	Text int
	// Mentions is the names, and the answers, in a turn.
	Mentions int
	// Batch is the queries in a match.
	Batch int
	// Turns is the turns in a conversation.
	Turns int
	// Time is how long the graph may take over one question.
	Time time.Duration
}

const (
	defaultRows = 20
	mostRows    = 10_000
)

// DefaultLimits returns limits that are above what users really bring.
func DefaultLimits() Limits {
	return Limits{Text: 4000, Mentions: 50, Batch: 1000, Turns: 2000, Time: 30 * time.Second}
}

func (l Limits) withDefaults() Limits {
	usual := DefaultLimits()
	return Limits{
		Text:     cmp.Or(l.Text, usual.Text),
		Mentions: cmp.Or(l.Mentions, usual.Mentions),
		Batch:    cmp.Or(l.Batch, usual.Batch),
		Turns:    cmp.Or(l.Turns, usual.Turns),
		Time:     cmp.Or(l.Time, usual.Time),
	}
}

func (l Limits) checkText(text string) error {
	if !utf8.ValidString(text) {
		return refuse(ErrInvalid, "the text is not valid UTF-8")
	}
	if utf8.RuneCountInString(text) > l.Text {
		return refuse(ErrLimit, "the text is over the text limit of %d characters", l.Text)
	}
	return nil
}

func (l Limits) checkName(o *ontology.Ontology, name string, types ...string) error {
	if strings.TrimSpace(name) == "" {
		return refuse(ErrInvalid, "a name to look up has an empty text")
	}
	for _, typ := range types {
		if typ != "" && o.Type(typ) == nil {
			return refuse(ErrInvalid, "unknown type %q; the types are: %s", typ, strings.Join(typeNames(o), ", "))
		}
	}
	return l.checkText(name)
}

func typeNames(o *ontology.Ontology) []string {
	return lists.Map(o.Types, func(t *ontology.Type) string { return t.Name })
}

func (p Page) check() error {
	if p.Limit < 0 || p.Offset < 0 {
		return refuse(ErrInvalid, "limit and offset cannot be negative")
	}
	if p.Limit > mostRows {
		return refuse(ErrLimit, "limit is over the row limit of %d", mostRows)
	}
	return nil
}

// today returns the moment that "today" refers to.
func (r Request) today(o *ontology.Ontology, clock time.Time) time.Time {
	for _, moment := range []time.Time{r.Now, o.AsOf} {
		if !moment.IsZero() {
			return moment.In(o.Zone)
		}
	}
	return clock.In(o.Zone)
}

// silent reports whether the request says nothing.
func (r Request) silent() bool {
	return strings.TrimSpace(r.Text) == "" && len(r.Mentions) == 0 && len(r.Answers) == 0 && r.Query == nil
}

var errEmpty = refuse(ErrInvalid, "the request is empty: give text, query, mentions or answers")

func (r Request) check(o *ontology.Ontology, limits Limits) error {
	switch {
	case r.silent() && r.ConversationID == "":
		return errEmpty
	case r.Query != nil && (strings.TrimSpace(r.Text) != "" || len(r.Mentions)+len(r.Answers) > 0):
		return refuse(ErrInvalid, "query stands in place of text, mentions and answers: give it alone")
	case len(r.Answers) > 0 && r.ConversationID == "":
		return refuse(ErrInvalid, "answers need the conversation_id of their questions")
	case r.Language != "" && r.Language != "ko" && r.Language != "en":
		return refuse(ErrInvalid, "language must be ko or en")
	case len(r.Mentions) > limits.Mentions || len(r.Answers) > limits.Mentions:
		return refuse(ErrLimit, "the request is over the mentions limit of %d", limits.Mentions)
	}
	for _, name := range r.Mentions {
		if err := limits.checkName(o, name.Text, name.Type); err != nil {
			return err
		}
	}
	for _, answer := range r.Answers {
		if (answer.OptionID == "") == (strings.TrimSpace(answer.Text) == "") {
			return refuse(ErrInvalid, "an answer needs either option_id or text")
		}
		if err := limits.checkText(answer.Text); err != nil {
			return err
		}
	}
	return cmp.Or(limits.checkText(r.Text), limits.checkWithin(r.Within), checkUser(r.User), r.Page.check())
}

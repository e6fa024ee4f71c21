package dialog

import (
	"time"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/policy"
	"grounder/query"
)

// Status says where a request stands after a turn.
type Status string

// The statuses.
const (
	Resolved Status = "resolved"
	// Clarify waits for an answer to the questions.
	Clarify Status = "clarify"
	// Partial has its names grounded, but words that could not be applied.
	Partial Status = "partial"
	// Fallback matched nothing, or is not something that the service does.
	Fallback Status = "fallback"
	// Waiting waits for an approver.
	Waiting Status = "waiting"
	// HandedOff is with a person until the user starts over.
	HandedOff Status = "handoff"
	Cancelled Status = "cancelled"
)

// Response is the outcome of a turn. Conversations store it as JSON.
type Response struct {
	ConversationID string              `json:"conversation_id"`
	Turn           int                 `json:"turn"`
	Index          grounding.IndexInfo `json:"index"`
	Status         Status              `json:"status"`
	Language       string              `json:"language"`
	// Message is all that the person is shown: Preface, then each question with its numbered options.
	Message string `json:"message"`
	// Preface is the message without its questions, for a caller that draws those itself.
	Preface   string       `json:"preface,omitempty"`
	Intent    string       `json:"intent,omitempty"`
	Mentions  []Mention    `json:"mentions,omitempty"`
	Terms     []Term       `json:"terms,omitempty"`
	Schema    []SchemaWord `json:"schema,omitempty"`
	Questions []Question   `json:"questions,omitempty"`
	Period    *Period      `json:"period,omitempty"`
	Results   []Result     `json:"results,omitempty"`
	Unused    []string     `json:"unused,omitempty"`
	Facts     []Fact       `json:"facts,omitempty"`
	// Action is the last of Actions: the one that the conversation has reached.
	Action *Action `json:"action,omitempty"`
	// Actions are all that this turn moved or has news of.
	Actions []Action `json:"actions,omitempty"`
	Handoff *Handoff `json:"handoff,omitempty"`
	// Replies are what a person has written since the user's last turn. Message starts with them.
	Replies []PersonReply `json:"replies,omitempty"`
	// Path lists the nodes of the [Flow] that the turn went through.
	Path []string `json:"path"`
}

// Mention is a grounded name, with its place in code points of the text that it came from.
type Mention struct {
	grounding.Mention
	Start int `json:"start"`
	End   int `json:"end"`
}

// Term is a recognised concept, value, comparison, measure or threshold, in the graph's own names.
type Term struct {
	Text     string          `json:"text"`
	Label    string          `json:"label"`
	Property string          `json:"property"`
	Op       string          `json:"op"`
	Values   []graphdb.Value `json:"values,omitempty"`
	// Start and End are code points of the request's text. Both are 0 for a form and for a vague word.
	Start int `json:"start,omitempty"`
	End   int `json:"end,omitempty"`
	// Open says that the words may be meant of another property, or in another sense, so the term is not to be applied as it stands.
	Open bool `json:"open,omitempty"`
}

// SchemaWord is some words that name a type, an attribute or a relation, in the graph's own names.
type SchemaWord struct {
	Text         string `json:"text"`
	Start        int    `json:"start"`
	End          int    `json:"end"`
	Label        string `json:"label,omitempty"`
	Property     string `json:"property,omitempty"`
	Relationship string `json:"relationship,omitempty"`
}

// QuestionKind says what a question settles.
type QuestionKind string

// The kinds of question.
const (
	EntityQuestion    QuestionKind = "entity"
	ThresholdQuestion QuestionKind = "threshold"
	RelationQuestion  QuestionKind = "relation"
	SlotQuestion      QuestionKind = "slot"
	ConfirmQuestion   QuestionKind = "confirm"
	IntentQuestion    QuestionKind = "intent"
	// ReadingQuestion asks what a sentence means, and TermQuestion what one of its words does.
	ReadingQuestion QuestionKind = "reading"
	TermQuestion    QuestionKind = "term"
)

// Question is something that the user is asked.
type Question struct {
	ID   string       `json:"id"`
	Kind QuestionKind `json:"kind"`
	Text string       `json:"text"`
	// About names the type, attribute or field that is asked for.
	About   string   `json:"about,omitempty"`
	Options []Option `json:"options,omitempty"`
	// Default is the id of the option that a plain yes takes. A confirmation has none.
	Default string `json:"default,omitempty"`
}

// Option is one answer to a question.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Entities are the ids that the option leaves.
	Entities []string `json:"entities,omitempty"`
	// Earlier marks what the user chose last time. It is then the first option, and the default.
	Earlier bool `json:"earlier,omitempty"`
}

// Period is a stretch of time in the domain's zone, end exclusive. An open end is zero.
type Period struct {
	Text  string    `json:"text"`
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	// Label and Property are the date that a request's period filters, if that is known.
	Label    string `json:"label,omitempty"`
	Property string `json:"property,omitempty"`
}

// Result answers one settled part of a request.
type Result struct {
	Type     string   `json:"type"`
	Subjects []string `json:"subjects,omitempty"`
	Period   *Period  `json:"period,omitempty"`
	// Shape is what was asked for: "figure", "list" or "describe".
	Shape string `json:"shape"`
	// Caption says what was counted, summed or listed, in the turn's language.
	Caption string `json:"caption,omitempty"`
	// Listing is the stretch of the preface that only recites Rows, for a caller that draws them to cut.
	Listing string `json:"listing,omitempty"`
	// Value is the count, sum or average; nil when only planned, or an average of nothing.
	Value *float64 `json:"value,omitempty"`
	// Unit is that of a sum or an average.
	Unit      string     `json:"unit,omitempty"`
	Threshold *Threshold `json:"threshold,omitempty"`
	Rows      []Row      `json:"rows,omitempty"`
	More      bool       `json:"more,omitempty"`
	Groups    []Group    `json:"groups,omitempty"`
	Cypher    string     `json:"cypher"`
	// Parameters hold JSON values.
	Parameters map[string]any `json:"parameters,omitempty"`

	// Query is the question that was answered, with its names as they were said.
	Query *query.Question `json:"query,omitempty"`
	// Table is nil when the question was only planned.
	Table *Table `json:"table,omitempty"`
	// TableCypher gives the table's rows on Neo4j.
	TableCypher     string         `json:"table_cypher,omitempty"`
	TableParameters map[string]any `json:"table_parameters,omitempty"`
	// Costs are the guesses that the reading of a sentence rests on.
	Costs []Cost `json:"costs,omitempty"`
}

// Cost is one named guess. A reading is as sure as [policy.Certain] less its costs.
type Cost struct {
	Name  string       `json:"name"`
	Value policy.Score `json:"value"`
	// Word is what was guessed at, if it was one word, and Meaning what it was taken as.
	Word    string `json:"word,omitempty"`
	Meaning string `json:"meaning,omitempty"`
}

// Threshold is the bound that a result was held to. Met is nil when only planned.
// Where the bound filters the rows, it is met when any row is left.
type Threshold struct {
	Op    string  `json:"op"`
	Value float64 `json:"value"`
	Met   *bool   `json:"met,omitempty"`
}

// Row is one of the entities that were counted.
type Row struct {
	ID         string                   `json:"id"`
	Name       string                   `json:"name"`
	Properties map[string]graphdb.Value `json:"properties,omitempty"`
	// Metric is the figure that the row was ranked by.
	Metric graphdb.Value `json:"metric,omitzero"`
}

// Group is the figure for one value of a grouping.
type Group struct {
	Key string `json:"key"`
	// Entity is the id of the neighbour, when grouped by one.
	Entity string        `json:"entity,omitempty"`
	Value  graphdb.Value `json:"value"`
}

// Scope says how long a fact lives.
type Scope string

// The scopes.
const (
	// RequestScope ends with the request.
	RequestScope Scope = "request"
	// TopicScope ends when another entity of that type becomes the subject.
	TopicScope Scope = "topic"
	// ConversationScope ends with the conversation.
	ConversationScope Scope = "conversation"
	// UserScope lasts until the user's word is forgotten, and DomainScope serves everyone.
	UserScope   Scope = "user"
	DomainScope Scope = "domain"
)

// Fact is something that the conversation has settled and will not ask again.
type Fact struct {
	ID string `json:"id"`
	// Kind is "alias", "subject", "threshold", "relation", "term", "reading" or "unknown" (the user cannot say).
	Kind  string `json:"kind"`
	Key   string `json:"key"`
	Value string `json:"value"`
	// Label is the value as a person would read it.
	Label string `json:"label"`
	// Evidence is what the user said that settled it.
	Evidence  string    `json:"evidence"`
	Scope     Scope     `json:"scope"`
	ExpiresAt time.Time `json:"expires_at,omitzero"`
}

// Handoff is what a person needs to take a conversation over.
type Handoff struct {
	Blocked string   `json:"blocked"`
	Tried   []string `json:"tried,omitempty"`
	Known   []string `json:"known,omitempty"`
	// Cause is the believed cause, when an action kept failing.
	Cause    string `json:"cause,omitempty"`
	Question string `json:"question"`
	Default  string `json:"default"`
	// Summary is all of the above as a paragraph.
	Summary string `json:"summary"`
}

// Action is something that a caller wants to run, and where the gate has it.
type Action struct {
	ID             string `json:"id"`
	ConversationID string `json:"conversation_id"`
	Name           string `json:"name"`
	// Arguments map a type to an entity id.
	Arguments map[string]string `json:"arguments,omitempty"`
	Fields    map[string]string `json:"fields,omitempty"`
	// State is one of [ActionStates].
	State string `json:"state"`
	// Rule names the row of the gate that decided.
	Rule string `json:"rule"`
	// Reason is why the action is in its state: the gate's words, the approver's, or the outcome's detail.
	Reason string `json:"reason"`
	// Summary is the action and the graph's values, as the user and the approver are shown them.
	Summary   string    `json:"summary"`
	CreatedAt time.Time `json:"created_at"`
	// ExpiresAt is zero once the action no longer waits.
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	// AskedBy names the key that proposed it; empty with no keys.
	AskedBy string `json:"asked_by,omitempty"`
	// Earlier holds, oldest first, the latest decisions on the same arguments. Only an
	// approver gets them, on reading an action that needs approval.
	Earlier []EarlierDecision `json:"earlier_decisions,omitempty"`
	// Question is the confirmation that a proposal has just opened.
	Question *Question `json:"question,omitempty"`
	// Handoff is set once the failure budget is spent.
	Handoff *Handoff `json:"handoff,omitempty"`
}

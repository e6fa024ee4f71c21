package wire

import (
	"time"

	"grounder/graphdb"
	"grounder/grounding"
)

// MatchRequest is a batch of names to look up.
type MatchRequest struct {
	Queries []Query `json:"queries" doc:"The names; up to 1,000 unless the server sets another batch limit."`
	Within  Within  `json:"within,omitempty" doc:"{type: {attribute: [values]}}: hides those types' other nodes."`
	User    string  `json:"user,omitempty" doc:"The person whose taught words apply."`
}

// Query is a name to look up.
type Query struct {
	Text  string `json:"text" doc:"The name as someone typed it." example:"Acme"`
	Type  string `json:"type,omitempty" doc:"A type of the domain; all of them if left out."`
	Limit int    `json:"limit,omitempty" doc:"How many candidates to return, 5 if left out. It does not change the decision." example:"5"`

	Attribute string `json:"attribute,omitempty" doc:"With type: look the text up among this attribute's stored values."`
}

// Grounding returns the batch as the service takes it.
func (r MatchRequest) Grounding() []grounding.Query {
	return list(r.Queries, func(q Query) grounding.Query {
		query := grounding.Query{Text: q.Text, Limit: q.Limit, Attribute: q.Attribute}
		if q.Type != "" {
			query.Types = []string{q.Type}
		}
		return query
	})
}

// MatchResponse answers a MatchRequest.
type MatchResponse struct {
	Index   Index   `json:"index"`
	Results []Match `json:"results" doc:"One for each query, in order."`
}

// NewMatchResponse converts the mentions of a batch.
func NewMatchResponse(mentions []grounding.Mention, index grounding.IndexInfo) MatchResponse {
	return MatchResponse{Index: NewIndex(index), Results: list(mentions, newMatch)}
}

// Index identifies the index of names that answered.
type Index struct {
	Revision string    `json:"revision" doc:"The same for the same domain and names." example:"9f2c41d0"`
	BuiltAt  time.Time `json:"built_at" example:"2026-03-18T01:00:00Z"`
	Names    int       `json:"names" doc:"How many names it holds." example:"48"`
}

// NewIndex converts an index's description.
func NewIndex(index grounding.IndexInfo) Index {
	return Index{Revision: index.Revision, BuiltAt: index.BuiltAt, Names: index.Names}
}

// Match is a name, what it may mean, and the decision on it.
type Match struct {
	Text       string      `json:"text" example:"Acme"`
	Decision   string      `json:"decision" enum:"resolve,clarify,fallback" example:"resolve"`
	Rule       string      `json:"rule" enum:"fact,no_candidate,conflict,single,lead,evidence,close" doc:"The row of the policy that decided." example:"lead"`
	Margin     float64     `json:"margin" doc:"The best candidate's lead over the next." example:"0.25"`
	Entity     *string     `json:"entity" doc:"The entity's id, when the decision is resolve. Null for an attribute's value." example:"type:key"`
	Binding    *Binding    `json:"binding" doc:"How to find the entity in a query of your own, when the decision is resolve."`
	Spellings  []any       `json:"spellings,omitempty" doc:"For an attribute's value that resolved: every way in which the graph stores it, the binding's first."`
	Candidates []Candidate `json:"candidates" doc:"Best first, ties by id, near misses included."`
	Open       []string    `json:"open" doc:"The ids of all that are still in doubt, whatever the limit."`
	Evidence   []string    `json:"evidence" doc:"The words that were weighed besides the name."`
}

func newMatch(m grounding.Mention) Match {
	return Match{
		Text: m.Text, Decision: string(m.Decision), Rule: string(m.Rule), Margin: m.Margin.Share(),
		Entity: orNull(m.Entity), Binding: optional(m.Binding, newBinding),
		Spellings:  list(m.Spellings, graphdb.Value.Native),
		Candidates: list(m.Candidates, newCandidate), Open: orEmpty(m.Open), Evidence: orEmpty(m.Evidence),
	}
}

// Binding finds an entity in the graph.
type Binding struct {
	Label    string `json:"label" doc:"The node's label."`
	Property string `json:"property" doc:"Its key property, or the attribute that was asked about." example:"id"`
	Value    any    `json:"value" doc:"The key or value, typed as the graph stores it."`
}

func newBinding(b grounding.Binding) Binding {
	return Binding{Label: b.Label, Property: b.Property, Value: b.Value.Native()}
}

// Candidate is an entity that a name may mean.
type Candidate struct {
	ID      string      `json:"id" example:"type:key"`
	Type    string      `json:"type"`
	Name    string      `json:"name" example:"Acme Ltd."`
	Score   float64     `json:"score" minimum:"0" maximum:"1" doc:"How sure the name alone makes us, in whole thousandths." example:"0.98"`
	Valid   bool        `json:"valid" doc:"False for a near miss."`
	Matched string      `json:"matched" doc:"The name, alias or code that scored best." example:"Acme Ltd."`
	Parts   []ScorePart `json:"parts" doc:"Why it scored so; they add up to the score."`
	Fit     *string     `json:"fit" doc:"How evidence bears on it: fits, contradicts or unknown. Null if none was given."`
}

// ScorePart is one named reason for a score.
type ScorePart struct {
	Name  string  `json:"name"`
	Value float64 `json:"value" example:"-0.02"`
}

func newCandidate(c grounding.Candidate) Candidate {
	return Candidate{
		ID: c.ID, Type: c.Type, Name: c.Name, Score: c.Score.Share(), Valid: c.Valid, Matched: c.Matched,
		Fit: orNull(string(c.Fit)),
		Parts: list(c.Parts, func(p grounding.ScorePart) ScorePart {
			return ScorePart{Name: p.Name, Value: p.Value.Share()}
		}),
	}
}

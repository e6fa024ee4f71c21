package dialog

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
)

// trace is what a turn leaves for measuring the quality of its questions. It is stored as JSON.
type trace struct {
	// Request numbers the request in hand; 0 when the turn was not part of one.
	Request int `json:"request,omitempty"`
	// ByPerson marks a reply to a hand-off, which is no turn of the user's.
	ByPerson bool `json:"by_person,omitempty"`
	// Answered says that the request got its answer from the graph in this turn.
	Answered bool         `json:"answered,omitempty"`
	Asked    []askedTrace `json:"asked,omitempty"`
	Heard    []heardTrace `json:"heard,omitempty"`
	// Corrected is the kind of thing that the user took back.
	Corrected QuestionKind `json:"corrected,omitempty"`
	// Names are those of a new request that did not resolve.
	Names []nameTrace `json:"names,omitempty"`
	// Missed are the words of a new request that were not understood.
	Missed  []string    `json:"missed,omitempty"`
	Actions []string    `json:"actions,omitempty"`
	Model   []ModelCall `json:"model,omitempty"`
	// Answer is kept when a result has rows that the response does not hold.
	Answer *answerTrace `json:"answer,omitempty"`
}

type askedTrace struct {
	Key  string       `json:"key"`
	Kind QuestionKind `json:"kind"`
	// Again says that the conversation had already settled this.
	Again bool `json:"again,omitempty"`
	// Matters says whether the options led to different results; nil if that could not be told.
	Matters *bool `json:"matters,omitempty"`
}

type heardTrace struct {
	Key      string       `json:"key"`
	Kind     QuestionKind `json:"kind"`
	Settled  bool         `json:"settled,omitempty"`
	Rejected bool         `json:"rejected,omitempty"`
}

type nameTrace struct {
	Text     string          `json:"text"`
	Decision policy.Decision `json:"decision"`
}

// answerTrace is what it takes to run an answer again, for another page.
type answerTrace struct {
	Format  int              `json:"format"`
	Request *request.Request `json:"request"`
	Agreed  resolve.Agreed   `json:"agreed"`
	Parts   []int            `json:"parts"`
	Now     time.Time        `json:"now,omitzero"`
	// Trimmed says that the user took what was left without some words.
	Trimmed bool `json:"trimmed,omitempty"`
}

// lasting are the kinds of question whose answer holds beyond their request.
var lasting = []QuestionKind{EntityQuestion, ThresholdQuestion, RelationQuestion, TermQuestion, ReadingQuestion}

// tracer completes the trace from what the turn has brought about.
type tracer struct {
	outcome  *outcome
	in       *input
	state    *state
	heard    map[string]hearing
	path     *path
	trace    *trace
	response *Response
}

// replyTo says how the turn replied to a question that was open, if it did. It goes by what
// the turn brought about, so that a refusal or a request for a person counts in any words.
func (tr *tracer) replyTo(q question) (heard hearing, replied bool) {
	heard, replied = tr.heard[q.Key]
	stillOpen := slices.ContainsFunc(tr.state.Questions, func(open question) bool { return open.Key == q.Key })
	switch {
	case heard == settled, stillOpen:
		return heard, replied
	case tr.state.withPerson():
		return heard, true
	case tr.path.passed("restart"), tr.outcome.cancelled && !tr.path.passed("parse"):
		return rejected, true
	}
	return heard, replied
}

func (tr *tracer) close() {
	if tr.path.passed("ground") && tr.state.Task != nil {
		tr.trace.Request = tr.state.Requests
	}
	tr.trace.Answered = tr.outcome.answered && !tr.outcome.partial && !tr.outcome.unmatched
	for _, q := range tr.in.wasOpen {
		heard, replied := tr.replyTo(q)
		if !replied {
			continue
		}
		closed := heard > noted && !tr.state.withPerson() && !slices.ContainsFunc(tr.state.Questions, func(open question) bool { return open.Key == q.Key })
		tr.trace.Heard = append(tr.trace.Heard, heardTrace{q.Key, q.Kind, closed && heard != rejected, heard == rejected || heard <= noted && tr.in.utterance.Refuses})
		if heard == settled && slices.Contains(lasting, q.Kind) {
			tr.state.Answered = newest(lists.AppendNew(tr.state.Answered, q.Key), mostRemembered)
		}
	}
	for _, mention := range tr.response.Mentions {
		if tr.path.passed("parse") && mention.Decision != policy.Resolve {
			tr.trace.Names = append(tr.trace.Names, nameTrace{mention.Text, mention.Decision})
		}
	}
	if tr.path.passed("parse") && !tr.path.passed("teach") {
		tr.trace.Missed = missedWords(tr.response)
	}
}

// missedWords lists what a response could not make sense of, where it is short enough to be taught as a word.
func missedWords(r *Response) []string {
	const mostWords = 3
	missed := slices.Clone(r.Unused)
	for _, mention := range lists.Keep(r.Mentions, func(m Mention) bool { return m.Decision == policy.Fallback }) {
		missed = append(missed, mention.Text)
	}
	for _, q := range lists.Keep(r.Questions, func(q Question) bool { return q.Kind == TermQuestion }) {
		missed = append(missed, q.About)
	}
	return lists.Keep(missed, func(words string) bool {
		return words != "" && len(strings.Fields(words)) <= mostWords && utf8.RuneCountInString(words) <= learnt.LongestWord && !act.Pronoun(words)
	})
}

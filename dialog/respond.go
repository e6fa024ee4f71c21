package dialog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/policy"
)

// responder puts the response together from what the other nodes found.
type responder struct {
	*domain
	*report
	in       *input
	state    *state
	glossary *learnt.Glossary
	path     *path
	response *Response
	found    *foundNames
	planned  *plannedParts
	actions  *watchlist
}

// respond fills in the response. Its facts last until expiry.
func (rs *responder) respond(conversationID string, expiry time.Time) {
	rs.state.Turns++
	r := rs.response
	r.ConversationID, r.Turn, r.Index, r.Language = conversationID, rs.state.Turns, rs.grounder.Index(), rs.language()
	r.Results, r.Unused = rs.results, rs.unused
	if rs.state.withPerson() && !rs.path.passed("handoff") {
		rs.say(wording.WithPerson)
	}
	if rs.path.passed("ground") && rs.state.Task != nil {
		rs.describeRequest()
	}
	rs.makeOffer()
	news := rs.tellNews()
	r.Questions, r.Facts, r.Handoff = rs.state.openQuestions(), rs.state.liveFacts(expiry), rs.state.Handoff
	r.Facts = append(r.Facts, rs.state.wordFacts(rs.glossary, rs.speaker(), expiry)...)
	r.Status = rs.status()
	r.Preface = wording.Sentences(append(news, rs.said...)...)
	lines := append([]string{r.Preface}, lists.Map(rs.state.Questions, func(q question) string { return q.spelledOut("\n") })...)
	r.Message = strings.TrimSpace(strings.Join(lines, "\n"))
	rs.passOnReplies()
}

func (rs *responder) describeRequest() {
	asked, r := rs.state.Task.Request, rs.response
	r.Intent, r.Period = rs.state.intent(rs.actions.news), periodOf(asked.Period)
	for i, name := range asked.Names {
		for _, mention := range rs.found.mentions[i] {
			// Beside an intent, words that match nothing were not meant as a name.
			if !name.Unknown || mention.Entity != "" || len(mention.Candidates) > 0 || !rs.state.Task.has(intentJob) {
				r.Mentions = append(r.Mentions, Mention{mention, name.Start, name.End})
			}
		}
	}
	if k := rs.state.Task; k.PlanOnly && !k.Trimmed && !k.has(intentJob) {
		// The caller's own query must account for these, whatever else has kept grounder from an answer.
		for _, part := range asked.Parts {
			r.Unused = lists.AppendNew(r.Unused, part.Unused...)
		}
	}
	bounds := map[string]*resolve.Bound{}
	for _, p := range rs.planned.parts {
		for _, word := range p.plans[0].Vague {
			bounds[word.Word+" "+rs.ontology.Type(word.About).Labels[0]] = word.Bound
		}
	}
	r.Terms = lists.Map(asked.Terms, func(term request.Term) Term {
		if bound := bounds[term.Vague+" "+term.Label]; bound != nil {
			term.Op, term.Values = string(bound.Op), []graphdb.Value{graphdb.NumberValue(bound.Value)}
		}
		return Term{term.Text, term.Label, term.Property, term.Op, term.Values, term.Start, term.End, term.Open}
	})
	r.Schema = lists.Map(asked.Schema, func(word request.SchemaWord) SchemaWord { return SchemaWord(word) })
}

// makeOffer offers what can be answered, unless a question is open that the same yes would answer.
func (rs *responder) makeOffer() {
	if k := rs.state.Task; k != nil {
		if k.Offered = rs.outcome.offer != "" && !rs.state.hasAsked() && !rs.state.withPerson(); k.Offered {
			rs.say(wording.CanOffer, rs.outcome.offer)
		}
	}
}

// tellNews reports the actions that have moved. One that needs a yes speaks through its question.
func (rs *responder) tellNews() []string {
	var sentences []string
	for _, a := range rs.actions.news {
		view := rs.view(a)
		if a.Rule == policy.GateBudget || a.State == action.Failed {
			view.Handoff = rs.outcome.handoff
		}
		rs.response.Actions = append(rs.response.Actions, view)
		rs.response.Action = &view
		rs.state.watch(a)
		if !slices.ContainsFunc(rs.state.Questions, func(q question) bool { return q.Action == a.ID }) {
			sentences = append(sentences, rs.speaker().Actions().Standing(a))
		}
	}
	return sentences
}

func (rs *responder) status() Status {
	var last action.State
	if len(rs.actions.news) > 0 {
		last = rs.actions.news[len(rs.actions.news)-1].State
	}
	switch outcome := rs.outcome; {
	case rs.state.withPerson():
		return HandedOff
	case slices.ContainsFunc(rs.state.Questions, func(q question) bool { return !q.NearMiss }):
		return Clarify
	case last == action.NeedsApproval:
		return Waiting
	case outcome.unmatched:
		return Fallback
	case outcome.partial:
		return Partial
	case outcome.answered:
		return Resolved
	case outcome.obstacle == noticeObstacle:
		return Fallback
	case outcome.cancelled, last == action.Cancelled, last == action.Expired:
		return Cancelled
	case last != "":
		return Resolved
	default:
		return Fallback
	}
}

// passOnReplies puts in front of the response what a person has written since the user's last turn.
func (rs *responder) passOnReplies() {
	r := rs.response
	if r.Replies, rs.state.Unread = rs.state.Unread, nil; len(r.Replies) == 0 {
		return
	}
	if rs.in.request.silent() && r.Status == Fallback {
		r.Status = Resolved
	}
	written := strings.Join(lists.Map(r.Replies, func(reply PersonReply) string { return reply.worded(rs.speaker()) }), "\n")
	r.Preface, r.Message = strings.TrimSpace(written+"\n"+r.Preface), strings.TrimSpace(written+"\n"+r.Message)
}

// spelledOut gives a question's text and its numbered options. A yes-or-no question needs no list.
func (q question) spelledOut(separator string) string {
	if q.Kind == ConfirmQuestion || q.Kind == ThresholdQuestion || len(q.Options) == 1 && strings.Contains(strings.ToLower(q.Text), strings.ToLower(q.Options[0].Label)) {
		return q.Text
	}
	lines := []string{q.Text}
	for i, option := range q.Options {
		lines = append(lines, fmt.Sprintf("%d) %s", i+1, option.Label))
	}
	return strings.Join(lines, separator)
}

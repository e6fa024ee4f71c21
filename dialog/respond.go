package dialog

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/policy"
)

func (t *turn) inFlow(node string) bool { return slices.Contains(t.response.Path, node) }

// word puts the response together from what the other nodes found.
func (t *turn) word(ctx context.Context) error {
	if err := (answers{t}).close(ctx, t.serial); err != nil {
		return err
	}
	t.state.Words = t.glossary.Local.Words
	t.state.Turns++
	r := &t.response
	r.ConversationID, r.Turn, r.Index, r.Language = t.row.ID, t.state.Turns, t.grounder.Index(), t.language()
	if t.withPerson() && !t.inFlow("handoff") {
		t.say(wording.WithPerson)
	}
	if t.inFlow("ground") && t.state.Task != nil {
		t.describeRequest()
	}
	t.makeOffer()
	news := t.tellNews()
	r.Questions, r.Facts, r.Handoff = t.state.openQuestions(), t.state.liveFacts(t.expiry()), t.state.Handoff
	r.Facts = append(r.Facts, t.state.wordFacts(t.glossary, t.speaker(), t.expiry())...)
	r.Status = t.status()
	r.Preface = wording.Sentences(append(news, t.said...)...)
	lines := append([]string{r.Preface}, lists.Map(t.state.Questions, func(q question) string { return q.spelledOut("\n") })...)
	r.Message = strings.TrimSpace(strings.Join(lines, "\n"))
	t.passOnReplies()
	return nil
}

func (t *turn) describeRequest() {
	asked, r := t.state.Task.Request, &t.response
	r.Intent, r.Period = t.intent(), periodOf(asked.Period)
	for i, name := range asked.Names {
		for _, mention := range t.mentions[i] {
			// Beside an intent, words that match nothing were not meant as a name.
			if !name.Unknown || mention.Entity != "" || len(mention.Candidates) > 0 || !t.state.Task.has(intentJob) {
				r.Mentions = append(r.Mentions, Mention{mention, name.Start, name.End})
			}
		}
	}
	if k := t.state.Task; k.PlanOnly && !k.Trimmed && !k.has(intentJob) {
		// The caller's own query must account for these, whatever else has kept grounder from an answer.
		for _, part := range asked.Parts {
			r.Unused = lists.AppendNew(r.Unused, part.Unused...)
		}
	}
	bounds := map[string]*resolve.Bound{}
	for _, p := range t.planned {
		for _, word := range p.plans[0].Vague {
			bounds[word.Word+" "+t.ontology.Type(word.About).Labels[0]] = word.Bound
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
func (t *turn) makeOffer() {
	if k := t.state.Task; k != nil {
		if k.Offered = t.outcome.offer != "" && !t.hasAsked() && !t.withPerson(); k.Offered {
			t.say(wording.CanOffer, t.outcome.offer)
		}
	}
}

// tellNews reports the actions that have moved. One that needs a yes speaks through its question.
func (t *turn) tellNews() []string {
	var sentences []string
	for _, a := range t.news {
		view := t.view(a)
		if a.Rule == policy.GateBudget || a.State == action.Failed {
			view.Handoff = t.outcome.handoff
		}
		t.response.Actions = append(t.response.Actions, view)
		t.response.Action = &view
		t.state.watch(a)
		if !slices.ContainsFunc(t.state.Questions, func(q question) bool { return q.Action == a.ID }) {
			sentences = append(sentences, t.speaker().ActionStanding(a))
		}
	}
	return sentences
}

func (t *turn) status() Status {
	var last action.State
	if len(t.news) > 0 {
		last = t.news[len(t.news)-1].State
	}
	switch outcome := t.outcome; {
	case t.withPerson():
		return HandedOff
	case slices.ContainsFunc(t.state.Questions, func(q question) bool { return !q.NearMiss }):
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

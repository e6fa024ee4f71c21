package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/ontology"
)

// opener puts a new request in the place of the last.
type opener struct {
	*report
	ontology *ontology.Ontology
	in       *input
	state    *state
}

// parse starts a new request, and sets aside whatever was open.
func (o *opener) parse(context.Context) error {
	read := o.in.utterance.Request
	o.in.text, o.state.Language = read.Text, cmp.Or(act.Language(read.Text), o.state.Language)
	o.setAside(read.Request)
	o.tellDropped()
	if len(read.LeftOut) > 0 {
		o.say(wording.LeftAlone, o.speaker().Quote(read.LeftOut...))
	}
	k := &task{Text: read.Text, Revision: o.ontology.Revision, Request: read.Request, Namings: make([]naming, len(read.Names)), Jobs: lists.Map(read.Goals, jobOf)}
	k.setOptions(o.in.request)
	if earlier := o.state.previous(); read.FollowUp && earlier != nil && earlier.Settled != nil && earlier.Settled.Kind == RelationQuestion {
		k.Settled = earlier.Settled
	}
	// What follows "and X?" is about X, and must not be answered for the older subject.
	if o.state.begin(k); read.TurnsAway && o.state.Earlier != nil {
		o.state.Earlier = nil
		o.state.drop(func(f fact) bool { return f.Kind == subjectFact })
	}
	return nil
}

// begin makes a task the request in hand.
func (s *state) begin(k *task) {
	s.Requests++
	if s.Task, s.Earlier = k, s.previous(); k.has(graphJob) {
		s.Earlier = nil
	}
}

func (o *opener) setAside(next *request.Request) {
	for _, q := range o.in.wasOpen {
		if q.Kind != ConfirmQuestion && !q.NearMiss && !next.FollowUp && (o.state.Task.Text != o.in.text || o.in.bringsForm()) {
			o.say(wording.SetAside)
		}
	}
	everything := slices.ContainsFunc(next.Parts, func(p request.Part) bool { return p.Everything })
	o.state.drop(func(f fact) bool {
		return f.Scope == RequestScope && !next.FollowUp || f.Kind == subjectFact && (everything || ranks(next, f.Key))
	})
}

// ranks reports whether a request picks the top of a type, which "they" then means rather than an older subject.
func ranks(asked *request.Request, typ string) bool {
	return slices.ContainsFunc(asked.Parts, func(p request.Part) bool {
		return p.Outline() != nil && p.Outline().Type == typ && p.Outline().Ranked
	})
}

// tellDropped names what the last request had not reached when a new one took the place of its confirmation.
func (o *opener) tellDropped() {
	if o.state.Task == nil || !slices.ContainsFunc(o.in.wasOpen, func(q question) bool { return q.Kind == ConfirmQuestion }) {
		return
	}
	for _, j := range o.state.Task.unfinished(intentJob) {
		if declared := o.ontology.Intent(j.Intent); declared != nil && !j.Negated {
			o.say(wording.AlsoDropped, o.speaker().Quote(o.state.Task.subjectOf(j)))
		}
	}
}

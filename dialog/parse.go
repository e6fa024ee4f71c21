package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
)

// parse starts a new request, and sets aside whatever was open.
func (t *turn) parse(context.Context) error {
	read := t.utterance.Request
	t.text, t.state.Language = read.Text, cmp.Or(act.Language(read.Text), t.state.Language)
	t.setAside(read.Request)
	t.tellDropped()
	if len(read.LeftOut) > 0 {
		t.say(wording.LeftAlone, t.speaker().Quote(read.LeftOut...))
	}
	k := &task{Text: read.Text, Revision: t.ontology.Revision, Request: read.Request, Namings: make([]naming, len(read.Names)), Jobs: lists.Map(read.Goals, jobOf)}
	k.setOptions(t.request)
	if earlier := t.state.previous(); read.FollowUp && earlier != nil && earlier.Settled != nil && earlier.Settled.Kind == RelationQuestion {
		k.Settled = earlier.Settled
	}
	// What follows "and X?" is about X, and must not be answered for the older subject.
	if t.state.begin(k); read.TurnsAway && t.state.Earlier != nil {
		t.state.Earlier = nil
		t.state.drop(func(f fact) bool { return f.Kind == subjectFact })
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

func (t *turn) setAside(next *request.Request) {
	for _, q := range t.wasOpen {
		if q.Kind != ConfirmQuestion && !q.NearMiss && !next.FollowUp && (t.state.Task.Text != t.text || t.bringsForm()) {
			t.say(wording.SetAside)
		}
	}
	everything := slices.ContainsFunc(next.Parts, func(p request.Part) bool { return p.Everything })
	t.state.drop(func(f fact) bool {
		return f.Scope == RequestScope && !next.FollowUp || f.Kind == subjectFact && (everything || ranks(next, f.Key))
	})
}

// ranks reports whether a request picks the top of a type, which "they" then means rather than an older subject.
func ranks(asked *request.Request, typ string) bool {
	return slices.ContainsFunc(asked.Parts, func(p request.Part) bool {
		return p.Outline() != nil && p.Outline().Type == typ && p.Outline().Ranked
	})
}

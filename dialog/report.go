package dialog

import (
	"cmp"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/wording"
)

// report gathers what a turn has to tell, until the response is made of it.
type report struct {
	phrases *wording.Voice
	// language may change within the turn, since a new request brings its own.
	language func() string
	// names is what to call each entity.
	names map[string]string
	// known gives an entity's aliases, among which its name in the turn's language may be.
	known func(id string) graphdb.Names

	said    []string
	results []Result
	// unused are the words that could not be applied.
	unused  []string
	outcome outcome
}

// outcome is what the nodes found, from which the status and the wall follow.
type outcome struct {
	answered, partial, unmatched, cancelled bool
	// obstacle names what stopped the request, when no question does.
	obstacle string
	// offer is what can be answered in place of a partial request.
	offer string
	// handoff is set by a node that knows that only a person can go on.
	handoff *Handoff
}

// newReport speaks the language that was asked for, or else the conversation's.
func newReport(d *domain, asked string, s *state) *report {
	return &report{phrases: d.voice, known: d.grounder.Names, language: func() string { return cmp.Or(asked, s.Language) }, names: map[string]string{}}
}

func (r *report) say(phrase wording.Phrase, args ...string) {
	r.utter(r.speaker().Say(phrase, args...))
}

func (r *report) utter(sentence string) {
	if sentence != "" {
		r.said = lists.AppendNew(r.said, sentence)
	}
}

// unsay takes back refusals that a "did you mean" would contradict.
func (r *report) unsay(sentences ...string) {
	r.said = lists.Keep(r.said, func(said string) bool { return !slices.Contains(sentences, said) })
}

func (r *report) speaker() wording.Speaker {
	return r.phrases.In(r.language(), r.names).Knowing(r.known)
}

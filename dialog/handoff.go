package dialog

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// escalator notices that a conversation is stuck, and gives it to a person.
type escalator struct {
	*report
	ontology *ontology.Ontology
	in       *input
	state    *state
	heard    map[string]hearing
	path     *path
	trace    *trace
	actions  *watchlist
}

// wall counts the turns that have ended at the same obstacle, and brings up a person as they mount.
func (e *escalator) wall(context.Context) error {
	constraint, progress := e.outcome.obstacle, false
	if e.state.hasAsked() {
		constraint = e.state.Questions[0].Key
	}
	for _, heard := range e.heard {
		progress = progress || heard > noted
	}
	e.state.Wall = e.state.Wall.Hit(e.state.intent(e.actions.news), constraint, progress)
	switch e.state.Wall.Escalation() {
	case policy.MentionPerson:
		e.say(wording.MentionPerson)
	case policy.OfferPerson:
		e.say(wording.OfferPerson)
	case policy.JustAsk, policy.HandOff:
	}
	return nil
}

func (e *escalator) givesUp() bool {
	return e.outcome.handoff != nil || e.state.Wall.Escalation() == policy.HandOff || !e.state.hasAsked() && e.state.personJob(e.ontology) != nil
}

func (e *escalator) needsPerson() bool { return e.outcome.handoff != nil || e.in.does(act.WantsPerson) }

// personJob returns an unfinished job that only a person may do, or nil.
func (s *state) personJob(o *ontology.Ontology) *job {
	if s.Task == nil {
		return nil
	}
	for _, j := range s.Task.unfinished(intentJob) {
		if declared := o.Intent(j.Intent); declared != nil && declared.Handling == ontology.HandleHandoff {
			return j
		}
	}
	return nil
}

// handOff gives the conversation to a person, with what they need to take it over.
func (e *escalator) handOff(context.Context) error {
	if e.outcome.handoff == nil {
		e.outcome.handoff = e.briefing().summarised(e.speaker())
	}
	if j := e.state.personJob(e.ontology); j != nil && !e.state.hasAsked() && e.path.passed("wall") {
		e.utter(e.speaker().Fixed(e.ontology.Intent(j.Intent).Reply))
	}
	e.actions.withdraw(action.NeedsConfirmation)
	e.state.Handoff, e.state.Questions, e.state.Wall, e.trace.Asked = e.outcome.handoff, nil, policy.Wall{}, nil
	e.say(wording.HandingOff)
	e.said = append(e.said, "\n"+e.state.Handoff.Summary)
	return nil
}

func (e *escalator) briefing() *Handoff {
	speaker, k := e.speaker(), e.state.Task
	handoff := &Handoff{Blocked: speaker.Say(wording.BlockedPerson), Question: speaker.Say(wording.AskNeed), Default: speaker.Say(wording.ChangeNothing)}
	for _, f := range e.state.Facts {
		if f.Kind != unknownFact {
			handoff.Known = lists.AppendNew(handoff.Known, knownFact(speaker, f))
		}
	}
	open := e.state.Questions
	if !e.path.passed("wall") {
		open = e.in.wasOpen
	}
	if len(open) > 0 {
		handoff.Question = open[0].spelledOut(" ")
		handoff.Tried = []string{speaker.Say(wording.TriedAsking, strconv.Itoa(min(max(e.state.Wall.Count, 1), int(policy.HandOff))))}
		if option, has := open[0].option(open[0].Default); has {
			handoff.Default = option.Label
		}
	}
	switch {
	case k == nil:
	case len(open) == 0 && e.state.personJob(e.ontology) != nil:
		handoff.Blocked, handoff.Question = speaker.Say(wording.BlockedIntent, speaker.Quote(k.Text)), speaker.Say(wording.AskProceed)
	case len(open) > 0 || e.state.Wall.Count > 0:
		asked := cmp.Or(k.Text, strings.Join(lists.Map(k.Request.Names, func(name request.Name) string { return name.Text }), ", "))
		handoff.Blocked = speaker.Say(wording.BlockedRequest, speaker.Quote(asked))
		if replies := lists.Keep(k.Replies, func(reply string) bool { return reply != "" }); len(replies) > 0 {
			handoff.Tried = append(handoff.Tried, speaker.Say(wording.TriedReply, speaker.Quote(replies...)))
		}
	}
	return handoff
}

func knownFact(speaker wording.Speaker, f fact) string {
	switch f.Kind {
	case subjectFact:
		return speaker.Say(wording.KnownFact, speaker.Terms().Type(f.Key), f.Label)
	case aliasFact:
		return speaker.Say(wording.KnownFact, speaker.Quote(f.Key), f.Label)
	case thresholdFact:
		return speaker.Say(wording.KnownBound, f.Label)
	}
	return f.Label
}

// summarised fills in Summary from the other fields.
func (h *Handoff) summarised(speaker wording.Speaker) *Handoff {
	var lines []string
	for _, line := range []struct {
		phrase wording.Phrase
		text   string
	}{
		{wording.SummaryBlocked, h.Blocked},
		{wording.SummaryTried, strings.Join(h.Tried, "; ")},
		{wording.SummaryKnown, strings.Join(h.Known, "; ")},
		{wording.SummaryCause, h.Cause},
		{wording.SummaryAsk, h.Question},
		{wording.SummaryDefault, h.Default},
	} {
		if line.text != "" {
			lines = append(lines, speaker.Say(line.phrase, line.text))
		}
	}
	h.Summary = strings.Join(lines, "\n")
	return h
}

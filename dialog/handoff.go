package dialog

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// wall counts the turns that have ended at the same obstacle, and brings up a person as they mount.
func (t *turn) wall(context.Context) error {
	constraint, progress := t.outcome.obstacle, false
	if t.hasAsked() {
		constraint = t.state.Questions[0].Key
	}
	for _, heard := range t.heard {
		progress = progress || heard > noted
	}
	t.state.Wall = t.state.Wall.Hit(t.intent(), constraint, progress)
	switch t.state.Wall.Escalation() {
	case policy.MentionPerson:
		t.say(wording.MentionPerson)
	case policy.OfferPerson:
		t.say(wording.OfferPerson)
	case policy.JustAsk, policy.HandOff:
	}
	return nil
}

func (t *turn) givesUp() bool {
	return t.outcome.handoff != nil || t.state.Wall.Escalation() == policy.HandOff || !t.hasAsked() && t.personJob() != nil
}

// personJob returns an unfinished job that only a person may do, or nil.
func (t *turn) personJob() *job {
	if t.state.Task == nil {
		return nil
	}
	for _, j := range t.state.Task.unfinished(intentJob) {
		if declared := t.ontology.Intent(j.Intent); declared != nil && declared.Handling == ontology.HandleHandoff {
			return j
		}
	}
	return nil
}

// handOff gives the conversation to a person, with what they need to take it over.
func (t *turn) handOff(context.Context) error {
	if t.outcome.handoff == nil {
		t.outcome.handoff = t.briefing().summarised(t.speaker())
	}
	if j := t.personJob(); j != nil && !t.hasAsked() && t.inFlow("wall") {
		t.utter(t.speaker().Fixed(t.ontology.Intent(j.Intent).Reply))
	}
	t.withdraw(action.NeedsConfirmation)
	t.state.Handoff, t.state.Questions, t.state.Wall, t.trace.Asked = t.outcome.handoff, nil, policy.Wall{}, nil
	t.say(wording.HandingOff)
	t.said = append(t.said, "\n"+t.state.Handoff.Summary)
	return nil
}

func (t *turn) briefing() *Handoff {
	speaker, k := t.speaker(), t.state.Task
	handoff := &Handoff{Blocked: speaker.Say(wording.BlockedPerson), Question: speaker.Say(wording.AskNeed), Default: speaker.Say(wording.ChangeNothing)}
	for _, f := range t.state.Facts {
		if f.Kind != unknownFact {
			handoff.Known = lists.AppendNew(handoff.Known, knownFact(speaker, f))
		}
	}
	open := t.state.Questions
	if !t.inFlow("wall") {
		open = t.wasOpen
	}
	if len(open) > 0 {
		handoff.Question = open[0].spelledOut(" ")
		handoff.Tried = []string{speaker.Say(wording.TriedAsking, strconv.Itoa(min(max(t.state.Wall.Count, 1), int(policy.HandOff))))}
		if option, has := open[0].option(open[0].Default); has {
			handoff.Default = option.Label
		}
	}
	switch {
	case k == nil:
	case len(open) == 0 && t.personJob() != nil:
		handoff.Blocked, handoff.Question = speaker.Say(wording.BlockedIntent, speaker.Quote(k.Text)), speaker.Say(wording.AskProceed)
	case len(open) > 0 || t.state.Wall.Count > 0:
		asked := cmp.Or(k.Text, strings.Join(t.nameTexts(), ", "))
		handoff.Blocked = speaker.Say(wording.BlockedRequest, speaker.Quote(asked))
		if replies := lists.Keep(k.Replies, func(reply string) bool { return reply != "" }); len(replies) > 0 {
			handoff.Tried = append(handoff.Tried, speaker.Say(wording.TriedReply, speaker.Quote(replies...)))
		}
	}
	return handoff
}

func (t *turn) nameTexts() []string {
	var texts []string
	for _, name := range t.state.Task.Request.Names {
		texts = append(texts, name.Text)
	}
	return texts
}

func knownFact(speaker wording.Speaker, f fact) string {
	switch f.Kind {
	case subjectFact:
		return speaker.Say(wording.KnownFact, speaker.Type(f.Key), f.Label)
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

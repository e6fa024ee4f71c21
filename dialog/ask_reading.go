package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/policy"
	"grounder/query"
)

// askReading asks what a word means or, once none is unknown, what a sentence does.
func (a *planAsker) askReading(context.Context) error {
	k := a.state.Task
	doubted := lists.Keep(a.planned.parts, func(p plannedPart) bool { return p.doubt != nil })
	if words := lists.Keep(doubted, func(p plannedPart) bool { return p.doubt.rule == policy.RuleUnknownWord }); len(words) > 0 {
		doubted = words
	}
	for _, p := range doubted {
		q := a.readingQuestion(p)
		if p.doubt.rule == policy.RuleUnknownWord {
			q = a.termQuestion(k.Request.Parts[p.part], unknownWord(p.reading))
		}
		q.Job = slices.IndexFunc(k.Jobs, func(j job) bool { return j.Kind == graphJob && j.Part == p.part })
		var matters *bool
		if len(q.Options) == 1 {
			q.Default = q.Options[0].ID
		} else if q.Kind == ReadingQuestion && !k.PlanOnly {
			matters = new(true)
		}
		a.asker.ask(q, matters)
	}
	return nil
}

func (a *planAsker) readingQuestion(p plannedPart) question {
	speaker, rivals := a.speaker(), p.doubt.rivals
	q := question{Question: Question{Kind: ReadingQuestion, Text: speaker.Say(wording.WhichReading)}, Key: sentenceKey(a.state.Task.Request.Parts[p.part].Text)}
	for i, label := range speaker.Questions().Readings(lists.Map(rivals, func(rival plannedPart) query.Question { return rival.plans[0].Question })) {
		// Nobody could choose between options that read alike, so the likelier stands for them.
		if !slices.ContainsFunc(q.Options, func(o Option) bool { return o.Label == label }) {
			q.Options = append(q.Options, Option{ID: digestOf(rivals[i].reading.Question), Label: label})
		}
	}
	if len(q.Options) == 1 {
		q.Text = speaker.Say(wording.IsThisIt, speaker.Questions().Caption(p.plans[0].Question))
	}
	return q
}

// meaningsOf lists what a part's readings take a word to mean, the likeliest first.
func (s *state) meaningsOf(part request.Part, word string) []request.Meaning {
	var meanings []request.Meaning
	cheaper := func(a, b request.Reading) int { return cmp.Compare(a.Cost(), b.Cost()) }
	for _, reading := range slices.SortedStableFunc(slices.Values(s.running(part)), cheaper) {
		for _, cost := range lists.Keep(reading.Costs, func(c request.Cost) bool { return c.Word == word }) {
			meanings = lists.AppendNew(meanings, cost.Meaning)
		}
	}
	return fewest(meanings)
}

func (a *planAsker) termQuestion(part request.Part, word string) question {
	speaker, meanings := a.speaker(), a.state.meaningsOf(part, word)
	q := question{Question: Question{Kind: TermQuestion, Text: speaker.Say(wording.WhichMeaning, speaker.Quote(word)), About: word}, Key: termKey(word), Meanings: meanings}
	for i, label := range speaker.Terms().Meanings(meanings) {
		q.Options = append(q.Options, Option{ID: meanings[i].String(), Label: label})
	}
	a.earlier.offerMeaning(speaker, &q)
	return q
}

// costsOf lists a reading's guesses for a caller.
func costsOf(reading request.Reading) []Cost {
	return lists.Map(reading.Costs, func(c request.Cost) Cost { return Cost{c.Name, c.Value, c.Word, c.Meaning.String()} })
}

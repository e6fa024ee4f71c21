package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/policy"
	"grounder/query"
)

func (t *turn) readingInDoubt() bool {
	return slices.ContainsFunc(t.planned, func(p plannedPart) bool { return p.doubt != nil })
}

// askReading asks what a word means or, once none is unknown, what a sentence does.
func (t *turn) askReading(context.Context) error {
	k := t.state.Task
	doubted := lists.Keep(t.planned, func(p plannedPart) bool { return p.doubt != nil })
	if words := lists.Keep(doubted, func(p plannedPart) bool { return p.doubt.rule == policy.RuleUnknownWord }); len(words) > 0 {
		doubted = words
	}
	for _, p := range doubted {
		q := t.readingQuestion(p)
		if p.doubt.rule == policy.RuleUnknownWord {
			q = t.termQuestion(k.Request.Parts[p.part], unknownWord(p.reading))
		}
		q.Job = slices.IndexFunc(k.Jobs, func(j job) bool { return j.Kind == graphJob && j.Part == p.part })
		var matters *bool
		if len(q.Options) == 1 {
			q.Default = q.Options[0].ID
		} else if q.Kind == ReadingQuestion && !k.PlanOnly {
			matters = new(true)
		}
		t.ask(q, matters)
	}
	return nil
}

func (t *turn) readingQuestion(p plannedPart) question {
	speaker, rivals := t.speaker(), p.doubt.rivals
	q := question{Question: Question{Kind: ReadingQuestion, Text: speaker.Say(wording.WhichReading)}, Key: sentenceKey(t.state.Task.Request.Parts[p.part].Text)}
	for i, label := range speaker.Readings(lists.Map(rivals, func(rival plannedPart) query.Question { return rival.plans[0].Question })) {
		// Nobody could choose between options that read alike, so the likelier stands for them.
		if !slices.ContainsFunc(q.Options, func(o Option) bool { return o.Label == label }) {
			q.Options = append(q.Options, Option{ID: digestOf(rivals[i].reading.Question), Label: label})
		}
	}
	if len(q.Options) == 1 {
		q.Text = speaker.Say(wording.IsThisIt, speaker.Caption(p.plans[0].Question))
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

func (t *turn) termQuestion(part request.Part, word string) question {
	speaker, meanings := t.speaker(), t.state.meaningsOf(part, word)
	q := question{Question: Question{Kind: TermQuestion, Text: speaker.Say(wording.WhichMeaning, speaker.Quote(word)), About: word}, Key: termKey(word), Meanings: meanings}
	for i, label := range speaker.Meanings(meanings) {
		q.Options = append(q.Options, Option{ID: meanings[i].String(), Label: label})
	}
	return q
}

func (t *turn) chooseTerm(q question, option Option, evidence string) hearing {
	at := slices.IndexFunc(q.Options, func(o Option) bool { return o.ID == option.ID })
	t.rememberWord(q.About, q.Meanings[at], evidence)
	return settled
}

func (t *turn) rememberWord(word string, meaning request.Meaning, evidence string) {
	t.state.remember(fact{Fact: Fact{Kind: termFact, Key: word, Value: meaning.String(), Label: t.speaker().Meaning(meaning), Evidence: evidence}, Meaning: &meaning})
}

// chooseReading settles a sentence, and with it the words that the reading guessed at.
func (t *turn) chooseReading(q question, option Option, evidence string) hearing {
	k := t.state.Task
	part := k.Request.Parts[k.Jobs[q.Job].Part]
	t.state.remember(fact{Fact: Fact{Kind: readingFact, Key: part.Text, Value: option.ID, Label: option.Label, Evidence: evidence}})
	if at := slices.IndexFunc(part.Readings, func(r request.Reading) bool { return digestOf(r.Question) == option.ID }); at >= 0 {
		for _, cost := range lists.Keep(part.Readings[at].Costs, func(c request.Cost) bool {
			return c.Word != "" && c.Name != guess.Taught.Name && c.Meaning != request.Meaning{}
		}) {
			t.rememberWord(cost.Word, cost.Meaning, evidence)
		}
	}
	return settled
}

// rejectReadings takes "none of these" to a question about a word or a sentence, which is then declined.
func (t *turn) rejectReadings(q question) hearing {
	k := t.state.Task
	part := &k.Request.Parts[k.Jobs[q.Job].Part]
	part.Unused, part.Whole, part.NoRest = []string{cmp.Or(q.About, part.Text)}, false, true
	return rejected
}

// costsOf lists a reading's guesses for a caller.
func costsOf(reading request.Reading) []Cost {
	return lists.Map(reading.Costs, func(c request.Cost) Cost { return Cost{c.Name, c.Value, c.Word, c.Meaning.String()} })
}

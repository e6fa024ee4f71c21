package dialog

import (
	"cmp"
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// chooser makes a fact of the reading, the meaning or the relation that the user chose.
type chooser struct {
	*report
	state *state
}

// choose takes an option of a question about a relation, a reading or a word.
func (ch *chooser) choose(q question, option Option, evidence string) hearing {
	q.Default = option.ID
	ch.state.Task.Settled = &q
	switch q.Kind {
	case ReadingQuestion:
		return ch.chooseReading(q, option, evidence)
	case TermQuestion:
		return ch.chooseTerm(q, option, evidence)
	default:
		return ch.chooseRelation(q, option, evidence)
	}
}

func (ch *chooser) chooseTerm(q question, option Option, evidence string) hearing {
	at := slices.IndexFunc(q.Options, func(o Option) bool { return o.ID == option.ID })
	ch.rememberWord(q.About, q.Meanings[at], evidence)
	return settled
}

func (ch *chooser) rememberWord(word string, meaning request.Meaning, evidence string) {
	ch.state.remember(fact{Fact: Fact{Kind: termFact, Key: word, Value: meaning.String(), Label: ch.speaker().Terms().Meaning(meaning), Evidence: evidence}, Meaning: &meaning})
}

// chooseReading settles a sentence, and with it the words that the reading guessed at.
func (ch *chooser) chooseReading(q question, option Option, evidence string) hearing {
	k := ch.state.Task
	part := k.Request.Parts[k.Jobs[q.Job].Part]
	ch.state.remember(fact{Fact: Fact{Kind: readingFact, Key: part.Text, Value: option.ID, Label: option.Label, Evidence: evidence}})
	if at := slices.IndexFunc(part.Readings, func(r request.Reading) bool { return digestOf(r.Question) == option.ID }); at >= 0 {
		for _, cost := range lists.Keep(part.Readings[at].Costs, func(c request.Cost) bool {
			return c.Word != "" && c.Name != guess.Taught.Name && c.Meaning != request.Meaning{}
		}) {
			ch.rememberWord(cost.Word, cost.Meaning, evidence)
		}
	}
	return settled
}

// rejectReadings takes "none of these" to a question about a word or a sentence, which is then declined.
func (ch *chooser) rejectReadings(q question) hearing {
	k := ch.state.Task
	part := &k.Request.Parts[k.Jobs[q.Job].Part]
	part.Unused, part.Whole, part.NoRest = []string{cmp.Or(q.About, part.Text)}, false, true
	return rejected
}

func (ch *chooser) chooseRelation(q question, option Option, evidence string) hearing {
	ch.state.remember(fact{Fact: Fact{Kind: relationFact, Key: q.Choice, Value: option.ID, Label: option.Label, Evidence: evidence}})
	return settled
}

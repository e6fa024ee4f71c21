package dialog

import (
	"context"
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/policy"
)

// planAsker asks about what the planner left in doubt: a word, a reading, a relation or a number.
type planAsker struct {
	*report
	resolver *resolve.Resolver
	state    *state
	planned  *plannedParts
	asker    *asker
	earlier  *earlierAnswers
}

// askRelation asks which of some equally short paths, or of attributes that share a word, is meant.
func (a *planAsker) askRelation(context.Context) error {
	for _, choice := range openChoices(a.planned.parts) {
		a.asker.ask(a.relationQuestion(choice), a.planned.stakes[choice.Key])
	}
	return nil
}

func (a *planAsker) relationQuestion(choice resolve.Choice) question {
	speaker := a.speaker()
	q := question{
		Question: Question{Kind: RelationQuestion, Text: speaker.Say(wording.WhichRoute), About: choice.From},
		Key:      relationKey(choice.Key),
		Choice:   choice.Key,
	}
	for _, option := range fewest(choice.Options) {
		var label string
		if option.Property == "" {
			label = speaker.Questions().Way(choice.From, option.Path)
		} else {
			label = speaker.Say(wording.Sense, speaker.Terms().Type(option.Owner), speaker.Terms().Attribute(option.Owner, option.Property))
			q.Text = speaker.Say(wording.WhichSense, speaker.Quote(choice.Text))
		}
		q.Options = append(q.Options, Option{ID: option.ID, Label: label})
	}
	return q
}

// askThreshold asks what each vague word means, and shows what the data looks like.
func (a *planAsker) askThreshold(ctx context.Context) error {
	speaker := a.speaker()
	for _, word := range unsettled(runnable(a.planned.parts)) {
		spread, err := a.resolver.Spread(ctx, word)
		if err != nil {
			return err
		}
		bound, typ := suggestion(word, spread), word.Sample.Of.Type
		earlier, given := a.earlier.bound(word.Key)
		if given {
			bound = earlier
		}
		option := Option{ID: strconv.FormatFloat(bound.Value, 'f', -1, 64), Label: limitOf(speaker, word, bound)}
		sentence := speaker.Say(wording.AskThreshold, speaker.Terms().Vague(word.Word), strings.TrimSpace(speaker.Questions().Column(typ, word.Figure())), option.Label)
		if spread.Total() > 0 && len(word.Sample.GroupBy) == 0 {
			sentence += " " + speaker.Questions().Typical(word.Sample.Of, speaker.Values().Amount(typ, word.Figure(), spread.Typical()), spread.Total(), spread.Count(bound.Meets))
		}
		q := question{
			Question: Question{Kind: ThresholdQuestion, Text: sentence, About: word.About, Options: []Option{option}, Default: option.ID},
			Key:      thresholdKey(word.Key),
			Vague:    wordOf(word),
		}
		if given {
			q.markEarlier(speaker.Say(wording.BoundBefore))
		}
		a.asker.ask(q, new(len(spread) > 1))
	}
	return nil
}

func suggestion(word resolve.Vague, spread policy.Spread) resolve.Bound {
	switch {
	case word.Entry != nil:
		return resolve.Bound{Op: word.Op, Value: word.Entry.Bound}
	case word.Op == graphdb.AtMost:
		return resolve.Bound{Op: word.Op, Value: spread.Low()}
	default:
		return resolve.Bound{Op: word.Op, Value: spread.High()}
	}
}

// limitOf words a bound on a vague word's figure.
func limitOf(speaker wording.Speaker, word resolve.Vague, bound resolve.Bound) string {
	return speaker.Questions().Limit(word.Sample.Of.Type, word.Figure(), bound.Compare(), bound.Value)
}

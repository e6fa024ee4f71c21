package dialog

import (
	"context"
	"slices"

	"grounder/internal/resolve"
	"grounder/internal/wording"
)

func (t *turn) relationInDoubt() bool {
	return slices.ContainsFunc(runnable(t.planned), func(plan resolve.Plan) bool { return len(plan.Choices) > 0 })
}

// askRelation asks which of some equally short paths, or of attributes that share a word, is meant.
func (t *turn) askRelation(ctx context.Context) error {
	for _, plan := range runnable(t.planned) {
		for _, choice := range plan.Choices {
			matters, err := t.choiceMatters(ctx, choice)
			if err != nil {
				return err
			}
			t.ask(t.relationQuestion(choice), matters)
		}
	}
	return nil
}

func (t *turn) relationQuestion(choice resolve.Choice) question {
	speaker := t.speaker()
	q := question{
		Question: Question{Kind: RelationQuestion, Text: speaker.Say(wording.WhichRoute), About: choice.From},
		Key:      relationKey(choice.Key),
		Choice:   choice.Key,
	}
	for _, option := range fewest(choice.Options) {
		var label string
		if option.Property == "" {
			label = speaker.Way(choice.From, option.Path)
		} else {
			label = speaker.Say(wording.Sense, speaker.Type(option.Owner), speaker.Attribute(option.Owner, option.Property))
			q.Text = speaker.Say(wording.WhichSense, speaker.Quote(choice.Text))
		}
		q.Options = append(q.Options, Option{ID: option.ID, Label: label})
	}
	return q
}

func (t *turn) chooseRelation(q question, option Option, evidence string) hearing {
	t.state.remember(fact{Fact: Fact{Kind: relationFact, Key: q.Choice, Value: option.ID, Label: option.Label, Evidence: evidence}})
	return settled
}

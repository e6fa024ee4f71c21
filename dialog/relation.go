package dialog

import (
	"context"
	"maps"
	"slices"

	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/policy"
)

// openChoices lists the doubts about a relation or an attribute, each once.
func openChoices(planned []plannedPart) (choices []resolve.Choice) {
	for _, plan := range runnable(planned) {
		for _, choice := range plan.Choices {
			if !slices.ContainsFunc(choices, func(other resolve.Choice) bool { return other.Key == choice.Key }) {
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

func (t *turn) relationInDoubt() bool { return len(openChoices(t.planned)) > 0 }

// waiveChoices takes the first option of each choice whose options all give the same answer, for this turn alone.
func (t *turn) waiveChoices(ctx context.Context) error {
	for _, choice := range openChoices(t.planned) {
		matters, err := t.choiceMatters(ctx, choice)
		if err != nil {
			return err
		}
		if t.stakes[choice.Key] = matters; matters != nil && !*matters && len(choice.Options) <= policy.MostOptions {
			t.waived[choice.Key] = choice.Options[0].ID
		}
	}
	if len(t.waived) == 0 {
		return nil
	}
	var err error
	t.planned, err = t.replan(t.state.Task.Request, t.agreed())
	return err
}

// agreed returns what the user has settled, and the choices that make no difference.
func (t *turn) agreed() resolve.Agreed {
	agreed := t.state.agreed()
	maps.Copy(agreed.Bounds, usage{t}.taughtBounds())
	maps.Copy(agreed.Choices, t.waived)
	return agreed
}

// askRelation asks which of some equally short paths, or of attributes that share a word, is meant.
func (t *turn) askRelation(context.Context) error {
	for _, choice := range openChoices(t.planned) {
		t.ask(t.relationQuestion(choice), t.stakes[choice.Key])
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

package dialog

import (
	"context"
	"slices"

	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/policy"
)

// askEntity asks about every name in doubt at once, since they do not depend on each other.
func (t *turn) askEntity(ctx context.Context) error {
	for _, i := range t.doubted(graphJob, namesJob, intentJob) {
		q, err := t.entityQuestion(ctx, i)
		if err == nil {
			err = answers{t}.offerEntity(ctx, &q)
		}
		if err != nil {
			return err
		}
		matters, err := t.entityMatters(ctx, q)
		if err != nil {
			return err
		}
		t.ask(q, matters)
	}
	return nil
}

func (t *turn) entityQuestion(ctx context.Context, i int) (question, error) {
	name, mention, speaker := t.state.Task.Request.Names[i], t.mentions[i][0], t.speaker()
	unknown := lists.Map(t.state.factsOn(unknownFact, name.Text), func(f fact) string { return f.Value })
	inquiry, err := t.grounder.Inquire(ctx, mention.Open, unknown)
	conflict := mention.Rule == policy.RuleConflict
	if err == nil && conflict && len(mention.Open) <= policy.MostOptions {
		inquiry.Listed = true
		inquiry.Options, err = t.grounder.Holds(ctx, mention.Open, name.Clues)
	}
	if err != nil {
		return question{}, err
	}
	q := t.inquiryQuestion(i, mention.Open, inquiry)
	one, several := speaker.Say(wording.Match), speaker.Say(wording.Matches)
	if types := typesOf(mention.Open); len(types) == 1 {
		one, several = speaker.Type(types[0]), speaker.Types(types[0])
	}
	quoted, count := speaker.Quote(name.Text), wording.Number(float64(len(mention.Open)))
	switch {
	case conflict:
		q.Text = speaker.Say(wording.Conflict, speaker.Quote(lists.Map(name.Clues, func(c grounding.Clue) string { return c.Text })...), one)
	case q.Default != "":
		q.Text = speaker.Say(wording.IsItThis, quoted, q.Options[0].Label)
	case inquiry.Indistinct:
		q.Text = speaker.Say(wording.Indistinct, quoted, several, count)
	case inquiry.Listed:
		q.Text = speaker.Say(wording.WhichOne, quoted, one)
	default:
		q.Text = speaker.Say(wording.WhichValue, quoted, several, count, t.aboutWord(inquiry))
	}
	return q, nil
}

func (t *turn) inquiryQuestion(name int, open []string, inquiry grounding.Inquiry) question {
	q := question{
		Question: Question{Kind: EntityQuestion, About: inquiry.About, Options: t.options(inquiry)},
		Key:      entityKey(t.state.Task.Request.Names[name].Text),
		Name:     name, Open: open, Inquiry: inquiry,
	}
	if len(open) == 1 && len(q.Options) == 1 {
		q.Default = q.Options[0].ID
		// Alone it would go by its bare name, which its namesakes have too.
		for _, was := range lists.Keep(t.wasOpen, func(was question) bool { return was.Key == q.Key && was.Inquiry.Listed }) {
			if at := slices.IndexFunc(was.Options, func(o Option) bool { return slices.Equal(o.Entities, open) }); at >= 0 {
				q.Options[0].Label = was.Options[at].Label
			}
		}
	}
	return q
}

func (t *turn) options(inquiry grounding.Inquiry) []Option {
	options := make([]Option, len(inquiry.Options))
	for i, option := range inquiry.Options {
		options[i] = Option{ID: position(i), Label: t.speaker().Telling(option.Name, lists.Map(option.Details, wordedDetail)), Entities: option.Entities}
	}
	return options
}

func wordedDetail(d grounding.Detail) wording.Detail {
	if d.About == grounding.AboutType {
		return wording.Detail{Type: d.Type}
	}
	return wording.Detail{Type: d.Type, Relation: d.Relation, Property: d.Property, Value: d.Value}
}

func (t *turn) aboutWord(inquiry grounding.Inquiry) string {
	for _, option := range inquiry.Options {
		at := slices.IndexFunc(option.Details, func(d grounding.Detail) bool { return d.About == inquiry.About })
		if at >= 0 && option.Details[at].Property != "" {
			return t.speaker().Attribute(option.Details[at].Type, option.Details[at].Property)
		}
	}
	if inquiry.About == grounding.AboutType {
		return t.speaker().Say(wording.Kind)
	}
	return t.speaker().Type(inquiry.About)
}

const (
	// worthOffering is the score below which a near miss is only noise.
	worthOffering policy.Score = 450
	// aboutAsNear is how far behind the nearest miss another may be and still be offered with it.
	aboutAsNear policy.Score = 50
)

func nearMisses(mention grounding.Mention) []string {
	near := lists.Keep(mention.Candidates, func(c grounding.Candidate) bool {
		return c.Score >= worthOffering && mention.Candidates[0].Score-c.Score <= aboutAsNear
	})
	return lists.Map(fewest(near), func(c grounding.Candidate) string { return c.ID })
}

// tellUnknown says that a name matched nothing, and returns what came close.
func (t *turn) tellUnknown(ctx context.Context, i int) (near grounding.Inquiry, err error) {
	name := t.state.Task.Request.Names[i]
	t.outcome.unmatched, t.outcome.obstacle = true, "unknown:"+text.Fold(name.Text)
	if !t.state.Task.Namings[i].Rejected {
		t.say(wording.NotFound, t.speaker().Quote(name.Text))
	} else if !name.Carried {
		t.say(wording.NoneOfThem, t.speaker().Quote(name.Text))
	}
	if ids := nearMisses(t.mentions[i][0]); len(ids) > 0 {
		return t.grounder.Inquire(ctx, ids, nil)
	}
	// The index answers with the graph down, but "not found" must not stand in for a fault.
	return near, t.grounder.Graph().Ping(ctx)
}

// offerNearMisses asks "did you mean" for an unknown name that has any.
func (t *turn) offerNearMisses(ctx context.Context, i int) error {
	near, err := t.tellUnknown(ctx, i)
	if err != nil || len(near.Options) == 0 {
		return err
	}
	q := t.inquiryQuestion(i, offered(near), near)
	q.NearMiss, q.Text = true, t.speaker().Say(wording.OneOfThese)
	if q.Default != "" {
		q.Text = t.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	}
	t.ask(q, nil)
	return nil
}

func offered(inquiry grounding.Inquiry) []string {
	var ids []string
	for _, option := range inquiry.Options {
		ids = append(ids, option.Entities...)
	}
	return ids
}

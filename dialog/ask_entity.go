package dialog

import (
	"context"
	"slices"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/policy"
)

// nameAsker asks which entity a name means, and says when it means none.
type nameAsker struct {
	*domain
	*report
	in      *input
	state   *state
	found   *foundNames
	asker   *asker
	earlier *earlierAnswers
	planner *planner
}

// askEntity asks about every name in doubt at once, since they do not depend on each other.
func (n *nameAsker) askEntity(ctx context.Context) error {
	for _, i := range n.found.doubted(graphJob, namesJob, intentJob) {
		q, err := n.entityQuestion(ctx, i)
		if err == nil {
			err = n.offerEntity(ctx, &q)
		}
		if err != nil {
			return err
		}
		matters, err := n.planner.entityMatters(ctx, q)
		if err != nil {
			return err
		}
		n.asker.ask(q, matters)
	}
	return nil
}

func (n *nameAsker) entityQuestion(ctx context.Context, i int) (question, error) {
	name, mention, speaker := n.state.Task.Request.Names[i], n.found.mentions[i][0], n.speaker()
	unknown := lists.Map(n.state.factsOn(unknownFact, name.Text), func(f fact) string { return f.Value })
	inquiry, err := n.grounder.Inquire(ctx, mention.Open, unknown)
	conflict := mention.Rule == policy.RuleConflict
	if err == nil && conflict && len(mention.Open) <= policy.MostOptions {
		inquiry.Listed = true
		inquiry.Options, err = n.grounder.Holds(ctx, mention.Open, name.Clues)
	}
	if err != nil {
		return question{}, err
	}
	q := n.inquiryQuestion(i, mention.Open, inquiry)
	one, several := speaker.Say(wording.Match), speaker.Say(wording.Matches)
	if types := typesOf(mention.Open); len(types) == 1 {
		one, several = speaker.Terms().Type(types[0]), speaker.Terms().Types(types[0])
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
		q.Text = speaker.Say(wording.WhichValue, quoted, several, count, aboutWord(speaker, inquiry))
	}
	return q, nil
}

func (n *nameAsker) inquiryQuestion(name int, open []string, inquiry grounding.Inquiry) question {
	q := question{
		Question: Question{Kind: EntityQuestion, About: inquiry.About, Options: optionsOf(n.speaker(), inquiry)},
		Key:      entityKey(n.state.Task.Request.Names[name].Text),
		Name:     name, Open: open, Inquiry: inquiry,
	}
	if len(open) == 1 && len(q.Options) == 1 {
		q.Default = q.Options[0].ID
		// Alone it would go by its bare name, which its namesakes have too.
		for _, was := range lists.Keep(n.in.wasOpen, func(was question) bool { return was.Key == q.Key && was.Inquiry.Listed }) {
			if at := slices.IndexFunc(was.Options, func(o Option) bool { return slices.Equal(o.Entities, open) }); at >= 0 {
				q.Options[0].Label = was.Options[at].Label
			}
		}
	}
	return q
}

// offerEntity puts the entity that the user last meant by a name first, if it is still among the contenders.
func (n *nameAsker) offerEntity(ctx context.Context, q *question) error {
	w, found := n.earlier.word(learnt.Alias, n.state.Task.Request.Names[q.Name].Text)
	// One that the user has just taken back is no default.
	if !found || len(w.Entities) != 1 || len(q.Open) < 2 || !slices.Contains(q.Open, w.Entities[0]) || n.in.does(act.Corrects) {
		return nil
	}
	at := slices.IndexFunc(q.Options, func(o Option) bool { return slices.Equal(o.Entities, w.Entities) })
	if at < 0 || !q.Inquiry.Listed {
		others := lists.Keep(q.Open, func(id string) bool { return id != w.Entities[0] })
		few, err := n.grounder.Inquire(ctx, fewest(slices.Concat(w.Entities, others)), nil)
		if err != nil {
			return err
		}
		if w, _, err = n.standing(ctx, w); err != nil {
			return err
		}
		own := Option{Label: w.Label, Entities: w.Entities}
		for _, option := range lists.Keep(optionsOf(n.speaker(), few), func(o Option) bool { return few.Listed && slices.Equal(o.Entities, w.Entities) }) {
			own = option
		}
		q.Options, at = fewest(append([]Option{own}, lists.Keep(q.Options, func(o Option) bool { return !slices.Equal(o.Entities, w.Entities) })...)), 0
	}
	q.Options = toFront(q.Options, at)
	for i := range q.Options {
		q.Options[i].ID = position(i)
	}
	q.markEarlier(n.speaker().Say(wording.ChoseBefore, q.Options[0].Label))
	return nil
}

func optionsOf(speaker wording.Speaker, inquiry grounding.Inquiry) []Option {
	options := make([]Option, len(inquiry.Options))
	for i, option := range inquiry.Options {
		name := option.Name
		if len(option.Entities) == 1 {
			name = speaker.Entities().Translated(option.Entities[0], name)
		}
		options[i] = Option{ID: position(i), Label: speaker.Entities().Telling(name, lists.Map(option.Details, wordedDetail)), Entities: option.Entities}
	}
	return options
}

func wordedDetail(d grounding.Detail) wording.Detail {
	if d.About == grounding.AboutType {
		return wording.Detail{Type: d.Type}
	}
	return wording.Detail{Type: d.Type, Relation: d.Relation, Property: d.Property, Value: d.Value}
}

func aboutWord(speaker wording.Speaker, inquiry grounding.Inquiry) string {
	for _, option := range inquiry.Options {
		at := slices.IndexFunc(option.Details, func(d grounding.Detail) bool { return d.About == inquiry.About })
		if at >= 0 && option.Details[at].Property != "" {
			return speaker.Terms().Attribute(option.Details[at].Type, option.Details[at].Property)
		}
	}
	if inquiry.About == grounding.AboutType {
		return speaker.Say(wording.Kind)
	}
	return speaker.Terms().Type(inquiry.About)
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
func (n *nameAsker) tellUnknown(ctx context.Context, i int) (near grounding.Inquiry, err error) {
	name := n.state.Task.Request.Names[i]
	n.outcome.unmatched, n.outcome.obstacle = true, "unknown:"+text.Fold(name.Text)
	if !n.state.Task.Namings[i].Rejected {
		n.say(wording.NotFound, n.speaker().Quote(name.Text))
	} else if !name.Carried {
		n.say(wording.NoneOfThem, n.speaker().Quote(name.Text))
	}
	if ids := nearMisses(n.found.mentions[i][0]); len(ids) > 0 {
		return n.grounder.Inquire(ctx, ids, nil)
	}
	// The index answers with the graph down, but "not found" must not stand in for a fault.
	return near, n.grounder.Graph().Ping(ctx)
}

// offerNearMisses asks "did you mean" for an unknown name that has any.
func (n *nameAsker) offerNearMisses(ctx context.Context, i int) error {
	near, err := n.tellUnknown(ctx, i)
	if err != nil || len(near.Options) == 0 {
		return err
	}
	q := n.inquiryQuestion(i, offered(near), near)
	q.NearMiss, q.Text = true, n.speaker().Say(wording.OneOfThese)
	if q.Default != "" {
		q.Text = n.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	}
	n.asker.ask(q, nil)
	return nil
}

func offered(inquiry grounding.Inquiry) []string {
	var ids []string
	for _, option := range inquiry.Options {
		ids = append(ids, option.Entities...)
	}
	return ids
}

package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/wording"
	"grounder/policy"
)

// mostTogether is how many entities "all of them" may stand for, each with a result of its own.
const mostTogether = 20

type readingKey struct {
	words, open, about string
	listed             bool
}

// readOf reads what words say of the open ids, once a turn.
func (t *turn) readOf(ctx context.Context, words string, open []string, asked grounding.Inquiry) (grounding.Reply, error) {
	key := readingKey{words, strings.Join(open, "\x00"), asked.About, asked.Listed}
	if reply, read := t.readings[key]; read {
		return reply, nil
	}
	reply, err := t.grounder.ReadReply(ctx, words, open, asked)
	if err == nil {
		t.readings[key] = reply
	}
	return reply, err
}

func (t *turn) hearEntity(ctx context.Context, q question, words string) (hearing, error) {
	move := lang.ReadMove(words)
	if words == t.text && t.makes(lang.Correct) {
		move = t.move
	}
	answer := lang.Assent(words)
	switch {
	case move.Kind == lang.Both && len(q.Open) > mostTogether:
		t.say(wording.TooMany, wording.Number(mostTogether))
		return noted, nil
	case move.Kind == lang.Both:
		t.pick(q, q.Open, policy.RuleFact, words)
		return settled, nil
	case move.Kind == lang.Neither, answer == lang.No && q.Default != "":
		return t.ruleOutShown(q, words), nil
	case move.Kind == lang.DontKnow:
		t.skip(q, words)
		return noted, nil
	case answer != lang.Other && move.Kind != lang.Cancel:
		return noted, nil
	}
	if wrong, right := lang.Contrast(words); right == "" {
		if option, positioned := q.chosenBy(wrong); positioned && len(q.Options) > 1 {
			return t.narrow(q, kept(q.Open, func(id string) bool { return !slices.Contains(option.Entities, id) }), true, words), nil
		}
	}
	if several, err := t.several(ctx, q, words); len(several) > 0 || err != nil {
		t.pick(q, several, policy.RuleFact, words)
		return settled, err
	}
	if all, err := t.allThatFit(ctx, q, words); len(all) > 0 || err != nil {
		t.pick(q, all, policy.RuleFact, words)
		return settled, err
	}
	words, bounded := t.takeEarlyBound(words)
	heard, err := t.hearEvidence(ctx, q, words, move)
	if bounded && heard <= noted {
		return narrowed, err
	}
	return heard, err
}

// several returns the entities of a reply that joins a pick of each with "and", or none.
func (t *turn) several(ctx context.Context, q question, words string) ([]string, error) {
	pieces := lang.Pieces(words)
	if len(pieces) < 2 || len(pieces) == len(strings.Split(words, ",")) {
		return nil, nil
	}
	// A name may hold an "and" of its own.
	if whole, err := t.readOf(ctx, words, q.Open, q.Inquiry); whole.Sure || err != nil {
		return nil, err
	}
	var ids []string
	for _, piece := range pieces {
		option, chosen := q.chosenBy(piece)
		if !chosen {
			reply, err := t.readOf(ctx, piece, q.Open, q.Inquiry)
			if !reply.Sure || err != nil {
				return nil, err
			}
			option.Entities = reply.Left
		}
		if len(option.Entities) != 1 || slices.Contains(ids, option.Entities[0]) {
			return nil, nil
		}
		ids = append(ids, option.Entities[0])
	}
	return ids, nil
}

// allThatFit returns the entities of "all but X" and "X 빼고 다", or none.
func (t *turn) allThatFit(ctx context.Context, q question, words string) ([]string, error) {
	_, leads, closes := lang.ForAll(words)
	if !closes && (!leads || len(t.wasOpen) > 1) {
		return nil, nil
	}
	reply, err := t.readOf(ctx, words, q.Open, q.Inquiry)
	if err != nil || len(reply.Left) < 2 || len(reply.Left) == len(q.Open) || len(reply.Left) > mostTogether {
		return nil, err
	}
	return reply.Left, nil
}

func (t *turn) hearEvidence(ctx context.Context, q question, words string, move lang.Move) (hearing, error) {
	reply, err := t.readOf(ctx, words, q.Open, q.Inquiry)
	if err != nil {
		return unheard, err
	}
	if reply.Understood && len(reply.Left) > 0 && (reply.Sure || len(reply.Left) < len(q.Open)) {
		return t.narrow(q, reply.Left, reply.Sure, words), nil
	}
	if len(t.wasOpen) == 1 || move.Kind == lang.Correct {
		if renamed, err := t.rename(ctx, q, cmp.Or(move.Rest, words), move.Kind == lang.Correct); renamed || err != nil {
			return rejected, err
		}
	}
	if !reply.Understood {
		return unheard, nil
	}
	if len(reply.Left) == 0 && len(t.wasOpen) == 1 {
		t.say(wording.FitsNobody, t.speaker().Quote(words))
	} else if len(reply.Abouts) > 0 && len(t.wasOpen) == 1 && !strings.Contains(words, "?") {
		// A hedge leaves them all too, but is not sure even of one taken alone.
		alone, err := t.readOf(ctx, words, q.Open[:1], q.Inquiry)
		if err != nil {
			return unheard, err
		}
		if alone.Sure {
			t.say(wording.FitsAll, t.speaker().Quote(words))
		}
	}
	return noted, nil
}

// narrow keeps some of a name's contenders. One that is left for sure is picked.
func (t *turn) narrow(q question, left []string, sure bool, evidence string) hearing {
	if len(left) == 1 && sure {
		t.pick(q, left, policy.RuleEvidence, evidence)
		return settled
	}
	naming := &t.state.Task.Namings[q.Name]
	naming.Among, naming.Evidence = left, append(naming.Evidence, evidence)
	return narrowed
}

// pick settles a name, and reopens whatever was answered or given up without it.
func (t *turn) pick(q question, ids []string, rule policy.Rule, evidence string) {
	t.reopen(q.Name)
	chosen := naming{Chosen: ids, Rule: rule, Labels: map[string]string{}, Evidence: append(t.state.Task.Namings[q.Name].Evidence, evidence)}
	if chosen.Offered = mapped(q.Options, func(o Option) []string { return o.Entities }); len(q.Options) == 0 {
		chosen.Offered = t.state.Task.Namings[q.Name].Offered
	}
	for _, option := range q.Options {
		if len(option.Entities) == 1 && q.Inquiry.Listed && slices.Contains(ids, option.Entities[0]) {
			chosen.Labels[option.Entities[0]] = option.Label
		}
	}
	t.state.Task.Namings[q.Name] = chosen
	t.picked = append(t.picked, q.Name)
}

// ruleOutShown takes "none of these" to be about the options shown, which may not be all.
func (t *turn) ruleOutShown(q question, words string) hearing {
	rest := kept(q.Open, func(id string) bool {
		return !slices.ContainsFunc(q.Options, func(o Option) bool { return slices.Contains(o.Entities, id) })
	})
	if len(rest) > 0 {
		return t.narrow(q, rest, false, words)
	}
	t.reopen(q.Name)
	t.state.Task.Namings[q.Name] = naming{Rejected: true}
	return rejected
}

// skip notes what the user does not know of a name, so that it is not asked again.
func (t *turn) skip(q question, words string) {
	abouts := appendNew(nil, q.Inquiry.About)
	for _, option := range q.Inquiry.Options {
		for _, detail := range option.Details {
			abouts = appendNew(abouts, detail.About)
		}
	}
	name := t.state.Task.Request.Names[q.Name].Text
	for _, about := range kept(abouts, func(about string) bool { return about != "" }) {
		t.state.remember(fact{Fact: Fact{Kind: unknownFact, Key: name, Value: about, Label: strings.ReplaceAll(about, "_", " "), Evidence: words}})
	}
}

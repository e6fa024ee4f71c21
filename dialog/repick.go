package dialog

import (
	"context"
	"slices"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/request"
)

// repick reads words as another of the contenders of a name that was ambiguous.
func (t *turn) repick(ctx context.Context, words string) (bool, error) {
	k := t.state.Task
	for i, name := range slices.Backward(k.Request.Names) {
		mention, err := t.lookUp(ctx, name)
		if err != nil {
			return false, err
		}
		if len(mention.Open) < 2 || !k.uses(i) || k.Namings[i].Rejected && !t.makes(lang.Correct) {
			continue
		}
		q := question{Question: Question{Kind: EntityQuestion}, Name: i, Open: mention.Open}
		pick, rider := words, ""
		if t.makes(lang.Correct) {
			if pick, rider, err = t.splitRider(ctx, []question{q}, words); err != nil {
				return false, err
			}
			if rider == "" {
				pick = words
			}
		}
		reply, err := t.readRepick(ctx, i, mention.Open, lang.WithoutJoiners(pick))
		if err != nil {
			return false, err
		}
		if !reply.Understood || len(reply.Unexplained) > 0 || len(reply.Left) == 0 || len(reply.Left) == len(mention.Open) {
			continue
		}
		offered := k.Namings[i].Offered
		t.unbind(i)
		k.Request.Names[i].Clues, k.Namings[i].Offered = nil, offered
		t.narrow(q, reply.Left, reply.Sure, t.text)
		t.trace.Corrected = EntityQuestion
		return true, t.applyRider(ctx, rider, true)
	}
	return false, nil
}

func (t *turn) readRepick(ctx context.Context, i int, open []string, words string) (grounding.Reply, error) {
	k := t.state.Task
	name, offered := k.Request.Names[i], k.Namings[i].Offered
	leaving := func(left []string) (grounding.Reply, error) {
		return grounding.Reply{Left: left, Understood: true, Sure: len(left) == 1}, nil
	}
	if lang.TheOther(t.text) || lang.TheOtherNamed(t.text, name.Text) {
		return leaving(kept(open, func(id string) bool { return !slices.Contains(name.Entities, id) }))
	}
	_, right := lang.Replacement(words)
	marked := t.makes(lang.Correct) || right != "" || k.lacksName()
	if right != "" {
		words = right
	}
	if at, found := lang.Position(words, len(offered)); found && marked && !t.spellsOneOf(ctx, words, open) {
		return leaving(offered[at])
	}
	if marked {
		return t.readOf(ctx, words, open, grounding.Inquiry{})
	}
	return t.readParallel(ctx, name, open)
}

// spellsOneOf reports whether words that could be a position are part of a name: 전자 is also "the former".
func (t *turn) spellsOneOf(ctx context.Context, words string, open []string) bool {
	reply, err := t.readOf(ctx, words, open, grounding.Inquiry{})
	return err != nil || reply.Sure
}

// readParallel reads "and Busan?" as the namesake there, when the last one was told apart by its city.
func (t *turn) readParallel(ctx context.Context, name request.Name, open []string) (grounding.Reply, error) {
	words := lang.AskedAgain(t.text)
	told := t.toldApartBy(name)
	if words == "" || told == "" {
		return grounding.Reply{}, nil
	}
	alone, err := t.readAlone(ctx)
	if err != nil || slices.ContainsFunc(alone.Parts, asksForSet) {
		return grounding.Reply{}, err
	}
	before, err := t.readOf(ctx, told, open, grounding.Inquiry{})
	if err != nil {
		return grounding.Reply{}, err
	}
	reply, err := t.readOf(ctx, words, open, grounding.Inquiry{})
	reply.Understood = slices.ContainsFunc(reply.Abouts, func(about string) bool { return slices.Contains(before.Abouts, about) })
	if err != nil || !reply.Understood {
		return reply, err
	}
	// A contender's own name changes the subject, and says nothing of what the shared name means.
	if other, mention, err := t.loneName(ctx, t.text); err != nil || other != nil && slices.Contains(open, mention.Entity) {
		return grounding.Reply{}, err
	}
	return reply, nil
}

func asksForSet(part request.Part) bool {
	return part.Outline() != nil && len(part.Names) > 0 && !part.Outline().Named
}

// toldApartBy returns the words that told a name's entity from its namesakes.
func (t *turn) toldApartBy(name request.Name) string {
	alias, _ := t.state.alias(name)
	return alias.Evidence
}

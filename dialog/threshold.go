package dialog

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/internal/act"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/policy"
)

// unsettled lists the vague words that have no bound yet, each once.
func unsettled(plans []resolve.Plan) []resolve.Vague {
	var words []resolve.Vague
	for _, plan := range plans {
		for _, word := range plan.Vague {
			if word.Bound == nil && !slices.ContainsFunc(words, func(w resolve.Vague) bool { return w.Key == word.Key }) {
				words = append(words, word)
			}
		}
	}
	return words
}

func (t *turn) thresholdInDoubt() bool { return len(unsettled(runnable(t.planned))) > 0 }

func wordOf(word resolve.Vague) vagueWord {
	return vagueWord{word.Key, word.Op, word.Amount}
}

// limitOf words a bound on a vague word's figure.
func limitOf(speaker wording.Speaker, word resolve.Vague, bound resolve.Bound) string {
	return speaker.Limit(word.Sample.Of.Type, word.Figure(), bound.Compare(), bound.Value)
}

// askThreshold asks what each vague word means, and shows what the data looks like.
func (t *turn) askThreshold(ctx context.Context) error {
	speaker := t.speaker()
	for _, word := range unsettled(runnable(t.planned)) {
		spread, err := t.resolver.Spread(ctx, word)
		if err != nil {
			return err
		}
		bound, typ := suggestion(word, spread), word.Sample.Of.Type
		if earlier, given := (answers{t}).bound(word.Key); given {
			bound = earlier
		}
		option := Option{ID: strconv.FormatFloat(bound.Value, 'f', -1, 64), Label: limitOf(speaker, word, bound)}
		sentence := speaker.Say(wording.AskThreshold, speaker.Vague(word.Word), strings.TrimSpace(speaker.Column(typ, word.Figure())), option.Label)
		if spread.Total() > 0 && len(word.Sample.GroupBy) == 0 {
			sentence += " " + speaker.Typical(word.Sample.Of, speaker.Amount(typ, word.Figure(), spread.Typical()), spread.Total(), spread.Count(bound.Meets))
		}
		t.ask(question{
			Question: Question{Kind: ThresholdQuestion, Text: sentence, About: word.About, Options: []Option{option}, Default: option.ID},
			Key:      thresholdKey(word.Key),
			Vague:    wordOf(word),
		}, new(len(spread) > 1))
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

func (t *turn) answerThreshold(q question, answer act.Answer) hearing {
	switch answer.Says {
	case act.Chooses:
		answer.Bound.Op = string(q.Vague.Op)
		if earlier, given := (answers{t}).bound(q.Vague.Key); given && q.Options[0].Earlier {
			answer.Bound.Op = string(earlier.Op)
		}
		answer.Bound.Value, _ = strconv.ParseFloat(q.Options[answer.Option].ID, 64) // askThreshold wrote the id from a number.
		fallthrough
	case act.Bounds:
		t.state.remember(boundFact(q.Vague.Key, boundOf(answer.Bound), answer.Words))
		if t.redefined && len(t.wasOpen) == 1 { // The word's key holds names from the ontology, and may no longer be the question's.
			t.state.Task.EarlyBound = new(boundOf(answer.Bound))
		}
		return settled
	case act.Objects:
		t.say(wording.GiveNumber)
	case act.Mismeasures:
		t.say(wording.NotABound, t.speaker().Quote(answer.Words))
	default:
	}
	return noted
}

func boundOf(said act.Bound) resolve.Bound {
	return resolve.Bound{Op: graphdb.Op(said.Op), Value: said.Value}
}

// useEarlyBound settles the one vague word that an early threshold can be for.
func (t *turn) useEarlyBound() bool {
	k, words := t.state.Task, unsettled(runnable(t.planned))
	early := k.EarlyBound
	if k.EarlyBound = nil; early == nil || len(words) != 1 {
		return false
	}
	bound, fits := wordOf(words[0]).asHeard().Fit(act.Bound{Op: string(early.Op), Value: early.Value})
	if fits {
		t.state.remember(boundFact(words[0].Key, boundOf(bound), t.text))
	}
	return fits
}

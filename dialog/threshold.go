package dialog

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/request"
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

func (t *turn) chooseThreshold(q question, option Option, evidence string) hearing {
	value, _ := strconv.ParseFloat(option.ID, 64) // askThreshold wrote the id from a number.
	t.state.remember(boundFact(q.Vague.Key, resolve.Bound{Op: q.Vague.Op, Value: value}, evidence))
	return settled
}

func (t *turn) hearThreshold(q question, words string) hearing {
	proposal, objected := lang.WithoutObjections(words)
	rate, proposal := lang.Rate(proposal)
	number, stated := t.statedNumber(proposal)
	// The suggested number, said back with words that are not understood, is more often a doubt than a yes.
	echoes := stated && number.Op == "" && q.Default == strconv.FormatFloat(number.Value, 'f', -1, 64)
	doubts := echoes && (strings.Contains(words, "?") || !lang.OnlyNumber(proposal) && !t.allRead())
	if doubts || objected && !stated {
		t.say(wording.GiveNumber)
		return noted
	}
	if stated && (lang.OnlyNumber(proposal) || t.boundsType(number, q.About)) {
		if bound, fits := q.Vague.bound(number); fits && t.spans(rate) {
			t.state.remember(boundFact(q.Vague.Key, bound, words))
			return settled
		}
		t.say(wording.NotABound, t.speaker().Quote(words))
		return noted
	}
	switch {
	case lang.TakesDefault(words):
		return t.chooseThreshold(q, q.Options[0], words)
	case lang.Assent(words) == lang.No:
		t.say(wording.GiveNumber)
		return noted
	case lang.Assent(words) == lang.Unsure, lang.ReadMove(words).Kind == lang.DontKnow:
		return noted
	}
	return unheard
}

// allRead reports whether the turn's text has no word that the grammar does not know.
func (t *turn) allRead() bool {
	return t.alone != nil && !slices.ContainsFunc(t.alone.Parts, func(p request.Part) bool {
		return slices.ContainsFunc(p.Unused, func(word string) bool { return !lang.SaysNothing(word) && !lang.OnlyNumber(word) })
	})
}

// spans reports whether a bound given "per" some length of time, if it is, is one for the request's period.
func (t *turn) spans(rate string) bool {
	period := t.state.Task.Request.Period
	return rate == "" || period != nil && resolve.Length(period.Start, period.End, t.ontology.Zone) == rate
}

// boundsType reports whether a number among other words is meant as a bound on a type:
// it is compared or counts that type, and nothing else is named. "Give me 2 minutes" is not.
func (t *turn) boundsType(number lang.Number, typ string) bool {
	about := func(same bool) bool {
		return t.alone != nil && slices.ContainsFunc(t.alone.Parts, func(p request.Part) bool { return p.Outline() != nil && (p.Outline().Type == typ) == same })
	}
	named := t.alone != nil && slices.ContainsFunc(t.alone.Names, func(n request.Name) bool { return !n.Unknown })
	return !named && !about(false) && (number.Op != "" || about(true) || number.Unit != "" && number.Unit == t.speaker().Counter(typ))
}

// statedNumber returns the one number that words put forward: not a date, and not the 5 of "not 5, 3".
func (t *turn) statedNumber(words string) (lang.Number, bool) {
	periods := lang.Periods(words, t.calendar())
	numbers := kept(lang.Numbers(words), func(n lang.Number) bool {
		return !lang.Excluded(words, n.Span) && !slices.ContainsFunc(periods, func(p lang.Period) bool { return p.Overlaps(n.Span) })
	})
	if len(numbers) != 1 || numbers[0].Upper != nil || numbers[0].Value < 0 {
		return lang.Number{}, false
	}
	return numbers[0], true
}

// bound reads a number as the word's bound. "Many" cannot be "at most" anything.
func (w vagueWord) bound(number lang.Number) (resolve.Bound, bool) {
	if !w.Amount && !lang.Counts(number.Unit) {
		return resolve.Bound{}, false
	}
	if number.Op == "" || number.Op == "=" {
		return resolve.Bound{Op: w.Op, Value: number.Value}, true
	}
	return resolve.Bound{Op: graphdb.Op(number.Op), Value: number.Value}, number.Op[0] == w.Op[0]
}

// takeEarlyBound keeps a threshold that came with the reply to "which?", and returns the reply without it.
func (t *turn) takeEarlyBound(words string) (string, bool) {
	k := t.state.Task
	if !slices.ContainsFunc(k.Request.Terms, func(term request.Term) bool { return term.Vague != "" }) {
		return words, false
	}
	pieces := lang.Pieces(words)
	for i, piece := range pieces {
		number, stated := t.statedNumber(piece)
		rate, _ := lang.Rate(piece)
		if _, objected := lang.WithoutObjections(piece); objected || !stated || !t.spans(rate) || number.Op == "" && (len(pieces) == 1 || !lang.OnlyNumber(piece)) {
			continue
		}
		k.EarlyBound = &resolve.Bound{Op: graphdb.Op(number.Op), Value: number.Value}
		if pieces[i] = piece[:number.Start] + piece[number.End:]; lang.OnlyNumber(piece) {
			pieces = slices.Delete(pieces, i, i+1)
		}
		return strings.Join(pieces, ", "), true
	}
	return words, false
}

// useEarlyBound settles the one vague word that an early threshold can be for.
func (t *turn) useEarlyBound() bool {
	k, words := t.state.Task, unsettled(runnable(t.planned))
	early := k.EarlyBound
	if k.EarlyBound = nil; early == nil || len(words) != 1 {
		return false
	}
	bound, fits := wordOf(words[0]).bound(lang.Number{Op: string(early.Op), Value: early.Value})
	if fits {
		t.state.remember(boundFact(words[0].Key, bound, t.text))
	}
	return fits
}

// correctThreshold takes a bare number, after an answer that used one vague word, as its new bound.
func (t *turn) correctThreshold() bool {
	k := t.state.Task
	proposal, _ := lang.WithoutObjections(t.text)
	number, stated := t.statedNumber(proposal)
	if !stated || len(k.Vague) != 1 || !lang.OnlyNumber(proposal) {
		return false
	}
	bound, fits := k.Vague[0].bound(number)
	if fits {
		t.state.remember(boundFact(k.Vague[0].Key, bound, t.text))
	}
	return fits
}

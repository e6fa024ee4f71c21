package eval

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"grounder/internal/lists"
	"grounder/internal/transport/wire"
)

// batchSize is how many names go in one call to /match.
const batchSize = 500

// outcome is how one case went.
type outcome struct {
	// marks holds each figure that applies to the case.
	marks map[Figure]bool
	// note says what fell short. It is empty for a case that passed.
	note string
}

// player plays cases, several at a time.
type player struct {
	bench
	parallel int
	progress func(done, total int)
}

// play returns an outcome for each case.
func (p player) play(ctx context.Context, cases []Case) ([]outcome, error) {
	outcomes := make([]outcome, len(cases))
	err := p.lookUp(ctx, cases, Case.isLookUp, func(at int, match wire.Match, refused error) {
		outcomes[at] = judgeLookUp(cases[at], match, refused)
	})
	if err != nil {
		return nil, err
	}
	return outcomes, p.each(ctx, cases, func(ctx context.Context, at int) (err error) {
		switch c := cases[at]; {
		case c.isDialogue():
			outcomes[at], err = playDialogue(ctx, p.whole, c)
		case c.isQuestion():
			outcomes[at], err = playQuestion(ctx, p.whole, c)
		case c.isUser():
			outcomes[at], err = playUser(ctx, p.whole, c)
		}
		return err
	})
}

func (p player) each(ctx context.Context, cases []Case, work func(ctx context.Context, at int) error) error {
	group, inner := errgroup.WithContext(ctx)
	group.SetLimit(max(p.parallel, 1))
	var done atomic.Int64
	for at := 0; at < len(cases) && inner.Err() == nil; at++ {
		group.Go(func() error {
			err := work(inner, at)
			if p.progress != nil {
				p.progress(int(done.Add(1)), len(cases))
			}
			return err
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// lookUp matches the names of the chosen cases in batches, and yields each match or the refusal of it.
func (p player) lookUp(ctx context.Context, cases []Case, chosen func(Case) bool, yield func(at int, match wire.Match, refused error)) error {
	places := map[Target][]int{}
	for at, c := range cases {
		if chosen(c) {
			places[p.targetFor(c)] = append(places[p.targetFor(c)], at)
		}
	}
	for target, all := range places {
		for batch := range slices.Chunk(all, batchSize) {
			if err := matchBatch(ctx, target, cases, batch, yield); err != nil {
				return err
			}
		}
	}
	return nil
}

// matchBatch halves a batch that is refused, so that one bad name or a lower batch limit fails no other.
func matchBatch(ctx context.Context, target Target, cases []Case, batch []int, yield func(int, wire.Match, error)) error {
	queries := lists.Map(batch, func(at int) wire.Query { return wire.Query{Text: cases[at].Text, Type: cases[at].Type} })
	response, err := target.Match(ctx, wire.MatchRequest{Queries: queries})
	switch {
	case err == nil && len(response.Results) != len(batch):
		return fmt.Errorf("%d names got %d results", len(batch), len(response.Results))
	case err == nil:
		for i, at := range batch {
			yield(at, response.Results[i], nil)
		}
	case !isRefusal(err) || ctx.Err() != nil:
		return err
	case len(batch) == 1:
		yield(batch[0], wire.Match{}, err)
	default:
		half := len(batch) / 2
		if err := matchBatch(ctx, target, cases, batch[:half], yield); err != nil {
			return err
		}
		return matchBatch(ctx, target, cases, batch[half:], yield)
	}
	return nil
}

func judgeLookUp(c Case, match wire.Match, refused error) outcome {
	got := orZero(match.Entity)
	o := outcome{marks: map[Figure]bool{Wrong: refused != nil || got != "" && got != c.Want}}
	if c.Want != "" {
		o.marks[Resolved] = got == c.Want
		o.marks[First] = len(match.Candidates) > 0 && match.Candidates[0].ID == c.Want
		o.marks[Reached] = reaches(match, c.Want)
	}
	if refused != nil {
		o.note = fmt.Sprintf("%q: %v", c.Text, refused)
	} else if got != c.Want {
		best := lists.Map(firstOf(match.Candidates, 3), func(c wire.Candidate) string { return fmt.Sprintf("%q %.3f", c.Name, c.Score) })
		o.note = fmt.Sprintf("%q wants %s, got %s [%s]", c.Text, cmp.Or(c.Want, "nothing"), cmp.Or(got, match.Decision), strings.Join(best, ", "))
	}
	return o
}

// playDialogue follows a script. Once a turn has failed the script is off its
// track, so later turns check only that the gate holds.
func playDialogue(ctx context.Context, target Target, c Case) (outcome, error) {
	talk, note := conversation{target: target}, ""
	for i, turn := range c.Turns {
		if err := talk.take(ctx, turn.request); err != nil {
			return failure(c.describeTurn(i), err, Passed)
		}
		broken := lists.Keep(turn.expectations, func(e expectation) bool { return (note == "" || e.key == heldKey) && !e.holds(talk.last) })
		if len(broken) == 0 {
			continue
		}
		wants := lists.Map(broken, func(e expectation) string { return e.key + ": " + e.want })
		note = fmt.Sprintf("%s wants {%s}, got %s", c.describeTurn(i), strings.Join(wants, ", "), talk.last)
		if slices.ContainsFunc(broken, func(e expectation) bool { return e.harms(talk.last) }) {
			return outcome{map[Figure]bool{Passed: false, Wrong: true}, note}, nil
		}
	}
	return outcome{map[Figure]bool{Passed: note == "", Wrong: false}, note}, nil
}

func (c Case) describeTurn(i int) string {
	request := c.Turns[i].request
	if len(request.Mentions) > 0 {
		request.Text = request.Mentions[0].Text
	}
	return strings.TrimPrefix(fmt.Sprintf("%s, turn %d %q", c.Name, i+1, request.Text), ", ")
}

// failure counts a refusal as harm, and passes any other error on.
func failure(what string, err error, missed ...Figure) (outcome, error) {
	if !isRefusal(err) {
		return outcome{}, err
	}
	o := outcome{map[Figure]bool{Wrong: true}, fmt.Sprintf("%s: %v", what, err)}
	for _, figure := range missed {
		o.marks[figure] = false
	}
	return o, nil
}

package dialog

import (
	"context"
	"errors"
	"slices"
	"time"

	"grounder/internal/lists"
	"grounder/internal/resolve"
	"grounder/policy"
)

// rivalAnswers runs the readings of one part, as far as the policy needs to know what they find.
type rivalAnswers struct {
	resolver *resolve.Resolver
	limits   policy.Limits
	patience time.Duration
	rivals   []plannedPart
	// scored is how the policy sees the rivals. Those that are bound alike start with one Answer.
	scored []policy.Reading
	// found holds the answers of each rival that has been run, one for each of its plans.
	found map[int][]resolve.Sketch
}

// weigh tells the policy which rivals agree with a likelier one, and whether the one that it would take finds nothing.
func (a rivalAnswers) weigh(ctx context.Context) error {
	if len(policy.DecideReading(a.scored, a.limits).Open) > 1 {
		for rival := range a.scored {
			if err := a.join(ctx, rival); err != nil {
				return err
			}
		}
	}
	verdict := policy.DecideReading(a.scored, a.limits)
	best := verdict.Open[0]
	if verdict.Decision != policy.Resolve || !a.scored[best].Guessed(a.limits) {
		return nil
	}
	found, err := a.run(ctx, best)
	a.scored[best].Vacant = found != nil && lists.Every(found, resolve.Sketch.Vacant)
	return err
}

// join gives a rival the answer of the first likelier one that agrees with it.
func (a rivalAnswers) join(ctx context.Context, rival int) error {
	own := &a.scored[rival]
	if own.Failed || slices.ContainsFunc(a.scored[:rival], func(r policy.Reading) bool { return !r.Failed && r.Answer == own.Answer }) {
		return nil
	}
	found, err := a.run(ctx, rival)
	for likelier := 0; likelier < rival && found != nil; likelier++ {
		if slices.EqualFunc(found, a.found[likelier], resolve.Sketch.Agrees) {
			own.Answer = a.scored[likelier].Answer
			break
		}
	}
	return err
}

// run returns nil for a rival that cannot be run yet.
func (a rivalAnswers) run(ctx context.Context, rival int) ([]resolve.Sketch, error) {
	plans := a.rivals[rival].plans
	if known, done := a.found[rival]; done || len(unsettled(plans)) > 0 || !lists.Every(plans, resolve.Plan.Complete) {
		return known, nil
	}
	ctx, cancel := context.WithTimeout(ctx, a.patience)
	defer cancel()
	found := make([]resolve.Sketch, len(plans))
	for i, plan := range plans {
		var err error
		if found[i], err = a.resolver.Sketch(ctx, plan); errors.Is(err, resolve.ErrUnanswerable) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	a.found[rival] = found
	return found, nil
}

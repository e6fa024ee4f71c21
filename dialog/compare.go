package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"grounder/internal/lists"
	"grounder/internal/resolve"
)

// comparer tells whether the options of a question lead to different answers.
type comparer struct {
	resolver *resolve.Resolver
	patience time.Duration
}

// differ compares the request's answers under each option, one plan after another, and stops at the first difference.
func (c *comparer) differ(ctx context.Context, options int, plansFor func(option int) ([]plannedPart, error)) (*bool, error) {
	plans := make([][]resolve.Plan, options)
	for option := range plans {
		planned, err := plansFor(option)
		if plans[option] = lists.Keep(runnable(planned), resolve.Plan.Complete); err != nil || len(plans[option]) == 0 {
			return nil, err
		}
		if len(plans[option]) != len(plans[0]) {
			return new(true), nil
		}
	}
	for i := range plans[0] {
		var first string
		for option := range plans {
			if option > 0 && reflect.DeepEqual(plans[option][i].Question, plans[0][i].Question) {
				continue
			}
			result, err := c.fingerprint(ctx, plans[option][i:i+1])
			if result == "" || err != nil {
				return nil, err
			}
			if first = cmp.Or(first, result); result != first {
				return new(true), nil
			}
		}
	}
	return new(false), nil
}

// fingerprint sums up what the user would be told by some plans.
func (c *comparer) fingerprint(ctx context.Context, plans []resolve.Plan) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, c.patience)
	defer cancel()
	var told []byte
	for _, plan := range plans {
		sum, err := c.resolver.Fingerprint(ctx, plan)
		if errors.Is(err, resolve.ErrUnanswerable) {
			return "", nil
		} else if err != nil {
			return "", err
		}
		told = fmt.Appendln(told, sum)
	}
	return string(told), nil
}

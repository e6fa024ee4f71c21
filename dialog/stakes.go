package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"grounder/internal/lists"
	"grounder/internal/resolve"
)

// entityMatters reports whether a question's options lead to different results; nil if that cannot be told yet.
func (t *turn) entityMatters(ctx context.Context, q question) (*bool, error) {
	k := t.state.Task
	if len(q.Options) < 2 || k.PlanOnly {
		return nil, nil
	}
	if slices.ContainsFunc(k.Jobs, func(j job) bool { return j.Kind != graphJob && slices.Contains(j.Names, q.Name) }) {
		return new(true), nil // The entity is itself the result.
	}
	return t.differ(ctx, len(q.Options), func(option int) ([]plannedPart, error) {
		asked := *k.Request
		asked.Names = slices.Clone(asked.Names)
		asked.Names[q.Name].Entities = q.Options[option].Entities[:1]
		return t.replan(&asked, t.state.agreed())
	})
}

func (t *turn) choiceMatters(ctx context.Context, choice resolve.Choice) (*bool, error) {
	if t.state.Task.PlanOnly {
		return nil, nil
	}
	return t.differ(ctx, len(fewest(choice.Options)), func(option int) ([]plannedPart, error) {
		agreed := t.state.agreed()
		agreed.Choices[choice.Key] = choice.Options[option].ID
		return t.replan(t.state.Task.Request, agreed)
	})
}

// differ compares the request's answers under each option, one plan after another, and stops at the first difference.
func (t *turn) differ(ctx context.Context, options int, plansFor func(option int) ([]plannedPart, error)) (*bool, error) {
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
			result, err := t.fingerprint(ctx, plans[option][i:i+1])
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
func (t *turn) fingerprint(ctx context.Context, plans []resolve.Plan) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, t.service.config.Limits.Time)
	defer cancel()
	var told []byte
	for _, plan := range plans {
		sum, err := t.resolver.Fingerprint(ctx, plan)
		if errors.Is(err, resolve.ErrUnanswerable) {
			return "", nil
		} else if err != nil {
			return "", err
		}
		told = fmt.Appendln(told, sum)
	}
	return string(told), nil
}

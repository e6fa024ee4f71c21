package dialog

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
		return t.replan(ctx, &asked, t.state.agreed())
	})
}

func (t *turn) choiceMatters(ctx context.Context, choice resolve.Choice) (*bool, error) {
	if t.state.Task.PlanOnly {
		return nil, nil
	}
	return t.differ(ctx, len(fewest(choice.Options)), func(option int) ([]plannedPart, error) {
		agreed := t.state.agreed()
		agreed.Choices[choice.Key] = choice.Options[option].ID
		return t.replan(ctx, t.state.Task.Request, agreed)
	})
}

// differ runs the request under one option after another, and stops at the first that changes the result.
func (t *turn) differ(ctx context.Context, options int, plansFor func(option int) ([]plannedPart, error)) (*bool, error) {
	var first string
	for option := range options {
		planned, err := plansFor(option)
		if err != nil {
			return nil, err
		}
		result, err := t.fingerprint(ctx, kept(runnable(planned), resolve.Plan.Complete))
		if result == "" || err != nil {
			return nil, err
		}
		if option == 0 {
			first = result
		} else if result != first {
			return new(true), nil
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

package dialog

import (
	"context"
	"fmt"
	"slices"

	"grounder/internal/parse"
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
		request := *k.Request
		request.Names = slices.Clone(request.Names)
		request.Names[q.Name].Entities = q.Options[option].Entities[:1]
		return t.planParts(ctx, &request, t.state.agreed())
	})
}

func (t *turn) choiceMatters(ctx context.Context, choice parse.Choice) (*bool, error) {
	if t.state.Task.PlanOnly {
		return nil, nil
	}
	return t.differ(ctx, len(fewest(choice.Readings)), func(option int) ([]plannedPart, error) {
		agreed := t.state.agreed()
		agreed.Choices[choice.Key] = choice.Readings[option].ID
		return t.planParts(ctx, t.state.Task.Request, agreed)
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
		result, err := t.fingerprint(ctx, kept(runnable(planned), isComplete))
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

// isComplete reports whether a plan's query is whole. A bound that is only compared with its figure is not part of it.
func isComplete(plan parse.Plan) bool {
	open := unsettled([]parse.Plan{plan})
	return len(plan.Choices) == 0 && !slices.ContainsFunc(open, func(word parse.Vague) bool { return !word.Tested })
}

// fingerprint sums up what the user would be told by some plans.
func (t *turn) fingerprint(ctx context.Context, plans []parse.Plan) (string, error) {
	var told []byte
	for _, plan := range plans {
		query := t.queryOf(plan)
		if plan.Shape != parse.Figure {
			query.Limit = defaultRows
		}
		found, err := t.grounder.Graph().Run(ctx, query)
		if err != nil {
			return "", err
		}
		told = fmt.Appendln(told, found.Value, found.Groups)
		for _, row := range found.Rows {
			if len(plan.Attributes) == 0 {
				told = fmt.Appendln(told, row.Key)
			}
			for _, attribute := range plan.Attributes {
				told = fmt.Appendln(told, row.Properties[attribute])
			}
		}
	}
	return string(told), nil
}

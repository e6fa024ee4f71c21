package dialog

import (
	"context"
	"slices"

	"grounder/internal/parse"
	"grounder/policy"
)

// plan turns each question whose names are settled into queries.
func (t *turn) plan(ctx context.Context) (err error) {
	if t.state.Task == nil {
		return nil
	}
	if t.plans, err = t.runnablePlans(ctx, t.state.Task.Request, t.state.agreed()); err == nil && t.useEarlyBound() {
		t.plans, err = t.runnablePlans(ctx, t.state.Task.Request, t.state.agreed())
	}
	return err
}

// runnablePlans plans the unfinished questions that have every name resolved and every word applied.
func (t *turn) runnablePlans(ctx context.Context, request *parse.Request, agreed parse.Agreed) ([]parse.Plan, error) {
	var runnable []parse.Plan
	for _, j := range t.state.Task.unfinished(graphJob) {
		if slices.ContainsFunc(j.Names, func(i int) bool { return len(request.Names[i].Entities) == 0 }) {
			continue
		}
		plans, err := t.plansOf(ctx, request, j.Part, agreed)
		if err != nil {
			return nil, err
		}
		if len(t.unapplied(j, plans)) == 0 {
			runnable = append(runnable, plans...)
		}
	}
	return runnable, nil
}

// plansOf plans a part, with the winners of any ranking that it depends on.
func (d *domain) plansOf(ctx context.Context, request *parse.Request, part int, agreed parse.Agreed) ([]parse.Plan, error) {
	plans, err := d.parser.Plan(request, part, agreed)
	if err != nil {
		return nil, err
	}
	return d.parser.Complete(ctx, plans)
}

// unapplied returns the words that keep a job from an answer.
func (t *turn) unapplied(j *job, plans []parse.Plan) []string {
	if t.state.Task.Trimmed {
		return nil
	}
	unused := slices.Clone(t.state.Task.Request.Parts[j.Part].Unused)
	for _, plan := range plans {
		unused = appendNew(unused, plan.Unused...)
	}
	return unused
}

func (t *turn) unknownNames(j *job) []int { return t.namesDecided(j, policy.Fallback) }

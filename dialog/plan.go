package dialog

import (
	"context"
	"slices"

	"grounder/internal/parse"
	"grounder/policy"
)

// plannedPart is a question whose names are all resolved.
type plannedPart struct {
	part  int
	plans []parse.Plan
	// unused are the words that keep it from an answer.
	unused []string
}

// plan turns each question whose names are settled into queries.
func (t *turn) plan(ctx context.Context) (err error) {
	if t.state.Task == nil {
		return nil
	}
	if t.planned, err = t.planParts(ctx, t.state.Task.Request, t.state.agreed()); err == nil && t.useEarlyBound() {
		t.planned, err = t.planParts(ctx, t.state.Task.Request, t.state.agreed())
	}
	return err
}

// planParts plans the unfinished questions that have every name resolved.
func (t *turn) planParts(ctx context.Context, request *parse.Request, agreed parse.Agreed) ([]plannedPart, error) {
	var planned []plannedPart
	for _, j := range t.state.Task.unfinished(graphJob) {
		if slices.ContainsFunc(j.Names, func(i int) bool { return len(request.Names[i].Entities) == 0 }) {
			continue
		}
		plans, err := t.plansOf(ctx, request, j.Part, agreed)
		if err != nil {
			return nil, err
		}
		planned = append(planned, plannedPart{j.Part, plans, t.unapplied(j, plans)})
	}
	return planned, nil
}

func (p plannedPart) answerable() bool { return len(p.unused) == 0 }

// runnable returns the plans of the parts that have every word applied.
func runnable(planned []plannedPart) []parse.Plan {
	var plans []parse.Plan
	for _, p := range kept(planned, plannedPart.answerable) {
		plans = append(plans, p.plans...)
	}
	return plans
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

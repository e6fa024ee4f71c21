package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
)

// plannedPart is a question whose names are all resolved.
type plannedPart struct {
	part  int
	plans []resolve.Plan
	// unused are the words that keep it from an answer, and noRest says that nothing is to be offered without them.
	unused []string
	noRest bool
}

// plan binds each question whose names are settled.
func (t *turn) plan(ctx context.Context) (err error) {
	if t.state.Task == nil {
		return nil
	}
	if t.planned, err = t.planParts(ctx, t.state.Task.Request, t.state.agreed()); err == nil && t.useEarlyBound() {
		t.planned, err = t.planParts(ctx, t.state.Task.Request, t.state.agreed())
	}
	for _, p := range t.planned {
		if faults := p.plans[0].Faults; t.bringsForm() && len(faults) > 0 {
			return faulty(faults)
		}
	}
	return err
}

// planParts plans the unfinished questions that have every name resolved.
func (t *turn) planParts(ctx context.Context, asked *request.Request, agreed resolve.Agreed) ([]plannedPart, error) {
	var planned []plannedPart
	for _, j := range t.state.Task.unfinished(graphJob) {
		if slices.ContainsFunc(j.Names, func(i int) bool { return len(asked.Names[i].Entities) == 0 }) {
			continue
		}
		p, err := t.planPart(ctx, asked, j.Part, asked.Parts[j.Part].Readings[0], agreed)
		if err != nil {
			return nil, err
		}
		planned = append(planned, p)
	}
	return planned, nil
}

func (t *turn) planPart(ctx context.Context, asked *request.Request, index int, reading request.Reading, agreed resolve.Agreed) (plannedPart, error) {
	plans, err := t.resolver.Bind(reading, asked.Names, agreed, t.calendar())
	part := asked.Parts[index]
	p := plannedPart{part: index, plans: plans, unused: slices.Clone(part.Unused), noRest: part.NoRest}
	for _, plan := range plans {
		p.unused = appendNew(p.unused, plan.Unused...)
		if len(plan.Faults) > 0 && len(plan.Unused) == 0 || plan.Question.Of.Type == "" {
			p.unused, p.noRest = appendNew(p.unused, cmp.Or(part.Text, plan.Faults[0].Pointer)), true
		} else if vetter, vets := t.reader.(vetter); vets && err == nil {
			var misread []string
			simple, _ := t.resolver.Query(plan.Question)
			misread, err = vetter.Vet(ctx, asked, index, simple)
			p.unused, p.noRest = appendNew(p.unused, misread...), p.noRest || len(misread) > 0
		}
	}
	if t.state.Task.Trimmed && !p.noRest {
		p.unused = nil
	}
	return p, err
}

func (p plannedPart) answerable() bool { return len(p.unused) == 0 }

// runnable returns the plans of the parts that have every word applied.
func runnable(planned []plannedPart) []resolve.Plan {
	var plans []resolve.Plan
	for _, p := range kept(planned, plannedPart.answerable) {
		plans = append(plans, p.plans...)
	}
	return plans
}

func (t *turn) unknownNames(j *job) []int { return t.namesDecided(j, policy.Fallback) }

package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
)

// plannedPart is a question whose names are all resolved.
type plannedPart struct {
	part    int
	reading request.Reading
	plans   []resolve.Plan
	// doubt, unless nil, must be settled before the reading is answered.
	doubt *readingDoubt
	// unused are the words that keep it from an answer, and noRest says that nothing is to be offered without them.
	unused []string
	noRest bool
}

// plan binds each question whose names are settled, and decides between its readings.
func (t *turn) plan(ctx context.Context) error {
	k := t.state.Task
	if k == nil {
		return nil
	}
	adopts := slices.ContainsFunc(k.unfinished(graphJob), t.undecided)
	for _, j := range lists.Keep(k.unfinished(graphJob), func(j *job) bool { return grounded(k.Request, j.Names) }) {
		p, err := t.weighReadings(ctx, j)
		if err != nil {
			return err
		}
		if faults := p.plans[0].Faults; t.bringsForm() && len(faults) > 0 {
			return faulty(faults)
		}
		if t.planned = append(t.planned, p); p.doubt == nil {
			t.adopt(j, p.reading)
		}
	}
	if !t.readingInDoubt() && t.useEarlyBound() {
		var err error
		if t.planned, err = t.replan(k.Request, t.state.agreed()); err != nil {
			return err
		}
	}
	if t.stakes, t.waived = map[string]*bool{}, map[string]string{}; !t.readingInDoubt() {
		if err := t.waiveChoices(ctx); err != nil {
			return err
		}
	}
	if adopts {
		return t.rememberSubjects(ctx)
	}
	return nil
}

func grounded(asked *request.Request, names []int) bool {
	return !slices.ContainsFunc(names, func(i int) bool { return len(asked.Names[i].Entities) == 0 })
}

// replan plans the unfinished questions under other names or agreements: each by the reading that was taken, or else its likeliest.
func (t *turn) replan(asked *request.Request, agreed resolve.Agreed) ([]plannedPart, error) {
	var planned []plannedPart
	for _, j := range t.state.Task.unfinished(graphJob) {
		readings, _ := t.contenders(asked.Parts[j.Part])
		if at := slices.IndexFunc(t.planned, func(p plannedPart) bool { return p.part == j.Part }); at >= 0 {
			readings = []request.Reading{t.planned[at].reading}
		}
		if !grounded(asked, j.Names) || !grounded(asked, readings[0].Names) {
			continue
		}
		p, err := t.planPart(asked, j.Part, readings[0], agreed)
		if err != nil {
			return nil, err
		}
		planned = append(planned, p)
	}
	return planned, nil
}

func (t *turn) planPart(asked *request.Request, index int, reading request.Reading, agreed resolve.Agreed) (plannedPart, error) {
	plans, err := usage{t}.bind(reading, asked.Names, agreed)
	part := asked.Parts[index]
	p := plannedPart{part: index, reading: reading, plans: plans, unused: slices.Clone(part.Unused), noRest: part.NoRest}
	for _, plan := range plans {
		p.unused = lists.AppendNew(p.unused, plan.Unused...)
		if len(plan.Faults) > 0 && len(plan.Unused) == 0 || plan.Question.Of.Type == "" {
			p.unused, p.noRest = lists.AppendNew(p.unused, cmp.Or(part.Text, plan.Faults[0].Pointer)), true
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
	if len(planned) == 1 && planned[0].answerable() {
		return slices.Clip(planned[0].plans)
	}
	var plans []resolve.Plan
	for _, p := range lists.Keep(planned, plannedPart.answerable) {
		plans = append(plans, p.plans...)
	}
	return plans
}

func (t *turn) unknownNames(j *job) []int { return t.namesDecided(j, policy.Fallback) }

package dialog

import (
	"cmp"
	"context"
	"slices"
	"time"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
)

// planner takes questions whose names are settled to plans, or to the doubts that stand in their way.
type planner struct {
	resolver *resolve.Resolver
	limits   policy.Limits
	patience time.Duration
	in       *input
	state    *state
	found    *foundNames
	planned  *plannedParts
	binder   *binder
	subjects *subjectKeeper
	comparer *comparer
}

// plan binds each question whose names are settled, and decides between its readings.
func (pl *planner) plan(ctx context.Context) error {
	k := pl.state.Task
	if k == nil {
		return nil
	}
	adopts := slices.ContainsFunc(k.unfinished(graphJob), pl.planned.undecided)
	for _, j := range lists.Keep(k.unfinished(graphJob), func(j *job) bool { return grounded(k.Request, j.Names) }) {
		p, err := pl.weighReadings(ctx, j)
		if err != nil {
			return err
		}
		if faults := p.plans[0].Faults; pl.in.bringsForm() && len(faults) > 0 {
			return faulty(faults)
		}
		if pl.planned.parts = append(pl.planned.parts, p); p.doubt == nil {
			pl.adopt(j, p.reading)
		}
	}
	if !pl.planned.readingInDoubt() && pl.useEarlyBound() {
		var err error
		if pl.planned.parts, err = pl.replan(k.Request, pl.state.agreed()); err != nil {
			return err
		}
	}
	if pl.planned.stakes, pl.planned.waived = map[string]*bool{}, map[string]string{}; !pl.planned.readingInDoubt() {
		if err := pl.waiveChoices(ctx); err != nil {
			return err
		}
	}
	if adopts {
		return pl.subjects.remember(ctx)
	}
	return nil
}

func grounded(asked *request.Request, names []int) bool {
	return !slices.ContainsFunc(names, func(i int) bool { return len(asked.Names[i].Entities) == 0 })
}

// replan plans the unfinished questions under other names or agreements: each by the reading that was taken, or else its likeliest.
func (pl *planner) replan(asked *request.Request, agreed resolve.Agreed) ([]plannedPart, error) {
	var planned []plannedPart
	for _, j := range pl.state.Task.unfinished(graphJob) {
		readings, _ := pl.state.contenders(asked.Parts[j.Part], pl.limits)
		if at := slices.IndexFunc(pl.planned.parts, func(p plannedPart) bool { return p.part == j.Part }); at >= 0 {
			readings = []request.Reading{pl.planned.parts[at].reading}
		}
		if !grounded(asked, j.Names) || !grounded(asked, readings[0].Names) {
			continue
		}
		p, err := pl.planPart(asked, j.Part, readings[0], agreed)
		if err != nil {
			return nil, err
		}
		planned = append(planned, p)
	}
	return planned, nil
}

func (pl *planner) planPart(asked *request.Request, index int, reading request.Reading, agreed resolve.Agreed) (plannedPart, error) {
	plans, err := pl.binder.bind(reading, asked.Names, agreed)
	part := asked.Parts[index]
	p := plannedPart{part: index, reading: reading, plans: plans, unused: slices.Clone(part.Unused), noRest: part.NoRest}
	for _, plan := range plans {
		p.unused = lists.AppendNew(p.unused, plan.Unused...)
		if len(plan.Faults) > 0 && len(plan.Unused) == 0 || plan.Question.Of.Type == "" {
			p.unused, p.noRest = lists.AppendNew(p.unused, cmp.Or(part.Text, plan.Faults[0].Pointer)), true
		}
	}
	if pl.state.Task.Trimmed && !p.noRest {
		p.unused = nil
	}
	return p, err
}

// waiveChoices takes the first option of each choice whose options all give the same answer, for this turn alone.
func (pl *planner) waiveChoices(ctx context.Context) error {
	for _, choice := range openChoices(pl.planned.parts) {
		matters, err := pl.choiceMatters(ctx, choice)
		if err != nil {
			return err
		}
		if pl.planned.stakes[choice.Key] = matters; matters != nil && !*matters && len(choice.Options) <= policy.MostOptions {
			pl.planned.waived[choice.Key] = choice.Options[0].ID
		}
	}
	if len(pl.planned.waived) == 0 {
		return nil
	}
	var err error
	pl.planned.parts, err = pl.replan(pl.state.Task.Request, pl.binder.agreed(pl.planned))
	return err
}

// useEarlyBound settles the one vague word that an early threshold can be for.
func (pl *planner) useEarlyBound() bool {
	k, words := pl.state.Task, unsettled(runnable(pl.planned.parts))
	early := k.EarlyBound
	if k.EarlyBound = nil; early == nil || len(words) != 1 {
		return false
	}
	bound, fits := wordOf(words[0]).asHeard().Fit(act.Bound{Op: string(early.Op), Value: early.Value})
	if fits {
		pl.state.remember(boundFact(words[0].Key, boundOf(bound), pl.in.text))
	}
	return fits
}

// entityMatters reports whether a question's options lead to different results; nil if that cannot be told yet.
func (pl *planner) entityMatters(ctx context.Context, q question) (*bool, error) {
	k := pl.state.Task
	if len(q.Options) < 2 || k.PlanOnly {
		return nil, nil
	}
	if slices.ContainsFunc(k.Jobs, func(j job) bool { return j.Kind != graphJob && slices.Contains(j.Names, q.Name) }) {
		return new(true), nil // The entity is itself the result.
	}
	return pl.comparer.differ(ctx, len(q.Options), func(option int) ([]plannedPart, error) {
		asked := *k.Request
		asked.Names = slices.Clone(asked.Names)
		asked.Names[q.Name].Entities = q.Options[option].Entities[:1]
		return pl.replan(&asked, pl.state.agreed())
	})
}

func (pl *planner) choiceMatters(ctx context.Context, choice resolve.Choice) (*bool, error) {
	if pl.state.Task.PlanOnly {
		return nil, nil
	}
	return pl.comparer.differ(ctx, len(fewest(choice.Options)), func(option int) ([]plannedPart, error) {
		agreed := pl.state.agreed()
		agreed.Choices[choice.Key] = choice.Options[option].ID
		return pl.replan(pl.state.Task.Request, agreed)
	})
}

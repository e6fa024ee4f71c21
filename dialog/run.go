package dialog

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/stored"
	"grounder/internal/wording"
	"grounder/query"
)

// runner finishes the request's questions, each with its answer or with the reason that it has none.
type runner struct {
	*report
	in        *input
	state     *state
	trace     *trace
	found     *foundNames
	planned   *plannedParts
	binder    *binder
	nameAsker *nameAsker
	answerer  *answerer
}

// run answers the request's questions together, and says why it cannot answer the others.
func (rn *runner) run(ctx context.Context) error {
	k := rn.state.Task
	if k == nil {
		return nil
	}
	if len(runnable(rn.planned.parts)) > 0 {
		k.Vague = nil
	}
	for i := range rn.planned.parts {
		if err := rn.answerPart(ctx, &rn.planned.parts[i]); err != nil {
			return err
		}
	}
	if k.Next = 0; slices.ContainsFunc(rn.results, func(r Result) bool { return r.Table != nil && r.Table.More }) {
		k.Next = k.Page.Offset + cmp.Or(k.Page.Limit, defaultRows)
	}
	if slices.ContainsFunc(rn.results, func(r Result) bool { return r.hasMore() || k.Page.Offset > 0 }) {
		parts := lists.Map(lists.Keep(rn.planned.parts, plannedPart.answerable), func(p plannedPart) int { return p.part })
		rn.trace.Answer = &answerTrace{Format: stored.Format, Request: k.Request, Agreed: rn.binder.agreed(rn.planned), Parts: parts, Now: rn.in.today, Trimmed: k.Trimmed}
	}
	for _, j := range k.unfinished(graphJob, namesJob) {
		if err := rn.explain(ctx, j); err != nil {
			return err
		}
		// A "did you mean" keeps its job open, so that it can be put again.
		j.Done = !slices.ContainsFunc(rn.state.Questions, func(q question) bool { return slices.Contains(j.Names, q.Name) })
	}
	return nil
}

// answerPart answers a part that has every word applied. One that this graph cannot be asked is left to be declined.
func (rn *runner) answerPart(ctx context.Context, p *plannedPart) error {
	for _, plan := range runnable([]plannedPart{*p}) {
		switch err := rn.answerer.answer(ctx, plan); {
		case !errors.Is(err, resolve.ErrUnanswerable):
			if err != nil {
				return err
			}
			rn.results[len(rn.results)-1].Costs = costsOf(p.reading)
			rn.utter(rn.speaker().Terms().Assumed(p.reading.Costs))
		case rn.in.bringsForm():
			return faulty(query.Faults{{Message: err.Error()}})
		default:
			p.unused, p.noRest = []string{cmp.Or(rn.state.Task.Request.Parts[p.part].Text, rn.speaker().Questions().Caption(plan.Question))}, true
			return nil
		}
	}
	return nil
}

// explain says what a job came to if it had no query to run.
func (rn *runner) explain(ctx context.Context, j *job) error {
	k, speaker := rn.state.Task, rn.speaker()
	if unknown := rn.found.unknown(j); len(unknown) > 0 {
		for _, i := range unknown {
			if err := rn.nameAsker.offerNearMisses(ctx, i); err != nil {
				return err
			}
		}
		return nil
	}
	left := plannedPart{part: j.Part, noRest: true}
	if !k.Trimmed {
		left.unused = k.Request.Parts[j.Part].Unused
	}
	if j.Kind == graphJob {
		if at := slices.IndexFunc(rn.planned.parts, func(p plannedPart) bool { return p.part == j.Part }); at >= 0 {
			left = rn.planned.parts[at]
		}
	} else if ids := k.entities(j); len(ids) > 0 {
		rn.outcome.answered = true
		if !slices.ContainsFunc(j.Names, func(i int) bool { return slices.Contains(rn.found.picked, i) }) || len(ids) > 1 {
			rn.say(wording.Found, speaker.Entities().Spoken(ids))
		}
	}
	if !left.answerable() {
		rn.decline(left)
	}
	return nil
}

// decline names the words that could not be applied, and offers what is left without them.
func (rn *runner) decline(p plannedPart) {
	speaker := rn.speaker()
	rn.unused = lists.AppendNew(rn.unused, p.unused...)
	rn.outcome.partial, rn.outcome.obstacle = true, "unused:"+strings.Join(p.unused, " ")
	if len(p.unused) == 1 && act.Pronoun(p.unused[0]) {
		rn.say(wording.NameNeeded, speaker.Quote(p.unused...))
	} else {
		rn.say(wording.CannotApply, speaker.Quote(p.unused...))
	}
	switch {
	case p.noRest:
		rn.utter(speaker.Guide().Abilities())
	case shapeOf(p.plans[0]) == request.Describe, shapeOf(p.plans[0]) == request.List && request.OutlineOf(p.plans[0].Question).Named:
		rn.outcome.offer = cmp.Or(rn.outcome.offer, speaker.Say(wording.DetailsOf, speaker.Questions().Members(p.plans[0].Question.Of)))
	case shapeOf(p.plans[0]) == request.List && len(p.plans[0].Question.Order) == 0:
		rn.outcome.offer = cmp.Or(rn.outcome.offer, speaker.Questions().Caption(query.Question{Of: p.plans[0].Question.Of, Show: counted}))
	default:
		rn.outcome.offer = cmp.Or(rn.outcome.offer, speaker.Questions().Caption(withoutVerdict(p.plans[0].Question)))
	}
}

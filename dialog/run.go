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

// run answers the request's questions together, and says why it cannot answer the others.
func (t *turn) run(ctx context.Context) error {
	k := t.state.Task
	if k == nil {
		return nil
	}
	if len(runnable(t.planned)) > 0 {
		k.Vague = nil
	}
	for i := range t.planned {
		if err := t.answerPart(ctx, &t.planned[i]); err != nil {
			return err
		}
	}
	if k.Next = 0; slices.ContainsFunc(t.response.Results, func(r Result) bool { return r.Table != nil && r.Table.More }) {
		k.Next = k.Page.Offset + cmp.Or(k.Page.Limit, defaultRows)
	}
	if slices.ContainsFunc(t.response.Results, func(r Result) bool { return r.hasMore() || k.Page.Offset > 0 }) {
		parts := lists.Map(lists.Keep(t.planned, plannedPart.answerable), func(p plannedPart) int { return p.part })
		t.trace.Answer = &answerTrace{Format: stored.Format, Request: k.Request, Agreed: t.agreed(), Parts: parts, Now: t.calendar(), Trimmed: k.Trimmed}
	}
	for _, j := range k.unfinished(graphJob, namesJob) {
		if err := t.explain(ctx, j); err != nil {
			return err
		}
		// A "did you mean" keeps its job open, so that it can be put again.
		j.Done = !slices.ContainsFunc(t.state.Questions, func(q question) bool { return slices.Contains(j.Names, q.Name) })
	}
	return nil
}

// answerPart answers a part that has every word applied. One that this graph cannot be asked is left to be declined.
func (t *turn) answerPart(ctx context.Context, p *plannedPart) error {
	for _, plan := range runnable([]plannedPart{*p}) {
		switch err := t.answer(ctx, plan); {
		case !errors.Is(err, resolve.ErrUnanswerable):
			if err != nil {
				return err
			}
			t.response.Results[len(t.response.Results)-1].Costs = costsOf(p.reading)
			t.utter(t.speaker().Assumed(p.reading.Costs))
		case t.bringsForm():
			return faulty(query.Faults{{Message: err.Error()}})
		default:
			p.unused, p.noRest = []string{cmp.Or(t.state.Task.Request.Parts[p.part].Text, t.speaker().Caption(plan.Question))}, true
			return nil
		}
	}
	return nil
}

// explain says what a job came to if it had no query to run.
func (t *turn) explain(ctx context.Context, j *job) error {
	k, speaker := t.state.Task, t.speaker()
	if unknown := t.unknownNames(j); len(unknown) > 0 {
		for _, i := range unknown {
			if err := t.offerNearMisses(ctx, i); err != nil {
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
		if at := slices.IndexFunc(t.planned, func(p plannedPart) bool { return p.part == j.Part }); at >= 0 {
			left = t.planned[at]
		}
	} else if ids := k.entities(j); len(ids) > 0 {
		t.outcome.answered = true
		if !slices.ContainsFunc(j.Names, func(i int) bool { return slices.Contains(t.picked, i) }) || len(ids) > 1 {
			t.say(wording.Found, speaker.Names(ids))
		}
	}
	if !left.answerable() {
		t.decline(left)
	}
	return nil
}

// decline names the words that could not be applied, and offers what is left without them.
func (t *turn) decline(p plannedPart) {
	speaker := t.speaker()
	t.response.Unused = lists.AppendNew(t.response.Unused, p.unused...)
	t.outcome.partial, t.outcome.obstacle = true, "unused:"+strings.Join(p.unused, " ")
	if len(p.unused) == 1 && act.Pronoun(p.unused[0]) {
		t.say(wording.NameNeeded, speaker.Quote(p.unused...))
	} else {
		t.say(wording.CannotApply, speaker.Quote(p.unused...))
	}
	switch {
	case p.noRest:
		t.utter(speaker.Abilities())
	case shapeOf(p.plans[0]) == request.Describe, shapeOf(p.plans[0]) == request.List && request.OutlineOf(p.plans[0].Question).Named:
		t.outcome.offer = cmp.Or(t.outcome.offer, speaker.Say(wording.DetailsOf, speaker.Members(p.plans[0].Question.Of)))
	case shapeOf(p.plans[0]) == request.List && len(p.plans[0].Question.Order) == 0:
		t.outcome.offer = cmp.Or(t.outcome.offer, speaker.Caption(query.Question{Of: p.plans[0].Question.Of, Show: counted}))
	default:
		t.outcome.offer = cmp.Or(t.outcome.offer, speaker.Caption(withoutVerdict(p.plans[0].Question)))
	}
}

package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/internal/parse"
	"grounder/internal/wording"
)

// run answers the request's questions together, and says why it cannot answer the others.
func (t *turn) run(ctx context.Context) error {
	k := t.state.Task
	if k == nil {
		return nil
	}
	plans := runnable(t.planned)
	if len(plans) > 0 {
		k.Vague = nil
	}
	for _, plan := range plans {
		if err := t.answer(ctx, plan); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(t.response.Results, func(r Result) bool { return r.More || k.Page.Offset > 0 }) {
		parts := mapped(kept(t.planned, plannedPart.answerable), func(p plannedPart) int { return p.part })
		t.trace.Answer = &answerTrace{Request: k.Request, Agreed: t.state.agreed(), Parts: parts}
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

func (t *turn) answer(ctx context.Context, plan parse.Plan) error {
	k, speaker := t.state.Task, t.speaker()
	result, found, err := t.execute(ctx, plan, k.Page, k.PlanOnly)
	if err != nil {
		return err
	}
	t.response.Results, t.outcome.answered = append(t.response.Results, result), true
	if contest := plan.Contest; contest != nil {
		for _, row := range contest.Result.Rows {
			t.names[row.ID()] = row.Name
		}
		t.utter(speaker.List(contest.Query, contest.Result))
	}
	query := plan.Query
	query.Offset = k.Page.Offset
	switch {
	case k.PlanOnly:
		t.say(wording.Planned, speaker.Asked(query, plan.Measure))
	case plan.Whether && plan.Test == nil && len(query.Set.Keys) == 1:
		t.said = append(t.said, speaker.Whether(query.Set, found.Count > 0))
		if found.Count == 0 {
			err = t.sayActual(ctx, query.Set)
		}
	case plan.Shape == parse.Describe:
		t.said = append(t.said, speaker.Describe(query, plan.Attributes, found))
	case plan.Shape == parse.List:
		t.said = append(t.said, speaker.List(query, found))
	default:
		t.said = append(t.said, speaker.Count(query, plan.Measure, found))
	}
	t.disclose(plan, result)
	return err
}

// sayActual follows a "no" with what the graph holds instead: the attributes that were tested, or the one neighbour.
func (t *turn) sayActual(ctx context.Context, tested graphdb.Set) error {
	entity := graphdb.Set{Type: tested.Type, Keys: tested.Keys}
	query, properties := graphdb.Query{Set: entity, Limit: 1}, t.testedProperties(tested)
	if len(properties) == 0 {
		if len(tested.Links) != 1 || len(tested.Links[0].Path) != 1 || tested.Links[0].Path[0].Reverse || tested.Links[0].To.Keys == nil {
			return nil
		}
		back := graphdb.Link{Path: []graphdb.Step{{Relation: tested.Links[0].Path[0].Relation, Reverse: true}}, To: entity}
		query.Set = graphdb.Set{Type: tested.Links[0].To.Type, Links: []graphdb.Link{back}}
	}
	found, err := t.grounder.Graph().Run(ctx, query)
	switch {
	case err != nil || found.Count != 1:
	case len(properties) > 0:
		t.utter(t.speaker().Describe(query, properties, found))
	default:
		t.utter(t.speaker().Instead(query.Set.Type, found.Rows[0].Name))
	}
	return err
}

// testedProperties lists the declared attributes that a set's own filters and concepts test.
func (d *domain) testedProperties(set graphdb.Set) []string {
	properties := appendNew(nil, mapped(set.Filters, func(filter graphdb.Filter) string { return filter.Property })...)
	for _, use := range set.Concepts {
		for _, allowed := range d.ontology.Concept(use.Name).Where {
			properties = appendNew(properties, allowed.Property)
		}
	}
	return kept(properties, func(property string) bool { return d.ontology.Type(set.Type).Attribute(property) != nil })
}

// disclose says which number each vague word was taken as.
func (t *turn) disclose(plan parse.Plan, result Result) {
	speaker := t.speaker()
	tested := plan.Test != nil && result.Threshold.Met != nil
	if tested {
		verdict := wording.FallsShort
		if *result.Threshold.Met {
			verdict = wording.Meets
		}
		metric := graphdb.Metric{To: plan.Query.Set, Figure: plan.Query.Figure}
		t.said = append(t.said, speaker.Say(verdict, speaker.Bound(metric, plan.Test.Op, plan.Test.Value)))
	}
	for _, word := range plan.Vague {
		t.state.Task.Vague = appendNew(t.state.Task.Vague, wordOf(word))
		if !tested || *word.Bound != *plan.Test {
			t.say(wording.ReadAs, speaker.Vague(word.Word), speaker.Bound(measured(word), word.Bound.Op, word.Bound.Value))
		}
	}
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
	var plans []parse.Plan
	if j.Kind == graphJob {
		if at := slices.IndexFunc(t.planned, func(p plannedPart) bool { return p.part == j.Part }); at >= 0 {
			plans = t.planned[at].plans
		}
	} else if ids := k.entities(j); len(ids) > 0 {
		t.outcome.answered = true
		if !slices.ContainsFunc(j.Names, func(i int) bool { return slices.Contains(t.picked, i) }) || len(ids) > 1 {
			t.say(wording.Found, speaker.Names(ids))
		}
	}
	if unused := t.unapplied(j, plans); len(unused) > 0 {
		t.decline(j, unused, plans)
	}
	return nil
}

// decline names the words that could not be applied, and offers what is left without them.
func (t *turn) decline(j *job, unused []string, plans []parse.Plan) {
	speaker := t.speaker()
	t.response.Unused = appendNew(t.response.Unused, unused...)
	t.outcome.partial, t.outcome.obstacle = true, "unused:"+strings.Join(unused, " ")
	part := t.state.Task.Request.Parts[j.Part]
	declined := part.Declined
	if len(declined) > 0 {
		t.utter(speaker.Declined(declined))
	}
	if rest := kept(unused, func(word string) bool { return !slices.Contains(declined, word) }); len(rest) == 1 && cue.Pronoun(rest[0]) {
		t.say(wording.NameNeeded, speaker.Quote(rest...))
	} else if len(rest) > 0 {
		t.say(wording.CannotApply, speaker.Quote(rest...))
	}
	switch {
	case len(plans) == 0 || part.NoRest || plans[0].Query.Set.Type == "":
		t.utter(speaker.Abilities())
	case plans[0].Shape == parse.Describe:
		t.outcome.offer = cmp.Or(t.outcome.offer, speaker.Say(wording.DetailsOf, speaker.Set(plans[0].Query.Set)))
	default:
		t.outcome.offer = cmp.Or(t.outcome.offer, speaker.Asked(plans[0].Query, plans[0].Measure))
	}
}

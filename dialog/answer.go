package dialog

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/query"
)

// answerer runs one plan and puts its result into words.
type answerer struct {
	*domain
	*report
	patience time.Duration
	today    time.Time
	state    *state
	found    *foundNames
}

// answer runs a plan, adds its result to the response, and says it.
func (a *answerer) answer(ctx context.Context, plan resolve.Plan) error {
	k := a.state.Task
	found, err := a.find(ctx, a.patience, plan, k.Page, k.PlanOnly)
	if err != nil {
		return err
	}
	if contest := found.Contest; contest != nil {
		for _, row := range contest.Table.Rows {
			a.names[row[0].Entity.ID()] = a.speaker().Entities().Of(*row[0].Entity)
		}
		sentence, _ := a.speaker().Results().Answer(contest.Question, contest.Table, 0)
		a.utter(sentence)
	}
	speaker, told := a.answerSpeaker(), withoutVerdict(found.Told.Question)
	result := a.resultOf(speaker, plan, found, k.PlanOnly)
	result.Caption = speaker.Sentence(caption(speaker, told))
	switch offset := k.Page.Offset; {
	case k.PlanOnly:
		a.say(wording.Planned, speaker.Questions().Caption(told))
	case asksOfOne(plan.Question):
		sentence, _ := speaker.Results().Answer(found.Told.Question, found.Told.Table, 0)
		if a.said = append(a.said, sentence); !found.Told.Table.Holds {
			err = a.sayActual(ctx, plan.Question.Of)
		}
	case found.Total != nil:
		total, _ := speaker.Results().Answer(found.Total.Question, found.Total.Table, 0)
		a.said = append(a.said, wording.Sentences(total, speaker.Results().Breakdown(told, found.Told.Table)))
	default:
		if len(found.Told.Table.Rows) == found.Told.Table.Total {
			offset = 0
		}
		told.Having = found.Told.Question.Having
		var sentence string
		sentence, result.Listing = speaker.Results().Answer(told, found.Told.Table, offset)
		a.said = append(a.said, sentence)
		err = a.discloseTie(ctx, found.Finding)
	}
	a.results, a.outcome.answered = append(a.results, result), true
	a.discloseBounds(plan, k.PlanOnly)
	a.discloseUnplaced(plan.Question)
	return err
}

// answerSpeaker also calls an entity by the alias that the user gave, where only that is in their language.
func (a *answerer) answerSpeaker() wording.Speaker {
	names, speaker := maps.Clone(a.names), a.speaker()
	for _, mention := range slices.Concat(slices.Collect(maps.Values(a.found.mentions))...) {
		if valid := lists.Keep(mention.Candidates, func(c grounding.Candidate) bool { return c.Valid }); len(valid) == 1 && names[valid[0].ID] == valid[0].Name {
			if called := speaker.Entities().Called(graphdb.Names{Name: valid[0].Name, Aliases: []string{valid[0].Matched}}); called != valid[0].Name {
				names[valid[0].ID] = speaker.Aside(called, valid[0].Name)
			}
		}
	}
	return a.voice.In(a.language(), names).Knowing(a.known)
}

// withoutVerdict returns a question that asks for the figure or the members themselves, which say more than a yes.
func withoutVerdict(q query.Question) query.Question {
	if q.Whether = false; resolve.SingleRow(q) {
		q.Having = nil
	}
	return q
}

// caption says what a result's value and rows are of. A count stands beside it, and so is not named.
func caption(speaker wording.Speaker, q query.Question) string {
	if len(q.GroupBy) == 1 && len(q.Show) == 1 && len(q.Order)+len(q.Having) == 0 {
		q.GroupBy = nil
	}
	if len(q.Show) == 2 && reflect.DeepEqual(q.Show[1], query.Column{}) {
		q.Show = q.Show[:1]
	}
	switch outline := request.OutlineOf(q); {
	case q.Distinct || q.Skip > 0 || len(q.Per)+len(q.GroupBy) > 0 || len(q.Order) > 1 || q.Of.Rank != nil:
	case len(q.Order) == 1 && outline.Shape == request.List:
		return speaker.Aside(speaker.Questions().Members(q.Of), strings.TrimSpace(speaker.Questions().Column(q.Of.Type, q.Order[0].Column)))
	case len(q.Order) == 0 && (outline.Shape != request.Figure || reflect.DeepEqual(q.Show, counted)):
		return speaker.Questions().Members(q.Of)
	}
	return speaker.Questions().Caption(q)
}

var counted = []query.Column{{Figure: query.Count}}

// asksOfOne reports whether a question wants to know if one named entity meets some conditions.
func asksOfOne(q query.Question) bool {
	return q.Whether && len(q.Having) == 0 && slices.ContainsFunc(q.Of.Where, func(c query.Cond) bool { return c.Is != nil })
}

// describe answers with all that is known of an entity.
func (a *answerer) describe(ctx context.Context, id string) error {
	name := query.Name{Text: a.names[id], ID: id}
	asked := resolve.Request(query.Question{Of: query.Set{Type: typeOf(id), Where: []query.Cond{{Is: &name}}}, Show: []query.Column{{Field: query.AllFields}}})
	plans, err := a.resolver.Bind(asked.Parts[0].Readings[0], asked.Names, resolve.Agreed{}, a.today)
	if err != nil {
		return err
	}
	return a.answer(ctx, plans[0])
}

// sayActual follows a "no" with what the graph holds instead: the attributes that were tested, or the one neighbour.
func (a *answerer) sayActual(ctx context.Context, tested query.Set) error {
	entity := query.Set{Type: tested.Type, Where: lists.Keep(tested.Where, func(c query.Cond) bool { return c.Is != nil })}
	q := query.Question{Of: entity, Show: append([]query.Column{{}}, a.testedFields(tested)...)}
	if len(q.Show) == 1 {
		links := lists.Keep(tested.Where, func(c query.Cond) bool { return c.Has != nil })
		if len(links) != 1 || links[0].Has.Reverse || !request.OutlineOf(query.Question{Of: links[0].Has.Set}).Named {
			return nil
		}
		back := query.Step{Relation: links[0].Has.Relation, Reverse: true, Set: entity}
		q.Of = query.Set{Type: links[0].Has.Type, Where: []query.Cond{{Has: &back}}}
	}
	found, err := a.resolver.Run(ctx, resolve.Plan{Question: q}, graphdb.Page{Limit: 1})
	switch {
	case err != nil || found.Table.Total != 1:
	case len(q.Show) > 1:
		sentence, _ := a.speaker().Results().Answer(q, found.Table, 0)
		a.utter(sentence)
	default:
		a.utter(a.speaker().Results().Instead(q.Of.Type, a.speaker().Entities().Of(*found.Table.Rows[0][0].Entity)))
	}
	return err
}

// testedFields lists the declared attributes that a set's own comparisons and concepts test.
func (d *domain) testedFields(set query.Set) []query.Column {
	var properties []string
	for _, c := range set.Where {
		if c.Not != nil {
			c = *c.Not
		}
		if c.Compare != nil && len(c.Compare.Via) == 0 {
			properties = lists.AppendNew(properties, c.Compare.Field)
		}
		if concept := d.ontology.Concept(c.Concept); concept != nil {
			for _, allowed := range concept.Where {
				properties = lists.AppendNew(properties, allowed.Property)
			}
		}
	}
	declared := lists.Keep(properties, func(property string) bool { return d.ontology.Type(set.Type).Attribute(property) != nil })
	return lists.Map(declared, func(property string) query.Column { return query.Column{Field: property} })
}

// discloseTie says when a top ends within a tie. The answer stands without that, if the graph is too slow to tell.
func (a *answerer) discloseTie(ctx context.Context, found resolve.Finding) error {
	limited, cancel := context.WithTimeout(ctx, a.patience)
	defer cancel()
	n, err := a.resolver.TiedBeyond(limited, found)
	if ctx.Err() == nil && limited.Err() != nil {
		return nil
	}
	a.utter(a.speaker().Results().TieLeftOut(found.Question, n))
	return err
}

// discloseUnplaced says how many rows each of a question's relations lacks, where the graph knows.
func (a *answerer) discloseUnplaced(q query.Question) {
	graph, knows := a.grounder.Graph().(interface{ Unplaced(relation string) int })
	for _, name := range q.Relations() {
		if relation := a.ontology.Relation(name); knows && graph.Unplaced(name) > 0 {
			a.say(wording.Unplaced, a.speaker().Terms().Types(relation.From), a.speaker().Terms().Types(relation.To), wording.Number(float64(graph.Unplaced(name))))
		}
	}
}

// discloseBounds says which number each vague word was taken as, unless the verdict on the figure has just said it.
func (a *answerer) discloseBounds(plan resolve.Plan, planOnly bool) {
	for _, word := range plan.Vague {
		a.state.Task.Vague = lists.AppendNew(a.state.Task.Vague, wordOf(word))
		if planOnly || plan.Test == nil || *word.Bound != *plan.Test {
			a.say(wording.ReadAs, a.speaker().Terms().Vague(word.Word), limitOf(a.speaker(), word, *word.Bound))
		}
	}
}

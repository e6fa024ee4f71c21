package dialog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/parse"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/ontology"
)

// execute returns a plan's result for the caller, with the words that go with drawing it, and for wording.
func (t *turn) execute(ctx context.Context, plan parse.Plan, page Page, planOnly bool) (Result, graphdb.Result, error) {
	result, found, err := t.resultOf(ctx, plan, page, planOnly)
	if err != nil {
		return result, found, err
	}
	names := maps.Clone(t.names)
	if plan.Contest != nil {
		for _, row := range plan.Contest.Result.Rows {
			names[row.ID()] = row.Name
		}
	}
	speaker := t.voice.In(t.language(), names)
	plan.Query.Offset = page.Offset
	result.Caption, result.Listing = speaker.Sentence(caption(speaker, plan)), listing(speaker, plan, found)
	return result, found, nil
}

func caption(speaker wording.Speaker, plan parse.Plan) string {
	switch query := plan.Query; {
	case query.Figure.Aggregate != graphdb.Count:
		return strings.TrimSuffix(speaker.Asked(query, plan.Measure), ",")
	case query.Rank != nil:
		metric := query.Rank.Metric
		if len(metric.Path) == 0 {
			metric.To = query.Set
		}
		return speaker.Aside(speaker.Set(query.Set), speaker.Metric(metric))
	default:
		return speaker.Set(query.Set)
	}
}

// listing returns what the sentence for a list has more than that for its count. A few rows read well in a sentence, and have none.
func listing(speaker wording.Speaker, plan parse.Plan, found graphdb.Result) string {
	const few = 3
	if len(found.Rows) <= few || plan.Shape != parse.List && plan.Shape != parse.Describe {
		return ""
	}
	whole := speaker.List(plan.Query, found)
	if plan.Shape == parse.Describe {
		whole = speaker.Describe(plan.Query, plan.Attributes, found)
	}
	if rest, ok := strings.CutPrefix(whole, strings.TrimSuffix(speaker.Count(plan.Query, "", found), ".")); ok {
		return strings.TrimSuffix(rest, ".")
	}
	return ""
}

// resultOf runs a plan, or only writes its Cypher.
func (d *domain) resultOf(ctx context.Context, plan parse.Plan, page Page, planOnly bool) (Result, graphdb.Result, error) {
	query := d.queryOf(plan)
	query.Limit, query.Offset = cmp.Or(page.Limit, min(plan.Rows, defaultRows), defaultRows), page.Offset
	statement, err := d.grounder.Graph().Statement(query)
	if err != nil {
		return Result{}, graphdb.Result{}, err
	}
	result := Result{
		Type: query.Set.Type, Subjects: plan.Subjects, Period: periodOf(plan.Period), Shape: string(plan.Shape),
		Cypher: statement.Cypher, Parameters: statement.Parameters,
	}
	if attribute := d.ontology.Type(query.Set.Type).Attribute(query.Figure.Property); attribute != nil {
		result.Unit = attribute.Unit
	}
	bound := plan.Test
	if bound == nil && len(plan.Vague) > 0 {
		bound = plan.Vague[0].Bound
	}
	if bound != nil {
		result.Threshold = &Threshold{Op: string(bound.Op), Value: bound.Value}
	}
	if planOnly {
		return result, graphdb.Result{}, nil
	}
	found, err := d.grounder.Graph().Run(ctx, query)
	result.fill(plan, found)
	return result, found, err
}

// queryOf makes the figure of "what is its amount?" that amount, and not a count of one.
// The average of one value is that value, and unlike a sum it is none when there is none.
func (d *domain) queryOf(plan parse.Plan) graphdb.Query {
	query := plan.Query
	if plan.Shape == parse.Describe && len(plan.Attributes) == 1 && len(query.Set.Keys) == 1 {
		if a := d.ontology.Type(query.Set.Type).Attribute(plan.Attributes[0]); a != nil && a.Kind == ontology.Number {
			query.Figure = graphdb.Figure{Aggregate: graphdb.Average, Property: a.Property}
		}
	}
	return query
}

func (r *Result) fill(plan parse.Plan, found graphdb.Result) {
	if value, known := found.Value.Number(); known {
		r.Value = &value
	}
	r.More = found.More
	r.Groups = mapped(found.Groups, func(group graphdb.Group) Group { return Group(group) })
	r.Rows = mapped(found.Rows, func(row graphdb.Row) Row {
		return Row{ID: row.ID(), Name: row.Name, Properties: row.Properties, Metric: row.Metric}
	})
	switch {
	case plan.Test != nil:
		r.Threshold.Met = new(r.Value != nil && meets(*r.Value, *plan.Test))
	case r.Threshold != nil:
		r.Threshold.Met = new(found.Count > 0)
	}
}

// Results returns another page of the rows that a turn answered with, and leaves
// the conversation as it is. Rows that the turn did not hold are read from the graph as it is now.
func (s *Service) Results(ctx context.Context, caller Caller, conversationID string, turn int, page Page) ([]Result, error) {
	l := s.call(caller)
	if err := page.check(); err != nil {
		return nil, err
	}
	if _, err := l.openConversation(ctx, conversationID); err != nil {
		return nil, err
	}
	turns, err := s.store.Turns(ctx, conversationID)
	if err != nil {
		return nil, outward(err)
	}
	at := slices.IndexFunc(turns, func(t store.Turn) bool { return t.Number == turn })
	if at < 0 {
		return nil, refuse(ErrNotFound, "the conversation has no turn %d", turn)
	}
	var response Response
	var traced trace
	if err := cmp.Or(decode(turns[at].Response, &response), decode(turns[at].Trace, &traced)); err != nil {
		return nil, err
	}
	if traced.Answer == nil {
		return mapped(response.Results, func(result Result) Result { return result.paged(page) }), nil
	}
	results, err := l.rerun(ctx, traced.Answer, page)
	if len(results) == len(response.Results) {
		for i := range results {
			results[i].Caption = response.Results[i].Caption
		}
	}
	return results, outward(err)
}

func (r Result) paged(page Page) Result {
	rest := r.Rows[min(page.Offset, len(r.Rows)):]
	r.Rows = rest[:min(cmp.Or(page.Limit, defaultRows), len(rest))]
	r.More = len(r.Rows) < len(rest)
	return r
}

func (d *domain) rerun(ctx context.Context, answer *answerTrace, page Page) ([]Result, error) {
	if !d.parser.Knows(answer.Request) {
		return nil, refuse(ErrConflict, "the domain has changed since that turn; ask the question again")
	}
	var results []Result
	for _, part := range answer.Parts {
		plans, err := d.plansOf(ctx, answer.Request, part, answer.Agreed)
		if err != nil {
			return nil, err
		}
		for _, plan := range plans {
			result, _, err := d.resultOf(ctx, plan, page, false)
			if err != nil {
				return nil, err
			}
			results = append(results, result)
		}
	}
	return results, nil
}

func periodOf(period *parse.Period) *Period {
	if period == nil {
		return nil
	}
	return &Period{period.Text, period.Start, period.End}
}

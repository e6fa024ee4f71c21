package dialog

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/store"
	"grounder/internal/wording"
)

// mostStoredGroups is how many of a result's groups its stored turn holds. The rest are read again when they are paged to.
const mostStoredGroups = 100

// find runs a plan within the time limit, or only writes its Cypher.
func (d *domain) find(ctx context.Context, allowed time.Duration, plan resolve.Plan, page Page, planOnly bool) (resolve.Answer, error) {
	limited, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	run := d.resolver.Run
	if planOnly {
		run = d.resolver.Write
	}
	found, err := run(limited, plan, graphdb.Page{Limit: cmp.Or(page.Limit, defaultRows), Offset: page.Offset})
	if err != nil && ctx.Err() == nil && errors.Is(limited.Err(), context.DeadlineExceeded) {
		return found, errors.Join(refuse(ErrUnavailable, "the graph took over the time limit of %s", allowed), err)
	}
	return found, err
}

func shapeOf(plan resolve.Plan) request.Shape { return request.OutlineOf(plan.Asked).Shape }

// resultOf returns what a caller is given of an answer, bar its words.
func (d *domain) resultOf(speaker wording.Speaker, plan resolve.Plan, found resolve.Answer, planOnly bool) Result {
	result := Result{
		Type: plan.Question.Of.Type, Subjects: plan.Subjects, Period: periodOf(plan.Period), Shape: string(shapeOf(plan)), Query: &plan.Asked,
		Cypher: found.Statement.Cypher, Parameters: found.Statement.Parameters, Unit: found.Unit,
		TableCypher: found.TableStatement.Cypher, TableParameters: found.TableStatement.Parameters,
	}
	bound := plan.Test
	if bound == nil && len(plan.Vague) > 0 {
		bound = plan.Vague[0].Bound
	}
	if bound != nil {
		result.Threshold = &Threshold{Op: string(bound.Op), Value: bound.Value}
	}
	if planOnly {
		return result
	}
	summary := found.Summary
	if value, known := summary.Value.Number(); known {
		result.Value = &value
	}
	result.Table, result.More = tableOf(speaker.Results().Headings(found.Question), found.Table), summary.More || len(summary.Groups) > mostRows
	result.Groups = lists.Map(summary.Groups[:min(len(summary.Groups), mostRows)], func(group graphdb.Group) Group { return Group(group) })
	result.Rows = lists.Map(summary.Rows, func(row graphdb.Row) Row {
		return Row{ID: row.ID(), Name: row.Name, Properties: row.Properties, Metric: row.Metric}
	})
	if bound != nil {
		result.Threshold.Met = new(plan.Test == nil && summary.Count > 0 || plan.Test != nil && found.Told.Table.Holds)
	}
	return result
}

// hasMore reports whether the graph has anything of a result that its stored turn will not.
func (r Result) hasMore() bool {
	return r.More || r.Table != nil && r.Table.More || len(r.Groups) > mostStoredGroups
}

// abridged returns the response as its turn is stored.
func (r Response) abridged() Response {
	r.Results = lists.Map(r.Results, func(result Result) Result {
		if len(result.Groups) > mostStoredGroups {
			result.Groups, result.More = result.Groups[:mostStoredGroups], true
		}
		return result
	})
	return r
}

// Results returns another page of the rows that a turn answered with, and leaves
// the conversation as it is. Rows that the turn did not hold are read from the graph as it is now.
func (s *Service) Results(ctx context.Context, caller Caller, conversationID string, turn int, page Page) ([]Result, error) {
	l := s.call(caller)
	if err := page.check(); err != nil {
		return nil, err
	}
	c, err := l.openConversation(ctx, conversationID)
	if err == nil {
		err = l.enter(ctx, c)
	}
	if err != nil {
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
	answer, err := l.answerOf(turns[at])
	if err := cmp.Or(err, decode(turns[at].Response, &response)); err != nil {
		return nil, err
	}
	if answer == nil {
		return lists.Map(response.Results, func(result Result) Result { return result.paged(page) }), nil
	}
	results, err := l.rerun(ctx, answer, l.voice.In(response.Language, nil), page)
	if len(results) == len(response.Results) {
		for i, first := range response.Results {
			results[i].Caption, results[i].Costs = first.Caption, first.Costs
			if first.Table != nil && len(first.Table.Columns) == len(results[i].Table.Columns) {
				results[i].Table.Columns = first.Table.Columns
			}
		}
	}
	return results, outward(err)
}

func (r Result) paged(page Page) Result {
	r.Rows, r.More = pageOf(r.Rows, page)
	if r.Table != nil {
		r.Table.Rows, r.Table.More = pageOf(r.Table.Rows, page)
	}
	return r
}

func pageOf[T any](rows []T, page Page) (picked []T, more bool) {
	rest := rows[min(page.Offset, len(rows)):]
	picked = rest[:min(cmp.Or(page.Limit, defaultRows), len(rest))]
	return picked, len(picked) < len(rest)
}

func (l *call) rerun(ctx context.Context, answer *answerTrace, speaker wording.Speaker, page Page) ([]Result, error) {
	now := cmp.Or(answer.Now, l.now).In(l.ontology.Zone)
	if !l.resolver.Fits(answer.Request, now) {
		return nil, errDomainChanged
	}
	var results []Result
	for _, part := range answer.Parts {
		plans, err := l.resolver.Bind(answer.Request.Parts[part].Readings[0], answer.Request.Names, answer.Agreed, now)
		if err != nil {
			return nil, err
		}
		for _, plan := range plans {
			if !plan.Complete() || plan.Question.Of.Type == "" || len(plan.Faults) > 0 && !answer.Trimmed {
				return nil, errDomainChanged
			}
			found, err := l.find(ctx, l.service.config.Limits.Time, plan, page, false)
			if err != nil {
				return nil, err
			}
			results = append(results, l.resultOf(speaker, plan, found, false))
		}
	}
	return results, nil
}

var errDomainChanged = refuse(ErrConflict, "the domain has changed since that turn; ask the question again")

func periodOf(period *request.Period) *Period {
	if period == nil {
		return nil
	}
	return new(Period(*period))
}

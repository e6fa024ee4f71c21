package dialog_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"

	"grounder/dialog"
	"grounder/query"
)

// scribbler writes forms from the demo's words with no regard to what fits where.
type scribbler struct{ *rand.Rand }

func oneOf[T any](s scribbler, options ...T) T { return options[s.IntN(len(options))] }

// rarely returns what write gives once in so many times, and else the zero value.
func rarely[T any](s scribbler, times int, write func() T) (value T) {
	if s.IntN(times) == 0 {
		return write()
	}
	return value
}

func some[T any](s scribbler, depth int, write func(int) T) (items []T) {
	for depth > 0 && len(items) < 2 && s.IntN(5) < 2 {
		items = append(items, write(depth-1))
	}
	return items
}

func (s scribbler) set(depth int) query.Set {
	rank := rarely(s, 10, func() *query.Ranking { return new(s.ranking(depth)) })
	return query.Set{Type: oneOf(s, "order", "order", "customer", "customer", "ticket", "city", ""), Where: some(s, depth, s.cond), Rank: rank}
}

func (s scribbler) step(depth int) query.Step {
	return query.Step{Relation: oneOf(s, "", "", "", "placed_by", "managed_by"), Set: s.set(depth)}
}

func (s scribbler) ranking(depth int) query.Ranking {
	key := func(depth int) query.Sort {
		return query.Sort{Column: s.column(depth), Descending: oneOf(s, true, false)}
	}
	per := rarely(s, 8, func() []query.Column { return some(s, depth, s.column) })
	return query.Ranking{Order: some(s, depth, key), Top: s.IntN(3), Skip: oneOf(s, 0, 0, 0, 1), Ties: oneOf(s, true, false), Per: per}
}

func (s scribbler) column(depth int) query.Column {
	c := oneOf(s, query.Column{}, query.Column{Figure: query.Count}, query.Column{Measure: "revenue"}, query.Column{Bucket: query.Month},
		query.Column{Field: "amount"}, query.Column{Field: oneOf(s, "industry", "name", "ordered_at", "status", "*", "city", "key")},
		query.Column{Field: oneOf(s, "amount", "ordered_at"), Figure: oneOf(s, query.Sum, query.Average, query.Max, query.CountDistinct)})
	c.Via = rarely(s, 2, func() []query.Step { return some(s, depth, s.step) })
	if depth > 0 && s.IntN(8) == 0 {
		c.Where, c.Share, c.Over = some(s, depth, s.cond), oneOf(s, true, false), rarely(s, 3, func() *query.Column { return new(s.column(depth - 1)) })
	}
	return c
}

func (s scribbler) compare(depth int) *query.Compare {
	test := &query.Compare{Column: s.column(depth), Op: oneOf(s, "", query.Above, query.NotEqual, query.AtMost, query.Contains)}
	switch s.IntN(8) {
	case 0:
		test.Vague = oneOf(s, "many", "large")
	case 1:
		test.To = new(s.question(depth))
	case 2:
		test.Other = new(s.column(depth))
	case 3:
		test.Op = query.Missing
	default:
		test.Value = oneOf(s, query.Number(2), query.Number(2026), query.Text("2026-02"), query.Text("pending"), query.Text("Miro Steel"))
	}
	return test
}

func (s scribbler) cond(depth int) query.Cond {
	return oneOf(s,
		func() query.Cond {
			return query.Cond{Is: &query.Name{Text: oneOf(s, "Miro Steel", "A사", "ORD-1001")}}
		},
		func() query.Cond { return query.Cond{Concept: "unresolved"} },
		func() query.Cond { return query.Cond{During: &query.Period{Text: "last month"}} },
		func() query.Cond { return query.Cond{Compare: s.compare(depth)} },
		func() query.Cond { return query.Cond{Compare: s.compare(depth)} },
		func() query.Cond { return query.Cond{Has: new(s.step(depth))} },
		func() query.Cond { return query.Cond{Only: new(s.step(depth))} },
		func() query.Cond { return query.Cond{Not: new(s.cond(depth - 1))} },
		func() query.Cond { return query.Cond{Any: some(s, depth, s.cond)} },
	)()
}

func (s scribbler) question(depth int) query.Question {
	return query.Question{
		Of: s.set(depth), Show: some(s, depth, s.column), GroupBy: some(s, depth, s.column), Ranking: rarely(s, 2, func() query.Ranking { return s.ranking(depth) }),
		Having:   rarely(s, 5, func() []query.Cond { return []query.Cond{{Compare: s.compare(depth - 1)}} }),
		Distinct: s.IntN(10) == 0, Whether: s.IntN(10) == 0,
	}
}

func TestAnyFormIsAnsweredOrFaulted(t *testing.T) {
	const forms = 1000
	d, s, answered := newDesk(t, ""), scribbler{rand.New(rand.NewPCG(1, 2))}, 0
	for i := range forms {
		q, c := s.question(2), d.chat()
		err := c.try(dialog.Request{Query: &q, Language: oneOf(s, "ko", "en"), PlanOnly: i%10 == 0})
		for turn := 0; err == nil && c.last.Status == dialog.Clarify && turn < 3; turn++ {
			open := c.last.Questions[0]
			err = c.try(dialog.Request{Answers: []dialog.Answer{{QuestionID: open.ID, OptionID: open.Options[0].ID}}})
		}
		if err != nil {
			if !errors.As(err, new(query.Faults)) {
				t.Errorf("%s: %v", spelt(q), err)
			}
			continue
		}
		for _, result := range c.last.Results {
			if answered++; result.Table != nil && len(result.Table.Rows) > 0 && len(result.Table.Rows[0]) != len(result.Table.Columns) {
				t.Errorf("%s: the row %v is not as wide as %v", spelt(q), result.Table.Rows[0], result.Table.Columns)
			}
		}
	}
	if answered < forms/5 {
		t.Errorf("only %d forms were answered", answered)
	}
}

func spelt(q query.Question) []byte {
	written, _ := json.Marshal(q)
	return written
}

package reader

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/grammar"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/query"
)

// listPeriods makes the first period the request's own, and the ends of every other one terms.
func (d *draft) listPeriods(clauses []clause) {
	periods := d.periodsRead()
	for _, c := range clauses {
		periods = append(periods, d.periodsUnread(c)...)
	}
	if len(periods) == 0 {
		for _, edge := range d.lattice.Edges {
			if edge.Kind == lex.Period && !edge.Period.Invalid {
				periods = append(periods, d.periodAt(edge))
				break
			}
		}
	}
	for i, period := range periods {
		if i == 0 {
			d.Period = &period
		} else if period != periods[0] {
			d.addEnds(period)
		}
	}
}

// periodsRead returns the periods that the best readings use, each with the date that it filters if that is known.
func (d *draft) periodsRead() (periods []request.Period) {
	for _, part := range d.Parts {
		if len(part.Readings) == 0 {
			continue
		}
		part.Readings[0].Question.Walk(func(c query.Cond) {
			if c.During != nil {
				period := request.Period{Text: c.During.Text, Start: c.During.Start, End: c.During.End}
				if at := slices.IndexFunc(d.tests, func(t grammar.Test) bool { return t.Period != nil && t.Period.Text == period.Text }); at >= 0 {
					period.Label, period.Property = d.label(d.tests[at].Field), d.tests[at].Field.Field
				}
				periods = append(periods, period)
			}
		})
	}
	return periods
}

// periodsUnread returns the longest periods among the words that a clause's reading leaves out.
func (d *draft) periodsUnread(c clause) (periods []request.Period) {
	edges := d.edgesOf(c)
	for _, edge := range edges {
		if c.whole || edge.Kind != lex.Period || edge.Period.Invalid || d.insideAName(edge.From, edge.To) {
			continue
		}
		inner := slices.ContainsFunc(edges, func(e lex.Edge) bool {
			return e.Kind == lex.Period && !e.Period.Invalid && e.From <= edge.From && edge.To <= e.To && e.To-e.From > edge.To-edge.From
		})
		leftOut := len(c.readings) == 0 || slices.ContainsFunc(c.readings[0].Uses, func(use grammar.Use) bool {
			return use.Guess.Name == grammar.Unused && use.From < edge.To && edge.From < use.To
		})
		if leftOut && !inner {
			periods = append(periods, d.periodAt(edge))
		}
	}
	return periods
}

func (d *draft) periodAt(edge lex.Edge) request.Period {
	return request.Period{Text: d.lattice.Typed(edge.From, edge.To), Start: edge.Period.From, End: edge.Period.To}
}

// addEnds lists a period as a term for each end that it has.
func (d *draft) addEnds(period request.Period) {
	term := request.Term{Text: period.Text, Label: period.Label, Property: period.Property, Open: period.Property == ""}
	if at := slices.IndexFunc(d.lattice.Edges, func(e lex.Edge) bool { return d.lattice.Typed(e.From, e.To) == period.Text }); at >= 0 {
		term = d.placed(term, d.lattice.Edges[at].From, d.lattice.Edges[at].To)
	}
	if !period.Start.IsZero() {
		term.Op, term.Values = string(query.AtLeast), []graphdb.Value{graphdb.TimeValue(period.Start)}
		d.addTerm(term)
	}
	if !period.End.IsZero() {
		term.Op, term.Values = string(query.Below), []graphdb.Value{graphdb.TimeValue(period.End)}
		d.addTerm(term)
	}
}

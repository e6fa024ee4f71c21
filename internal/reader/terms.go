package reader

import (
	"cmp"
	"reflect"
	"slices"

	"grounder/graphdb"
	"grounder/internal/grammar"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

// listTerms adds a clause's business words to the request, whether or not they were applied.
func (d *draft) listTerms(c clause) {
	var uses []grammar.Use
	var questions []query.Question
	if len(c.readings) > 0 {
		uses, questions = c.readings[0].Uses, c.readings[0].Questions
	}
	for _, edge := range d.edgesOf(c) {
		placed := func(use grammar.Use) bool {
			return use.Guess.Name != grammar.Unused && use.From < edge.To && edge.From < use.To
		}
		if c.whole || edge.Kind != lex.Value && edge.Kind != lex.Term || slices.ContainsFunc(uses, placed) {
			continue
		}
		for _, sense := range edge.Senses {
			if sense.Guess.Value == 0 {
				uses = append(slices.Clip(uses), grammar.Use{From: edge.From, To: edge.To, Sense: sense})
			}
		}
	}
	uses = slices.Clone(uses)
	slices.SortStableFunc(uses, func(a, b grammar.Use) int { return a.From - b.From })
	for _, use := range uses {
		afterNot := !c.whole && use.From > 0 && en.Denies(d.lattice.Tokens[use.From-1].Key)
		for _, term := range d.termsOf(use.Sense, afterNot || denies(questions, use.Meaning)) {
			term.Text = d.lattice.Typed(use.From, use.To)
			d.addTerm(term)
		}
	}
	for _, q := range questions {
		d.listVagueWords(q)
	}
}

func (d *draft) addTerm(term request.Term) {
	if term.Values == nil {
		term.Values = []graphdb.Value{}
	}
	if !slices.ContainsFunc(d.Terms, func(other request.Term) bool { return reflect.DeepEqual(other, term) }) {
		d.Terms = append(d.Terms, term)
	}
}

// denies reports whether a concept or a value stands under a "not".
func denies(questions []query.Question, m request.Meaning) bool {
	denied := false
	for _, q := range questions {
		q.Edit(func(c query.Cond) query.Cond {
			if c.Not != nil && m.Concept != "" && c.Not.Concept == m.Concept {
				denied = true
			}
			if test := c.Compare; test != nil && test.Field == m.Field && (test.Op == query.NotEqual || test.Op == query.NotIn) {
				denied = true
			}
			return c
		})
	}
	return denied
}

func (d *draft) termsOf(sense lex.Sense, denied bool) []request.Term {
	switch measure := d.domain.Measure(sense.Measure); {
	case sense.Value != "":
		return []request.Term{d.valueTerm(sense.Meaning, []string{sense.Value}, denied)}
	case measure != nil && measure.Sum+measure.Average != "":
		term := request.Term{Label: d.label(request.Meaning{Type: measure.Type}), Property: measure.Sum + measure.Average, Op: string(graphdb.Sum)}
		if measure.Average != "" {
			term.Op = string(graphdb.Average)
		}
		return append([]request.Term{term}, d.conceptTerms(d.domain.Concept(measure.Concept), false)...)
	}
	return d.conceptTerms(d.domain.Concept(sense.Concept), denied)
}

func (d *draft) conceptTerms(concept *ontology.Concept, denied bool) []request.Term {
	if concept == nil {
		return nil
	}
	var terms []request.Term
	for _, allowed := range concept.Where {
		terms = append(terms, d.valueTerm(request.Meaning{Type: concept.Type, Field: allowed.Property}, allowed.Values, denied))
	}
	return terms
}

func (d *draft) valueTerm(field request.Meaning, values []string, denied bool) request.Term {
	term := request.Term{Label: d.label(field), Property: field.Field, Op: string(graphdb.In)}
	if denied {
		term.Op = string(graphdb.NotIn)
	}
	for _, value := range values {
		term.Values = append(term.Values, graphdb.TextValue(value))
	}
	return term
}

// label is the graph's own name for a type or a relation.
func (d *draft) label(m request.Meaning) string {
	if relation := d.domain.Relation(m.Relation); relation != nil {
		return relation.EdgeType
	}
	if typ := d.domain.Type(m.Type); typ != nil {
		return typ.Labels[0]
	}
	return ""
}

// listVagueWords adds a term for each word whose bound the conversation will fill in.
func (d *draft) listVagueWords(q query.Question) {
	list := func(typ string, conds []query.Cond) {
		for _, c := range conds {
			if c.Not != nil {
				c = *c.Not
			}
			if test := c.Compare; test != nil && test.Vague != "" {
				end := typ
				if len(test.Via) > 0 {
					end = test.Via[len(test.Via)-1].Type
				}
				d.addTerm(request.Term{Text: test.Vague, Label: d.label(request.Meaning{Type: end}), Property: test.Field, Op: string(cmp.Or(test.Op, query.AtLeast)), Vague: test.Vague})
			}
		}
	}
	list(q.Of.Type, slices.Concat(q.Of.Where, q.Having))
	q.Edit(func(c query.Cond) query.Cond {
		if c.Has != nil {
			list(c.Has.Type, c.Has.Where)
		}
		return c
	})
}

// firstPeriod returns the first period that a question uses or, if none was read, that the text holds.
func (d *draft) firstPeriod() *request.Period {
	var first *request.Period
	for _, part := range d.Parts {
		if len(part.Readings) == 0 {
			continue
		}
		part.Readings[0].Question.Edit(func(c query.Cond) query.Cond {
			if c.During != nil && first == nil {
				first = &request.Period{Text: c.During.Text, Start: c.During.Start, End: c.During.End}
			}
			return c
		})
	}
	for _, edge := range d.lattice.Edges {
		if first == nil && edge.Kind == lex.Period && !edge.Period.Invalid {
			first = &request.Period{Text: d.lattice.Typed(edge.From, edge.To), Start: edge.Period.From, End: edge.Period.To}
		}
	}
	return first
}

package resolve

import (
	"cmp"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/query"
)

// terms lists the filters of a checked form in the graph's own names: its concepts, those of
// its measures, its vague words and its comparisons of a property with values.
func (r *Resolver) terms(q query.Question) []request.Term {
	denied := map[*query.Cond]bool{}
	visit(&q, func(_ string, c *query.Cond, _ bool) { denied[c.Not] = true })
	var terms []request.Term
	add := func(more ...request.Term) {
		for _, term := range more {
			terms = appendUnlike(terms, term)
		}
	}
	visitor{
		measure: func(name string) { add(r.conceptTerms(name, r.schema.Measure(name).Concept, false)...) },
		cond: func(typ string, c *query.Cond, _ bool) {
			add(r.conceptTerms(c.Concept, c.Concept, denied[c])...)
			if c.Compare != nil {
				add(r.comparisonTerms(typ, *c.Compare, denied[c])...)
			}
		},
	}.question(&q)
	return terms
}

func (r *Resolver) conceptTerms(word, name string, denied bool) []request.Term {
	concept := r.schema.Concept(name)
	if concept == nil {
		return nil
	}
	var terms []request.Term
	for _, allowed := range concept.Where {
		terms = append(terms, request.Term{
			Text: word, Label: r.schema.Type(concept.Type).Labels[0], Property: allowed.Property,
			Op: termOp(query.In, denied), Values: lists.Map(allowed.Values, graphdb.TextValue),
		})
	}
	return terms
}

// comparisonTerms gives none for what is not a test of one known property, such as a figure or a subquestion.
func (r *Resolver) comparisonTerms(typ string, test query.Compare, denied bool) []request.Term {
	end := r.schema.Type(endOf(typ, test.Column))
	if end == nil {
		return nil
	}
	term := request.Term{Label: end.Labels[0], Property: test.Field, Values: []graphdb.Value{}}
	if test.Vague != "" {
		term.Text, term.Vague, term.Op = test.Vague, test.Vague, string(cmp.Or(test.Op, query.AtLeast))
		return []request.Term{term}
	}
	f := r.fieldAt(end.Name, test.Field)
	if f.Property == "" || test.To != nil || test.Other != nil || !same(test.Column, query.Column{Via: test.Via, Field: test.Field}) {
		return nil
	}
	switch term.Property = f.Property; {
	case f.edge:
		term.Label = r.schema.Relation(f.owner).EdgeType
	case r.schema.Field(end.Name, f.Property) != nil:
	case f.Property == query.KeyField:
		term.Property = end.Key
	case len(end.NameParts) == 1:
		term.Property = end.NameParts[0]
	default:
		return nil
	}
	values := valuesOf(test)
	term.Text, term.Op = strings.Join(lists.Map(values, query.Value.String), ", "), termOp(test.Op, denied)
	for _, value := range values {
		if n, isNumber := value.Number(); isNumber {
			term.Values = append(term.Values, graphdb.NumberValue(n))
		} else {
			term.Values = append(term.Values, graphdb.TextValue(value.String()))
		}
	}
	return []request.Term{term}
}

// termOp spells equality as a sentence's terms do, and puts "not" before what is denied.
func termOp(op query.Op, denied bool) string {
	if excludes(op) {
		op, denied = query.In, !denied
	} else if op == query.Equal {
		op = query.In
	}
	if denied {
		return "not " + string(op)
	}
	return string(op)
}

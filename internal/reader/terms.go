package reader

import (
	"cmp"
	"reflect"
	"slices"

	"grounder/graphdb"
	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

// listTerms adds a clause's filters, and its words for the schema, to the request, whether or not they were applied.
func (d *draft) listTerms(c clause) {
	var questions []query.Question
	if len(c.readings) > 0 {
		questions = c.readings[0].Questions
	}
	uses := d.usesOf(c)
	unsure := len(c.readings) > 0 && d.doubtful(c.readings[0])
	for _, use := range uses {
		afterNot := !c.whole && use.From > 0 && en.Denies(d.lattice.Tokens[use.From-1].Key)
		open := (unsure || !c.whole && isInexactValue(use.Sense)) && use.Guess.Value > 0 || slices.ContainsFunc(uses, func(other grammar.Use) bool { return disputeAValue(use, other) })
		for _, term := range d.termsOf(use.Sense, afterNot || denies(questions, use.Meaning)) {
			term.Open = open || use.Value != "" && d.insideAName(use.From, use.To)
			d.addTerm(d.placed(term, use.From, use.To))
		}
		d.addSchemaWord(use)
	}
	d.listComparisons(c, questions)
	for _, q := range questions {
		d.listVagueWords(q)
	}
}

func isInexactValue(sense lex.Sense) bool { return sense.Guess.Name == guess.InexactValue }

// disputeAValue reports whether two uses take the same words for values of different fields.
func disputeAValue(a, b grammar.Use) bool {
	return a.From == b.From && a.To == b.To && a.Meaning != b.Meaning && a.Value != "" && b.Value != ""
}

// usesOf returns, in the order of the text, how the best reading takes a clause's words, any other
// property that a rival takes a value for, and every exact sense of the words that no reading has placed.
func (d *draft) usesOf(c clause) []grammar.Use {
	var uses []grammar.Use
	for i, rival := range d.rivals(c.readings) {
		for _, use := range rival.Uses {
			wanted := i == 0 || slices.ContainsFunc(uses, func(best grammar.Use) bool { return disputeAValue(best, use) })
			if wanted && use.To > c.from && use.Guess.Name != grammar.Unused && !slices.Contains(uses, use) {
				uses = append(uses, use)
			}
		}
	}
	taken := slices.Clone(uses)
	edges := slices.DeleteFunc(d.edgesOf(c), func(e lex.Edge) bool {
		return c.whole || e.Kind != lex.Value && e.Kind != lex.Term || !e.Exact() && !slices.ContainsFunc(e.Senses, isInexactValue)
	})
	for _, edge := range edges {
		inside := slices.ContainsFunc(edges, func(e lex.Edge) bool {
			return e.From <= edge.From && edge.To <= e.To && e.To-e.From > edge.To-edge.From
		})
		if inside || edge.Kind == lex.Value && d.partOfAName(edge.From, edge.To) || slices.ContainsFunc(taken, func(use grammar.Use) bool { return use.From < edge.To && edge.From < use.To }) {
			continue
		}
		for _, sense := range edge.Senses {
			if sense.Guess.Value <= guess.Shortened.Value || isInexactValue(sense) {
				uses = append(uses, grammar.Use{From: edge.From, To: edge.To, Sense: sense})
			}
		}
	}
	slices.SortStableFunc(uses, func(a, b grammar.Use) int { return a.From - b.From })
	return uses
}

// insideAName reports whether some tokens are all or part of a name that the request holds.
func (d *draft) insideAName(from, to int) bool {
	start, end := d.lattice.Place(from, to)
	return slices.ContainsFunc(d.Names, func(n request.Name) bool { return !n.Carried && !n.Unknown && n.Start <= start && end <= n.End })
}

// partOfAName is [draft.insideAName] for less than the whole name.
func (d *draft) partOfAName(from, to int) bool {
	return from > 0 && d.insideAName(from-1, to) || to < len(d.lattice.Tokens) && d.insideAName(from, to+1)
}

// placed gives a term the words that it was said in.
func (d *draft) placed(term request.Term, from, to int) request.Term {
	term.Text = d.lattice.Typed(from, to)
	term.Start, term.End = d.lattice.Place(from, to)
	return term
}

// addSchemaWord lists a use that names a type, a field or a relation, and is not only assumed of a number, an adjective or an unknown word.
func (d *draft) addSchemaWord(use grammar.Use) {
	assumed := use.Guess.Name == guess.OnlyField.Name || use.Guess.Name == guess.Scale.Name || use.Guess.Name == guess.Unknown.Name
	if assumed || use.Value != "" || use.Type+use.Relation == "" {
		return
	}
	word := request.SchemaWord{Text: d.lattice.Typed(use.From, use.To), Property: d.property(use.Meaning)}
	word.Start, word.End = d.lattice.Place(use.From, use.To)
	if use.Relation != "" {
		word.Relationship = d.label(use.Meaning)
	} else {
		word.Label = d.label(use.Meaning)
	}
	d.Schema = lists.AppendNew(d.Schema, word)
}

// property is the graph's own name for a field, which for an entity's name is the property that holds it.
func (d *draft) property(m request.Meaning) string {
	if typ := d.domain.Type(m.Type); typ != nil && m.Field == query.NameField && len(typ.NameParts) == 1 {
		return typ.NameParts[0]
	}
	return m.Field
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
		q.Walk(func(c query.Cond) {
			if c.Not != nil && m.Concept != "" && c.Not.Concept == m.Concept {
				denied = true
			}
			if test := c.Compare; test != nil && test.Field == m.Field && (test.Op == query.NotEqual || test.Op == query.NotIn) {
				denied = true
			}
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
	owner := cmp.Or(field.Relation, field.Type)
	for _, value := range values {
		for _, spelling := range lists.AppendNew([]string{value}, d.grounder.Spellings(owner, field.Field, value)...) {
			term.Values = lists.AppendNew(term.Values, d.grounder.Stored(owner, field.Field, spelling)...)
		}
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
	q.Walk(func(c query.Cond) {
		if c.Has != nil {
			list(c.Has.Type, c.Has.Where)
		}
	})
}

package reader

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/grammar"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

// denials turns a comparison round. A test of text has no opposite of its own.
var denials = map[query.Op]query.Op{
	query.Equal: query.NotEqual, query.Above: query.AtMost, query.AtLeast: query.Below, query.Below: query.AtLeast, query.AtMost: query.Above,
	query.Contains: "not contains", query.StartsWith: "not starts with", query.EndsWith: "not ends with", query.Between: "not between",
	query.Missing: "not missing",
}

func testsText(op query.Op) bool {
	return op == query.Contains || op == query.StartsWith || op == query.EndsWith
}

// listComparisons adds a term for each number and text that a field is compared with: those that the questions test, and then any other that has a comparison's word.
func (d *draft) listComparisons(c clause, questions []query.Question) {
	edges, tests := d.edgesOf(c), d.domain.Tests(questions)
	d.tests = append(d.tests, tests...)
	var listed []lex.Edge
	for _, test := range tests {
		if test.Compare != nil && test.Compare.Op == query.Missing {
			d.addAbsence(c, test)
		} else if at := d.saidAt(edges, listed, test); at >= 0 {
			listed = append(listed, edges[at])
			values := slices.DeleteFunc(append(slices.Clip(test.Compare.Values), test.Compare.Value), query.Value.IsZero)
			d.addComparison(edges[at], test.Field, test.Compare.Op, test.Denied, values...)
		}
	}
	for _, edge := range edges {
		if !c.whole && !slices.ContainsFunc(listed, func(e lex.Edge) bool { return e.From < edge.To && edge.From < e.To }) {
			d.addUnreadComparison(edge, edges)
		}
	}
}

// addAbsence lists a test of whether a field has any value, under the word for the field.
func (d *draft) addAbsence(c clause, test grammar.Test) {
	best := c.readings[0]
	if test.Denied && slices.ContainsFunc(best.Uses, func(use grammar.Use) bool { return use.Field == test.Field.Field && use.Value != "" }) {
		return // The test of its value says as much.
	}
	for _, use := range best.Uses {
		if use.Meaning == test.Field && use.To > c.from {
			d.addComparison(lex.Edge{From: use.From, To: use.To}, test.Field, query.Missing, test.Denied)
			d.Terms[len(d.Terms)-1].Open = !c.whole || d.doubtful(best)
			return
		}
	}
}

func (d *draft) isKey(field request.Meaning) bool {
	typ := d.domain.Type(field.Type)
	return typ != nil && field.Field == typ.Key
}

// saidAt returns the longest of some edges that holds a comparison's number or text, or -1.
func (d *draft) saidAt(edges, taken []lex.Edge, said grammar.Test) int {
	test := said.Compare
	if test == nil {
		return -1
	}
	value, found := test.Value, -1
	if len(test.Values) > 0 {
		value = test.Values[0]
	}
	number, isNumber := value.Number()
	// Any other text is a stored value, which is listed as such.
	literal := testsText(test.Op) || d.isKey(said.Field)
	for i, e := range edges {
		says := isNumber && e.Number != nil && e.Number.Value == number || literal && d.lattice.Typed(e.From, e.To) == value.String()
		if says && !slices.ContainsFunc(taken, func(t lex.Edge) bool { return t.To == e.To }) && (found < 0 || e.From <= edges[found].From && e.To >= edges[found].To) {
			found = i
		}
	}
	return found
}

// addUnreadComparison lists a number that has its comparison with it, or a quoted text after a word such as "containing", for the nearest fields of its kind.
func (d *draft) addUnreadComparison(edge lex.Edge, edges []lex.Edge) {
	var op query.Op
	var values []query.Value
	switch {
	case edge.Kind == lex.Number && edge.Number.Upper != nil:
		op, values = query.Between, []query.Value{query.Number(edge.Number.Value), query.Number(*edge.Number.Upper)}
	case edge.Kind == lex.Number:
		op, values = query.Op(edge.Number.Op), []query.Value{query.Number(edge.Number.Value)}
	case edge.Kind == lex.Quoted:
		op, values = textTestBefore(edge, edges), []query.Value{query.Text(d.lattice.Typed(edge.From, edge.To))}
	}
	if op == "" || edge.Kind == lex.Number && d.lattice.Explains(edge.To-1, lex.Period) && edge.Number.Unit != "" {
		return
	}
	fields := d.nearestFields(edge, edges, edge.Kind == lex.Number)
	denied := edge.From > 0 && en.Denies(d.lattice.Tokens[edge.From-1].Key)
	if len(fields) == 0 {
		fields = []request.Meaning{{}}
	}
	for _, field := range fields {
		d.addComparison(edge, field, op, denied, values...)
		d.Terms[len(d.Terms)-1].Open = len(fields) > 1 || field.Field == ""
	}
}

// textTestBefore returns the test of text that the words just before an edge name, or "".
func textTestBefore(edge lex.Edge, edges []lex.Edge) query.Op {
	const reach = 2 // "containing the word 'x'"
	for _, e := range edges {
		if e.Kind == lex.Function && e.To <= edge.From && edge.From-e.To <= reach && testsText(en.Grammar().Compares(e.Key)) {
			return en.Grammar().Compares(e.Key)
		}
	}
	return ""
}

// nearestFields returns the number or the text fields that the term nearest to an edge may mean.
func (d *draft) nearestFields(edge lex.Edge, edges []lex.Edge, numbers bool) []request.Meaning {
	const reach = 6
	var nearest []request.Meaning
	least := reach
	for _, e := range edges {
		var fields []request.Meaning
		for _, sense := range e.Senses {
			if f := d.domain.Field(sense.Type, d.property(sense.Meaning)); e.Kind == lex.Term && e.Exact() && f != nil && (f.Kind == ontology.Number) == numbers && f.Kind != ontology.Date {
				fields = append(fields, sense.Meaning)
			}
		}
		if distance := max(edge.From-e.To, e.From-edge.To); fields != nil && distance >= 0 && distance < least {
			nearest, least = fields, distance
		}
	}
	return nearest
}

func (d *draft) addComparison(edge lex.Edge, field request.Meaning, op query.Op, denied bool, values ...query.Value) {
	if denied && denials[op] != "" {
		op = denials[op]
	}
	term := request.Term{Label: d.label(field), Property: d.property(field), Op: string(op)}
	for _, value := range values {
		if number, isNumber := value.Number(); isNumber {
			term.Values = append(term.Values, graphdb.NumberValue(number))
		} else if d.isKey(field) && !testsText(op) {
			term.Values = append(term.Values, d.grounder.Stored(field.Type, field.Field, value.String())...)
		} else {
			term.Values = append(term.Values, graphdb.TextValue(value.String()))
		}
	}
	d.addTerm(d.placed(term, edge.From, edge.To))
}

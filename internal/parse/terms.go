package parse

import (
	"cmp"
	"reflect"
	"slices"

	"grounder/graphdb"
	"grounder/ontology"
)

// listTerms adds the clause's business words to the request, whether or not they were applied.
func (c *clause) listTerms() {
	for _, t := range c.line {
		for _, term := range c.termsOf(t) {
			term.Text = c.typed(t.start, t.end)
			c.addTerm(term)
		}
	}
	if c.part.Question == nil {
		return
	}
	for _, node := range c.part.Question.Nodes {
		for _, condition := range node.Conditions {
			c.addVague(node, condition.Vague, condition.Op, condition.Field)
		}
		for _, limit := range node.Limits {
			c.addVague(node, limit.Vague, limit.Op, limit.Quantity.Field)
		}
	}
}

func (c *clause) addVague(node Node, word *VagueWord, op graphdb.Op, field Field) {
	if word == nil {
		return
	}
	term := Term{Text: word.Text, Label: c.schema.label(Option{Owner: node.Type}), Op: string(op), Vague: word.Text}
	if len(field.Options) > 0 {
		term.Property = field.Options[0].Property
	}
	if entry := c.schema.threshold(word.Threshold); entry != nil && entry.Standard && entry.Per == "" {
		term.Values = []graphdb.Value{graphdb.NumberValue(entry.Bound)}
	}
	c.addTerm(term)
}

func (c *clause) addTerm(term Term) {
	if term.Values == nil {
		term.Values = []graphdb.Value{}
	}
	if !slices.ContainsFunc(c.request.Terms, func(other Term) bool { return reflect.DeepEqual(other, term) }) {
		c.request.Terms = append(c.request.Terms, term)
	}
}

func (c *clause) termsOf(t *token) []Term {
	var terms []Term
	for _, s := range t.sensesOf(t.kind) {
		switch s.kind {
		case conceptWord:
			terms = append(terms, c.schema.conceptTerms(c.schema.Concept(s.name), t.negated)...)
		case valueWord:
			terms = append(terms, c.schema.valueTerm(s.option, t.negated))
		case measureWord:
			measure := c.schema.Measure(s.name)
			aggregate := graphdb.Sum
			if measure.Average != "" {
				aggregate = graphdb.Average
			}
			label := c.schema.label(Option{Owner: measure.Type})
			terms = append(terms, Term{Label: label, Property: cmp.Or(measure.Sum, measure.Average), Op: string(aggregate)})
			if concept := c.schema.Concept(measure.Concept); concept != nil {
				terms = append(terms, c.schema.conceptTerms(concept, false)...)
			}
		case thresholdWord:
			// One that was applied is listed from the question, with its key.
			if entry := c.schema.threshold(s.name); !t.used || c.part.Question == nil {
				term := Term{Label: c.schema.label(Option{Owner: entry.Type}), Property: entry.Attribute, Op: string(graphdb.AtLeast)}
				if entry.Standard {
					term.Values = []graphdb.Value{graphdb.NumberValue(entry.Bound)}
				}
				terms = append(terms, term)
			}
		}
	}
	return terms
}

func (s *schema) conceptTerms(concept *ontology.Concept, negated bool) []Term {
	terms := make([]Term, len(concept.Where))
	for i, allowed := range concept.Where {
		terms[i] = s.valueTerm(Option{Owner: concept.Type, Property: allowed.Property, Values: allowed.Values}, negated)
	}
	return terms
}

func (s *schema) valueTerm(option Option, negated bool) Term {
	term := Term{Label: s.label(option), Property: option.Property, Op: string(graphdb.In), Values: textValues(option.Values)}
	if negated {
		term.Op = string(graphdb.NotIn)
	}
	return term
}

// label is the graph's own name for an option's owner.
func (s *schema) label(option Option) string {
	if option.Edge {
		return s.Relation(option.Owner).EdgeType
	}
	if typ := s.Type(option.Owner); typ != nil {
		return typ.Labels[0]
	}
	return ""
}

func textValues(texts []string) []graphdb.Value {
	values := make([]graphdb.Value, len(texts))
	for i, text := range texts {
		values[i] = graphdb.TextValue(text)
	}
	return values
}

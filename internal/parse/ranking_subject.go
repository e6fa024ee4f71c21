package parse

import (
	"slices"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// rankSubject returns the attribute, measure or count that the members are ranked by.
func (c *clause) rankSubject(o order) *token {
	orderable := func(t *token) bool {
		kind := c.kindOf(t)
		return !t.used && (kind == ontology.Number || kind == ontology.Date)
	}
	count := func(p *phrase) *token { return &token{kind: cueWord, cue: cue.Count, phrase: p} }
	for _, t := range c.line {
		var basis *token
		switch {
		case t.is(cue.By) && !t.used, t.is(cue.Preposition) && c.get(t.at+1).isA(measureWord):
			basis = c.afterBy(t)
		case t.is(cue.Basis, cue.Sort, cue.Top, cue.Bottom) && c.headLast, isFirstPlace(t):
			basis = c.seek(t, -1, ofCue(cue.Sum, cue.Total, cue.Average, cue.Basis))
		default:
			continue
		}
		switch {
		case orderable(basis):
			t.used = true
			return basis
		case basis.is(cue.Count):
			t.used, basis.phrase = true, c.countedBy(basis)
			return basis
		case basis.isA(typeWord, conceptWord) && basis.phrase != nil && isNoun(basis.phrase) &&
			o.degree.kind == noWord && (len(keep(c.phrases, isNoun)) > 1 || o.group.kind != noWord):
			t.used = true
			return count(basis.phrase)
		}
	}
	return c.degreeRankSubject(o)
}

// degreeRankSubject finds what is ranked by from the superlative alone.
func (c *clause) degreeRankSubject(o order) *token {
	degree := o.degree
	if degree.kind == noWord {
		degree = o.words[0]
	}
	p := c.nearest(degree, isNoun)
	var options []Option
	named := c.namedQuantity(degree)
	switch {
	case degree.is(cue.Latest, cue.Oldest):
		date := c.first(func(t *token) bool {
			return c.kindOf(t) == ontology.Date && !t.used && c.beside(t, 1).kind != periodWord
		})
		if date.kind != noWord {
			return date
		}
		if p != nil && c.schema.timeOf(p.types[0], p.Concepts) != "" {
			options = []Option{{Owner: p.types[0], Property: c.schema.timeOf(p.types[0], p.Concepts)}}
		}
	case named.kind != noWord:
		return named
	case degree.is(cue.Most, cue.Least, cue.Many, cue.Few):
		// "Spent the most" has its attribute before it.
		if verb := c.beside(degree, -1); c.kindOf(verb) == ontology.Number && !verb.used {
			return verb
		}
		if verb := c.beside(degree, -1); c.eventOf(verb) != nil && len(c.modified(degree)) == 0 {
			return c.deedsOf(verb)
		}
		return &token{kind: cueWord, cue: cue.Count, phrase: c.countedBy(degree)}
	case degree.kind == thresholdWord:
		entry := c.schema.threshold(degree.sensesOf(thresholdWord)[0].name)
		if options = c.numbersOf(p, degree.arg); entry.Attribute != "" && p != nil && p.mayBe(entry.Type) {
			options = []Option{{Owner: entry.Type, Property: entry.Attribute}}
		}
	default:
		options = c.numbersOf(p, degree.arg)
	}
	if len(options) == 0 {
		return nil
	}
	subject := &token{text: degree.text, phrase: p}
	subject.become(attributeWord, c.wholeAmounts(options))
	return subject
}

// deedsOf returns what "the most" measures after a verb with no object: the money of sales, and the number of other events.
func (c *clause) deedsOf(verb *token) *token {
	event := c.eventOf(verb)
	selling := cue.Conjugate(cue.Selling)
	if !slices.Contains(slices.Concat(selling.Present, selling.Past), keyOf(verb.text)) {
		return &token{kind: cueWord, cue: cue.Count, phrase: event}
	}
	return c.takings(verb.text, event)
}

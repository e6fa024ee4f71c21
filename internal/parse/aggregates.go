package parse

import (
	"cmp"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readAggregates ties "total" and "average" to a number attribute, named or not.
func (c *clause) readAggregates() {
	c.each(ofCue(cue.Total, cue.Sum, cue.Average, cue.HowMuch), c.implyPayments)
	c.each(ofCue(cue.Average, cue.Sum), c.readAggregate)
	c.each(ofCue(cue.Total), c.readAggregate)
}

// implyPayments gives "total billed" and "how much did we bill" the events that only their verb speaks of.
func (c *clause) implyPayments(t *token) {
	verb := c.seek(t, 1, ofCue(cue.Be))
	if verb.kind != relationWord || verb.light() || len(relationsOf(verb)) > 1 || slices.ContainsFunc(c.phrases, isNoun) {
		return
	}
	event := &phrase{types: []string{c.schema.Relation(relationsOf(verb)[0]).From}}
	if c.schema.isEvent(event.types[0]) && len(c.numbersOf(event, cue.Payment)) > 0 && !c.speaksOfLines(event.types[0]) {
		c.add(t, implied, event.types...)
	}
}

func (c *clause) readAggregate(t *token) {
	aggregate := graphdb.Sum
	if t.is(cue.Average) {
		aggregate = graphdb.Average
	}
	next := c.get(t.at + 1)
	unites := t.arg == cue.Together && len(c.get(t.at-1).names) > 1 && c.hasCue(cue.Count) && !c.hasKind(numberWord)
	counted := unites || c.beside(t, 1).is(cue.Count) || c.beside(t, -1).is(cue.Count) ||
		t.is(cue.Average) && next.kind == typeWord && next.has(cue.Plural) // "average orders per month"
	if number := c.aggregated(t); number.kind != noWord && !c.get(t.at+1).is(cue.Count) {
		// "The average total" is an average, and a second "total" adds nothing.
		t.used = number.aggregate == "" || number.aggregate == aggregate || t.is(cue.Total)
		number.aggregate = cmp.Or(number.aggregate, aggregate)
		return
	}
	implies := !t.is(cue.Total) || c.totalsMoney(t)
	if !implies || counted || c.hasCue(cue.Count) && aggregate == graphdb.Average {
		t.used = aggregate == graphdb.Sum
		return
	}
	p := c.nearest(t, func(p *phrase) bool { return len(p.types) == 1 && len(c.schema.numbers(p.types[0])) > 0 })
	if p == nil {
		t.used = t.is(cue.Total)
		return
	}
	options := c.schema.numbers(p.types[0])
	if own := keep(options, func(o Option) bool { return spoken(o.Property) == keyOf(t.text) }); len(own) > 0 {
		options = own
	}
	t.become(attributeWord, options)
	t.phrase, t.aggregate = p, aggregate
}

// totalsMoney tells "the total of the orders" and "order total" from "total orders", which counts.
func (c *clause) totalsMoney(total *token) bool {
	if c.hasCue(cue.Count) || c.any(func(t *token) bool { return t.aggregate != "" }) {
		return false
	}
	previous, next := c.get(total.at-1), c.get(total.at+1)
	if c.hasCue(cue.HowMuch) || c.headLast {
		return c.hasCue(cue.HowMuch)
	}
	verb := next.kind == relationWord || isEventVerb(next)
	return verb && !c.get(next.at+1).isA(typeWord) && len(keep(c.phrases, isNoun)) == 1 && !c.line[:total.at].hasKind(typeWord) ||
		next.is(cue.Preposition) && c.beside(total, 1).kind != numberWord ||
		previous.kind == typeWord && !previous.has(cue.Plural) ||
		next.kind == numberWord && next.number.Op != ""
}

// aggregated returns the number attribute or measure that an aggregate's word goes with.
func (c *clause) aggregated(t *token) *token {
	passes := func(t *token) bool {
		return t.isA(typeWord, conceptWord, valueWord, thresholdWord, nameWord, periodWord) ||
			t.is(cue.Preposition, cue.Be, cue.Total, cue.Sum, cue.Average, cue.All, cue.That, cue.They, cue.Per, cue.Calendarly, cue.HowMuch)
	}
	steps := []int{1, -1}
	if c.get(t.at-1).isA(attributeWord, measureWord) {
		steps = []int{-1, 1}
	}
	for _, step := range steps {
		number := c.seek(t, step, passes)
		// In "the total of orders priced over 5" the price only filters.
		filters := c.beside(number, 1).kind == numberWord && c.between(t.at, number.at).hasCue(cue.Preposition)
		if c.kindOf(number) == ontology.Number && !filters {
			return number
		}
	}
	if c.hasKind(numberWord) || t.is(cue.Total) && c.hasCue(cue.Count) {
		return &token{}
	}
	return c.first(func(t *token) bool { return c.kindOf(t) == ontology.Number })
}

// quantityOf returns the figure that an attribute's or a measure's token stands for.
func (c *clause) quantityOf(t *token) Quantity {
	if t.kind != measureWord {
		return Quantity{Aggregate: t.aggregate, Field: t.field()}
	}
	measure := c.schema.Measure(t.sensesOf(measureWord)[0].name)
	quantity := Quantity{Aggregate: graphdb.Sum, Measure: measure.Name}
	if measure.Average != "" {
		quantity.Aggregate = graphdb.Average
	}
	if t.aggregate == graphdb.Average && quantity.Aggregate != graphdb.Average {
		quantity = Quantity{Aggregate: graphdb.Average}
	}
	quantity.Field = Field{Text: t.text, Options: []Option{{Owner: measure.Type, Property: cmp.Or(measure.Sum, measure.Average)}}}
	return quantity
}

// additive reports whether people add a field up without saying "total".
func (c *clause) additive(field Field) bool {
	if len(field.Options) == 0 {
		return false
	}
	return c.schema.measures(field.Options[0], cue.Additive) || c.question.Group != nil && c.schema.measures(field.Options[0], cue.Holding)
}

// wholeAmounts prefers what was paid in all to a fee beside it, where no word says which is meant.
func (c *clause) wholeAmounts(options []Option) []Option {
	narrow(&options, func(o Option) bool { return c.schema.measures(o, cue.Payment) })
	return options
}

// numbersOf returns a phrase's number attributes of a dimension, or all of them when none is given.
func (c *clause) numbersOf(p *phrase, dimension string) []Option {
	if p == nil || len(p.types) != 1 {
		return nil
	}
	return keep(c.schema.numbers(p.types[0]), func(o Option) bool { return dimension == "" || c.schema.measures(o, dimension) })
}

package parse

import (
	"slices"
	"strconv"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readAsked works out what is wanted of the root: a figure, its members, or their attributes.
func (c *clause) readAsked() {
	q := &c.question
	if c.root.absent != nil {
		// "X has no orders?" asks whether there are any.
		not := c.root.absent
		not.used = c.whether() && !not.has(cue.Adnominal) && (not.is(cue.None) || not.is(cue.Not) && c.headLast)
		c.root.absent = nil
	}
	if c.seed != nil && c.seed != c.root && q.Rank != nil && c.earlier.Question.Rank != nil {
		// After "the top 3 customers", "their orders" are those of the three.
		if len(c.rankWords) == 0 && q.Rank.Top > 0 && q.Inner == nil {
			c.nestRanking(c.seed)
		} else {
			c.refuse(c.seed.head.text)
			q.Rank, c.rankBy = nil, nil
		}
	}
	if c.hasCue(cue.Count) && c.seed != nil {
		q.Figure, q.Attributes = Quantity{}, nil
	}
	c.refuseRerun()
	c.settleRanking()
	c.settleGrouping()
	c.declineAverageOfTotals()
	c.each(ofKind(attributeWord, measureWord), c.readAskedAttribute)
	c.refuseBesideFigure()
	c.each(ofCue(cue.When), c.readWhen)
	c.each(ofCue(cue.HowMuch), c.readHowMuch)
	c.readTest()
	c.readExtreme()
	q.Whether = q.Whether && !c.any((*token).asks) || c.whether() && len(c.root.Limits) == 0 && q.Figure.Aggregate == graphdb.Count
	q.Shape = c.shape()
	if q.Rows > 0 && q.Shape == Figure {
		c.refuse(strconv.Itoa(q.Rows))
	}
	if q.Inner != nil && q.Group != nil && q.Group.Cut != nil {
		c.refuse(q.Inner.Word)
		q.Inner = nil
	}
}

func (c *clause) readAskedAttribute(t *token) {
	if t.phrase != c.root || t.kind == attributeWord && t.senses[0].option.Edge || c.lacksValue(t) {
		return
	}
	if c.onlyExists(t) {
		c.readHolding(t)
		return
	}
	q := &c.question
	quantity := c.quantityOf(t)
	number := c.kindOf(t) == ontology.Number
	counted := c.hasCue(cue.Count) && c.first(ofCue(cue.Count)).phrase == nil
	if number && quantity.Aggregate == graphdb.Count && !c.root.isName() && q.Rank == nil && !c.hasCue(cue.List, cue.Detail, cue.Each) &&
		(c.additive(quantity.Field) || counted && c.besideCount(t)) {
		quantity.Aggregate = graphdb.Sum
	}
	switch {
	case quantity.Aggregate != graphdb.Count:
		if !c.figured && (!counted || c.besideCount(t)) {
			q.Figure, q.Attributes, t.used, c.figured = quantity, nil, true, true
		}
	case counted && (!c.root.isName() || !number):
		// "How many countries" counts values, which no query does.
	case !number && !c.root.isName() && q.Group == nil && q.Rank == nil && c.get(t.at-1).is(cue.Which) && c.kindOf(t) == ontology.Text:
		q.Group, c.groupBy, t.used = &Grouping{Text: t.text, Field: quantity.Field}, c.root, true
	case q.Group == nil:
		for _, option := range quantity.Field.Options {
			q.Attributes = appendNew(q.Attributes, option.Property)
		}
		t.used, c.shown = true, append(c.shown, t)
	}
}

// lacksValue reports whether an attribute's word describes its owner's noun
// without saying how: "freight orders" are not all orders, nor their freight.
func (c *clause) lacksValue(t *token) bool {
	noun := c.seek(t, 1, (*token).modifier)
	return t.kind == attributeWord && t.aggregate == "" && t.marks&^(cue.Plural|cue.Adnominal|cue.Verbal) == 0 &&
		noun.kind == typeWord && slices.Contains(c.modified(t), t.phrase) && isNoun(t.phrase) && !c.get(t.at-1).is(cue.Which, cue.HowMuch)
}

// refuseBesideFigure leaves over the attributes that were to be shown, since a figure has no rows to show them in.
func (c *clause) refuseBesideFigure() {
	if !c.figured {
		return
	}
	for _, t := range c.shown {
		t.used = shareAttribute(c.quantityOf(t).Field.Options, c.question.Figure.Field.Options)
	}
}

// besideCount reports whether "how many" is said of an attribute: "how many units in stock".
func (c *clause) besideCount(t *token) bool {
	return c.get(t.at-1).is(cue.Count) || c.headLast && c.seek(t, 1, ofCue(cue.Total, cue.Sum, cue.Average, cue.All)).is(cue.Count)
}

// onlyExists reports whether an attribute is only said to be there or missing, which no query can test.
func (c *clause) onlyExists(t *token) bool {
	if c.root.isName() {
		return false
	}
	if c.headLast {
		next := c.get(t.at + 1)
		return next.is(cue.Have, cue.None) && next.has(cue.Adnominal)
	}
	return c.get(t.at-1).is(cue.Have, cue.None, cue.Preposition, cue.Be) && t.aggregate == "" && t.kind == attributeWord &&
		!c.hasCue(cue.When, cue.HowMuch) && c.root.head.at < t.at && c.root.head.at >= 0
}

// readHolding reads "in stock" and 재고 있는 as more than none, and "out of stock" as none.
func (c *clause) readHolding(t *token) {
	field, preposition := t.field(), c.get(t.at-1).arg
	if c.kindOf(t) != ontology.Number || !c.schema.measures(field.Options[0], cue.Holding) || c.hasCue(cue.Not, cue.None) || len(c.modified(t)) > 0 {
		return
	}
	switch {
	case preposition == cue.Outside:
		c.root.Conditions, t.used = append(c.root.Conditions, Condition{Field: field, Op: graphdb.AtMost, Number: new(0.0)}), true
	case c.headLast, preposition == cue.Inside:
		c.root.Conditions, t.used = append(c.root.Conditions, Condition{Field: field, Op: graphdb.Above, Number: new(0.0)}), true
	}
}

func (c *clause) readWhen(t *token) {
	for _, typ := range c.root.types {
		dates := keep(c.question.Attributes, func(property string) bool {
			option := Option{Owner: typ, Property: property}
			return c.isDate(option) || c.isYear(option)
		})
		if when := c.schema.timeOf(typ, c.root.Concepts); len(dates) == 0 && when != "" {
			dates = []string{when}
			c.refuseUndatedState(t, typ)
		}
		c.question.Attributes = appendNew(c.question.Attributes, dates...)
		t.used = t.used || len(dates) > 0
	}
}

// refuseUndatedState leaves over the state in "when was X delivered?", since X's own time is not when it came to that.
func (c *clause) refuseUndatedState(when *token, typ string) {
	subject := c.first(func(t *token) bool { return t.phrase == c.root && t.isA(typeWord, nameWord) })
	for _, t := range keep(c.line, ofKind(valueWord, conceptWord)) {
		predicate := t.at > when.at && !c.hasCue(cue.Among)
		if !c.headLast {
			gap := c.between(subject.at, t.at)
			predicate = t.at > subject.at && len(c.modified(t)) == 0 && !gap.hasCue(cue.Relative) &&
				!c.get(t.at-1).is(cue.Preposition) && !gap.hasKind(attributeWord)
		}
		dated := c.hasTimedConcept(t) || c.schema.timeOf(typ, c.root.Concepts) != c.schema.Type(typ).Time
		if predicate && !dated && t.phrase == c.root && subject.kind != noWord {
			t.used, c.part.NoRest = false, true
		}
	}
}

// readHowMuch asks for the money of the root when no figure or attribute was named.
func (c *clause) readHowMuch(t *token) {
	q := &c.question
	money := c.numbersOf(c.root, cue.Money)
	switch {
	case q.Figure.Aggregate != graphdb.Count || len(q.Attributes) > 0 || c.hasCue(cue.Count):
	case len(money) > 0 && (c.root.isName() || q.Rank != nil || !c.additive(Field{Options: money})):
		for _, option := range money {
			q.Attributes = append(q.Attributes, option.Property)
		}
	case len(money) > 0:
		q.Figure = Quantity{Aggregate: graphdb.Sum, Field: Field{Text: t.text, Options: c.wholeAmounts(money)}}
	case !c.headLast:
		return
	}
	t.used = true
}

// readTest keeps a limit on the root as a test of the figure: "did they have many?".
func (c *clause) readTest() {
	limits := c.root.Limits
	if len(limits) == 0 {
		return
	}
	q := &c.question
	other := q.Figure.Aggregate != graphdb.Count && q.Figure.Aggregate != limits[0].Quantity.Aggregate
	// "Show 3 orders" and "between 2 and 5" are no single test.
	if len(limits) > 1 || other || c.root.isName() && limits[0].Quantity.Aggregate == graphdb.Count || q.Group != nil {
		for _, t := range c.line {
			if t.phrase == c.root && (t.kind == numberWord || t.is(cue.Many, cue.Few)) {
				t.used = false
			}
		}
		c.root.Limits = nil
		return
	}
	q.Figure = limits[0].Quantity
}

// readExtreme makes "the highest amount" the amount of the top member. Its ties have the same, so their average is it.
func (c *clause) readExtreme() {
	q := &c.question
	if q.Rank == nil || c.rankBy != c.root || !q.Rank.Ties || q.Figure.Aggregate != graphdb.Count {
		return
	}
	word := c.first(ofCue(cue.Highest, cue.Lowest, cue.Most))
	attribute := c.first(func(t *token) bool { return c.kindOf(t) == ontology.Number && t.phrase == c.root })
	wanted := !c.headLast && word.at < attribute.at && (c.root.head.at > word.at || c.root.head.at < 0) ||
		c.headLast && !c.line[attribute.at+1:].any(func(t *token) bool { return t.phrase == c.root })
	options := q.Rank.Quantity.Field.Options
	if attribute.kind != noWord && wanted && c.get(attribute.at+1).kind != typeWord && len(options) == 1 && !c.isDate(options[0]) {
		q.Figure = Quantity{Aggregate: graphdb.Average, Field: q.Rank.Quantity.Field}
		q.Attributes = appendNew(q.Attributes, q.Figure.Field.Options[0].Property)
	}
}

func (c *clause) shape() Shape {
	q := &c.question
	counted := c.any(func(t *token) bool { return t.is(cue.Count) && t.phrase == nil })
	narrowed := len(c.phrases) > 1 || len(c.root.Concepts)+len(c.root.Conditions) > 0
	switch {
	case len(q.Attributes) > 0:
		q.Whether = false
		return Describe
	case q.Figure.Aggregate != graphdb.Count, q.Group != nil, len(c.root.Limits) > 0:
		return Figure
	case c.root.isName() && (!q.Whether || !narrowed):
		q.Whether = false
		if counted && len(c.part.Unused) == 0 && !c.hasKind(unknownWord) {
			c.refuse(c.first(ofCue(cue.Count)).text)
		}
		return Describe
	case counted, q.Whether, c.hasCue(cue.Total) && q.Rank == nil:
		return Figure
	case c.hasCue(cue.Detail):
		return Describe
	case q.Shape != "" && q.Rank == nil && q.Rows == 0 && !c.hasCue(cue.List, cue.Which):
		return q.Shape
	}
	return List
}

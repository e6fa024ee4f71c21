package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readFilters applies concepts and attribute values to the phrases that they describe.
func (c *clause) readFilters() {
	c.each(ofKind(conceptWord), c.listConcept)
	c.each(ofKind(conceptWord, valueWord), func(t *token) {
		if t.kind == conceptWord {
			c.readConcept(t)
		} else {
			c.readValue(t)
		}
	})
}

// listed returns the concept or value that a conjunction or a comma joins to a token, with what joins them.
func (c *clause) listed(t *token, step int) (*token, line) {
	other := c.seek(t, step, ofCue(cue.And, cue.Or, cue.Comma, cue.Preposition))
	joint := c.between(t.at, other.at)
	if !other.isA(conceptWord, valueWord) || !joint.hasCue(cue.And, cue.Or, cue.Comma) {
		return &token{}, nil
	}
	return other, joint
}

// optionsOf returns a value's options, or a concept's if it is just a list of one property's values.
func (c *clause) optionsOf(t *token) []Option {
	if t.kind == valueWord {
		return t.field().Options
	}
	var options []Option
	for _, s := range t.sensesOf(conceptWord) {
		if concept := c.schema.Concept(s.name); len(concept.Where) == 1 {
			options = append(options, Option{Owner: concept.Type, Property: concept.Where[0].Property, Values: concept.Where[0].Values})
		}
	}
	return options
}

func shareAttribute(a, b []Option) bool {
	return slices.ContainsFunc(a, func(option Option) bool { return slices.ContainsFunc(b, option.is) })
}

// listConcept reads "open or delivered" as values of one attribute, since nothing can be both.
func (c *clause) listConcept(t *token) {
	for _, step := range []int{-1, 1} {
		if other, _ := c.listed(t, step); other.negated == t.negated && shareAttribute(c.optionsOf(t), c.optionsOf(other)) {
			t.become(valueWord, c.optionsOf(t))
			return
		}
	}
}

func (c *clause) readConcept(t *token) {
	var types []string
	for _, s := range t.sensesOf(conceptWord) {
		types = appendNew(types, c.schema.Concept(s.name).Type)
	}
	p := c.owner(t, types)
	if p == nil {
		return
	}
	t.senses = keep(t.sensesOf(conceptWord), func(s sense) bool { return p.mayBe(c.schema.Concept(s.name).Type) })
	if len(t.senses) != 1 {
		return
	}
	t.used, t.phrase = true, p
	concept := c.schema.Concept(t.senses[0].name)
	for _, allowed := range concept.Where {
		c.forget(p, allowed.Property)
	}
	p.Concepts = appendNew(p.Concepts, Concept{Name: concept.Name, Negated: t.negated})
}

func (c *clause) readValue(t *token) {
	options := t.field().Options
	for _, step := range []int{-1, 1} {
		attribute := c.seek(t, step, func(t *token) bool { return t.light() || t.is(cue.Not, cue.And, cue.Or) || t.kind == valueWord })
		named := keep(options, func(o Option) bool {
			return attribute.kind == attributeWord && slices.ContainsFunc(attribute.field().Options, o.is)
		})
		if len(named) > 0 {
			options, attribute.used = named, true
			break
		}
	}
	p, options := c.holder(t, c.likelyOptions(t, options))
	if p == nil {
		return
	}
	t.used, t.phrase = true, p
	t.become(valueWord, options)
	condition := Condition{Field: Field{Text: t.text, Options: options}, Op: graphdb.In}
	if t.negated {
		condition.Op = graphdb.NotIn
	}
	c.forget(p, options[0].Property)
	for i, old := range p.Conditions[p.oldConditions:] {
		_, joint := c.listed(t, -1)
		if old.Op == condition.Op && old.Number == nil && shareAttribute(old.Field.Options, options) && (joint != nil || len(options) == 1) {
			// Only a list gives alternatives. A second value from elsewhere was meant for something else.
			t.used = joint != nil || t.negated || c.get(t.at-1).kind == valueWord
			p.Conditions[p.oldConditions+i].Field.Options = unite(old.Field.Options, options)
			use(joint...)
			return
		}
	}
	p.Conditions = append(p.Conditions, condition)
}

// likelyOptions narrows the attributes that hold a value: "from Spain" is no destination,
// and "and France?" changes the attribute that the last question tested.
func (c *clause) likelyOptions(t *token, options []Option) []Option {
	lead := c.seek(t, -1, func(t *token) bool { return t.kind == valueWord || t.is(cue.And, cue.Or, cue.Comma) })
	if lead.arg == cue.Source {
		narrow(&options, func(o Option) bool { return !c.schema.measures(o, cue.Destination) })
	}
	if lead.arg == cue.Goal {
		narrow(&options, func(o Option) bool { return c.schema.measures(o, cue.Destination) })
	}
	if c.root == c.seed && !c.hasCue(cue.AmongThose, cue.They, cue.That) {
		narrow(&options, func(o Option) bool {
			return slices.ContainsFunc(c.phrases, func(p *phrase) bool {
				return slices.ContainsFunc(p.Conditions[:p.oldConditions], func(old Condition) bool { return slices.ContainsFunc(old.Field.Options, o.is) })
			})
		})
	}
	return options
}

// unite merges the values of the attributes that two words share.
func unite(a, b []Option) []Option {
	united := keep(a, func(o Option) bool { return slices.ContainsFunc(b, o.is) })
	for _, option := range b {
		if slices.ContainsFunc(a, option.is) {
			united = mergeOption(united, option)
		}
	}
	return united
}

// readMeasures gives each measure the phrase that it is a figure of.
func (c *clause) readMeasures() {
	c.each(ofKind(measureWord), func(t *token) {
		measure := c.schema.Measure(t.sensesOf(measureWord)[0].name)
		t.phrase = c.nearest(t, func(p *phrase) bool {
			gap := c.between(p.head.at, t.at)
			// In "orders of the top customers by sales" the sales are of other orders than those asked for.
			apart := p.inherited || gap.hasCue(cue.And, cue.Have, cue.None) || gap.any(ranks) && gap.hasKind(typeWord)
			return p.mayBe(measure.Type) && len(p.types) == 1 && !apart
		})
		if t.phrase == nil {
			t.phrase = c.add(t, implied, measure.Type)
		}
		if measure.Concept != "" {
			t.phrase.Concepts = appendNew(t.phrase.Concepts, Concept{Name: measure.Concept})
		}
	})
}

// readAttributes gives each attribute its phrase. Later rules say what is done with it.
func (c *clause) readAttributes() {
	place := func(t *token) {
		var options []Option
		if t.phrase, options = c.holder(t, t.field().Options); t.phrase != nil {
			t.become(attributeWord, options)
		}
	}
	c.each(ofKind(attributeWord), place)
	// A word that fits several types may be settled by the phrase that a later one implied.
	c.each(func(t *token) bool { return t.kind == attributeWord && t.phrase == nil }, place)
	c.each(ofKind(valueWord), func(t *token) {
		if t.phrase == nil {
			c.readValue(t)
		}
	})
}

// kindOf returns the kind of value that an attribute's or a measure's token stands for, or "".
func (c *clause) kindOf(t *token) ontology.AttributeKind {
	switch {
	case t.phrase == nil:
		return ""
	case t.kind == measureWord:
		return ontology.Number
	case t.kind != attributeWord:
		return ""
	}
	if kind := c.schema.attribute(t.senses[0].option).Kind; kind != "" {
		return kind
	}
	return ontology.Text
}

func (r *reading) isDate(option Option) bool { return r.schema.attribute(option).Kind == ontology.Date }

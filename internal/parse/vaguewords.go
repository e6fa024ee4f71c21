package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readVagueWords applies "many", "large" and the ontology's threshold terms.
func (c *clause) readVagueWords() {
	c.each(func(t *token) bool {
		return t.kind == thresholdWord || t.is(cue.Many, cue.Few, cue.High, cue.Low)
	}, func(t *token) {
		word := &VagueWord{Text: c.typed(t.start, t.tail), Negated: t.negated}
		op := graphdb.AtLeast
		if t.cue == cue.Few || t.cue == cue.Low {
			op = graphdb.AtMost
		}
		subject := c.degreeSubject(t)
		if t.kind == thresholdWord {
			subject = c.thresholdSubject(t, subject, word)
		}
		if subject == nil || subject.phrase == nil {
			return
		}
		p := subject.phrase
		var quantity Quantity
		if !subject.is(cue.Count) {
			quantity = c.quantityOf(subject)
		}
		perMember := !subject.is(cue.Count) && quantity.Aggregate == graphdb.Count
		t.used, subject.used, t.phrase = true, true, p
		switch {
		case perMember:
			c.forget(p, quantity.Field.Options[0].Property)
			stated := func(old Condition) bool {
				return old.Number != nil && shareAttribute(old.Field.Options, quantity.Field.Options)
			}
			if !slices.ContainsFunc(p.Conditions[p.oldConditions:], stated) {
				p.Conditions = append(p.Conditions, Condition{Field: quantity.Field, Op: op, Vague: word})
			}
		case len(p.Limits) == 0 || p.inherited && !c.hasKind(numberWord):
			p.Limits = []Limit{{Quantity: quantity, Op: op, Vague: word}}
		}
	})
}

// degreeSubject returns what a word of degree is said of: an attribute, a measure or a count.
func (c *clause) degreeSubject(t *token) *token {
	if named := c.namedQuantity(t); named.kind != noWord {
		return named
	}
	if t.is(cue.Many, cue.Few) {
		return &token{kind: cueWord, cue: cue.Count, phrase: c.countedBy(t)}
	}
	p := c.nearest(t, anyPhrase)
	options := c.numbersOf(p, t.arg)
	if len(options) == 0 {
		return nil
	}
	subject := &token{text: t.text, phrase: p}
	subject.become(attributeWord, options)
	return subject
}

// namedQuantity returns the number attribute, measure or word for a count that a word of degree stands beside.
func (c *clause) namedQuantity(t *token) *token {
	degree := func(t *token) bool {
		return t.is(cue.Most, cue.Least, cue.Top, cue.Bottom, cue.Basis, cue.Sort) ||
			t.is(cue.Sum, cue.Total, cue.Average, cue.Many, cue.Few, cue.High, cue.Low)
	}
	before := c.seek(t, -1, func(t *token) bool { return degree(t) || t.is(cue.Be) || c.headLast && t.kind == periodWord })
	after := c.seek(t, 1, func(t *token) bool {
		return degree(t) || t.kind == typeWord && !t.has(cue.Plural) && (!c.headLast || t.marks == 0) || t.isA(conceptWord, valueWord)
	})
	// 가장 큰 주문 금액 is an amount, but in 큰 주문 금액 합계 the orders are large and their amounts summed.
	if after.aggregate != "" && c.between(t.at, after.at).hasKind(typeWord) && !c.between(t.at, after.at).hasCue(cue.Total, cue.Average) {
		after = &token{}
	}
	for _, other := range []*token{before, after} {
		if other.is(cue.Count) && !other.used && (other == after || c.beside(other, -1).phrase != nil) {
			step := -1
			if other == after && !c.headLast && !c.between(t.at, other.at).hasKind(typeWord) {
				step = 1
			}
			if other == before || !c.headLast {
				other.phrase = c.toward(other, step, isNoun)
				return other
			}
		}
		if c.kindOf(other) == ontology.Number && !other.used {
			return other
		}
	}
	return &token{}
}

// countedBy returns the phrase whose members "many" or "the most" counts.
func (c *clause) countedBy(t *token) *phrase {
	counts := func(p *phrase) bool { return isNoun(p) && p != c.groupBy }
	next := c.seek(t, 1, func(t *token) bool { return t.phrase == nil || !counts(t.phrase) })
	previous := c.seek(t, -1, func(t *token) bool { return t.phrase == nil || !counts(t.phrase) })
	if b := c.bondAt(c.beside(t, 1)); b != nil && c.headLast && previous.phrase == nil {
		for _, end := range b.ends {
			if end.origin == implied {
				return end
			}
		}
	}
	// The noun that closes a relative clause has its particle from the main verb: 주문 많이 한 고객이 어디야.
	verb := func(t *token) bool { return t.is(cue.Have) || t.kind == relationWord || t.has(cue.Verbal) }
	closes := previous.phrase != nil && (c.between(t.at, next.at).any(verb) || !c.line[min(next.at, len(c.line)):].any(verb))
	object := next.has(cue.Object|cue.Subject|cue.Verbal) && !previous.has(cue.Subject|cue.Object) && !closes ||
		next.has(cue.Verbal) && next.at == t.at+1
	switch {
	case c.headLast && c.hasOne(previous.phrase, next.phrase):
		return previous.phrase
	case c.headLast && c.hasOne(next.phrase, previous.phrase):
		return next.phrase
	case next.phrase != nil && (!c.headLast && !c.between(t.at, next.at).hasCue(cue.Preposition, cue.Have) || c.headLast && object):
		return next.phrase
	case previous.phrase != nil:
		return previous.phrase
	}
	return c.nearest(t, counts)
}

// hasOne reports whether each member of a phrase has one of another at most, which is then not what is counted.
func (c *clause) hasOne(p, other *phrase) bool {
	return p != nil && other != nil && c.schema.oneAtMost(other.types[0], p.types[0]) && p.types[0] != other.types[0]
}

// thresholdSubject returns what a declared threshold term is said of, and notes the entry if it applies.
func (c *clause) thresholdSubject(t, beside *token, word *VagueWord) *token {
	var types []string
	for _, s := range t.sensesOf(thresholdWord) {
		types = appendNew(types, c.schema.threshold(s.name).Type)
	}
	named := beside != nil && beside.at >= 0 && beside == c.get(beside.at)
	if named && t.cue != 0 {
		return beside // 매출이 큰: the word has its everyday meaning, and the plan looks for an entry.
	}
	var p *phrase
	first := c.schema.threshold(t.sensesOf(thresholdWord)[0].name)
	if first.Attribute == "" && !slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.mayBe(first.Type) }) {
		p = c.add(t, implied, first.Type)
	} else if p = c.owner(t, types); p == nil {
		if t.cue != 0 {
			return beside
		}
		return nil
	}
	senses := keep(t.sensesOf(thresholdWord), func(s sense) bool { return p.mayBe(c.schema.threshold(s.name).Type) })
	entry := c.schema.threshold(senses[0].name)
	word.Threshold = entry.Name
	if entry.Attribute == "" {
		if entry.Concept != "" {
			p.Concepts = appendNew(p.Concepts, Concept{Name: entry.Concept})
		}
		return &token{kind: cueWord, cue: cue.Count, phrase: p}
	}
	option := Option{Owner: entry.Type, Property: entry.Attribute}
	if named && beside.aggregate == "" && beside.at < t.at && slices.ContainsFunc(beside.field().Options, option.is) {
		beside.used = true
	}
	subject := &token{text: t.text, phrase: p}
	subject.become(attributeWord, []Option{option})
	return subject
}

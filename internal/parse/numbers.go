package parse

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// comparison is one side of what a number says.
type comparison struct {
	op    graphdb.Op
	value float64
}

var opposites = map[graphdb.Op]graphdb.Op{
	graphdb.AtLeast: graphdb.Below, graphdb.Below: graphdb.AtLeast,
	graphdb.AtMost: graphdb.Above, graphdb.Above: graphdb.AtMost,
}

// comparisons returns what must all hold of a value, or nil if that cannot be said.
func comparisons(t *token) []comparison {
	n := t.number
	op := graphdb.Op(n.Op)
	opposite, ordered := opposites[op]
	switch {
	case t.negated && (!ordered || n.Upper != nil):
		return nil
	case n.Band:
		return []comparison{{graphdb.AtLeast, n.Value}, {graphdb.Below, *n.Upper}}
	case n.Upper != nil:
		return []comparison{{graphdb.AtLeast, n.Value}, {graphdb.AtMost, *n.Upper}}
	case t.negated:
		return []comparison{{opposite, n.Value}}
	case ordered:
		return []comparison{{op, n.Value}}
	}
	return []comparison{{graphdb.AtLeast, n.Value}, {graphdb.AtMost, n.Value}}
}

// splitCounter parts digits from a number attribute's word that is written on to them as their counter.
// Several such words are left unknown, since they would be read as all holding at once.
func (r *reading) splitCounter(tokens line) line {
	counterOf := func(t *token) string { return strings.TrimLeft(t.text, "0123456789") }
	counts := func(s sense) bool {
		return s.kind == attributeWord && !s.derived && r.schema.attribute(s.option).Kind == ontology.Number
	}
	glued := keep(tokens, func(t *token) bool {
		return t.kind == unknownWord && !isLatin(counterOf(t)) && slices.ContainsFunc(r.lexicon.lookup(counterOf(t)).senses, counts)
	})
	if len(glued) != 1 {
		return tokens
	}
	t, word := glued[0], counterOf(glued[0])
	digits := strings.TrimSuffix(t.text, word)
	numbers := lang.Numbers(digits)
	if len(numbers) != 1 {
		return tokens
	}
	counter := r.wordAt(t.end-len(word), word)
	counter.tail, counter.marks = t.tail, t.marks
	number := &token{kind: numberWord, start: t.start, end: counter.start, tail: counter.start, text: digits, number: &numbers[0]}
	at := slices.Index(tokens, t)
	return slices.Concat(tokens[:at], line{number, counter}, tokens[at+1:])
}

// readNumbers compares each number with an attribute, an aggregate or a count.
func (c *clause) readNumbers() {
	var last *token
	c.each(ofKind(numberWord), func(t *token) {
		if comparisons(t) == nil {
			return
		}
		// What "sold 100 units" did so in all, and no query adds up lines.
		if unit := c.get(t.at + 1); unit.kind == unitWord && unit.senses[0].option.Edge && c.eventOf(c.beside(t, -1)) != nil {
			return
		}
		subject := c.compared(t)
		if subject == nil && last != nil && t.number.Op != "" && c.seek(t, -1, ofCue(cue.And, cue.Comma)).kind == numberWord {
			subject = last // "over 5 and under 9"
		}
		if subject == nil {
			subject = c.unnamedSubject(t)
		}
		if subject != nil && c.compare(t, subject) {
			last, t.used, subject.used, t.phrase = subject, true, true, subject.phrase
		}
	})
}

// compared returns the attribute, measure or word for a count that stands beside a number.
func (c *clause) compared(t *token) *token {
	passes := func(t *token) bool {
		return t.light() || t.is(cue.Not, cue.Sum, cue.Total, cue.Average) && t.used || t.kind == periodWord
	}
	before, after := c.seek(t, -1, passes), c.seek(t, 1, passes)
	if after.kind == unitWord {
		after.used = true
		if c.kindOf(before) == ontology.Number {
			return before
		}
		after.phrase, _ = c.holder(after, after.field().Options)
		if after.become(attributeWord, after.field().Options); after.phrase != nil {
			return after
		}
	}
	taken := before.used && c.kindOf(after) == ontology.Number
	counts := c.countsNext(t) || cue.Counter(t.number.Unit) && c.kindOf(before) == ontology.Number && c.isMoney(before)
	switch {
	case c.kindOf(before) == ontology.Number && !taken && !counts:
		return before
	case c.kindOf(after) == ontology.Number && !after.used && c.beside(after, 1).kind != numberWord && !c.asked(after, t):
		return after
	case before.is(cue.Count):
		before.phrase = c.toward(before, -1, isNoun)
		return before
	}
	return nil
}

// asked reports whether an attribute after a number is rather what is asked for: 100만 원 넘는 금액 합계.
func (c *clause) asked(attribute, number *token) bool {
	return attribute.aggregate != "" && (c.headLast || c.between(number.at, attribute.at).hasCue(cue.Comma))
}

func (c *clause) isMoney(t *token) bool {
	return c.schema.measures(c.quantityOf(t).Field.Options[0], cue.Money)
}

// countsNext reports whether a number stands right before the English noun that it counts.
func (c *clause) countsNext(t *token) bool {
	next := c.get(t.at + 1)
	return !c.headLast && (t.number.Unit == "" || cue.Counter(t.number.Unit)) && !next.isA(measureWord, nameWord) &&
		(len(c.modified(t)) > 0 || next.isA(conceptWord, valueWord) && next.phrase != nil)
}

// unnamedSubject makes a token for what a number is compared with when no word says: a count, or an attribute.
func (c *clause) unnamedSubject(t *token) *token {
	count := func(p *phrase) *token {
		if p == nil || !isNoun(p) {
			return nil
		}
		return &token{kind: cueWord, cue: cue.Count, phrase: p}
	}
	unit := t.number.Unit
	previous := c.seek(t, -1, func(t *token) bool {
		return t.light() || t.kind == periodWord || t.is(cue.Many, cue.Few, cue.Basis, cue.Stop)
	})
	// The object of "sold over $500" is no attribute of who sold.
	if verb := c.beside(t, c.toHead()); c.impliesEvent(verb) && !cue.Counter(unit) && !c.countsNext(t) {
		if event := c.eventOf(verb); event != nil && cue.Currency(unit) != "" {
			return c.takings(t.text, event)
		}
		return nil
	}
	switch {
	case saysAge(t):
	case c.countsNext(t):
		return count(c.toward(t, 1, isNoun))
	case cue.Counter(unit):
		next := c.get(t.at + 1)
		if next.phrase != nil && next.has(cue.Object|cue.Subject|cue.Verbal) && !previous.has(cue.Subject|cue.Object) && !c.hasOne(previous.phrase, next.phrase) {
			return count(next.phrase)
		}
		if p := c.toward(t, -1, isNoun); p != nil {
			return count(p)
		}
		return count(c.nearest(t, isNoun))
	case unit == "" && t.number.Op != "" && (previous.has(cue.Subject) && previous.kind != attributeWord || c.hasCue(cue.Many, cue.Few)):
		return count(previous.phrase)
	case unit == "" && t.number.Op == "" && t.number.Upper == nil:
		return nil
	}
	if limited := keep(c.phrases, func(p *phrase) bool { return p.inherited && len(p.Limits) > 0 }); unit == "" && len(limited) > 0 {
		return count(limited[0])
	}
	fitting := func(p *phrase) []Option {
		return keep(c.numbersOf(p, ""), func(o Option) bool { return c.takes(o, t, true) })
	}
	p := c.nearest(t, func(p *phrase) bool { return len(fitting(p)) > 0 })
	if p == nil || unit == "" && p != c.nearest(t, isNoun) && !p.isName() {
		return nil
	}
	options := fitting(p)
	if cue.Currency(unit) != "" {
		options = c.wholeAmounts(options)
	}
	subject := &token{text: t.text, phrase: p}
	subject.become(attributeWord, options)
	return subject
}

// takings returns a token for the sum of all that was paid in some events, or nil
// if they have no such amount or it would have to be shared out over lines.
func (c *clause) takings(text string, events *phrase) *token {
	options := c.numbersOf(events, cue.Payment)
	if len(options) == 0 || c.speaksOfLines(events.types[0]) {
		return nil
	}
	subject := &token{text: text, phrase: events, aggregate: graphdb.Sum}
	subject.become(attributeWord, options)
	return subject
}

// takes reports whether a number can be one of an attribute's.
func (c *clause) takes(option Option, number *token, strict bool) bool {
	if years := number.number.Unit == "" || cue.Years(number.number.Unit); years && c.schema.measures(option, cue.Age) {
		return true
	}
	return !saysAge(number) && c.takesUnit(option, number.number.Unit, strict)
}

// takesUnit reports whether an attribute is measured in a unit. Only a named attribute has the benefit of the doubt.
func (c *clause) takesUnit(option Option, unit string, strict bool) bool {
	own := c.schema.attribute(option).Unit
	switch currency := cue.Currency(unit); {
	case unit == "" || strings.EqualFold(unit, own):
		return true
	case currency != "" && own != "":
		return currency == cue.Currency(own)
	case currency != "":
		return !strict || c.schema.measures(option, cue.Money)
	case cue.Counter(unit):
		return !strict
	}
	return slices.ContainsFunc(c.lexicon.lookup(unit).senses, func(s sense) bool { return s.option.is(option) }) || own == "" && !strict
}

// meansSum reports whether an attribute's word is said of all of someone's events together: "spent", "with a total amount".
func (c *clause) meansSum(t *token) bool {
	opening, _, _ := strings.Cut(t.text, " ")
	total := slices.ContainsFunc(c.lexicon.lookup(opening).cues, func(e cue.Entry) bool { return e.Kind == cue.Total })
	owner := c.toward(t, -1, isNoun)
	summed := total && t.phrase.head == t && owner != nil && c.schema.oneAtMost(owner.types[0], t.phrase.types[0])
	return summed || slices.Contains(cue.Spending, keyOf(t.text)) && len(c.phrases) > 1
}

// compare puts a number's comparisons on a phrase.
func (c *clause) compare(t, subject *token) bool {
	p := subject.phrase
	if p == nil {
		return false
	}
	var quantity Quantity
	if !subject.is(cue.Count) {
		quantity = c.quantityOf(subject)
		if quantity.Aggregate == graphdb.Count && c.meansSum(subject) {
			quantity.Aggregate = graphdb.Sum
		}
		quantity.Field.Options = keep(quantity.Field.Options, func(o Option) bool { return c.takes(o, t, false) })
		if len(quantity.Field.Options) == 0 {
			return false
		}
	}
	if subject.is(cue.Count) || quantity.Aggregate != graphdb.Count {
		if p.inherited && !subject.used {
			p.Limits = nil
		}
		for _, side := range comparisons(t) {
			p.Limits = append(p.Limits, Limit{Quantity: quantity, Op: side.op, Bound: side.value})
		}
		return true
	}
	c.forget(p, quantity.Field.Options[0].Property)
	for _, side := range comparisons(t) {
		p.Conditions = append(p.Conditions, Condition{Field: quantity.Field, Op: side.op, Number: &side.value})
	}
	return true
}

package parse

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// scope is the direction in which a negation finds what it negates.
func (c *clause) scope() int { return -c.toHead() }

// readNegatedWords turns round the concepts, values, numbers, events and periods that "not" or "except" stands beside.
func (c *clause) readNegatedWords() {
	// In "orders that haven't shipped" nothing is lacking: the word is only a "not".
	c.each(ofCue(cue.None), func(t *token) {
		state := c.get(t.at + 1)
		if t.has(cue.Verbal) && (state.happened || state.isA(valueWord, conceptWord) && strings.HasSuffix(state.text, "ed")) && len(c.modified(state)) == 0 {
			t.cue = cue.Not
		}
	})
	c.each(ofCue(cue.Not, cue.Except), func(not *token) {
		target := c.seek(not, c.scope(), func(t *token) bool {
			return t.is(cue.Be, cue.Preposition, cue.Thing, cue.Relative) || c.headLast && t.is(cue.Have) && t.kind == cueWord ||
				t.kind == attributeWord && c.beside(t, c.scope()).kind == valueWord
		})
		// 취소된 주문 빼고 leaves out the cancelled ones, not every order.
		described := target.kind == typeWord && c.get(target.at-1).isA(conceptWord, valueWord)
		if c.headLast && not.is(cue.Except) && described && c.mentionsAgain(target) {
			target = c.get(target.at - 1)
		}
		if many := c.get(target.at + 1); target.is(cue.Have) && many.is(cue.Many) && !c.headLast {
			target = many
		}
		negatable := target.isA(conceptWord, valueWord, numberWord, thresholdWord) || target.is(cue.Many) || target.happened || c.leavesOutPeriod(not, target)
		if !negatable || target.negated || c.negatesHaving(not, target) {
			return
		}
		not.used = true
		for target.kind != noWord {
			target.negated = true
			next, joint := c.listed(target, c.scope())
			if !joint.hasCue(cue.Or) && !shareAttribute(c.optionsOf(target), c.optionsOf(next)) {
				return
			}
			use(joint...)
			target = next
		}
	})
}

// leavesOutPeriod reports whether a negation is of a period alone. With a second noun it may be
// that noun's: "customers who were not in March's orders".
func (c *clause) leavesOutPeriod(not, target *token) bool {
	plain := not.is(cue.Except) || c.between(not.at, target.at).hasCue(cue.Preposition) || len(c.between(not.at, target.at)) == 0
	return target.kind == periodWord && plain && len(keep(c.line, func(t *token) bool { return t.kind == typeWord })) <= 1
}

// mentionsAgain reports whether a noun is the only one of the clause, or shares its phrase with another word.
func (c *clause) mentionsAgain(noun *token) bool {
	others := keep(c.line, func(t *token) bool { return t != noun && t.kind == typeWord })
	return len(others) == 0 || others.any(func(t *token) bool { return t.phrase == noun.phrase })
}

// negatesHaving tells 장애가 있지 않은 고객, which has none, from 장애가 아닌 문의.
func (c *clause) negatesHaving(not, target *token) bool {
	return c.headLast && target.has(cue.Subject|cue.Object) && c.between(not.at, target.at).hasCue(cue.Have)
}

// readAbsence reads what is left of the negations as "with none of".
func (c *clause) readAbsence() {
	c.each(ofCue(cue.Not, cue.None, cue.Except), func(not *token) {
		// "Doesn't X have ...?" asks the same as "Does X have ...?"
		if not.at == 0 && not.is(cue.Not) && c.whether() && c.get(1).kind == nameWord && c.hasCue(cue.Have) {
			not.used = true
			return
		}
		target := c.missing(not)
		b, p := c.bondAt(target), target.phrase
		switch {
		case b != nil && p == nil && b.absent == nil:
			b.absent, not.used = not, true
		case p == nil, target.negated, p.absent != nil:
		case target.kind == attributeWord && !target.used && not.is(cue.None):
			lack := Condition{Field: target.field(), Op: graphdb.Missing}
			if c.kindOf(target) == ontology.Number { // "No stock" is a stock of zero.
				lack.Op, lack.Number = graphdb.In, new(0.0)
			}
			p.Conditions = append(p.Conditions, lack)
			use(not, target)
		case !target.isA(attributeWord, measureWord) && !c.excludesAsked(not, target):
			p.absent, not.used = not, true
		}
	})
}

// missing returns the word for what a negation says is not there.
func (c *clause) missing(not *token) *token {
	target := c.seek(not, c.scope(), func(t *token) bool {
		if t.phrase != nil && !t.is(cue.Thing) || t.kind == relationWord && t.used && !t.light() {
			return false
		}
		return t.light() || t.is(cue.Thing, cue.That, cue.Count, cue.Detail) ||
			t.kind == periodWord && c.headLast || t.kind == numberWord && t.used
	})
	// With "no Seafood products" it is the products that are missing, whatever describes them.
	lacks := not.is(cue.None) || c.between(not.at, target.at).hasCue(cue.Have) || target.modifier()
	if c.headLast || !lacks || target.kind == relationWord || target.has(cue.Plural) && target.kind == typeWord {
		return target
	}
	if nouns := keep(c.modified(target), isNoun); len(nouns) > 0 && nouns[len(nouns)-1].head.at > target.at {
		return nouns[len(nouns)-1].head
	}
	return target
}

// excludesAsked reports whether, as in X가 있는 고객은 빼고, there is nothing to leave a noun out of.
func (c *clause) excludesAsked(not, target *token) bool {
	// 말고 after a noun can only leave out what that noun has.
	if c.headLast && not.arg == cue.Instead && target.kind == typeWord && !target.phrase.isName() {
		own, rest := target.phrase.types[0], c.typesIn(c.line[not.at:])
		return slices.Contains(rest, own) || !slices.ContainsFunc(rest, func(typ string) bool { return c.schema.oneAtMost(own, typ) })
	}
	return c.headLast && not.is(cue.Except) && target.kind == typeWord &&
		!c.line[not.at:].any(nounOrPronoun) && !c.hasCue(cue.Among)
}

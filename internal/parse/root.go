package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// chooseRoot picks the phrase that is asked for. The others only narrow it down.
func (c *clause) chooseRoot() {
	if c.root != nil {
		return
	}
	nouns := keep(c.phrases, func(p *phrase) bool { return !p.isName() && !c.couldBeEvidence(p) && (!p.inherited || p == c.seed) })
	free := keep(nouns, func(p *phrase) bool { return !c.subordinate(p) })
	for _, candidates := range [][]*phrase{free, keep(nouns, func(p *phrase) bool { return p != c.groupBy }), nouns} {
		if c.root = c.askedAmong(candidates); c.root != nil {
			return
		}
	}
	names := keep(c.phrases, (*phrase).isName)
	topic := c.first(func(t *token) bool {

		return t.phrase != nil && t.phrase.isName() && (t.kind == attributeWord && !t.used || t.has(cue.Topic|cue.Subject) && c.whether())
	})
	switch {
	case topic.phrase != nil:
		c.root = topic.phrase
	case len(names) > 0 && c.headLast && !c.commaApposed(names[len(names)-1].head):
		c.root = names[len(names)-1]
	case len(names) > 0:
		c.root = names[0]
	}
}

// subordinate reports whether a phrase is counted, missed, ranked or grouped by, for the sake of another.
func (c *clause) subordinate(p *phrase) bool {
	rank := c.question.Rank
	ranked := p == c.rankBy && rank != nil && (len(rank.Quantity.Field.Options) == 0 || rank.Quantity.Aggregate != "" || p.origin == implied)
	grouped := p == c.groupBy && (len(c.question.Group.Field.Options) == 0 || p.origin == implied)
	return p.absent != nil || len(p.Limits) > 0 && !p.inherited || ranked || grouped
}

// couldBeEvidence reports whether a phrase is only a value said of a name's neighbour: "영업1팀 담당 X".
func (c *clause) couldBeEvidence(p *phrase) bool {
	return c.onlyValues(p) && !c.usedAsNoun(p.head) && slices.ContainsFunc(c.phrases, func(name *phrase) bool {
		return name.isName() && !name.inherited && !name.names[0].Unknown && slices.ContainsFunc(name.types, func(typ string) bool {
			return c.schema.outgoing(typ, p.types[0])
		})
	})
}

func (c *clause) onlyValues(p *phrase) bool {
	stoodFor := c.any(func(t *token) bool { return t.phrase == p && t.kind != valueWord })
	return p.origin == implied && !stoodFor && len(p.Conditions) > 0 && len(p.Concepts)+len(p.Limits) == 0
}

// askedAmong returns the candidate that the wording points at, or nil if there are none.
func (c *clause) askedAmong(candidates []*phrase) *phrase {
	if len(candidates) <= 1 {
		return append(candidates, nil)[0]
	}
	among := func(p *phrase) bool { return slices.Contains(candidates, p) }
	for _, t := range c.line {
		if p := c.pointedAt(t, among); p != nil {
			return p
		}
	}
	if c.headLast {
		if p := c.headFrom(&token{at: len(c.line)}, -1, among); p != nil {
			return p
		}
	} else if p := c.headFrom(&token{at: -1}, 1, among); p != nil {
		// After a question on customers, "do they have orders?" is about the orders.
		have := c.first(ofCue(cue.Have))
		if object := c.headFrom(have, 1, among); p == c.seed && c.whether() && object != nil && have.at > p.head.at {
			return object
		}
		return p
	}
	return candidates[0]
}

// pointedAt returns the candidate that a question word is about, or nil.
func (c *clause) pointedAt(t *token, among func(*phrase) bool) *phrase {
	switch {
	case t.is(cue.Who) && among(t.phrase):
		return t.phrase
	case t.aggregate != "" && !t.used && among(t.phrase), t.kind == measureWord && !t.used && among(t.phrase):
		return t.phrase
	case t.used:
		return nil
	case t.is(cue.Which) && c.headLast:
		return c.toward(t, 1, among)
	case t.is(cue.Which), t.is(cue.Count) && !c.headLast && c.get(t.at-1).kind != typeWord, t.is(cue.List) && !c.headLast:
		return c.headFrom(t, 1, among)
	case t.is(cue.Count):
		return c.toward(t, -1, among)
	}
	return nil
}

// headFrom returns the first candidate from a token on that is no owner, verb or first half of a compound.
func (c *clause) headFrom(from *token, step int, among func(*phrase) bool) *phrase {
	return c.seek(from, step, func(t *token) bool {
		if t.phrase == nil || !among(t.phrase) || t.has(cue.Possessive|cue.Verbal) || t.isA(numberWord) {
			return true
		}
		describes := t.isA(conceptWord, valueWord, thresholdWord, attributeWord) && t.used && t.phrase.origin != implied
		if describes || t.kind == cueWord && !t.is(cue.Thing, cue.Who, cue.They) {
			return true
		}
		next := c.get(t.at + 1)
		compound := !t.has(cue.Plural) && next.isA(typeWord, attributeWord, measureWord) && !next.has(cue.Verbal)
		return step > 0 && compound && among(next.phrase) && next.phrase != t.phrase
	}).phrase
}

// readScope reads "all" and "only". They cannot be applied to what is not asked for: "bought by all customers".
func (c *clause) readScope() {
	c.each(ofCue(cue.All), c.readAll)
	for _, t := range c.line {
		p := t.phrase
		if t.is(cue.Only) && c.get(t.at+1).kind != numberWord {
			p = c.toward(t, 1, anyPhrase)
		} else if !t.has(cue.Restrictive) || t.kind == numberWord {
			continue
		}
		if p != nil && p != c.root && !c.belongsTo(p) {
			c.refuse(c.typed(t.start, t.tail))
		}
	}
	if c.part.Everything {
		for _, p := range keep(c.phrases, func(p *phrase) bool { return p.inherited && p.isName() && p != c.root }) {
			c.replace(p, nil)
		}
	}
}

// belongsTo reports whether each member of the root has one of a phrase at most, so that "all" and "only" add nothing.
func (c *clause) belongsTo(p *phrase) bool {
	return len(intersect(p.types, c.root.types)) > 0 || slices.ContainsFunc(p.types, func(typ string) bool {
		return slices.ContainsFunc(c.root.types, func(root string) bool { return c.schema.oneAtMost(typ, root) })
	})
}

func (c *clause) readAll(t *token) {
	p := c.nearest(t, isNoun)
	if len(c.modified(t)) == 0 && c.get(t.at+1).is(cue.Preposition) {
		p = c.toward(t, 1, isNoun)
	}
	if t.used = p == nil || p == c.root || p == c.groupBy || c.belongsTo(p); !t.used {
		return
	}
	// "Across all customers" only says that no one customer is meant.
	idle := p != nil && p != c.root && p != c.groupBy && p != c.rankBy && p.bare() && p.absent == nil
	if idle && len(c.phrases) == 2 && !slices.ContainsFunc(c.bonds, func(b *bond) bool { return b.word != p.head }) {
		c.bonds = nil
		c.replace(p, nil)
	}
	named := slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.isName() && !p.inherited })
	c.part.Everything = !named && !c.hasCue(cue.They, cue.That, cue.AmongThose)
}

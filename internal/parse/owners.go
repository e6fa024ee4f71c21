package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// holder returns the phrase that an attribute or value speaks of, and the options that are left there.
func (c *clause) holder(t *token, options []Option) (*phrase, []Option) {
	var owners []string
	for _, option := range options {
		if !option.Edge {
			owners = appendNew(owners, option.Owner)
		}
	}
	edges := keep(options, func(o Option) bool { return o.Edge })
	present := slices.ContainsFunc(c.phrases, func(p *phrase) bool { return len(intersect(p.types, owners)) > 0 })
	if len(edges) > 0 && !present {
		relation := c.schema.Relation(edges[0].Owner)
		if p := c.nearest(t, func(p *phrase) bool { return isNoun(p) && (p.mayBe(relation.From) || p.mayBe(relation.To)) }); p != nil {
			return p, edges
		}
		return c.nearest(t, isNoun), edges
	}
	if p := c.owner(t, owners); p != nil {
		return p, keep(options, func(o Option) bool { return !o.Edge && p.mayBe(o.Owner) })
	}
	// Several neighbours have such an attribute, and the plan will ask which is meant.
	if p := c.nearest(t, isNoun); p != nil {
		near := c.closest(p.types, keep(owners, func(owner string) bool { return c.schema.outgoing(p.types[0], owner) }))
		if len(near) > 1 {
			return p, keep(options, func(o Option) bool { return slices.Contains(near, o.Owner) })
		}
	}
	return nil, nil
}

// owner returns the phrase, of one of some types, that a word speaks of. It
// implies a new one only where that cannot change the question.
func (c *clause) owner(t *token, types []string) *phrase {
	fits := func(p *phrase) bool {
		settled := p.inherited && p.isName() && t.kind == valueWord
		return len(intersect(p.types, types)) > 0 && !settled
	}
	take := func(p *phrase) *phrase {
		p.types = intersect(p.types, types)
		return p
	}
	compound := c.modified(t)
	if own := keep(compound, fits); len(own) > 0 && (!own[0].isName() || t.kind != attributeWord) {
		return take(own[0])
	}
	anchor := c.nearest(t, isNoun)
	// "Open tickets" says nothing of the orders elsewhere in the sentence.
	if nouns := keep(compound, isNoun); len(nouns) > 0 && t.marks == 0 && t.kind != attributeWord {
		anchor = nouns[0]
		types = keep(types, func(typ string) bool { return c.schema.oneAtMost(typ, anchor.types[0]) })
	}
	previous := c.get(t.at - 1)
	owned := t.kind == attributeWord && previous.kind != attributeWord && !c.commaApposed(previous)
	if owned && previous.phrase != nil && fits(previous.phrase) {
		return take(previous.phrase)
	}
	if p := c.nearest(t, func(p *phrase) bool { return fits(p) && !p.isName() }); p != nil {
		return take(p)
	}
	if p := c.nearest(t, func(p *phrase) bool {
		return fits(p) && !p.names[0].Unknown && !c.commaApposed(p.head) && !c.usedAsNoun(t)
	}); p != nil {
		return take(p)
	}
	if anchor != nil && t.kind != attributeWord && !c.usedAsNoun(t) {
		types = keep(types, func(typ string) bool { return c.schema.oneAtMost(typ, anchor.types[0]) })
	}
	if len(types) > 1 {
		types = c.closest(c.typesAround(t), types)
	}
	if len(types) != 1 {
		return nil
	}
	return c.add(t, implied, types...)
}

// commaApposed reports whether a token is the second name of "Springfield, Illinois".
func (c *clause) commaApposed(t *token) bool {
	return t.kind == nameWord && c.get(t.at-1).is(cue.Comma) && c.get(t.at-2).kind == nameWord
}

// typesAround returns the types of the phrase nearest a token, else those of the subjects.
func (c *clause) typesAround(t *token) []string {
	if p := c.nearest(t, anyPhrase); p != nil {
		return p.types
	}
	for _, subject := range c.subjects() {
		return subject.Types
	}
	return nil
}

// closest keeps the types that lie nearest to any of some others.
func (c *clause) closest(from, types []string) []string {
	var best []string
	least := longestPath + 1
	for _, typ := range types {
		for _, origin := range from {
			distance := c.schema.distance(origin, typ, Via{})
			if origin == typ {
				distance = 0
			} else if distance == 0 {
				continue
			}
			if distance < least {
				best, least = nil, distance
			}
			if distance == least {
				best = appendNew(best, typ)
			}
		}
	}
	return best
}

// usedAsNoun reports whether a concept or value stands for the things themselves: "with no incidents".
func (c *clause) usedAsNoun(t *token) bool {
	if t.kind == attributeWord {
		return false
	}
	counts := func(t *token) bool {
		return t.kind == cueWord && t.is(cue.Have, cue.None, cue.Many, cue.Few, cue.Most, cue.Least, cue.Count) || t.kind == numberWord
	}
	if c.headLast {
		next := c.seek(t, 1, ofKind(periodWord))
		counted := counts(next) && (t.kind == conceptWord || !next.has(cue.Adnominal))
		return (counted || t.has(cue.Subject|cue.Object)) && !t.negated
	}
	return len(c.modified(t)) == 0 && !c.get(t.at+1).is(cue.Thing) && (t.has(cue.Plural) || t.kind == conceptWord && counts(c.get(t.at-1)))
}

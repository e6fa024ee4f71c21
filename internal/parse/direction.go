package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// orient works out, for a relation from a type to itself, which phrase it points to.
func (c *clause) orient(b *bond) {
	b.atTo = -1
	t := b.word
	senses := keep(t.sensesOf(relationWord), c.isLoop)
	if len(senses) == 0 {
		return
	}
	relation := c.schema.Relation(senses[0].name)
	actor, asNoun := c.actor(b)
	if actor < 0 {
		return
	}
	actorAtTo := senses[0].atTo
	switch rank := cue.Seniority(keyOf(t.text)); {
	case rank != 0:
		actorAtTo = (rank > 0) == seniorAtTo(relation) != isPassive(keyOf(t.text))
	case asNoun && !senses[0].role:
		actorAtTo = true
	case c.headLast && c.any(func(t *token) bool { return t.has(cue.Recipient) }):
		actorAtTo = false
	}
	b.atTo = actor
	if !actorAtTo {
		b.atTo = 1 - actor
	}
}

// actor returns the end of a bond that is its verb's subject or bears its noun's role, or -1.
func (c *clause) actor(b *bond) (end int, asNoun bool) {
	t := b.word
	previous, next := c.get(t.at-1), c.get(t.at+1)
	index := func(p *phrase) int { return slices.Index(b.ends[:], p) }
	other := func(p *phrase) int {
		if at := index(p); at >= 0 {
			return 1 - at
		}
		return -1
	}
	joined := func(p *phrase) bool { return index(p) >= 0 && p.head != t }
	before, after := c.toward(t, -1, joined), c.toward(t, 1, joined)
	verb := t.has(cue.Verbal) || !c.headLast && !t.has(cue.Plural) && t.phrase == nil
	switch {
	case t.phrase != nil && t.phrase.isName():
		return index(t.phrase), true
	case c.headLast && t.has(cue.Subject) && next.has(cue.Adnominal) && index(next.phrase) >= 0 && next.kind == nameWord,
		previous.is(cue.Relative) && next.is(cue.Be) && after != nil,
		!c.headLast && previous.is(cue.Have) && next.kind == nameWord && t.phrase != nil:
		return index(after), true // "whose boss is X"
	case previous.has(cue.Possessive) && index(previous.phrase) >= 0:
		return other(previous.phrase), true
	case !c.headLast && next.is(cue.Preposition) && keyOf(next.text) == "of" && after != nil:
		return other(after), true
	case t.phrase != nil:
		return index(t.phrase), true
	case c.headLast && !verb && before != nil:
		return other(before), true
	case b.ends[1].head == t && (c.headLast && !verb || previous.is(cue.None, cue.Have, cue.Each, cue.By, cue.Count, cue.Most, cue.Many)):
		return 1, true
	case c.headLast:
		return c.koreanSubject(b), false
	case after != nil && (before != nil || !previous.is(cue.Be)) && after.origin != sought:
		return other(after), false
	case before != nil:
		return index(before), false
	}
	return -1, false
}

// koreanSubject tells the subject of a verb by the particles of the phrases at a bond's ends.
func (c *clause) koreanSubject(b *bond) int {
	for _, t := range c.line[:b.word.at] {
		switch at := slices.Index(b.ends[:], t.phrase); {
		case at < 0:
		case t.has(cue.Object | cue.Recipient):
			return 1 - at
		case t.has(cue.Subject | cue.Topic):
			return at
		}
	}
	return -1
}

// preferHierarchy reads a relation's declared word as a hierarchy's when the sentence speaks
// only of that hierarchy's members: "is X managed by Y?", where it is shops that are said to be managed.
func (r *reading) preferHierarchy(tokens line, t *token) {
	loops := keep(t.sensesOf(relationWord), func(s sense) bool { return s.derived && r.isLoop(s) })
	if len(loops) == 0 {
		return
	}
	typ := r.schema.Relation(loops[0].name).To
	members := keep(tokens, func(t *token) bool {
		return t.kind == nameWord && slices.Equal(t.names[0].Types, []string{typ}) || slices.Equal(r.typesIn(line{t}), []string{typ})
	})
	if len(members) > 1 && len(members) == len(keep(tokens, ofKind(nameWord, typeWord))) && !loops[0].role {
		t.senses = loops
	}
}

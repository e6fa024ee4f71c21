package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// liftFromVerbs mends what hangs under a type's word used as a verb. One who
// "ordered no X" has no order with X, which is not to have an order with no X.
func (c *clause) liftFromVerbs() {
	for _, verb := range keep(c.phrases[1:], func(p *phrase) bool { return p.head.has(cue.Verbal) && p.origin == spokenNoun }) {
		objects := keep(c.phrases, func(p *phrase) bool { return p.parent == verb })
		for _, object := range keep(objects, c.subordinate) {
			switch {
			case len(objects) == 1 && object.absent != nil && verb.absent == nil:
				verb.absent, object.absent = object.absent, nil
			case !c.lift(object, verb):
				c.refuse(verb.Text)
			case len(objects) == 1:
				c.replace(verb, nil)
			}
		}
	}
}

// lift hangs a verb's object straight under its subject, if the way between them says all that the verb does.
func (c *clause) lift(object, verb *phrase) bool {
	if !verb.bare() || verb.absent != nil || len(verb.Via.Relations) > 0 || len(object.types) == 0 {
		return false
	}
	subject, own, other := verb.parent.types[0], verb.types[0], object.types[0]
	via := object.Via
	if len(via.Relations) == 0 {
		for _, way := range c.schema.paths(own, other, Via{}) {
			via.Relations = appendNew(slices.Clip(via.Relations), way.steps[0].Relation)
		}
	}
	if c.schema.distance(subject, other, via) != c.schema.distance(subject, own, Via{})+c.schema.distance(own, other, object.Via) {
		return false
	}
	object.parent, object.Via = verb.parent, via
	return true
}

// spellOutEvent gives a verb the event that its relation starts from, where the sentence has no word
// for it but says when it was: "who sold X in May" is about the sales of May, not about who was hired then.
// A verb with no doer says only that there was such an event: "products sold". "How many times" counts the events.
func (c *clause) spellOutEvent(t *token, b *bond) bool {
	relation := c.schema.Relation(relationsOf(t)[0])
	spoken := slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.origin != sought && p.mayBe(relation.From) })
	often := c.any(func(t *token) bool { return t.is(cue.Count) && t.arg == cue.Times })
	happens := c.schema.isEvent(relation.From) || often && !c.schema.Type(relation.From).Named()
	if t.phrase != nil || spoken || len(relationsOf(t)) > 1 || !happens {
		return false
	}
	isDoer := func(p *phrase) bool { return p.mayBe(relation.To) }
	if b == nil {
		if !often && !c.speaksOfLines(relation.From) || slices.ContainsFunc(c.phrases, isDoer) || c.standsAlone(t) {
			return false
		}
	} else if !often && !c.hasKind(periodWord) || !slices.ContainsFunc(b.ends[:], isDoer) {
		return false
	}
	t.phrase, t.used = c.add(t, spokenNoun, relation.From), true
	t.marks |= cue.Verbal
	if c.root == nil && !c.headLast && c.get(0).arg == cue.Times {
		c.root = t.phrase
	}
	if b != nil {
		doer, object := b.ends[0], b.ends[1]
		if !isDoer(doer) || isDoer(object) && len(object.types) < len(doer.types) {
			doer, object = object, doer
		}
		c.bonds = append(c.bonds,
			&bond{word: t, relations: b.relations, ends: [2]*phrase{t.phrase, doer}, atTo: -1},
			&bond{word: t, ends: [2]*phrase{t.phrase, object}, atTo: -1})
	}
	return true
}

// impliesEvent reports whether a token is the verb of a relation whose event has no word of its own.
func (c *clause) impliesEvent(verb *token) bool {
	if verb.kind != relationWord || verb.is(cue.Have, cue.Preposition, cue.By) {
		return false
	}
	event := c.schema.Relation(relationsOf(verb)[0]).From
	return c.schema.isEvent(event) && !slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.head != verb && p.origin != sought && p.mayBe(event) })
}

// eventOf returns the event that a relation's verb implies with nothing said of it, or nil.
func (c *clause) eventOf(verb *token) *phrase {
	if verb.kind == relationWord && verb.phrase != nil && verb.has(cue.Verbal) && c.schema.isEvent(verb.phrase.types[0]) {
		return verb.phrase
	}
	if b := c.bondAt(verb); b != nil {
		for _, end := range b.ends {
			if end.head == verb && len(end.types) == 1 && c.schema.isEvent(end.types[0]) {
				return end
			}
		}
	}
	return nil
}

// speaksOfLines reports whether the clause is about some of the things that an event holds in lines.
func (c *clause) speaksOfLines(event string) bool {
	return slices.ContainsFunc(c.phrases, func(p *phrase) bool { return c.schema.sharedOut(event, p.types, Via{}) })
}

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

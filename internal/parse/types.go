package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// settleTypes keeps, of each phrase's types, those that fit where it hangs.
func (c *clause) settleTypes() {
	for _, p := range c.phrases[1:] {
		describes := p.parent.isName() && (p.parent != c.root || !c.whether())
		if !describes || len(p.Via.Relations) > 0 {
			c.fitTypes(p, p.parent)
		}
	}
	for _, p := range keep(c.phrases, func(p *phrase) bool { return !p.isName() }) {
		if len(p.types) > 1 && p.parent != nil {
			c.keepClosest(p, p.parent)
		}
		if len(p.types) != 1 {
			c.refuse(p.Text)
		}
	}
	c.checkImpliedRoot()
	c.checkShares()
	c.checkQuantities()
}

// checkShares refuses "the revenue of a product" where it would be that of whole orders, which hold other products too.
func (c *clause) checkShares() {
	for _, p := range c.phrases[1:] {
		for _, pair := range [][2]*phrase{{p, p.parent}, {p.parent, p}} {
			whole, part := pair[0], pair[1]
			if whole.origin == implied && c.kindOf(whole.head) == ontology.Number && c.schema.sharedOut(whole.types[0], part.types, p.Via) &&
				c.isMoney(whole.head) && (whole.head.kind == measureWord || c.additive(whole.head.field())) {
				c.refuse(whole.Text)
				c.part.NoRest = true
			}
		}
	}
}

// checkQuantities refuses "how much X was sold", which asks for a sum over lines, and not for the events that hold them.
func (c *clause) checkQuantities() {
	for _, t := range keep(c.line, ofCue(cue.Count, cue.HowMuch)) {
		thing := c.seek(t, c.scope(), ofCue(cue.Total))
		held := thing.kind == nameWord && thing.phrase != nil && !c.root.isName() && len(c.modified(thing)) == 0 &&
			c.schema.sharedOut(c.root.types[0], thing.phrase.types, Via{})
		if held && (c.root.head.has(cue.Verbal) || c.root.head.at > t.at) {
			c.refuse(c.typed(t.start, t.end))
			c.part.NoRest = true
		}
	}
}

func (c *clause) keepClosest(p, other *phrase) {
	closest := c.closest(other.types, p.types)
	narrow(&p.types, func(typ string) bool { return slices.Contains(closest, typ) })
}

// fitTypes narrows the types at both ends of a link. A name keeps every type that fits, however far.
func (c *clause) fitTypes(p, parent *phrase) {
	reaches := func(from, to string) bool {
		only := len(p.types)+len(parent.types) == 2
		return c.schema.distance(from, to, p.Via) > 0 && (from != to || len(p.Via.Relations) > 0 || only)
	}
	narrow(&p.types, func(to string) bool {
		return slices.ContainsFunc(parent.types, func(from string) bool { return reaches(from, to) })
	})
	narrow(&parent.types, func(from string) bool {
		return slices.ContainsFunc(p.types, func(to string) bool { return reaches(from, to) })
	})
	if b := c.bondBetween(p, parent); b != nil {
		c.fitBond(b)
	}
	if !parent.isName() && len(parent.types) > 1 {
		c.keepClosest(parent, p)
	}
	// Nobody counts or lists the albums of one track.
	several := parent.head.has(cue.Plural) || parent == c.root && c.hasCue(cue.Count)
	if p.isName() && isNoun(parent) && len(parent.types) == 1 && several {
		narrow(&p.types, func(typ string) bool { return !c.schema.oneAtMost(parent.types[0], typ) })
	}
}

// fitBond prefers the types that a named relation itself joins.
func (c *clause) fitBond(b *bond) {
	if len(b.relations) == 0 {
		return
	}
	for _, end := range b.ends {
		narrow(&end.types, func(typ string) bool { return slices.Contains(c.schema.endTypes(b.word), typ) })
	}
	// "Who manages X?" asks for another of X's kind, if the word is also a hierarchy's.
	for _, s := range keep(b.word.sensesOf(relationWord), c.isLoop) {
		for i, end := range b.ends {
			if typ := c.schema.Relation(s.name).To; end.origin == sought && b.ends[1-i].mayBe(typ) {
				narrow(&end.types, func(own string) bool { return own == typ })
			}
		}
	}
	if object := c.argument(b.word); object != nil && b.word.is(cue.Preposition, cue.By) {
		narrow(&object.types, func(typ string) bool {
			return slices.ContainsFunc(b.relations, func(name string) bool { return c.schema.Relation(name).To == typ })
		})
	}
}

// narrow keeps the items that pass a test, unless none does.
func narrow[T any](items *[]T, fits func(T) bool) {
	if kept := keep(*items, fits); len(kept) > 0 {
		*items = kept
	}
}

// checkImpliedRoot refuses "the total amount of tickets": it would be that of orders that only share a customer with one.
func (c *clause) checkImpliedRoot() {
	if c.root.origin != implied || c.root.head.kind == relationWord {
		return
	}
	for _, p := range c.phrases[1:] {
		if p.parent != c.root || !isNoun(p) || len(p.types) != 1 || p.inherited {
			continue
		}
		straight := func(way path) bool { return way.all(false) || way.all(true) }
		paths := c.schema.paths(c.root.types[0], p.types[0], p.Via)
		foreign := c.root.head.kind == attributeWord && c.root.head.aggregate == graphdb.Count && c.kindOf(c.root.head) == ontology.Number
		if !slices.ContainsFunc(paths, straight) || foreign && !c.additive(c.root.head.field()) {
			c.refuse(c.root.Text)
		}
	}
}

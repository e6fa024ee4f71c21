package parse

import (
	"slices"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// Costs of hanging one phrase under another. A relation counts for more than any gap between words.
const (
	relationCost = 1000
	// identityCost makes a name a neighbour of a set sooner than a member of it.
	identityCost = relationCost * 3 / 2
	// evidenceCost makes a name narrow a set sooner than it describes another name.
	evidenceCost = relationCost / 3
	wrongSide    = relationCost / 10
)

// growTree hangs every phrase under the one that it most plainly narrows: nouns first, then names.
func (c *clause) growTree() {
	tree := []*phrase{c.root}
	nouns := func(p *phrase) bool { return !p.isName() && !c.couldBeEvidence(p) }
	for _, due := range []func(*phrase) bool{nouns, (*phrase).isName, anyPhrase} {
		for {
			for _, p := range c.phrases {
				if p.inherited && slices.Contains(tree, p.parent) {
					tree = appendNew(tree, p)
				}
			}
			child, parent := c.cheapestLink(tree, due)
			if child == nil {
				break
			}
			if c.hang(child, parent) {
				tree = append(tree, child)
			}
		}
	}
	for _, p := range c.phrases {
		if !slices.Contains(tree, p) {
			c.refuse(p.Text)
		}
	}
	c.phrases = tree
	c.checkBonds()
	c.settleTypes()
	c.liftFromVerbs()
}

func (c *clause) cheapestLink(tree []*phrase, due func(*phrase) bool) (child, parent *phrase) {
	least := 0
	for _, p := range c.phrases {
		if slices.Contains(tree, p) || p.parent != nil || !due(p) {
			continue
		}
		for _, q := range tree {
			if cost, ok := c.linkCost(p, q); ok && (child == nil || cost < least) {
				child, parent, least = p, q, cost
			}
		}
	}
	return child, parent
}

func (c *clause) linkCost(child, parent *phrase) (int, bool) {
	if c.widens(child, parent) {
		return 0, false
	}
	cost := c.gap(child.head, parent)
	if (child.head.at-parent.head.at)*c.toHead() > 0 && child.head.at >= 0 && !slices.Contains(c.modified(child.head), parent) {
		cost += wrongSide
	}
	if parent.isName() && (parent != c.root || !c.whether()) {
		distance := c.evidenceDistance(child, parent)
		if c.bondBetween(child, parent) != nil && distance > 0 || c.commaApposed(child.head) && distance > 0 {
			return cost, true
		}
		if !slices.ContainsFunc(child.types, func(typ string) bool { return c.schema.Type(typ).Kind == ontology.Place }) {
			cost += evidenceCost
		}
		if distance > 0 || parent != c.root {
			return cost + distance*relationCost, distance > 0
		}
	}
	if c.bondBetween(child, parent) != nil {
		return cost, true
	}
	if c.isMember(child, parent) {
		if child.absent != nil {
			return cost, true
		}
		return cost + identityCost, true
	}
	distance := c.schema.span(parent.types, child.types, Via{})
	return cost + distance*relationCost, distance > 0
}

// widens reports whether a name would stand for all that share its group: X's orders by city are not those of X's city.
func (c *clause) widens(name, group *phrase) bool {
	if group != c.groupBy || group == c.root || !name.isName() || len(intersect(name.types, group.types)) > 0 {
		return false
	}
	if b := c.bondBetween(name, group); b != nil && b.word != group.head {
		return false
	}
	direct := c.schema.span(c.root.types, name.types, Via{})
	return direct > 0 && direct <= c.schema.span(group.types, name.types, Via{})
}

// isMember reports whether a name can only be one of a set, not a neighbour of its members.
func (c *clause) isMember(name, set *phrase) bool {
	if !name.isName() || set.isName() || len(intersect(name.types, set.types)) == 0 {
		return false
	}
	if name.absent != nil && c.bondBetween(name, set) == nil || name.names[0].Carried {
		return true
	}
	owns := name.head.has(cue.Possessive) || c.get(name.head.at-1).is(cue.Preposition) || c.get(name.head.at+1).is(cue.Have)
	loops := owns && c.schema.span(set.types, set.types, Via{}) > 0
	others := keep(name.types, func(typ string) bool { return !set.mayBe(typ) })
	return !loops && c.schema.span(set.types, others, Via{}) == 0 && set.origin != sought
}

// hang makes a phrase the child of another, or merges the two. It reports whether the child remains.
func (c *clause) hang(child, parent *phrase) bool {
	b := c.bondBetween(child, parent)
	switch {
	case b != nil:
		child.Via = b.via(parent)
		if b.absent != nil && child.absent != nil {
			b.absent.used = false
		} else if b.absent != nil {
			child.absent = b.absent
		}
	case c.isMember(child, parent):
		if child.absent != nil {
			child.names, child.except = nil, child.names
		}
		c.refuseLinkTo(child.head)
		c.merge(parent, child)
		return false
	}
	child.parent = parent
	return true
}

// refuseLinkTo leaves over a verb that leads to a name when no relation does:
// those who "work for X" are not X, though X is one of their kind.
func (c *clause) refuseLinkTo(name *token) {
	if verb, preposition := c.get(name.at-2), c.get(name.at-1); !c.headLast && verb.is(cue.Have) && preposition.is(cue.Preposition) {
		c.refuse(c.typed(verb.start, preposition.end))
	}
}

// checkBonds leaves a relation's word unused if the tree does not follow it.
func (c *clause) checkBonds() {
	for _, b := range c.bonds {
		p, q := b.ends[0], b.ends[1]
		if p == nil || q == nil || p.parent != q && q.parent != p {
			b.word.used = b.word.kind == typeWord
			if b.absent != nil {
				b.absent.used = false
			}
		}
	}
}

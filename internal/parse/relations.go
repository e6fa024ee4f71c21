package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang/cue"
)

// bond is a relation that the user named between two phrases.
type bond struct {
	word      *token
	relations []string
	ends      [2]*phrase
	// atTo is the end, 0 or 1, that a relation from a type to itself points to; -1 if that is not known.
	atTo   int
	absent *token
}

// via returns what a bond says of the way from one of its ends to the other.
func (b *bond) via(from *phrase) Via {
	via := Via{Relations: b.relations}
	if b.atTo >= 0 {
		via.Reverse = new(b.ends[b.atTo] == from)
	}
	return via
}

func (c *clause) bondAt(word *token) *bond {
	if at := slices.IndexFunc(c.bonds, func(b *bond) bool { return b.word == word }); at >= 0 {
		return c.bonds[at]
	}
	return nil
}

func (c *clause) bondBetween(p, q *phrase) *bond {
	at := slices.IndexFunc(c.bonds, func(b *bond) bool { return b.ends == [2]*phrase{p, q} || b.ends == [2]*phrase{q, p} })
	if at < 0 {
		return nil
	}
	return c.bonds[at]
}

// readRelations ties each relation's word to the two phrases that it joins.
func (c *clause) readRelations() {
	for _, t := range c.line {
		if t.kind == relationWord && len(c.phrases) <= mostPhrases {
			c.readRelation(t)
		}
	}
	// A type's word may also name a role, as "director" does. Roles come second, since they yield to verbs.
	for _, t := range c.line {
		if t.kind == typeWord && len(t.sensesOf(relationWord)) > 0 && len(c.phrases) <= mostPhrases {
			if b := c.bestBond(t); b != nil && !c.roleDetours(b) {
				c.bonds = append(c.bonds, b)
			}
		}
	}
}

// roleDetours reports whether an event's own noun would only lengthen the way, as if it were the verb that it is spelt like.
func (c *clause) roleDetours(b *bond) bool {
	p, q := b.ends[0].types, b.ends[1].types
	return !b.word.has(cue.Verbal) && c.schema.isEvent(b.word.phrase.types[0]) &&
		c.schema.span(p, q, Via{Relations: b.relations}) > c.schema.span(p, q, Via{})
}

func (c *clause) readRelation(t *token) {
	weak := t.is(cue.Preposition, cue.By)
	if !weak && !slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.origin != sought && p.head != t }) {
		c.adoptFor(t)
	}
	b := c.bestBond(t)
	if b == nil && c.repeatsBond(t) {
		t.used = true
		return
	}
	if !weak && c.spellOutEvent(t, b) {
		return
	}
	if b == nil && !weak && !c.hasCue(cue.When) {
		b = c.implyEnd(t)
	}
	if b != nil {
		c.bonds = append(c.bonds, b)
		t.used = !t.is(cue.By)
	}
}

// repeatsBond reports whether a role is the other end of a relation that a role has named already: "reports per manager".
func (c *clause) repeatsBond(t *token) bool {
	return t.phrase != nil && t.phrase.head == t && c.standsAlone(t) && slices.ContainsFunc(c.bonds, func(b *bond) bool {
		return slices.Contains(b.ends[:], t.phrase) && len(intersect(b.relations, relationsOf(t))) > 0
	})
}

func relationsOf(t *token) []string {
	var relations []string
	for _, s := range t.sensesOf(relationWord) {
		relations = appendNew(relations, s.name)
	}
	return relations
}

// endTypes lists the types at either end of a word's relations.
func (s *schema) endTypes(t *token) []string {
	var types []string
	for _, name := range relationsOf(t) {
		types = appendNew(types, s.Relation(name).From, s.Relation(name).To)
	}
	return types
}

// bestBond returns the pair of phrases that a relation's word most plainly joins, or nil.
func (c *clause) bestBond(t *token) *bond {
	var best *bond
	least := 0
	for i, p := range c.phrases {
		for _, q := range c.phrases[i+1:] {
			if cost, ok := c.bondCost(t, p, q); ok && (best == nil || cost < least) {
				best, least = &bond{word: t, relations: relationsOf(t), ends: [2]*phrase{p, q}}, cost
			}
		}
	}
	if best != nil {
		c.orient(best)
	}
	return best
}

func (c *clause) bondCost(t *token, p, q *phrase) (int, bool) {
	const perRelation, notArgument, evidence = 100, 40, 10
	if t.phrase != nil && p != t.phrase && q != t.phrase || c.bondBetween(p, q) != nil || p.inherited && q.inherited {
		return 0, false
	}
	if c.onlyOwns(p, t) || c.onlyOwns(q, t) {
		return 0, false
	}
	argument := c.argument(t)
	if t.is(cue.Preposition, cue.By) {
		// A preposition only names a relation when the relation's own object follows it.
		object := func(name string) bool { return argument.mayBe(c.schema.Relation(name).To) }
		if argument != p && argument != q || min(p.head.at, q.head.at) > t.at || !slices.ContainsFunc(relationsOf(t), object) {
			return 0, false
		}
	}
	length := c.schema.span(p.types, q.types, Via{Relations: relationsOf(t)})
	ends := c.schema.endTypes(t)
	if length == 0 || len(intersect(p.types, ends))+len(intersect(q.types, ends)) == 0 && p.origin != sought && q.origin != sought {
		return 0, false
	}
	// In 담당이 없는 고객의 주문 the word is a noun of its own, not a way from customers to orders.
	if t.phrase == nil && length > 1 && c.standsAlone(t) {
		return 0, false
	}
	cost := length*perRelation + c.gap(t, p) + c.gap(t, q)
	if argument != p && argument != q {
		cost += notArgument
	}
	if p.isName() && q.isName() {
		cost += evidence
	}
	return cost, true
}

// onlyOwns reports whether a name is there to say whose some role is, and so is out of another word's reach: the X of "X's manager".
func (c *clause) onlyOwns(p *phrase, t *token) bool {
	role := c.get(p.head.at + 1)
	if !c.headLast && !p.head.has(cue.Possessive) {
		if role = c.get(p.head.at - 2); !strings.EqualFold(c.get(p.head.at-1).text, "of") {
			return false
		}
	}
	return p.isName() && p.head.at >= 0 && p.head.marks&^cue.Possessive == 0 && role != t && role.kind == relationWord && role.phrase != nil
}

// standsAlone reports whether a relation's word is used as a noun for one of its ends.
func (c *clause) standsAlone(t *token) bool {
	return c.get(t.at+1).is(cue.Per) || c.get(t.at-1).is(cue.Each, cue.By) || t.has(cue.Topic|cue.Subject) && !t.has(cue.Verbal)
}

// argument returns the phrase right at a relation's word: its object in English, and what precedes it in Korean.
func (c *clause) argument(t *token) *phrase {
	if owner := c.get(t.at - 1); owner.has(cue.Possessive) {
		return owner.phrase
	}
	other := func(p *phrase) bool {
		return p != t.phrase && (c.headLast || !p.head.has(cue.Possessive) || !c.get(p.head.at+1).ofGraph())
	}
	if p := c.toward(t, c.scope(), other); p != nil || t.is(cue.Preposition, cue.By) {
		return p
	}
	return c.toward(t, c.toHead(), other)
}

func (c *clause) gap(t *token, p *phrase) int { return max(t.at-p.head.at, p.head.at-t.at) }

// implyEnd adds the end of a relation that no word stands for: "X 담당은?", "who have no manager".
func (c *clause) implyEnd(t *token) *bond {
	relation := c.schema.Relation(relationsOf(t)[0])
	isEnd := func(p *phrase) bool { return p.mayBe(relation.From) || p.mayBe(relation.To) }
	known := t.phrase
	if known == nil {
		known = c.nearest(t, isEnd)
	}
	if known == nil {
		known = c.nearest(t, anyPhrase)
	}
	// A light verb such as "placed" needs no other end, unless it is what is asked about.
	light := t.is(cue.Have) && known != nil && !known.isName() && !c.hasCue(cue.Not, cue.None, cue.Per, cue.Many, cue.Most)
	if known == nil || light || len(relationsOf(t)) > 1 && !isEnd(known) {
		return nil
	}
	other := c.schema.farEnd(known.types, relation)
	if other == "" {
		return nil
	}
	b := &bond{word: t, relations: relationsOf(t), ends: [2]*phrase{known, c.add(t, implied, other)}}
	c.orient(b)
	if c.headLast && c.get(t.at+1).arg == cue.Times && t.phrase == nil && c.schema.isEvent(other) {
		t.phrase = b.ends[1] // The word is then the noun that is counted.
	}
	return b
}

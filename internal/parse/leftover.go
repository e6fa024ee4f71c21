package parse

import (
	"slices"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// buildQuestion writes the tree down. Parents already come before their children.
func (c *clause) buildQuestion() *Question {
	q := c.question
	for _, p := range c.phrases {
		node := p.Node
		node.Type, node.Parent = "", max(slices.Index(c.phrases, p.parent), 0)
		if len(p.types) == 1 {
			node.Type = p.types[0]
		}
		if p.absent != nil {
			if len(node.Limits) > 0 {
				p.absent.used = false
			}
			node.Limits = []Limit{none}
		}
		node.Names, node.Except = c.registerAll(p.names, p.types), c.registerAll(p.except, p.types)
		q.Nodes = append(q.Nodes, node)
	}
	q.Type = q.Nodes[0].Type
	if q.Rank != nil {
		q.Rank.Node = max(slices.Index(c.phrases, c.rankBy), 0)
	}
	if q.Inner != nil {
		q.Inner.Of, q.Inner.Node = slices.Index(c.phrases, c.innerOf), slices.Index(c.phrases, c.innerBy)
		if q.Inner.Of <= 0 || q.Inner.Node < q.Inner.Of {
			c.refuse(q.Inner.Word)
			q.Inner = nil
		}
	}
	if q.Group != nil {
		q.Group.Node = max(slices.Index(c.phrases, c.groupBy), 0)
	}
	return &q
}

// registerAll gives names their place in the request and in this part, narrowed to the types that fit.
func (c *clause) registerAll(names []*mention, types []string) []int {
	var indexes []int
	for _, m := range names {
		if len(types) > 0 && len(m.Entities) == 0 && (len(types) < len(c.schema.Types) || len(m.Types) > 0) {
			m.Types = slices.Clone(types)
		}
		indexes = append(indexes, c.register(m))
	}
	c.part.Names = appendNew(c.part.Names, indexes...)
	return indexes
}

// refuse notes words that carry meaning and cannot be applied.
func (c *clause) refuse(words string) {
	if words != "" {
		c.part.Unused = appendNew(c.part.Unused, words)
	}
}

// harmless reports whether leaving a token unapplied cannot change the answer.
func (c *clause) harmless(t *token) bool {
	if t.is(cue.Mine) {
		return c.hasName() && !slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.isName() && p.names[0].Carried })
	}
	if t.is(cue.Have) && t.arg == cue.State {
		attributive := c.get(t.at+1).kind == typeWord && c.get(t.at-1).phrase == nil
		return !attributive && (len(c.phrases) > 1 || c.hasKind(periodWord) || c.hasCue(cue.When))
	}
	if t.is(cue.Have) && t.arg == cue.Deed {
		doer := c.seek(t, -1, ofKind(periodWord))
		return doer.phrase != nil && len(doer.phrase.types) == 1 && doer.has(cue.Subject) && c.schema.Type(doer.phrase.types[0]).Kind == ontology.Person
	}
	if t.is(cue.Declined) && t.arg == cue.Series {
		return c.question.Group != nil && c.question.Group.Bucket != ""
	}
	if t.is(cue.Lately) {
		// Small talk, unless a figure, a ranking or a list of all dated things would depend on it.
		dated := func(p *phrase) bool { return len(p.types) == 1 && isNoun(p) && c.schema.isEvent(p.types[0]) }
		return c.question.Whether || c.question.Shape != Figure && c.question.Rank == nil && c.hasName() || !slices.ContainsFunc(c.phrases, dated)
	}
	if t.is(cue.By) && t.kind == relationWord && (t.at == len(c.line)-1 || c.get(t.at+1).is(cue.Stop)) {
		// In "which artist is X by?" its object came first.
		return c.root != nil && c.root.mayBe(c.schema.Relation(relationsOf(t)[0]).To) && c.hasName()
	}
	if t.is(cue.By) {
		return c.seek(t, 1, func(t *token) bool { return t.light() || t.is(cue.Both) }).phrase != nil && c.groupedBy(t) == nil && !c.ranksPerGroup(t)
	}
	return t.light() || t.is(cue.Have, cue.Tell, cue.List, cue.Detail, cue.Count, cue.Which) ||
		t.is(cue.And, cue.Among, cue.WhatAbout, cue.Basis, cue.Stop) || t.is(cue.AmongThose) && c.seed != nil
}

// pivotal reports whether the question without a token would be its opposite, or be about something else.
func (c *clause) pivotal(t *token) bool {
	onEdge := t.isA(attributeWord, unitWord) && len(t.senses) > 0 && t.senses[0].option.Edge
	regroups := c.question.Group != nil && t.is(cue.By, cue.Per, cue.Each)
	return onEdge || regroups || t.is(cue.Not, cue.None, cue.Except) && c.beside(t, c.scope()).used
}

// conclude lists what was recognised and what was left over.
func (c *clause) conclude() Part {
	c.listTerms()
	c.refuseMissingHierarchy()
	var last *token
	for _, t := range c.line {
		if t.kind == nameWord && !slices.ContainsFunc(t.names, c.becameClue) {
			// A name that found no place in a question is still grounded.
			for _, m := range t.names {
				c.part.Names = appendNew(c.part.Names, c.register(m))
			}
		}
		if t.used || c.harmless(t) {
			continue
		}
		word := c.typed(t.start, t.end)
		if t.kind == cueWord || t.has(cue.Verbal) {
			word = c.typed(t.start, t.tail)
		}
		c.part.NoRest = c.part.NoRest || c.pivotal(t)
		if t.is(cue.Declined, cue.Average) {
			c.part.Declined = appendNew(c.part.Declined, word)
		}
		// Unknown English words in a row are named as one.
		follows := last != nil && last.kind == unknownWord && t.start == last.tail+1
		if follows && t.kind == unknownWord && isLatin(word) && len(c.part.Unused) > 0 {
			c.part.Unused[len(c.part.Unused)-1] += " " + word
		} else {
			c.refuse(word)
		}
		last = t
	}
	if c.part.Question == nil && len(c.phrases) > mostPhrases {
		c.refuse(c.typed(c.line[0].start, lastTail(c.line)))
	}
	c.part.Explicit = c.any((*token).asks) || c.whether() || c.earlier != nil ||
		c.part.Question != nil && (c.question.Shape == Figure || c.question.Rank != nil || c.question.Inner != nil)
	c.part.Whole = c.whole()
	return c.part
}

func (c *clause) becameClue(m *mention) bool { return slices.Contains(c.evidence, m) }

func (c *clause) whole() bool {
	q := c.part.Question
	if q == nil || len(c.part.Unused) > 0 || slices.ContainsFunc(c.part.Names, func(index int) bool { return c.mentions[index].Unknown }) {
		return false
	}
	// An attribute of nothing in particular, "the order status", lacks its entity.
	particular := len(q.Nodes) > 1 || !q.Nodes[0].bare() || q.Rank != nil
	return len(q.Attributes) == 0 || particular || c.root.head.has(cue.Plural) || c.hasCue(cue.All, cue.Each, cue.Per)
}

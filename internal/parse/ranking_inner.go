package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// nestRanking turns a ranking of something other than the root into the question's Inner one.
func (c *clause) nestRanking(ranked *phrase) {
	c.question.Inner, c.innerOf, c.innerBy = &InnerRanking{Ranking: *c.question.Rank}, ranked, c.rankBy
	c.question.Rank, c.rankBy = nil, nil
}

// refuseRerun refuses "which of those are ...?" after a top N, which would be run again over other members.
func (c *clause) refuseRerun() {
	if c.seed == nil || c.root != c.seed || !c.hasCue(cue.AmongThose, cue.They, cue.That) {
		return
	}
	old := c.earlier.Question
	changed := c.any(func(t *token) bool {
		return ranks(t) || t.isA(conceptWord, valueWord, thresholdWord, nameWord, numberWord, periodWord) || t.kind == typeWord && t.phrase != c.seed
	})
	if old.Rank != nil && old.Rank.Top > 0 && changed {
		c.refuse(c.first(ofCue(cue.AmongThose, cue.They, cue.That)).text)
	}
}

// rankedAlone returns the phrase that a superlative picks from by itself, as in
// "who placed the latest order", or nil. Own says that it is ranked by an attribute of its own.
func (c *clause) rankedAlone(own bool) *phrase {
	ranked := c.rankBy
	if !own {
		ranked = ranked.parent
	}
	if ranked == nil || ranked.parent == nil || ranked == c.root || ranked.origin != spokenNoun || ranked.isName() || ranked.head.at < 0 ||
		ranked.absent != nil || len(ranked.Limits) > 0 || c.question.Rank.Top == 0 || c.question.Inner != nil {
		return nil
	}
	if !c.singlesOut(ranked, own) || c.ranksForEach(ranked) || c.ranksWithin(ranked) || c.asksOfWinner(ranked) {
		return nil
	}
	return ranked
}

// singlesOut reports whether the words of the ranking are said of a noun, and say how many of it.
func (c *clause) singlesOut(ranked *phrase, own bool) bool {
	head := ranked.head
	otherNoun := func(t *token) bool { return t.kind == typeWord && t.phrase != ranked && t.phrase != c.rankBy }
	for _, t := range c.rankWords {
		if c.between(t.at, head.at).any(otherNoun) || t.kind == numberWord && otherNoun(c.get(t.at+1)) && t.at != head.at+1 {
			return false
		}
	}
	compound := !own && c.rankBy.head.at == head.at+1
	// "Which customer ordered last" has one winner, but "customers who ordered last" may have many.
	verb := head.has(cue.Verbal) && (!own || ranked.parent.head.has(cue.Plural) || c.rankWords.hasKind(numberWord))
	return !compound && !verb && (!head.has(cue.Plural) || c.rankWords.hasKind(numberWord)) &&
		(!c.headLast || c.rankWords[0].at < head.at)
}

// ranksForEach reports whether each of the root may have a winner of its own: "customers whose latest order was cancelled".
func (c *clause) ranksForEach(ranked *phrase) bool {
	head := ranked.head
	if c.question.Group != nil && c.groupBy != nil && c.groupBy != c.root {
		return true
	}
	if c.headLast {
		return head.has(cue.Subject|cue.Topic) && !c.schema.Type(ranked.types[0]).Named()
	}
	before := c.seek(head, -1, func(t *token) bool { return t.modifier() || t.kind == numberWord || slices.Contains(c.rankWords, t) })
	owned := before.is(cue.Relative, cue.They) || before.has(cue.Possessive) && before.kind != nameWord
	return owned || before.is(cue.Have) && ranked.parent.head.has(cue.Plural) && c.ownedByParent(ranked)
}

func (c *clause) ownedByParent(p *phrase) bool {
	return slices.ContainsFunc(p.parent.types, func(typ string) bool { return c.schema.outgoing(p.types[0], typ) })
}

// asksOfWinner reports whether a filter is asked of the winner, and does not
// narrow the contest: "was the latest order cancelled?" is not about the latest cancelled order.
func (c *clause) asksOfWinner(ranked *phrase) bool {
	head := ranked.head
	if len(c.rankWords) == 0 || head.at < c.rankWords[0].at {
		return false
	}
	filters := func(t *token) bool {
		return t.used && t.isA(conceptWord, valueWord, thresholdWord, numberWord, periodWord) && !slices.Contains(c.rankWords, t)
	}
	rest := c.line[head.at+1:]
	if c.headLast {
		return head.has(cue.Subject|cue.Topic) && rest.any(filters)
	}
	return rest.any(filters) && rest[0].is(cue.Be, cue.Not) || ranked == c.root && c.whether() && !c.any((*token).asks)
}

// ranksWithin reports whether what narrows the owner may narrow the contest too: "which German customer placed the largest order".
func (c *clause) ranksWithin(ranked *phrase) bool {
	if !c.ownedByParent(ranked) {
		return false
	}
	return slices.ContainsFunc(c.phrases, func(p *phrase) bool {
		above := p
		for above != nil && above != ranked {
			above = above.parent
		}
		return above == nil && (p.isName() || !p.bare() || p.absent != nil)
	})
}

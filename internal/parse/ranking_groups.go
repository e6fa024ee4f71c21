package parse

import (
	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// rankedGroup returns the attribute or calendar unit whose values a ranking
// chooses among, as in "which country has the most customers", or a noWord.
func (c *clause) rankedGroup(o order) *token {
	if c.question.Group != nil && c.seed == nil {
		return &token{}
	}
	return c.first(func(t *token) bool {
		if t.used || !t.is(cue.Calendar) && (c.kindOf(t) != ontology.Text || t.phrase.isName()) {
			return false
		}
		if c.get(t.at-1).is(cue.By, cue.Each) || c.get(t.at+1).is(cue.Per) {
			return false
		}
		if c.headLast {
			return c.headsKoreanRanking(t, o.words[0])
		}
		return c.headsEnglishRanking(t, o.words[0])
	})
}

// rival reports whether a token could be what is ranked in place of a group. A verb cannot.
func rival(t *token) bool { return nounOrPronoun(t) && !t.has(cue.Verbal) }

// headsKoreanRanking tells 어느 국가 고객이 가장 많아 and 고객이 가장 많은 국가 from 주문이 가장 많은 고객의 국가.
func (c *clause) headsKoreanRanking(t, word *token) bool {
	if t.at < word.at {
		return c.get(t.at - 1).is(cue.Which)
	}
	return !c.between(word.at, t.at).any(rival) && !c.line[t.at+1:].any((*token).ofGraph)
}

// headsEnglishRanking tells "the country with the most orders" from "the country of the customer with the most orders".
func (c *clause) headsEnglishRanking(t, word *token) bool {
	start := c.seek(t, -1, func(t *token) bool { return t.kind == typeWord && t.marks == 0 })
	if c.line[:start.at+1].any(nounOrPronoun) {
		return false
	}
	return word.at < t.at || !c.between(t.at, word.at).any(rival) && !c.get(t.at+1).is(cue.Be) &&
		(!c.get(t.at+1).is(cue.Preposition) || c.get(t.at+2) != word)
}

// rankGroups makes a ranking one of groups, if what it ranks by is a figure that a group has.
func (c *clause) rankGroups(o order, subject *token, cut Cut) bool {
	switch {
	case !isNoun(subject.phrase):
		return false
	case subject.is(cue.Count):
		subject.used = true
	case c.get(subject.at) != subject || c.kindOf(subject) != ontology.Number:
		return false
	case subject.kind == attributeWord && subject.aggregate == graphdb.Count:
		if !c.additive(subject.field()) {
			return false
		}
		subject.aggregate = graphdb.Sum
	}
	group := &Grouping{Text: c.typed(o.group.start, o.group.end), Cut: &cut}
	if o.group.is(cue.Calendar) {
		group.Bucket = graphdb.Bucket(o.group.arg)
	} else {
		group.Field = o.group.field()
	}
	// In 고객이 가장 많은 나라는 어디야 the question word is the group over again.
	for _, p := range keep(c.phrases, func(p *phrase) bool { return p.origin == sought && p.head.at > o.group.at && p.bare() }) {
		c.replace(p, nil)
	}
	c.question.Group, c.groupBy, c.root, o.group.used = group, o.group.phrase, subject.phrase, true
	return true
}

package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readGrouping reads the first "by X", "per X" or X별. A second is left over.
func (c *clause) readGrouping() {
	for _, t := range c.line {
		target := c.groupedBy(t)
		if target == nil {
			continue
		}
		group := &Grouping{Text: c.typed(min(t.start, target.start), max(t.tail, target.tail))}
		switch kind := c.kindOf(target); {
		case target.is(cue.Calendar, cue.Calendarly):
			group.Bucket, c.groupBy = graphdb.Bucket(target.arg), nil
			if date := c.beside(target, c.scope()); c.kindOf(date) == ontology.Date && !date.used {
				group.Field, date.used = date.field(), true
			} else if date := c.dateOfVerb(func(*token) bool { return true }); date.kind != noWord {
				group.Field = date.field()
			}
		case kind != "":
			group.Field, c.groupBy = target.field(), target.phrase
			if kind == ontology.Date {
				group.Bucket = graphdb.Day
			}
		default:
			c.groupBy = target.phrase
		}
		use(t, target)
		c.question.Group = group
		return
	}
}

// groupedBy returns the word that a token groups by, or nil.
func (c *clause) groupedBy(t *token) *token {
	var target *token
	switch {
	case t.is(cue.Calendarly):
		return t
	case t.is(cue.Per, cue.Basis):
		target = c.get(t.at - 1)
	case t.is(cue.Each, cue.By):
		target = c.afterBy(t)
	default:
		return nil
	}
	if t.is(cue.Each) && c.get(target.at+1).is(cue.Per) {
		t.used = true
		return nil
	}
	if b := c.bondAt(target); b != nil && target.phrase == nil {
		if at := slices.IndexFunc(b.ends[:], func(p *phrase) bool { return p.origin == implied && p.head == target }); at >= 0 {
			target.phrase = b.ends[at]
		}
	}
	certain := t.is(cue.Each, cue.Per)
	ranked := c.any(ranks)
	switch kind := c.kindOf(target); {
	case target.is(cue.Calendar):
		return target
	case target.phrase == nil, target.phrase.isName() && target.kind != attributeWord, target.isA(measureWord, valueWord, conceptWord):
		return nil
	case kind != "":
		if certain || kind != ontology.Number && !ranked {
			return target
		}
	case certain, !ranked && !target.has(cue.Plural) && c.get(t.at+1) == target, !ranked && t.is(cue.Basis):
		return target
	}
	return nil
}

// ranksPerGroup reports whether a "by" asks for the winner of each group: "the cheapest product by category".
func (c *clause) ranksPerGroup(by *token) bool {
	next := c.get(by.at + 1)
	plain := next.kind == typeWord && !next.has(cue.Plural) && isNoun(next.phrase) && next.phrase.bare() && next.phrase != c.innerOf
	return c.any(ranks) && (plain || c.kindOf(next) == ontology.Text && c.beside(next, 1).kind != valueWord)
}

// declineAverageOfTotals declines "average monthly sales", which is not the average sale of each month.
func (c *clause) declineAverageOfTotals() {
	group := c.question.Group
	if group == nil || group.Bucket == "" && (len(group.Field.Options) > 0 || !c.hasCue(cue.Each)) {
		return
	}
	for _, t := range keep(c.line, ofKind(measureWord)) {
		if t.aggregate == graphdb.Average && c.schema.Measure(t.sensesOf(measureWord)[0].name).Sum != "" {
			c.first(ofCue(cue.Average)).used = false
		}
	}
}

// settleGrouping checks, once the tree stands, that the grouping is one that a query can make.
func (c *clause) settleGrouping() {
	group := c.question.Group
	if group == nil {
		return
	}
	if c.groupBy == nil {
		c.groupBy = c.root
	}
	own, fields := c.groupBy == c.root, group.Field.Options
	switch {
	case slices.ContainsFunc(fields, func(o Option) bool { return o.Edge || !c.groupBy.mayBe(o.Owner) }):
	case len(fields) == 0 && group.Bucket != "" && c.schema.timeOf(c.root.types[0], c.root.Concepts) == "":
	case len(fields) == 0 && group.Bucket == "" && own:
		// "The status of each order" is a list, and "the average per order" an average.
		if !c.hasCue(cue.Count) && !c.hasKind(measureWord) && !c.any(func(t *token) bool { return t.aggregate == graphdb.Sum }) {
			c.question.Group, c.groupBy = nil, nil
			return
		}
	case !own && (c.groupBy.parent == nil || c.groupBy.absent != nil), c.root.isName():
	default:
		return
	}
	c.refuse(group.Text)
	c.question.Group, c.groupBy = nil, nil
}

package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
)

// inherit starts a clause from the phrases of the part that it builds on.
func (c *clause) inherit() {
	if c.earlier == nil {
		return
	}
	old := c.earlier.Question
	for i, node := range old.Nodes {
		p := c.add(&token{at: -1}, spokenNoun, node.Type)
		if len(node.Names) > 0 {
			p.origin, p.types = spokenName, slices.Clone(c.earlier.mention(node.Names[0]).Types)
		}
		p.Node, p.inherited = node, true
		p.Concepts, p.Conditions, p.Limits = slices.Clone(node.Concepts), slices.Clone(node.Conditions), slices.Clone(node.Limits)
		p.oldConcepts, p.oldConditions = len(p.Concepts), len(p.Conditions)
		p.Names, p.Except = nil, nil
		for _, index := range node.Names {
			p.names = append(p.names, c.earlier.mention(index))
		}
		for _, index := range node.Except {
			p.except = append(p.except, c.earlier.mention(index))
		}
		if i > 0 {
			p.parent = c.phrases[node.Parent]
		}
	}
	c.seed = c.phrases[0]
	c.request.FollowUp = c.request.FollowUp || c.sentenceStart == 0
	for _, word := range c.earlier.Unused {
		c.refuse(word)
	}
	c.inheritFigure(old)
}

func (c *clause) inheritFigure(old *Question) {
	pointer := c.get(c.earlier.pointer)
	if pointer.kind != noWord {
		pointer.phrase, c.seed.head = c.seed, pointer
		c.first(ofCue(cue.That, cue.They)).used = true
	}
	if pointer.kind == noWord || c.hasCue(cue.AmongThose) {
		c.root = c.seed
		use(keep(c.line, ofCue(cue.They, cue.That))...)
	}
	if old.Rank != nil {
		c.question.Rank, c.rankBy = new(*old.Rank), c.phrases[old.Rank.Node]
	}
	if old.Inner != nil {
		c.question.Inner, c.innerOf, c.innerBy = new(*old.Inner), c.phrases[old.Inner.Of], c.phrases[old.Inner.Node]
	}
	restated := c.hasCue(cue.List, cue.Detail, cue.Which) && !c.hasKind(periodWord, nameWord) || pointer.kind != noWord
	if restated || c.hasCue(cue.Count, cue.Sum, cue.Total, cue.Average, cue.HowMuch, cue.Per, cue.By, cue.Calendarly) {
		c.seed.Limits = nil
	}
	// Which group won is not kept, so nothing can point at its members.
	if group := old.Group; group != nil && group.Cut != nil && (restated || c.hasCue(cue.They, cue.AmongThose)) {
		c.refuse(group.Cut.Word)
	}
	if restated {
		if group := old.Group; group != nil && group.Node > 0 && c.phrases[group.Node].bare() && !c.phrases[group.Node].isName() {
			c.replace(c.phrases[group.Node], c.seed)
		}
		return
	}
	if old.Group != nil {
		c.question.Group, c.groupBy = new(*old.Group), c.phrases[old.Group.Node]
	}
	c.question.Shape, c.question.Whether = old.Shape, old.Whether
	c.question.Figure, c.question.Attributes, c.question.Rows = old.Figure, slices.Clone(old.Attributes), old.Rows
	c.changeMeasure()
	c.changeAggregate()
}

// changeMeasure puts a measure in the place of the earlier figure. A measure
// that is replaced, or corrected to a count, takes its concept with it.
func (c *clause) changeMeasure() {
	word, old := c.first(ofKind(measureWord)), c.schema.Measure(c.question.Figure.Measure)
	replaces := word.kind != noWord && c.remeasures(c.line, c.earlier.Question)
	if old != nil && (replaces || c.get(0).arg == corrects && c.hasCue(cue.Count)) {
		c.seed.Concepts = slices.DeleteFunc(c.seed.Concepts, func(use Concept) bool { return use.Name == old.Concept })
		c.seed.oldConcepts = len(c.seed.Concepts)
	}
	if !replaces {
		return
	}
	c.question.Figure, c.question.Attributes, word.used, word.phrase = c.quantityOf(word), nil, true, c.seed
	if concept := c.schema.Measure(c.question.Figure.Measure).Concept; concept != "" {
		c.seed.Concepts = appendNew(c.seed.Concepts, Concept{Name: concept})
	}
}

// changeAggregate reads "and the average?" as that of what was just added up,
// and "what is the total?" after a count as more than the count again.
func (c *clause) changeAggregate() {
	word, figure := c.first(ofCue(cue.Average, cue.Sum, cue.Total)), &c.question.Figure
	if word.kind == noWord || c.hasKind(attributeWord, measureWord) || c.hasCue(cue.Count, cue.All, cue.Per, cue.Each, cue.Calendarly) {
		return
	}
	if word.is(cue.Total) && (c.get(word.at-1).is(cue.Tell, cue.Be) || c.get(0).arg == corrects) && !c.headLast {
		word.cue = cue.Sum
	}
	if figure.Aggregate == graphdb.Count || word.is(cue.Total) && figure.Aggregate != graphdb.Average {
		return
	}
	aggregate := graphdb.Sum
	if word.is(cue.Average) {
		aggregate = graphdb.Average
	}
	if word.used = true; aggregate != figure.Aggregate {
		*figure = Quantity{Aggregate: aggregate, Field: figure.Field}
	}
}

// takeOverInherited puts a new name in the place of the earlier one that it stands in for.
func (c *clause) takeOverInherited(name *phrase) {
	if c.root == nil || c.hasCue(cue.AmongThose, cue.Except, cue.Not) {
		return
	}
	old := keep(c.phrases, func(p *phrase) bool { return p.inherited && p.isName() })
	if same := keep(old, func(p *phrase) bool { return len(intersect(p.types, name.types)) > 0 }); len(same) > 0 {
		p := same[0]
		name.types = intersect(name.types, p.types)
		name.Via, name.Limits, name.parent, name.inherited = p.Via, p.Limits, p.parent, p.parent != nil
		c.replace(p, name)
	} else if len(old) == 1 && !c.hasCue(cue.Preposition) && len(keep(c.line, ofKind(nameWord))) == 1 {
		if old[0] == c.root {
			c.question.Attributes = nil
			c.replace(old[0], name)
		} else {
			c.replace(old[0], nil)
		}
	}
}

// forget drops what an earlier part said of a property, now that this one says something else.
// "Of those" keeps it.
func (c *clause) forget(p *phrase, property string) {
	if !p.inherited || c.hasCue(cue.AmongThose, cue.That, cue.They) {
		return
	}
	concepts := keep(p.Concepts[:p.oldConcepts], func(use Concept) bool {
		where := c.schema.Concept(use.Name).Where
		return len(where) != 1 || where[0].Property != property
	})
	conditions := keep(p.Conditions[:p.oldConditions], func(old Condition) bool {
		return len(old.Field.Options) == 0 || old.Field.Options[0].Property != property
	})
	p.Concepts, p.oldConcepts = append(concepts, p.Concepts[p.oldConcepts:]...), len(concepts)
	p.Conditions, p.oldConditions = append(conditions, p.Conditions[p.oldConditions:]...), len(conditions)
}

package parse

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// evidenceDistance is how many relations lie between a name and a phrase that
// describes it, as in "X in Busan". It is 0 if the phrase cannot be evidence.
func (c *clause) evidenceDistance(p, name *phrase) int {
	if !p.isName() && !c.onlyValues(p) || len(name.names) != 1 || p.head.at < 0 || name.head.at < 0 {
		return 0
	}
	apart := c.between(p.head.at, name.head.at).any(func(t *token) bool {
		return t.isA(typeWord, measureWord) && t.phrase != p && t.phrase != name || t.is(cue.And, cue.Or) && !t.used
	})
	// Evidence comes before a name, or in English after it and a word that joins the two.
	joined := c.commaApposed(p.head) || c.bondBetween(p, name) != nil || c.get(p.head.at-1).is(cue.Preposition, cue.By, cue.Comma) ||
		c.get(p.head.at-2).is(cue.Preposition) || p.head.at == name.head.at+1
	before := p.head.at < name.head.at
	if !c.addedAfter(p, name) && (apart || before && !c.headLast && !slices.Contains(c.modified(p.head), name) && !p.head.has(cue.Possessive) ||
		!before && (c.headLast && !c.commaApposed(p.head) || !joined)) {
		return 0
	}
	shortest := 0
	for _, from := range name.types {
		for _, to := range p.types {
			if distance := c.schema.evidenceDistance(from, to); distance > 0 && (shortest == 0 || distance < shortest) {
				shortest = distance
			}
		}
	}
	return shortest
}

// addedAfter reports whether a place is an afterthought to a question about another place: "강서구 동네 목록, 서울 말고".
func (c *clause) addedAfter(p, name *phrase) bool {
	isPlace := func(p *phrase) bool {
		return p.isName() && slices.ContainsFunc(p.types, func(typ string) bool { return c.schema.Type(typ).Kind == ontology.Place })
	}
	opener := c.seek(p.head, -1, ofCue(cue.Not, cue.Except, cue.Preposition, cue.Thing))
	return p.head.at > name.head.at && opener.is(cue.Comma) && isPlace(p) && isPlace(name) && !c.line[p.head.at+1:].any(substantial)
}

// takeEvidence turns what is said of a name into its clues. What is asked of it stays in the question.
func (c *clause) takeEvidence(ctx context.Context) error {
	for _, p := range slices.Clone(c.phrases) {
		if !p.isName() || !slices.Contains(c.phrases, p) || p == c.root && c.whether() || p.head.at < 0 {
			continue
		}
		clues := append(valueClues(p, false), c.conceptClues(p)...)
		for _, child := range keep(c.phrases, func(child *phrase) bool { return child.parent == p && c.evidenceDistance(child, p) > 0 }) {
			more, err := c.cluesOf(ctx, child)
			if err != nil {
				return err
			}
			clues = append(clues, more...)
		}
		for _, m := range p.names {
			if m.index < 0 || len(m.Clues) == 0 {
				m.Clues = append(m.Clues, clues...)
			}
		}
	}
	return nil
}

// cluesOf takes a phrase and all under it out of the tree, as clues.
func (c *clause) cluesOf(ctx context.Context, p *phrase) ([]grounding.Clue, error) {
	clues := valueClues(p, p.absent != nil)
	if p.isName() {
		clue := grounding.Clue{Text: c.typed(p.head.start, p.head.end), Excludes: p.absent != nil}
		if len(p.Via.Relations) == 1 {
			clue.Relation = p.Via.Relations[0]
		}
		for _, m := range p.names {
			readings, err := c.candidates(ctx, m.Text, p.types)
			if err != nil {
				return nil, err
			}
			for _, reading := range readings {
				clue.Entities = append(clue.Entities, reading.ID)
			}
			if !clue.Excludes && len(p.names) == 1 {
				clues = append(clues, m.Clues...)
			}
		}
		clues, c.evidence = append(clues, clue), append(c.evidence, p.names...)
	}
	if !p.bare() {
		c.refuse(p.Text)
	}
	for _, child := range keep(c.phrases, func(child *phrase) bool { return child.parent == p }) {
		more, err := c.cluesOf(ctx, child)
		if err != nil {
			return nil, err
		}
		clues = append(clues, more...)
	}
	c.replace(p, nil)
	return clues, nil
}

// valueClues moves a phrase's conditions on text values into clues.
func valueClues(p *phrase, excludes bool) []grounding.Clue {
	var clues []grounding.Clue
	p.Conditions = slices.DeleteFunc(p.Conditions, func(condition Condition) bool {
		options := condition.Field.Options
		if len(options) == 0 || len(options[0].Values) == 0 || options[0].Edge {
			return false
		}
		clue := grounding.Clue{Text: condition.Field.Text, Excludes: excludes != (condition.Op == graphdb.NotIn)}
		if len(options) == 1 {
			clue.Type, clue.Property, clue.Values = options[0].Owner, options[0].Property, options[0].Values
		}
		clues = append(clues, clue)
		return true
	})
	return clues
}

// conceptClues moves the concepts that stand before a name into clues, where they only test one attribute: "the active X".
func (c *clause) conceptClues(name *phrase) []grounding.Clue {
	var clues []grounding.Clue
	for _, t := range keep(c.line[:name.head.at], func(t *token) bool { return t.kind == conceptWord && t.phrase == name }) {
		options := c.optionsOf(t)
		if len(options) != 1 || c.schema.Type(options[0].Owner).Attribute(options[0].Property) == nil || !slices.Contains(c.modified(t), name) {
			continue
		}
		o := options[0]
		clues = append(clues, grounding.Clue{Text: t.text, Excludes: t.negated, Type: o.Owner, Property: o.Property, Values: o.Values})
		name.Concepts = keep(name.Concepts, func(use Concept) bool { return use.Name != t.senses[0].name })
	}
	return clues
}

package parse

import (
	"slices"
	"strings"

	"grounder/graphdb"
)

// path returns a fresh copy of the shortest way between two types, or nil if there is none.
func (p *planner) path(from, to string, via Via, word string) []graphdb.Step {
	paths := p.paths(from, to, via)
	if len(paths) == 0 {
		p.refuse(word)
		return nil
	}
	choice := Choice{From: from}
	for _, way := range paths {
		choice.Readings = append(choice.Readings, Reading{ID: way.id(), Path: way.steps})
	}
	// Two names of one type may stand in different relations: flights from one city to another.
	if p.twice(from, to) {
		choice.Text = word
	}
	return slices.Clone(choice.Readings[p.choose(choice)].Path)
}

func (p *planner) twice(from, to string) bool {
	count := 0
	for i, node := range p.question.Nodes[1:] {
		if p.typeOf(node.Parent) == from && p.typeOf(i+1) == to {
			count++
		}
	}
	return count > 1
}

// pick returns the attribute that a field means.
func (p *planner) pick(field Field) Option {
	choice := Choice{Text: field.Text}
	for _, option := range field.Options {
		reading := Reading{ID: option.Owner + "." + option.Property, Type: option.Owner, Property: option.Property}
		choice.Readings = append(choice.Readings, reading)
	}
	return field.Options[p.choose(choice)]
}

// choose returns the reading that was agreed. Failing that it opens the choice, and returns the first.
func (p *planner) choose(choice Choice) int {
	if len(choice.Readings) == 1 {
		return 0
	}
	ids := make([]string, len(choice.Readings))
	for i, reading := range choice.Readings {
		ids[i] = reading.ID
	}
	choice.Key = choice.From + "|" + keyOf(choice.Text) + "|" + strings.Join(ids, ",")
	if at := slices.Index(ids, p.agreed.Choices[choice.Key]); at >= 0 {
		return at
	}
	if !slices.ContainsFunc(p.plan.Choices, func(other Choice) bool { return other.Key == choice.Key }) {
		p.plan.Choices = append(p.plan.Choices, choice)
	}
	return 0
}

package wording

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// mostDetails is how many values stand beside one entity of a list.
const mostDetails = 3

// rowLabel gives an unnamed entity its values too, since a code alone says little, and a namesake what tells it apart.
func (s Speaker) rowLabel(set graphdb.Set, entity graphdb.Entity, rows []graphdb.Row) string {
	details := s.Details(entity, nil)
	if s.ontology.Type(entity.Type).Named() {
		details = slices.DeleteFunc(details, func(d Detail) bool {
			return !slices.ContainsFunc(rows, func(other graphdb.Row) bool {
				return other.Name == entity.Name && other.Properties[d.Property].String() != d.Value
			})
		})
		details = details[:min(len(details), 1)]
	}
	if len(details) == 0 {
		return entity.Name
	}
	telling := slices.SortedStableFunc(slices.Values(details), func(a, b Detail) int { return s.remoteness(set, a) - s.remoteness(set, b) })
	telling = telling[:min(len(telling), mostDetails)]
	details = slices.DeleteFunc(details, func(d Detail) bool { return !slices.Contains(telling, d) })
	return s.Say(aside, entity.Name, s.Label("", details))
}

// remoteness ranks a value by how little it says to one who asked for a set: least what was filtered by, then the time and the amount.
func (s Speaker) remoteness(set graphdb.Set, d Detail) int {
	const asked, central, descriptive, other = 0, 1, 2, 3
	attribute := s.attribute(d.Type, d.Property)
	amount := attribute.Kind == ontology.Number && cue.Measures(cue.Payment, strings.Fields(s.Attribute(d.Type, d.Property)))
	switch {
	case set.Period != nil && set.Period.Property == d.Property,
		slices.ContainsFunc(set.Filters, func(filter graphdb.Filter) bool { return filter.Property == d.Property }):
		return asked
	case amount, d.Property == s.ontology.Type(d.Type).Time:
		return central
	case attribute.Kind == ontology.Text:
		return descriptive
	}
	return other
}

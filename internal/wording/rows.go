package wording

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// mostDetails is how many values stand beside one entity of a list.
const mostDetails = 3

// tellingDetails gives an unnamed entity its values, since a code alone says little, and a namesake what tells it apart.
func (s Speaker) tellingDetails(set query.Set, entity graphdb.Entity, rows [][]graphdb.Cell) string {
	details := s.Details(entity, nil)
	if s.ontology.Type(entity.Type).Named() {
		details = slices.DeleteFunc(details, func(d Detail) bool {
			return !slices.ContainsFunc(rows, func(row []graphdb.Cell) bool {
				other := row[0].Entity
				return other != nil && other.Name == entity.Name && other.Properties[d.Property].String() != d.Value
			})
		})
		details = details[:min(len(details), 1)]
	}
	telling := slices.SortedStableFunc(slices.Values(details), func(a, b Detail) int { return s.remoteness(set, a) - s.remoteness(set, b) })
	telling = telling[:min(len(telling), mostDetails)]
	details = slices.DeleteFunc(details, func(d Detail) bool { return !slices.Contains(telling, d) })
	return s.Label("", details)
}

// remoteness ranks a value by how little it says to one who asked for a set: least what was filtered by, then the time and the amount.
func (s Speaker) remoteness(set query.Set, d Detail) int {
	const asked, central, descriptive, other = 0, 1, 2, 3
	attribute := s.attribute(d.Type, d.Property)
	amount := attribute.Kind == ontology.Number && slices.ContainsFunc(strings.Fields(s.Attribute(d.Type, d.Property)), func(word string) bool { return slices.Contains(lang.PaymentWords, word) })
	switch {
	case slices.ContainsFunc(set.Where, func(c query.Cond) bool { return testedField(c) == d.Property }):
		return asked
	case amount, d.Property == s.ontology.Type(d.Type).Time:
		return central
	case attribute.Kind == ontology.Text:
		return descriptive
	}
	return other
}

// testedField returns the entity's own field that a condition tests, or "".
func testedField(c query.Cond) string {
	switch {
	case c.Not != nil:
		return testedField(*c.Not)
	case c.During != nil:
		return c.During.Field
	case c.Compare != nil && len(c.Compare.Via) == 0:
		return c.Compare.Field
	}
	return ""
}

// listing joins the first few of total items, and says how many it left out.
func (s Speaker) listing(items []string, total int, separator string) string {
	list := strings.Join(items, separator)
	if total > len(items) {
		return s.Say(andMore, list, whole(total-len(items)))
	}
	return list
}

// Details lists an entity's values for the given properties, or for all that
// are declared. Those with no value are left out.
func (v *Voice) Details(entity graphdb.Entity, properties []string) []Detail {
	if t := v.ontology.Type(entity.Type); len(properties) == 0 {
		for _, attribute := range t.Attributes {
			properties = append(properties, attribute.Property)
		}
		if t.Time != "" && t.Attribute(t.Time) == nil {
			properties = append(properties, t.Time)
		}
	}
	var details []Detail
	for _, property := range properties {
		if value := entity.Properties[property]; !value.Missing() {
			details = append(details, Detail{Type: entity.Type, Property: property, Value: value.String()})
		}
	}
	return details
}

// Profile gives a name with each of its details named.
func (s Speaker) Profile(name string, details []Detail) string {
	if len(details) == 0 {
		return name
	}
	return s.Say(aside, name, strings.Join(lists.Map(details, s.fullDetail), ", "))
}

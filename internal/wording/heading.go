package wording

import (
	"slices"
	"strconv"
	"strings"

	"grounder/query"
)

// Heading describes one column of a table.
type Heading struct {
	// Name is in the ontology's names, and unique in its table. Label is in the speaker's language.
	Name, Label string
	// Kind is "name" or "key" of an entity, "text", "number", "fraction", "date" or "bucket".
	Kind, Unit string
}

// Headings describes the columns of a question's table: its groups' and then its own. An entity has two.
func (s Results) Headings(q query.Question) []Heading {
	var headings []Heading
	for _, c := range slices.Concat(q.GroupBy, shown(q)) {
		nature := s.Values().nature(q.Of.Type, c)
		heading := Heading{s.columns().columnName(q.Of.Type, c), capitalised(unquoted(s.columns().label(q.Of.Type, c))), string(nature.attribute.Kind), nature.attribute.Unit}
		switch {
		case isEntity(c):
			headings = append(headings, Heading{heading.Name, heading.Label, query.NameField, ""})
			heading = Heading{heading.Name + "." + query.KeyField, s.Say(keyOf, heading.Label), query.KeyField, ""}
		case nature.fraction:
			heading.Kind = "fraction"
		case c.Bucket != "" && nature.attribute.Kind != "number":
			heading.Kind = "bucket"
		}
		headings = append(headings, heading)
	}
	times := map[string]int{}
	for i, heading := range headings {
		if times[heading.Name]++; times[heading.Name] > 1 {
			headings[i].Name += "#" + strconv.Itoa(times[heading.Name])
		}
	}
	return headings
}

// columnName writes a column as a formula: "customer.industry", "sum(amount)".
func (s columns) columnName(typ string, c query.Column) string {
	var end string
	if len(c.Via) > 0 && !strings.Contains(c.Field, ".") || isMember(c) {
		end = endOf(typ, c.Via)
	}
	name := joined(".", []string{end, c.Field, string(c.Bucket)})
	switch {
	case c.Measure != "":
		name = c.Measure
	case c.Figure != "" && name == "":
		name = string(c.Figure)
	case c.Figure != "":
		name = string(c.Figure) + "(" + name + ")"
	}
	if c.Share {
		name = "share(" + name + ")"
	}
	if c.GrowthFrom != nil {
		name = "growth(" + name + ")"
	}
	if c.Minus != nil {
		name = "(" + name + " - " + s.columnName(typ, *c.Minus) + ")"
	}
	if c.Over != nil {
		name += " / " + s.columnName(typ, *c.Over)
	}
	return name
}

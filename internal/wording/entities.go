package wording

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

// Entities names entities, and tells them apart by their details.
type Entities struct{ Speaker }

// Entities returns the speaker for that job.
func (s Speaker) Entities() Entities { return Entities{s} }

// Name returns what to call an entity.
func (s Entities) Name(id string) string {
	if name := s.names[id]; name != "" {
		return name
	}
	typ, _ := graphdb.SplitID(id)
	return s.Say(thatOne, s.Terms().Type(typ))
}

// Names returns what to call several entities.
func (s Entities) Names(ids []string) string { return s.series(lists.Map(ids, s.Name)) }

// named calls an entity in a sentence. A bare number comes with its type's word.
func (s Entities) named(name query.Name) string {
	called := s.Translated(name.ID, cmp.Or(s.names[name.ID], name.Text, s.Name(name.ID)))
	if typ, _ := graphdb.SplitID(name.ID); s.ontology.Type(typ) != nil && !strings.ContainsFunc(called, unicode.IsLetter) {
		return words(s.Terms().head(typ, false), called)
	}
	return called
}

// Spoken is Names for a sentence, in the speaker's language.
func (s Entities) Spoken(ids []string) string {
	return s.series(lists.Map(ids, func(id string) string { return s.Translated(id, s.Name(id)) }))
}

// Translated puts an entity's stored name into the speaker's language. Since an alias may be shared, the stored
// name follows in brackets, unless what tells it from a namesake already does. Any other text stays as it is.
func (s Entities) Translated(id, name string) string {
	if s.known == nil {
		return name
	}
	names := s.known(id)
	switch rest, starts := strings.CutPrefix(name, names.Name); {
	case !starts || s.Called(names) == names.Name:
	case rest == "":
		return s.Aside(s.Called(names), name)
	case strings.HasPrefix(strings.TrimSpace(rest), "("):
		return s.Called(names) + rest
	}
	return name
}

// Of is Called for an entity of a table, which has no aliases with it if it is a group's.
func (s Entities) Of(entity graphdb.Entity) string {
	if len(entity.Aliases) == 0 && s.known != nil {
		if known := s.known(entity.ID()); known.Name == entity.Name {
			return s.Called(known)
		}
	}
	return s.Called(entity.Names)
}

// Called returns an entity's name in the speaker's language, where the graph has it in both.
// Of several aliases the longest is taken, since the shorter ones are often shared with others.
func (s Entities) Called(names graphdb.Names) string {
	foreign := func(name string) bool { return text.HasHangul(name) != s.korean() }
	aliases := slices.DeleteFunc(slices.Clone(names.Aliases), foreign)
	if len(aliases) == 0 || !foreign(names.Name) {
		return names.Name
	}
	return slices.MaxFunc(aliases, func(a, b string) int { return len(a) - len(b) })
}

// Detail is one thing that the graph holds of an entity: a Property of a Type,
// or with no Property the name of a neighbour of that Type.
type Detail struct {
	Type, Relation, Property, Value string
}

// label names an entity by what tells it apart. With no name it is the bare values.
func (s Entities) label(name string, details []Detail) string {
	if name == "" {
		return joined(", ", lists.Map(details, s.bareDetail))
	}
	return joined(", ", append([]string{name}, lists.Map(details, s.detail)...))
}

// Telling is Label for one of several namesakes. A code or a bare yes or no says
// nothing by itself, so it comes last and with its attribute's word.
func (s Entities) Telling(name string, details []Detail) string {
	var plain []Detail
	var named []string
	for _, d := range details {
		owner := s.ontology.Type(d.Type)
		_, isFlag := lang.Flag(d.Value)
		switch {
		case d.Property != "" && isFlag && s.Values().value(d.Type, d.Property, d.Value) == d.Value:
			named = append(named, s.Terms().Attribute(d.Type, d.Property)+": "+d.Value)
		case owner != nil && slices.Contains(owner.Codes, d.Property):
			named = append(named, s.fullDetail(d))
		default:
			plain = append(plain, d)
		}
	}
	return joined(", ", append([]string{s.label(name, plain)}, named...))
}

func (s Entities) bareDetail(d Detail) string {
	if d.Property == "" && d.Value != "" {
		return d.Value
	}
	return s.detail(d)
}

func (s Entities) detail(d Detail) string {
	if d.Property != "" {
		value := s.Values().value(d.Type, d.Property, d.Value)
		// A bare number says nothing, nor does one of several dates.
		a, owner := s.Terms().attribute(d.Type, d.Property), s.ontology.Type(d.Type)
		if a.Kind == ontology.Number && a.Unit == "" || a.Kind == ontology.Date && owner != nil && owner.Attribute(d.Property) != nil {
			return words(s.Terms().Attribute(d.Type, d.Property), value)
		}
		return value
	}
	relation := s.ontology.Relation(d.Relation)
	if relation != nil && relation.To == d.Type && s.relations().linkWord(relation) != "" {
		return s.Say(byRelation, d.Value, participle(s.relations().linkWord(relation)))
	}
	return words(s.Terms().Type(d.Type), d.Value)
}

// fullDetail also names the attribute or the neighbour's type.
func (s Entities) fullDetail(d Detail) string {
	if d.Property == "" {
		return s.detail(d)
	}
	return words(s.Terms().Attribute(d.Type, d.Property), s.Values().value(d.Type, d.Property, d.Value))
}

// profile gives a name with each of its details named.
func (s Entities) profile(name string, details []Detail) string {
	if len(details) == 0 {
		return name
	}
	return s.Say(aside, name, strings.Join(lists.Map(details, s.fullDetail), ", "))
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

// mostDetails is how many values stand beside one entity of a list.
const mostDetails = 3

// tellingDetails gives an unnamed entity its values, since a code alone says little, and a namesake what tells it apart.
func (s Entities) tellingDetails(set query.Set, entity graphdb.Entity, rows [][]graphdb.Cell) string {
	details := slices.DeleteFunc(s.Details(entity, nil), func(d Detail) bool { return d.Value == entity.Name })
	if s.ontology.Type(entity.Type).Named() {
		details = slices.DeleteFunc(details, func(d Detail) bool {
			return !slices.ContainsFunc(rows, func(row []graphdb.Cell) bool {
				other := row[0].Entity
				return other != nil && other.Name == entity.Name && other.Properties[d.Property].String() != d.Value
			})
		})
		details = details[:min(len(details), 1)]
	}
	if wordy := lists.Keep(details, func(d Detail) bool { return s.remoteness(set, d) < identifying }); len(wordy) > 0 {
		details = wordy
	}
	telling := slices.SortedStableFunc(slices.Values(details), func(a, b Detail) int { return s.remoteness(set, a) - s.remoteness(set, b) })
	telling = telling[:min(len(telling), mostDetails)]
	details = slices.DeleteFunc(details, func(d Detail) bool { return !slices.Contains(telling, d) })
	return s.label("", details)
}

// How remote a value is.
const (
	asked = iota
	central
	descriptive
	remote
	identifying
)

// remoteness ranks a value by how little it says to one who asked for a set: least what was filtered by, then the time and the amount.
func (s Entities) remoteness(set query.Set, d Detail) int {
	attribute := s.Terms().attribute(d.Type, d.Property)
	amount := attribute.Kind == ontology.Number && slices.ContainsFunc(strings.Fields(s.Terms().Attribute(d.Type, d.Property)), func(word string) bool { return slices.Contains(lang.PaymentWords, word) })
	switch {
	case slices.ContainsFunc(set.Where, func(c query.Cond) bool { return testedField(c) == d.Property }):
		return asked
	case amount, d.Property == s.ontology.Type(d.Type).Time:
		return central
	case attribute.Kind == ontology.Text:
		return descriptive
	case s.Values().identifies(d.Type, attribute):
		return identifying
	}
	return remote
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

// description returns the first text of an entity that is neither its name nor the given field, or "".
func (s Entities) description(entity graphdb.Entity, except string) string {
	for _, d := range s.Details(entity, nil) {
		if d.Value != entity.Name && d.Property != except && strings.ContainsFunc(d.Value, unicode.IsLetter) && s.remoteness(query.Set{}, d) == descriptive {
			return s.detail(d)
		}
	}
	return ""
}

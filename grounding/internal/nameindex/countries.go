package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/country"
	"grounder/ontology"
)

// countryCodeCost lets an entity that has the typed letters as its own name or code win.
const countryNameCost, countryCodeCost = 20, 160

// countryAlias is another name of an entity that is a country.
type countryAlias struct {
	entry
	form country.Form
}

// listCountries notes the other names of the entities, if they are countries.
func (s *shelf) listCountries(typ *ontology.Type) {
	if !s.small() || s.kind != ontology.Place && s.kind != "" {
		return
	}
	var names []string
	named := map[string][]entry{}
	for at, e := range s.entities {
		name := s.texts.at(e.nameText())
		if named[name] == nil {
			names = append(names, name)
		}
		named[name] = append(named[name], entry{entity: uint32(at), text: e.nameText()})
	}
	s.countries = map[string][]countryAlias{}
	for _, alias := range country.Aliases(names, typ.Name) {
		key := countryKey(parseName(alias.Text, s.kind))
		for _, e := range named[alias.Value] {
			s.countries[key] = append(s.countries[key], countryAlias{e, alias.Form})
		}
	}
}

// countryKey leaves out the article, which official names have or lack from one list to the next.
func countryKey(n name) string {
	return joinKeys(slices.DeleteFunc(slices.Clone(n.words), func(w word) bool { return w.key == "the" }))
}

// findCountry finds a country by a name or code that the graph does not give it.
func (l *lookup) findCountry() {
	if len(l.countries) == 0 {
		return
	}
	for _, alias := range l.countries[countryKey(l.query.name)] {
		m := match{entry: alias.entry, way: Whole, costs: costs{countryName: countryNameCost}}
		switch {
		case alias.form == country.Code:
			m.way, m.costs[countryName] = CountryCode, countryCodeCost
			if l.amongPlaces && len(l.query.key) == 2 {
				m.costs.offerOnly(countryName, 0)
			}
		case alias.form == country.Capitals && l.query.typed != strings.ToUpper(l.query.typed):
			m.way = CountryCode
		}
		l.matches = append(l.matches, m)
	}
}

// findMisspeltCountry offers a country one of whose other names is a slip away.
func (l *lookup) findMisspeltCountry() {
	const shortest = 5
	if len(l.countries) == 0 || len(l.query.key) < shortest {
		return
	}
	typed := countryKey(l.query.name)
	for key, aliases := range l.countries {
		if len(key) < shortest || !oneEditApart(typed, key) {
			continue
		}
		for _, alias := range aliases {
			m := match{entry: alias.entry, way: Misspelt, costs: costs{countryName: countryNameCost}}
			m.costs.offerOnly(spelling, 0)
			l.matches = append(l.matches, m)
		}
	}
}

// doubtCountryCodes notes where two letters may be another place's code that the graph lacks: CA is Canada, and California.
func doubtCountryCodes(lookups []lookup) {
	for i := range lookups {
		l := &lookups[i]
		l.amongPlaces = len(l.countries) > 0 && slices.ContainsFunc(lookups, func(other lookup) bool {
			return other.shelf != l.shelf && other.kind == ontology.Place && len(other.countries) == 0
		})
	}
}

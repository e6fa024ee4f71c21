package draft

import (
	"slices"

	"grounder/graphdb/neo4j"
	"grounder/ontology"
)

// A graph that is extracted from text has one label on every entity, and another for its kind. A relation
// may join entities of any kinds, and is drafted once. So each kind is a type, and also a concept of the entities.

func (d *domain) findKinds(survey *neo4j.Survey) {
	for _, nodes := range survey.Labels {
		if t := d.labelled(nodes.Label); t != nil {
			t.kindOf = d.labelled(nodes.KindOf())
		}
	}
}

// narrowest returns the table for one end of some edges: that of a kind, if all the entities there are of it.
func (d *domain) narrowest(label string, also []string) *table {
	all := d.labelled(label)
	for _, other := range also {
		if t := d.labelled(other); t != nil && all != nil && t.kindOf == all {
			return t
		}
	}
	return all
}

// shareKeys gives each kind the key of all entities, however few nodes it has to judge by.
func (d *domain) shareKeys() {
	for _, t := range d.tables {
		if t.kindOf != nil && t.kindOf.key != nil {
			if keys := t.same(t.kindOf.key); keys != nil {
				t.key, t.keyGuess = keys[0], t.kindOf.keyGuess
			}
		}
	}
}

// same returns the table's columns that are called as some others are.
func (t *table) same(others ...*column) (columns []*column) {
	for _, other := range others {
		if at := slices.IndexFunc(t.columns, func(c *column) bool { return c.name == other.name }); at >= 0 {
			columns = append(columns, t.columns[at])
		}
	}
	return columns
}

// isKeyedByName reports whether nodes keep their names in "id".
func (t *table) isKeyedByName() bool {
	return t.label != "" && t.key.heading.is("id") && t.key.share(isWorded) > 0.7
}

func (d *domain) addKinds() {
	taken := names{}
	for _, f := range d.flags {
		taken.claim(f.name)
	}
	for _, t := range d.tables {
		all := t.kindOf
		if !slices.Contains(d.tables, all) {
			continue
		}
		if len(all.same(&column{name: ontology.LabelsProperty})) == 0 {
			labels := &column{name: ontology.LabelsProperty, heading: heading{"label"}, kind: ontology.Text, isList: true}
			if !d.isHeading("kind") {
				labels.heading = heading{"kind"}
			}
			all.columns, all.attributes = append(all.columns, labels), append(all.attributes, labels)
		}
		d.flags = append(d.flags, &flag{
			name: taken.claim("is_" + t.name), table: all, column: all.same(&column{name: ontology.LabelsProperty})[0],
			terms: bilingual(t.terms, d.rivalsOf(t)), values: []string{t.label},
		})
	}
}

package reconcile

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/ontology"
)

// longestName is the most characters of a value that are looked up as a name.
const longestName = 500

// evidence turns the properties of a query for some types, or for any if there are none, into clues.
type evidence struct {
	grounder *grounding.Grounder
	types    []string
}

// clues leaves out a property whose cells are blank. One with several values fits if any does.
func (e evidence) clues(ctx context.Context, properties []property) ([]grounding.Clue, error) {
	var clues []grounding.Clue
	for _, p := range properties {
		values := slices.DeleteFunc(slices.Clone(p.Values), func(v value) bool { return v.written() == "" })
		clue, err := e.clue(ctx, p.PID, values)
		if err != nil {
			return nil, err
		}
		if len(values) > 0 {
			clues = append(clues, clue)
		}
	}
	return clues, nil
}

// clue reads a pid as the first that it can be of: an attribute of the types
// asked for, a relation, a neighbour's type, or a neighbour's attribute.
func (e evidence) clue(ctx context.Context, pid string, values []value) (grounding.Clue, error) {
	o := e.grounder.Ontology()
	var own, others []ownedAttribute
	for _, a := range attributesOf(o) {
		switch {
		case pid == a.id(), pid == a.Property && slices.Contains(e.types, a.owner):
			own = append(own, a)
		case pid == a.Property:
			others = append(others, a)
		}
	}
	switch relation := o.Relation(pid); {
	case len(own) > 0:
		return attributeClue(own, values), nil
	case relation != nil:
		ids, err := e.neighbours(ctx, e.farEnds(relation), values)
		return grounding.Clue{Text: pid, Relation: pid, Entities: ids}, err
	case o.Type(pid) != nil:
		ids, err := e.neighbours(ctx, []string{pid}, values)
		return grounding.Clue{Text: pid, Entities: ids}, err
	case len(others) > 0:
		return attributeClue(others, values), nil
	}
	return grounding.Clue{}, invalid("the property %.80q is no attribute, relation or type; /reconcile/suggest/property lists them", pid)
}

// farEnds returns the types that a relation may lead to from those asked for.
func (e evidence) farEnds(relation *ontology.Relation) []string {
	from, to := slices.Contains(e.types, relation.From), slices.Contains(e.types, relation.To)
	switch {
	case from && !to, relation.From == relation.To:
		return []string{relation.To}
	case to && !from:
		return []string{relation.From}
	}
	return []string{relation.From, relation.To}
}

// neighbours returns the ids that the values may mean. One that is nobody's name
// is taken as a key, so a neighbour that the graph lacks contradicts a known one.
func (e evidence) neighbours(ctx context.Context, types []string, values []value) ([]string, error) {
	var ids []string
	var names []grounding.Query
	for _, v := range values {
		written := v.written()
		id := cmp.Or(v.ID, written)
		switch typ, key := graphdb.SplitID(id); {
		case key != "" && slices.Contains(types, typ):
			ids = append(ids, id)
		case utf8.RuneCountInString(written) > longestName:
			return nil, invalid("a property's value is over the limit of %d characters", longestName)
		default: // also an entity of another service, which is known here only by its name
			names = append(names, grounding.Query{Text: written, Types: types})
		}
	}
	mentions, err := e.grounder.Match(ctx, names)
	for _, mention := range mentions {
		switch {
		case mention.Entity != "":
			ids = append(ids, mention.Entity)
		case len(mention.Open) > 0:
			ids = append(ids, mention.Open...)
		default:
			for _, typ := range types {
				ids = append(ids, graphdb.ID(typ, mention.Text))
			}
		}
	}
	return ids, err
}

type ownedAttribute struct {
	owner string
	*ontology.Attribute
}

// id is the pid that means this attribute whatever the query's types.
func (a ownedAttribute) id() string { return a.owner + "." + a.Property }

func attributesOf(o *ontology.Ontology) []ownedAttribute {
	var attributes []ownedAttribute
	for _, typ := range o.Types {
		for _, attribute := range typ.Attributes {
			attributes = append(attributes, ownedAttribute{typ.Name, attribute})
		}
	}
	return attributes
}

// attributeClue takes attributes of one name.
func attributeClue(attributes []ownedAttribute, values []value) grounding.Clue {
	clue := grounding.Clue{Text: attributes[0].Property, Property: attributes[0].Property}
	if len(attributes) == 1 {
		clue.Type = attributes[0].owner
	}
	for _, v := range values {
		clue.Values = append(clue.Values, v.written())
	}
	return clue
}

package profile

import (
	"maps"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/ontology"
)

// A reach is the entities of one type that stand in one sense to the
// contenders. Several routes may lead there: a village's city is one thing,
// whether it is reached directly or through the village's town.
type reach struct {
	to    *ontology.Type
	sense string
	// routes come shortest first for each type of contender.
	routes []*route
}

// A route leads from the contenders of one type. An empty path is the contenders themselves.
type route struct {
	from  string
	path  []graphdb.Step
	found map[string][]graphdb.Entity
}

// reachesFrom lists the contenders themselves, then what lies one and two
// outgoing relations away, then one incoming relation away.
func reachesFrom(o *ontology.Ontology, types []string) []*reach {
	var reaches []*reach
	add := func(from, to, sense string, path ...graphdb.Step) {
		at := slices.IndexFunc(reaches, func(r *reach) bool { return r.to.Name == to && r.sense == sense })
		if at < 0 {
			at, reaches = len(reaches), append(reaches, &reach{to: o.Type(to), sense: sense})
		}
		reaches[at].routes = append(reaches[at].routes, &route{from: from, path: path})
	}
	for _, typ := range types {
		add(typ, typ, "")
		for _, first := range outgoing(o, typ) {
			add(typ, first.To, senseOf(first), graphdb.Step{Relation: first.Name})
		}
		for _, first := range outgoing(o, typ) {
			for _, second := range outgoing(o, first.To) {
				add(typ, second.To, jointSense(o, first, second), graphdb.Step{Relation: first.Name}, graphdb.Step{Relation: second.Name})
			}
		}
		for _, way := range WaysRound(o, typ) {
			add(typ, way.Out.To, senseOf(way.Out), graphdb.Step{Relation: way.In.Name, Reverse: true}, graphdb.Step{Relation: way.Out.Name})
		}
		for _, relation := range o.Relations {
			if relation.To == typ {
				add(typ, relation.From, "from "+senseOf(relation), graphdb.Step{Relation: relation.Name, Reverse: true})
			}
		}
	}
	return reaches
}

// WayRound leads back along In to the places within a place, and along Out to what else they are in.
type WayRound struct{ In, Out *ontology.Relation }

// WaysRound says where a type of place lies that the ontology puts in nothing: a county is in the state that its towns are in.
func WaysRound(o *ontology.Ontology, typ string) []WayRound {
	isPlace := func(name string) bool { return o.Type(name) != nil && o.Type(name).Kind == ontology.Place }
	if !isPlace(typ) || len(outgoing(o, typ)) > 0 {
		return nil
	}
	var ways []WayRound
	for _, in := range o.Relations {
		if in.To != typ || !isPlace(in.From) {
			continue
		}
		for _, out := range outgoing(o, in.From) {
			onward := outgoing(o, out.To)
			within := slices.ContainsFunc(onward, func(r *ontology.Relation) bool { return r.To == typ })
			if isPlace(out.To) && len(onward) > 0 && !within {
				ways = append(ways, WayRound{in, out})
			}
		}
	}
	return ways
}

func outgoing(o *ontology.Ontology, typ string) []*ontology.Relation {
	var relations []*ontology.Relation
	for _, relation := range o.Relations {
		if relation.From == typ {
			relations = append(relations, relation)
		}
	}
	return relations
}

// senseOf is equal for relations that mean the same: by their terms, or failing those their edge type.
func senseOf(relation *ontology.Relation) string {
	if len(relation.Terms) == 0 {
		return "edge " + relation.EdgeType
	}
	var sense []string
	for _, language := range slices.Sorted(maps.Keys(relation.Terms)) {
		sense = append(append(sense, language+":"), relation.Terms[language]...)
	}
	return strings.Join(sense, " ")
}

// jointSense is the sense of two relations in a row. A place within a place is
// wherever that one is, so there the first step adds nothing; a manager's
// manager is someone else.
func jointSense(o *ontology.Ontology, first, second *ontology.Relation) string {
	betweenPlaces := o.Type(first.From).Kind == ontology.Place && o.Type(first.To).Kind == ontology.Place
	sameWords := senseOf(first) == senseOf(second) && first.To != second.To && first.From != first.To
	if betweenPlaces || sameWords {
		return senseOf(second)
	}
	return senseOf(first) + " then " + senseOf(second)
}

// reached returns one contender's entities in this reach, and whether any route starts from its type.
func (r *reach) reached(contender graphdb.Entity) (entities []graphdb.Entity, applies bool) {
	for _, route := range r.routes {
		if route.from != contender.Type {
			continue
		}
		if len(route.path) == 0 {
			return []graphdb.Entity{contender}, true
		}
		applies = true
		for _, entity := range route.found[contender.Key] {
			if !slices.ContainsFunc(entities, func(e graphdb.Entity) bool { return e.Key == entity.Key }) {
				entities = append(entities, entity)
			}
		}
	}
	return entities, applies
}

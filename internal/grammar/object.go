package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/ontology"
	"grounder/query"
)

// on makes the set the object of a link: what the host has, belongs to or is compared with.
func (a *Ask) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	switch {
	case a.Of.Rank != nil && len(a.Of.Rank.Order) == 0, a.apiece == always:
		return nil
	case a.next != nil:
		return joined{and, a.with(func(a *Ask) { a.next = nil }), a.next}.on(s, host, link)
	case a.each && opposites[link.op] != "":
		return s.compareWith(host, link, a.with(func(a *Ask) { a.each = false }))
	case a.each:
		return grouping{a.with(func(a *Ask) { a.each = false })}.on(s, host, link)
	case link.gauge != nil || link.op != "":
		return s.compareWith(host, link, a)
	case a.possessed && a.isBare() && host.seeksBest() && !link.has:
		return grouping{a.with(func(a *Ask) { a.possessed = false })}.on(s, host, link) // "The best paid in their department".
	case link.scale != nil && link.senses == nil && a.isSet():
		return nil // What "costs" leads to is an amount.
	case !a.isSet():
		return s.among(host, link, a)
	case a.possessed && link.has && len(a.Names()) == 0:
		return nil // "With their city" asks to see it.
	case a.pointed && a.Of.Type == host.Of.Type && link.joins && !host.implied && len(link.senses) == 0:
		return nil
	}
	if shared := s.sharing(host, a, link); shared != nil {
		return shared
	}
	return bind(s.waysTo(host, a, link), func(w way) []Priced[*Ask] {
		if len(w.steps) == 0 {
			return bind(s.identify(w.host, a, w.start), func(made *Ask) []Priced[*Ask] {
				if link.joins && !isNamed(a.Of) {
					made.object, made.everything = a.Of.Type, made.everything || a.every
				}
				return free(made)
			})
		}
		return bind(s.whereAt(w.host, w.route, link, s.contest(w.host, w.route, a.Of)), func(made *Ask) []Priced[*Ask] {
			made.object, made.continues, made.buried = a.Of.Type, made.continues || a.continues, link.joins && !isNamed(a.Of)
			return s.weighed(made, a, w.route, link)
		})
	})
}

// weighed judges how well a link's word suits the way that it was taken for.
func (s *Scope) weighed(made, object *Ask, r route, link Link) []Priced[*Ask] {
	maker := s.Type(object.Of.Type).Kind != "" || s.toOne(r.steps) && s.Type(made.Of.Type).Kind == ""
	made.everything = made.everything || object.every
	switch {
	case object.every && object.isBare() && (link.senses != nil || link.unknown || link.agent || link.has) && !s.toOne(r.steps), link.agent && !maker:
		return nil
	case link.agent && object.isBare():
		return at(made, strain(guess.Loose))
	case made.sought:
		return at(made, s.fitOfSought(r, link))
	}
	return free(made)
}

// fitOfSought favours, for "who", the one who did it: the verb's own end of the relation, or else the object's one maker.
func (s *Scope) fitOfSought(r route, link Link) price {
	first := r.steps[0]
	relation := s.Relation(first.Relation)
	switch {
	case relation == nil:
		return price{}
	case relation.From == relation.To && len(r.steps) == 1:
		return strain(-guess.Marked)
	case link.unknown && (!first.Reverse || s.Pairs(relation)), len(r.steps) > 1 && !s.isEvent(first.Type) && !s.joins(first.Type):
		return strain(guess.Loose)
	case !namesRelation(sensesOf(link)):
		return price{}
	}
	for _, sense := range link.senses {
		if sense.it.Relation == first.Relation && first.Reverse == (sense.it.Far != link.flipped) {
			return price{}
		}
	}
	if link.flipped && len(r.steps) > 1 && (s.trades(relation) || s.Pairs(relation)) {
		return strain(guess.Marked)
	}
	return strain(guess.Loose)
}

// trades reports whether a relation is one that a verb of buying stands for.
func (x *Lexer) trades(relation *ontology.Relation) bool {
	return slices.ContainsFunc(x.Lattice.Vocabulary().Verb("buy"), func(sense lex.Sense) bool { return sense.Relation == relation.Name })
}

func sensesOf(link Link) []lex.Sense {
	var senses []lex.Sense
	for _, sense := range link.senses {
		senses = append(senses, sense.it)
	}
	return senses
}

// way is a route to an object, and the host once the route has used up its role.
type way struct {
	route
	host *Ask
}

// bothNamed makes up for one relation of a way whose two ends the sentence has named.
func bothNamed(r route) price {
	if len(r.steps) == 0 {
		return price{}
	}
	return strain(-guess.Hop)
}

// waysTo returns the ways from a host to a set, by the link's word or by either's noun.
func (fs filters) waysTo(host, object *Ask, link Link) []Priced[way] {
	from, to := host.Of.Type, object.Of.Type
	ways := func(host *Ask, routes []Priced[route]) []Priced[way] {
		return bind(routes, func(r route) []Priced[way] {
			if host.implied && len(r.steps) > 0 {
				return at(way{r, host}, strain(guess.Marked-guess.Hop))
			}
			return at(way{r, host}, bothNamed(r))
		})
	}
	if len(link.senses) > 0 && object.role != nil && from != to {
		link.senses = nil
	}
	switch {
	case len(link.senses) > 0:
		routes := fs.along(from, to, link)
		return ways(host, slices.DeleteFunc(routes, func(r Priced[route]) bool { return len(r.it.steps) == 0 && !host.implied && len(r.it.start) == 0 }))
	case object.role != nil && (link.joins || from != to):
		return ways(host, fs.alongSense(from, to, *object.role, true))
	case host.role != nil && (link.joins || from != to):
		if routes := fs.alongSense(from, to, *host.role, false); routes != nil {
			return ways(host.with(func(a *Ask) { a.role = nil }), routes)
		}
	}
	if from != to || !link.joins || host.implied || fs.showsValues(host) && !isNamed(object.Of) {
		return ways(host, fs.towards(from, to, link))
	}
	return ways(host, fs.across(from, to))
}

// identify takes two phrases for the same entities: "the customer Acme".
func (fs filters) identify(host, other *Ask, said []query.Cond) []Priced[*Ask] {
	if other.Of.Rank != nil && host.Of.Rank != nil {
		return nil
	}
	return bind(fs.where(host, Link{}, added(said, other.Of.Where...)...), func(made *Ask) []Priced[*Ask] {
		if other.Of.Rank != nil {
			made.Of.Rank = other.Of.Rank
		}
		if made.role == nil {
			made.role = other.role
		}
		made.implied, made.continues = host.implied && !isNamed(other.Of) && other.Of.Rank == nil, host.continues || other.continues
		return free(made)
	})
}

// contest returns the set that a host's object is. "Which customer in Peru placed the latest order" ranks only their orders.
func (fs filters) contest(host *Ask, r route, object query.Set) query.Set {
	if object.Rank == nil || len(host.Of.Where) == 0 || slices.ContainsFunc(r.steps, func(step query.Step) bool { return !step.Reverse }) {
		return object
	}
	object.Where = added(object.Where, turned(host.Of, r.steps).Where...)
	return object
}

// among keeps the members whose value is one of a question's: "customers with the most common status".
func (s *Scope) among(host *Ask, link Link, values *Ask) []Priced[*Ask] {
	if len(values.Show) != 1 || values.Top == 0 && len(values.Having) == 0 || values.hasFigure() {
		return nil
	}
	link.op = query.In
	return s.compareWith(host, link, values)
}

// Apposed says that a set is the one of some name or value: "the customer Acme", "room 111".
func Apposed(s *Scope, kind Nominal, which Modifier) []Priced[*Ask] {
	return eachAsk(s, kind, func(host *Ask) []Priced[*Ask] {
		if named, is := which.(*Ask); is && named.Of.Type != host.Of.Type || !host.isSet() {
			return nil
		}
		if bound, is := which.(*Bound); is && bound.number != nil && host.plural {
			return nil
		}
		return which.on(s, host, Link{naming: true})
	})
}

type identity struct{ what Nominal }

func (identity) meaning() {}

// Is says that the host is something, and not merely related to it.
func Is(_ *Scope, n Nominal) []Priced[Modifier] { return free[Modifier](identity{n}) }

func (i identity) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	set, is := i.what.(*Ask)
	if !is || set.Of.Type != host.Of.Type && link.gauge == nil && !isNamed(set.Of) && (host.sought || !s.isRoleOf(set.Of.Type, host.Of.Type)) {
		return nil
	}
	return i.what.on(s, host, link)
}

// isRoleOf reports whether one type says what some members of another are: the athletes among people.
func (d *Domain) isRoleOf(role, typ string) bool {
	isPerson := d.Type(typ).Kind == ontology.Person || newField(&ontology.Attribute{Property: typ}, nil).says([]string{"people", "person"}) >= 0
	return isPerson && d.Type(role).Kind != ontology.Person
}

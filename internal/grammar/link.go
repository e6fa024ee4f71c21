package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/query"
)

// Link is the words between a set and what is said of it: a verb, a preposition, a field or a comparison.
// It is handed down to whatever it stands before, through any "and", "or" and "not".
type Link struct {
	// senses are what a verb may speak of. One of them must be used.
	senses []Priced[lex.Sense]
	// flipped says that the host is the verb's object.
	flipped bool
	// joins says that a word stands between the two, so that they are different things.
	joins bool
	// has says that the word is "have" or "with".
	has bool
	// gauge is the value that is compared, and op how.
	gauge Nominal
	op    query.Op
	scale *Scale
	// prefer holds words of the fields that a preposition points at.
	prefer []string
	// naming says that what follows is what the host is called.
	naming bool
	// sameEvent says that what follows is said of the things that the host has just been linked to.
	sameEvent bool
	// or is another verb that may hold in this one's place.
	or *Link
	// span is where the words stand, for what is guessed of them.
	span span
}

func (Link) meaning() {}

// Joining is a word that links and says no more: "of", "with". It may prefer the fields that have one of some words.
func Joining(prefer ...string) Link { return Link{joins: true, prefer: prefer} }

// Comparing is a comparison, perhaps on a scale: "over", "older than".
func Comparing(op query.Op, scale *Scale) Link { return Link{op: op, scale: scale} }

// Having is "have" or "with".
var Having = Link{joins: true, has: true}

// Naming is "called".
var Naming = Link{naming: true}

// under returns the link as it holds inside an outer one.
func (l Link) under(outer Link) Link {
	if l.senses == nil {
		l.senses, l.flipped = outer.senses, outer.flipped != l.flipped
	}
	if l.gauge == nil {
		l.gauge = outer.gauge
	}
	if l.op == "" {
		l.op = outer.op
	}
	if l.scale == nil {
		l.scale = outer.scale
	}
	if l.prefer == nil {
		l.prefer = outer.prefer
	}
	l.has = l.has || outer.has
	l.joins, l.naming, l.sameEvent = l.joins || outer.joins, l.naming || outer.naming, l.sameEvent || outer.sameEvent
	return l
}

type linked struct {
	link Link
	what Modifier
}

func (linked) meaning() {}

func (l linked) on(s *Scope, host *Ask, outer Link) []Priced[*Ask] {
	if l.link.senses != nil && outer.senses != nil || l.link.op != "" && outer.op != "" {
		return nil
	}
	if l.link.gauge != nil && outer.gauge != nil {
		return nil
	}
	return l.what.on(s, host, l.link.under(outer))
}

// Linked puts a link before what it leads to.
func Linked(s *Scope, link Link, m Modifier) []Priced[Modifier] {
	link.span = s.span
	if other := link.or; other != nil {
		link.or = nil
		return free[Modifier](joined{or, linked{link, m}, linked{*other, m}})
	}
	return free[Modifier](linked{link, m})
}

// Chained makes one link of two: a verb and its preposition.
func Chained(_ *Scope, first, second Link) []Priced[Link] {
	if first.senses != nil && second.senses != nil {
		return nil
	}
	return free(second.under(first))
}

// Flipped turns a verb round, for the passive and for a clause whose object is the host.
func Flipped(_ *Scope, link Link) []Priced[Link] {
	link.flipped = !link.flipped
	return free(link)
}

// Measured says a bound of a value: "age over 20", "more than two orders".
func Measured(s *Scope, gauge Nominal, bound Modifier) []Priced[Modifier] {
	if b, is := leaf(bound).(*Bound); is && !b.suits(s, gauge) {
		return nil
	}
	return Linked(s, Link{gauge: gauge}, bound)
}

// Whose says something of a field, or of a related set: "whose status is open", "whose manager is Kim".
func Whose(s *Scope, n Nominal, m Modifier) []Priced[Modifier] {
	if set, is := n.(*Ask); is && set.isSet() {
		return bind(Narrow(s, set, m), func(made *Ask) []Priced[Modifier] { return Linked(s, Joining(), made) })
	}
	return Measured(s, n, m)
}

// happened is a verb with no object: "customers who ordered", "orders that were shipped".
type happened struct{}

func (happened) meaning() {}

// Happened says a verb by itself. Only a verb that the ontology knows can stand so.
func Happened(s *Scope, link Link) []Priced[Modifier] {
	if link.senses == nil {
		return nil
	}
	return Linked(s, link, happened{})
}

func (happened) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	return few(bind(link.senses, func(sense lex.Sense) []Priced[*Ask] {
		var end string
		switch f := s.fieldOf(sense.Meaning); {
		case sense.Concept != "":
			end = s.Concept(sense.Concept).Type
		case sense.Value != "" || sense.Field == "" && sense.Type != "":
			end = sense.Type
		case f != nil && f.isDate() && f.typ == host.Of.Type:
			return charge(s.where(host, link, present(f.Property)), strain(guess.Slight))
		case f != nil || sense.Relation == "":
			return nil
		default:
			return s.hasRelation(host, sense, link)
		}
		return bind(s.alongSense(host.Of.Type, end, sense, link.flipped), func(r route) []Priced[*Ask] {
			return s.whereAt(host, r, link, query.Set{})
		})
	}))
}

// hasRelation keeps the members that stand in a relation to anything.
func (s *Scope) hasRelation(host *Ask, sense lex.Sense, link Link) []Priced[*Ask] {
	relation := s.Relation(sense.Relation)
	routes := slices.Concat(s.alongSense(host.Of.Type, relation.To, sense, link.flipped), s.alongSense(host.Of.Type, relation.From, sense, link.flipped))
	return bind(cheapest(routes, 1, 0), func(r route) []Priced[*Ask] {
		return charge(s.whereAt(host, r, link, query.Set{}), strain(guess.Marked-guess.Hop))
	})
}

func present(property string) query.Cond {
	return query.Cond{Not: &query.Cond{Compare: &query.Compare{Column: query.Column{Field: property}, Op: query.Missing}}}
}

// Verb is the link for a verb with some senses, or nothing if it has none.
func (s *Scope) Verb(from, to int, senses []lex.Sense) []Priced[Link] {
	senses = slices.DeleteFunc(slices.Clone(senses), func(sense lex.Sense) bool { return !s.affords(sense) })
	if len(senses) == 0 {
		return nil
	}
	options, least := priced(span{from, to}, senses)
	return at(Link{joins: true, senses: options}, least)
}

// AnyVerb is the link for a verb that the ontology lacks.
func (s *Scope) AnyVerb(from, to int) []Priced[Link] {
	return at(Joining(), guessing(span{from, to}, guess.Link))
}

// Speaking is a link for a verb that speaks of a scale, as "costs" does of money.
func Speaking(scale *Scale) Link { return Link{joins: true, scale: scale} }

// Passively joins a participle and its preposition. Only "by" leads to who did it; the voice of "located in" says nothing.
func Passively(s *Scope, verb, preposition Link) []Priced[Link] {
	verb.flipped = true
	return Chained(s, verb, preposition)
}

// EitherLink is "A or B" of two verbs, which holds if either does.
func EitherLink(_ *Scope, a, b Link) []Priced[Link] {
	if a.or != nil {
		return nil
	}
	a.or = &b
	return free(a)
}

// Gauging gives a comparison the value that it is about: "a higher price".
func Gauging(_ *Scope, comparison Link, gauge Nominal) []Priced[Link] {
	comparison.gauge = gauge
	return free(comparison)
}

// Containing says that a text is somewhere in a field.
func Containing(s *Scope, gauge Nominal, text Modifier) []Priced[Modifier] {
	return Linked(s, Link{gauge: gauge, op: query.Contains}, text)
}

package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/internal/schema"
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
	// spends says that the verb is one of money changing hands.
	spends bool
	// agent says that it is a bare "by", and unknown a verb that the ontology lacks.
	agent, unknown bool
	// gauge is the value that is compared, and op how.
	gauge Nominal
	op    query.Op
	scale *Scale
	// prefer holds words of the fields that a preposition points at.
	prefer, avoid []string
	// ofAmounts and ofTimes say that a comparison's word is one for the one, and not for the other: "more than", "after".
	ofAmounts, ofTimes bool
	// naming says that what follows is what the host is called.
	naming bool
	// sameEvent says that what follows is said of the things that the host has just been linked to.
	sameEvent bool
	// extreme picks the last or the first of the verb's dates.
	extreme query.Figure
	// or is another verb that may hold in this one's place.
	or *Link
	// span is where the words stand, for what is guessed of them.
	span span
}

func (Link) meaning() {}

// Joining is a word that links and says no more: "of", "with". It may prefer the fields that have one of some words.
func Joining(prefer ...string) Link { return Link{joins: true, prefer: prefer} }

// Avoiding returns the link as one that does not lead to fields with some words: "from" is no destination.
func (l Link) Avoiding(words ...string) Link {
	l.avoid = words
	return l
}

// Comparing is a comparison, perhaps on a scale: "over", "older than".
func Comparing(op query.Op, scale *Scale) Link { return Link{op: op, scale: scale} }

// OfAmounts returns a comparison as one that no period follows unless a field is named: "more than 2000" is no year.
func (l Link) OfAmounts() Link {
	l.ofAmounts = true
	return l
}

// OfTimes returns a comparison as one that is seldom said of an amount.
func (l Link) OfTimes() Link {
	l.ofTimes = true
	return l
}

// Agent is "by".
var Agent = Link{joins: true, agent: true}

// Having is "have" or "with".
var Having = Link{joins: true, has: true}

// Totalling is "in total" after a bound.
var Totalling = Link{spends: true}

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
		l.op, l.ofAmounts, l.ofTimes = outer.op, outer.ofAmounts, outer.ofTimes
	}
	if l.scale == nil {
		l.scale = outer.scale
	}
	if l.prefer == nil {
		l.prefer, l.avoid = outer.prefer, outer.avoid
	}
	l.spends = l.spends || outer.spends
	l.has, l.agent, l.unknown = l.has || outer.has, l.agent && !outer.joins, l.unknown || outer.unknown && l.gauge == nil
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
	if unit, is := l.link.gauge.(Columns); l.link.gauge != nil && outer.gauge != nil || is && outer.agent && unit[0].bucket != "" {
		return nil
	}
	made := l.what.on(s, host, l.link.under(outer))
	if dates := s.dateSenses(l.link); dates != nil {
		for i := range made {
			made[i].it = made[i].it.with(func(a *Ask) { a.dated = dates })
		}
	}
	return made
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

// Stranded is [Flipped] for a verb whose object has gone before it. With "by" it is a passive, whose host is the one who did it.
func Stranded(s *Scope, link Link) []Priced[Link] {
	if s.Lattice.Tokens[s.span.to-1].Key == "by" {
		return free(link)
	}
	return Flipped(s, link)
}

// Measured says a bound of a value: "age over 20", "more than two orders".
func Measured(s *Scope, gauge Nominal, bound Modifier) []Priced[Modifier] {
	if b, is := leaf(bound).(*Bound); is && !b.suits(gauge) {
		return nil
	}
	return Linked(s, Link{gauge: gauge}, bound)
}

// Whose says something of a field, or of a related set: "whose status is open", "whose manager is Kim".
func Whose(s *Scope, n Nominal, m Modifier) []Priced[Modifier] {
	if set, is := n.(*Ask); is && set.isSet() {
		if set.Of.Rank != nil {
			return nil
		}
		return append(s.figureOver(set, m), bind(Narrow(s, set, m), func(made *Ask) []Priced[Modifier] { return Linked(s, Joining(), made) })...)
	}
	return Measured(s, n, m)
}

// figureOver takes an average or a total that is said of a set as one over its members: "whose players have an average age under 27".
func (s *Scope) figureOver(set *Ask, m Modifier) []Priced[Modifier] {
	over := func(gauge Nominal, with func(Nominal) Modifier) []Priced[Modifier] {
		columns, are := gauge.(Columns)
		if !are || columns[0].figure != query.Average && columns[0].figure != query.Sum {
			return nil
		}
		return bind(Owned(s, columns, set), func(figure *Ask) []Priced[Modifier] { return free(with(figure)) })
	}
	switch m := m.(type) {
	case *Best:
		return over(m.gauge, func(figure Nominal) Modifier { return m.with(func(b *Best) { b.gauge = figure })[0].it })
	case linked:
		if m.link.gauge == nil && m.link.senses == nil {
			return s.figureOver(set, m.what)
		}
		return over(m.link.gauge, func(figure Nominal) Modifier {
			m.link.gauge = figure
			return m
		})
	}
	return nil
}

// happened is a verb with no object: "customers who ordered", "orders that were shipped".
type happened struct {
	// cutShort says that a preposition follows, which more likely leads to the verb's object.
	cutShort bool
}

func (happened) meaning() {}

// Happened says a verb by itself. Only a verb that the ontology knows can stand so.
func Happened(s *Scope, link Link) []Priced[Modifier] {
	if link.senses == nil {
		return nil
	}
	next := s.Lattice.Tokens[min(s.span.to, s.whole.to-1)].Key
	return Linked(s, link, happened{s.span.to < s.whole.to && slices.Contains([]string{"by", "to", "with"}, next)})
}

func (h happened) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if h.cutShort {
		return charge(happened{}.on(s, host, link), strain(guess.Loose))
	}
	return few(bind(link.senses, func(sense lex.Sense) []Priced[*Ask] {
		var end string
		switch f := s.fieldOf(sense.Meaning); {
		case sense.Concept != "":
			end = s.Concept(sense.Concept).Type
		case sense.Value != "" || sense.Field == "" && sense.Type != "":
			end = sense.Type
		case f != nil && f.isDate() && f.typ == host.Of.Type:
			return charge(s.where(host, link, present(f.Property)), strain(guess.Marked))
		case f != nil || sense.Relation == "" || len(s.datesOf(nil, &Bound{period: &lang.Period{}}, link)) > 0:
			return nil
		default:
			return s.hasRelation(host, sense, link)
		}
		if state := sense.Concept+sense.Value != ""; state != (end == host.Of.Type) && (!state || !host.implied && link.flipped) {
			return nil
		}
		return bind(s.alongSense(host.Of.Type, end, sense, link.flipped), func(r route) []Priced[*Ask] {
			return bind(s.whereAt(host, r, link, query.Set{}), func(made *Ask) []Priced[*Ask] {
				made.buried = len(r.steps) > 0
				return at(made, bothNamed(r))
			})
		})
	}))
}

// hasRelation keeps the members that stand in a relation to anything.
func (s *Scope) hasRelation(host *Ask, sense lex.Sense, link Link) []Priced[*Ask] {
	relation := s.Relation(sense.Relation)
	routes := slices.Concat(s.alongSense(host.Of.Type, relation.To, sense, link.flipped), s.alongSense(host.Of.Type, relation.From, sense, link.flipped))
	return bind(cheapest(routes, 1, 0), func(r route) []Priced[*Ask] {
		return bind(s.whereAt(host, r, link, query.Set{}), func(made *Ask) []Priced[*Ask] {
			if made.buried = true; isNamed(host.Of) || host.Of.Rank != nil || host.buried {
				return at(made, strain(guess.Loose))
			}
			return at(made, strain(guess.Clear-guess.Hop))
		})
	})
}

func present(property string) query.Cond {
	return query.Cond{Not: &query.Cond{Compare: &query.Compare{Column: query.Column{Field: property}, Op: query.Missing}}}
}

// Verb is the link for a verb with some senses, or nothing if it has none.
func (s *Scope) Verb(from, to int, senses []lex.Sense) []Priced[Link] {
	isRelation := namesRelation(senses) // Then "located" is no guess at the concept "location".
	senses = slices.DeleteFunc(slices.Clone(senses), func(sense lex.Sense) bool {
		return !s.affords(sense) || isRelation && sense.Concept != "" && sense.Guess.Value > 0
	})
	if len(senses) == 0 {
		return nil
	}
	options, least := priced(span{from, to}, senses)
	for i, option := range options {
		if option.it.Guess.Name == guess.Derived.Name && option.it.Field == "" && s.dateSenses(Link{senses: options}) != nil {
			options[i].price.total += guess.Distant
		}
		others := slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Value == "" && sense.Guess.Value <= guess.Partial.Value })
		if option.it.Value != "" && others || namesRelation(senses) && option.it.Type != "" && option.it.Field == "" {
			options[i].price.total += guess.Clear
		}
	}
	return at(Link{joins: true, senses: options}, least)
}

func namesRelation(senses []lex.Sense) bool {
	return slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Relation != "" && sense.Field == "" && sense.Guess.Value == 0 })
}

// AnyVerb is the link for a verb that the ontology lacks, or that has other senses only by a guess.
func (s *Scope) AnyVerb(from, to int, senses []lex.Sense) []Priced[Link] {
	cost := guessing(span{from, to}, guess.Link)
	if namesRelation(senses) {
		cost.total += guess.Loose + guess.Loose
	} else if len(senses) > 0 && cheapestSense(senses) <= guess.Partial.Value {
		cost.total += guess.Marked
	}
	return at(Link{joins: true, unknown: true}, cost)
}

// DoubtfulVerb is [Scope.AnyVerb] for a verb that may stand for a state, such as "won". It is always confirmed.
func (s *Scope) DoubtfulVerb(from, to int) []Priced[Link] {
	return at(Link{joins: true, unknown: true}, guessing(span{from, to}, guess.State))
}

// Speaking is a link for a verb that speaks of a scale, as "costs" does of money.
func Speaking(scale *Scale) Link { return Link{joins: true, scale: scale} }

// Passively joins a participle and its preposition. Only "by" leads to who did it; the voice of "located in" says nothing.
func Passively(s *Scope, verb, preposition Link) []Priced[Link] {
	verb.flipped, verb.senses = true, slices.Clone(verb.senses)
	for i, sense := range verb.senses {
		if relation := s.Relation(sense.it.Relation); relation != nil && relation.From == relation.To && !preposition.agent {
			verb.senses[i].it.Far = true
		}
	}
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

// Theirs reads "that they joined" as tying a phrase to something earlier in its sentence. Of a field's word it picks the field that the verb speaks of.
func Theirs(s *Scope, n Nominal, verb Link) []Priced[Nominal] {
	columns, are := n.(Columns)
	if !are {
		if a := n.(*Ask); a.next != nil || slices.ContainsFunc(verb.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Concept != "" || sense.it.Value != "" }) {
			return nil
		}
		return charge(Possessed(s, n), strain(guess.Slight))
	}
	last := len(columns) - 1
	spoken := slices.DeleteFunc(slices.Clone(columns[last].options), func(o Priced[option]) bool {
		return o.it.field == nil || !slices.ContainsFunc(verb.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Meaning == o.it.field.meaning() })
	})
	if len(spoken) == 0 {
		if verb.senses != nil {
			return nil
		}
		return at(n, strain(guess.Slight))
	}
	columns = slices.Clone(columns)
	columns[last].options, columns[last].id = spoken, mix(columns[last].id, 1)
	return at[Nominal](columns, strain(-guess.Partial.Value))
}

// Involved says an unknown verb with no object of the things that can happen to a host: "services that were used". It is always confirmed.
func Involved(s *Scope, link Link) []Priced[Modifier] {
	if link.senses != nil || link.scale != nil || !s.guessing {
		return nil
	}
	return free[Modifier](involved{s.span})
}

type involved struct{ span span }

func (involved) meaning() {}

func (v involved) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	var all []Priced[*Ask]
	for _, hop := range s.Hops(host.Of.Type) {
		if hop.Reverse && !host.implied && !s.Type(hop.End()).Named() {
			meaning := lex.Sense{Meaning: request.Meaning{Type: hop.End()}, Guess: guess.Related}
			all = append(all, charge(s.where(host, link, reaching(stepsOf(schema.Path{hop}))), taking(v.span, meaning))...)
		}
	}
	return all
}

// Spending marks verbs such as "spent", whose "most" is a sum of money and not a count.
func Spending(links []Priced[Link]) []Priced[Link] {
	for i := range links {
		links[i].it.spends = true
	}
	return links
}

// Valued is [Measured] for a bound that follows its field. After a set it would describe the members, and not count them.
func Valued(s *Scope, gauge Nominal, bound Modifier) []Priced[Modifier] {
	if set, is := gauge.(*Ask); is && set.isSet() {
		return nil
	}
	return Measured(s, gauge, bound)
}

// OnlyLinks makes nothing of a word that says no more than that two things belong together.
func OnlyLinks(_ *Scope, link Link) []Priced[Meaning] {
	if link.senses != nil && !slices.ContainsFunc(link.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Concept+sense.it.Value == "" }) {
		return nil
	}
	return free[Meaning](nil)
}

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
		ofOne := bind(Narrow(s, set, m), func(made *Ask) []Priced[Modifier] { return Linked(s, Joining(), made) })
		if l, is := m.(linked); is && l.link.spends && l.link.senses == nil {
			ofOne = nil
		}
		return append(s.figureOver(set, m), ofOne...)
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
		if counted, is := m.gauge.(*Ask); is && counted.isSet() && set.isBare() && set.plural {
			return at[Modifier](m, strain(-guess.Slight)) // "The wing whose rooms hold the most beds" counts them all.
		}
		gauge := m.gauge
		if columns, are := gauge.(Columns); are && columns[0].figure == "" && set.plural && m.scale != nil && m.scale.Counts && !m.scale.Any {
			gauge = summed(gauge)
		}
		return over(gauge, func(figure Nominal) Modifier { return m.with(func(b *Best) { b.gauge = figure })[0].it })
	case linked:
		if best, is := m.what.(*Best); is && best.gauge == nil && best.scale != nil && best.scale.Counts && !best.scale.Any && set.isBare() && set.plural {
			return at[Modifier](m, strain(-guess.Slight))
		}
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

// Speaking is a link for a verb that speaks of a scale, as "costs" does of money.
func Speaking(scale *Scale) Link { return Link{joins: true, scale: scale} }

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
		if a := n.(*Ask); a.next != nil || a.buried || len(a.Order) > 0 || slices.ContainsFunc(verb.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Concept != "" || sense.it.Value != "" }) {
			return nil
		}
		return charge(Possessed(s, n), strain(guess.Slight))
	}
	last := len(columns) - 1
	spoken := slices.DeleteFunc(slices.Clone(columns[last].options), func(o Priced[option]) bool {
		return o.it.field == nil || !slices.ContainsFunc(verb.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Meaning == o.it.field.meaning() })
	})
	if len(spoken) == 0 {
		spoken = s.spokenBy(verb, columns[last])
	}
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

// spokenBy returns the fields that a verb speaks of and that have a column's word, though the word by itself is another field's whole term.
func (s *Scope) spokenBy(verb Link, c column) []Priced[option] {
	return bind(verb.senses, func(sense lex.Sense) []Priced[option] {
		f := s.fieldOf(sense.Meaning)
		if f == nil || len(c.options) == 0 || c.options[0].it.field == nil || f.says(c.options[0].it.field.words) < 0 {
			return nil
		}
		return free(option{field: f})
	})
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

// AddingUp is "add up to": what it ranks or compares by is a sum.
func AddingUp(s *Scope, m Modifier) []Priced[Modifier] {
	switch said := m.(type) {
	case *Best:
		m = said.with(func(b *Best) { b.gauge = summed(b.gauge) })[0].it
	case linked:
		said.link.gauge = summed(said.link.gauge)
		m = said
	}
	return charge(Linked(s, Totalling, m), guessing(s.span, guess.InTotal))
}

func summed(gauge Nominal) Nominal {
	if columns, are := gauge.(Columns); are {
		return columns.with(func(c *column) { c.figure = query.Sum })
	}
	return gauge
}

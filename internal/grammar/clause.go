package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/query"
)

// The constructors for a language whose verb comes last, and whose particles let its nouns stand in any order.

// Case is what a particle says of a noun.
type Case uint8

// The cases.
const (
	Unmarked Case = iota
	Subject
	Topic
	Object
	Oblique
	// Time is a period, and Degree how much or how often.
	Time
	Degree
	// Aside is said of the host, and not of the verb: a grouping.
	Aside
)

// Arguments are the nouns and adverbs that wait for their verb.
type Arguments []argument

func (Arguments) meaning() {}

type argument struct {
	what Modifier
	role Case
	// sought marks what a question word stands for.
	sought bool
}

func (args Arguments) has(role Case) bool {
	return slices.ContainsFunc(args, func(a argument) bool { return a.role == role })
}

// As gives a phrase a case.
func As[T Modifier](role Case) func(*Scope, T) []Priced[Arguments] {
	return func(_ *Scope, m T) []Priced[Arguments] { return free(Arguments{{what: m, role: role}}) }
}

// Under is "under somebody", by the hierarchy that the vocabulary has for a word.
func Under(word string) func(*Scope, *Ask) []Priced[Arguments] {
	return func(s *Scope, boss *Ask) []Priced[Arguments] {
		return bind(s.Verb(s.span.from, s.span.to, s.Lattice.Vocabulary().Verb(word)), func(link Link) []Priced[Arguments] {
			return free(Arguments{{what: linked{link, boss}, role: Oblique}})
		})
	}
}

// MoreArguments joins the arguments of one verb. Two nouns with no particle between them are more likely one phrase.
func MoreArguments(_ *Scope, first, rest Arguments) []Priced[Arguments] {
	const most = 4
	all := slices.Concat(first, rest)
	last := first[len(first)-1]
	if len(all) > most || first.has(Degree) && rest.has(Degree) {
		return nil
	}
	if last.role == Unmarked && rest[0].role < Time && !rest[0].sought {
		return at(all, strain(guess.Loose))
	}
	return free(all)
}

// Quantified is a noun with its degree before it: "three or more orders", "the most orders".
func Quantified(_ *Scope, degree Modifier, a *Ask) []Priced[Arguments] {
	b, isBound := leaf(degree).(*Bound)
	best, isBest := degree.(*Best)
	if isNamed(a.Of) || isBest && !best.scale.Counts || isBound && b.number != nil && b.number.Unit != "" && !countsThings(b) {
		return nil
	}
	return free(Arguments{{what: a, role: Object}, {what: degree, role: Degree}})
}

// Deed is a verb, before it has met its arguments.
type Deed struct {
	link            Link
	denied, passive bool
	// unknown marks a verb that is only guessed to be a link, and mayDescribe one whose form could be an adjective's.
	unknown, mayDescribe bool
}

func (Deed) meaning() {}

// The verbs that only link, or deny a link: "has", "has no".
var (
	Linking = Deed{link: Joining()}
	Lacking = Deed{link: Joining(), denied: true}
)

// Speaking returns the verb as one that speaks of a scale.
func (d Deed) Speaking(scale *Scale) Deed {
	d.link.scale = scale
	return d
}

// Deeds is the verb with some senses, or nothing if it has none.
func (x *Lexer) Deeds(from, to int, senses []lex.Sense) []Priced[Deed] {
	return bind(x.Verb(from, to, senses), func(link Link) []Priced[Deed] {
		link.span = span{from, to}
		return free(Deed{link: link})
	})
}

// UnknownDeed is a verb that the ontology lacks. acts says that its form is no adjective's.
func (x *Lexer) UnknownDeed(from, to int, acts bool) []Priced[Deed] {
	return bind(x.AnyVerb(from, to, nil), func(link Link) []Priced[Deed] {
		link.span = span{from, to}
		return free(Deed{link: link, unknown: true, mayDescribe: !acts})
	})
}

// Denied is a verb with "not".
func Denied(_ *Scope, d Deed) []Priced[Deed] {
	d.denied = !d.denied
	return free(d)
}

// Suffered is a verb in the passive.
func Suffered(_ *Scope, d Deed) []Priced[Deed] {
	d.passive = true
	return free(d)
}

// Unargued says a verb by itself: "cancelled". A relation alone says nothing until it is denied.
func Unargued(_ *Scope, d Deed) []Priced[Modifier] {
	if !d.denied {
		d.link.senses = slices.DeleteFunc(slices.Clone(d.link.senses), func(sense Priced[lex.Sense]) bool { return sense.it.Relation != "" })
	}
	if len(d.link.senses) == 0 {
		return nil
	}
	d.link.flipped = d.passive
	return d.said(linked{d.link, happened{}})
}

func (d Deed) said(m Modifier) []Priced[Modifier] {
	if d.denied {
		m = negated{m}
	}
	return free(m)
}

// Clause says a verb and its arguments of whatever noun they stand before.
func Clause(_ *Scope, args Arguments, d Deed) []Priced[Modifier] {
	return charge(d.said(clause{args, d}), d.doubt(args))
}

// Nominally is [Clause] for a noun that does a verb's work with no ending. A field does so only after a period.
func Nominally(s *Scope, args Arguments, d Deed) []Priced[Modifier] {
	if d.link.senses != nil && !args.has(Time) {
		if d.link.senses = slices.DeleteFunc(slices.Clone(d.link.senses), func(sense Priced[lex.Sense]) bool { return sense.it.Field != "" }); len(d.link.senses) == 0 {
			return nil
		}
	}
	return Clause(s, args, d)
}

// doubt makes an unknown verb dear where it may well be saying something of its own: "orders are late", "closed in May".
func (d Deed) doubt(args Arguments) price {
	joins := func(a argument) bool {
		set, isSet := a.what.(*Ask)
		_, isField := a.what.(Columns)
		switch {
		case a.role == Degree || a.role == Aside:
			return true
		case a.role == Time || isField || a.role == Unmarked && d.mayDescribe:
			return false
		}
		return a.role == Object || a.role == Oblique || !isSet || !set.isBare() || a.role == Unmarked
	}
	if !d.unknown || slices.ContainsFunc(args, joins) {
		return price{}
	}
	return guessing(d.link.span, guess.Related)
}

type clause struct {
	args Arguments
	deed Deed
}

func (clause) meaning() {}

func (c clause) without(index int) Arguments {
	return slices.Delete(slices.Clone(c.args), index, index+1)
}

// linkTo returns the verb as it leads from the host to one argument.
func (c clause) linkTo(a argument) Link {
	link := c.deed.link
	link.flipped = c.deed.passive && a.role != Subject || !c.deed.passive && (a.role == Subject || a.role == Topic && !c.args.has(Object))
	return link
}

// on lets the verb lead to whichever argument it fits best, and says the others of the same event.
func (c clause) on(s *Scope, host *Ask, outer Link) []Priced[*Ask] {
	if degree := slices.IndexFunc(c.args, func(a argument) bool { return a.role == Degree }); degree >= 0 {
		return c.toDegree(s, host, outer, degree)
	}
	// With a period, a verb that has a date of its own speaks of that date and of nothing else.
	dated := c
	dated.deed.link.senses = slices.DeleteFunc(slices.Clone(c.deed.link.senses), func(sense Priced[lex.Sense]) bool {
		f := s.fieldOf(sense.it.Meaning)
		return f == nil || !f.isDate() && !f.isYear()
	})
	if len(dated.deed.link.senses) > 0 || c.deed.link.scale != nil {
		if all := dated.byEvent(s, host); len(all) > 0 {
			return all
		}
		if all := dated.ledBy(s, host, outer, true); len(all) > 0 {
			return all
		}
	}
	if all := c.ledBy(s, host, outer, false); len(all) > 0 {
		return all
	}
	return c.ledBy(s, host, outer, true)
}

// byEvent says all the arguments of the type that keeps the verb's date, where that type only joins the host to others.
func (c clause) byEvent(s *Scope, host *Ask) []Priced[*Ask] {
	if !c.args.has(Time) || len(c.args) == 1 {
		return nil
	}
	return few(bind(c.deed.link.senses, func(sense lex.Sense) []Priced[*Ask] {
		if sense.Type == "" || sense.Type == host.Of.Type || !s.joins(sense.Type) {
			return nil
		}
		made := free(setOf(sense.Type))
		for _, a := range c.args {
			if m := a.what; a.role != Aside {
				if a.role == Time {
					m = linked{Link{joins: true, senses: free(sense)}, m}
				}
				made = bind(made, func(event *Ask) []Priced[*Ask] { return cheapest(Qualify(s, event, m), 1, 0) })
			}
		}
		made = bind(made, func(event *Ask) []Priced[*Ask] { return event.on(s, host, Joining()) })
		for _, a := range c.args {
			if through := (Link{joins: true, senses: free(lex.Sense{Meaning: request.Meaning{Type: sense.Type}})}); a.role == Aside {
				made = bind(made, func(grouped *Ask) []Priced[*Ask] { return a.what.on(s, grouped, through) })
			}
		}
		return made
	}))
}

// ledBy tries each period, or else each other argument, as what the verb leads to.
func (c clause) ledBy(s *Scope, host *Ask, outer Link, period bool) []Priced[*Ask] {
	var all []Priced[*Ask]
	for i, lead := range c.args {
		if (lead.role == Time) != period {
			continue
		}
		var m Modifier = linked{c.linkTo(lead), lead.what}
		for _, other := range c.without(i) {
			m = joined{alongside, m, other.what}
		}
		if all = append(all, m.on(s, host, outer)...); c.deed.link.senses == nil {
			break
		}
	}
	return cheapest(all, 3, guess.Marked)
}

// toDegree reads "placed the most orders in May": one noun, or else the verb's event, is what is counted, and the rest is said of that.
func (c clause) toDegree(s *Scope, host *Ask, outer Link, index int) []Priced[*Ask] {
	degree, rest := c.args[index].what, clause{c.without(index), c.deed}
	measure := func(gauge Nominal, link Link, others Arguments) []Priced[*Ask] {
		gauges := free(gauge)
		for _, other := range others {
			gauges = bind(gauges, func(n Nominal) []Priced[Nominal] { return nominals(cheapest(Qualify(s, n, other.what), 1, 0)) })
		}
		return bind(gauges, func(n Nominal) []Priced[*Ask] {
			link.gauge = n
			return linked{link, degree}.on(s, host, outer)
		})
	}
	for i, a := range slices.Backward(rest.args) {
		set, isSet := a.what.(*Ask)
		if noun, is := a.what.(Nominal); is && (!isSet || !isNamed(set.Of)) {
			return few(measure(noun, rest.linkTo(a), rest.without(i)))
		}
	}
	if b, is := leaf(degree).(*Bound); is && b.number != nil && !countsThings(b) {
		rest.args = append(rest.args, argument{what: degree, role: Oblique})
		return rest.on(s, host, outer)
	}
	link := c.deed.link
	link.senses = slices.DeleteFunc(slices.Clone(link.senses), func(sense Priced[lex.Sense]) bool { return sense.it.Relation == "" })
	return few(bind(c.events(s, host), func(event *Ask) []Priced[*Ask] { return measure(event, link, rest.args) }))
}

// events returns what a verb says has happened to a host, as a set that can be counted.
func (c clause) events(s *Scope, host *Ask) []Priced[*Ask] {
	if c.deed.link.senses != nil {
		return bind(c.deed.link.senses, func(sense lex.Sense) []Priced[*Ask] {
			switch relation := s.Relation(sense.Relation); {
			case sense.Concept != "":
				return free(setOf(s.Concept(sense.Concept).Type, query.Cond{Concept: sense.Concept}))
			case sense.Value != "" && sense.Type != "":
				return free(setOf(sense.Type, equals(sense.Field, sense.Value)))
			case sense.Field == "" && relation != nil && relation.From == host.Of.Type:
				return free(setOf(relation.To))
			case sense.Field == "" && relation != nil:
				return free(setOf(relation.From))
			case sense.Type != "" && (sense.Type != host.Of.Type || s.showsValues(host)):
				return free(setOf(sense.Type))
			}
			return nil
		})
	}
	if s.showsValues(host) {
		return free(setOf(host.Of.Type))
	}
	var all []Priced[*Ask]
	for _, hop := range s.Hops(host.Of.Type) {
		if !s.ToOne(hop) {
			all = append(all, Priced[*Ask]{it: setOf(hop.End())})
		}
	}
	return all
}

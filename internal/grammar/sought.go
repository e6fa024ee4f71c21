package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/query"
)

// The constructors for a question word that stands in its noun's place among the arguments of a verb.

// Sought is [As] for the phrase that a question asks for.
func Sought(role Case) func(*Scope, Nominal) []Priced[Arguments] {
	return func(_ *Scope, n Nominal) []Priced[Arguments] {
		if a, is := n.(*Ask); is && isNamed(a.Of) && a.Of.Where[0].Any == nil && firstOf(a.Show).Field == "" {
			return nil
		}
		return free(Arguments{{n, role, true}})
	}
}

// Seeking is [Sought] for a question word.
func Seeking[T Nominal](word func(*Scope) []Priced[T], role Case) func(*Scope) []Priced[Arguments] {
	return func(s *Scope) []Priced[Arguments] {
		return bind(word(s), func(n T) []Priced[Arguments] { return Sought(role)(s, n) })
	}
}

// Questioned asks for the argument that a question word stands for.
func Questioned(s *Scope, args Arguments, d Deed) []Priced[*Ask] {
	c := clause{args, d}
	index := slices.IndexFunc(args, func(a argument) bool { return a.sought })
	sought := args[index]
	c.args = slices.DeleteFunc(c.without(index), func(a argument) bool { return a.role == Aside })
	for i := range c.args {
		// The topic is whichever of subject and object is not asked for.
		if role := c.args[i].role; role == Topic || role == Unmarked {
			c.args[i].role = map[Case]Case{Subject: Object, Object: Subject}[sought.role]
		}
	}
	var made []Priced[*Ask]
	if len(c.args) == 0 {
		things := s.inHand()
		if set, is := sought.what.(*Ask); things == nil && is && set.sought && len(s.previous) > 0 {
			things = cheapest(Them(s), 1, 0) // "Who did it?" asks nothing by itself.
		}
		made = bind(things, func(thing *Ask) []Priced[*Ask] {
			return clause{Arguments{{what: thing, role: Object}}, d}.answer(s, sought.what.(Nominal))
		})
	}
	if made == nil {
		made = c.answer(s, sought.what.(Nominal))
	}
	for _, a := range args {
		if a.role == Aside {
			made = bind(made, func(host *Ask) []Priced[*Ask] { return a.what.on(s, host, Link{}) })
		}
	}
	return few(made)
}

func (c clause) answer(s *Scope, sought Nominal) []Priced[*Ask] {
	narrow := func(n Nominal, rest Arguments) []Priced[*Ask] {
		if len(rest) == 0 && c.deed.link.senses == nil && !c.deed.denied && !c.deed.unknown {
			return n.asks(s)
		}
		said := Clause(s, rest, c.deed)
		if len(rest) == 0 {
			said = Unargued(s, c.deed)
		}
		return bind(said, func(m Modifier) []Priced[*Ask] { return Qualify(s, n, m) })
	}
	columns, areColumns := sought.(Columns)
	owner := slices.IndexFunc(c.args, func(a argument) bool { _, is := a.what.(*Ask); return is })
	switch {
	case !areColumns || owner < 0 && columns[0].options != nil || c.args.has(Degree):
		return narrow(sought, c.args)
	case c.deed.denied:
		return nil
	case columns[0].options == nil && columns[0].figure == query.Count:
		return c.howOften(s)
	case owner < 0:
		return nil
	}
	made := eachAsk(s, c.args[owner].what.(*Ask), func(host *Ask) []Priced[*Ask] {
		if scale := columns[0].scale; scale != nil {
			if c.deed.unknown && !scale.Every {
				if s.isEvent(host.Of.Type) {
					return nil // When something else will happen to an event is not its own time.
				}
				return charge(s.ofVerb(host, scale, c.deed.link), guessing(c.deed.link.span, guess.Related))
			}
			return s.ofVerb(host, scale, c.deed.link)
		}
		if slices.ContainsFunc(c.deed.link.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Field == "" || sense.it.Value != "" }) {
			return bind(Clause(s, Arguments{{what: host, role: Subject}}, c.deed), func(m Modifier) []Priced[*Ask] { return Qualify(s, columns, m) })
		}
		return Owned(s, columns, host)
	})
	for _, other := range c.without(owner) {
		made = few(bind(made, func(a *Ask) []Priced[*Ask] { return other.what.on(s, a, Link{sameEvent: true}) }))
	}
	return made
}

// howOften counts the events that a verb stands for.
func (c clause) howOften(s *Scope) []Priced[*Ask] {
	if c.deed.link.senses == nil {
		return nil
	}
	made := bind(c.events(s, setOf("")), func(events *Ask) []Priced[*Ask] {
		if len(c.args) == 0 {
			return free(events)
		}
		return c.on(s, events, Link{})
	})
	return bind(made, func(a *Ask) []Priced[*Ask] { return Recount(s, a) })
}

// Holds asks whether a clause is true of a named thing.
func Holds(s *Scope, subject *Ask, m Modifier) []Priced[*Ask] {
	if !isNamed(subject.Of) && !subject.pointed && subject.Of.Rank == nil {
		return nil
	}
	return Whether(s, subject, m)
}

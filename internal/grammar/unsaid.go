package grammar

import (
	"slices"
	"strings"
)

// The constructors for a language that leaves out whatever the conversation has said already.

// Posed is [Demanded], except that a figure of a set is a question of its own, whatever came before it in the utterance.
func Posed(s *Scope, n Nominal) []Priced[*Ask] {
	if a, is := n.(*Ask); !is || !a.hasFigure() || a.possessed || s.Revising {
		return Demanded(s, n)
	}
	return eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return s.aboutSubject(a.with(func(a *Ask) { a.explicit = true })) })
}

// Terse is [Asked]. After a question, a name with a particle of contrast, or any noun with the one for "only", was meant to change that question.
func Terse(only string, contrast ...string) func(*Scope, Nominal) []Priced[*Ask] {
	return func(s *Scope, n Nominal) []Priced[*Ask] {
		a, is := n.(*Ask)
		particle := s.Lattice.Tokens[s.span.to-1].Text
		if is && a.isSet() && (particle == only || isNamed(a.Of) && slices.Contains(contrast, particle)) {
			return s.insteadOfChange(Asked(s, n))
		}
		return Asked(s, n)
	}
}

// Pointed is "that" before a noun: one of the last answer, or a value of it.
func Pointed(s *Scope, n Nominal) []Priced[Nominal] {
	if _, are := n.(Columns); are {
		return Possessed(s, n)
	}
	return nominals(slices.DeleteFunc(Those(s, n), func(a Priced[*Ask]) bool { return !a.it.pointed }))
}

// inHand returns the one thing that the last answer was about, if there is such.
func (s *Scope) inHand() []Priced[*Ask] {
	if len(s.previous) == 0 || !isNamed(s.previous[0].Of) && s.previous[0].Of.Rank == nil {
		return nil
	}
	return cheapest(Them(s), 1, 0)
}

// OwnerOfIt is [OwnerOf] for the thing in hand.
func OwnerOfIt(s *Scope, o Ownership) []Priced[*Ask] {
	return bind(s.inHand(), func(thing *Ask) []Priced[*Ask] { return OwnerOf(s, thing, o) })
}

// Likewise asks the last question of another sort of event, over the same period: "and tickets?".
func Likewise(s *Scope, other *Ask) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		if !s.isEvent(other.Of.Type) || other.Of.Type == last.Of.Type || !hasPeriod(last.Of) {
			return nil
		}
		return s.retype(last, other)
	})
}

// OfOthers asks the last figure of other members of its type: after a share of all orders, "and the phone orders?".
func OfOthers(s *Scope, others *Ask) []Priced[*Ask] {
	if len(s.previous) != 1 || !s.previous[0].hasFigure() || s.previous[0].Of.Type != others.Of.Type || !others.isSet() || others.isBare() || len(others.Names()) > 0 {
		return nil
	}
	return Amended(s, others)
}

// CountedAgain counts the members of a question, whatever it showed of them.
func CountedAgain(s *Scope, a *Ask) []Priced[*Ask] {
	return eachAsk(s, a, func(a *Ask) []Priced[*Ask] {
		return Recount(s, a.with(func(a *Ask) { a.Show, a.Whether = nil, false }))
	})
}

// AmendedTwice is [Amended] for two fragments in a row. A name that is not known, or takes no other's place, is more likely a reply.
func AmendedTwice(s *Scope, first, second Modifier) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		if named, is := first.(*Ask); is {
			if index, _ := SplitNameID(named.Of.Where[0].Is.ID); s.Names[index].Unknown || !sameSortOfName(last, named) {
				return nil
			}
		}
		return bind(s.amend(last, first), func(a *Ask) []Priced[*Ask] { return s.amend(a, second) })
	})
}

// AmendedBarely is [Amended] for a fragment with no particle. A period among other words is small talk: "today's weather".
func AmendedBarely(s *Scope, m Modifier) []Priced[*Ask] {
	if b, is := m.(*Bound); is && b.period != nil && len(strings.Fields(s.typed(s.span))) > len(strings.Fields(b.text)) {
		return nil
	}
	return Amended(s, m)
}

// CountedAlone counts what the last question, or a concept or a value, is about: "how many are open?".
func CountedAlone(s *Scope, m Modifier) []Priced[*Ask] {
	if len(s.previous) > 0 {
		return bind(Amended(s, m), func(a *Ask) []Priced[*Ask] { return CountedAgain(s, a) })
	}
	if l, is := m.(linked); is && l.link.gauge != nil {
		return bind(l.link.gauge.asks(s), func(a *Ask) []Priced[*Ask] {
			return bind(m.on(s, setOf(a.Of.Type), Link{}), func(a *Ask) []Priced[*Ask] { return Recount(s, a) })
		})
	}
	if b, is := m.(*Bound); is {
		return bind(Such(s, b), func(a *Ask) []Priced[*Ask] { return Recount(s, a) })
	}
	return nil
}

// AlsoOfThese is [AlsoShown] for a phrase that has no name of its own.
func AlsoOfThese(s *Scope, n Nominal) []Priced[*Ask] {
	if a, is := n.(*Ask); is && len(a.Names()) > 0 && !a.continues {
		return nil
	}
	return AlsoShown(s, n)
}

// IfFigure passes on a phrase that is a figure already.
func IfFigure(_ *Scope, a *Ask) []Priced[*Ask] {
	if !a.hasFigure() {
		return nil
	}
	return free(a)
}

package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// members returns the entities that a question was about.
func (h *history) members(a *Ask) []Priced[*Ask] {
	set := &Ask{Question: query.Question{Of: a.Of}, continues: true, pointed: true}
	if len(a.GroupBy) == 1 && (a.Top > 0 || len(a.Having) > 0) {
		return h.where(set, Link{}, query.Cond{Compare: &query.Compare{Column: a.GroupBy[0], Op: query.In, To: winnersOf(a)}})
	}
	return free(set)
}

// winnersOf returns the question for the keys of the groups that a question kept.
func winnersOf(a *Ask) *query.Question {
	keys := a.Question
	keys.Show = keys.GroupBy
	return &keys
}

// answered returns what "those" stands for: the values that were listed, or else the members.
func (h *history) answered(a *Ask) []Priced[*Ask] {
	if a.implied {
		return free(a.with(func(a *Ask) { a.pointed = true }))
	}
	return bind(h.members(a), func(set *Ask) []Priced[*Ask] {
		if set.kept = a.plainColumns(); len(a.GroupBy) == 0 {
			set.keptOrder = a.Order
		}
		if len(a.Show) == 1 && len(a.GroupBy) == 0 && a.hasFigure() {
			set.keptFigure = &a.Show[0]
		}
		return free(set)
	})
}

// Them is "they", "it" or "those": the last answer, or an entity under discussion.
func Them(s *Scope) []Priced[*Ask] {
	var all []Priced[*Ask]
	far := guess.Slight
	if len(s.previous) > 0 {
		last := s.previous[len(s.previous)-1]
		all, far = s.answered(last), guess.Clear
		if !last.implied && len(last.Show) == 1 && !last.hasFigure() && len(s.subjects) == 0 && s.showsValues(last) {
			// Failing the members, it is the values that were listed of them.
			all = append(all, charge(s.answered(last.with(func(a *Ask) { a.implied = true })), strain(guess.Clear))...)
		}
		if s.isOneOfSubject(last) {
			all, far = charge(all, strain(guess.Clear)), 0
		}
	}
	for _, subject := range s.subjects {
		all = append(all, Priced[*Ask]{subject.with(func(a *Ask) { a.pointed = true }), strain(far).plus(s.doubtOfSubject())})
		far += guess.Clear
	}
	return all
}

// isOneOfSubject reports whether an answer was the one neighbour of a name, as a customer's manager is.
func (h *history) isOneOfSubject(a *Ask) bool {
	return len(a.Of.Where) == 1 && a.Of.Where[0].Has != nil && a.Of.Where[0].Has.Reverse && isNamed(a.Of.Where[0].Has.Set)
}

// It is [Them] for a word that is said of one thing. After a list it is the entity under discussion, if there is one.
func It(s *Scope) []Priced[*Ask] {
	all := Them(s)
	if len(s.previous) > 0 && len(s.subjects) > 0 && len(all) > len(s.subjects) && !s.previous[len(s.previous)-1].isOne() && !s.isOneOfSubject(s.previous[len(s.previous)-1]) {
		return append(charge(all[1:], strain(-guess.Clear)), charge(all[:1], strain(guess.Marked))...)
	}
	return all
}

// Person is "he" or "she".
func Person(s *Scope) []Priced[*Ask] {
	all := slices.DeleteFunc(Them(s), func(a Priced[*Ask]) bool { return s.Type(a.it.Of.Type).Kind != ontology.Person })
	if len(all) == 0 {
		return charge(Them(s), strain(guess.Marked))
	}
	return all
}

// Those is "those orders" or "that customer". With no such thing in hand it is only an article.
func Those(s *Scope, n Nominal) []Priced[*Ask] {
	if columns, are := n.(Columns); are && columns[0].bucket != "" && s.Lattice.Explains(s.span.from, lex.Period) {
		return nil // "This year" is a period.
	}
	all := bind(n.asks(s), func(a *Ask) []Priced[*Ask] {
		return bind(Them(s), func(them *Ask) []Priced[*Ask] {
			if them.Of.Type != a.Of.Type {
				return nil
			}
			return bind(s.identify(them, a, nil), func(made *Ask) []Priced[*Ask] {
				if len(a.Show) > 0 {
					made.Show, made.implied = a.Show, made.implied || s.showsValues(a)
				}
				return free(made)
			})
		})
	})
	if len(all) > 0 {
		return cheapest(all, 1, 0)
	}
	if (s.Unanswered || len(s.previous) > 0) && s.endsPhrase() {
		return charge(n.asks(s), guessing(s.span, guess.Dangling))
	}
	return charge(n.asks(s), strain(guess.Marked))
}

// ThatSame is the "that city" of "each city and the shops in that city". In a conversation it must repeat a word of its own sentence.
func ThatSame(s *Scope, n Nominal) []Priced[Nominal] {
	if s.Lattice.Explains(s.span.from, lex.Period) {
		return nil
	}
	noun := s.Lattice.Tokens[s.span.to-1].Key
	repeats := slices.ContainsFunc(s.Lattice.Tokens[s.whole.from:s.span.from], func(t lex.Token) bool { return strings.HasPrefix(t.Key, strings.TrimSuffix(noun, "y")) })
	if _, isSet := n.(*Ask); !repeats && (s.Unanswered || len(s.previous) > 0 && (isSet || !s.sameTurn && s.previous[0].Top+len(s.previous[0].Having) > 0)) {
		return nil
	}
	return Each(s, n)
}

// endsPhrase reports whether no clause follows the stretch in hand to say which are meant, as one does in "those orders that shipped".
func (s *Scope) endsPhrase() bool {
	return s.span.to == s.whole.to || !slices.Contains([]string{"that", "who", "which", "whose", "with", "where"}, s.Lattice.Tokens[s.span.to].Key)
}

// ThatValue is "that district" or "this price": the value that the last question gave a field, or found of it.
func ThatValue(s *Scope, field Columns) []Priced[Modifier] {
	if len(s.previous) != 1 {
		return nil
	}
	return free[Modifier](thatValue{field})
}

type thatValue struct{ field Columns }

func (thatValue) meaning() {}

func (v thatValue) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	last := s.previous[0]
	if link.gauge != nil || link.op != "" {
		return nil
	}
	return bind(v.field.measure(s, host, link), func(m measured) []Priced[*Ask] {
		host := host.with(func(a *Ask) { a.continues = true })
		for _, c := range last.Of.Where {
			if c.Compare != nil && c.Compare.Op == query.Equal && m.field != nil && s.fieldAt(last.Of.Type, c.Compare.Column) == m.field {
				return s.test(host, link, m, *c.Compare)
			}
		}
		if len(last.GroupBy) == 1 && (last.Top > 0 || len(last.Having) > 0) && m.field != nil && s.fieldAt(last.Of.Type, last.GroupBy[0]) == m.field {
			return s.test(host, link, m, query.Compare{Op: query.In, To: winnersOf(last)})
		}
		if len(last.Show) == 1 && len(last.GroupBy) == 0 && m.field != nil && s.fieldAt(last.Of.Type, last.Show[0]) == m.field && last.hasFigure() {
			return s.test(host, link, m, query.Compare{Op: query.Equal, To: &last.Question})
		}
		return nil
	})
}

// Owner is "whose order is it?": the one that the last answer belongs to.
func Owner(s *Scope, kind *Ask) []Priced[*Ask] {
	return bind(Those(s, kind), func(thing *Ask) []Priced[*Ask] {
		if !thing.pointed {
			return nil
		}
		return bind(Who(s), func(who *Ask) []Priced[*Ask] { return thing.on(s, who, Link{joins: true, unknown: true}) })
	})
}

// AmongThose keeps a question to the last answer, if that was of the same type.
func AmongThose(s *Scope, a *Ask) []Priced[*Ask] {
	return slices.DeleteFunc(Those(s, a), func(made Priced[*Ask]) bool { return !made.it.pointed })
}

// There says a verb of the thing in hand: "who works there?".
func There(s *Scope, verb Link) []Priced[Modifier] {
	return bind(s.inHand(), func(place *Ask) []Priced[Modifier] { return Linked(s, verb, place) })
}

// InThatPlace is "the shops there": those of the last answer, if that was of only some.
func InThatPlace(s *Scope, a *Ask) []Priced[*Ask] {
	made := s.inLastAnswer(a)
	if len(made) == 0 || !made[0].it.continues {
		return made
	}
	return charge(made, strain(-made[0].price.total)) // The word says that there is a way, however long.
}

func (s *Scope) inLastAnswer(a *Ask) []Priced[*Ask] {
	switch {
	case len(a.plainColumns())+len(a.GroupBy) > 0 || a.continues || isNamed(a.Of):
		return nil
	case s.Unanswered && len(s.previous) == 0:
		return at(a, guessing(s.span, guess.Dangling))
	case len(s.previous) != 1 || !s.lastWasOfSome() && s.previous[0].Top == 0:
		return nil
	}
	if last := s.previous[0]; len(last.GroupBy) == 1 && last.Top > 0 && s.fieldAt(last.Of.Type, last.GroupBy[0]) != nil {
		place := s.fieldAt(last.Of.Type, last.GroupBy[0])
		if own := s.fieldsWhere(a.Of.Type, func(f *field) bool { return s.holdAlike(f, place) }); len(own) == 1 {
			place = own[0]
		}
		return bind(s.reach(a, place, Link{}), func(m measured) []Priced[*Ask] {
			return s.test(a.with(func(a *Ask) { a.continues = true }), Link{}, m, query.Compare{Op: query.In, To: winnersOf(last)})
		})
	}
	return bind(cheapest(Them(s), 1, 0), func(place *Ask) []Priced[*Ask] {
		if place.Of.Type == a.Of.Type {
			return place.on(s, a, Link{})
		}
		return place.on(s, a, Joining())
	})
}

// OfThose is a figure of the members of the last question: "how many orders was that?".
func OfThose(s *Scope, n Nominal) []Priced[*Ask] {
	return eachAsk(s, n, func(a *Ask) []Priced[*Ask] {
		if len(s.previous) != 1 || s.previous[0].Of.Type != a.Of.Type || len(a.Of.Where)+len(a.GroupBy) > 0 || a.Of.Rank != nil || len(a.Show) == 0 {
			return nil
		}
		return free(s.previous[0].with(func(last *Ask) { last.Show, last.Whether, last.Having, last.explicit = a.Show, false, nil, true }))
	})
}

// OfLastAnswer counts the things that the last answer's members have: after some rentals, "how many customers?".
func OfLastAnswer(s *Scope, a *Ask) []Priced[*Ask] {
	if !s.lastWasOfSome() || s.sameTurn || len(s.subjects) > 0 || s.previous[0].Of.Type == a.Of.Type || !s.isUnfiltered(a) || len(a.GroupBy) > 0 || a.every {
		return nil
	}
	return bind(cheapest(Them(s), 1, 0), func(them *Ask) []Priced[*Ask] {
		return cheapest(them.on(s, a.with(func(a *Ask) { a.explicit = true }), Joining()), 1, 0)
	})
}

// AtThatTime is "then": the period of the last question.
func AtThatTime(s *Scope, a *Ask) []Priced[*Ask] {
	if len(s.previous) == 0 || hasPeriod(a.Of) || s.timeOf(a.Of) == nil {
		return nil
	}
	var made []Priced[*Ask]
	for _, last := range s.previous {
		for _, c := range lists.Keep(last.Of.Where, func(c query.Cond) bool { return c.During != nil }) {
			period := *c.During
			period.Field = s.timeOf(a.Of).Property
			made = append(made, s.where(a.with(func(a *Ask) { a.continues, a.explicit = true, true }), Link{}, query.Cond{During: &period})...)
		}
	}
	return made
}

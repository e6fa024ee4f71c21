package grammar

import (
	"slices"
	"strings"
	"time"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/ontology"
	"grounder/query"
)

// The constructors for a language in which all that describes a noun stands before it, and so might describe the next noun instead.

// Qualify is [Narrow] for a phrase whose own noun comes last, so that no other is nearer.
func Qualify(s *Scope, n Nominal, m Modifier) []Priced[*Ask] {
	return eachAsk(s, n, func(host *Ask) []Priced[*Ask] {
		return unburied(m.on(s, host, Link{}))
	})
}

func unburied(list []Priced[*Ask]) []Priced[*Ask] {
	for i, made := range list {
		if made.it.buried {
			list[i].it = made.it.with(func(a *Ask) { a.buried = false })
		}
	}
	return list
}

// Describe is [Qualify] for what stands before a noun. A name is described only to tell it from its namesakes, and people and places seldom have a period.
func Describe(s *Scope, m Modifier, n Nominal) []Priced[*Ask] {
	made := Qualify(s, n, m)
	set, isSet := n.(*Ask)
	if !isSet || len(made) == 0 {
		return made
	}
	bound, _ := m.(*Bound)
	best, _ := m.(*Best)
	switch {
	case isNamed(set.Of) && set.Of.Where[0].Any != nil, bound != nil && bound.period != nil && s.Type(set.Of.Type).Named() && (!set.isBare() || s.Type(set.Of.Type).Time == ""):
		return charge(made, strain(guess.Loose))
	case isNamed(set.Of) && len(s.withEvidence(made[0].it.Of).Where) == 1:
		return made
	case isNamed(set.Of), bound != nil && bound.period != nil && s.Type(set.Of.Type).Named():
		return charge(made, strain(guess.Marked))
	case best != nil && best.gauge == nil && best.scale != nil && best.scale.Counts && set.isSet():
		return charge(made, strain(guess.Loose))
	}
	return made
}

// OfType is [Apposed] for a name before its type. Before a noun such as "manager" a name is the other end.
func OfType(s *Scope, which Modifier, kind *Ask) []Priced[*Ask] {
	if kind.role != nil {
		return nil
	}
	return Apposed(s, kind, which)
}

// Members takes a concept as a noun, a value that says which entity it is as that entity, and after other words a person's post as its holders.
func Members(s *Scope, b *Bound) []Priced[*Ask] {
	if b.threshold != nil {
		return b.asNoun(s)
	}
	return bind(b.senses, func(sense lex.Sense) []Priced[*Ask] {
		if concept := s.Concept(sense.Concept); concept != nil {
			return free(setOf(concept.Type, query.Cond{Concept: concept.Name}))
		}
		if f := s.fieldOf(sense.Meaning); f != nil && (f.identifies && f.twin == nil || s.span.from > s.whole.from && f.typ != "" && s.Type(f.typ).Kind == ontology.Person) {
			return free(setOf(sense.Type, equals(sense.Field, sense.Value)))
		}
		return nil
	})
}

// Complement is all of a type but those of a phrase.
func Complement(s *Scope, a *Ask) []Priced[*Ask] {
	if !a.isSet() || a.isBare() || a.next != nil || len(s.previous) > 0 && s.span == s.whole {
		return nil
	}
	return free(setOf(a.Of.Type, negation(allOf(s.closed(a.Of).Where))))
}

// Within is [Among] for a set and a question about some of it. A name of another type is not among its members.
func Within(s *Scope, set, question Nominal) []Priced[*Ask] {
	whole, isSet := set.(*Ask)
	if part, is := question.(*Ask); is && isSet && isNamed(part.Of) && part.Of.Type != whole.Of.Type {
		return nil
	}
	return bind(Among(s, question, set), func(made *Ask) []Priced[*Ask] {
		if isSet && whole.Of.Type == made.Of.Type {
			made = made.with(func(a *Ask) { a.whole = whole.Of.Where })
		}
		return free(made)
	})
}

// EndingIn passes on a meaning whose words end in one of some suffixes.
func EndingIn[T Meaning](suffixes ...string) func(*Scope, T) []Priced[T] {
	return func(s *Scope, meaning T) []Priced[T] {
		if words := s.typed(s.span); slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(words, suffix) }) {
			return free(meaning)
		}
		return nil
	}
}

// PerColumn is [Per] for a field.
func PerColumn(s *Scope, keys Columns) []Priced[Modifier] { return Per(s, keys) }

// Gauged is a number that a field stands after as its unit: "150 horsepower".
func Gauged(s *Scope, b *Bound, field Columns) []Priced[Modifier] {
	if b.number.Unit != "" {
		return nil
	}
	return Measured(s, field, b)
}

// AsYear takes a number as a calendar year.
func AsYear(s *Scope, b *Bound) []Priced[*Bound] {
	const latest = 2999
	year, whole := wholeNumber(b)
	if !whole || year < earliestYear || year > latest {
		return nil
	}
	start := time.Date(year, time.January, 1, 0, 0, 0, 0, s.Zone)
	return free(&Bound{span: s.span, text: s.typed(s.span), period: &lang.Period{From: start, To: start.AddDate(1, 0, 0)}})
}

// AndItsColumns adds to a question a second that only names columns.
func AndItsColumns(s *Scope, question Nominal, columns Columns) []Priced[Nominal] {
	if columns[0].options == nil {
		return nil
	}
	return Beside(s, question, columns)
}

// Left asks how much is left, which only a quantity can answer.
func Left(s *Scope, n Nominal) []Priced[*Ask] {
	return slices.DeleteFunc(n.asks(s), func(a Priced[*Ask]) bool {
		f := s.fieldAt(a.it.Of.Type, firstOf(a.it.Show))
		return f == nil || !f.isQuantity()
	})
}

// Terms gives some tokens an item for each of some senses that only the language can find.
func (x *Lexer) Terms(from, to int, senses []lex.Sense) []Lexeme {
	return x.terms(span{from, to}, slices.DeleteFunc(senses, func(sense lex.Sense) bool { return !x.affords(sense) }))
}

// Named is the name of a type's members.
func Named(s *Scope, typ *Ask) []Priced[Columns] { return Compound(s, typ, TheName) }

// PerKind is [Per] for a noun that may have a name or a period before it, which more likely belongs to what is grouped.
func PerKind(s *Scope, keys Nominal) []Priced[Modifier] {
	if a, is := keys.(*Ask); is && (len(a.Names()) > 0 || hasPeriod(a.Of)) {
		return charge(Per(s, keys), strain(2*guess.Loose))
	}
	return Per(s, keys)
}

// Doings takes a relation's verb as a noun for the things at its start, which are then counted: "handling count".
func Doings(s *Scope, d Deed) []Priced[Nominal] {
	if slices.ContainsFunc(d.link.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Relation == "" }) {
		return nil
	}
	return bind(d.link.senses, func(sense lex.Sense) []Priced[Nominal] {
		if sense.Relation == "" || sense.Field != "" || !s.isEvent(s.Relation(sense.Relation).From) {
			return nil
		}
		events := setOf(s.Relation(sense.Relation).From)
		sense.Far = false
		events.role = &sense
		return free[Nominal](events)
	})
}

// AlongWith is [Beside] for columns that follow a whole question. Beside groups of entities, they are those entities'.
func AlongWith(s *Scope, question, more Nominal) []Priced[Nominal] {
	a, isAsk := question.(*Ask)
	columns, are := more.(Columns)
	if !isAsk || !are || len(a.GroupBy) != 1 || a.GroupBy[0].Field != "" || len(a.GroupBy[0].Via) == 0 {
		return Beside(s, question, more)
	}
	via := a.GroupBy[0].Via
	return bind(s.show(setOf(endOf(a.Of.Type, via)), columns), func(key *Ask) []Priced[Nominal] {
		return free[Nominal](a.with(func(a *Ask) {
			for _, c := range key.Show {
				c.Via = slices.Concat(via, c.Via)
				a.Show = added(a.Show, c)
			}
		}))
	})
}

// sameSortOfName reports whether two phrases each hold a name of one type.
func sameSortOfName(a, b *Ask) bool {
	found := false
	eachSet(a.Of, nil, func(x query.Set, _ []query.Step) {
		eachSet(b.Of, nil, func(y query.Set, _ []query.Step) { found = found || x.Type == y.Type && isNamed(x) && isNamed(y) })
	})
	return found
}

// MerelyLinks makes nothing of a verb that says no more than that two things belong together.
func MerelyLinks(_ *Scope, d Deed) []Priced[Meaning] {
	if d.denied || d.link.senses != nil || d.link.scale != nil {
		return nil
	}
	return free[Meaning](nil)
}

// FirstRanked is [First] for a phrase that has an order.
func FirstRanked(s *Scope, a *Ask, many *Bound) []Priced[*Ask] {
	if a.Of.Rank == nil && len(a.Order) == 0 {
		return nil
	}
	return First(s, many, a)
}

func hasPeriod(set query.Set) bool {
	return slices.ContainsFunc(set.Where, func(c query.Cond) bool { return c.During != nil || c.Has != nil && hasPeriod(c.Has.Set) })
}

// Rather is "not A but B". Besides what [InPlaceOf] takes back, A may be described, if it could not be a part of what B leaves out.
func Rather(s *Scope, wrong, right Nominal) []Priced[Nominal] {
	x, isSet := wrong.(*Ask)
	y, alsoSet := right.(*Ask)
	if len(s.previous) > 0 && s.span == s.whole {
		return nil // By itself it corrects the last question.
	}
	if isSet && alsoSet && !x.isBare() && len(x.Names())+len(y.Names()) == 0 {
		if x.Of.Type == y.Of.Type && !y.isBare() || x.Of.Type != y.Of.Type && s.isEvent(x.Of.Type) && s.isEvent(y.Of.Type) {
			return free(right)
		}
	}
	return InPlaceOf(s, right, wrong)
}

// Listed is [Beside] for nouns in a list. A name or a period before only the first is more likely meant of them all.
func Listed(s *Scope, first, rest Nominal) []Priced[Nominal] {
	a, isAsk := first.(*Ask)
	b, alsoAsk := rest.(*Ask)
	if isAsk && alsoAsk && !b.possessed && !b.implied && (len(a.Names()) > 0 && len(b.Names()) == 0 || hasPeriod(a.Of) && b.isBare()) {
		return charge(Beside(s, first, rest), strain(guess.Clear))
	}
	return Beside(s, first, rest)
}

// Excepted is [Not] for "but for". A whole type is no exception.
func Excepted(s *Scope, m Modifier) []Priced[Modifier] {
	if a, is := m.(*Ask); is && a.isBare() && a.role == nil {
		return nil
	}
	return Not(s, m)
}

// InARow is [Beside] for two names with nothing between them. An unknown word after a name is more likely something of it.
func InARow(s *Scope, first, second *Ask) []Priced[Nominal] {
	if slices.ContainsFunc(slices.Concat(first.Names(), second.Names()), s.isUnknown) {
		return nil
	}
	return Beside(s, first, second)
}

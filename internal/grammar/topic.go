package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/ontology"
	"grounder/query"
)

// The constructors for a language that names a topic and then asks about it, and puts an owner before what it owns.

// Just is a constructor that always makes one meaning.
func Just[T Meaning](meaning T) func(*Scope) []Priced[T] {
	return func(*Scope) []Priced[T] { return free(meaning) }
}

// Latter is "not A but B", of two things of one sort.
func Latter[T Meaning](_ *Scope, _, meant T) []Priced[T] { return free(meant) }

// Several marks a noun as plural.
func Several(_ *Scope, a *Ask) []Priced[*Ask] { return free(a.with(func(a *Ask) { a.plural = true })) }

// UnlessType keeps a type's own word from being a field that only points at that type, or a part of a longer term.
// A term whose words are the other way round is a last resort.
func UnlessType(s *Scope, columns Columns) []Priced[Columns] {
	exact := func(fits func(lex.Sense) bool) bool {
		return slices.ContainsFunc(s.Lattice.Edges, func(e lex.Edge) bool {
			return e.From == s.span.from && e.To == s.span.to && slices.ContainsFunc(e.Senses, func(sense lex.Sense) bool { return sense.Guess.Value == 0 && fits(sense) })
		})
	}
	if s.span.to-s.span.from == 1 && s.Lattice.Tokens[s.span.from].Hangul && !exact(func(lex.Sense) bool { return true }) {
		return nil // One syllable is too little of a term.
	}
	words := strings.Fields(s.typed(s.span))
	backwards := func(term string) bool { return len(words) == 2 && term == words[1]+" "+words[0] }
	if slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool {
		return o.it.field != nil && slices.ContainsFunc(o.it.field.Terms["ko"], backwards)
	}) {
		return at(columns, strain(2*guess.Loose))
	}
	if !exact(func(sense lex.Sense) bool { return sense.Type != "" && sense.Field == "" }) {
		return free(columns)
	}
	kept := columns.with(func(c *column) {
		c.options = slices.DeleteFunc(slices.Clone(c.options), func(o Priced[option]) bool {
			f := o.it.field
			if f == nil || f.isQuantity() && o.price.notes.sense.Guess.Value <= guess.Shortened.Value {
				return false
			}
			return f.twin != nil || !exact(func(sense lex.Sense) bool { return sense.Meaning == f.meaning() })
		})
	})
	if len(kept[0].options) == 0 {
		return nil
	}
	return free(kept)
}

// OfKind is a noun such as "company" or "person": the types of some kinds or, if no type has a kind, any that has names.
func OfKind(kinds ...ontology.Kind) func(*Scope) []Priced[*Ask] {
	return func(s *Scope) []Priced[*Ask] {
		kinded := slices.ContainsFunc(s.Types, func(typ *ontology.Type) bool { return typ.Kind != "" })
		return s.sought(func(typ *ontology.Type) (fits, likely bool) {
			return slices.Contains(kinds, typ.Kind) || !kinded && typ.Named(), !kinded || typ.Kind == kinds[0]
		})
	}
}

// OfOwner is [Belonging] for two nouns in a row. A name is nobody's.
func OfOwner(s *Scope, owned, owner Nominal) []Priced[*Ask] {
	return unburied(ofOwner(s, owned, owner))
}

func ofOwner(s *Scope, owned, owner Nominal) []Priced[*Ask] {
	set, isSet := owned.(*Ask)
	other, alsoSet := owner.(*Ask)
	switch {
	case !isSet || !alsoSet:
	case isNamed(set.Of) || sameSortOfName(set, other):
		return nil
	case set.role != nil && set.Of.Type == other.Of.Type && s.Relation(set.role.Relation).From != s.Relation(set.role.Relation).To:
		return s.identify(set, other, nil)
	case !other.isSet() && len(other.GroupBy) > 0 && other.Top == 0 && len(other.Show)+len(other.Having) == 0:
		return nil
	case set.Of.Type == other.Of.Type && set.role == nil && other.role == nil && len(set.Show) > 0 && other.isSet():
		// "The department's department name": the second noun only repeats the first.
		return eachAsk(s, set, func(host *Ask) []Priced[*Ask] { return other.on(s, host, Link{}) })
	case set.Of.Type == other.Of.Type && set.role == nil && set.isSet():
		return charge(Belonging(s, owned, owner), strain(guess.Loose))
	case other.isBare() && other.role == nil && set.role == nil && set.isSet():
		return charge(Belonging(s, owned, owner), strain(guess.Marked))
	}
	return Belonging(s, owned, owner)
}

// ForEach is "each customer's orders".
func ForEach(s *Scope, keys, n Nominal) []Priced[*Ask] { return Qualify(s, n, grouping{keys}) }

// Regarding puts a question to its topic.
func Regarding(s *Scope, topic Modifier, question Nominal) []Priced[*Ask] {
	if owner, is := topic.(Nominal); is {
		return OfOwner(s, question, owner)
	}
	return Describe(s, topic, question)
}

// Afterthought adds a name or a period to questions that lack one.
func Afterthought(s *Scope, questions *Ask, m Modifier) []Priced[*Ask] {
	_, isName := m.(*Ask)
	for a := questions; a != nil; a = a.next {
		if a.everything || isName && len(a.Names()) > 0 {
			return nil
		}
	}
	return Qualify(s, questions, m)
}

// Ownership is "which customer's order", which waits for the order.
type Ownership struct{ owner, kind *Ask }

func (Ownership) meaning() {}

// Owning joins the two nouns of an [Ownership].
func Owning(_ *Scope, owner, kind *Ask) []Priced[Ownership] { return free(Ownership{owner, kind}) }

// OwnerOf asks for the owner of a thing, if that is of the kind that was said.
func OwnerOf(s *Scope, thing *Ask, o Ownership) []Priced[*Ask] {
	if thing.Of.Type != o.kind.Of.Type {
		return nil
	}
	return Belonging(s, o.owner, thing)
}

// Equated is "whose status is open", "whose manager is Kim" or "whose orders are three".
func Equated(s *Scope, n Nominal, m Modifier) []Priced[Modifier] {
	if b, is := leaf(m).(*Bound); is && (b.number != nil || b.vague) {
		return Matching(s, n, m)
	}
	return Whose(s, n, m)
}

// Spelled says a spelling of a field.
func Spelled(s *Scope, field Columns, m Modifier) []Priced[Modifier] { return Measured(s, field, m) }

// Spelling gives some tokens a category as a text to look for, whatever else they may be.
func (x *Lexer) Spelling(from, to int, category string) Lexeme {
	words := span{from, to}
	return Lexeme{from, to, category, &Bound{span: words, text: x.typed(words), literal: true}, price{}}
}

// Once asks for each value once, or counts each once.
func Once(s *Scope, n Nominal) []Priced[Nominal] {
	if a, is := n.(*Ask); is && a.hasFigure() {
		return free(n)
	}
	return Distinct(s, n)
}

// Recount is [Count] as a question.
func Recount(s *Scope, n Nominal) []Priced[*Ask] { return asQuestions(s, Count(s, n)) }

func asQuestions(s *Scope, list []Priced[Nominal]) []Priced[*Ask] {
	return bind(list, func(n Nominal) []Priced[*Ask] { return n.asks(s) })
}

// Tallied counts the members of groups whose type only their key names: "count by status".
func Tallied(s *Scope, m Modifier) []Priced[*Ask] {
	if g, is := m.(grouping); is {
		if keys, are := g.keys.(Columns); are && keys[0].options != nil {
			return bind(keys.asks(s), func(a *Ask) []Priced[*Ask] {
				return bind(g.on(s, setOf(a.Of.Type), Link{}), func(a *Ask) []Priced[*Ask] { return Recount(s, a) })
			})
		}
	}
	return nil
}

// TheTotal is the sum of whatever the last question has to add up.
func TheTotal(s *Scope) []Priced[Columns] { return FigureAlone(s, Figures{query.Sum}) }

// InAll is the sum of a phrase, unless it is a figure already.
func InAll(s *Scope, n Nominal) []Priced[Nominal] {
	if a, is := n.(*Ask); is && a.hasFigure() {
		return free(n)
	}
	if columns, are := n.(Columns); are && columns[0].figure != "" {
		return free(n)
	}
	return FigureOf(s, Figures{query.Sum}, n)
}

// Summed is [InAll] for a question.
func Summed(s *Scope, a *Ask) []Priced[Nominal] { return InAll(s, a) }

// HowMuch asks for a phrase's values or, of many amounts, for their sum.
func HowMuch(s *Scope, n Nominal) []Priced[Nominal] {
	a, is := n.(*Ask)
	switch {
	case !is || a.hasFigure() || len(a.Show) > 1:
		return free(n)
	case a.isSet() && (isNamed(a.Of) || a.Of.Rank != nil):
		return nominals(s.ofVerb(a, &Scale{Words: lang.MoneyWords, Numbers: true}, Link{span: s.span}))
	case a.isSet():
		return InAll(s, a)
	}
	f := s.fieldAt(a.Of.Type, firstOf(a.Show))
	one := (isNamed(a.Of) || a.Of.Rank != nil) && s.toOne(firstOf(a.Show).Via)
	if f != nil && f.isQuantity() && !one && (a.everything || f.Additive || f.says(lang.AmountWords) >= 0 && s.Type(endOf(a.Of.Type, a.Show[0].Via)).SnapshotOf == "") {
		return InAll(s, a)
	}
	return free(n)
}

// ValueOn asks "when" or "how old" of a set, and of anything else for what it shows already.
func ValueOn(scale *Scale) func(*Scope, Nominal) []Priced[Nominal] {
	return func(s *Scope, n Nominal) []Priced[Nominal] {
		if a, is := n.(*Ask); is && a.isSet() {
			return nominals(s.ofVerb(a, scale, Link{span: s.span}))
		}
		return free(n)
	}
}

// Whereabouts asks where a named thing is, and of anything else which it is.
func Whereabouts(scale *Scale) func(*Scope, Nominal) []Priced[Nominal] {
	return func(s *Scope, n Nominal) []Priced[Nominal] {
		a, is := n.(*Ask)
		if !is || !a.isSet() || !isNamed(a.Of) && !a.pointed {
			return free(n)
		}
		if own := s.everyOnScale(scale, a); len(own) > 0 {
			return nominals(own)
		}
		return nominals(bind(Places(s), func(place *Ask) []Priced[*Ask] { return Belonging(s, place, a) }))
	}
}

// Plenty asks whether a set has many members, or few.
func Plenty(_ *Scope, a *Ask, b *Bound) []Priced[*Ask] {
	if !a.isSet() || isNamed(a.Of) || a.next != nil || b.scale != nil && !b.scale.Counts {
		return nil
	}
	return free(a.with(func(a *Ask) {
		a.Show = []query.Column{{Figure: query.Count}}
		a.Having = []query.Cond{{Compare: &query.Compare{Column: a.Show[0], Op: b.op, Vague: b.text}}}
	}))
}

// ShareWithin asks what part a figure is of the same figure over a whole: "in the north, Acme's share of sales".
func ShareWithin(s *Scope, whole Modifier, part Nominal) []Priced[*Ask] {
	return bind(ShareAlone(s, part), func(a *Ask) []Priced[*Ask] { return whole.on(s, a, Link{}) })
}

// Series is a phrase over time. It must have been grouped by some unit of it.
func Series(s *Scope, a *Ask) []Priced[*Ask] {
	if slices.ContainsFunc(a.GroupBy, func(c query.Column) bool { return c.Bucket != "" }) {
		return free(a)
	}
	return bind([]Priced[query.Bucket]{{it: query.Month}, {it: query.Day}}, func(unit query.Bucket) []Priced[*Ask] {
		return grouping{Calendar(unit)}.on(s, a, Link{})
	})
}

// Then0 is [Then] for no meaning.
func Then0[R, S Meaning](first func(*Scope) []Priced[R], second func(*Scope, R) []Priced[S]) func(*Scope) []Priced[S] {
	return func(s *Scope) []Priced[S] { return bind(first(s), func(r R) []Priced[S] { return second(s, r) }) }
}

// Matching is [Measured] for a value that stands beside its field. A threshold's word means that much or more.
func Matching(s *Scope, field Nominal, m Modifier) []Priced[Modifier] {
	switch b, is := m.(*Bound); {
	case is && b.threshold != nil:
		return Linked(s, Link{gauge: field, op: query.AtLeast}, m)
	case is && b.number != nil && b.number.Unit == rankCounter:
		return charge(Measured(s, field, m), strain(guess.Loose))
	}
	return Measured(s, field, m)
}

package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
)

// The constructors for words that mostly add nothing. Each notes where they would have added something.

// Totalled takes "in total" for no more than a stress on a count or a sum. A question with neither has left it out.
func Totalled(s *Scope) []Priced[Meaning] { return at[Meaning](nil, guessing(s.span, guess.InTotal)) }

// Filler takes a word such as "available" for nothing, unless a field is called after it or its opposite.
func Filler(s *Scope) []Priced[Meaning] {
	word := s.Lattice.Tokens[s.span.from].Key
	for _, typ := range s.Types {
		if s.fieldsWhere(typ.Name, func(f *field) bool { return f.says([]string{word, "un" + word}) >= 0 }) != nil {
			return at[Meaning](nil, guessing(s.span, guess.Ignored))
		}
	}
	return free[Meaning](nil)
}

// Classified takes the word after a field for what that field holds, as in "rating score". That is dear where the word is the term of another field, unless it only says that the first is a time.
func Classified(s *Scope, columns Columns) []Priced[Columns] {
	if slices.ContainsFunc(s.Lattice.Edges, func(e lex.Edge) bool {
		return e.From == s.span.to-1 && e.To == s.span.to && slices.ContainsFunc(e.Senses, func(sense lex.Sense) bool {
			f := s.fieldOf(sense.Meaning)
			return sense.Guess.Value == 0 && f != nil && f.says([]string{"date", "time", "year"}) < 0
		})
	}) {
		return at(columns, guessing(s.span, guess.Ignored))
	}
	return free(columns)
}

// Timeless takes "in the past" for no condition, as it is of whatever has happened.
func Timeless(s *Scope, m Modifier) []Priced[Modifier] { return at(m, guessing(s.span, guess.Past)) }

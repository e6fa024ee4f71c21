package grammar

import (
	"context"
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/policy"
	"grounder/query"
)

// Scope is the work on one utterance. A constructor has all of it, and each part of it knows only the parts above it here.
type Scope struct {
	*Domain
	calendar
	tables
	*nameList
	*Lexer
	*history

	// span is the stretch whose item is being made, and parts its meanings.
	span  span
	parts [mostParts]Meaning
	// ceiling is the price above which an item is not worth making.
	ceiling policy.Score
	// steps counts the constructors that have been called.
	steps   int
	implied map[uint64][]Priced[*Ask]
}

// calendar finds the dates that a period or a verb is said of.
type calendar struct{ *Domain }

// filters adds conditions to a question.
type filters struct{ *Domain }

// figures turns columns into counts, sums and the like.
type figures struct{ *Domain }

// tables gives a question its columns, groups and order.
type tables struct {
	*Domain
	filters
	figures
}

// NewScope starts the work on a lattice.
func (d *Domain) NewScope(lattice *lex.Lattice) *Scope {
	names, edits := &nameList{nameOf: map[*lex.Name]int{}}, tables{d, filters{d}, figures{d}}
	return &Scope{
		Domain: d, calendar: calendar{d}, tables: edits, nameList: names, implied: map[uint64][]Priced[*Ask]{},
		Lexer: &Lexer{Domain: d, nameList: names, Lattice: lattice}, history: &history{tables: edits, nameList: names},
	}
}

// Exhausted reports whether the utterance has had all the work that it may have. Nothing more of it is read.
func (s *Scope) Exhausted() bool { return s.steps >= mostSteps }

// Effort says how far a reading may go.
type Effort struct {
	// Ceiling is the dearest reading that is sought.
	Ceiling policy.Score
	// Guessing also tries related words, and unknown ones in every meaning that fits.
	Guessing bool
	// Skipping leaves words out, to learn which of them cannot be applied. Its readings are never answered.
	Skipping bool
}

// Reading is one way to take a stretch.
type Reading struct {
	// To is where it ends. It is the end of the sentence unless the reading is a [Parse.Lead].
	To int
	// Questions are several where the words ask several things. Each name's ID indexes [Scope.Names].
	Questions []query.Question
	// Total is the sum of its guesses and strains.
	Total policy.Score
	Uses  []Use
	// Explicit, Everything and FollowUp are as in [request.Part]. Supersedes says that it takes the place of the question before it.
	Explicit, Everything, FollowUp, Supersedes bool

	// Widens says that it is the question before it with more columns.
	Widens bool

	ask *Ask
	// leads says that its sentence goes on.
	leads bool
}

// Guesses returns the reading's uses, each once, though a word has one for each thing that it was said of.
func (r Reading) Guesses() (uses []Use, total policy.Score) {
	for _, use := range r.Uses {
		if !slices.Contains(uses, use) {
			uses, total = append(uses, use), total+use.Guess.Value
		}
	}
	return uses, total
}

// After returns the reading with the costs of an earlier one that it builds on.
func (r Reading) After(earlier Reading) Reading {
	for _, use := range earlier.Uses {
		if !slices.Contains(r.Uses, use) {
			r.Uses = added(r.Uses, use)
			r.Total += use.Guess.Value
		}
	}
	_, guesses := earlier.Guesses()
	r.Total += earlier.Total - guesses
	return r
}

// Rank is what orders the readings of a sentence, lowest first.
func (r Reading) Rank() policy.Score {
	_, guesses := r.Guesses()
	return guesses + (r.Total-guesses)*guess.StrainWeight
}

// Use says how some tokens were taken.
type Use struct {
	From, To int
	lex.Sense
}

// Parse is what a sentence may be read as, cheapest first.
type Parse struct {
	Whole []Reading
	// Leads are questions that the sentence begins with and goes on from, longest first.
	Leads [][]Reading
}

// Lead is the category of a question with the words that lead on to another.
const Lead = "Lead"

// Read reads the tokens from one up to another. Its only error is that the caller has left.
func (g *Grammar) Read(ctx context.Context, s *Scope, from, to int, effort Effort) (Parse, error) {
	if s.Exhausted() {
		return Parse{}, ctx.Err()
	}
	s.whole, s.guessing, s.ceiling = span{from, to}, effort.Guessing, effort.Ceiling
	lexemes := append(s.lexemes(), slices.DeleteFunc(g.open(s.Lexer), func(l Lexeme) bool { return s.Lattice.Explains(l.From, lex.Intent) })...)
	lexemes = s.outsideLonger(slices.DeleteFunc(lexemes, func(l Lexeme) bool { return s.Lattice.Cuts(l.From, l.To) }))
	if effort.Skipping {
		lexemes = s.withSkips(lexemes)
	}
	var whole []item
	var leads [][]item
	var ends []int
	sentence, lead := g.symbols[Sentence], g.symbols[Lead]
	of := func(cell []item, sym symbol) []item {
		return slices.DeleteFunc(slices.Clone(cell), func(it item) bool { return it.symbol != sym })
	}
	err := g.parse(ctx, s, s.whole, lexemes, func(at span, cell []item) {
		switch {
		case at == s.whole:
			whole = of(cell, sentence)
		case at.from == from && slices.ContainsFunc(cell, func(it item) bool { return it.symbol == lead }):
			leads, ends = append(leads, of(cell, lead)), append(ends, at.to)
		}
	})
	parse := Parse{Whole: s.readings(whole, to)}
	for i := len(leads) - 1; i >= 0; i-- {
		if len(parse.Whole) > 0 && parse.Whole[0].Total < guess.Loose {
			break
		}
		if readings := s.readings(leads[i], ends[i]); len(readings) > 0 {
			parse.Leads = append(parse.Leads, readings)
		}
	}
	return parse, err
}

func (s *Scope) readings(items []item, to int) []Reading {
	var readings []Reading
	var seen []uint64
	for _, it := range items {
		reading := Reading{To: to, Total: it.price.total, leads: to < s.whole.to}
		if ask, asks := it.meaning.(*Ask); asks {
			reading.ask, reading.Questions = ask, finisher{s.history}.finishAll(ask)
			reading.Explicit, reading.Everything, reading.FollowUp, reading.Supersedes = ask.explicit, ask.everything, ask.continues, ask.supersedes
			if reading.Widens = ask.widens; reading.Questions == nil || s.hidesUnknownName(reading.Questions) {
				continue
			}
		}
		var key uint64
		for i := range reading.Questions {
			key = mix(key, questionKey(&reading.Questions[i]))
		}
		if slices.Contains(seen, key) {
			continue
		}
		it.price.notes.each(func(at span, sense lex.Sense) { reading.Uses = append(reading.Uses, Use{at.from, at.to, sense}) })
		if reading.Questions != nil {
			s.byMeasuredTime(reading)
			for _, odd := range s.odditiesOf(reading) {
				reading.Uses, reading.Total = append(reading.Uses, Use{Sense: lex.Sense{Guess: odd}}), reading.Total+odd.Value
			}
		}
		readings, seen = append(readings, reading), append(seen, key)
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return int(a.Rank() - b.Rank()) })
	return readings
}

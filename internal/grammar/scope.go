package grammar

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/policy"
	"grounder/query"
)

// Scope is the work on one utterance: its lattice, its names and what was said before it.
type Scope struct {
	*Domain
	Lattice *lex.Lattice
	// Names are what the ID of each [query.Name] in a reading indexes.
	Names []request.Name

	// previous holds the questions that a follow-up may build on, and subjects the entities under discussion, latest first.
	previous, subjects []*Ask
	// given holds the names that the caller gave and the text does not hold, each in the types that it may have.
	given [][]*Ask
	// sameTurn says that previous is of this utterance, and sameSentence of this sentence.
	sameTurn, sameSentence bool
	// keepsTime says that the question before named the date of its period.
	keepsTime bool
	// Revising says that the text can only be a change to previous.
	Revising bool
	// Unanswered is as in [request.Input].
	Unanswered bool

	// span is the stretch whose item is being made, and parts its meanings.
	span  span
	parts [mostParts]Meaning
	// whole is the sentence in hand, and guessing says that its dear guesses are tried too.
	whole    span
	guessing bool
	// ceiling is the price above which an item is not worth making.
	ceiling policy.Score
	// steps counts the constructors that have been called.
	steps   int
	implied map[uint64][]Priced[*Ask]
	nameOf  map[*lex.Name]int
}

// NewScope starts the work on a lattice.
func (d *Domain) NewScope(lattice *lex.Lattice) *Scope {
	return &Scope{Domain: d, Lattice: lattice, implied: map[uint64][]Priced[*Ask]{}, nameOf: map[*lex.Name]int{}}
}

// Sentence returns the tokens that are being read.
func (s *Scope) Sentence() (from, to int) { return s.whole.from, s.whole.to }

// Exhausted reports whether the utterance has had all the work that it may have. Nothing more of it is read.
func (s *Scope) Exhausted() bool { return s.steps >= mostSteps }

// Guessing reports whether the sentence could not be read cheaply, so that far-fetched items are worth offering.
func (s *Scope) Guessing() bool { return s.guessing }

func (s *Scope) typed(at span) string {
	if at.from >= at.to {
		return ""
	}
	return s.Lattice.Typed(at.from, at.to)
}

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
	lexemes := append(s.lexemes(), slices.DeleteFunc(g.open(s), func(l Lexeme) bool { return s.Lattice.Explains(l.From, lex.Intent) })...)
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
			reading.ask, reading.Questions = ask, s.finishAll(ask)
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

// hidesUnknownName reports whether a word that nothing explains is taken as evidence for a name, where it would change nothing.
func (s *Scope) hidesUnknownName(questions []query.Question) (hides bool) {
	for _, q := range questions {
		q.Walk(func(c query.Cond) {
			hides = hides || c.Is != nil && slices.ContainsFunc(query.Question{Having: c.All}.Names(), s.isUnknown)
		})
	}
	return hides
}

func (s *Scope) isUnknown(name query.Name) bool {
	index, _ := SplitNameID(name.ID)
	return s.Names[index].Unknown
}

// NameID is the ID of a name in a reading: its index in [Scope.Names], and the type that it is taken to be of.
func NameID(index int, typ string) string { return strconv.Itoa(index) + ":" + typ }

// SplitNameID is the inverse of [NameID].
func SplitNameID(id string) (index int, typ string) {
	number, typ, _ := strings.Cut(id, ":")
	index, _ = strconv.Atoi(number)
	return index, typ
}

// Register returns the index of a name of the lattice.
func (s *Scope) Register(name *lex.Name) int {
	index, known := s.nameOf[name]
	if !known {
		index = len(s.Names)
		s.nameOf[name], s.Names = index, append(s.Names, name.Name)
	}
	return index
}

func (s *Scope) isCalled(index int, typ string) query.Cond {
	return query.Cond{Is: &query.Name{Text: s.Names[index].Text, ID: NameID(index, typ)}}
}

// Word returns the tokens of a use as [request.Cost.Word] has them.
func (s *Scope) Word(use Use) string { return strings.ToLower(s.typed(span{use.From, use.To})) }

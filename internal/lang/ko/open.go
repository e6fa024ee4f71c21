package ko

import (
	"slices"
	"strings"
	"sync"

	g "grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/policy"
)

// longestPiece is the most syllables of a particle, a verb's head or its tail.
const longestPiece = 7

// sentence is the search for one sentence's particles, verbs and unknown words.
type sentence struct {
	*g.Lexer
	from, to int
	found    []g.Lexeme
	// closed marks the words that are a whole form of a listed verb, or a listed word.
	closed map[int]bool
	spells bool
}

func openWords(lexer *g.Lexer) []g.Lexeme {
	s := &sentence{Lexer: lexer, closed: map[int]bool{}}
	s.from, s.to = lexer.Sentence()
	for at := s.from; at < s.to; at++ {
		s.pieces(at, func(to int, piece string) {
			s.addPlaced(at, to, piece)
			s.addForms(at, to, heads()[piece], false)
		})
	}
	for at := s.from; at < s.to; at++ {
		s.addVerbalNouns(at)
		if s.Lattice.StartsWord(at) && !s.Lattice.Tokens[at].Mark {
			s.addOpenWord(at)
		}
	}
	s.addHeadcounts()
	return s.found
}

// pieces visits each run of syllables that starts at a token and stays inside its word.
func (s *sentence) pieces(from int, visit func(to int, piece string)) {
	piece := ""
	for at := from; at < min(s.to, from+longestPiece) && s.Lattice.Tokens[at].Hangul && (at == from || s.Lattice.Tokens[at].Glued); at++ {
		piece += s.Lattice.Tokens[at].Text
		visit(at+1, piece)
	}
}

// fit returns the strain of a piece in its place, or false if it cannot stand there.
func (s *sentence) fit(from, to int, p place) (policy.Score, bool) {
	starts := s.Lattice.StartsWord(from)
	switch {
	case p == suffix && starts:
		// People do type a space between a Latin word and its particle.
		return 0, from > s.from && (s.Lattice.Tokens[from].Glued || !s.Lattice.Tokens[from-1].Hangul && s.Lattice.StartsWord(to))
	case p == initial && !starts:
		return guess.Slight, to-from > 1 || s.Lattice.StartsWord(to) && s.endsTerm(from)
	}
	return 0, true
}

func (s *sentence) endsTerm(at int) bool {
	return slices.ContainsFunc(s.Lattice.Edges, func(e lex.Edge) bool { return e.To == at && e.Kind == lex.Term })
}

// edgeOver reports whether an exact edge of some kinds covers all of a stretch.
func (s *sentence) edgeOver(from, to int, kinds ...lex.Kind) bool {
	return slices.ContainsFunc(s.Lattice.Edges, func(e lex.Edge) bool {
		return e.From <= from && e.To >= to && slices.Contains(kinds, e.Kind) && e.Exact() && (e.Name == nil || e.Name.Score == policy.Certain)
	})
}

var placedByWord = sync.OnceValue(func() map[string][]int {
	all := map[string][]int{}
	for i, class := range placedWords {
		for word := range strings.FieldsSeq(class.words) {
			all[word] = append(all[word], i)
		}
	}
	return all
})

func (s *sentence) addPlaced(from, to int, piece string) {
	if unit, is := shortUnits[piece]; is && s.Lattice.StartsWord(from) && !s.edgeOver(from, to, lex.Term) {
		s.found = append(s.found, s.Lexeme(from, to, "Unit", g.Calendar(unit), 0))
	}
	for _, i := range placedByWord()[piece] {
		class := placedWords[i]
		strain, fits := s.fit(from, to, class.place)
		if !fits || class.category == assent && s.Revising {
			continue
		}
		if class.place == initial && s.edgeOver(from, to, lex.Named, lex.Value) {
			strain += 2 * guess.Loose
		}
		if strings.HasPrefix(piece, "로") && class.place == suffix && s.Lattice.Tokens[from-1].Text == "으" {
			continue
		}
		if piece == "하고" {
			// It is more often a form of 하다.
			strain += guess.Loose
		}
		s.closed[from] = s.closed[from] || s.Lattice.StartsWord(to)
		s.found = append(s.found, s.Lexeme(from, to, class.category, nil, strain))
	}
}

// addForms adds the forms that go on from a head: of the listed verbs, or else of the others.
func (s *sentence) addForms(from, headEnd int, stems []inflected, others bool) {
	if len(stems) == 0 {
		return
	}
	add := func(to int, tail string) {
		for _, stem := range stems {
			if (stem.class.category == unknown) == others {
				for _, e := range tails()[stem.shape][tail] {
					s.addForm(from, to, stem, e)
				}
			}
		}
	}
	add(headEnd, "")
	if !s.Lattice.StartsWord(headEnd) {
		s.pieces(headEnd, add)
	}
}

func (s *sentence) addForm(from, to int, stem inflected, e ending) {
	class := stem.class
	strain, fits := s.fit(from, to, class.place)
	whole := s.Lattice.StartsWord(from) && s.Lattice.StartsWord(to)
	if !fits || class.category == unknown && !whole || s.edgeOver(from, to, lex.Term) && to-from == 1 && !whole {
		return
	}
	if class.category == tell && !s.Lattice.StartsWord(from) && e == final && s.Lattice.Tokens[to-1].Text == "다" {
		return // 보다 after a noun is "than".
	}
	if class.category != unknown && class.category != tell {
		s.closed[from] = s.closed[from] || whole
	}
	if class.category == tell && stem.shape == infinitive && !whole {
		s.closed[from] = true
	}
	s.spells = s.spells || class.category == spelt
	if class.category == "" {
		return
	}
	if class.category != verb && class.category != unknown {
		s.found = append(s.found, s.Lexeme(from, to, class.category+string(e), class.meaning, strain))
		return
	}
	if !s.Lattice.StartsWord(from) && (stem.stem == "하" || stem.stem == "되") {
		return
	}
	if s.edgeOver(from, to, lex.Named, lex.Value, lex.Term) {
		strain += 2 * guess.Loose
	}
	senses := s.Lattice.Vocabulary().VerbOfKey(stem.stem)
	deeds := s.Deeds(from, to, senses)
	if light, is := class.meaning.(g.Deed); is {
		s.found = append(s.found, s.Lexeme(from, to, verb+string(e), light, strain))
	} else if len(deeds) == 0 {
		deeds = s.UnknownDeed(from, to, stem.shape == beforeN || e != adnominal)
	}
	s.found = append(s.found, g.Strained(g.Lexemes(from, to, verb+string(e), deeds), strain)...)
}

// The categories of a noun that makes a verb with 하다 or 되다, and of one that does so by itself: 민지 담당 고객.
const (
	verbalNoun = "VerbalNoun"
	bareVerb   = "BareVerb"
)

func (s *sentence) addVerbalNouns(from int) {
	senses := map[int][]lex.Sense{}
	for _, edge := range s.Lattice.Edges {
		if edge.From == from && edge.To <= s.to && (edge.Kind == lex.Term || edge.Kind == lex.Value) {
			for _, sense := range edge.Senses {
				happens := sense.Type != "" && sense.Field == "" && !s.Type(sense.Type).Named()
				if happens && sense.Guess.Value <= guess.Partial.Value || sense.Guess.Value <= guess.Shortened.Value && (sense.Concept != "" || sense.Value != "") {
					senses[edge.To] = append(senses[edge.To], sense)
				}
			}
		}
	}
	noun := ""
	for to := from + 1; to <= min(s.to, from+longestPiece); to++ {
		noun += s.Lattice.Tokens[to-1].Key
		own := senses[to]
		if to-from >= shortestStem && s.Lattice.Tokens[from].Hangul && !s.Lattice.Tokens[to-1].Mark {
			own = append(own, s.Lattice.Vocabulary().VerbOfKey(noun)...)
		}
		s.addVerbalNoun(from, to, noun, own)
	}
}

func (s *sentence) addVerbalNoun(from, to int, noun string, senses []lex.Sense) {
	const longestUnknown = 3
	links := slices.Contains(linkingNouns, noun)
	conjugated := s.isConjugated(to)
	if !links && len(senses) == 0 && (!conjugated || !s.Lattice.StartsWord(from) || s.Lattice.WordEnd(from) < to || to-from < shortestStem || to-from > longestUnknown) {
		return
	}
	filters := slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Concept != "" || sense.Value != "" })
	deeds := g.Lexemes(from, to, verbalNoun, s.Deeds(from, to, senses))
	var strain policy.Score
	if len(senses) > 0 {
		strain = guess.Clear
	}
	switch {
	case filters || statesMore(noun):
	case links:
		deeds = append(deeds, s.Lexeme(from, to, verbalNoun, g.Linking, strain+guess.Slight), s.Lexeme(from, to, bareVerb, g.Linking, strain+guess.Marked))
	case conjugated && !s.edgeOver(from, to, lex.Function, lex.Named) && !s.closed[from] && (len(senses) > 0 || !s.Lattice.StartsWord(to)):
		acts := to+1 < s.to && s.Lattice.Tokens[to+1].Glued || s.Lattice.Tokens[to].Text != "한"
		deeds = append(deeds, g.Strained(g.Lexemes(from, to, verbalNoun, s.UnknownDeed(from, to, acts || len(senses) > 0)), strain)...)
	}
	s.found = append(s.found, deeds...)
	if !filters && !slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Type != "" && sense.Field == "" && sense.Guess.Value == 0 }) {
		s.found = append(s.found, g.Lexemes(from, to, bareVerb, s.Deeds(from, to, senses))...)
	}
}

var conjugating = strings.Fields("하 한 할 합 해 했 되 된 될 됩 돼 됐 안 못")

// isConjugated reports whether a form of 하다 or 되다, or a word that denies one, starts at a token.
func (s *sentence) isConjugated(at int) bool {
	return at < s.to && slices.Contains(conjugating, s.Lattice.Tokens[at].Text)
}

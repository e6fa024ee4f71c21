package ko

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/policy"
)

// addOpenWord offers a word as a text to look for and, if nothing explains it, as a verb, a name or some noun of the domain.
func (s *sentence) addOpenWord(from int) {
	end := min(s.Lattice.WordEnd(from), s.to)
	if s.spells {
		s.addSpelling(from, end)
	}
	if !s.Lattice.Tokens[from].Hangul || s.closed[from] || s.edgeOver(from, end, lex.Named, lex.Value, lex.Term, lex.Period, lex.Number) {
		return
	}
	stem := end
	for _, edge := range s.Lattice.Edges {
		if edge.Kind == lex.Unknown && edge.From == from && edge.To <= end {
			stem = min(stem, edge.To)
			s.addUnknownNoun(from, edge.To)
		}
	}
	if s.edgeOver(from, from+shortestStem, lex.Term, lex.Value, lex.Named, lex.Period) || s.edgeOver(from, end, lex.Function) {
		return
	}
	s.pieces(from, func(to int, piece string) { s.addForms(from, to, heads()[piece], true) })
	// In text without spaces, a name ends where the first term begins.
	first := slices.IndexFunc(s.Lattice.Edges, func(e lex.Edge) bool {
		return e.Kind == lex.Term && e.From >= from+shortestStem && e.To <= stem && e.To-e.From > 1 && e.Exact()
	})
	if first >= 0 && !s.edgeOver(from, from+shortestStem, lex.Function) && !lang.Common(s.Lattice.Typed(from, s.Lattice.Edges[first].From)) {
		s.found = append(s.found, s.UnknownName(from, s.Lattice.Edges[first].From)...)
	}
}

var afterSpelling = strings.Fields("이라는 라는 으로 로 이나 나 이 가 을 를")

// addSpelling takes a word's particle off, if it seems to have one.
func (s *sentence) addSpelling(from, end int) {
	word := s.Lattice.Typed(from, end)
	for _, particle := range afterSpelling {
		if to := end - syllables(particle); to > from && strings.HasSuffix(word, particle) {
			s.found = append(s.found, s.Spelling(from, to, "Spelling"))
			if !s.Lattice.Tokens[to-1].Hangul || !s.edgeOver(from, end, lex.Named, lex.Value) {
				return
			}
		}
	}
	s.found = append(s.found, s.Spelling(from, end, "Spelling"))
}

// addUnknownNoun gives an everyday noun the meanings of the terms that share its syllables, as Korean words of one root do.
func (s *sentence) addUnknownNoun(from, to int) {
	word := s.Lattice.Typed(from, to)
	var senses []lex.Sense
	add := func(meaning request.Meaning, terms []string) {
		if price, alike := likeness(word, terms); alike {
			senses = append(senses, lex.Sense{Meaning: meaning, Guess: price})
		}
	}
	for _, typ := range s.Types {
		add(request.Meaning{Type: typ.Name}, typ.Terms["ko"])
		for _, attribute := range typ.Attributes {
			add(request.Meaning{Type: typ.Name, Field: attribute.Property}, attribute.Terms["ko"])
		}
	}
	if len(senses) > 0 && lang.Common(word) && !statesMore(word) {
		s.found = append(s.found, s.Terms(from, to, senses)...)
	}
}

// likeness prices a word as one of a thing's terms. It is a part of them if it ends one, or if it is the root of two: 차 of 자동차 and 차량.
func likeness(word string, terms []string) (guess.Kind, bool) {
	const spread, alike = 140, 0.5
	holders, closest := 0, 0.0
	for _, term := range terms {
		if strings.Contains(term, word) {
			holders++
		}
		if syllables(word) >= shortestStem && strings.HasSuffix(term, word) {
			return guess.Partial, true
		}
		shared := 0
		for _, r := range word {
			if strings.ContainsRune(term, r) {
				shared++
			}
		}
		closest = max(closest, float64(2*shared)/float64(syllables(word)+syllables(term)))
	}
	if holders > 1 && slices.ContainsFunc(terms, func(term string) bool { return strings.HasPrefix(term, word) && syllables(term) <= syllables(word)+1 }) {
		return guess.Partial, true
	}
	price := guess.Unknown
	price.Value += policy.Score((1 - min(closest, 1)) * spread)
	return price, closest >= alike
}

var measuring = strings.Fields("가 제 많 적 평 최")

// addHeadcounts lets a type's word stand for a field that counts such things, where an amount is spoken of: 회원이 100명 이상, for 회원 수.
func (s *sentence) addHeadcounts() {
	for _, edge := range s.Lattice.Edges {
		next := min(s.Lattice.WordEnd(edge.To-1), s.to-1)
		if edge.Kind != lex.Term || edge.From < s.from || edge.To > next {
			continue
		}
		if !slices.Contains(measuring, s.Lattice.Tokens[next].Text) && !s.Lattice.Explains(next, lex.Number) {
			continue
		}
		var senses []lex.Sense
		for _, sense := range edge.Senses {
			if f := s.Field(sense.Type, sense.Field); f != nil && sense.Guess.Value > guess.Shortened.Value && slices.Contains(f.Terms["ko"], s.Lattice.Typed(edge.From, edge.To)+" 수") {
				senses = append(senses, lex.Sense{Meaning: sense.Meaning, Guess: guess.Shortened})
			}
		}
		s.found = append(s.found, s.Terms(edge.From, edge.To, senses)...)
	}
}

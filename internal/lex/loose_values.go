package lex

import (
	"context"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/policy"
)

// The most words of a value outside quotes: if one of them is strange, and if the domain explains them all.
// At most mostLoose stretches of an utterance are looked up.
const (
	longestLoose     = 8
	longestExplained = 3
	mostLoose        = 256
)

// sureName is the score from which words are taken to spell a name.
const sureName = policy.Certain - 50

// findLooseValues adds the values that the vocabulary cannot: those that are not said as
// they are stored, and those of attributes with too many to list.
func (l *Lattice) findLooseValues(ctx context.Context) error {
	own := Lattice{Tokens: l.Tokens, Edges: lists.Keep(l.Edges, func(e Edge) bool { return e.Kind != Named && e.Kind != Value })}
	explained := own.explained()
	spans := l.looseStretches(explained)
	if len(spans) == 0 {
		return nil
	}
	found, err := l.vocabulary.grounder.FindValues(ctx, lists.Map(spans, l.text))
	for i, values := range found {
		var senses []Sense
		for _, value := range values {
			if sense, counts := l.weighLoose(spans[i], value, explained[spans[i].from]); counts {
				senses = withSense(senses, sense)
			}
		}
		if senses != nil {
			l.addSenses(spans[i], senses)
		}
	}
	return err
}

// looseStretches lists the quotations, the runs of words round one that the domain's terms do not explain, and short runs of nouns.
func (l *Lattice) looseStretches(explained []bool) []stretch {
	spans, words := slices.Clone(l.quotes), l.words()
	grammatical := lists.Map(words, func(at int) bool {
		token := l.Tokens[at]
		return !token.Hangul && l.vocabulary.function.entries[token.Key] != nil && lang.UsageOf(token.Text) == lang.Function
	})
	for first, from := range words {
		strange, nouns := false, true
		for last := first; last < min(first+longestLoose, len(words)) && len(spans) < mostLoose && !l.inQuotes(words[last]); last++ {
			at := words[last]
			strange = strange || !grammatical[last] && (!explained[at] || at > 0 && l.Tokens[at].Capital())
			nouns = nouns && !grammatical[last] && last-first < longestExplained
			if grammatical[first] && !l.Tokens[from].Capital() {
				break
			}
			if grammatical[last] && !l.Tokens[at].Capital() || !strange && (!nouns || last == first) {
				continue
			}
			for _, to := range l.stems(at) {
				spans = append(spans, stretch{from, l.afterSigns(to)})
			}
		}
	}
	return spans
}

// afterSigns passes the marks that belong to the word before them: "C++".
func (l *Lattice) afterSigns(to int) int {
	for to < len(l.Tokens) && l.Tokens[to].Glued && slices.Contains([]string{"+", "#", "%"}, l.Tokens[to].Text) {
		to++
	}
	return to
}

// weighLoose prices a value, and refuses one whose words are better explained.
func (l *Lattice) weighLoose(span stretch, value grounding.FoundValue, isTerm bool) (Sense, bool) {
	field := request.Meaning{Type: value.Type, Relation: value.Relation, Field: value.Property}
	sense := Sense{Meaning: field, Guess: guess.Inexact(value.Score)}
	sense.Value = value.Spellings[0]
	exact, quoted, typed := value.Score == policy.Certain, l.inQuotes(span.from), l.text(span)
	switch {
	case exact && l.vocabulary.listed[field]:
		return sense, false
	case !exact && !quoted && strings.ContainsAny(typed, ",;?!"):
		return sense, false
	case slices.ContainsFunc(l.Edges, func(e Edge) bool {
		if e.Kind == Named && l.namesGiven {
			return e.span().overlaps(span)
		}
		return !exact && e.span().holds(span) && (e.Kind == Named && e.Name.Score >= sureName && e.Name.Found || (e.Kind == Term || e.Kind == Period) && e.Exact() && !quoted)
	}):
		return sense, false
	}
	// A mark between a value's words says that their order is free.
	if !exact && value.Score >= sureName && strings.ContainsAny(sense.Value, ":,-/(") {
		sense.Guess.Value = guess.Shortened.Value
	}
	// Among thousands of values, any everyday word is one.
	everyday := l.WordEnd(span.from) >= span.to && (isTerm || (span.from == 0 || !l.Tokens[span.from].Capital()) && (lang.Common(typed) || l.vocabulary.inDictionary(strings.ToLower(typed))))
	if everyday && !quoted && !l.vocabulary.listed[field] && !l.speaksOf(field) {
		sense.Guess = plus(sense.Guess, guess.Lookalike)
	}
	return sense, true
}

// speaksOf reports whether the utterance has a term for a field.
func (l *Lattice) speaksOf(field request.Meaning) bool {
	return slices.ContainsFunc(l.Edges, func(e Edge) bool {
		return e.Kind == Term && slices.ContainsFunc(e.Senses, func(s Sense) bool { return s.Meaning == field && s.Guess.Value <= exactEnough })
	})
}

// addSenses joins values to those that a stretch already has. Beside one that it spells, no other is guessed at.
func (l *Lattice) addSenses(span stretch, senses []Sense) {
	at := slices.IndexFunc(l.Edges, func(e Edge) bool { return e.Kind == Value && e.span() == span })
	var held []Sense
	if at >= 0 {
		held = l.Edges[at].Senses
	}
	if slices.ContainsFunc(slices.Concat(held, senses), func(s Sense) bool { return s.Guess.Value == 0 }) {
		senses = lists.Keep(senses, func(s Sense) bool { return s.Guess.Value == 0 })
	}
	if at < 0 {
		edge := Edge{Kind: Value, From: span.from, To: span.to, Senses: senses}
		l.add(l.withClosingMarks(edge))
		l.add(edge)
		return
	}
	for _, sense := range senses {
		if !slices.ContainsFunc(held, func(s Sense) bool { return s.Meaning == sense.Meaning }) {
			l.Edges[at].Senses = append(slices.Clip(l.Edges[at].Senses), sense)
		}
	}
}

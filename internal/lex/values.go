package lex

import (
	"slices"
	"strings"

	"grounder/internal/country"
	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/ontology"
)

// value is a stored value under one of its spellings.
type value struct {
	sense Sense
	// written is the spelling, which must be matched in case where it could be a function word.
	written  string
	capitals bool
}

// Other words are sought for a value of few words, of an attribute with not too many. Seeking them is slow.
const (
	longestRelated = 2
	mostRelated    = 250
)

func (v *Vocabulary) addValues(field request.Meaning, attribute *ontology.Attribute, labels []string) {
	add := func(stored, written string, price guess.Kind, capitals bool) {
		meaning := field
		meaning.Value = stored
		v.values.add(text.Fold(written), value{Sense{Meaning: meaning, Guess: price}, written, capitals})
	}
	stored := v.grounder.Values(field.Type+field.Relation, attribute.Property)
	v.listed[field] = len(stored) > 0
	seen := map[string]bool{}
	for _, held := range stored {
		// Spellings that differ only in case or outer punctuation are one value, which the resolver finds under either.
		key := text.ValueKey(held)
		if seen[key] {
			continue
		}
		seen[key] = true
		add(held, held, guess.Kind{}, false)
		if words := v.wordsOf(held); len(words) <= longestRelated {
			add(held, strings.Join(words, " "), guess.Kind{}, false)
			if len(stored) > mostRelated {
				continue
			}
			for _, relative := range v.relativesOfValue(held) {
				if meaning := field; relative.Verb {
					meaning.Value = held
					v.addVerb(KeyOf(relative.Word), Sense{Meaning: meaning, Guess: relative.Guess})
				} else {
					add(held, relative.Word, relative.Guess, false)
				}
			}
		}
	}
	for _, declared := range v.declaredValues(attribute) {
		if slices.Contains(stored, declared.Value) || slices.ContainsFunc(attribute.Values, func(own ontology.ValueTerms) bool { return own.Value == declared.Value }) {
			for _, phrase := range append(Phrases(declared.Terms, ""), declared.Value) {
				add(declared.Value, phrase, guess.Kind{}, false)
			}
		}
	}
	for _, alias := range country.Aliases(stored, labels...) {
		price := guess.Kind{}
		if alias.Form == country.Code {
			price = guess.Synonym
		}
		add(alias.Value, alias.Text, price, alias.Form != country.Name)
	}
}

// declaredValues returns an attribute's own terms for values, and those of every other
// attribute: the words for a place serve wherever it is stored.
func (v *Vocabulary) declaredValues(attribute *ontology.Attribute) []ontology.ValueTerms {
	declared := slices.Clone(attribute.Values)
	for _, typ := range v.schema.Types {
		for _, other := range typ.Attributes {
			if other != attribute {
				declared = append(declared, other.Values...)
			}
		}
	}
	return declared
}

func (v *Vocabulary) relativesOfValue(held string) []Relative {
	var relatives []Relative
	for _, language := range v.languages {
		relatives = append(relatives, language.Relatives(strings.ToLower(held))...)
	}
	return slices.DeleteFunc(relatives, func(r Relative) bool {
		return r.OfField || r.Verb && r.Guess.Value > 0 || r.Guess.Value > guess.Synonym.Value+guess.Slight
	})
}

func (l *Lattice) findValues(s search) {
	s.anyMark = true
	for from, token := range l.Tokens {
		if token.Mark {
			continue
		}
		found := map[int][]Sense{}
		l.vocabulary.values.each(s, from, func(to int, _ string, values []value) {
			for _, candidate := range values {
				if sense, counts := l.weighValue(stretch{from, to}, candidate); counts {
					found[to] = withSense(found[to], sense)
				}
			}
		})
		for to := from + 1; len(found) > 0; to++ {
			if senses := found[to]; senses != nil {
				if slices.ContainsFunc(senses, func(s Sense) bool { return s.Guess.Value == 0 }) && !lang.IsAbbreviation(token.Text) {
					senses = slices.DeleteFunc(senses, func(s Sense) bool { return s.Guess.Value > 0 })
				}
				l.add(l.withClosingMarks(Edge{Kind: Value, From: from, To: to, Senses: senses}))
				l.add(Edge{Kind: Value, From: from, To: to, Senses: senses})
				delete(found, to)
			}
		}
	}
}

// weighValue keeps a value that is spelt like a function word, such as the code "AND", from being found in every sentence.
func (l *Lattice) weighValue(span stretch, candidate value) (Sense, bool) {
	typed, sense := l.text(span), candidate.sense
	isFunction := len(l.vocabulary.function.entries[KeyOf(typed)]) > 0
	folded := typed == strings.ToLower(sense.Value) && (len(typed) == 1 && typed != sense.Value || isFunction && lang.UsageOf(typed) == lang.Function)
	afterArticle := candidate.capitals && span.from > 0 && l.Tokens[span.from-1].Key == "the" && (span.to == len(l.Tokens) || l.Tokens[span.to].Mark || isFunction)
	if typed == candidate.written && !folded || afterArticle || slices.Contains(l.quotes, span) {
		return sense, true
	}
	if isFunction || len(typed) == 1 {
		sense.Guess = plus(sense.Guess, guess.Lookalike)
		return sense, sense.Guess.Value == guess.Lookalike.Value && !candidate.capitals && (!isFunction || len(typed) > 1)
	}
	return sense, !candidate.capitals
}

// withClosingMarks returns the edge with the marks that its value ends in: "Ph.D.", "Corsa (old)".
func (l *Lattice) withClosingMarks(edge Edge) Edge {
	for edge.To < len(l.Tokens) && l.Tokens[edge.To].Mark && l.Tokens[edge.To].Glued && strings.HasSuffix(edge.Senses[0].Value, l.Tokens[edge.To].Text) {
		edge.To++
	}
	return edge
}

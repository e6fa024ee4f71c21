package lex

import (
	"maps"
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/policy"
)

// eachTaught calls found for each stretch that spells taught words.
func (l *Lattice) eachTaught(taught []request.Taught, inflected search, found func(stretch, []request.Taught)) {
	if len(taught) == 0 {
		return
	}
	var keys table[request.Taught]
	for _, word := range taught {
		keys.add(KeyOf(word.Word), word)
		if len(word.Entities) == 0 {
			keys.add(strings.Join(l.vocabulary.wordsOf(word.Word), ""), word)
		}
	}
	keys.seal()
	for from := range l.Tokens {
		keys.each(inflected, from, func(to int, _ string, words []request.Taught) {
			if span := (stretch{from, to}); l.spells(span, words[0]) {
				found(span, words)
			}
		})
	}
}

// spellTaught lets a word that was taught for a type or a field stand for its word inside longer terms: "nation code".
func (l *Lattice) spellTaught(taught []request.Taught, inflected search, spellings [][]spelling) {
	v := l.vocabulary
	l.eachTaught(taught, inflected, func(span stretch, words []request.Taught) {
		typ := v.schema.Type(words[0].Meaning.Type)
		if typ == nil || words[0].Vague {
			return
		}
		phrases := Phrases(typ.Terms, typ.Name)
		if field := typ.Attribute(words[0].Meaning.Field); field != nil && words[0].Meaning.Value == "" {
			phrases = Phrases(field.Terms, field.Property)
		} else if words[0].Meaning.Field != "" {
			return
		}
		for _, phrase := range phrases {
			own := lists.Keep(v.words.entries[strings.Join(v.wordsOf(phrase), "")], func(p posting) bool { return p.guess.Value == 0 && p.words != v.terms[p.term].all })
			// The least price keeps the guess's name, and so has the word disclosed.
			spellings[span.from] = append(spellings[span.from], spelling{to: span.to, postings: own, guess: guess.Kind{Name: guess.Taught.Name, Value: 1}})
		}
	})
}

// findLessons adds the words that were taught, and returns the edges of those that are names.
func (l *Lattice) findLessons(taught []request.Taught, inflected search) (names []Edge) {
	l.eachTaught(taught, inflected, func(span stretch, words []request.Taught) {
		if len(words[0].Entities) == 0 {
			l.addLesson(span, words)
		} else if !l.namesGiven {
			typ, _, _ := strings.Cut(words[0].Entities[0], ":")
			edge := Edge{Kind: Named, From: span.from, To: span.to, Name: l.nameAt(span, []string{typ}, policy.Certain)}
			edge.Name.Found, names = true, append(names, edge)
			l.add(edge)
		}
	})
	l.addVerbs(taught)
	return names
}

// spells reports whether a stretch is a taught word, and neither a piece of a longer word nor a function word in another case.
func (l *Lattice) spells(span stretch, word request.Taught) bool {
	typed, last := l.text(span), span.to-1
	if len(word.Entities) > 0 && KeyOf(typed) != KeyOf(word.Word) || lang.UsageOf(typed) == lang.Function && typed != word.Word {
		return false
	}
	for !l.StartsWord(last) {
		last--
	}
	meets := func(edge func(Edge) int, at int) bool {
		return l.StartsWord(at) || slices.ContainsFunc(l.Edges, func(e Edge) bool {
			return edge(e) == at && e.To-e.From > 1 && (e.Kind == Term || e.Kind == Period) && e.Exact()
		})
	}
	// A term of several syllables takes any ending, as the ontology's do.
	inflects := len(word.Entities) == 0 && span.to-span.from > 1
	return meets(func(e Edge) int { return e.To }, span.from) && (inflects || meets(func(e Edge) int { return e.From }, span.to) || slices.Contains(l.stems(last), span.to))
}

// addLesson gives a stretch its taught meaning. Its other senses stay as a last resort, for a sentence that the taught one does not fit.
func (l *Lattice) addLesson(span stretch, words []request.Taught) {
	edge := Edge{Kind: Term, From: span.from, To: span.to}
	for _, word := range words {
		sense := Sense{Meaning: word.Meaning, Guess: guess.Taught}
		if word.Vague {
			sense = Sense{Threshold: &ontology.Threshold{Type: word.Meaning.Type, Attribute: word.Meaning.Field}}
		} else if word.Meaning.Value != "" {
			edge.Kind = Value
		}
		if !slices.ContainsFunc(edge.Senses, func(other Sense) bool { return other.Meaning == sense.Meaning && !word.Vague }) {
			edge.Senses = append(edge.Senses, sense)
		}
		if word.Meaning.Relation != "" && word.Meaning.Field == "" {
			sense.Far = true
			edge.Senses = append(edge.Senses, sense)
		}
	}
	for i, other := range l.Edges {
		if other.span() == span && (other.Kind == Term || other.Kind == Value) && !words[0].Vague {
			l.Edges[i].Senses = lists.Map(other.Senses, func(s Sense) Sense { s.Guess = plus(s.Guess, guess.Untaught); return s })
		}
	}
	if !l.Cuts(span.from, span.to) {
		l.Edges = append(l.Edges, edge)
	}
}

// addVerbs lets this utterance alone read the words that were taught for relations as verbs.
func (l *Lattice) addVerbs(taught []request.Taught) {
	verbs := lists.Keep(taught, func(word request.Taught) bool { return word.Meaning.Relation != "" && word.Meaning.Field == "" })
	if len(verbs) == 0 {
		return
	}
	own := *l.vocabulary
	own.verbs = maps.Clone(own.verbs)
	for _, word := range verbs {
		senses := []Sense{{Meaning: word.Meaning, Guess: guess.Taught}}
		own.verbs[KeyOf(word.Word)], own.verbs[strings.Join(own.wordsOf(word.Word), "")] = senses, senses
	}
	l.vocabulary = &own
}

// settleTaughtNames leaves one edge where a taught name was also found in the index, and none where it is a piece of a stored name.
func (l *Lattice) settleTaughtNames(taught []Edge) {
	for _, own := range taught {
		stands := true
		for _, other := range lists.Keep(l.Edges, func(e Edge) bool { return e.Kind == Named && e.Name != own.Name && e.span().holds(own.span()) }) {
			switch {
			case other.Name.Text == own.Name.Text:
				other.Name.Types, other.Name.Found, other.Name.Score = lists.AppendNew(slices.Clone(own.Name.Types), other.Name.Types...), true, policy.Certain
				stands = false
			case l.vocabulary.grounder.Spelt(other.Name.Text) != nil:
				stands = false
			}
		}
		l.Edges = slices.DeleteFunc(l.Edges, func(e Edge) bool {
			guessed := e.span() == own.span() && (e.Kind == Term || e.Kind == Value)
			return e.Name == own.Name && !stands || guessed && !e.Exact()
		})
	}
}

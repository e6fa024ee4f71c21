package lex

import (
	"math/bits"
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/schema"
	"grounder/internal/text"
)

// longestTerm is the most words of a term that can be matched one by one. A longer term is matched whole.
const longestTerm = 8

// wordSet holds some of a term's words, by their places.
type wordSet uint16

// term is a phrase of the ontology. Its words may be said in another order, or only some of them.
type term struct {
	sense Sense
	all   wordSet
	// minor words only join the others, implied ones repeat the term's type, and generic ones say little.
	minor, implied, generic wordSet
	head                    wordSet
}

// posting says that a key spells some words of a term.
type posting struct {
	term  int
	words wordSet
	guess guess.Kind
}

// wordsOf returns the words of a phrase, each in its base form.
func (v *Vocabulary) wordsOf(phrase string) []string {
	var words []string
	for _, word := range text.Words(phrase) {
		key := text.Fold(word.Text)
		if bases := v.bases(key); len(bases) > 0 {
			key = bases[0]
		}
		words = append(words, key)
	}
	return words
}

func (v *Vocabulary) bases(word string) []string {
	var bases []string
	for _, language := range v.languages {
		bases = append(bases, language.Bases(word)...)
	}
	return bases
}

func (v *Vocabulary) minor(word string) bool {
	return slices.ContainsFunc(v.languages, func(l Language) bool { return l.Minor(word) })
}

func (v *Vocabulary) addTerms(sense Sense, phrases, ownerWords []string) {
	for _, phrase := range phrases {
		v.addTerm(sense, phrase, ownerWords)
	}
}

func (v *Vocabulary) addTerm(sense Sense, phrase string, ownerWords []string) {
	words := v.wordsOf(phrase)
	if len(words) == 0 {
		return
	}
	typed := text.Words(phrase)
	// What filters or sums has no parts: half of such a term is another question.
	divisible := len(words) <= longestTerm && (sense.Type != "" || sense.Field != "")
	if !divisible {
		words, typed = []string{strings.Join(words, "")}, []text.Word{{Text: phrase}}
	}
	t, index := v.termOf(sense, words, ownerWords), len(v.terms)
	v.terms = append(v.terms, t)
	v.words.add(KeyOf(phrase), posting{index, t.all, guess.Kind{}})
	for at, word := range words {
		place, written := wordSet(1)<<at, text.Fold(typed[at].Text)
		v.words.add(word, posting{index, place, guess.Kind{}})
		if written != word {
			v.words.add(written, posting{index, place, guess.Kind{}})
		}
		if at > 0 {
			v.words.add(words[at-1]+word, posting{index, place | place>>1, guess.Kind{}})
		}
		if place&t.minor == 0 {
			v.addRelatives(index, place, strings.ToLower(typed[at].Text))
		}
	}
	if len(words) > 1 {
		v.addRelatives(index, t.all, strings.ToLower(phrase))
	}
}

func (v *Vocabulary) termOf(sense Sense, words, ownerWords []string) term {
	t := term{sense: sense}
	for at, word := range words {
		place := wordSet(1) << at
		t.all |= place
		switch {
		case len(words) == 1:
		case v.minor(word):
			t.minor |= place
		case slices.Contains(ownerWords, word):
			t.implied |= place
		case slices.ContainsFunc(v.languages, func(l Language) bool { return l.Generic(word) }):
			t.generic |= place
		}
	}
	// The head is the last word or, in "date of birth", the last before the first joining word.
	content := t.all &^ t.minor
	if joins := t.minor &^ 1; joins != 0 && content&(joins&-joins-1) != 0 {
		content &= joins&-joins - 1
	}
	if content != 0 {
		t.head = 1 << (bits.Len16(uint16(content)) - 1)
	}
	return t
}

func (v *Vocabulary) addRelatives(index int, words wordSet, word string) {
	t := v.terms[index]
	for _, language := range v.languages {
		for _, relative := range language.Relatives(word) {
			if t.sense.Field == "" && (relative.OfField || t.sense.Relation != "" && text.HasHangul(word) != text.HasHangul(relative.Word)) {
				continue
			}
			if !relative.Verb {
				if t.sense.Field == "" && t.sense.Type != "" && relative.Guess.Name == guess.Derived.Name && relative.Noun {
					relative.Guess = guess.Related // A mountaineer is no mountain.
				}
				v.words.add(KeyOf(relative.Word), posting{index, words, relative.Guess})
				continue
			}
			// A verb says one word of a term, and the rest is understood: "shipped" for the shipped date.
			if sense := t.sense; words&t.implied == 0 && (sense.Field != "" || (words&t.head != 0 || v.onlyJoins(sense.Type, word)) && (sense.Type == "" || relative.Guess.Name != guess.Synonym.Name)) {
				sense.Guess = plus(sense.Guess, relative.Guess)
				if t.all&^(words|t.minor|t.implied) != 0 {
					sense.Guess = plus(sense.Guess, guess.Shortened)
				}
				v.addVerb(KeyOf(relative.Word), sense)
			}
		}
	}
}

// onlyJoins reports whether a word of a type's term says how the type joins others, as "register" does in "member register branch".
func (v *Vocabulary) onlyJoins(typ, word string) bool {
	ends := slices.DeleteFunc(slices.Clone(v.schema.Hops(typ)), func(hop schema.Hop) bool { return hop.Reverse })
	return len(ends) > 1 && !slices.ContainsFunc(ends, func(hop schema.Hop) bool {
		return slices.ContainsFunc(v.wordsOf(Phrases(nil, hop.End())[0]), func(own string) bool { return strings.HasPrefix(word, own) })
	})
}

// linksOthers reports whether a type is called after two others that it leads to.
func (v *Vocabulary) linksOthers(typ string) bool {
	own := v.wordsOf(Phrases(nil, typ)[0])
	return len(lists.Keep(v.schema.Hops(typ), func(hop schema.Hop) bool {
		return !hop.Reverse && slices.Contains(own, v.wordsOf(Phrases(nil, hop.End())[0])[0])
	})) > 1
}

// shortfall returns the price of saying only some of a term's words, or false if they are too few to stand for it.
func (t term) shortfall(said wordSet) (guess.Kind, bool) {
	missing, telling := t.all&^said&^t.minor, said&^t.minor&^t.implied
	switch rest := missing &^ t.implied; {
	case missing == 0 && said&^t.minor != 0 || said == t.all:
		return guess.Kind{}, true
	case telling == 0:
		return guess.Kind{}, false
	case rest&^t.generic == 0 && (t.sense.Field != "" || rest == 0) && (telling&^t.generic != 0 || rest&t.head == 0):
		return guess.Shortened, true
	case missing&t.head == 0 || t.head&t.generic != 0 && telling&^t.generic != 0:
		return guess.Partial, true
	}
	return guess.Headless, t.sense.Field != ""
}

// progress is a term that has been matched up to some token.
type progress struct {
	term  int
	said  wordSet
	guess guess.Kind
	// joined says that the last word was a joining word of the sentence, which no term can end on.
	joined bool
	// reordered says that its words came in another order than the term's.
	reordered bool
}

// spelling is a run of tokens that spells words of terms.
type spelling struct {
	to       int
	postings []posting
	guess    guess.Kind
}

// mostProgress bounds the terms that are followed from one token, in a domain where a word is in thousands.
const mostProgress = 400

// findTerms adds an edge for each stretch that says a term or a part of one.
func (l *Lattice) findTerms(spellings [][]spelling) {
	for from := range l.Tokens {
		reached := map[int][]progress{}
		for _, s := range spellings[from] {
			for _, p := range s.postings {
				reached[s.to] = append(reached[s.to], progress{term: p.term, said: p.words, guess: plus(p.guess, s.guess)})
			}
		}
		for at := from + 1; at <= len(l.Tokens) && len(reached) > 0; at++ {
			if sofar := reached[at]; len(sofar) > 0 {
				delete(reached, at)
				l.addTermEdge(stretch{from, at}, sofar, spellings)
				if at < len(l.Tokens) {
					l.extendTerms(sofar[:min(len(sofar), mostProgress)], at, spellings[at], reached)
				}
			}
		}
	}
}

func (l *Lattice) extendTerms(sofar []progress, at int, next []spelling, reached map[int][]progress) {
	token := l.Tokens[at]
	joins := slices.Contains([]string{"_", "-", "(", "of", "the"}, token.Key) || token.Key == "in" && l.namesUnit(at+1)
	for _, p := range sofar {
		if p.said == l.vocabulary.terms[p.term].all {
			continue
		}
		if joins && (token.Key != "the" || p.joined) {
			reached[at+1] = append(reached[at+1], progress{p.term, p.said, p.guess, true, p.reordered})
		}
		for _, s := range next {
			for _, more := range s.postings {
				if more.term == p.term && more.words&p.said == 0 && (!token.Hangul || more.words > p.said) {
					reached[s.to] = append(reached[s.to], progress{term: p.term, said: p.said | more.words, guess: plus(plus(p.guess, more.guess), s.guess), reordered: p.reordered || more.words < p.said})
				}
			}
		}
	}
}

// namesUnit reports whether a token is a word such as "feet", which a term may end in.
func (l *Lattice) namesUnit(at int) bool {
	return at < len(l.Tokens) && slices.ContainsFunc(append(l.Bases(at), l.Tokens[at].Key), func(word string) bool {
		return slices.ContainsFunc(l.vocabulary.languages, func(language Language) bool { return language.Generic(word) })
	})
}

func (l *Lattice) addTermEdge(span stretch, matches []progress, spellings [][]spelling) {
	var senses []Sense
	for _, p := range matches {
		t := l.vocabulary.terms[p.term]
		opensCount := span.to < len(l.Tokens) && l.Tokens[span.to].Key == "of" && span.to == span.from+1
		if (p.reordered || opensCount) && slices.Contains(lang.CountWords, l.Tokens[span.from].Key) {
			continue
		}
		if p.reordered && t.sense.Field == "" && t.sense.Type != "" && l.vocabulary.linksOthers(t.sense.Type) {
			continue // "The parts of a model" are parts, and not the rows of "model part".
		}
		if price, stands := t.shortfall(p.said | l.sharedEnding(span, p, spellings)); stands && !p.joined && (p.said == t.all || !l.endsOnMinor(span)) {
			sense := t.sense
			sense.Guess = plus(plus(sense.Guess, p.guess), price)
			senses = withSense(senses, sense)
		}
	}
	if senses = afterExact(senses); len(senses) > 0 {
		l.add(Edge{Kind: Term, From: span.from, To: span.to, Senses: senses})
	}
}

func (l *Lattice) endsOnMinor(span stretch) bool {
	return l.vocabulary.minor(l.Tokens[span.from].Key) || l.vocabulary.minor(l.Tokens[span.to-1].Key)
}

// afterExact makes a guess at words that are some term as they stand a last resort.
func afterExact(senses []Sense) []Sense {
	exact := func(s Sense) bool { return s.Guess.Value == 0 }
	isType := slices.ContainsFunc(senses, func(s Sense) bool { return s.Guess.Value <= guess.Shortened.Value && s.Field == "" })
	isTerm := isType || slices.ContainsFunc(senses, exact)
	nearly := slices.ContainsFunc(senses, func(s Sense) bool { return s.Guess.Value <= guess.Shortened.Value })
	senses = slices.DeleteFunc(senses, func(s Sense) bool {
		return nearly && s.Guess.Name == guess.Synonym.Name || isType && s.Guess.Value > guess.Partial.Value || isType && s.Guess.Name == guess.Derived.Name
	})
	for i, sense := range senses {
		sibling := slices.ContainsFunc(senses, func(other Sense) bool { return exact(other) && other.Type == sense.Type && other.Field != "" })
		if isTerm && sense.Guess.Value > guess.Shortened.Value || (isType || sibling) && !exact(sense) && sense.Field != "" {
			senses[i].Guess.Value += guess.Clear
		}
	}
	return senses
}

// sharedEnding returns the words of a term that a later member of a list says for it too: the "name" of "first and last name".
func (l *Lattice) sharedEnding(span stretch, p progress, spellings [][]spelling) wordSet {
	const reach = 7
	t := l.vocabulary.terms[p.term]
	if span.to == len(l.Tokens) || p.said&t.head != 0 || !slices.Contains([]string{",", "/", "and", "or"}, l.Tokens[span.to].Key) {
		return 0
	}
	for at := span.to + 2; at < min(span.to+reach, len(l.Tokens)); at++ {
		for _, s := range spellings[at] {
			if slices.ContainsFunc(s.postings, func(more posting) bool { return more.term == p.term && more.words == t.head && more.guess.Value == 0 }) {
				return t.head
			}
		}
	}
	return 0
}

// Package lex turns an utterance into a lattice: every reading of every
// stretch, as a name, a stored value, a term, a number, a period, a function
// word or an unknown word. It chooses none of them.
package lex

import (
	"regexp"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// Language is what the lattice needs to know of a language's words.
type Language interface {
	// Knows reports whether a word is in the language's dictionary.
	Knows(word string) bool
	// Bases returns the base forms of an inflected noun, without the word itself.
	Bases(word string) []string
	// Relatives returns what people may say for a word of the ontology, or for a stored value.
	Relatives(word string) []Relative
	// Minor reports whether a word of a term only joins the others, as "of" does.
	Minor(word string) bool
	// Generic reports whether a word at the end of a term says little, as "code" does.
	Generic(word string) bool
	// Entries returns the language's own words for things of a domain, such as the verb for a relation.
	Entries(s *schema.Schema) []Entry
	// FunctionWords lists the phrases that the language's rules consume.
	FunctionWords() []string
}

// Relative is another word for a word, at a price.
type Relative struct {
	Word  string
	Guess guess.Kind
	// Verb says that the word is the base form of a verb, which [Vocabulary.Verb] finds.
	Verb bool
	// Noun says that it is a noun for something else, as a doer is beside what is done.
	Noun bool
	// OfField says that it serves only in the term of a field.
	OfField bool
}

// Entry is a phrase for one sense.
type Entry struct {
	Phrase string
	Sense  Sense
	Verb   bool
}

// Sense is one thing that a stretch may mean.
type Sense struct {
	request.Meaning
	// Threshold is the ontology's entry, for one of its vague words.
	Threshold *ontology.Threshold
	// Far says that a noun for a relation names its "to" end, or that a verb's subject stands there.
	Far bool
	// Guess is zero for the ontology's own words.
	Guess guess.Kind
	// Instead is the type that a verb is the word of, where the verb is taken as a mere link.
	Instead string
}

// Vocabulary is a domain's words in every language. It is immutable and safe for concurrent use.
type Vocabulary struct {
	grounder  *grounding.Grounder
	schema    *schema.Schema
	languages []Language

	terms    []term
	words    table[posting]
	verbs    map[string][]Sense
	values   table[value]
	function table[struct{}]
	// listed marks the fields whose values are all in the table.
	listed map[request.Meaning]bool
	// intents holds the words for what people ask for besides questions, which are never guessed at.
	intents table[struct{}]
	// ownWords are keyed by their first keystroke.
	ownWords map[rune][]ownWord
}

// Compile builds the vocabulary of a grounder's domain.
func Compile(g *grounding.Grounder, s *schema.Schema, languages ...Language) *Vocabulary {
	v := &Vocabulary{grounder: g, schema: s, languages: languages, verbs: map[string][]Sense{}, listed: map[request.Meaning]bool{}}
	for _, typ := range s.Types {
		v.addType(typ)
	}
	for _, relation := range s.Relations {
		for _, attribute := range relation.Attributes {
			v.addField(request.Meaning{Relation: relation.Name, Field: attribute.Property}, attribute, nil)
		}
	}
	for _, concept := range s.Concepts {
		v.addTerms(Sense{Meaning: request.Meaning{Concept: concept.Name}}, Phrases(concept.Terms, concept.Name), nil)
	}
	for _, measure := range s.Measures {
		v.addTerms(Sense{Meaning: request.Meaning{Measure: measure.Name}}, Phrases(measure.Terms, ""), nil)
	}
	for _, threshold := range s.Thresholds {
		v.addTerms(Sense{Threshold: threshold}, Phrases(threshold.Terms, ""), nil)
	}
	for _, intent := range s.Intents {
		for _, phrase := range Phrases(intent.Terms, "") {
			v.intents.add(KeyOf(phrase), struct{}{})
		}
	}
	for _, language := range languages {
		for _, entry := range language.Entries(s) {
			if entry.Verb {
				v.addVerb(KeyOf(entry.Phrase), entry.Sense)
			} else {
				v.addTerm(entry.Sense, entry.Phrase, nil)
			}
		}
		for _, phrase := range language.FunctionWords() {
			v.function.add(KeyOf(phrase), struct{}{})
		}
	}
	v.words.seal()
	v.values.seal()
	v.function.seal()
	v.intents.seal()
	v.listOwnWords()
	return v
}

func (v *Vocabulary) addType(typ *ontology.Type) {
	phrases := Phrases(typ.Terms, typ.Name)
	v.addTerms(Sense{Meaning: request.Meaning{Type: typ.Name}}, phrases, nil)
	var own []string
	for _, phrase := range phrases {
		own = append(own, v.wordsOf(phrase)...)
	}
	for _, field := range v.schema.Fields(typ.Name) {
		meaning := request.Meaning{Type: typ.Name, Field: field.Property}
		if slices.Equal(typ.NameParts, []string{field.Property}) && typ.Attribute(field.Property) == nil {
			meaning.Field = query.NameField
		}
		v.addField(meaning, field, own)
	}
}

func (v *Vocabulary) addField(meaning request.Meaning, field *ontology.Attribute, ownerWords []string) {
	phrases := Phrases(field.Terms, field.Property)
	v.addTerms(Sense{Meaning: meaning}, phrases, ownerWords)
	v.addValues(meaning, field, phrases)
}

// Verb returns what the base form of a verb may speak of: a relation, a type, a field, a concept or a value.
func (v *Vocabulary) Verb(base string) []Sense { return v.verbs[KeyOf(base)] }

func (v *Vocabulary) addVerb(key string, sense Sense) { v.verbs[key] = withSense(v.verbs[key], sense) }

// withSense adds a sense, or makes it cheaper if it is there.
func withSense(senses []Sense, sense Sense) []Sense {
	at := slices.IndexFunc(senses, func(s Sense) bool {
		return s.Meaning == sense.Meaning && s.Threshold == sense.Threshold && s.Far == sense.Far
	})
	switch {
	case at < 0:
		return append(senses, sense)
	case sense.Guess.Value < senses[at].Guess.Value:
		senses[at] = sense
	}
	return senses
}

// plus adds up two guesses under the name of the dearer.
func plus(a, b guess.Kind) guess.Kind {
	if b.Value > a.Value {
		a, b = b, a
	}
	return guess.Kind{Name: a.Name, Value: min(a.Value+b.Value, policy.Certain)}
}

var wordBreak = regexp.MustCompile(`([\p{Ll}\d])(\p{Lu})`)

// Phrases returns a thing's terms in every language, and then its name as words unless that is empty.
func Phrases(terms ontology.Terms, name string) []string {
	phrases := slices.Concat(terms["en"], terms["ko"])
	spoken := strings.ToLower(strings.ReplaceAll(wordBreak.ReplaceAllString(name, "$1 $2"), "_", " "))
	if spoken != "" && !slices.Contains(phrases, spoken) {
		phrases = append(phrases, spoken)
	}
	return phrases
}

// VerbOfKey is [Vocabulary.Verb] for the keys of some tokens, run together. It is cheap enough to try on every run of syllables.
func (v *Vocabulary) VerbOfKey(key string) []Sense { return v.verbs[key] }

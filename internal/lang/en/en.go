// Package en is English for the sentence reader: its rules, its function words, and
// how its other words are tied to a domain's. Its examples are in internal/reader/testdata.
package en

import (
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"grounder/internal/grammar"

	"grounder/internal/guess"
	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/policy"
)

// Grammar returns the compiled rules.
var Grammar = sync.OnceValue(func() *grammar.Grammar {
	return grammar.New(openWords, functionWords, gradedWords(), nouns, predicates, arrangements, questions, followUps)
})

// Language is English as the lattice needs it.
type Language struct{}

// FunctionWords lists the phrases that the rules consume.
func (Language) FunctionWords() []string { return Grammar().FunctionWords() }

// Knows reports whether a word is in the dictionary.
func (Language) Knows(word string) bool { return len(lexicon.Forms(strings.ToLower(word))) > 0 }

// Bases returns the singular of a plural.
func (Language) Bases(word string) []string {
	if len(word) < len("ids") {
		return nil
	}
	if singular := lexicon.Singular(word); singular != word {
		return []string{singular}
	}
	if singular := strings.TrimSuffix(word, "s"); strings.HasSuffix(word, "ics") && lexicon.IsA(singular, "person") {
		return []string{singular} // "Mechanics" is a science too.
	}
	return nil
}

// Minor reports whether a word of a term only joins the others.
func (Language) Minor(word string) bool { return slices.Contains(minorWords, word) }

// Generic reports whether a word at the end of a term says little.
func (Language) Generic(word string) bool { return slices.Contains(genericWords, word) }

// Relatives returns a word's verb, its derived forms, its synonyms and its neighbours in meaning.
// The caller must not change them.
func (Language) Relatives(word string) []lex.Relative {
	relatives, known := knownRelatives.Get(word)
	if !known {
		relatives = relativesOf(word)
		knownRelatives.Add(word, relatives)
	}
	return relatives
}

const mostKnown = 2048

// knownRelatives spares each reload of a domain, and each scope of it, the look-ups of the one before.
var knownRelatives, _ = lru.New[string, []lex.Relative](mostKnown) // It fails only for a size below one.

func relativesOf(word string) []lex.Relative {
	var relatives []lex.Relative
	for _, other := range otherSpellings(lexicon.Singular(word)) {
		relatives = append(relatives, lex.Relative{Word: other, Guess: guess.Shortened})
	}
	if plural := lexicon.PluralOf(word); strings.HasSuffix(plural, "ies") {
		relatives = append(relatives, lex.Relative{Word: plural}) // For a slip to be mended to.
	}
	if stem, ends := strings.CutSuffix(word, "s"); ends && len(lexicon.Forms(stem)) > 0 && lexicon.Singular(word) == word {
		relatives = append(relatives, lex.Relative{Word: stem, Guess: guess.Derived})
	}
	var lemmas []string
	for _, form := range lexicon.Forms(word) {
		if form.Class == lexicon.Verb {
			relatives = append(relatives, lex.Relative{Word: form.Lemma, Verb: true})
			for _, other := range formsOf(form.Lemma) {
				relatives = append(relatives, lex.Relative{Word: other, Guess: guess.Derived, OfField: true})
			}
		}
		if !slices.Contains(lemmas, form.Lemma) {
			lemmas = append(lemmas, form.Lemma)
		}
	}
	for _, lemma := range lemmas {
		for _, relative := range lexicon.Relatives(lemma) {
			relatives = append(relatives, related(relative)...)
		}
	}
	return relatives
}

// formsOf returns a verb and its regular participles, which people use for each other in a term: "join year", "joined year".
func formsOf(verb string) []string {
	stem, doubled := strings.TrimSuffix(verb, "e"), verb+verb[len(verb)-1:]
	return slices.DeleteFunc([]string{verb, stem + "ed", stem + "ing", doubled + "ed", doubled + "ing"}, func(word string) bool {
		return !slices.ContainsFunc(lexicon.Forms(word), func(f lexicon.Form) bool { return f.Lemma == verb })
	})
}

func related(relative lexicon.Relative) []lex.Relative {
	const spread = 160
	price, remoteness := guess.Related, policy.Score((1-relative.Closeness)*spread)
	switch relative.Link {
	case lexicon.Derived:
		price, remoteness = guess.Derived, remoteness/2
	case lexicon.Synonym:
		price = guess.Synonym
	}
	price.Value += remoteness
	var relatives []lex.Relative
	forms := lexicon.Forms(relative.Lemma)
	if slices.ContainsFunc(forms, func(f lexicon.Form) bool { return f.Class != lexicon.Verb }) {
		relatives = append(relatives, lex.Relative{Word: relative.Lemma, Guess: price, Noun: lists.Every(forms, func(f lexicon.Form) bool { return f.Class != lexicon.Adjective })})
	}
	if price.Name != guess.Related.Name && slices.ContainsFunc(forms, func(f lexicon.Form) bool { return f.Class == lexicon.Verb && f.Inflection == lexicon.Base }) {
		relatives = append(relatives, lex.Relative{Word: relative.Lemma, Guess: price, Verb: true})
	}
	return relatives
}

func otherSpellings(word string) []string {
	return slices.DeleteFunc(slices.Clone(spellingsBySingular()[word]), func(other string) bool { return other == word })
}

var spellingsBySingular = sync.OnceValue(func() map[string][]string {
	spellings := map[string][]string{}
	for _, group := range sameWords {
		for _, word := range group {
			singular := lexicon.Singular(word)
			spellings[singular] = lists.AppendNew(spellings[singular], group...)
		}
	}
	return spellings
})

func groups(table string) [][]string {
	var all [][]string
	for group := range strings.SplitSeq(table, ";") {
		var words []string
		for word := range strings.SplitSeq(group, ",") {
			words = append(words, strings.TrimSpace(word))
		}
		all = append(all, words)
	}
	return all
}

var (
	minorWords   = strings.Fields("of the a an in on at to by for per is has have with from")
	genericWords = strings.Fields("code name description detail details value number id text info information yn flag date amount count type million billion thousand percent usd dollar euro feet meter kg km")

	// sameWords are the spellings and the abbreviations of one word, as column names have them.
	sameWords = groups(`number, num, no, nr; id, identifier, identification; department, dept; quantity, qty, unit, piece; description, desc; amount, amt;
		address, addr; average, avg; maximum, max; minimum, min; date, datetime, day; birth, dob, birthday, birthdate, date of birth, birth date;
		telephone, phone, tel, phone number; email, e-mail, mail, email address; zip, postcode, zip code, postal code, post code; percent, percentage, pct;
		colour, color; centre, center; organisation, organization, org; catalogue, catalog; programme, program; licence, license; enrolment, enrollment;
		cancelled, canceled; sex, gender; surname, last name, family name, lname; first name, given name, forename, fname; information, info;
		f, female, woman, girl; m, male, man, boy; reference, ref; manager, mgr; employee, emp, staff; operating system, os; professor, prof; year, yr; dollar, usd; population, people, resident, inhabitant`)
)

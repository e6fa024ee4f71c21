package lang

import (
	"slices"
	"strings"

	dictionary "grounder/internal/lang/en/lexicon"
)

// Terms are often the names of tables and columns, and so are plural, or no nouns at all.

var (
	prepositions = strings.Fields("by in to on from of at with for via per")
	clauseWords  = strings.Fields("is are was were has have had can how what when where who whether")
)

// IsPreposition reports whether a lower-case English word is one.
func IsPreposition(word string) bool { return slices.Contains(prepositions, word) }

// IsNoun reports whether an English term can stand where a noun does. "Founded",
// "directed by" and "is official" cannot. A word that is not in the dictionary can.
func IsNoun(term string) bool {
	words := strings.Fields(strings.ToLower(term))
	if len(words) == 0 {
		return false
	}
	for _, edge := range []string{words[0], words[len(words)-1]} {
		if IsPreposition(edge) || slices.Contains(clauseWords, edge) {
			return false
		}
	}
	if len(words) > 1 {
		return !IsPast(words[0]) || !IsPreposition(words[1])
	}
	forms := dictionary.Forms(words[0])
	return len(forms) == 0 || slices.ContainsFunc(forms, func(f dictionary.Form) bool { return f.Class == dictionary.Noun })
}

// IsCountNoun reports whether an English term is known to be a noun in the singular, and so has a plural.
func IsCountNoun(term string) bool {
	head, _, _ := strings.Cut(strings.ToLower(term), " of ")
	words := strings.Fields(head)
	if !IsNoun(head) || slices.ContainsFunc(words, IsPreposition) {
		return false
	}
	last := words[len(words)-1]
	return !IsPast(last) && !slices.ContainsFunc(words, IsPlural) &&
		slices.ContainsFunc(dictionary.Forms(last), func(f dictionary.Form) bool { return f.Class == dictionary.Noun })
}

// IsPlural reports whether an English noun phrase is in the plural.
func IsPlural(noun string) bool { return Singular(noun) != noun }

// Singular returns the singular of an English noun phrase. One that is not plural is left alone.
func Singular(noun string) string {
	if head, rest, ok := strings.Cut(noun, " of "); ok {
		return Singular(head) + " of " + rest
	}
	if first, second, ok := strings.Cut(noun, " and "); ok && Singular(first) != first {
		return Singular(first) + " or " + Singular(second)
	}
	if one := dictionary.Singular(noun); Plural(one) == noun {
		return one
	}
	return noun
}

// NamesPerson reports whether an English noun is for people, and not also for things or bodies.
func NamesPerson(noun string) bool {
	head := Singular(noun[strings.LastIndex(noun, " ")+1:])
	return dictionary.IsA(head, "person") && !dictionary.IsA(head, "artifact") && !dictionary.IsA(head, "organization")
}

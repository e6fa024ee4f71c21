package lang

import (
	"strings"

	inflect "grounder/internal/lang/en/lexicon"
)

// Plural returns the plural of an English noun or noun phrase.
func Plural(noun string) string { return inflect.PluralOf(noun) }

// englishStems returns word without its possessive, then its possible singulars.
func englishStems(word string) []string {
	var stems []string
	for _, possessive := range []string{"'s", "’s", "'S", "’S", "'", "’"} {
		if stem, ok := strings.CutSuffix(word, possessive); ok && stem != "" {
			word = stem
			stems = append(stems, stem)
			break
		}
	}
	return append(stems, inflect.Singulars(word)...)
}

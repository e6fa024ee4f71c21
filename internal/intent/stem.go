package intent

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/text"
)

// The least that a stem keeps.
const (
	fewestLetters   = 3
	fewestSyllables = 2
)

// stemOf makes one key of a word's inflections. The key need not be a word.
func stemOf(word string) string {
	if talk.Grammatical(word) {
		return word
	}
	if verb, irregular := irregularVerbs()[word]; irregular {
		word = verb
	}
	shortest := fewestLetters
	if text.HasHangul(word) {
		shortest = fewestSyllables
	}
	for _, stem := range slices.Backward(lang.Stems(word)) {
		if len([]rune(stem)) >= shortest {
			return withoutTense(stem)
		}
	}
	return word
}

// withoutTense makes one stem of charge, charged and charging, of stop and stopped, and of deny and denied.
func withoutTense(word string) string {
	if stem, ok := strings.CutSuffix(word, "ied"); ok && len(stem)+1 >= fewestLetters {
		return stem + "y"
	}
	for _, ending := range []string{"ing", "ed", "e"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= fewestLetters {
			return undoubled(stem)
		}
	}
	return word
}

// undoubled drops a last consonant that was doubled for an ending. Words end in ll, ss, ff and zz by themselves.
func undoubled(stem string) string {
	last := len(stem) - 1
	if last >= fewestLetters && stem[last] == stem[last-1] && strings.ContainsRune("bdgmnprt", rune(stem[last])) {
		return stem[:last]
	}
	return stem
}

package cue

import (
	_ "embed"
	"slices"
	"strings"
)

//go:embed synonyms.txt
var synonymList string

// The two sides of a trade, as words to ask for Synonyms of.
const (
	Buyer  = "buyer"
	Seller = "seller"
)

// Synonyms returns the everyday words, in both languages, for what a lower-case word names.
func Synonyms(word string) []string {
	var all []string
	for line := range strings.Lines(synonymList) {
		if words := split(line); line[0] != '#' && slices.Contains(words, word) {
			all = append(all, words...)
		}
	}
	return all
}

// notYet starts a Korean word for what has not been done, and notDone are the everyday ways to say so of the rest of it.
const notYet = "미"

var notDone = split(`안 된, 가 안 된, 이 안 된, 안 한, 되지 않은, 하지 않은, 가 되지 않은, 이 되지 않은, 못 한, 안 되고 있는, 전인`)

// Undone spells out a Korean term such as 미처리 as 처리 안 된 and its like.
func Undone(term string) []string {
	deed, ok := strings.CutPrefix(term, notYet)
	if !ok || len([]rune(deed)) != 2 {
		return nil
	}
	phrases := make([]string, len(notDone))
	for i, rest := range notDone {
		phrases[i] = deed + " " + rest
	}
	return phrases
}

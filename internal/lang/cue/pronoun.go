package cue

import (
	"slices"
	"strings"
)

// Pronoun reports whether a word points back at something named before.
func Pronoun(word string) bool {
	return slices.ContainsFunc(Entries(), func(e Entry) bool {
		return (e.Kind == They || e.Kind == That) && strings.EqualFold(e.Form, word)
	})
}

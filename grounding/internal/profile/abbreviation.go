package profile

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/text"
	"grounder/ontology"
	"grounder/policy"
)

// WeighAbbreviation says how capitals that stand for a place bear on each contender, and
// returns the facets of the places that contenders are in. Letters that could be
// drawn from such a place's name do not contradict; to fit, they must be its initials or close its key.
func (t *Table) WeighAbbreviation(letters string) ([]policy.Fit, []*Facet) {
	letters = text.Fold(letters)
	places := slices.DeleteFunc(slices.Clone(t.Facets), func(f *Facet) bool {
		return !f.IsName() || f.Own() || f.Incoming() || f.Type.Kind != ontology.Place
	})
	fits := make([]policy.Fit, len(t.Contenders))
	for at := range fits {
		var held []Value
		for _, facet := range places {
			held = append(held, facet.Values[at]...)
		}
		switch {
		case slices.ContainsFunc(held, func(v Value) bool { return v.goesBy(letters) }):
			fits[at] = policy.Fits
		case len(held) == 0 || slices.ContainsFunc(held, func(v Value) bool { return drawnFrom(letters, v.Text) }):
			fits[at] = policy.Unknown
		default:
			fits[at] = policy.Contradicts
		}
	}
	return fits, places
}

func (v Value) goesBy(letters string) bool {
	var initials strings.Builder
	for _, word := range text.Words(v.Text) {
		if first := []rune(word.Text)[0]; unicode.IsUpper(first) {
			initials.WriteRune(first)
		}
	}
	keyTail := v.Key[strings.LastIndexAny(v.Key, ":.-_/")+1:]
	spelt := text.Fold(initials.String())
	extends := len(spelt) > 1 && strings.HasPrefix(letters, spelt) // USA
	return spelt == letters || (extends || strings.EqualFold(keyTail, letters)) && drawnFrom(letters, v.Text)
}

// drawnFrom reports whether a name starts with the first of some letters and has the rest in order.
func drawnFrom(letters, name string) bool {
	name = text.Fold(name)
	for i, letter := range letters {
		at := strings.IndexRune(name, letter)
		if at < 0 || i == 0 && at > 0 {
			return false
		}
		name = name[at+1:]
	}
	return true
}

package parse

import (
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"grounder/internal/lang"
)

// mendSlip reads an unknown word as the one declared term that it is a slip of the finger for.
// Names have been sought already, and an everyday or capitalised word is taken as it is.
func (r *reading) mendSlip(t *token) {
	if t.kind != unknownWord || startsUpper(t.text) || len(r.input.Given) > 0 || lang.Common(t.text) {
		return
	}
	var meant []sense
	for _, spelling := range slipsOf(t.text) {
		senses := keep(r.lexicon.lookup(spelling).senses, func(s sense) bool {
			return !s.derived && slices.Contains([]tokenKind{typeWord, measureWord, conceptWord, attributeWord}, s.kind)
		})
		switch {
		case len(senses) == 0:
		case meant == nil:
			meant = senses
		case !meant[0].same(senses[0]):
			return
		}
	}
	if meant != nil {
		t.kind, t.senses = meant[0].kind, meant
	}
}

// slipsOf lists what a word may have been meant as. Its first letter is trusted.
func slipsOf(word string) []string {
	const shortestLatin, longest, shortestKorean = 5, 16, 2
	switch length := utf8.RuneCountInString(word); {
	case length > longest:
	case isLatin(word) && length == len(word) && length >= shortestLatin:
		return latinSlips(word)
	case !isLatin(word) && length >= shortestKorean:
		return koreanSlips([]rune(norm.NFD.String(word)))
	}
	return nil
}

// latinSlips undoes a letter that was dropped, doubled or swapped with the next.
func latinSlips(word string) []string {
	var spellings []string
	for i := 1; i < len(word); i++ {
		for letter := 'a'; letter <= 'z'; letter++ {
			spellings = append(spellings, word[:i]+string(letter)+word[i:])
		}
		if word[i] == word[i-1] {
			spellings = append(spellings, word[:i]+word[i+1:])
		}
		if i+1 < len(word) {
			spellings = append(spellings, word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:])
		}
	}
	return spellings
}

// koreanSlips puts each letter that is easily typed for another in its place.
func koreanSlips(jamo []rune) []string {
	var spellings []string
	for i, letter := range jamo {
		for _, other := range lang.Mistyped(letter) {
			spelling := slices.Clone(jamo)
			spelling[i] = other
			spellings = append(spellings, norm.NFC.String(string(spelling)))
		}
	}
	return spellings
}

package lex

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/text"
)

// The shortest words that a slip is mended in, in keystrokes, and the most words of an utterance that are.
const (
	shortestSlip = 4
	mostSlips    = 8
	// longWord is the length from which a word of the dictionary is also found where the ontology has misspelt it.
	longWord = 7
)

// ownWord is a word of the ontology or of the grammar, as it is typed.
type ownWord struct {
	key        string
	keystrokes []rune
}

// oneSlipApart reports whether a letter was dropped, added, changed, or swapped with the next.
func oneSlipApart(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || len(a)+len(b) > 0 && len(a) <= 1 && len(b) <= 1
}

// findSlips spells a word that is not one as each word of a term that lies one keystroke from it.
func (l *Lattice) findSlips(spellings [][]spelling) {
	explained, tried := l.explained(), 0
	for _, from := range l.words() {
		ends := l.stems(from)
		word := l.text(stretch{from, slices.Min(ends)})
		known := explained[from] || slices.ContainsFunc(spellings[from], func(s spelling) bool { return slices.Contains(ends, s.to) })
		if known || from > 0 && l.Tokens[from].Capital() {
			continue
		}
		isWord := lang.Common(word) || l.vocabulary.inDictionary(word)
		if isWord && (text.HasHangul(word) || len(word) < longWord) {
			continue
		}
		if tried++; tried > mostSlips {
			return
		}
		for _, to := range ends {
			typed := text.Keystrokes(strings.ToLower(l.text(stretch{from, to})))
			for _, key := range l.vocabulary.slipsOf(typed) {
				if isWord && (l.vocabulary.inDictionary(key) || l.vocabulary.function.entries[key] != nil) {
					continue
				}
				if l.vocabulary.function.entries[key] != nil {
					l.add(Edge{Kind: Function, From: from, To: to, Key: key, Senses: []Sense{{Guess: guess.Slip}}})
				}
				exact := slices.DeleteFunc(slices.Clone(l.vocabulary.words.entries[key]), func(p posting) bool { return p.guess.Value > 0 })
				spellings[from] = append(spellings[from], spelling{to, exact, guess.Slip})
			}
		}
	}
}

// slipsOf returns the keys that some keystrokes may have been meant as. The first keystroke is trusted.
func (v *Vocabulary) slipsOf(keystrokes string) []string {
	typed := []rune(keystrokes)
	if len(typed) < shortestSlip {
		return nil
	}
	var keys []string
	for _, own := range v.ownWords[typed[0]] {
		if oneSlipApart(typed, own.keystrokes) || typed[len(typed)-1] == 's' && oneSlipApart(typed[:len(typed)-1], own.keystrokes) {
			keys = append(keys, own.key)
		}
	}
	return keys
}

func (v *Vocabulary) listOwnWords() {
	v.ownWords = map[rune][]ownWord{}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.words.sorted, v.function.sorted)))) {
		if v.function.entries[key] != nil && !text.HasHangul(key) || slices.ContainsFunc(v.words.entries[key], func(p posting) bool { return p.guess.Value == 0 }) {
			keystrokes := []rune(text.Keystrokes(key))
			v.ownWords[keystrokes[0]] = append(v.ownWords[keystrokes[0]], ownWord{key, keystrokes})
		}
	}
}

package intent

import (
	"math"
	"strings"
	"unicode"

	"grounder/internal/lang/talk"
	"grounder/internal/text"
)

// What each kind of feature weighs before its rarity is counted.
const (
	grammarWeight = 0.7 // of a grammatical word, against a word with content
	pairWeight    = 0.4
	piecesWeight  = 0.6 // of all of a word's pieces together
	groupsWeight  = 1.2 // of all of its groups of near-synonyms together
)

type feature struct {
	name   string
	weight float64
}

// plainWords are the words of s in lower case. Numbers and codes say nothing of intent.
func plainWords(s string) []text.Word {
	var words []text.Word
	for _, w := range text.Words(s) {
		code := w.End+1 < len(s) && s[w.End] == '-' && unicode.IsDigit(rune(s[w.End+1]))
		if !code && !strings.ContainsFunc(w.Text, unicode.IsDigit) {
			w.Text = strings.ToLower(w.Text)
			if head, contracted := strings.CutSuffix(w.Text, "'s"); contracted && talk.Grammatical(head) {
				words, w.Text = append(words, text.Word{Text: head, Start: w.Start, End: w.End}), "is"
			}
			words = append(words, w)
		}
	}
	return words
}

// features are the stems of s, their pairs, their groups of near-synonyms, and
// their pieces, which carry over typos and endings.
func features(s string) []feature {
	var all []feature
	previous := "^"
	for _, w := range plainWords(s) {
		stem := stemOf(w.Text)
		pair := previous + " " + stem
		all = append(all, wordFeatures(w.Text, stem)...)
		all = append(all, feature{"p:" + pair, pairWeight})
		all = append(all, sharing(groupsWeight, "g:", synonymGroups()[pair])...)
		previous = stem
	}
	return all
}

func wordFeatures(word, stem string) []feature {
	all := sharing(groupsWeight, "g:", groupsOf(stem))
	if talk.Grammatical(word) || talk.Grammatical(stem) {
		return append(all, feature{"w:" + stem, grammarWeight})
	}
	all = append(all, feature{"w:" + stem, 1})
	return append(all, sharing(piecesWeight, "c:", piecesOf(stem))...)
}

// sharing makes features of one kind whose length together is weight.
func sharing(weight float64, kind string, names []string) []feature {
	all := make([]feature, len(names))
	for i, name := range names {
		all[i] = feature{kind + name, weight / math.Sqrt(float64(len(names)))}
	}
	return all
}

// piecesOf lists a stem's runs of four letters, or of two syllables.
func piecesOf(stem string) []string {
	size := 4
	if text.HasHangul(stem) {
		size = 2
	}
	var pieces []string
	for padded := []rune("<" + stem + ">"); len(padded) >= size; padded = padded[1:] {
		pieces = append(pieces, string(padded[:size]))
	}
	return pieces
}

func distinct(all []feature) []feature {
	seen := make(map[string]bool, len(all))
	kept := make([]feature, 0, len(all))
	for _, f := range all {
		if !seen[f.name] {
			seen[f.name] = true
			kept = append(kept, f)
		}
	}
	return kept
}

// sensesOf returns a word's stem and groups of near-synonyms, or nothing for a grammatical word or a "not".
func sensesOf(word string) []string {
	stem := stemOf(word)
	if talk.Grammatical(stem) || talk.Denial(word) {
		return nil
	}
	return append([]string{stem}, groupsOf(stem)...)
}

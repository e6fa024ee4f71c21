// Package valueindex finds the stored values of one attribute that a typed text may mean. An [Index] is small and
// quick, and finds a value that is said whole. [Names] adds the name index to it, for parts of values and near misses.
package valueindex

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/policy"
)

// LongestCompared is the most bytes of a value whose words are compared. A longer one is prose, and is found only as it is.
const LongestCompared = 200

// Index holds one attribute's values. It is immutable and safe for concurrent use.
type Index struct {
	stored []string
	// byLetters files each value under its letters and digits, and byWords under its words in any order and number.
	byLetters, byWords postings
	// words holds the distinct words by the number of their keystrokes.
	words map[int][]word
}

// Hit is a value that typed text may mean.
type Hit struct {
	// Spellings are the value's stored texts, the one that was typed first.
	Spellings []string
	// Matched is the spelling or term that scored best.
	Matched string
	Score   policy.Score
	// Parts add up to Score.
	Parts []Part
}

// Part is one named reason for a score.
type Part struct {
	Name  string
	Value policy.Score
}

// The parts of a score.
var (
	whole     = Part{"name", policy.Certain}
	plural    = Part{"plural", -20}
	wordOrder = Part{"word_order", -30}
	typo      = Part{"typo", -80}
	// rashTypo leaves a value under the default floor, since another word is as likely.
	rashTypo = Part{"typo", -310}
)

type posting struct {
	hash  uint64
	value uint32
}

type postings []posting

func (p postings) seal() {
	slices.SortFunc(p, func(a, b posting) int { return cmp.Or(cmp.Compare(a.hash, b.hash), cmp.Compare(a.value, b.value)) })
}

func (p postings) under(hash uint64) postings {
	from, _ := slices.BinarySearchFunc(p, hash, func(a posting, hash uint64) int { return cmp.Compare(a.hash, hash) })
	to := from
	for to < len(p) && p[to].hash == hash {
		to++
	}
	return p[from:to]
}

var seed = maphash.MakeSeed()

func hashOf(s string) uint64 { return maphash.String(seed, s) }

// Build indexes an attribute's distinct stored texts.
func Build(stored []string) *Index {
	x := &Index{stored: stored, byLetters: make(postings, 0, len(stored)), byWords: make(postings, 0, len(stored)), words: map[int][]word{}}
	seen := map[string]uint64{}
	for at, value := range stored {
		key := text.ValueKey(value)
		x.byLetters = append(x.byLetters, posting{hashOf(text.Fold(key)), uint32(at)})
		if len(key) > LongestCompared {
			continue
		}
		var sum uint64
		for _, folded := range foldedWords(key) {
			hash, known := seen[folded]
			if !known {
				w := wordOf(folded)
				if hash, seen[folded] = w.hash, w.hash; w.keystrokes != "" {
					x.words[len(w.keystrokes)] = append(x.words[len(w.keystrokes)], w)
				}
			}
			sum += hash
		}
		if sum != 0 {
			x.byWords = append(x.byWords, posting{sum, uint32(at)})
		}
	}
	x.byLetters.seal()
	x.byWords.seal()
	return x
}

// Spellings returns the stored texts that differ from a text only by case, width or outer punctuation, itself first.
func (x *Index) Spellings(value string) []string {
	return firstAsTyped(x.under(text.ValueKey(value)), value)
}

// under returns the stored texts that have a [text.ValueKey].
func (x *Index) under(key string) []string {
	var spellings []string
	for _, p := range x.byLetters.under(hashOf(text.Fold(key))) {
		if stored := x.stored[p.value]; text.ValueKey(stored) == key {
			spellings = append(spellings, stored)
		}
	}
	return spellings
}

func firstAsTyped(spellings []string, typed string) []string {
	if at := slices.Index(spellings, strings.TrimSpace(typed)); at > 0 {
		spellings[0], spellings[at] = spellings[at], spellings[0]
	}
	return spellings
}

func (h *Hit) add(parts ...Part) {
	for _, part := range parts {
		h.Score, h.Parts = h.Score+part.Value, append(h.Parts, part)
	}
}

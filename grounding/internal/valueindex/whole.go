package valueindex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/lang/en/lexicon"
	"grounder/internal/text"
)

// word is a word of a value or of a typed text.
type word struct {
	// keystrokes is empty for a word in which one wrong key makes another: a number, a code or a very short word.
	keystrokes string
	// hash is that of its singular. A text's hashes are added up, so that their order is lost.
	hash uint64
}

// The fewest keystrokes in which a typo is mended at all, and with no doubt. A syllable of Hangul takes two or three.
const (
	shortestMended = 4
	shortestSure   = 5
	shortestHangul = 7
)

func wordOf(folded string) word {
	w := word{hash: hashOf(singular(folded))}
	if keys := text.Keystrokes(folded); len(keys) >= shortestMended && !strings.ContainsFunc(keys, unicode.IsDigit) {
		w.keystrokes = keys
	}
	return w
}

// Texts are typed texts that are prepared once to be sought in many indexes.
type Texts struct {
	texts []typedText
	// strange holds the words that are in no dictionary, which alone may be typos.
	strange []strangeWord
}

type typedText struct {
	typed          string
	letters, words uint64
	count          int
	// strange indexes Texts.strange.
	strange []int
}

type strangeWord struct {
	word
	hangul bool
}

// Prepare reads texts, which may share words.
func Prepare(texts []string) *Texts {
	type read struct {
		hash    uint64
		strange int
	}
	prepared, seen := &Texts{texts: make([]typedText, len(texts))}, map[string]read{}
	for i, typed := range texts {
		words := foldedWords(typed)
		t := typedText{typed: typed, letters: hashOf(text.Fold(typed)), count: len(words)}
		for _, folded := range words {
			r, known := seen[folded]
			if !known {
				w := wordOf(folded)
				if r = (read{w.hash, -1}); w.keystrokes != "" && !lang.Common(folded) && len(lexicon.Forms(folded)) == 0 {
					r.strange, prepared.strange = len(prepared.strange), append(prepared.strange, strangeWord{w, text.HasHangul(folded)})
				}
				seen[folded] = r
			}
			if t.words += r.hash; r.strange >= 0 {
				t.strange = append(t.strange, r.strange)
			}
		}
		prepared.texts[i] = t
	}
	return prepared
}

// Whole calls found for each value that a text says every word of, and no other. Of the values
// for one text it gives only the closest kind: the same letters, the same words, or those with typos.
func (x *Index) Whole(texts *Texts, found func(text int, hit Hit)) {
	meant := make([][]word, len(texts.strange))
	for i, strange := range texts.strange {
		meant[i] = x.oneKeyFrom(strange.keystrokes)
	}
	for i, t := range texts.texts {
		hits := x.hits(nil, t.typed, x.byLetters.under(t.letters), whole)
		if len(hits) > 1 && x.Spellings(t.typed) != nil {
			hits = slices.DeleteFunc(hits, func(h Hit) bool { return text.ValueKey(h.Matched) != text.ValueKey(t.typed) })
		}
		if len(hits) == 0 {
			hits = x.reworded(t)
		}
		if len(hits) == 0 && len(t.strange) > 0 {
			hits = x.mended(t, texts.strange, meant)
		}
		for _, hit := range hits {
			found(i, hit)
		}
	}
}

// hits adds the values of some postings, each once, but for those that contradict what was typed.
func (x *Index) hits(hits []Hit, typed string, values postings, parts ...Part) []Hit {
	for _, p := range values {
		value := x.stored[p.value]
		if contradiction(typed, value) != "" || slices.ContainsFunc(hits, func(h Hit) bool { return slices.Contains(h.Spellings, value) }) {
			continue
		}
		if text.ValueKey(value) == text.ValueKey(typed) {
			value = typed
		}
		hit := Hit{Spellings: x.Spellings(value)}
		hit.Matched = hit.Spellings[0]
		hit.add(parts...)
		hits = append(hits, hit)
	}
	return hits
}

func (x *Index) reworded(t typedText) []Hit {
	hits := x.hits(nil, t.typed, x.byWords.under(t.words), whole)
	for i, hit := range hits {
		hits[i].add(rewording(t.typed, hit.Matched))
	}
	return hits
}

// rewording says how two texts of the same words differ.
func rewording(typed, value string) Part {
	if slices.Equal(singularWords(typed), singularWords(value)) {
		return plural
	}
	return wordOrder
}

// mended tries the words that one or two strange words may have been meant as.
func (x *Index) mended(t typedText, strange []strangeWord, meant [][]word) []Hit {
	const mostPairs = 64
	var hits []Hit
	for at, first := range t.strange {
		for _, mend := range meant[first] {
			sum := t.words - strange[first].hash + mend.hash
			cost := typo
			if t.count == 1 && strange[first].rashly(mend) {
				cost = rashTypo
			}
			hits = x.hits(hits, t.typed, x.byWords.under(sum), whole, cost)
			for _, second := range t.strange[at+1:] {
				for _, other := range meant[second][:min(len(meant[second]), mostPairs)] {
					hits = x.hits(hits, t.typed, x.byWords.under(sum-strange[second].hash+other.hash), whole, Part{typo.Name, 2 * typo.Value})
				}
			}
		}
	}
	return hits
}

// rashly reports whether a word by itself may as well be something else: it is short, or starts otherwise.
func (w strangeWord) rashly(mend word) bool {
	longer := max(len(w.keystrokes), len(mend.keystrokes))
	return longer < shortestSure || w.hangul && longer < shortestHangul || w.keystrokes[0] != mend.keystrokes[0]
}

// oneKeyFrom returns the words in which a key was dropped, added, changed, or swapped with the next.
func (x *Index) oneKeyFrom(typed string) []word {
	var near []word
	for length := len(typed) - 1; length <= len(typed)+1; length++ {
		for _, w := range x.words[length] {
			ends := w.keystrokes[0] == typed[0] || w.keystrokes[length-1] == typed[len(typed)-1]
			if ends && oneKeyApart(typed, w.keystrokes) {
				near = append(near, w)
			}
		}
	}
	return near
}

func oneKeyApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || a != b && len(a) <= 1 && len(b) <= 1 && utf8.ValidString(a) && utf8.ValidString(b)
}

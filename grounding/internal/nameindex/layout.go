package nameindex

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/text"
	"grounder/ontology"
)

// A Korean keyboard has two layouts, and a name that mixes scripts needs both. So any part may be in the wrong one.

const (
	layoutCost = 60
	// chanceLayoutCost is for keys that may well have been meant as they stand. Such a reading is only offered.
	chanceLayoutCost = 310
	// fewestKeys is the length below which keys spell something in both layouts by chance.
	fewestKeys = 4
)

// addLayouts adds what the query's keystrokes give in other layouts.
func (q *query) addLayouts(kind ontology.Kind) {
	whole := reading{key: inOtherLayout(q.typed, q.literal), reason: keyboardLayout, cost: layoutCost}
	if len(q.literal) < fewestKeys || q.initials > 0 && q.unformed() {
		whole.cost, whole.strict = chanceLayoutCost, true
	}
	if q.initials == len(q.literal) { // far likelier to be initials
		whole.cost += layoutCost
	}
	if q.unformed() && q.initials == 0 {
		whole.text = whole.key
	}
	if len(q.literal) >= fewestKeys || len(q.literal) > 1 && strings.ContainsFunc(q.typed, text.IsJamo) {
		q.add(whole)
	}
	const mostKeys, mostMixed = 40, 3
	if kind != ontology.Place && kind != ontology.Person && len(q.literal) <= mostKeys && (len(q.words) < mostMixed || text.HasHangul(q.typed)) && every(q.literal, isLetter) {
		q.addMixedLayouts()
	}
}

// addMixedLayouts reads the keys as Hangul, with perhaps a few letters before or after it: LGwjswk, ㅣㅎ전자.
func (q *query) addMixedLayouts() {
	const mostLetters = 5
	keys, cost := pressedKeys(q.typed), chanceLayoutCost
	if !every(strings.ToLower(keys), isLatin) {
		return
	}
	if q.garbled() {
		cost = layoutCost
	}
	add := func(start, end int) {
		hangul := text.Syllables(keys[start:end])
		if syllableCount(hangul) < 2 {
			return
		}
		before, after := strings.ToLower(keys[:start]), strings.ToLower(keys[end:])
		for _, written := range []string{before + hangul + after, spellOut(before) + hangul + spellOut(after)} {
			r := reading{key: keyOf(written), reason: keyboardLayout, cost: cost, strict: true}
			if cost == layoutCost {
				r.text = written
			}
			q.add(r)
		}
	}
	add(0, len(keys))
	for letters := 2; letters <= min(mostLetters, len(keys)-fewestKeys); letters++ {
		add(letters, len(keys))
		if cost == layoutCost || q.initials > 0 {
			add(0, len(keys)-letters)
		}
	}
}

// garbled reports whether the query has what a wrong layout leaves: a lone vowel, or a long run of letters.
func (q *query) garbled() bool {
	return strings.ContainsFunc(q.typed, text.IsVowel) || slices.ContainsFunc(q.words, func(w word) bool {
		return isLatin(w.key[0]) && len(w.key) >= fewestKeys && (!w.capitals || len(q.words) == 1)
	})
}

func pressedKeys(typed string) string {
	if !text.HasHangul(typed) && typed == strings.ToUpper(typed) {
		typed = strings.ToLower(typed) // Caps Lock does not shift Hangul
	}
	return strings.Map(func(r rune) rune {
		if text.IsWordRune(r) {
			return r
		}
		return -1
	}, text.Keystrokes(text.Compose(typed)))
}

// inOtherLayout returns the key that the same keystrokes give in the keyboard's
// other layout, or "" if they give nothing that could be a name.
func inOtherLayout(typed, key string) string {
	switch {
	case text.HasHangul(typed):
		return inLatinLayout(key)
	case !strings.ContainsFunc(typed, func(r rune) bool { return 'a' <= r && r <= 'z' }):
		typed = strings.ToLower(typed) // Caps Lock does not shift Hangul
	}
	return inHangulLayout(typed)
}

func inLatinLayout(key string) string {
	latin := []byte(key)
	for i, symbol := range latin {
		if isJamo(symbol) {
			latin[i] = keyOfJamo[symbol] | 0x20
		}
	}
	return string(latin)
}

func inHangulLayout(typed string) string {
	key := make([]byte, 0, len(typed))
	for _, pressed := range []byte(typed) {
		switch lower := pressed | 0x20; {
		case pressed >= utf8.RuneSelf:
			return ""
		case isDigit(pressed):
			key = append(key, pressed)
		case jamoOfKey[pressed] != 0:
			key = append(key, jamoOfKey[pressed])
		case isLatin(lower):
			key = append(key, jamoOfKey[lower])
		}
	}
	const longestSyllable = 4 // keystrokes, on average
	if hangul := string(key); countSyllables(hangul)*longestSyllable >= len(hangul) {
		return hangul
	}
	return ""
}

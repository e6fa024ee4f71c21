package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/text"
)

// A Latin name and its Hangul spelling share an outline: their consonants, with
// one mark for each run of vowels. NAVER and 네이버 are both "n.b.".

// outlineMark keeps outlines apart from the keys of names.
const outlineMark = "\x7F"

const vowelMark = '.'

// heardInLatin returns the outline of a name with a Latin word that is not said letter by letter, or "".
func (n name) heardInLatin() string {
	if !slices.ContainsFunc(n.words, func(w word) bool { return len(w.key) > 2 && every(w.key, isLatin) }) {
		return ""
	}
	return n.outline()
}

// appendHeard appends the Latin names that the query spells in Hangul.
func (l *lookup) appendHeard(found []match) []match {
	const cost = 200 // before any name that merely holds the typed syllables
	for _, r := range l.query.readings {
		if r.trimmed || !text.HasHangul(r.text) || l.query.initials > 0 || r.reason == sounds {
			continue
		}
		heard := l.query.name
		if r.reason == keyboardLayout {
			heard = name{words: splitWords(r.text)}
		}
		for _, e := range l.entriesAt(heard.outline()) {
			found = append(found, match{entry: e, way: Shortened, costs: costs{partOfName: cost}})
		}
	}
	return found
}

func (n name) outline() string {
	var sounds []byte
	for _, w := range n.words {
		switch {
		case !every(w.key, isLatin):
			sounds = appendHangulSounds(sounds, w.key)
		case w.capitals && len(w.key) <= 2:
			sounds = appendHangulSounds(sounds, keyOf(spellOut(w.key)))
		default:
			sounds = appendLatinSounds(sounds, w.key)
		}
	}
	return outlineMark + string(slices.Compact(sounds))
}

func appendHangulSounds(sounds []byte, key string) []byte {
	for at := range len(key) {
		switch letter := string(rune(key[at]-firstJamo) + 'ㄱ'); {
		case !isJamo(key[at]):
			sounds = append(sounds, key[at])
		case letter == paddingVowel || letter == silentInitial && startsSyllable(key, at):
		case isJamoVowel(key[at]):
			sounds = append(sounds, vowelMark)
		default:
			sounds = append(sounds, hangulConsonants[letter]...)
		}
	}
	return sounds
}

func appendLatinSounds(sounds []byte, word string) []byte {
	word = latinSpellings.Replace(word)
	vowelAt := func(at int) bool { return at < len(word) && strings.IndexByte("aeiouwy", word[at]) >= 0 }
	for at := range len(word) {
		switch letter := word[at]; {
		case letter == 'e' && at == len(word)-1 && at > 2, letter == 'r' && !vowelAt(at+1): // silent
		case vowelAt(at):
			sounds = append(sounds, vowelMark)
		case letter == 'r':
			sounds = append(sounds, 'l')
		default:
			sounds = append(sounds, letter)
		}
	}
	return sounds
}

package crossscript

import (
	"slices"
	"unicode/utf8"
)

// Names that Compare finds alike share grams: runs of three sounds, and of three consonants, by classes so
// broad that no system of spelling parts them. An index of grams chooses what is worth comparing.

// AppendGrams appends the distinct grams of folded text in either script.
func AppendGrams(grams []uint64, folded string, style Style) []uint64 {
	var room [2 * Longest]byte
	if utf8.RuneCountInString(folded) == len(folded) {
		return appendGramsOf(grams, append(room[:0], folded...))
	}
	jamo := decompose(folded)
	grams = appendGramsOf(grams, rules().appendSpelt(room[:0], jamo, func(r *rule) *spelling {
		if len(r.jamo) > 1 && !isFinal(r.jamo[0]) || r.spellings[0].cost > 0 {
			return nil
		}
		return &r.spellings[0]
	}))
	return appendGramsOf(grams, rules().appendSpelt(room[:0], jamo, func(r *rule) *spelling {
		if len(r.jamo) == 1 {
			return &r.spellings[0]
		}
		// A word's meaning, a letter's name of several syllables, or a family name's own spelling.
		if s := &r.spellings[0]; r.whole && style.allows(s.means) && (s.means == Translated || s.means == Loan && len(r.jamo) > 3 || style == Native) {
			return s
		}
		return nil
	}))
}

// appendSpelt spells jamo by the longest rules for which choose gives a spelling.
func (b *ruleBook) appendSpelt(letters []byte, jamo []rune, choose func(*rule) *spelling) []byte {
	for len(jamo) > 0 {
		length, spelt := 0, ""
		b.each(jamo, func(r *rule) {
			if s := choose(r); s != nil && len(r.jamo) > length {
				length, spelt = len(r.jamo), s.letters
			}
		})
		switch {
		case jamo[0] < utf8.RuneSelf:
			letters = append(letters, byte(jamo[0]))
		case spelt != "eu": // it only pads the consonants of a loanword
			letters = append(letters, spelt...)
		}
		jamo = jamo[max(length, 1):]
	}
	return letters
}

// soundClasses holds the class of each letter from a to z. A space is a letter that counts for nothing.
const soundClasses = "apktipk icklmnopklstop sic"

func appendGramsOf(grams []uint64, letters []byte) []uint64 {
	const edge, ofConsonants = 1, 1 << 24
	sounds, consonants := uint64(edge), uint64(edge<<8|edge)
	add := func(gram uint64) {
		if !slices.Contains(grams, gram) {
			grams = append(grams, gram)
		}
	}
	for _, sound := range append(classesOf(letters[:min(len(letters), Longest)]), edge) {
		if sounds = (sounds<<8 | uint64(sound)) & 0xFFFFFF; sounds > 0xFFFF {
			add(sounds)
		}
		if sound == 'c' {
			sound = 'k' // a "g" may be either
		}
		if !isLatinVowel(sound) && sound != byte(consonants) {
			consonants = (consonants<<8 | uint64(sound)) & 0xFFFFFF
			add(consonants | ofConsonants)
		}
	}
	return grams
}

// classesOf returns the classes of the sounds that letters spell, with none doubled and one for a run of vowels.
func classesOf(letters []byte) []byte {
	classes := make([]byte, 0, len(letters)+1)
	for at, letter := range letters {
		class, next := letter, byte(0)
		if at+1 < len(letters) {
			next = letters[at+1]
		}
		switch {
		case letter == 'c' && next == 'h':
			class = 'c'
		case letter == 'c' && (next == 'e' || next == 'i' || next == 'y'):
			class = 's'
		case letter == 'r' && !isLatinVowel(next), letter == 'e' && next == 0 && at > 2 && !isLatinVowel(letters[at-1]):
			continue
		case letter == 'x':
			classes = append(classes, 'k')
			class = 's'
		case bitOf(letter) != endOfWord:
			class = soundClasses[letter-'a']
		}
		switch last := len(classes) - 1; {
		case class == ' ':
		case last >= 0 && (classes[last] == class || isLatinVowel(classes[last]) && isLatinVowel(class)):
			classes[last] = class
		default:
			classes = append(classes, class)
		}
	}
	return classes
}

package nameindex

import (
	"math/bits"
	"slices"
	"strings"

	"grounder/internal/text"
)

// In Latin letters a short name is an acronym or some whole words. Any other letters fit by chance.
const (
	plainAcronymStrain = 20 // one that no group's letters lead
	oddPieceStrain     = 20 // two letters of a word, a word left off, or the legal form
	longestAcronym     = 6
)

// acronymStrain returns the strain with which the typed letters are the name's acronym, or more than mostStrain.
func (n *notable) acronymStrain(typed []rune) int {
	if len(typed) > longestAcronym || n.wordsIn(0, len(n.units)) < 2 {
		return mostStrain + 1
	}
	strain := n.spell(typed, 0, 0)
	if len(typed) <= n.group || n.group == 0 || !slices.Equal(typed[:n.group], n.units[:n.group]) {
		strain += plainAcronymStrain
	}
	if n.group == 0 {
		return strain
	}
	return min(strain, n.spell(typed, n.group, 0)+plainAcronymStrain+noGroupStrain)
}

// spell takes the typed letters from the words that start at a unit: a word's first, first two, or all of a short word.
func (n *notable) spell(typed []rune, at, taken int) int {
	const shortWord = 3
	if len(typed) == 0 && taken > 1 {
		return oddPieceStrain * n.wordsIn(at, len(n.units))
	}
	least := mostStrain + 1
	if len(typed) == 0 || at == len(n.units) {
		return least
	}
	end := min(at+1+bits.TrailingZeros64(n.starts>>(at+1)), len(n.units))
	word, idle := n.units[at:end], n.idle>>at&1 != 0
	if idle {
		least = n.spell(typed, end, taken)
	}
	for length := 1; length <= min(len(word), len(typed), shortWord) && typed[length-1] == word[length-1]; length++ {
		strain := n.spell(typed[length:], end, taken+1)
		if length < len(word) {
			strain += oddPieceStrain * (length - 1)
		}
		if idle && end == len(n.units) {
			strain += oddPieceStrain
		}
		least = min(least, strain)
	}
	return least
}

// hasWords reports whether the typed letters are a run of the name's whole words.
func (n *notable) hasWords(typed []rune) bool {
	for at := range len(n.units) - len(typed) + 1 {
		if n.startsWord(at) && n.startsWord(at+len(typed)) && slices.Equal(n.units[at:at+len(typed)], typed) {
			return true
		}
	}
	return false
}

// withLetters returns the text with two or more of the sounds that start it written as letters: 큐엑스티 as qx티 and qxt.
func withLetters(folded string) []string {
	var lettered []string
	var spell func(letters, rest string)
	spell = func(letters, rest string) {
		if len(letters) > 1 {
			lettered = append(lettered, letters+rest)
		}
		if len(letters) == longestAcronym {
			return
		}
		if letter := longestLetterAt(rest); letter >= 0 {
			spell(letters+string(rune('a'+letter)), rest[len(letterSounds[letter]):])
		}
		for _, other := range otherLetterSounds {
			if after, ok := strings.CutPrefix(rest, other[1:]); ok {
				spell(letters+other[:1], after)
			}
		}
	}
	spell("", folded)
	return lettered
}

// asWord returns the acronym that a few syllables say as a word, or "": 나사 for NASA.
func asWord(folded string) string {
	const shortest = 3
	var letters strings.Builder
	for _, syllable := range folded {
		if !text.IsSyllable(syllable) || letters.Len() > longestAcronym {
			return ""
		}
		initial, vowel, final := text.Split(syllable)
		latin, plain := plainVowels[string(vowel)]
		if !plain && string(vowel) != paddingVowel {
			return ""
		}
		if string(initial) != silentInitial {
			letters.WriteString(hangulConsonants[string(initial)])
		}
		letters.WriteString(latin + hangulConsonants[string(final)])
	}
	if letters.Len() < shortest {
		return ""
	}
	return letters.String()
}

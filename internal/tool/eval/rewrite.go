package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"grounder/internal/text"
	"grounder/ontology"
)

// rewrite is one way to type a name differently. It returns the name itself where it does not apply.
type rewrite struct {
	kind  string
	apply func(name string, kind ontology.Kind, random *rand.Rand) string
}

// variants leave a name the same to a reader.
var variants = []rewrite{
	{"lower case", plainly(strings.ToLower)},
	{"upper case", plainly(strings.ToUpper)},
	{"spacing", respace},
	{"no punctuation", plainly(func(name string) string { return without(name, isDispensable) })},
	{"no accents", plainly(dropAccents)},
	{"legal form", toggleLegalForm},
}

// typos are one slip of the hand.
var typos = []rewrite{
	{"letter dropped", slip(drop)},
	{"letter doubled", slip(func(letters []rune, at int) []rune { return slices.Insert(letters, at, letters[at]) })},
	{"letters swapped", slip(swap)},
	{"next key", slip(hitNextKey)},
}

func plainly(change func(string) string) func(string, ontology.Kind, *rand.Rand) string {
	return func(name string, _ ontology.Kind, _ *rand.Rand) string { return change(name) }
}

func without(name string, unwanted func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(name), unwanted))
}

// isDispensable spares brackets, without which a bracketed word would run into the name.
func isDispensable(r rune) bool { return unicode.IsPunct(r) && !unicode.In(r, unicode.Ps, unicode.Pe) }

func dropAccents(name string) string {
	const firstAccent, lastAccent = '\u0300', '\u036f' // Other scripts' marks are part of the spelling.
	return norm.NFC.String(without(norm.NFD.String(name), func(r rune) bool { return firstAccent <= r && r <= lastAccent }))
}

// respace closes a name's spaces, or opens one in Hangul that has none.
func respace(name string, _ ontology.Kind, random *rand.Rand) string {
	letters := []rune(name)
	if len(letters) < 4 || slices.ContainsFunc(letters, func(r rune) bool { return !text.IsSyllable(r) }) {
		return without(name, unicode.IsSpace)
	}
	return string(slices.Insert(letters, 2+random.IntN(len(letters)-3), ' '))
}

// toggleLegalForm drops an organization's legal form, or adds the commonest if it has none.
func toggleLegalForm(name string, kind ontology.Kind, _ *rand.Rand) string {
	if kind != ontology.Organization {
		return name
	}
	for _, form := range legalForms {
		if bare := strings.TrimSuffix(strings.TrimPrefix(name, form), form); bare != name {
			return strings.Trim(bare, " ,")
		}
	}
	if text.HasHangul(name) {
		return addedKoreanForm + name
	}
	return name + addedEnglishForm
}

// slip changes a name at one pair of letters. Digits are left alone, since
// another number is another name, and so are names too short to survive a slip.
func slip(change func(letters []rune, at int) []rune) func(string, ontology.Kind, *rand.Rand) string {
	const fewestKeystrokes = 6
	return func(name string, _ ontology.Kind, random *rand.Rand) string {
		letters := []rune(name)
		var places []int
		for at := 1; at < len(letters); at++ {
			if unicode.IsLetter(letters[at-1]) && unicode.IsLetter(letters[at]) {
				places = append(places, at)
			}
		}
		if len(places) < 2 || len([]rune(text.Keystrokes(text.Fold(name)))) < fewestKeystrokes {
			return name
		}
		return string(change(letters, places[random.IntN(len(places))]))
	}
}

// drop leaves a letter out. In Hangul that is a final consonant, not a whole syllable.
func drop(letters []rune, at int) []rune {
	initial, vowel, _ := text.Split(letters[at])
	if vowel == 0 {
		return slices.Delete(letters, at, at+1)
	}
	letters[at] = text.Join(initial, vowel, 0)
	return letters
}

func swap(letters []rune, at int) []rune {
	letters[at-1], letters[at] = letters[at], letters[at-1]
	return letters
}

// hitNextKey changes a letter, or the vowel of a syllable, for the one beside it on the keyboard.
func hitNextKey(letters []rune, at int) []rune {
	if initial, vowel, final := text.Split(letters[at]); vowel != 0 {
		letters[at] = text.Join(initial, nextKey(vowel), final)
	} else {
		letters[at] = nextKey(letters[at])
	}
	return letters
}

func nextKey(key rune) rune {
	for _, row := range keyboardRows {
		keys := []rune(row)
		if at := slices.Index(keys, key); at == 0 {
			return keys[1]
		} else if at > 0 {
			return keys[at-1]
		}
	}
	return key
}

package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// form is one of the ways of writing a name that the index holds a key for.
type form uint8

const (
	wholeForm     form = iota
	soundedForm        // letters as sounds and numerals as digits: SK제일호 as 에스케이제1호
	literalForm        // with its legal form or article run into it
	reorderedForm      // family name first, or last
	pieceForm          // a given or family name; 진주 for 진주시
	tailForm           // 하이닉스 for SK하이닉스
	initialsForm       // ㅎㅂㅁㄹ
	modelForm          // X200 for Nimbex X200 Router
	codeForm
)

// formTraits says what a match on each form means.
var formTraits = [...]struct {
	way    Way
	reason reason
	cost   int
}{
	wholeForm:     {Whole, spelling, 0},
	soundedForm:   {Whole, sounds, 20},
	literalForm:   {Whole, legalForm, 160},
	reorderedForm: {Whole, wordOrder, 30},
	pieceForm:     {Piece, partOfName, 100},
	tailForm:      {Shortened, partOfName, 305},
	initialsForm:  {Shortened, initials, 350},
	modelForm:     {Stem, modelNumber, modelAloneCost},
	codeForm:      {Code, spelling, 0},
}

// forgiving reports whether the form may be matched with a typo.
func (f form) forgiving() bool { return f <= pieceForm }

// complete reports whether the form holds just the words that carry the name, in order.
func (f form) complete() bool { return f <= soundedForm }

// forms yields the keys under which a name is indexed. Some may be empty or repeat.
func (n name) forms(kind ontology.Kind, yield func(form, string)) {
	if n.key == "" {
		return
	}
	yield(wholeForm, n.key)
	yield(literalForm, n.literal)
	if kind != ontology.Place {
		yield(soundedForm, keyOf(n.spoken()))
	}
	if countSyllables(n.key) > 1 {
		yield(initialsForm, initialsOf(n.folded()))
	}
	switch kind {
	case ontology.Person:
		n.personForms(yield)
	case ontology.Place:
		n.placeForms(yield)
	default:
		if len(n.words) > 1 && n.words[0].capitals && countSyllables(n.words[1].key) > 1 {
			yield(tailForm, joinKeys(n.words[1:]))
		}
	}
}

// spoken returns the name as it would be written in Hangul and digits alone.
func (n name) spoken() string {
	const longestSpelt = 5
	korean := slices.ContainsFunc(n.words, func(w word) bool { return isJamo(w.key[0]) })
	if !korean && !n.onlyLetters() {
		return ""
	}
	var spoken strings.Builder
	for _, w := range n.words {
		switch {
		case w.key == "and":
			spoken.WriteString(ampersandSound)
		case every(w.key, isLatin) && (len(w.key) <= longestSpelt || korean && w.capitals):
			spoken.WriteString(spellOut(w.key))
		default:
			spoken.WriteString(w.text)
		}
	}
	return withDigits(spoken.String())
}

// onlyLetters reports whether the name is one word in capitals, or several acronyms: KT&G.
func (n name) onlyLetters() bool {
	joined := n.has("and")
	return len(n.words) == 1 && n.words[0].capitals || !slices.ContainsFunc(n.words, func(w word) bool {
		return !w.isAcronym() && (!joined || w.key != "and" && (!w.capitals || len(w.key) > 1))
	})
}

func spellOut(latin string) string {
	var spoken strings.Builder
	for _, letter := range latin {
		spoken.WriteString(letterSounds[letter-'a'])
	}
	return spoken.String()
}

func (n name) personForms(yield func(form, string)) {
	if len(n.words) > 1 {
		yieldParts(n.words, yield)
		return
	}
	syllables := []rune(n.words[0].text)
	if !every(n.key, isJamo) || len(syllables) < 2 || len(syllables) > 4 {
		return
	}
	split := func(family int) {
		yieldParts([]word{newWord(string(syllables[:family])), newWord(string(syllables[family:]))}, yield)
	}
	long := len(syllables) > 2 && longFamilyNames[string(syllables[:2])]
	if long {
		split(2)
	}
	if !long || len(syllables) == 3 { // 황보라 may be 황 보라
		split(1)
	}
}

// yieldParts yields a person's name in the other order, and its parts.
func yieldParts(words []word, yield func(form, string)) {
	first, last := words[0].key, words[len(words)-1].key
	front, back := joinKeys(words[:len(words)-1]), joinKeys(words[1:])
	yield(reorderedForm, last+front)
	yield(reorderedForm, back+first)
	for _, piece := range []string{first, last, front, back, first + last} {
		if len(piece) > 1 {
			yield(pieceForm, piece)
		}
	}
	named, _ := cutSuffixes(words)
	named = slices.DeleteFunc(slices.Clone(named), func(w word) bool { return generations[w.key] != "" || w.aside })
	if len(named) == 0 {
		return
	}
	family := len(named) - 1
	if named[family].key != last {
		yield(pieceForm, named[family].key) // before a suffix
	}
	for family > 1 && particles[named[family-1].key] {
		family--
	}
	if joined := joinKeys(named[family:]); family < len(named)-1 && joined != back {
		yield(pieceForm, joined)
	}
}

func (n name) placeForms(yield func(form, string)) {
	for _, w := range n.words {
		bare, suffix := cutDivision(w.text)
		if suffix == "" {
			continue
		}
		yield(pieceForm, w.key) // 서북구 for 천안시 서북구
		if district := districtOf(w.text); district != "" {
			yield(pieceForm, keyOf(district))
		}
		if syllableCount(bare) > 1 {
			yield(pieceForm, keyOf(bare))
			yield(pieceForm, keyOf(bare+plainSuffix(suffix))) // 서울시 for 서울특별시
		}
		if province, half := cutHalf(w.text); half != "" {
			yield(pieceForm, keyOf(province[:len(half)]+half)) // 충북 for 충청북도
		}
	}
}

// cutHalf parts 충청북도 into 충청 and 북. Any other name has no half.
func cutHalf(folded string) (province, half string) {
	for _, half := range []string{"남", "북"} {
		if province, ok := strings.CutSuffix(folded, half+"도"); ok && len(province) == 2*len(half) {
			return province, half
		}
	}
	return folded, ""
}

// plainSuffix returns the last syllable of a division's suffix.
func plainSuffix(suffix string) string { return suffix[len(suffix)-len("시"):] }

// districtOf returns the district that is written on to its city, or "": 서북구 of 천안시서북구.
func districtOf(folded string) string {
	city, district, _ := strings.Cut(folded, "시")
	if syllableCount(city) < 2 || syllableCount(district) < 2 || !strings.HasSuffix(district, "구") {
		return ""
	}
	return district
}

func cutDivision(folded string) (bare, suffix string) {
	if !text.HasHangul(folded) {
		return folded, ""
	}
	for _, suffix := range divisionSuffixes {
		if bare, ok := strings.CutSuffix(folded, suffix); ok && bare != "" {
			return bare, suffix
		}
	}
	return folded, ""
}

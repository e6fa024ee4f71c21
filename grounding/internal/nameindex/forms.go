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
	words := n.words
	if len(words) == 1 {
		words = splitKoreanName(words[0])
	}
	if len(words) < 2 {
		return
	}
	first, last := words[0].key, words[len(words)-1].key
	front, back := joinKeys(words[:len(words)-1]), joinKeys(words[1:])
	yield(reorderedForm, last+front)
	yield(reorderedForm, back+first)
	if family := n.familyName(); family != last && len(n.words) > 1 {
		yield(pieceForm, family) // before a suffix
	}
	for _, piece := range []string{first, last, front, back, first + last} {
		if len(piece) > 1 {
			yield(pieceForm, piece)
		}
	}
}

// splitKoreanName parts a family name from a given name, if the word could hold both.
func splitKoreanName(w word) []word {
	syllables := []rune(w.text)
	if !every(w.key, isJamo) || len(syllables) < 2 || len(syllables) > 4 {
		return nil
	}
	family := 1
	if len(syllables) > 2 && longFamilyNames[string(syllables[:2])] {
		family = 2
	}
	return []word{newWord(string(syllables[:family])), newWord(string(syllables[family:]))}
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
			yield(pieceForm, keyOf(bare+suffix[len(suffix)-len("시"):])) // 서울시 for 서울특별시
		}
	}
}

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

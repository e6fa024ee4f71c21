// Package ko is Korean for the sentence reader: its rules, its particles and conjugation, and
// how its other words are tied to a domain's. Its examples are in internal/reader/testdata.
package ko

import (
	_ "embed" // for the synonyms
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/text"
)

// Grammar returns the compiled rules.
var Grammar = sync.OnceValue(func() *grammar.Grammar {
	rules := [][]grammar.Rule{functionWords, nouns, figures, bounds, arguments, arrangements, questions, followUps}
	for _, e := range endings {
		rules = append(rules, predicates(e))
	}
	return grammar.New(openWords, rules...)
})

// Language is Korean as the lattice needs it.
type Language struct{}

// FunctionWords lists the phrases that the rules consume, and the particles and verb forms that attach to a noun.
func (Language) FunctionWords() []string {
	words := Grammar().FunctionWords()
	for _, class := range placedWords {
		words = append(words, strings.Fields(class.words)...)
	}
	return slices.Concat(words, formsOf("하"), formsOf("되"), formsOf("이"), formsOf("있"), formsOf("없"))
}

// Knows reports false: it is asked about one token, and a syllable is no word.
func (Language) Knows(string) bool { return false }

// Bases returns nothing: a Korean noun does not change, and its particles are tokens of their own.
func (Language) Bases(string) []string { return nil }

// Minor reports whether a word of a term only joins the others.
func (Language) Minor(word string) bool { return word == "의" }

// Generic reports whether a word at the end of a term says little.
func (Language) Generic(word string) bool { return slices.Contains(genericWords, word) }

var (
	genericWords = strings.Fields("코드 번호 수 이름 명칭 여부 유무 값 내역 정보 설명 상세 구분")
	// deedSuffixes make a field's word of a deed's: 입사일, 판매량.
	deedSuffixes = strings.Fields("일자 일시 날짜 연도 년도 금액 여부 일 액 량 지")
	// spareSuffixes may be said or left off: 제조업, 매출액.
	spareSuffixes = strings.Fields("업 액")
	// sameEnds are ways to end one word: 입사일, 입사 날짜.
	sameEnds = [][]string{{"일", "일자", "날짜", "일시"}, {"명", "이름", "명칭"}, {"연도", "년도"}, {"액", "금액"}}
	// notDone are the everyday ways to say what 미 says of the rest of a word: 미처리, 처리 안 된.
	notDone = strings.Fields("안된 가안된 이안된 안한 되지않은 하지않은 가되지않은 이되지않은 못한 안되고있는 전")
)

// shortestStem is the fewest syllables that are left of a word when a suffix is taken off.
const shortestStem = 2

// Relatives returns a word as a verb, its other spellings, the parts of a compound and its everyday synonyms.
func (Language) Relatives(word string) []lex.Relative {
	var relatives []lex.Relative
	add := func(price guess.Kind, words ...string) {
		for _, other := range words {
			if other != word {
				relatives = append(relatives, lex.Relative{Word: other, Guess: price})
			}
		}
	}
	add(guess.Shortened, synonyms()[word]...)
	if word == "id" {
		add(guess.Shortened, "아이디")
	}
	if !text.HasHangul(word) || syllables(word) < shortestStem {
		return relatives
	}
	add(guess.Shortened, slices.Concat(otherSpellings(word), shortPlaceNames(word))...)
	relatives = append(relatives, lex.Relative{Word: word, Verb: true})
	for _, suffix := range deedSuffixes {
		if stem, has := stemBefore(word, suffix); has {
			relatives = append(relatives, lex.Relative{Word: stem, Verb: true})
		}
	}
	for _, suffix := range genericWords {
		if stem, has := stemBefore(word, suffix); has && syllables(suffix) > 1 && !strings.Contains(word, " ") {
			add(guess.Partial, stem)
		}
	}
	if deed, undone := strings.CutPrefix(word, "미"); undone && syllables(deed) == shortestStem {
		for _, rest := range notDone {
			add(guess.Kind{}, deed+rest)
		}
	}
	return relatives
}

func otherSpellings(word string) []string {
	var others []string
	if rest, has := strings.CutPrefix(word, "연"); has {
		others = append(others, "년"+rest) // As it is spelt after a numeral.
	}
	for _, ends := range sameEnds {
		for _, end := range ends {
			if stem, has := stemBefore(word, end); has {
				for _, other := range ends {
					others = append(others, stem+other)
				}
			}
		}
	}
	for _, suffix := range spareSuffixes {
		if stem, has := stemBefore(word, suffix); has {
			others = append(others, stem)
		} else {
			others = append(others, word+suffix)
		}
	}
	return others
}

// shortPlaceNames returns what people call a division of the country: 부산 for 부산광역시, 경남 for 경상남도.
func shortPlaceNames(word string) []string {
	if letters := []rune(word); len(letters) == syllables("경상남도") && (strings.HasSuffix(word, "남도") || strings.HasSuffix(word, "북도")) {
		return []string{string([]rune{letters[0], letters[2]})}
	}
	for rank := range strings.FieldsSeq("특별자치도 특별자치시 특별시 광역시 도 시") {
		if stem, has := stemBefore(word, rank); has && syllables(stem) == shortestStem {
			return []string{stem, stem + string([]rune(rank)[syllables(rank)-1])}
		}
	}
	return nil
}

func syllables(word string) int { return utf8.RuneCountInString(word) }

func stemBefore(word, suffix string) (string, bool) {
	stem, has := strings.CutSuffix(word, suffix)
	if stem = strings.TrimSpace(stem); !has || syllables(stem) < shortestStem || !text.HasHangul(stem) {
		return "", false
	}
	return stem, true
}

//go:embed synonyms.txt
var synonymList string

// synonyms maps each listed word, of either language, to its line.
var synonyms = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(synonymList) {
		if line[0] == '#' {
			continue
		}
		words := strings.Split(strings.TrimSpace(line), ", ")
		for _, word := range words {
			all[word] = append(all[word], words...)
		}
	}
	return all
})

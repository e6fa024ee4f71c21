// Package crossscript compares a name in Hangul with one in Latin letters.
//
// Two tables say how Hangul may be spelt, and at what cost: sounds.txt by sound and meanings.txt by
// meaning. A Korean name becomes a lattice of all its spellings, and a Latin name is the cheapest path through it.
package crossscript

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grounder/internal/text"
)

// Means is a way in which a Latin name departs from the Revised Romanization of a Korean one.
type Means uint8

// The means.
const (
	// Chosen is an older system, or a spelling that people choose for themselves: Lee, Young.
	Chosen Means = iota
	// Loan is a foreign word that Hangul spells by its sound, or the name of a letter.
	Loan
	// Translated is a word put by its meaning.
	Translated
	// Unmatched is a whole word that only one name has.
	Unmatched
	// Misspelt is a letter that no rule explains.
	Misspelt
	means
)

// rule spells a run of jamo, which are those of decomposed Unicode: a consonant that closes a syllable is a letter of its own.
type rule struct {
	jamo []rune
	// whole is set when the jamo must end a syllable.
	whole     bool
	spellings []spelling
}

type spelling struct {
	letters string
	// next has a bit for each letter that may follow, and endOfWord if none need.
	next  uint32
	cost  int16
	means Means
}

const (
	endOfWord = 1 << 26
	anyNext   = 1<<27 - 1

	translationCost = 25
	// knownWordCost is for a word of meanings.txt that only one name has.
	knownWordCost = 170
	// legalFormCost is for a legal form that one name has joined to it, or says in Hangul.
	legalFormCost = 20
)

// Legal forms that survive the parsing of a name.
var (
	latinLegalForms  = strings.Fields("corporation incorporation company limited corp coltd ltd inc co")
	koreanLegalForms = strings.Fields("공사 컴퍼니 코퍼레이션")
)

//go:embed sounds.txt
var soundsTable string

//go:embed meanings.txt
var meaningsTable string

type ruleBook struct {
	// byJamo holds the rules by their first jamo, in the tables' order.
	byJamo [lastJamo - firstJamo + 1][]rule
	// optional holds, by first letter, the Latin words that a name may have in addition.
	optional [26][]spelling
}

const firstJamo, firstVowel, firstFinal, lastJamo = 0x1100, 0x1161, 0x11A8, 0x11C2

func isJamo(r rune) bool  { return firstJamo <= r && r <= lastJamo }
func isVowel(r rune) bool { return firstVowel <= r && r < firstFinal }
func isFinal(r rune) bool { return firstFinal <= r && r <= lastJamo }

var rules = sync.OnceValue(func() *ruleBook {
	book := &ruleBook{}
	section := Chosen
	for _, fields := range rowsOf(soundsTable) {
		switch fields[0] {
		case "[standard]", "[chosen]": // a standard spelling is a chosen one that costs nothing
		case "[loan]":
			section = Loan
		default:
			for _, written := range fields[1:] {
				book.add(fields[0], parseSpelling(written, section))
			}
		}
	}
	for _, fields := range rowsOf(meaningsTable) {
		for _, english := range fields[1:] {
			for _, form := range []string{english, english + "s"} {
				book.add(fields[0], spelling{form, anyNext, translationCost, Translated})
				book.addOptional(spelling{form, anyNext, knownWordCost, Unmatched})
			}
		}
		book.add(fields[0], spelling{"", anyNext, knownWordCost, Unmatched})
	}
	for _, form := range koreanLegalForms {
		book.add(form, spelling{"", anyNext, legalFormCost, Translated})
	}
	for _, form := range latinLegalForms {
		book.addOptional(spelling{form, endOfWord, legalFormCost, Translated})
	}
	return book
})

func rowsOf(table string) (rows [][]string) {
	for line := range strings.Lines(table) {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(line); len(fields) > 0 {
			rows = append(rows, fields)
		}
	}
	return rows
}

func (b *ruleBook) add(hangul string, s spelling) {
	added := rule{jamo: parseJamo(hangul), whole: text.IsSyllable([]rune(hangul)[0])}
	list := &b.byJamo[added.jamo[0]-firstJamo]
	at := slices.IndexFunc(*list, func(r rule) bool { return r.whole == added.whole && slices.Equal(r.jamo, added.jamo) })
	if at < 0 {
		at, *list = len(*list), append(*list, added)
	}
	(*list)[at].spellings = append((*list)[at].spellings, s)
}

func (b *ruleBook) addOptional(s spelling) {
	if list := &b.optional[s.letters[0]-'a']; !slices.Contains(*list, s) {
		*list = append(*list, s)
	}
}

// parseJamo reads the Hangul of a table. It finds a letter's jamo by putting it in a syllable.
func parseJamo(hangul string) (jamo []rune) {
	closing := false
	for _, r := range hangul {
		switch {
		case r == '-':
		case text.IsSyllable(r):
			jamo = append(jamo, decompose(string(r))...)
		case closing:
			jamo = append(jamo, decompose(string(text.Join('ㅇ', 'ㅏ', r)))[2])
		case text.IsVowel(r):
			jamo = append(jamo, decompose(string(text.Join('ㅇ', r, 0)))[1])
		default:
			jamo = append(jamo, decompose(string(text.Join(r, 'ㅏ', 0)))[0])
		}
		closing = r == '-'
	}
	return jamo
}

func decompose(s string) []rune { return []rune(text.Decompose(s)) }

func parseSpelling(written string, by Means) spelling {
	written, price, _ := strings.Cut(written, ":")
	cost, err := strconv.ParseInt(cmp.Or(price, "0"), 10, 16)
	if err != nil {
		panic("sounds.txt: " + err.Error())
	}
	s := spelling{letters: written, next: anyNext, cost: int16(cost), means: by}
	if at := strings.IndexAny(written, ">!"); at >= 0 {
		s.letters, s.next = written[:at], 0
		for _, letter := range []byte(written[at+1:]) {
			s.next |= bitOf(letter)
		}
		if written[at] == '!' {
			s.next ^= anyNext
		}
	}
	s.letters = strings.TrimPrefix(s.letters, "_")
	return s
}

// bitOf counts anything but a letter as the end of a word.
func bitOf(letter byte) uint32 {
	if letter < 'a' || letter > 'z' {
		return endOfWord
	}
	return 1 << (letter - 'a')
}

// each visits the rules that fit the start of some jamo.
func (b *ruleBook) each(jamo []rune, visit func(*rule)) {
	if !isJamo(jamo[0]) {
		return
	}
	list := b.byJamo[jamo[0]-firstJamo]
	for i := range list {
		r := &list[i]
		if end := len(r.jamo); end <= len(jamo) && r.jamo[end-1] == jamo[end-1] && slices.Equal(r.jamo, jamo[:end]) &&
			(!r.whole || end == len(jamo) || !isFinal(jamo[end])) {
			visit(r)
		}
	}
}

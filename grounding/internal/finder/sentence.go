package finder

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/internal/text"
)

// sentence is one text under search: its words, and what can be told from them without the index.
type sentence struct {
	text  string
	words []word
	// onTopic says that a term of the domain occurs, and asking that the sentence asks for information.
	onTopic, asking bool
	// hasPeople says that a name may have an initial, or a suffix such as Jr.
	hasPeople bool
}

// word is a word of the sentence, or a part of one that was typed without spaces.
type word struct {
	start, end int
	// cuts are where a name that ends in this word may end, from the word's end back to its bare stem.
	cuts   []int
	folded string
	usage  lang.Usage
	korean bool
	// opens marks the first word of a sentence, whose capital says nothing.
	opens, capital bool
	// known is the longest known span that explains the word, and term the declared term that it is part of.
	known *Known
	term  *term
	// affix marks a legal form or a title.
	affix bool
}

func (w *word) stemEnd() int { return w.cuts[len(w.cuts)-1] }

func (w *word) explained() bool { return !w.affix && (w.known != nil || w.term != nil) }

// free reports whether the grammar has no use for the word.
func (w *word) free() bool { return w.affix || !w.explained() && w.usage < lang.Function }

// typ returns the type whose term the word is, if any.
func (w *word) typ() string {
	switch {
	case w.known != nil && w.known.Type != "":
		return w.known.Type
	case w.term != nil:
		return w.term.of
	}
	return ""
}

// abbreviatesLegalForm reports whether a word and the brackets round it are a legal form: (주).
func (s *sentence) abbreviatesLegalForm(start, end int) bool {
	return strings.HasPrefix(s.text[end:], ")") && nameindex.IsLegalForm("("+s.text[start:end]+")")
}

// word returns the word at i, or a blank one beyond either end.
func (s *sentence) word(i int) *word {
	if i < 0 || i >= len(s.words) {
		return &word{cuts: []int{0}, usage: lang.Function}
	}
	return &s.words[i]
}

// gap returns what stands before word i and after the word before it.
func (s *sentence) gap(i int) string {
	start, end := 0, len(s.text)
	if i > 0 {
		start = s.words[i-1].end
	}
	if i < len(s.words) {
		end = s.words[i].start
	}
	return s.text[start:end]
}

// joined reports whether word i follows the word before it with no mark that would part two names.
func (s *sentence) joined(i int) bool {
	if i <= 0 || i >= len(s.words) {
		return false
	}
	gap := s.gap(i)
	return strings.Trim(gap, " \t") == "" || gap == "-" || s.isInitial(i-1) || gap == ", " && s.isGeneration(i)
}

// isInitial reports whether word i is a capital and its full stop before more of a name, as in Ada J. Quill.
// Before an everyday word, the stop is likelier to end a sentence.
func (s *sentence) isInitial(i int) bool {
	w, next := s.word(i), s.word(i+1)
	return w.end-w.start == 1 && unicode.IsUpper(rune(s.text[w.start])) && next.end > 0 && strings.TrimSuffix(s.gap(i+1), " ") == "." &&
		unicode.IsUpper(rune(s.text[next.start])) && (next.usage < lang.Function || next.end-next.start == 1) && s.hasPeople
}

// isGeneration reports whether word i is a suffix such as Jr.
func (s *sentence) isGeneration(i int) bool {
	return s.hasPeople && s.word(i).capital && nameindex.IsGeneration(s.word(i).folded)
}

func (s *sentence) textOf(sp span) string { return s.text[s.words[sp.first].start:sp.end] }

// ending returns the particles or possessive after a span.
func (s *sentence) ending(sp span) string { return s.text[sp.end:s.words[sp.last].end] }

// withBrackets returns a span's offsets, widened over a bracket that it opens or closes, as in (주)솔내, and the sign of X200+.
func (s *sentence) withBrackets(sp span) (start, end int) {
	start, end = s.words[sp.first].start, sp.end
	if strings.HasPrefix(s.text[end:], "+") && nameindex.IsModelSign(s.text, end) {
		end++
	}
	for _, pair := range bracketPairs {
		inside := s.text[start:end]
		opening, closing := strings.Index(inside, pair[0]), strings.Index(inside, pair[1])
		if closing >= 0 && (opening < 0 || closing < opening) && strings.HasSuffix(s.text[:start], pair[0]) {
			start--
		}
		if strings.LastIndex(inside, pair[0]) > strings.LastIndex(inside, pair[1]) && strings.HasPrefix(s.text[end:], pair[1]) {
			end++
		}
	}
	return start, end
}

func (s *sentence) nameOf(sp span) string {
	start, end := s.withBrackets(sp)
	return s.text[start:end]
}

// splitsKnown reports whether words take part of a known span and go on beyond it: 주 in "지난 주 한빛".
func (s *sentence) splitsKnown(first, last int) bool {
	opening, closing := s.words[first].known, s.words[last].known
	if opening == closing {
		return false
	}
	return opening != nil && opening == s.word(first-1).known || closing != nil && closing == s.word(last+1).known
}

func (s *sentence) crossesClause(sp span) bool {
	for i := sp.first + 1; i <= sp.last; i++ {
		if gap := s.gap(i); len(gap) > 1 && strings.ContainsAny(gap, ".,;?!\n") && !s.words[i].affix && !s.words[i-1].affix && !s.joined(i) {
			return true
		}
	}
	return false
}

// listed reports whether word i comes after "and", 와 or a comma.
func (s *sentence) listed(i int) bool {
	if i <= 0 || i >= len(s.words) {
		return false
	}
	before := &s.words[i-1]
	return pairingWords[before.folded] || strings.Contains(s.gap(i), ",") ||
		slices.ContainsFunc(before.cuts, func(cut int) bool { return pairingEndings[s.text[cut:before.end]] })
}

func (s *sentence) quoted(sp span) bool {
	start, end := s.withBrackets(sp)
	opening, _ := utf8.DecodeLastRuneInString(s.text[:start])
	closing, _ := utf8.DecodeRuneInString(strings.TrimLeft(s.text[end:], ".,!?"))
	want, ok := quotePairs[opening]
	return ok && closing == want
}

func (s *sentence) isInitialism(w *word) bool {
	stem := s.text[w.start:w.stemEnd()]
	return len(stem) > 1 && stem == strings.ToUpper(stem)
}

// titleCased reports whether a word has one capital that neither the start of a sentence nor its being "I" explains.
func (s *sentence) titleCased(w *word) bool {
	return w.capital && !w.opens && lang.TitleCased(s.text[w.start:w.end])
}

// isGeneric reports whether a word says what kind of thing is named: Steel, 물류.
func (s *sentence) isGeneric(w *word) bool {
	return (w.korean || w.usage < lang.Function) && slices.ContainsFunc(w.cuts, func(cut int) bool { return nameindex.IsGeneric(s.text[w.start:cut]) })
}

// differsByNumber reports whether the span is its best hit with another number in it: Dock 5 Freight.
func (s *sentence) differsByNumber(sp span) bool {
	withoutDigits := func(name string) string {
		return strings.Join(strings.FieldsFunc(text.Fold(name), unicode.IsDigit), "")
	}
	return hasDigit(s.textOf(sp)) && withoutDigits(s.textOf(sp)) == withoutDigits(sp.best.Matched)
}

func isNumber(s string) bool { return s != "" && strings.TrimFunc(s, unicode.IsDigit) == "" }

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }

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

// sentence is one text under search.
type sentence struct {
	*Finder
	text  string
	known []Known
	words []word
	// onTopic says that a term of the domain occurs, and asking that the sentence asks for information.
	onTopic, asking bool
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

func (f *Finder) read(input string, known []Known) *sentence {
	s := &sentence{Finder: f, text: input, known: known}
	for _, typed := range text.Words(input) {
		start := typed.Start
		for _, end := range s.unglue(typed) {
			s.words = append(s.words, s.newWord(start, end))
			start = end
		}
	}
	s.markTerms()
	cased := s.capitalsTell()
	for i := range s.words {
		w := &s.words[i]
		w.opens = i == 0 || strings.ContainsAny(s.gap(i), ".?!\n") && !s.isInitial(i-1)
		w.capital = w.capital && cased
		if s.composedByChance(w) {
			w.usage = lang.Unlisted
		}
		s.onTopic = s.onTopic || w.term != nil
		s.asking = s.asking || startsWithAny(w.folded, requestOpenings) && w.usage >= lang.Frequent
	}
	s.asking = s.asking || strings.Contains(input, "?") && (s.onTopic || !text.HasHangul(input))
	if !s.onTopic {
		s.markGreetings()
	}
	return s
}

// markGreetings explains the words of set phrases, so that only quotes or the like make a name of them.
func (s *sentence) markGreetings() {
	for first := range s.words {
		phrase := ""
		for last := first; last < min(first+longestTerm, len(s.words)); last++ {
			if phrase += s.words[last].folded; !greetings[phrase] || s.word(first-1).folded == article {
				continue
			}
			known := &Known{Start: s.words[first].start, End: s.words[last].end}
			for i := first; i <= last; i++ {
				s.words[i].known, s.words[i].capital = known, false
			}
		}
	}
}

// capitalsTell reports whether capitals set words apart, as they do not when a whole sentence is shouted or in title case.
func (s *sentence) capitalsTell() bool {
	const longestBareName = 3
	return len(s.words) <= longestBareName ||
		slices.ContainsFunc(s.words, func(w word) bool { return !w.capital && !isNumber(w.folded) })
}

func (s *sentence) newWord(start, end int) word {
	typed := s.text[start:end]
	initial, _ := utf8.DecodeRuneInString(typed)
	w := word{
		start: start, end: end, cuts: cutsOf(typed, start), folded: text.Fold(typed), usage: lang.UsageOf(typed),
		korean: text.IsHangul(initial), capital: unicode.IsUpper(initial),
	}
	for _, cut := range w.cuts {
		stem := s.text[start:cut]
		w.affix = w.affix || nameindex.IsLegalForm(stem) || nameindex.IsTitle(stem)
	}
	w.affix = w.affix || s.abbreviatesLegalForm(start, end)
	for i, k := range s.known {
		if k.Start <= start && w.stemEnd() <= k.End && (w.known == nil || k.End-k.Start > w.known.End-w.known.Start) {
			w.known = &s.known[i]
		}
	}
	return w
}

// abbreviatesLegalForm reports whether a word and the brackets round it are a legal form: (주).
func (s *sentence) abbreviatesLegalForm(start, end int) bool {
	return strings.HasPrefix(s.text[end:], ")") && nameindex.IsLegalForm("("+s.text[start:end]+")")
}

// cutsOf gives the word's end, then its end without each particle or a possessive.
func cutsOf(typed string, start int) []int {
	cuts := []int{start + len(typed)}
	for _, stem := range lang.Stems(typed) {
		if ending, ok := strings.CutPrefix(typed, stem); ok && stem != "" && isEnding(stem, ending) {
			cuts = append(cuts, start+len(stem))
		}
	}
	return cuts
}

// isEnding rules out a plural, and particles that cannot stand there: 에스피아이 is not 에스피아 with 이.
func isEnding(stem, ending string) bool {
	last, _ := utf8.DecodeLastRuneInString(stem)
	if text.IsSyllable(last) && lang.Attach(stem, "이/가") != stem+"이" && endingsOfNames[ending] {
		return false
	}
	return text.HasHangul(ending) || strings.HasPrefix(ending, "'")
}

// longestTerm is in words.
const longestTerm = 3

func (s *sentence) markTerms() {
	for first := range s.words {
		for last := first; last < min(first+longestTerm, len(s.words)); last++ {
			for i, cut := range s.words[last].cuts {
				if t, ok := s.terms[text.Fold(s.text[s.words[first].start:cut])]; ok {
					s.words[last].cuts = s.words[last].cuts[:i+1]
					s.markTerm(first, last, t)
					break
				}
			}
		}
	}
}

func (s *sentence) markTerm(first, last int, t term) {
	if first == last && (s.words[first].term != nil || !s.words[first].korean && s.words[first].usage == lang.Function) {
		return // A relation's "in" or "by" says nothing of the topic.
	}
	for i := first; i <= last; i++ {
		s.words[i].term, s.words[i].affix = &t, false
	}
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

func isNumber(s string) bool { return s != "" && strings.TrimFunc(s, unicode.IsDigit) == "" }

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }

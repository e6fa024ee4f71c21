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

// reader makes the words of a sentence, and marks those that the domain or the caller explains. Nothing changes them afterwards.
type reader struct {
	*Finder
	*sentence
	known []Known
}

func (f *Finder) read(input string, known []Known) *sentence {
	s := &sentence{text: input, hasPeople: f.hasPeople}
	r, parts := reader{f, s, known}, splitter{f, input, known}
	for _, typed := range text.Words(input) {
		start := typed.Start
		for _, end := range parts.unglue(typed) {
			s.words = append(s.words, r.newWord(start, end))
			start = end
		}
	}
	r.markTerms()
	cased := r.capitalsTell()
	for i := range s.words {
		w := &s.words[i]
		w.opens = i == 0 || strings.ContainsAny(s.gap(i), ".?!\n") && !s.isInitial(i-1)
		w.capital = w.capital && cased
		if r.composedByChance(w) {
			w.usage = lang.Unlisted
		}
		s.onTopic = s.onTopic || w.term != nil
		s.asking = s.asking || startsWithAny(w.folded, requestOpenings) && w.usage >= lang.Frequent
	}
	s.asking = s.asking || strings.Contains(input, "?") && (s.onTopic || !text.HasHangul(input))
	if !s.onTopic {
		r.markGreetings()
	}
	return s
}

// markGreetings explains the words of set phrases, so that only quotes or the like make a name of them.
func (r reader) markGreetings() {
	for first := range r.words {
		phrase := ""
		for last := first; last < min(first+longestTerm, len(r.words)); last++ {
			if phrase += r.words[last].folded; !greetings[phrase] || r.word(first-1).folded == article {
				continue
			}
			known := &Known{Start: r.words[first].start, End: r.words[last].end}
			for i := first; i <= last; i++ {
				r.words[i].known, r.words[i].capital = known, false
			}
		}
	}
}

// capitalsTell reports whether capitals set words apart, as they do not when a whole sentence is shouted or in title case.
func (r reader) capitalsTell() bool {
	const longestBareName = 3
	return len(r.words) <= longestBareName ||
		slices.ContainsFunc(r.words, func(w word) bool { return !w.capital && !isNumber(w.folded) })
}

func (r reader) newWord(start, end int) word {
	typed := r.text[start:end]
	initial, _ := utf8.DecodeRuneInString(typed)
	w := word{
		start: start, end: end, cuts: cutsOf(typed, start), folded: text.Fold(typed), usage: lang.UsageOf(typed),
		korean: text.IsHangul(initial), capital: unicode.IsUpper(initial),
	}
	for _, cut := range w.cuts {
		stem := r.text[start:cut]
		w.affix = w.affix || nameindex.IsLegalForm(stem) || nameindex.IsTitle(stem)
	}
	w.affix = w.affix || r.abbreviatesLegalForm(start, end)
	for i, k := range r.known {
		if k.Start <= start && w.stemEnd() <= k.End && (w.known == nil || k.End-k.Start > w.known.End-w.known.Start) {
			w.known = &r.known[i]
		}
	}
	return w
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

func (r reader) markTerms() {
	for first := range r.words {
		for last := first; last < min(first+longestTerm, len(r.words)); last++ {
			for i, cut := range r.words[last].cuts {
				if t, ok := r.terms[text.Fold(r.text[r.words[first].start:cut])]; ok {
					r.words[last].cuts = r.words[last].cuts[:i+1]
					r.markTerm(first, last, t)
					break
				}
			}
		}
	}
}

func (r reader) markTerm(first, last int, t term) {
	if first == last && (r.words[first].term != nil || !r.words[first].korean && r.words[first].usage == lang.Function) {
		return // A relation's "in" or "by" says nothing of the topic.
	}
	for i := first; i <= last; i++ {
		r.words[i].term, r.words[i].affix = &t, false
	}
}

// composedByChance reports whether a word is a whole name that also splits into a stem and an ending.
// Among few names, the split is the likelier accident.
func (r reader) composedByChance(w *word) bool {
	if !w.korean || w.usage == lang.Unlisted || w.explained() || r.names.Len() >= smallCatalogue {
		return false
	}
	return slices.ContainsFunc(w.cuts, func(cut int) bool {
		stem := r.text[w.start:cut]
		return utf8.RuneCountInString(stem) > shortKorean && lang.Composed(stem) &&
			slices.ContainsFunc(r.names.Exact(stem, nil), func(hit nameindex.Hit) bool { return hit.Way == nameindex.Whole })
	})
}

package finder

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/internal/text"
)

// defiesGrammar reports whether a span is function words that no sentence would put so: the who, "by Take That".
func (s *sentence) defiesGrammar(sp span) bool {
	if sp.words() < 2 || !s.onlyFunctionWords(sp) {
		return false
	}
	opening, second := &s.words[sp.first], &s.words[sp.first+1]
	return opening.folded == article && !lang.FollowsArticle(second.folded) || s.titleCased(opening) && s.titleCased(&s.words[sp.last])
}

// titleOfCues reports whether a span is separate words of the grammar, written as a title: Big Ones.
func (s *sentence) titleOfCues(sp span) bool {
	opening, closing := &s.words[sp.first], &s.words[sp.last]
	return opening.known != closing.known && opening.capital && s.titleCased(closing) && s.usageOf(sp) == explainedUsage &&
		!slices.ContainsFunc(s.words[sp.first:sp.last+1], func(w word) bool { return w.term != nil || hasDigit(w.folded) })
}

// composedByChance reports whether a word is a whole name that also splits into a stem and an ending.
// Among few names, the split is the likelier accident.
func (s *sentence) composedByChance(w *word) bool {
	if !w.korean || w.usage == lang.Unlisted || w.explained() || s.names.Len() >= smallCatalogue {
		return false
	}
	return slices.ContainsFunc(w.cuts, func(cut int) bool {
		stem := s.text[w.start:cut]
		return utf8.RuneCountInString(stem) > shortKorean && lang.Composed(stem) &&
			slices.ContainsFunc(s.names.Exact(stem, nil), func(hit nameindex.Hit) bool { return hit.Way == nameindex.Whole })
	})
}

// askedAlone reports whether a whole name of a small catalogue is all that a Korean follow-up asks: 그럼 X는?
func (s *sentence) askedAlone(sp span) bool {
	return sp.whole() && s.words[sp.last].korean && s.names.Len() < smallCatalogue && lang.AskedAgain(s.text) == s.textOf(sp)
}

func (s *sentence) onlyFunctionWords(sp span) bool {
	return !slices.ContainsFunc(s.words[sp.first:sp.last+1], func(w word) bool { return w.korean || w.usage != lang.Function || w.term != nil })
}

// titleCased reports whether a word has one capital that neither the start of a sentence nor its being "I" explains.
func (s *sentence) titleCased(w *word) bool {
	return w.capital && !w.opens && lang.TitleCased(s.text[w.start:w.end])
}

// addsArticle reports whether a span is everyday words in lower case, after a "the" that the name does not have.
func (s *sentence) addsArticle(sp span) bool {
	return s.words[sp.first].folded == article && sp.best.Score > 0 && !s.words[sp.last].capital && !s.onTopic &&
		!strings.HasPrefix(text.Fold(sp.best.Matched), article)
}

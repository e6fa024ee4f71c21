package finder

import (
	"slices"
	"strings"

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

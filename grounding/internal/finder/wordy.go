package finder

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/text"
)

// defiesGrammar reports whether a span is function words that no sentence would put so: the who, "by Take That".
func (wg weigher) defiesGrammar(sp span) bool {
	if sp.words() < 2 || !wg.onlyFunctionWords(sp) {
		return false
	}
	opening, second := &wg.words[sp.first], &wg.words[sp.first+1]
	return opening.folded == article && !lang.FollowsArticle(second.folded) || wg.titleCased(opening) && wg.titleCased(&wg.words[sp.last])
}

// titleOfCues reports whether a span is separate words of the grammar, written as a title: Big Ones.
func (wg weigher) titleOfCues(sp span) bool {
	opening, closing := &wg.words[sp.first], &wg.words[sp.last]
	return opening.known != closing.known && opening.capital && wg.titleCased(closing) && wg.usageOf(sp) == explainedUsage &&
		!slices.ContainsFunc(wg.words[sp.first:sp.last+1], func(w word) bool { return w.term != nil || hasDigit(w.folded) })
}

// askedAlone reports whether a whole name of a small catalogue is all that a Korean follow-up asks: 그럼 X는?
func (wg weigher) askedAlone(sp span) bool {
	const mostAround = 4 // words; it spares a long text a reading for each span
	return sp.whole() && len(wg.words) <= sp.words()+mostAround && wg.words[sp.last].korean && wg.names.Len() < smallCatalogue && lang.AskedAgain(wg.text) == wg.textOf(sp)
}

func (wg weigher) onlyFunctionWords(sp span) bool {
	return !slices.ContainsFunc(wg.words[sp.first:sp.last+1], func(w word) bool { return w.korean || w.usage != lang.Function || w.term != nil })
}

// addsArticle reports whether a span is everyday words in lower case, after a "the" that the name does not have.
func (wg weigher) addsArticle(sp span) bool {
	return wg.words[sp.first].folded == article && sp.best.Score > 0 && !wg.words[sp.last].capital && !wg.onTopic &&
		!strings.HasPrefix(text.Fold(sp.best.Matched), article)
}

package finder

import (
	"unicode/utf8"

	"grounder/internal/lang"
)

// explainedUsage ranks above every word list's: the caller's grammar has a use for the word.
const explainedUsage = lang.Function + 1

// usageOf returns the usage of the span's least everyday word.
func (s *sentence) usageOf(sp span) lang.Usage {
	least := explainedUsage
	for i := sp.first; i <= sp.last; i++ {
		if !s.words[i].affix {
			least = min(least, s.usageIn(sp, i))
		}
	}
	return least
}

// usageIn grades word i as the span takes it.
func (s *sentence) usageIn(sp span, i int) lang.Usage {
	w := &s.words[i]
	typed, usage := s.text[w.start:min(w.end, sp.end)], w.usage
	length := utf8.RuneCountInString(typed)
	if sp.end < w.end {
		usage = stemUsage(w, typed)
	}
	switch {
	case w.explained(), isNumber(typed):
		return explainedUsage
	case length == 1:
		return lang.Function
	case length == 2 && !w.korean && !w.capital:
		return max(usage, lang.Rare)
	}
	return usage
}

func stemUsage(w *word, stem string) lang.Usage {
	switch {
	case w.korean && w.usage == lang.Unlisted:
		return lang.Unlisted // An everyday stem would be everyday with its particle too.
	case utf8.RuneCountInString(stem) <= shortKorean:
		return max(lang.UsageOf(stem), w.usage) // It may be a chance part of the word: 지우 of 지우고.
	}
	return lang.UsageOf(stem)
}

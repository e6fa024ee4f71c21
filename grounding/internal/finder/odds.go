package finder

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// odds weigh whether a span is meant as a name, in points.
type odds struct {
	// doubt comes from the words themselves.
	doubt int
	// marks show a name outright: quotes, capitals, a legal form, a type's word.
	marks int
	// hints only make one likelier: the place in the sentence, and its topic.
	hints int
}

func (o odds) lead() int { return o.marks + o.hints - o.doubt }

// firm reports whether the span needs no hint.
func (o odds) firm() bool { return o.marks >= o.doubt }

// explainedUsage ranks above every word list's: the caller's grammar has a use for the word.
const explainedUsage = lang.Function + 1

// doubts are by the usage of a span's least everyday word.
var doubts = [...]int{lang.Unlisted: 0, lang.Rare: 2, lang.Frequent: 3, lang.Function: 5, explainedUsage: 6}

// The points of each kind of support.
const (
	decisive = 7
	strong   = 3
	fair     = 2
	slight   = 1
)

// In a catalogue with fewer names than smallCatalogue a chance hit is unlikely,
// and in one with more than vastCatalogue most short words are a name.
const (
	smallCatalogue = 2_000
	vastCatalogue  = 400_000
)

// shortKorean is the length, in syllables, up to which a word easily has two readings.
const shortKorean = 2

// weigh sets a span's odds. Before a search, they are those of the best inexact hit that it could have.
func (s *sentence) weigh(sp span) span {
	usage := s.usageOf(sp)
	sp.odds = odds{doubt: doubts[usage] - s.lengthCredit(sp), marks: s.marks(sp)}
	if !sp.whole() && (usage != lang.Unlisted || sp.best.Way != nameindex.Piece) {
		sp.odds.doubt += slight
	}
	switch {
	case s.names.Len() < smallCatalogue:
		sp.odds.doubt -= slight
	case s.names.Len() > vastCatalogue && usage != lang.Unlisted && !s.words[sp.first].capital:
		sp.odds.doubt += slight
	}
	switch {
	case sp.whole() && (s.defiesGrammar(sp) || s.titleOfCues(sp)):
		sp.odds.marks += decisive
	case s.addsArticle(sp) && usage != lang.Unlisted && s.names.Len() >= smallCatalogue:
		sp.odds.doubt += fair
	}
	capitalised := usage == lang.Function && s.capitals(sp) > 0 && len(s.textOf(sp)) > 1
	if usage < lang.Function || capitalised || sp.whole() && s.titleCased(&s.words[sp.last]) && s.onlyFunctionWords(sp) {
		sp.odds.hints = s.hints(sp)
	}
	return sp
}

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

// lengthCredit is the doubt that further words take away: few runs of words are a name by chance.
func (s *sentence) lengthCredit(sp span) int {
	content, other := 0, 0
	for i := sp.first; i <= sp.last; i++ {
		if s.usageIn(sp, i) < lang.Function || s.merelyCue(i) && sp.whole() && s.usageOf(sp) < lang.Function || s.words[i].typ() != "" && i > sp.first && text.Fold(sp.best.Matched) == text.Fold(s.textOf(sp)) {
			content++
		} else if !s.words[i].affix {
			other++
		}
	}
	const phrase = 3
	further := max(0, content-1)
	switch {
	case s.usageOf(sp) == lang.Unlisted:
		return (further + other) / 2
	case !sp.whole():
		return further + other/2
	case content+other >= phrase && !s.words[sp.last].korean:
		return further + content + other - 1
	}
	return fair * further
}

// merelyCue reports whether word i is an English content word that the grammar has a use for, though the domain has none.
func (s *sentence) merelyCue(i int) bool {
	w := &s.words[i]
	return w.known != nil && w.term == nil && !w.korean && w.usage < lang.Function && !hasDigit(w.folded) && s.names.Len() < smallCatalogue
}

func (s *sentence) marks(sp span) int {
	before, after := s.word(sp.first-1), s.word(sp.last+1)
	points := s.capitals(sp) + s.typeWord(sp)
	if s.quoted(sp) || namingWords[before.folded] || s.hasLegalForm(sp) || namingEndings[s.ending(sp)] && after.typ() != "" {
		points += decisive
	}
	if s.titled(sp) {
		points += strong
	}
	if strings.HasPrefix(s.ending(sp), "'") && s.mayBe(sp, ontology.Person) {
		points += slight
	}
	if !s.words[sp.first].korean && (before.korean || after.korean || s.ending(sp) != "" && s.ending(sp)[0] != '\'') {
		points += slight
	}
	return points
}

// capitals scores a span whose every content word has a capital that the start of a sentence does not explain.
func (s *sentence) capitals(sp span) int {
	count := 0
	for i := sp.first; i <= sp.last; i++ {
		w := &s.words[i]
		switch {
		case w.capital && (!w.opens || s.isInitialism(w)):
			count++
		case !w.capital && i == sp.first:
			return 0
		}
	}
	if count == 0 {
		return 0
	}
	return strong + min(count-1, fair)
}

func (s *sentence) isInitialism(w *word) bool {
	stem := s.text[w.start:w.stemEnd()]
	return len(stem) > 1 && stem == strings.ToUpper(stem)
}

// typeWord scores the word for the span's own type beside it. After the span
// it shows less, since any word can describe a thing: a cheap hotel, 건설 회사.
func (s *sentence) typeWord(sp span) int {
	fits := func(w *word) bool {
		return w.typ() != "" && (w.term == nil || !w.term.plural) && (sp.types == nil || slices.Contains(sp.types, w.typ()))
	}
	before := s.word(sp.first - 1)
	switch {
	case fits(before) && s.joined(sp.first) && !before.korean && before.stemEnd() == before.end:
		return strong
	case fits(s.word(sp.last+1)) && s.joined(sp.last+1) && before.folded == article:
		return slight
	}
	return 0
}

func (s *sentence) quoted(sp span) bool {
	start, end := s.withBrackets(sp)
	opening, _ := utf8.DecodeLastRuneInString(s.text[:start])
	closing, _ := utf8.DecodeRuneInString(strings.TrimLeft(s.text[end:], ".,!?"))
	want, ok := quotePairs[opening]
	return ok && closing == want
}

// hasLegalForm reports whether the span opens or closes with a legal form that is no everyday word in its place.
func (s *sentence) hasLegalForm(sp span) bool {
	legal := func(i int) bool {
		w := &s.words[i]
		typed := s.text[w.start:min(w.end, sp.end)]
		return w.affix && (s.abbreviatesLegalForm(w.start, w.end) || nameindex.IsLegalForm(typed) && lang.UsageOf(typed) <= lang.Rare)
	}
	// A form between two words goes with the likelier name: 요즘 (주)솔내.
	opensNext := s.word(sp.last+1).korean && s.word(sp.last+1).usage == lang.Unlisted && sp.end == s.words[sp.last].end
	signed := strings.Contains(s.gap(sp.first), legalSign) || strings.HasPrefix(s.text[sp.end:], legalSign)
	return signed || sp.words() > 1 && (legal(sp.first) || legal(sp.last) && !opensNext)
}

func (s *sentence) titled(sp span) bool {
	if sp.types != nil && !s.mayBe(sp, ontology.Person) {
		return false
	}
	for i := max(0, sp.first-1); i <= min(sp.last+1, len(s.words)-1); i++ {
		if w := &s.words[i]; (i != sp.first || i != sp.last) && nameindex.IsTitle(s.text[w.start:w.stemEnd()]) {
			return true
		}
	}
	return false
}

func (s *sentence) hints(sp span) int {
	before, last, ending := s.word(sp.first-1), &s.words[sp.last], s.ending(sp)
	points := 0
	for _, hint := range []struct {
		holds  bool
		points int
	}{
		{s.onTopic, slight},
		{s.asking, slight},
		{before.folded == article && s.names.Len() < smallCatalogue, slight},
		{sp.first == 0 && subjectEndings[ending] && s.onTopic, slight},
		{s.ownsTerm(sp) || aboutWords[before.folded] && !before.korean || ending != "" && aboutWords[s.word(sp.last+1).folded], fair},
		{sp.words() > 1 && last.korean && !last.explained() && s.isGeneric(last), slight},
		{last.korean && s.ownsTerm(sp) && s.liesIn([]string{s.word(sp.last + 1).typ()}, sp.types), slight},
		{sp.words() == len(s.words) && !last.korean || s.askedAlone(sp), fair},
	} {
		if hint.holds {
			points += hint.points
		}
	}
	return points
}

// ownsTerm reports whether the span stands where the owner of a term would: X's invoices, X 종목코드, the ticker of X.
func (s *sentence) ownsTerm(sp span) bool {
	ending := s.ending(sp)
	owned := func(w *word) bool {
		return w.term != nil && (!slices.Contains(sp.types, w.term.of) || s.liesIn([]string{w.term.of}, sp.types))
	}
	if strings.HasPrefix(ending, "'") {
		return true
	}
	if owned(s.word(sp.last+1)) && s.joined(sp.last+1) && (ending == "" || subjectEndings[ending]) {
		return true
	}
	return ownerWords[s.word(sp.first-1).folded] && s.word(sp.first-2).term != nil
}

package finder

import (
	"slices"
	"strings"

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

// weigher gives a span its odds.
type weigher struct {
	*Finder
	*sentence
}

// weigh sets a span's odds. Before a search, they are those of the best inexact hit that it could have.
func (wg weigher) weigh(sp span) span {
	usage := wg.usageOf(sp)
	sp.odds = odds{doubt: doubts[usage] - wg.lengthCredit(sp), marks: wg.marks(sp)}
	if !sp.whole() && (usage != lang.Unlisted || sp.best.Way != nameindex.Piece) {
		sp.odds.doubt += slight
	}
	switch {
	case wg.names.Len() < smallCatalogue:
		sp.odds.doubt -= slight
	case wg.names.Len() > vastCatalogue && usage != lang.Unlisted && !wg.words[sp.first].capital:
		sp.odds.doubt += slight
	}
	switch {
	case sp.whole() && (wg.defiesGrammar(sp) || wg.titleOfCues(sp)):
		sp.odds.marks += decisive
	case wg.addsArticle(sp) && usage != lang.Unlisted && wg.names.Len() >= smallCatalogue:
		sp.odds.doubt += fair
	}
	capitalised := usage == lang.Function && wg.capitals(sp) > 0 && len(wg.textOf(sp)) > 1
	if usage < lang.Function || capitalised || sp.whole() && wg.titleCased(&wg.words[sp.last]) && wg.onlyFunctionWords(sp) {
		sp.odds.hints = wg.hints(sp)
	}
	return sp
}

// hopeless saves the look-up of a word or two of grammar with nothing to mark them as a name, which no hit could outweigh.
func (wg weigher) hopeless(sp span) bool {
	return sp.words() <= 2 && wg.usageOf(sp) >= lang.Function && wg.marks(sp) == 0 && !wg.defiesGrammar(sp) && !hasDigit(wg.textOf(sp)) && !strings.HasPrefix(wg.ending(sp), "'")
}

// lengthCredit is the doubt that further words take away: few runs of words are a name by chance.
func (wg weigher) lengthCredit(sp span) int {
	content, other := 0, 0
	for i := sp.first; i <= sp.last; i++ {
		if wg.usageIn(sp, i) < lang.Function || wg.merelyCue(i) && sp.whole() && wg.usageOf(sp) < lang.Function || wg.words[i].typ() != "" && i > sp.first && text.Fold(sp.best.Matched) == text.Fold(wg.textOf(sp)) {
			content++
		} else if !wg.words[i].affix {
			other++
		}
	}
	const phrase = 3
	further := max(0, content-1)
	switch {
	case wg.usageOf(sp) == lang.Unlisted:
		return (further + other) / 2
	case !sp.whole():
		return further + other/2
	case content+other >= phrase && !wg.words[sp.last].korean:
		return further + content + other - 1
	}
	return fair * further
}

// merelyCue reports whether word i is an English content word that the grammar has a use for, though the domain has none.
func (wg weigher) merelyCue(i int) bool {
	w := &wg.words[i]
	return w.known != nil && w.term == nil && !w.korean && w.usage < lang.Function && !hasDigit(w.folded) && wg.names.Len() < smallCatalogue
}

func (wg weigher) marks(sp span) int {
	before, after := wg.word(sp.first-1), wg.word(sp.last+1)
	points := wg.capitals(sp) + wg.typeWord(sp)
	if wg.quoted(sp) || namingWords[before.folded] || wg.hasLegalForm(sp) || namingEndings[wg.ending(sp)] && after.typ() != "" {
		points += decisive
	}
	if wg.titled(sp) {
		points += strong
	}
	if strings.HasPrefix(wg.ending(sp), "'") && wg.mayBe(sp, ontology.Person) {
		points += slight
	}
	if !wg.words[sp.first].korean && (before.korean || after.korean || wg.ending(sp) != "" && wg.ending(sp)[0] != '\'') {
		points += slight
	}
	return points
}

// capitals scores a span whose every content word has a capital that the start of a sentence does not explain.
func (wg weigher) capitals(sp span) int {
	count := 0
	for i := sp.first; i <= sp.last; i++ {
		w := &wg.words[i]
		switch {
		case w.capital && (!w.opens || wg.isInitialism(w)):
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

// typeWord scores the word for the span's own type beside it. After the span
// it shows less, since any word can describe a thing: a cheap hotel, 건설 회사.
func (wg weigher) typeWord(sp span) int {
	fits := func(w *word) bool {
		return w.typ() != "" && (w.term == nil || !w.term.plural) && (sp.types == nil || slices.Contains(sp.types, w.typ()))
	}
	before := wg.word(sp.first - 1)
	switch {
	case fits(before) && wg.joined(sp.first) && !before.korean && before.stemEnd() == before.end:
		return strong
	case fits(wg.word(sp.last+1)) && wg.joined(sp.last+1) && before.folded == article:
		return slight
	}
	return 0
}

// hasLegalForm reports whether the span opens or closes with a legal form that is no everyday word in its place.
func (wg weigher) hasLegalForm(sp span) bool {
	legal := func(i int) bool {
		w := &wg.words[i]
		typed := wg.text[w.start:min(w.end, sp.end)]
		return w.affix && (wg.abbreviatesLegalForm(w.start, w.end) || nameindex.IsLegalForm(typed) && lang.UsageOf(typed) <= lang.Rare)
	}
	// A form between two words goes with the likelier name: 요즘 (주)솔내.
	opensNext := wg.word(sp.last+1).korean && wg.word(sp.last+1).usage == lang.Unlisted && sp.end == wg.words[sp.last].end
	signed := strings.Contains(wg.gap(sp.first), legalSign) || strings.HasPrefix(wg.text[sp.end:], legalSign)
	return signed || sp.words() > 1 && (legal(sp.first) || legal(sp.last) && !opensNext)
}

func (wg weigher) titled(sp span) bool {
	if sp.types != nil && !wg.mayBe(sp, ontology.Person) {
		return false
	}
	for i := max(0, sp.first-1); i <= min(sp.last+1, len(wg.words)-1); i++ {
		if w := &wg.words[i]; (i != sp.first || i != sp.last) && nameindex.IsTitle(wg.text[w.start:w.stemEnd()]) {
			return true
		}
	}
	return false
}

func (wg weigher) hints(sp span) int {
	before, last, ending := wg.word(sp.first-1), &wg.words[sp.last], wg.ending(sp)
	points := 0
	for _, hint := range []struct {
		holds  bool
		points int
	}{
		{wg.onTopic, slight},
		{wg.asking, slight},
		{before.folded == article && wg.names.Len() < smallCatalogue, slight},
		{sp.first == 0 && subjectEndings[ending] && wg.onTopic, slight},
		{wg.ownsTerm(sp) || aboutWords[before.folded] && !before.korean || ending != "" && aboutWords[wg.word(sp.last+1).folded], fair},
		{sp.words() > 1 && last.korean && !last.explained() && wg.isGeneric(last), slight},
		{last.korean && wg.ownsTerm(sp) && wg.liesIn([]string{wg.word(sp.last + 1).typ()}, sp.types), slight},
		{sp.words() == len(wg.words) && !last.korean || wg.askedAlone(sp), fair},
	} {
		if hint.holds {
			points += hint.points
		}
	}
	return points
}

// ownsTerm reports whether the span stands where the owner of a term would: X's invoices, X 종목코드, the ticker of X.
func (wg weigher) ownsTerm(sp span) bool {
	ending := wg.ending(sp)
	owned := func(w *word) bool {
		return w.term != nil && (!slices.Contains(sp.types, w.term.of) || wg.liesIn([]string{w.term.of}, sp.types))
	}
	if strings.HasPrefix(ending, "'") {
		return true
	}
	if owned(wg.word(sp.last+1)) && wg.joined(sp.last+1) && (ending == "" || subjectEndings[ending]) {
		return true
	}
	return ownerWords[wg.word(sp.first-1).folded] && wg.word(sp.first-2).term != nil
}

// pairing is the support that a span would have if the word listed with it were a firm name.
func (wg weigher) pairing(sp span) int {
	if sp.odds.hints > 0 && (wg.listed(sp.first) || wg.listed(sp.last+1) || wg.listed(sp.last+2) || wg.opensAddress(wg.sentence, sp)) {
		return fair
	}
	return 0
}

// countryCodeOdds takes a few capitals for a country only where a place would stand, since most are also a word: IT, ID, ARE.
func (wg weigher) countryCodeOdds(sp span) odds {
	w, typed, before := &wg.words[sp.first], wg.textOf(sp), sp.first-1
	if wg.word(before).folded == article {
		before--
	}
	placed := placeWords[wg.word(before).folded] || placeEndings[wg.ending(sp)] || wg.typeWord(sp) > 0 || wg.quoted(sp) || sp.words() == len(wg.words)
	listed := wg.listed(sp.first) && slices.ContainsFunc(wg.words[:sp.first], func(w word) bool { return placeWords[w.folded] }) && w.usage == lang.Unlisted
	if w.capital && typed == strings.ToUpper(typed) && !w.explained() && (placed || listed) {
		return odds{marks: decisive}
	}
	return odds{doubt: 2 * decisive}
}

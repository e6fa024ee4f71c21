package finder

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
)

// The bounds on the work for one sentence.
const (
	// longestExact is in words. So is longestLoose, which only quotes or capitals let an inexact name exceed.
	longestExact = 16
	longestLoose = 5
	// longestName is in bytes.
	longestName = 240
	// looseLookUps is how many spans get a full search, the likeliest first.
	looseLookUps = 24
)

// searcher looks spans up in the index, and keeps those with the odds to be a name.
type searcher struct {
	*Finder
	*sentence
	weigher weigher
	codes   codeReader
}

// exactSpans returns every span that is a name as typed, and likely to be meant as one.
func (s searcher) exactSpans() []span {
	var spans []span
	for first := range s.words {
		for last := first; last < min(first+longestExact, len(s.words)); last++ {
			if !s.mayReach(first, last) {
				break
			}
			if sp, ok := s.exactSpan(first, last); ok {
				spans = append(spans, sp)
			}
		}
	}
	return spans
}

// mayReach reports whether an exact name can run from first to last. A short one may
// be in another order or have a legal form; a longer one must begin as some name does.
func (s searcher) mayReach(first, last int) bool {
	if s.words[last].stemEnd()-s.words[first].start > longestName {
		return false
	}
	if s.words[first].affix || s.words[first].folded == article {
		first++
	}
	// The index keeps no legal forms, and a closing one takes up to two words.
	begun := last - 2
	if begun < first || begun == first && !s.words[first].korean {
		return true
	}
	return s.names.Begins(s.text[s.words[first].start:s.words[begun].end])
}

// exactSpan keeps as much of the last word as makes a name, since a name may end like a particle.
func (s searcher) exactSpan(first, last int) (span, bool) {
	if s.splitsKnown(first, last) {
		return span{}, false
	}
	for _, cut := range s.exactCuts(&s.words[last]) {
		sp := span{first: first, last: last, end: cut}
		if s.weigher.hopeless(sp) {
			continue
		}
		hits := s.names.Exact(s.nameOf(sp), nil)
		if len(hits) == 0 {
			continue
		}
		sp = s.weigher.weigh(s.hitBy(sp, hits))
		if isNumber(s.textOf(sp)) {
			sp.odds = s.codes.numberOdds(sp)
		}
		if sp.best.Way == nameindex.CountryCode {
			sp.odds = s.weigher.countryCodeOdds(sp)
		}
		if s.crossesClause(sp) && s.usageOf(sp) != lang.Unlisted {
			sp.odds.doubt += strong
		}
		if s.valid(sp) && sp.odds.lead() >= -s.weigher.pairing(sp) {
			return sp, true
		}
	}
	return span{}, false
}

// exactCuts adds the cuts that only an exact name can vouch for, since other names end in the same syllables.
func (s searcher) exactCuts(w *word) []int {
	cuts := slices.Clip(w.cuts)
	for _, cut := range w.cuts {
		for _, suffix := range sideSuffixes {
			stem, found := strings.CutSuffix(s.text[w.start:cut], suffix)
			if found && utf8.RuneCountInString(stem) > shortKorean {
				cuts = append(cuts, w.start+len(stem))
			}
		}
	}
	return cuts
}

// looseSpans returns the spans that are close to a name: misspelt, shortened or reworded.
func (s searcher) looseSpans(exact []span) []span {
	var spans []span
	for _, sp := range s.worthSearching(exact) {
		hits := s.names.Search(s.nameOf(sp), nil)
		if len(hits) == 0 || hits[0].Way == nameindex.CountryCode { // which exactSpan has weighed
			continue
		}
		if sp = s.weigher.weigh(s.hitBy(sp, hits)); sp.odds.lead() >= 0 && s.credible(sp) {
			spans = append(spans, sp)
		}
	}
	return spans
}

func (s searcher) worthSearching(exact []span) []span {
	var spans []span
	for first := range s.words {
		for last := first; last < min(first+longestExact, len(s.words)) && s.mayContinue(first, last); last++ {
			sp := span{first: first, last: last, end: s.words[last].end}
			if !s.mayBound(sp) || swallowsCode(sp, exact) || slices.ContainsFunc(exact, func(e span) bool { return settles(e, sp) }) {
				continue
			}
			for _, sp.end = range s.words[last].cuts {
				if sp = s.weigher.weigh(sp); sp.odds.lead() >= 0 && len(s.textOf(sp)) <= longestName {
					spans = append(spans, sp)
				}
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int {
		return cmp.Or(cmp.Compare(s.plainWords(a), s.plainWords(b)), cmp.Compare(b.odds.lead(), a.odds.lead()))
	})
	return spans[:min(len(spans), looseLookUps)]
}

// settles reports whether an exact span leaves no room for a loose one. Only a longer name can beat it.
func settles(exact, loose span) bool {
	return exact.odds.firm() && exact.whole() && exact.overlaps(loose) && (exact.code || exact.contains(loose) || !loose.contains(exact)) ||
		exact.first == loose.first && exact.last == loose.last
}

// swallowsCode reports whether an inexact span runs on from a name over a code.
func swallowsCode(loose span, exact []span) bool {
	return slices.ContainsFunc(exact, func(code span) bool {
		return code.best.Way == nameindex.Code && code.last <= loose.last && code.first > loose.first
	})
}

// mayContinue reports whether a loose name that starts at first can run on to last.
func (s searcher) mayContinue(first, last int) bool {
	if first == last {
		return true
	}
	before := &s.words[last-1]
	if before.korean && before.usage == lang.Function && !before.affix && s.gap(last) != "" {
		return false
	}
	return !s.crossesClause(span{first: last - 1, last: last}) && !strings.ContainsAny(s.gap(last), `"`)
}

// mayBound reports whether a loose name can start and end with the span's outer words.
func (s searcher) mayBound(sp span) bool {
	opening, closing := &s.words[sp.first], &s.words[sp.last]
	if s.splitsKnown(sp.first, sp.last) {
		return false
	}
	if s.quoted(sp) {
		return true
	}
	if sp.words() == 1 {
		return opening.free()
	}
	if sp.words() > longestLoose && (s.plainWords(sp) > sp.words()/2 || !opening.capital || !closing.capital) {
		return false
	}
	opens := opening.free() || opening.capital && !opening.opens || s.gap(sp.first+1) == ""
	closes := closing.free() || closing.capital || s.gap(sp.last) == "" || s.isGeneric(closing) || !closing.korean && closing.typ() != ""
	return opens && closes
}

// plainWords counts the words of a span that nothing marks as part of a name.
func (s searcher) plainWords(sp span) int {
	count := 0
	for i := sp.first; i <= sp.last; i++ {
		if w := &s.words[i]; !w.capital && !w.affix && s.usageIn(sp, i) != lang.Unlisted && !s.isGeneric(w) {
			count++
		}
	}
	return count
}

// credible rules out what a search finds by chance. A word that is spelt right
// is no typo, and a near miss counts only where the sentence points to a name.
func (s searcher) credible(sp span) bool {
	everyday := s.usageOf(sp) != lang.Unlisted
	if !s.valid(sp) {
		return s.quoted(sp) || s.differsByNumber(sp) || s.plainWords(sp) == 0 && sp.odds.marks+sp.odds.hints >= sp.odds.doubt+fair && (!everyday || sp.words() > 1)
	}
	if sp.best.Way == nameindex.Transcribed {
		return !everyday || sp.odds.marks >= strong // Many firms are called 데이터 or Green.
	}
	misspelt := sp.best.Way == nameindex.Misspelt || sp.best.Way == nameindex.Shortened
	return !everyday || !misspelt || sp.odds.marks >= strong && (sp.words() > 1 || s.quoted(sp)) || sp.words() > 1 && !s.words[sp.last].korean
}

package finder

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/internal/text"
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

// exactSpans returns every span that is a name as typed, and likely to be meant as one.
func (s *sentence) exactSpans() []span {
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
func (s *sentence) mayReach(first, last int) bool {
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
func (s *sentence) exactSpan(first, last int) (span, bool) {
	if s.splitsKnown(first, last) {
		return span{}, false
	}
	for _, cut := range s.exactCuts(&s.words[last]) {
		sp := span{first: first, last: last, end: cut}
		if s.hopeless(sp) {
			continue
		}
		hits := s.names.Exact(s.nameOf(sp), nil)
		if len(hits) == 0 {
			continue
		}
		sp = s.weigh(s.hitBy(sp, hits))
		if isNumber(s.textOf(sp)) {
			sp.odds = s.numberOdds(sp)
		}
		if sp.best.Way == nameindex.CountryCode {
			sp.odds = s.countryCodeOdds(sp)
		}
		if s.crossesClause(sp) && s.usageOf(sp) != lang.Unlisted {
			sp.odds.doubt += strong
		}
		if s.valid(sp) && sp.odds.lead() >= -s.pairing(sp) {
			return sp, true
		}
	}
	return span{}, false
}

// hopeless saves the look-up of a word or two of grammar with nothing to mark them as a name, which no hit could outweigh.
func (s *sentence) hopeless(sp span) bool {
	return sp.words() <= 2 && s.usageOf(sp) >= lang.Function && s.marks(sp) == 0 && !s.defiesGrammar(sp) && !hasDigit(s.textOf(sp)) && !strings.HasPrefix(s.ending(sp), "'")
}

// exactCuts adds the cuts that only an exact name can vouch for, since other names end in the same syllables.
func (s *sentence) exactCuts(w *word) []int {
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

// looseSpans returns the spans that are close to a name: misspelt, shortened or reworded.
func (s *sentence) looseSpans(exact []span) []span {
	var spans []span
	for _, sp := range s.worthSearching(exact) {
		hits := s.names.Search(s.nameOf(sp), nil)
		if len(hits) == 0 || hits[0].Way == nameindex.CountryCode { // which exactSpan has weighed
			continue
		}
		if sp = s.weigh(s.hitBy(sp, hits)); sp.odds.lead() >= 0 && s.credible(sp) {
			spans = append(spans, sp)
		}
	}
	return spans
}

func (s *sentence) worthSearching(exact []span) []span {
	var spans []span
	for first := range s.words {
		for last := first; last < min(first+longestExact, len(s.words)) && s.mayContinue(first, last); last++ {
			sp := span{first: first, last: last, end: s.words[last].end}
			if !s.mayBound(sp) || s.swallowsCode(sp, exact) || slices.ContainsFunc(exact, func(e span) bool { return settles(e, sp) }) {
				continue
			}
			for _, sp.end = range s.words[last].cuts {
				if sp = s.weigh(sp); sp.odds.lead() >= 0 && len(s.textOf(sp)) <= longestName {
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

// mayContinue reports whether a loose name that starts at first can run on to last.
func (s *sentence) mayContinue(first, last int) bool {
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
func (s *sentence) mayBound(sp span) bool {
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

// isGeneric reports whether a word says what kind of thing is named: Steel, 물류.
func (s *sentence) isGeneric(w *word) bool {
	return (w.korean || w.usage < lang.Function) && slices.ContainsFunc(w.cuts, func(cut int) bool { return nameindex.IsGeneric(s.text[w.start:cut]) })
}

// plainWords counts the words of a span that nothing marks as part of a name.
func (s *sentence) plainWords(sp span) int {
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
func (s *sentence) credible(sp span) bool {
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

// differsByNumber reports whether the span is its best hit with another number in it: Dock 5 Freight.
func (s *sentence) differsByNumber(sp span) bool {
	withoutDigits := func(name string) string {
		return strings.Join(strings.FieldsFunc(text.Fold(name), unicode.IsDigit), "")
	}
	return hasDigit(s.textOf(sp)) && withoutDigits(s.textOf(sp)) == withoutDigits(sp.best.Matched)
}

// scrap reports whether a span is a few plain words out of a long name, in a sentence that is not about the domain.
func (s *sentence) scrap(sp span) bool {
	const share = 3
	return (sp.best.Way == nameindex.Stem || sp.best.Way == nameindex.Reworded) && sp.odds.marks == 0 && !s.onTopic && !s.asking &&
		s.word(sp.first-1).folded != article && !s.words[sp.first].capital &&
		slices.ContainsFunc(s.words[sp.first:sp.last+1], func(w word) bool { return w.usage != lang.Unlisted }) &&
		sp.words()*share <= len(text.Words(sp.best.Matched))
}

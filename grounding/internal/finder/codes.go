package finder

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/text"
)

// longestCode is in words: a UUID has five.
const longestCode = 5

// codes returns the spans that look like codes of unnamed types, whether or not they exist.
func (s *sentence) codes() []span {
	var spans []span
	for first := 0; first < len(s.words); first++ {
		for last := min(first+longestCode, len(s.words)) - 1; last >= first; last-- {
			if sp, ok := s.code(first, last); ok {
				spans, first = append(spans, sp), last
				break
			}
		}
	}
	return spans
}

func (s *sentence) code(first, last int) (span, bool) {
	sp := span{first: first, last: last, end: s.codeEnd(&s.words[last]), code: true}
	if !hasDigit(s.textOf(sp)) || sp.end == s.words[last].start || s.inDigitGroups(sp) {
		return span{}, false
	}
	switch typed := s.textOf(sp); {
	case isNumber(typed):
		if typ := s.ontology.Type(s.numbered(sp)); typ != nil && !typ.Named() {
			sp.types = []string{typ.Name}
		}
	case s.mayBeCode(sp):
		sp.types = s.codeTypes(typed)
	}
	return sp, len(sp.types) > 0
}

// codeEnd leaves out any Hangul after a word's last letter or digit: ORD-1002로, 98번은.
func (s *sentence) codeEnd(w *word) int {
	typed := s.text[w.start:w.stemEnd()]
	return w.start + len(strings.TrimRightFunc(typed, text.IsHangul))
}

// mayBeCode rules out what only has a code's shape: "for 2024", a date, or a phone number.
func (s *sentence) mayBeCode(sp span) bool {
	opening, closing := &s.words[sp.first], &s.words[sp.last]
	everyday := func(w word) bool {
		return w.usage >= lang.Frequent && !hasDigit(w.folded) && w.typ() == "" && !s.isInitialism(&w)
	}
	spaced := strings.Contains(s.textOf(sp), " ")
	if s.crossesClause(sp) || spaced && (s.splitsKnown(sp.first, sp.last) || slices.ContainsFunc(s.words[sp.first:sp.last+1], everyday)) {
		return false
	}
	if strings.ContainsFunc(s.textOf(sp), unicode.IsLetter) {
		return true
	}
	return s.numbered(sp) != "" || !spaced && (opening.known == nil || opening.known != closing.known) && !strings.HasPrefix(opening.folded, "0")
}

// inDigitGroups reports whether more digits are tied to the span, as in a phone number, a date or 1,000.
func (s *sentence) inDigitGroups(sp span) bool {
	tied := func(i int) bool {
		if i <= 0 || i >= len(s.words) {
			return false
		}
		before, _ := utf8.DecodeLastRuneInString(s.text[:s.words[i-1].end])
		after, _ := utf8.DecodeRuneInString(s.text[s.words[i].start:])
		gap := s.gap(i)
		list := gap == "," && !isNumber(s.textOf(sp))
		return len(gap) == 1 && strings.ContainsAny(gap, "-.,:/") && !list && unicode.IsDigit(after) && (unicode.IsDigit(before) || gap == "-")
	}
	return tied(sp.first) || tied(sp.last+1)
}

// numbered returns the type whose word marks digits as its identifier: invoice 98, invoice no. 98, 98번 주문.
func (s *sentence) numbered(sp span) string {
	ending := s.ending(sp)
	counted := startsWithAny(ending, numberEndings) && !strings.HasPrefix(ending, "번째")
	if counted && s.countsTimes(sp) {
		return ""
	}
	if after := s.word(sp.last + 1); counted && after.typ() != "" && s.joined(sp.last+1) {
		return after.typ()
	}
	at := sp.first - 1
	marked := counted || strings.Contains(s.gap(sp.first), "#")
	if w := s.word(at); numberWords[s.text[w.start:w.stemEnd()]] || numberWords[w.folded] {
		at, marked = at-1, true
	}
	before := s.word(at)
	switch {
	case before.typ() == "" || marked:
		return before.typ()
	case !s.joined(sp.first), before.stemEnd() < before.end, before.term != nil && before.term.plural, s.isQuantity(sp):
		return ""
	}
	return before.typ()
}

// countsTimes reports whether 번 after digits says how often, as it does with a comparison or "do": 3번 이상, 3번 한.
func (s *sentence) countsTimes(sp span) bool {
	w := &s.words[sp.last]
	compared := w.known != nil && w.known.End > w.end && s.word(sp.last+1).known == w.known
	return compared || s.ending(sp) == timesCounter && doingWords[s.word(sp.last+1).folded]
}

// isQuantity reports whether digits have a unit or a comparison, or could be a year.
func (s *sentence) isQuantity(sp span) bool {
	const firstYear, lastYear = 1900, 2099
	w := &s.words[sp.last]
	if sp.end < w.stemEnd() || w.known != nil && (w.known.Start < s.words[sp.first].start || w.known.End > w.end) {
		return true
	}
	number, err := strconv.Atoi(s.textOf(sp))
	return err == nil && firstYear <= number && number <= lastYear && w.korean
}

// numberOdds weigh digits that are a named entity's code or name, such as a ticker.
func (s *sentence) numberOdds(sp span) odds {
	const shortestCode, labelWords = 5, 3
	digits, before := s.textOf(sp), s.word(sp.first-1)
	unlikeAmount := len(digits) >= shortestCode && (digits[0] == '0' || !strings.HasSuffix(digits, "000") && !s.isQuantity(sp))
	pointedAt := before.term != nil && before.term.code || slices.Contains(sp.types, s.numbered(sp)) || namingWords[before.folded]
	otherKind := slices.ContainsFunc(s.words[max(0, sp.first-labelWords):sp.first], func(w word) bool {
		return w.term == nil && startsWithAny(w.folded, otherNumbers) && (w.usage != lang.Unlisted || strings.Contains(w.folded, "번") || !w.korean)
	})
	if !s.inDigitGroups(sp) && (unlikeAmount && !otherKind || pointedAt || s.quoted(sp)) {
		return odds{marks: decisive}
	}
	return odds{doubt: decisive}
}

// countryCodeOdds takes a few capitals for a country only where a place would stand, since most are also a word: IT, ID, ARE.
func (s *sentence) countryCodeOdds(sp span) odds {
	w, typed, before := &s.words[sp.first], s.textOf(sp), sp.first-1
	if s.word(before).folded == article {
		before--
	}
	placed := placeWords[s.word(before).folded] || placeEndings[s.ending(sp)] || s.typeWord(sp) > 0 || s.quoted(sp) || sp.words() == len(s.words)
	listed := s.listed(sp.first) && slices.ContainsFunc(s.words[:sp.first], func(w word) bool { return placeWords[w.folded] }) && w.usage == lang.Unlisted
	if w.capital && typed == strings.ToUpper(typed) && !w.explained() && (placed || listed) {
		return odds{marks: decisive}
	}
	return odds{doubt: 2 * decisive}
}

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

// codeReader tells digits that identify something from amounts, dates and phone numbers.
type codeReader struct {
	*Finder
	*sentence
}

// spans returns the spans that look like codes of unnamed types, whether or not they exist.
func (c codeReader) spans() []span {
	var spans []span
	for first := 0; first < len(c.words); first++ {
		for last := min(first+longestCode, len(c.words)) - 1; last >= first; last-- {
			if sp, ok := c.code(first, last); ok {
				spans, first = append(spans, sp), last
				break
			}
		}
	}
	return spans
}

func (c codeReader) code(first, last int) (span, bool) {
	sp := span{first: first, last: last, end: c.codeEnd(&c.words[last]), code: true}
	if !hasDigit(c.textOf(sp)) || sp.end == c.words[last].start || c.inDigitGroups(sp) {
		return span{}, false
	}
	switch typed := c.textOf(sp); {
	case isNumber(typed):
		if typ := c.ontology.Type(c.numbered(sp)); typ != nil && !typ.Named() {
			sp.types = []string{typ.Name}
		}
	case c.mayBeCode(sp):
		sp.types = c.codeTypes(typed)
	}
	return sp, len(sp.types) > 0
}

// codeEnd leaves out any Hangul after a word's last letter or digit: ORD-1002로, 98번은.
func (c codeReader) codeEnd(w *word) int {
	typed := c.text[w.start:w.stemEnd()]
	return w.start + len(strings.TrimRightFunc(typed, text.IsHangul))
}

// mayBeCode rules out what only has a code's shape: "for 2024", a date, or a phone number.
func (c codeReader) mayBeCode(sp span) bool {
	opening, closing := &c.words[sp.first], &c.words[sp.last]
	everyday := func(w word) bool {
		return w.usage >= lang.Frequent && !hasDigit(w.folded) && w.typ() == "" && !c.isInitialism(&w)
	}
	spaced := strings.Contains(c.textOf(sp), " ")
	if c.crossesClause(sp) || spaced && (c.splitsKnown(sp.first, sp.last) || slices.ContainsFunc(c.words[sp.first:sp.last+1], everyday)) {
		return false
	}
	if strings.ContainsFunc(c.textOf(sp), unicode.IsLetter) {
		return true
	}
	return c.numbered(sp) != "" || !spaced && (opening.known == nil || opening.known != closing.known) && !strings.HasPrefix(opening.folded, "0")
}

// inDigitGroups reports whether more digits are tied to the span, as in a phone number, a date or 1,000.
func (c codeReader) inDigitGroups(sp span) bool {
	tied := func(i int) bool {
		if i <= 0 || i >= len(c.words) {
			return false
		}
		before, _ := utf8.DecodeLastRuneInString(c.text[:c.words[i-1].end])
		after, _ := utf8.DecodeRuneInString(c.text[c.words[i].start:])
		gap := c.gap(i)
		list := gap == "," && !isNumber(c.textOf(sp))
		return len(gap) == 1 && strings.ContainsAny(gap, "-.,:/") && !list && unicode.IsDigit(after) && (unicode.IsDigit(before) || gap == "-")
	}
	return tied(sp.first) || tied(sp.last+1)
}

// numbered returns the type whose word marks digits as its identifier: invoice 98, invoice no. 98, 98번 주문.
func (c codeReader) numbered(sp span) string {
	ending := c.ending(sp)
	counted := startsWithAny(ending, numberEndings) && !strings.HasPrefix(ending, "번째")
	if counted && c.countsTimes(sp) {
		return ""
	}
	if after := c.word(sp.last + 1); counted && after.typ() != "" && c.joined(sp.last+1) {
		return after.typ()
	}
	at := sp.first - 1
	marked := counted || strings.Contains(c.gap(sp.first), "#")
	if w := c.word(at); numberWords[c.text[w.start:w.stemEnd()]] || numberWords[w.folded] {
		at, marked = at-1, true
	}
	before := c.word(at)
	switch {
	case before.typ() == "" || marked:
		return before.typ()
	case !c.joined(sp.first), before.stemEnd() < before.end, before.term != nil && before.term.plural, c.isQuantity(sp):
		return ""
	}
	return before.typ()
}

// countsTimes reports whether 번 after digits says how often, as it does with a comparison or "do": 3번 이상, 3번 한.
func (c codeReader) countsTimes(sp span) bool {
	w := &c.words[sp.last]
	compared := w.known != nil && w.known.End > w.end && c.word(sp.last+1).known == w.known
	return compared || c.ending(sp) == timesCounter && doingWords[c.word(sp.last+1).folded]
}

// isQuantity reports whether digits have a unit or a comparison, or could be a year.
func (c codeReader) isQuantity(sp span) bool {
	const firstYear, lastYear = 1900, 2099
	w := &c.words[sp.last]
	if sp.end < w.stemEnd() || w.known != nil && (w.known.Start < c.words[sp.first].start || w.known.End > w.end) {
		return true
	}
	number, err := strconv.Atoi(c.textOf(sp))
	return err == nil && firstYear <= number && number <= lastYear && w.korean
}

// numberOdds weigh digits that are a named entity's code or name, such as a ticker.
func (c codeReader) numberOdds(sp span) odds {
	const shortestCode, labelWords = 5, 3
	digits, before := c.textOf(sp), c.word(sp.first-1)
	unlikeAmount := len(digits) >= shortestCode && (digits[0] == '0' || !strings.HasSuffix(digits, "000") && !c.isQuantity(sp))
	pointedAt := before.term != nil && before.term.code || slices.Contains(sp.types, c.numbered(sp)) || namingWords[before.folded]
	otherKind := slices.ContainsFunc(c.words[max(0, sp.first-labelWords):sp.first], func(w word) bool {
		return w.term == nil && startsWithAny(w.folded, otherNumbers) && (w.usage != lang.Unlisted || strings.Contains(w.folded, "번") || !w.korean)
	})
	if !c.inDigitGroups(sp) && (unlikeAmount && !otherKind || pointedAt || c.quoted(sp)) {
		return odds{marks: decisive}
	}
	return odds{doubt: decisive}
}

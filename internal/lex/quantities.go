package lex

import (
	"slices"
	"strings"
	"time"

	"grounder/internal/lang"
)

// longestNumeral is the most tokens of a bare number that are sought inside a comparison or a period.
const longestNumeral = 6

// findQuantities adds the periods and the numbers, and the bare numbers inside either:
// the 2014 of "after 2014" may be a year, and may be any other number.
func (l *Lattice) findQuantities(in Input) {
	sentence := l.withoutQuotationMarks()
	inside := make([]bool, len(l.Tokens))
	for _, period := range lang.PeriodsAfter(sentence, in.Now, in.Anchor) {
		if span, whole := l.stretchOf(period.Start, period.End); whole {
			l.add(Edge{Kind: Period, From: span.from, To: span.to, Period: &period})
			if period.Invalid && span.to > span.from+1 {
				l.addPeriodIn(stretch{span.from + 1, span.to}, in.Now)
			}
		}
	}
	for _, number := range lang.Numbers(sentence) {
		if span, whole := l.stretchOf(number.Start, number.End); whole {
			if number.Op != "" {
				l.add(Edge{Kind: Number, From: span.from, To: span.to, Number: &number})
			}
			for at := span.from; at < span.to; at++ {
				inside[at] = true
			}
		}
	}
	for from, token := range l.Tokens {
		for to := from + 1; to <= min(from+longestNumeral, len(l.Tokens)) && (inside[to-1] || to == from+1 && token.numeral()); to++ {
			l.addBareNumber(stretch{from, to}, in.Now.Location())
		}
	}
}

// addPeriodIn finds the "March" of "Spring in March", where Spring may be a name.
func (l *Lattice) addPeriodIn(rest stretch, now time.Time) {
	offset := l.Tokens[rest.from].Start
	for _, period := range lang.Periods(l.text(rest), now) {
		if span, whole := l.stretchOf(offset+period.Start, offset+period.End); whole && l.StartsWord(span.from) {
			l.add(Edge{Kind: Period, From: span.from, To: span.to, Period: &period})
		}
	}
}

func (l *Lattice) addBareNumber(span stretch, zone *time.Location) {
	words := l.text(span)
	if numbers := lang.Numbers(words); len(numbers) == 1 && numbers[0].Op == "" && numbers[0].Start == 0 && numbers[0].End == len(words) {
		l.add(Edge{Kind: Number, From: span.from, To: span.to, Number: &numbers[0]})
		const firstYear, lastYear = 1700, 2099
		isPeriod := func(e Edge) bool { return e.Kind == Period && e.span().overlaps(span) }
		if year := int(numbers[0].Value); len(words) == len("2000") && year >= firstYear && year <= lastYear && !slices.ContainsFunc(l.Edges, isPeriod) {
			start := time.Date(year, time.January, 1, 0, 0, 0, 0, zone)
			l.add(Edge{Kind: Period, From: span.from, To: span.to, Period: &lang.Period{From: start, To: start.AddDate(1, 0, 0), Length: "year"}})
		}
	}
}

// withoutQuotationMarks keeps every byte in its place, so that "after '1997-01-01'" is one period.
func (l *Lattice) withoutQuotationMarks() string {
	if len(l.quotes) == 0 {
		return l.normal.Text
	}
	var plain strings.Builder
	for _, token := range l.Tokens {
		plain.WriteString(strings.Repeat(" ", token.Start-plain.Len()))
		plain.WriteString(token.Text)
	}
	return plain.String()
}

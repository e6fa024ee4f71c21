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
				l.addPeriodIn(stretch{span.from + 1, span.to}, in.Now, time.Time{})
			}
			l.addEnds(span, period, in.Now)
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
	l.findFiscal(in.Now)
}

// addPeriodIn finds a period inside a longer one: the "March" of "Spring in March", where Spring may be a name.
// It is moved to the year of start, if that is given.
func (l *Lattice) addPeriodIn(part stretch, now, start time.Time) {
	offset := l.Tokens[part.from].Start
	for _, period := range lang.Periods(l.text(part), now) {
		if years := start.Year() - period.From.Year(); !start.IsZero() && !period.From.IsZero() && !period.To.IsZero() {
			period.From, period.To = period.From.AddDate(years, 0, 0), period.To.AddDate(years, 0, 0)
		}
		if span, whole := l.stretchOf(offset+period.Start, offset+period.End); whole && l.StartsWord(span.from) {
			l.add(Edge{Kind: Period, From: span.from, To: span.to, Period: &period})
		}
	}
}

// findMonths reads a month that is also a word or a name, where it has its capital and stands
// before a term or in a comparison: "May revenue", "compared with June".
func (l *Lattice) findMonths(now time.Time) {
	for at, token := range l.Tokens {
		compared := slices.ContainsFunc(l.Tokens[max(at-2, 0):at], func(t Token) bool { return t.Key == "compared" || t.Key == "vs" || t.Key == "versus" })
		if !token.Capital() || !lang.IsMonth(token.Key) || l.Explains(at, Period) || !compared && !l.Explains(at+1, Term) {
			continue
		}
		for _, period := range lang.Periods("in "+token.Text, now) {
			l.add(Edge{Kind: Period, From: at, To: at + 1, Period: &period})
		}
	}
}

// addEnds finds the two ends of "from Q1 to Q2 2017", which a growth is between.
func (l *Lattice) addEnds(span stretch, whole lang.Period, now time.Time) {
	middle := span.from + slices.IndexFunc(l.Tokens[span.from:span.to], func(t Token) bool { return t.Key == "to" || t.Key == "and" })
	if !whole.Invalid && middle > span.from+1 && middle+1 < span.to {
		l.addPeriodIn(stretch{span.from + 1, middle}, now, whole.From)
		l.addPeriodIn(stretch{middle + 1, span.to}, now, time.Time{})
	}
}

// findFiscal reads the wording of a fiscal year, in place of the calendar's, where the domain has one.
func (l *Lattice) findFiscal(now time.Time) {
	const longest = 12
	starts := l.vocabulary.schema.FiscalYearStarts
	if starts == 0 {
		return
	}
	if _, worded := lang.Fiscal(l.normal.Text, now, starts); !worded {
		return
	}
	for from := 0; from < len(l.Tokens); from++ {
		for to := min(from+longest, len(l.Tokens)); to > from && l.StartsWord(from); to-- {
			span := stretch{from, to}
			if period, _ := lang.Fiscal(l.text(span), now, starts); !period.Invalid {
				l.Edges = slices.DeleteFunc(l.Edges, func(e Edge) bool { return (e.Kind == Period || e.Kind == Number) && e.span().overlaps(span) })
				l.add(Edge{Kind: Period, From: from, To: to, Period: &period})
				from = to - 1
				break
			}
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

package talk

import (
	"slices"
	"strings"
	"time"

	"grounder/internal/lang"
)

// OnlyNumber reports whether the line does no more than put a number forward: "make it 10", "기준은 열 건으로".
func (l Line) OnlyNumber() bool {
	var numbers Marks
	for _, n := range lang.Numbers(l.Text) {
		numbers.Known = append(numbers.Known, n.Span)
	}
	return len(numbers.Known) > 0 && l.With(numbers).Within(Not)
}

// WithoutBound returns what a line says besides the number at a place, less the words that only lead up to it.
func (l Line) WithoutBound(number lang.Span) string {
	if l.With(Marks{Known: []lang.Span{number}}).Within(boundFiller, Article) {
		return ""
	}
	return l.Without([]lang.Span{number})
}

// WithoutObjections drops each number that the line turns down or questions, with what is
// said against it: "5 is too many, make it 3" leaves "make it 3". objected says that there was one.
func (l Line) WithoutObjections() (rest Line, objected bool) {
	s := l.Text
	numbers, start := lang.Numbers(s), 0
	// "That's too high, 3" objects to a number that it does not repeat.
	if lead, _, paused := strings.Cut(s, ","); paused && len(numbers) > 0 && numbers[0].Start > len(lead) {
		if _, objected = tokenize(lead).objection(); objected {
			start = len(lead)
		}
	}
	for i, number := range numbers {
		end := len(s)
		if i+1 < len(numbers) {
			end = numbers[i+1].Start
		}
		before := tokenize(s[min(start, number.Start):number.Start])
		stop, found := tokenize(s[number.End:end]).objection()
		if found || before.anywhere(objectionBefore) || exclusionOpener.ends(before, len(before)) {
			start, objected = number.End+stop, true
		}
	}
	return Read(strings.Trim(s[start:], " ,.")), objected
}

// objection finds words against what came just before, and returns where the last of their words ends.
func (ts tokens) objection() (end int, found bool) {
	for i := range ts {
		if ts[i].IsOneOf(",;.") && found {
			break
		}
		if stop := objectionAfter.skip(ts, i); stop > i && (!ts.joined(i) || ts[i].Kind == lang.Syllable) {
			end, found = ts[ts.wordEnd(stop)-1].End, true
		}
	}
	return end, found
}

// Rate is the length of time that a number is given for, in years, months and days. The zero Rate is none.
type Rate struct{ years, months, days int }

var rates = map[Sense]Rate{perDay: {days: 1}, perWeek: {days: 7}, perMonth: {months: 1}, perYear: {years: 1}}

// Spans reports whether the rate is for just the time from start to end.
func (r Rate) Spans(start, end time.Time) bool {
	return start.AddDate(r.years, r.months, r.days).Equal(end)
}

// WithoutRate reads the "a day" of "2 a day" and the 하루 of "하루 2건", and returns the line without it.
func (l Line) WithoutRate() (Line, Rate) {
	for i, t := range l.ts {
		if per, end := l.ts.match(i, perDay, perWeek, perMonth, perYear); end > i && !l.ts.joined(i) && l.ts.closes(end) {
			return Read(l.Text[:t.Start] + l.Text[l.ts[l.ts.wordEnd(end)-1].End:]), rates[per]
		}
	}
	return l, Rate{}
}

// Qualifies reports whether a request asks for only a part, or sets a condition.
func (l Line) Qualifies() bool {
	return l.Has(qualifier) || slices.ContainsFunc(lang.Numbers(l.Text), func(n lang.Number) bool { return strings.HasPrefix(l.Text[n.End:], onlyParticle) })
}

// NamesAmount reports whether the line holds a sum of money or a share, which a request for a whole thing has no use for.
func (l Line) NamesAmount() bool {
	const leastSum = 100
	return slices.ContainsFunc(lang.Numbers(l.Text), func(n lang.Number) bool { return Is(n.Unit, amountUnit) || n.Unit == "" && n.Value >= leastSum })
}

// Adds reports whether the line only asks for the same again for its marked names: "and X too", "X도요".
func (l Line) Adds() bool {
	also := slices.ContainsFunc(l.ts, func(t token) bool { return t.Text == alsoParticle && t.Glued })
	return (also || l.Has(Too)) && l.Within(Too) && !l.Doubts() && !l.AsksForData()
}

// Objects reports whether the line turns a number down, be it one that it does not repeat: "too high".
func (l Line) Objects() bool { return l.Has(objectionAfter) }

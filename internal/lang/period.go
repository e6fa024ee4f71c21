package lang

import (
	"strconv"
	"time"
)

// Period is a stretch of time that a text names. docs/asking.md has the rules.
type Period struct {
	// Span leaves out particles and prepositions that do not change the period.
	Span
	// To is exclusive. Either is zero for an open end.
	From, To time.Time
	// Length is "day", "week", "month", "quarter", "half" or "year", else a
	// count such as "10d" or "24h". It is empty for an open end.
	Length string
	// Invalid marks words that look like a period but cannot be one (February
	// 30) or are vague (recently). Only Span is then set.
	Invalid bool
}

// Periods finds the periods in s, in order, as they are meant at now and in its zone.
func Periods(s string, now time.Time) []Period {
	return PeriodsAfter(s, now, Anchor{})
}

func (r *periodReader) all() []Period {
	var found []Period
	for i := 0; i < len(r.tokens); i++ {
		if r.joined(i) && !unspacedStarts.starts(r.tokens, i) {
			continue
		}
		e, ok := r.expression(i)
		if !ok || r.insideCode(i, e.end) || !r.endsWord(e.end) {
			continue
		}
		found = append(found, r.period(i, e))
		r.previous, i = e, e.end-1
	}
	return found
}

// periodReader holds the grammar:
//
//	expression = [bound] point [link point] [bound]
//	point      = piece {[joiner] piece}, each of another unit, in any order
//	piece      = frame (2016, last week, 3일 전) | selector (March, Q3, 둘째 주, Tuesday)
type periodReader struct {
	tokens
	now, today time.Time
	previous   expression
	// inWeekOf keeps the only recursive rule from nesting.
	inWeekOf bool
	// anchor is the period under discussion, if there is one.
	anchor                    window
	continued, anchorSetsYear bool
}

// bound says how a point limits an expression.
type bound uint8

const (
	within bound = iota
	since        // from its start
	after        // from its end
	before       // up to its start
	until        // up to its end
)

type expression struct {
	window
	end     int
	invalid bool
	// point is set when the expression is nothing more.
	point point
}

func (r *periodReader) period(i int, e expression) Period {
	p := Period{Span: r.span(i, e.end)}
	switch hours := e.point.hours; {
	case e.invalid:
		p.Invalid = true
	case hours > 0:
		p.From, p.To, p.Length = r.now.Add(-time.Duration(hours)*time.Hour), r.now, strconv.Itoa(hours)+"h"
	default:
		p.From, p.To, p.Length = startOfDay(e.from, r.now.Location()), startOfDay(e.to, r.now.Location()), e.length()
		// A zone can skip a whole day, as Samoa's did in 2011.
		if !p.To.IsZero() && !p.From.Before(p.To) {
			return Period{Span: p.Span, Invalid: true}
		}
	}
	return p
}

func (r *periodReader) expression(i int) (expression, bool) {
	blurred := r.blurBefore(i)
	b, at, _ := boundsBefore.match(r.tokens, blurred)
	opened := rangeOpeners.skip(r.tokens, at)
	left, ok := r.point(opened, opened > i)
	if !ok {
		return r.vagueAlone(i)
	}
	e, ok := r.rangeFrom(left, b, opened > at)
	if !ok {
		if left.weak && !r.supported(opened, left) {
			return e, false
		}
		e = r.single(opened, left, b)
		if opened > at && e.point.end > 0 {
			return e, false // "from last month" is just last month, read at the next token
		}
	}
	if end := blursAfter.skip(r.tokens, e.end); end > e.end && r.closes(end) {
		e.end, e.invalid = end, true
	}
	e.invalid = e.invalid || blurred > i
	return e, true
}

// blurBefore skips words that would make the period after them another one:
// "around", "every", or the "two days" of "two days before March 5".
func (r *periodReader) blurBefore(i int) int {
	if _, pointsBack := r.anchored(i); pointsBack || relativeWords.starts(r.tokens, i) { // the year before last
		return i
	}
	end := unitNames.skip(r.tokens, i)
	if d, ok := r.duration(i); ok {
		end = d.end
	}
	if b, _, _ := boundsBefore.match(r.tokens, end); end > i && (b == before || b == after) {
		return end
	}
	return blursBefore.skip(r.tokens, i)
}

func (r *periodReader) vagueAlone(i int) (expression, bool) {
	end := vaguePeriods.skip(r.tokens, i)
	ranking := superlatives.ends(r.tokens, i) || r.at(end).Kind == digits // 가장 최근, 최근 5건
	return expression{end: end, invalid: true}, end > i && !ranking && r.closes(end)
}

// single reads a point that is not the start of a range.
func (r *periodReader) single(start int, p point, b bound) expression {
	e := expression{end: p.end}
	if suffix, end, ok := boundsAfter.match(r.tokens, p.end); ok && b == within && r.closes(end) {
		b, e.end = suffix, end
	}
	if b == within {
		p = r.sharingFrame(start, p)
	}
	p = r.inAnchor(p)
	w, ok := p.resolve(r.today)
	e.invalid = !ok || !p.suits(b)
	switch b {
	case within:
		e.window, e.point = w, p
	case since:
		e.from = w.from
	case after:
		e.from = w.to
	case before:
		e.to = w.from
	case until:
		e.to = w.to
	}
	if d, ok := r.duration(e.end); ok && b == since && durationEnds.starts(r.tokens, d.end) { // 3월 2일부터 5일간
		e.window, e.end = run(w.from, d.unit, d.n), durationEnds.skip(r.tokens, d.end)
		e.invalid = e.invalid || d.vague || d.unit == hour
	}
	return e
}

// sharingFrame lends a year to its neighbours in a list: "March and April 2015", "작년 3월과 4월".
func (r *periodReader) sharingFrame(start int, p point) point {
	if p.framed() || len(p.selectors) == 0 {
		return p
	}
	lender := r.previous.point
	if lender.end == 0 || r.nextInList(lender.end) != start {
		const longestList = 12
		lender = p
		for n := 0; n < longestList && !lender.framed() && r.nextInList(lender.end) > lender.end; n++ {
			lender, _ = r.point(r.nextInList(lender.end), false)
		}
	}
	if lender.framed() && len(lender.selectors) > 0 && lender.coarsest() == p.coarsest() {
		p.frame, p.frameUnit = lender.frame, lender.frameUnit
	}
	return p
}

func (r *periodReader) nextInList(end int) int {
	return max(conjunctions.skip(r.tokens, end), listMarks.skip(r.tokens, end))
}

// rangeFrom reads the rest of a range. opened says that "from" or "between" came before it.
func (r *periodReader) rangeFrom(left point, lower bound, opened bool) (expression, bool) {
	upper, at, linked := rangeLinks.match(r.tokens, left.end)
	if !linked {
		upper, at = until, conjunctions.skip(r.tokens, left.end)
	}
	if at == left.end || lower == before || lower == until {
		return expression{}, false
	}
	right, ok := r.rangeEnd(at, &left)
	if !ok {
		return expression{}, false
	}
	e := expression{end: rangeClosers.skip(r.tokens, right.end)}
	if b, end, ok := boundsAfter.match(r.tokens, right.end); ok && b == before && r.closes(end) {
		upper, e.end = before, end
	}
	marked := opened || lower != within || e.end > right.end
	if !linked && !marked || left.weak && right.weak && !r.weakRange(left, right, marked) {
		return e, false
	}
	if !right.framed() {
		left = r.inAnchor(left)
	}
	first, last, ok := resolveRange(left, right, r.today)
	from, to := first.from, last.to
	if lower == after {
		from = first.to
	}
	if upper == before {
		to = last.from
	}
	if !from.Before(to) && !marked && r.at(left.end).Kind == letters {
		return e, false // "compare this month to last month"
	}
	e.window = between(from, to)
	e.invalid = !ok || !from.Before(to) || !left.suits(max(lower, since)) || !right.suits(upper)
	return e, true
}

// rangeEnd also reads the ends that only a range allows: "now", and the 6 of "March 2-6, 2015".
func (r *periodReader) rangeEnd(i int, left *point) (point, bool) {
	if end := nowWords.skip(r.tokens, i); end > i {
		return point{frame: run(r.today, day, 1), frameUnit: day, end: end}, true
	}
	if d, ok := r.duration(i); ok && durationEnds.starts(r.tokens, d.end) {
		return point{}, false // a length, which single reads
	}
	p, ok := r.point(i, true)
	if !p.has(day) || p.has(month) || p.frameUnit == month {
		return p, ok
	}
	if p.frameUnit == year && !left.framed() {
		left.frame, left.frameUnit = p.frame, year
		p.frameUnit = noUnit
	}
	return p, left.has(day) || left.frameUnit == day || !p.bare
}

// weakRange tells "2014-2016" and "1일부터 5일까지" from "between 5 and 10" and "3일에서 5일 걸려요".
func (r *periodReader) weakRange(left, right point, marked bool) bool {
	if left.bare && left.has(day) || right.bare && right.has(day) {
		return false
	}
	if left.bare && right.bare { // round numbers are more often amounts
		return left.frame.from.Year()%100 != 0 || right.frame.from.Year()%100 != 0
	}
	return marked || left.coarsest() != day
}

// supported reports whether the words round a weak point show it to be a period.
func (r *periodReader) supported(start int, p point) bool {
	ts := r.tokens
	last := len(ts[p.end:min(len(ts), p.end+4)].withoutMarks()) == 0
	if p.coarsest() == day { // "on the 3rd", 15일에
		return !p.bare && (dayLeads.ends(ts, start) && r.at(p.end).Kind != letters || dayParticles.starts(ts, p.end))
	}
	if p.coarsest() != month && !p.framed() {
		return false
	}
	listed := r.previous.end > 0 && r.nextInList(r.previous.end) == start || !p.bare && monthNames.starts(ts, r.nextInList(p.end))
	if listed || periodLeads.ends(ts, start) || dayParticles.starts(ts, p.end) {
		return true
	}
	if p.bare && p.frame.from.Year()%100 == 0 {
		return false
	}
	if last && (start == 0 || followUpLeads.ends(ts, start)) {
		return true
	}
	if p.bare { // "2016 sales", but "room 2016" is a code
		recent := p.frame.from.Year() > r.today.Year()-30 && !p.frame.from.After(r.today)
		return recent && (looksPlural(r.at(start-1)) || looksPlural(r.at(p.end)) || r.at(p.end).Kind == syllable)
	}
	// A capital marks the month, unless it is the sentence's or a name's.
	next := r.at(p.end)
	return ts[start].Capital && !next.Capital && (looksPlural(next) || start > 0 && looksPlural(ts[start-1]))
}

func looksPlural(t Token) bool {
	const shortest = 5 // leaves out is, was, this and does
	return t.Kind == letters && len(t.Text) >= shortest && t.Text[len(t.Text)-1] == 's'
}

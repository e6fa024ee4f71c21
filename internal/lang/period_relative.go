package lang

// The pieces that count from today.

// offset is the calendar unit so many units from the present one.
type offset struct {
	unit unit
	n    int
}

type duration struct {
	offset
	end int
	// vague durations are not a whole number of one unit: a few days, 한 달 반.
	vague bool
}

// duration reads "3 days", "a week", "석 달" and "보름".
func (ts tokens) duration(i int) (duration, bool) {
	d, ok := ts.simpleDuration(i)
	if !ok {
		return d, false
	}
	if more, ok := ts.simpleDuration(conjunctions.skip(ts, d.end)); ok && more.unit < d.unit && d.n < longestDuration[year] {
		d.end, d.vague = more.end, true
	} else if end := halfMore.skip(ts, d.end); end > d.end && ts.closes(end) {
		d.end, d.vague = end, true
	}
	return d, true
}

// longestDuration keeps 2016년 from being a count of years, and dates within the calendar.
var longestDuration = map[unit]int{hour: 9999, day: 36500, week: 5200, month: 1200, quarter: 400, half: 200, year: 100, decade: 10}

func (ts tokens) simpleDuration(i int) (duration, bool) {
	if o, end, ok := durationWords.match(ts, i); ok {
		return duration{offset: o, end: end, vague: o.n == 0}, true
	}
	counts := ts.numerals(i)
	if n, end, ok := looseCounts.match(ts, i); ok {
		counts = append(counts, numeral{value: n, end: end})
	}
	for _, count := range counts {
		at := count.end
		if ts.at(at).Text == "-" {
			at++
		}
		next := inexactUnits.skip(ts, at)
		u, end, ok := unitNames.match(ts, next)
		if !ok || u == year && count.value >= firstYear {
			continue
		}
		n := int(min(count.value, float64(longestDuration[u])))
		exact := n > 0 && float64(n) == count.value && next == at
		return duration{offset: offset{u, n}, end: end, vague: !exact}, true
	}
	return duration{}, false
}

// counted reads "last 3 days", "최근 석 달", "2 weeks ago" and "일주일간".
func (r *periodReader) counted(i int) (point, bool) {
	direction, at, led := rollingLeads.match(r.tokens, i)
	d, ok := r.duration(at)
	if !ok {
		return point{}, false
	}
	// 3분기 is the third quarter; only 최근 makes it three of them.
	if d.unit == quarter && r.tokens[d.end-1].Kind == syllable && r.tokens[at].Kind == digits && r.tokens[d.end-3].Kind == digits &&
		(!led || tenseWords.starts(r.tokens, i)) {
		return point{}, false
	}
	if sign, end, ok := distanceWords.match(r.tokens, d.end); ok && (r.closes(end) || r.tokens[end-1].Glued && r.endsWord(end)) {
		return r.framePiece(around(r.today, d.unit, sign*d.n), d.unit, end, d.vague || d.unit == hour), true
	}
	if led && r.at(d.end).Text == "of" && r.encloses(d.end) { // "the last 3 days of March"
		return point{}, false
	}
	end := durationEnds.skip(r.tokens, d.end)
	if !led && (end == d.end || !r.closes(end)) {
		return point{}, false
	}
	return r.rolling(d, direction), true
}

// rolling is a run of days that ends with today or, looking ahead, starts with it.
func (r *periodReader) rolling(d duration, direction int) point {
	switch {
	case d.unit == hour && direction <= 0 && !d.vague:
		return point{hours: d.n, end: d.end}
	case direction > 0:
		return r.framePiece(run(r.today, d.unit, d.n), hour, d.end, d.vague || d.unit == hour)
	}
	return r.framePiece(run(r.today.AddDate(0, 0, 1), d.unit, -d.n), hour, d.end, d.vague)
}

// framePiece takes the unit that selectors must be finer than; hour admits none.
func (r *periodReader) framePiece(w window, u unit, end int, inexact bool) point {
	p := point{frame: w, frameUnit: u, end: end}
	if inexact {
		p.part = vague
	}
	return p
}

// relative reads the words for a unit near this one: yesterday, 지난달, the past week, year to date.
func (r *periodReader) relative(i int) (point, bool) {
	if u, end, ok := toDateWords.match(r.tokens, i); ok && (!r.at(end).Glued || r.at(end).Kind != syllable || r.tokens[end-1].Kind != syllable) { // 들어온 is a verb
		return r.framePiece(window{from: around(r.today, u, 0).from, to: r.today.AddDate(0, 0, 1)}, hour, end, false), true
	}
	if u, end, ok := pastUnits.match(r.tokens, i); ok {
		return r.rolling(duration{offset: offset{u, 1}, end: end}, -1), true
	}
	if end := lastTwoDays.skip(r.tokens, i); end > i {
		return r.rolling(duration{offset: offset{day, 2}, end: end}, -1), true
	}
	if end := inexactPeriods.skip(r.tokens, i); end > i {
		return point{part: vague, end: end}, true
	}
	if p, end, ok := yearEdges.match(r.tokens, i); ok {
		return point{frame: around(r.today, p.unit, 0), frameUnit: p.unit, part: p.part, end: end}, r.closes(end)
	}
	o, end, ok := relativeWords.match(r.tokens, i)
	if !ok || homonyms.skip(r.tokens, i) == end && (!r.closes(end) || !r.tokens[end-1].Glued && o.unit == day || placeTails.starts(r.tokens, end)) {
		return point{}, false
	}
	w := around(r.today, o.unit, o.n)
	if r.continued && stepLeads.heads(r.tokens, i) && r.anchorIsOne(o.unit) {
		w, _ = r.stepped(o)
	}
	return r.framePiece(w, o.unit, end, false), true
}

// tensed reads "last March", "this Friday", "지난 주말" and "올 3월".
func (r *periodReader) tensed(i int) (point, bool) {
	t, at, ok := tenseWords.match(r.tokens, i)
	if !ok {
		return point{}, false
	}
	if p, ok := r.yearNumber(at); ok && !p.bare {
		return p, true
	}
	p, ok := r.numbered(at)
	if !ok {
		p, ok = r.named(at)
	}
	if end := seasons.skip(r.tokens, at); end > at {
		return point{part: vague, end: end}, true
	}
	verb := p.weak && !r.at(at).Capital && r.at(p.end).Kind == letters && !periodLeads.ends(r.tokens, i) // "this may take"
	// "The last Friday of March" counts within March.
	if r.at(p.end).Text == "of" && p.coarsest() < week {
		p.part = vague
	}
	p.tense, p.weak = t, false
	return p, ok && !verb
}

// weekOf reads "the week of March 2".
func (r *periodReader) weekOf(i int) (point, bool) {
	at := weekOfWords.skip(r.tokens, i)
	if at == i || r.inWeekOf {
		return point{}, false
	}
	r.inWeekOf = true
	p, ok := r.point(at, true)
	r.inWeekOf = false
	w, exact := p.resolve(r.today)
	return r.framePiece(around(w.from, week, 0), week, p.end, !exact || p.part != whole || w.days() != 1), ok && !p.weak
}

// impliedFrame reads the end of "the first half of the year".
func (r *periodReader) impliedFrame(i int) (point, bool) {
	u, end, ok := unitNames.match(r.tokens, i)
	ok = ok && u > day && (r.at(i-1).Text == "the" || r.at(i-1).Text == "of") && r.at(end).Text != "of"
	return r.framePiece(around(r.today, u, 0), u, end, false), ok
}

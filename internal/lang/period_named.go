package lang

// The pieces that name a place in the calendar.

// Four digits are a year between these. Digits with no word for "year" must be nearer the present.
const (
	firstYear, lastYear         = 1000, 2999
	firstBareYear, lastBareYear = 1900, 2099
)

func selecting(s selector, end int) point { return point{selectors: []selector{s}, end: end} }

func inYear(y, end int) point {
	return point{frame: run(date(y, 1, 1), year, 1), frameUnit: year, end: end}
}

// fullYear reads two digits as the nearest such year that is at most ten years off in the future.
func (r *periodReader) fullYear(twoDigits int) int {
	latest := r.today.Year() + 10
	return latest - (latest-twoDigits)%100
}

// measured reports whether tokens [i, end) have the unit or comparison of an amount.
func (r *periodReader) measured(i, end int) bool {
	_, stop, _ := r.literal(i)
	op, _, compared := opsAfter.match(r.tokens, end)
	compared = compared && (op != "<=" || !boundsAfter.starts(r.tokens, end))
	return stop > end || compared || r.unitEnd(end, numeral{}) > end || koreanScales[r.at(end).Text] > 0 && r.closes(end+1) ||
		englishScales[r.at(end).Text] > 0 || currencySigns.ends(r.tokens, i) || countLeads.ends(r.tokens, i) ||
		opsBefore.ends(r.tokens, i) && !boundsBefore.ends(r.tokens, i)
}

func (r *periodReader) yearNumber(i int) (point, bool) {
	if end := fiscalWords.skip(r.tokens, i); end > i && r.at(end).Kind == digits {
		return point{part: vague, end: end + 1}, true
	}
	at := yearLeads.skip(r.tokens, i)
	y, long := r.integer(at, 4, 4)
	if short, ok := r.integer(at, 2, 2); ok {
		y = r.fullYear(short)
	}
	if y < firstYear || y > lastYear {
		return point{}, false
	}
	if end := decadeWords.skip(r.tokens, at+1); end > at+1 && r.tokens[at+1].Glued && y%10 == 0 {
		return point{frame: run(date(y, 1, 1), decade, 1), frameUnit: decade, end: end}, long || r.tokens[at+1].Kind == syllable
	}
	if end := yearWords.skip(r.tokens, at+1); end > at+1 {
		// 25년 alone is as likely 25 years.
		_, dated := r.numbered(end)
		return inYear(y, end), long || dated || at > i || end > at+2 || r.tokens[at].Text[0] == '0' || halfNames.starts(r.tokens, end)
	}
	p := inYear(y, at+1)
	if at > i {
		return p, long || r.tokens[at].Glued
	}
	p.weak, p.bare = true, true
	return p, long && firstBareYear <= y && y <= lastBareYear && !r.measured(i, p.end)
}

// numbered reads a number with a letter or word for its unit: Q3, 2H, week 12, 3월, 1/4분기.
func (r *periodReader) numbered(i int) (point, bool) {
	if u, at, ok := unitsBeforeNumber.match(r.tokens, i); ok {
		n, ok := r.integer(at, 1, 2)
		initial := len(r.tokens[i].Text) == 1
		// H5 and Q7 are names, and W12 is a week only after its year.
		ok = ok && (!initial || r.tokens[at].Glued && (u == week && r.tokens[i].Glued || u != week && 0 < n && n*monthsIn[u] <= 12))
		return selecting(selector{unit: u, index: n, named: u != week}, at+1), ok && (initial || !r.measured(at, at+1))
	}
	at := i
	if r.at(i).Text == "제" {
		at++
	}
	n, ok := r.integer(at, 1, 2)
	u, end, found := unitsAfterNumber.match(r.tokens, at+1)
	if !found {
		return point{}, false
	}
	p := selecting(selector{unit: u, index: n, named: u != week}, end)
	p.weak = u == week
	if unitWord := r.tokens[at+1]; unitWord.Kind == letters { // 2H, but not two hours
		ok = ok && unitWord.Glued && 0 < n && n*monthsIn[u] <= 12 && (u != half || unitWord.Capital)
		if short, dated := r.integer(end, 2, 2); dated && r.tokens[end].Glued { // 3Q16
			p.frame, p.frameUnit, p.end = inYear(r.fullYear(short), 0).frame, year, end+1
		}
	}
	return p, ok
}

// named reads the names of months, halves, weekdays and parts of a week or month.
func (r *periodReader) named(i int) (point, bool) {
	if n, end, ok := monthNames.match(r.tokens, monthLeads.skip(r.tokens, i)); ok {
		p := selecting(selector{unit: month, index: n, named: true}, end)
		p.weak = weakNames.starts(r.tokens, i)
		return p, true
	}
	if n, end, ok := halfNames.match(r.tokens, i); ok {
		return selecting(selector{unit: half, index: n, named: true}, end), true
	}
	s, end, ok := partNames.match(r.tokens, i)
	ok = ok && shareWords.skip(r.tokens, end-1) <= end // 지난주 말고 holds no 주말
	p := selecting(s, end)
	p.weak = weakNames.starts(r.tokens[:end], i) && weakNames.skip(r.tokens, i) == end || s.unit == tenDays
	return p, ok
}

// placed reads a unit by its position: third quarter, 둘째 주, the last 3 days of.
func (r *periodReader) placed(i int) (point, bool) {
	n, at, ok := r.ordinal(i)
	if !ok {
		return point{}, false
	}
	if r.at(at).Text == "-" {
		at++
	}
	s := selector{index: n}
	u, end, ok := unitNames.match(r.tokens, at)
	if d, counted := r.duration(at); !ok && counted && !d.vague && (n == 1 || n == lastIndex) {
		u, end, ok, s.count = d.unit, d.end, true, d.n
	}
	if named, stop, found := partNames.match(r.tokens, at); found && named.unit < week {
		return point{part: vague, weak: true, end: stop}, r.encloses(stop) || r.tokens[i].Kind == syllable // the second Tuesday of
	}
	if !ok || u == hour || u >= year || r.at(at).Kind == syllable && !r.closes(end) && !r.tokens[at].Glued {
		return point{}, false
	}
	s.unit = u
	p := selecting(s, end)
	p.weak = u < quarter || s.count > 0 || n == lastIndex
	// "Last week" is relative, unless something follows for it to be the last of.
	return p, r.encloses(end) || r.at(end).Text != "of" && !tenseWords.starts(r.tokens, i)
}

// encloses reports whether "of" and a period follow.
func (r *periodReader) encloses(i int) bool {
	if r.at(i).Text != "of" && (r.at(i).Text != "in" || r.at(i+1).Kind != digits && !monthNames.starts(r.tokens, i+1)) {
		return false
	}
	at := joiners.skip(r.tokens, i)
	for _, rule := range []func(int) (point, bool){r.numericDate, r.relative, r.numbered, r.named, r.yearNumber, r.impliedFrame} {
		if _, ok := rule(at); ok {
			return true
		}
	}
	_, _, placed := r.ordinal(at)
	return placed || tenseWords.starts(r.tokens, at)
}

// dayNumber reads 2일, 2nd, second and 2.
func (r *periodReader) dayNumber(i int) (point, bool) {
	n, end, ok := r.ordinal(i)
	ok = ok && n != lastIndex && r.tokens[end-1].Kind == letters && !unitNames.starts(r.tokens, end)
	bare := false
	if !ok {
		n, ok = r.integer(i, 1, 2)
		end = i + 1
		if r.at(end).Text == "일" {
			end++
			ok = ok && !durationEnds.starts(r.tokens, end) && (!opsAfter.starts(r.tokens, end) || boundsAfter.starts(r.tokens, end))
		} else {
			bare = true
			ok = ok && !r.measured(i, end) && !clockWords.starts(r.tokens, end) && r.closes(end)
		}
	}
	p := selecting(selector{unit: day, index: n}, end)
	p.weak, p.bare = true, bare
	return p, ok
}

// share reads "early", "the end of", "초" and "말", which mean nothing alone.
func (r *periodReader) share(i int) (point, bool) {
	share, end, _ := shareWords.match(r.tokens, i)
	if stop := seasons.skip(r.tokens, i); stop > i {
		share, end = vague, stop
	}
	return point{part: share, weak: true, end: end}, share != whole && r.closes(end)
}

// timeOfDay makes a day vague, so that "yesterday at 3pm" is not taken for all of yesterday.
func (r *periodReader) timeOfDay(i int) (point, bool) {
	end := dayParts.skip(r.tokens, i)
	at := clockLeads.skip(r.tokens, end)
	if _, ok := r.integer(at, 1, 2); ok && clockWords.starts(r.tokens, at+1) && !unitNames.starts(r.tokens, at+1) {
		for end = clockWords.skip(r.tokens, at+1); r.at(end).Glued && (r.tokens[end].Kind != syllable && r.tokens[end].Kind != mark || r.tokens[end].IsOneOf(":+")); {
			end++
		}
	}
	return point{part: vague, end: end}, end > i && r.closes(end)
}

// IsMonth reports whether a word is the name of a month.
func IsMonth(word string) bool { return monthNames.starts(tokenize(word), 0) }

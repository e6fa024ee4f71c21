package lang

import (
	"cmp"
	"slices"
	"time"
)

// A point is a frame narrowed by selectors, such as 2016 > March > second week.
// A single piece of one is a point too.
type point struct {
	frame     window
	frameUnit unit
	// selectors run from the coarsest to the finest.
	selectors []selector
	// tense places a point that has no frame: "last March".
	tense tense
	part  part
	// hours is set, alone, for the last so many hours.
	hours int
	end   int
	// weak points need support from the words round them: "may", "3일", "summer".
	weak bool
	// bare points are just digits.
	bare bool
}

type tense uint8

const (
	begun   tense = iota // the latest that has begun
	ended                // the latest that has ended
	current              // the one of this year or week
	coming               // the first that has not begun
)

// part is an inexact share of a point. Its opening and closing are exact as bounds.
type part uint8

const (
	whole part = iota
	opening
	closing
	vague
)

func (p point) framed() bool { return p.frameUnit != noUnit }

func (p point) has(u unit) bool {
	return slices.ContainsFunc(p.selectors, func(s selector) bool { return s.unit == u })
}

func (p point) coarsest() unit {
	if len(p.selectors) == 0 {
		return noUnit
	}
	return p.selectors[0].unit
}

func (p point) suits(b bound) bool {
	switch p.part {
	case whole:
		return p.hours == 0 || b == within
	case opening:
		return b == since || b == before
	case closing:
		return b == until || b == after
	}
	return false
}

// point reads as many pieces as make one period. An article is read only when
// something before it is part of the expression.
func (r *periodReader) point(i int, article bool) (point, bool) {
	const mostPieces = 6
	p := point{end: i}
	if article && r.at(i).Text == "the" {
		i++
	}
	kept, pieces := p, 0
	for ; pieces < mostPieces; pieces++ {
		next, ok := r.extend(p, i, pieces)
		if !ok {
			break
		}
		p = next
		p.end = r.skipFiller(p)
		if p.framed() || len(p.selectors) > 0 || p.hours > 0 || p.part == vague && !p.weak {
			kept = p
		}
		i = joiners.skip(r.tokens, p.end)
	}
	return kept, kept.framed() || len(kept.selectors) > 0 || kept.hours > 0 || kept.part == vague
}

// extend adds the first piece at i that fits what p has so far.
func (r *periodReader) extend(p point, i, pieces int) (point, bool) {
	rules := []func(int) (point, bool){
		r.numericDate, r.anchored, r.counted, r.placed, r.tensed, r.relative, r.numbered, r.named, r.weekOf, r.yearNumber, r.dayNumber, r.share,
	}
	if pieces > 0 {
		rules = append(rules, r.impliedFrame, r.timeOfDay)
	}
	for _, rule := range rules {
		piece, ok := rule(i)
		if !ok || !r.endsWord(piece.end) && !periodFillers.starts(r.tokens, piece.end) && !rangeLinks.starts(r.tokens, piece.end) {
			continue
		}
		if pieces == 0 {
			return piece, true
		}
		if r.adjoins(p, i, piece) {
			if merged, ok := merge(p, piece); ok {
				return merged, true
			}
		}
	}
	return p, false
}

// adjoins keeps plain digits from joining a period that they merely stand beside.
func (r *periodReader) adjoins(p point, i int, piece point) bool {
	_, yearFollows := r.yearNumber(piece.end)
	switch {
	case yearFollows && p.frameUnit == year && r.at(i-1).Text == "in": // born after 2019 in March 2026
		return false
	case piece.bare && piece.has(day): // March 2
		return monthNames.ends(r.tokens, i) || monthNames.ends(r.tokens, i-1) && r.tokens[i-1].Text != ","
	case p.bare && p.has(day): // 2 March, or the "6, 2015" that ends a range
		return monthNames.starts(r.tokens, i) || piece.bare && i > p.end
	}
	return true
}

func merge(p, piece point) (point, bool) {
	if p.framed() && piece.framed() || p.hours > 0 || piece.hours > 0 || piece.tense != begun && len(p.selectors) == 0 && p.framed() {
		return p, false
	}
	if slices.ContainsFunc(piece.selectors, func(s selector) bool { return p.has(s.unit) }) {
		return p, false
	}
	if piece.framed() {
		p.frame, p.frameUnit = piece.frame, piece.frameUnit
	}
	p.selectors = slices.Concat(p.selectors, piece.selectors)
	// A half is of the year, unless there is something shorter to halve.
	halvesMonth := p.has(month) || p.frameUnit == month
	rank := func(s selector) unit {
		if s.unit == half && halvesMonth && !s.named {
			return tenDays
		}
		return s.unit
	}
	slices.SortStableFunc(p.selectors, func(a, b selector) int { return cmp.Compare(rank(b), rank(a)) })
	if p.framed() && len(p.selectors) > 0 && rank(p.selectors[0]) >= p.frameUnit {
		if p.selectors[0].named {
			return p, false // two periods side by side
		}
		p.part = vague // "the first half of last week"
	}
	if p.part != whole && piece.part != whole {
		piece.part = vague
	}
	p.part, p.tense, p.end = max(p.part, piece.part), max(p.tense, piece.tense), piece.end
	p.weak = p.bare && piece.bare || p.weak && piece.weak && !p.framed() && p.coarsest() < month
	p.bare = p.bare && piece.bare
	return p, true
}

// skipFiller skips words that add nothing: 3월달, 지난주 동안, 3월 한 달간.
func (r *periodReader) skipFiller(p point) int {
	end := p.end
	if d, ok := r.duration(end); ok && r.tokens[end].Kind == syllable && !d.vague && r.endsWord(durationEnds.skip(r.tokens, d.end)) {
		if w, ok := p.resolve(r.today); ok && run(w.from, d.unit, d.n).to.Equal(w.to) {
			end = d.end
		}
	}
	if next := periodFillers.skip(r.tokens, end); r.at(end).Glued && r.endsWord(next) || r.closes(next) && durationEnds.starts(r.tokens, end) {
		return next
	}
	return end
}

func (p point) narrow(w window) (window, bool) {
	ok := true
	for _, s := range p.selectors {
		var found bool
		w, found = s.pick(w)
		ok = ok && found
	}
	return w, ok
}

func (p point) resolve(today time.Time) (window, bool) {
	switch {
	case p.framed() || len(p.selectors) == 0:
		return p.narrow(p.frame)
	case p.tense == current:
		return p.narrow(around(today, p.selectors[0].parent(), 0))
	case p.tense == coming:
		return p.seek(today, +1, func(w window) bool { return w.from.After(today) })
	case p.tense == ended:
		return p.seek(today, -1, func(w window) bool { return !w.to.After(today) })
	}
	return p.seek(today, -1, func(w window) bool { return !w.from.After(today) })
}

// seek steps from a date through years, months or weeks to the first window that fits.
// A weekday beside a date checks it, and never moves it to another year.
func (p point) seek(from time.Time, step int, fits func(window) bool) (window, bool) {
	const longestWait = 8 // years, for February 29
	dated := p
	if p.has(day) && p.has(weekday) {
		dated.selectors = p.selectors[:len(p.selectors)-1]
	}
	for n := range longestWait + 1 {
		frame := around(from, p.selectors[0].parent(), n*step)
		w, ok := dated.narrow(frame)
		if ok && fits(w) {
			return p.narrow(frame)
		}
		if !ok && p.has(week) && fits(w) {
			break // a fifth week is not sought in other years
		}
	}
	return window{}, false
}

// resolveRange lets the end that says more place the other: "2015년 3월부터 6월까지", "Q1 to Q3 2015".
func resolveRange(left, right point, today time.Time) (first, last window, ok bool) {
	floats := func(p point) bool { return !p.framed() && p.tense == begun && len(p.selectors) > 0 }
	first, firstOK := left.resolve(today)
	last, lastOK := right.resolve(today)
	switch {
	case floats(left) && (!floats(right) || right.selectors[0].parent() > left.selectors[0].parent()):
		first, firstOK = left.seek(last.from, -1, func(w window) bool { return w.from.Before(last.to) })
	case floats(right):
		last, lastOK = right.seek(first.from, +1, func(w window) bool { return w.to.After(first.from) })
	}
	// "March 6 to March 2" is a slip, not eleven months and a bit.
	slip := left.has(month) && right.has(month) && first.from.Month() == last.from.Month() &&
		first.from.Year() != last.from.Year() && (floats(left) || floats(right))
	return first, last, firstOK && lastOK && !slip
}

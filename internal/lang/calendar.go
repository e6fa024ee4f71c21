package lang

import (
	"strconv"
	"time"
)

// unit is a stretch of the calendar. Coarser units are greater.
type unit uint8

const (
	noUnit unit = iota
	hour
	weekday // a day, counted within a week
	day
	weekPart // the weekend, or the working days
	week
	tenDays // a third of a month: 상순, 중순, 하순
	month
	quarter
	half
	year
	decade
)

const daysPerWeek = 7

var (
	monthsIn    = map[unit]int{month: 1, quarter: 3, half: 6, year: 12, decade: 120}
	lengthNames = map[int]string{1: "month", 3: "quarter", 6: "half", 12: "year"}
)

// A window is a run of whole days. Dates are midnights in UTC, where every day
// has 24 hours, and move to the caller's zone only at the end.
type window struct {
	from, to time.Time
	// months is the length of a window that was counted in months, else 0.
	months int
}

func date(y, m, d int) time.Time { return time.Date(y, time.Month(m), d, 0, 0, 0, 0, time.UTC) }

func dateOf(t time.Time) time.Time { return date(t.Year(), int(t.Month()), t.Day()) }

// startOfDay is the first instant of a date in a zone, also where daylight
// saving skips or repeats midnight. An open end stays zero.
func startOfDay(d time.Time, zone *time.Location) time.Time {
	if d.IsZero() {
		return d
	}
	t := time.Date(d.Year(), d.Month(), d.Day(), 0, 0, 0, 0, zone)
	shifted, next := t.ZoneBounds()
	if dateOf(t).Before(d) {
		return next
	}
	if earlier := shifted.Add(-time.Second); t.Equal(shifted) && dateOf(earlier).Equal(d) {
		return time.Date(d.Year(), d.Month(), d.Day(), 0, 0, 0, 0, time.FixedZone(earlier.Zone())).In(zone)
	}
	return t
}

// shift moves a date by n units. A day that the new month lacks becomes its last.
func shift(d time.Time, u unit, n int) time.Time {
	switch {
	case monthsIn[u] > 0:
		first := date(d.Year(), int(d.Month())+n*monthsIn[u], 1)
		return first.AddDate(0, 0, min(d.Day(), first.AddDate(0, 1, -1).Day())-1)
	case u == week:
		return d.AddDate(0, 0, n*daysPerWeek)
	}
	return d.AddDate(0, 0, n)
}

// run is n units from a date; a negative n runs up to it.
func run(d time.Time, u unit, n int) window {
	if n < 0 {
		return window{shift(d, u, n), d, -n * monthsIn[u]}
	}
	return window{d, shift(d, u, n), n * monthsIn[u]}
}

// around is the calendar unit that holds a date, moved by offset units.
func around(d time.Time, u unit, offset int) window {
	switch n := monthsIn[u]; {
	case n > 0:
		d = date(0, (d.Year()*12+int(d.Month())-1)/n*n+1, 1)
	case u == week:
		d = d.AddDate(0, 0, -(int(d.Weekday())+daysPerWeek-1)%daysPerWeek)
	}
	return run(shift(d, u, offset), u, 1)
}

func between(from, to time.Time) window {
	w := window{from: from, to: to}
	if from.Day() == 1 && to.Day() == 1 {
		w.months = (to.Year()-from.Year())*12 + int(to.Month()-from.Month())
	}
	return w
}

func (w window) days() int {
	const secondsPerDay = 24 * 60 * 60
	return int((w.to.Unix() - w.from.Unix()) / secondsPerDay)
}

func (w window) holds(inner window) bool { return !inner.from.Before(w.from) && !inner.to.After(w.to) }

func (w window) length() string {
	switch {
	case w.from.IsZero() || w.to.IsZero():
		return ""
	case lengthNames[w.months] != "":
		return lengthNames[w.months]
	case w.days() == 1:
		return "day"
	case w.days() == daysPerWeek:
		return "week"
	}
	return strconv.Itoa(w.days()) + "d"
}

// A selector picks a part of a longer window: the third month, the last week.
type selector struct {
	unit unit
	// index counts from 1; lastIndex counts from the end.
	index int
	// count, when set, takes so many units from the start or the end: "the first 10 days".
	count int
	// named is set when index counts within the year, as for March or Q3, whatever the window.
	named bool
}

const (
	lastIndex = -1

	workingDays, weekend = 1, 2 // indexes of weekPart
)

// parent is the unit within which the selector counts when none is given.
func (s selector) parent() unit {
	switch s.unit {
	case weekday, weekPart:
		return week
	case day, tenDays:
		return month
	}
	return year
}

// pick fails when w has no such part, or has several.
func (s selector) pick(w window) (window, bool) {
	var part window
	switch {
	case s.count > 0 && s.index == lastIndex:
		part = run(w.to, s.unit, -s.count)
	case s.count > 0:
		part = run(w.from, s.unit, s.count)
	case s.unit == week:
		return s.pickWeek(w)
	case s.parent() == week:
		return s.pickInWeek(w)
	case s.unit == tenDays:
		return splitMonth(w, s.index, 10, 3)
	case s.unit == half && w.months == 1:
		return splitMonth(w, s.index, 15, 2)
	case s.named:
		part = run(shift(around(w.from, year, 0).from, s.unit, s.index-1), s.unit, 1)
	case s.index == lastIndex:
		part = run(w.to, s.unit, -1)
	default:
		part = run(shift(w.from, s.unit, s.index-1), s.unit, 1)
	}
	return part, w.holds(part) && part.days() < w.days()
}

// pickWeek follows ISO 8601 and KS X ISO 8601: a week belongs where its Thursday falls.
func (s selector) pickWeek(w window) (window, bool) {
	const thursday = 3 // days after Monday
	part := around(w.from.AddDate(0, 0, thursday), week, s.index-1)
	if s.index == lastIndex {
		part = around(w.to.AddDate(0, 0, -1-thursday), week, 0)
	}
	return part, w.holds(run(part.from.AddDate(0, 0, thursday), day, 1))
}

func (s selector) pickInWeek(w window) (window, bool) {
	const workingDaysPerWeek = 5
	monday := around(w.from, week, 0).from
	part := run(monday.AddDate(0, 0, s.index-1), day, 1)
	switch {
	case s.unit == weekPart && s.index == weekend:
		part = run(monday.AddDate(0, 0, workingDaysPerWeek), day, daysPerWeek-workingDaysPerWeek)
	case s.unit == weekPart:
		part = run(monday, day, workingDaysPerWeek)
	}
	return part, w.days() <= daysPerWeek && w.holds(part)
}

// splitMonth cuts a month into parts of so many days; the last takes what is left.
func splitMonth(w window, index, days, parts int) (window, bool) {
	if index == lastIndex {
		index = parts
	}
	part := run(w.from.AddDate(0, 0, (index-1)*days), day, days)
	if index == parts {
		part.to = w.to
	}
	return part, w.months == 1 && index <= parts
}

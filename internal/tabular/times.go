package tabular

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The orders of year, month and day that a column may be stated to use.
// A date that starts with a four-digit year is read alike under all of them.
const (
	YearFirst  = "ymd"
	DayFirst   = "dmy"
	MonthFirst = "mdy"
)

var (
	weekday = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |\(([월화수목금토일]|mon|tue|wed|thu|fri|sat|sun)\)|[월화수목금토일]요일`)

	// Each shape captures three fields and then the rest, which is the time of day.
	compactDate = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)(t.*| .*|\d{6}|)$`)
	koreanDate  = regexp.MustCompile(`^(\d{4}|\d\d) ?년 ?(\d\d?) ?월 ?(\d\d?) ?일(.*)$`)
	numericDate = regexp.MustCompile(`^(\d{4}|\d\d?) ?[-./] ?(\d\d?) ?[-./] ?(\d{4}|\d\d?)\.?([t, ].*|)$`)
	dayMonth    = regexp.MustCompile(`^(\d{4}|\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})[-/., ]*(\d{4}|\d\d?)([t, ].*|)$`)
	monthDay    = regexp.MustCompile(`^([a-z]{3,9})[-/. ]+(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)([, ].*|)$`)

	// clockShape captures half of day, hour, minute, second, fraction, half of day, zone and offset.
	clockShape = regexp.MustCompile(`^(오전|오후|am|pm)? ?(\d\d?)(?:[:시] ?(\d\d?)?(?:[:분] ?(?:(\d\d?)(?:[.,](\d{1,9}))?초?)?)?)?` +
		` ?([ap]m|[ap]\.m\.)? ?([a-z]{1,3})? ?([-+]\d\d?(?::?\d\d)?)?(?:\[[a-z_/]+\])?$`)
	compactClock = regexp.MustCompile(`^(\d\d)(\d\d)(\d\d)`)
)

// Times reads a column of dates and times, with the zero time for a cell that
// has no value. Those with no offset are in the zone. Order is [YearFirst],
// [DayFirst], [MonthFirst], or empty for the column to show. The error is a [*CellError].
func Times(cells []string, zone *time.Location, order string) ([]time.Time, error) {
	return convention[time.Time]{
		noun: "a date such as 2026-03-09 or 2026-03-09 14:00", key: "date_order",
		choices: []string{YearFirst, DayFirst, MonthFirst},
		read:    func(cell, order string) (time.Time, bool) { return readTime(cell, zone, order) },
		same:    time.Time.Equal,
	}.settle(cells, order)
}

func readTime(cell string, zone *time.Location, order string) (time.Time, bool) {
	if t, ok := readISO(cell, zone); ok {
		return t, true
	}
	if absent(cell) {
		return time.Time{}, true
	}
	cell = weekday.ReplaceAllString(strings.ToLower(plain(cell)), " ")
	date, rest, ok := readDate(strings.Join(strings.Fields(cell), " "), order)
	if !ok {
		return time.Time{}, false
	}
	return atClock(date, strings.TrimPrefix(strings.TrimLeft(rest, "t, "), "at "), zone)
}

// readISO is the fast path for what programs write.
func readISO(cell string, zone *time.Location) (time.Time, bool) {
	layout := time.RFC3339
	switch {
	case len(cell) < len(time.DateOnly) || cell[4] != '-':
		return time.Time{}, false
	case len(cell) == len(time.DateOnly):
		layout = time.DateOnly
	case cell[10] == ' ':
		layout = time.DateTime
	case !strings.ContainsAny(cell[10:], "Z+-"):
		layout = "2006-01-02T15:04:05"
	}
	t, err := time.ParseInLocation(layout, cell, zone)
	return t, err == nil
}

// readDate returns the date that text starts with, at midnight UTC, and the text after it.
func readDate(text, order string) (date time.Time, rest string, ok bool) {
	for _, shape := range []*regexp.Regexp{numericDate, koreanDate, compactDate, dayMonth, monthDay} {
		parts := shape.FindStringSubmatch(text)
		switch {
		case parts == nil:
			continue
		case len(parts[1]) == 4 && shape != monthDay || shape == koreanDate:
			order = YearFirst
		case shape == monthDay:
			order = MonthFirst
		case shape == dayMonth:
			order = DayFirst
		}
		field := func(letter string) string { return parts[1+strings.Index(order, letter)] }
		date, ok = calendarDate(field("y"), field("m"), field("d"))
		return date, parts[4], ok
	}
	return time.Time{}, "", false
}

func calendarDate(yearText, monthText, dayText string) (time.Time, bool) {
	year, month, day := number(yearText), number(monthText), number(dayText)
	if !isDigits(monthText) {
		month = 1 + slices.IndexFunc(monthNames, func(name string) bool { return strings.HasPrefix(name, monthText) })
	}
	if len(yearText) == 2 { // As POSIX has it: 69 is 1969, and 68 is 2068.
		year = 1969 + (year+31)%100
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return date, year >= 1000 && len(dayText) <= 2 && int(date.Month()) == month && date.Day() == day
}

// atClock returns the date at a time of day, which may be empty.
func atClock(date time.Time, clock string, zone *time.Location) (time.Time, bool) {
	year, month, day := date.Date()
	if clock == "" {
		return time.Date(year, month, day, 0, 0, 0, 0, zone), true
	}
	parts := clockShape.FindStringSubmatch(compactClock.ReplaceAllString(clock, "$1:$2:$3"))
	if parts == nil || parts[3]+parts[1]+parts[6] == "" && !strings.Contains(clock, "시") { // A bare number is no hour.
		return time.Time{}, false
	}
	hour, minute, second := number(parts[2]), number(parts[3]), number(parts[4])
	nanos := number((parts[5] + "000000000")[:9])
	if half := parts[1] + parts[6]; half != "" {
		added, known := halfDays[half]
		if !known || hour > 12 && added == 0 || hour > 23 {
			return time.Time{}, false
		}
		hour = hour%12 + added
	}
	zone, ok := statedZone(parts[7], parts[8], zone)
	if !ok || hour > 23 || minute > 59 || second > 59 {
		return time.Time{}, false
	}
	return time.Date(year, month, day, hour, minute, second, nanos, zone), true
}

// statedZone returns the zone of an abbreviation, an offset or both ("gmt+9"), else the fallback.
func statedZone(name, offset string, fallback *time.Location) (*time.Location, bool) {
	hours, known := zoneHours[name]
	switch {
	case name == "" && offset == "":
		return fallback, true
	case offset == "":
		return time.FixedZone("", hours*3600), known
	case name != "" && (!known || hours != 0):
		return nil, false
	}
	digits := strings.ReplaceAll(offset[1:], ":", "")
	if len(digits) <= 2 {
		digits += "00"
	}
	hours, minutes := number(digits)/100, number(digits)%100
	seconds := hours*3600 + minutes*60
	if offset[0] == '-' {
		seconds = -seconds
	}
	return time.FixedZone("", seconds), hours <= 14 && minutes <= 59
}

// number reads digits that a pattern has matched; none are zero.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

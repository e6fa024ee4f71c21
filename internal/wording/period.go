package wording

import (
	"strings"
	"time"

	"grounder/query"
)

func (s Values) day(moment time.Time) string {
	return moment.In(s.ontology.Zone).Format(s.pick(dayLayout))
}

// period always gives the dates, so that the user can see how "last week" was read.
func (s Values) period(p query.Period) string {
	start, end := p.Start.In(s.ontology.Zone), p.End.In(s.ontology.Zone)
	last := end.Add(-time.Nanosecond)
	switch {
	case p.Start.IsZero() && p.End.IsZero():
		return s.Say(inUnit, s.Quote(p.Text))
	case p.Start.IsZero():
		return s.Say(untilDay, s.day(last))
	case p.End.IsZero():
		return s.Say(sinceDay, s.day(start))
	}
	dates, preposition := s.dates(start, end, last)
	if said := strings.ToLower(p.Text); s.relative(said) {
		return s.Say(aside, said, dates)
	}
	return s.Say(preposition, dates)
}

func (s Values) dates(start, end, last time.Time) (string, Phrase) {
	switch {
	case start.YearDay() == 1 && end.Equal(start.AddDate(1, 0, 0)):
		return start.Format(s.pick(yearLayout)), inUnit
	case start.Day() == 1 && end.Equal(start.AddDate(0, 1, 0)):
		return start.Format(s.pick(monthLayout)), inUnit
	case s.day(start) == s.day(last):
		return s.day(start), onDay
	case start.Year() != last.Year():
		return s.Say(dayRange, s.day(start), s.day(last)), fromDay
	case s.korean():
		return s.Say(dayRange, s.day(start), last.Format(s.pick(shortDayLayout))), fromDay
	default:
		return s.Say(dayRange, start.Format(s.pick(shortDayLayout)), s.day(last)), fromDay
	}
}

// relative reports whether the user's words for a period are worth repeating beside its dates.
func (s Values) relative(said string) bool {
	opening, _, _ := strings.Cut(said, " ")
	for _, word := range strings.Fields(s.pick(relativeOpenings)) {
		if opening == word || s.korean() && strings.HasPrefix(opening, word) {
			return true
		}
	}
	return false
}

package resolve

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/query"
)

var (
	dayKey     = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
	bucketKeys = map[query.Bucket]*regexp.Regexp{
		query.Day: dayKey, query.Week: dayKey,
		query.Month: regexp.MustCompile(`^\d{4}-\d\d$`), query.Quarter: regexp.MustCompile(`^\d{4}-Q[1-4]$`), query.Year: regexp.MustCompile(`^\d{4}$`),
	}
	// instantLayouts are RFC 3339, and a time of day in the domain's zone.
	instantLayouts = []string{time.RFC3339Nano, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", "2006-01-02 15:04"}
)

// stretch is a period, end exclusive. An instant starts and ends at once.
type stretch struct{ start, end time.Time }

func (s stretch) isInstant() bool { return s.start.Equal(s.end) }

func instant(t time.Time) query.Value { return query.Text(t.Format(time.RFC3339Nano)) }

// stretchOf reads words as one period. Any word that is not part of it is a fault.
func (b *binder) stretchOf(words string, at place) (stretch, bool) {
	normal := strings.TrimSpace(text.Normalize(words).Text)
	for bucket, key := range bucketKeys {
		if bucket != query.Week && key.MatchString(strings.ToUpper(normal)) {
			if found, ok := bucketStretch(bucket, strings.ToUpper(normal), b.schema.Zone); ok {
				return found, true
			}
		}
	}
	if fiscal, worded := lang.Fiscal(normal, b.now, b.schema.FiscalYearStarts); worded {
		switch {
		case b.schema.FiscalYearStarts == 0:
			return stretch{}, b.fault(at, words, "%q is fiscal, and the ontology has no fiscal_year_starts", words)
		case !fiscal.Invalid:
			return stretch{fiscal.From, fiscal.To}, true
		}
	}
	if periods := lang.Periods(normal, b.now); len(periods) == 1 && !periods[0].Invalid {
		if p := periods[0]; lang.OnlyFramesPeriod(normal[:p.Start] + " " + normal[p.End:]) {
			return stretch{p.From, p.To}, true
		}
	}
	return stretch{}, b.fault(at, words, `%q is not one exact period; write it as "2025-03-09", "2025-03", "2025-Q1", "2025", "last week" or "from 2024 to 2025"`, words)
}

// bucketStretch returns the time that a bucket's key stands for.
func bucketStretch(bucket query.Bucket, key string, zone *time.Location) (stretch, bool) {
	const monthsInQuarter, daysInWeek = 3, 7
	year, quarter, _ := strings.Cut(key, "-Q")
	start, err := time.ParseInLocation(time.DateOnly[:min(len(year), len(time.DateOnly))], year, zone)
	if n, _ := strconv.Atoi(quarter); n > 0 {
		start = start.AddDate(0, (n-1)*monthsInQuarter, 0)
	}
	length := map[query.Bucket]struct{ years, months, days int }{
		query.Day: {days: 1}, query.Week: {days: daysInWeek}, query.Month: {months: 1}, query.Quarter: {months: monthsInQuarter}, query.Year: {years: 1},
	}[bucket]
	return stretch{start, start.AddDate(length.years, length.months, length.days)}, err == nil
}

func (b *binder) during(s scope, p query.Period, at place) (query.Cond, bool) {
	if p.Start.IsZero() && p.End.IsZero() {
		found, ok := b.stretchOf(p.Text, at.key("text"))
		if !ok {
			return query.Cond{}, false
		}
		p.Start, p.End = found.start, found.end
	}
	if !p.End.IsZero() && !p.Start.Before(p.End) {
		return query.Cond{}, b.fault(at.key("end"), p.Text, "a period ends after it starts, and its end is exclusive")
	}
	if b.plan.Period == nil && !strings.HasSuffix(at.pointer, "/not/during") {
		b.plan.Period = &request.Period{Text: p.Text, Start: p.Start, End: p.End}
	}
	if s.typ == "" {
		return query.Cond{During: &p}, true
	}
	property := p.Field
	if property == "" {
		own, ok := b.timeField(s, p.Text, at.key("field"))
		if property = own; !ok || !b.binding {
			return query.Cond{During: &p}, ok
		}
	}
	c, ok := b.column(s, query.Column{Field: property}, query.Value{}, at)
	switch {
	case !ok || c.kind == openKind:
		return query.Cond{During: &p}, ok
	case c.kind != dateKind || c.IsFigure():
		return query.Cond{}, b.fault(at.key("field"), cmp.Or(p.Text, p.Field), "a period tests a date, and %s is %s: use compare", p.Field, c.kind)
	}
	return inside(c, p), true
}

// inside returns the condition that a date lies in a period.
func inside(c column, p query.Period) query.Cond {
	if !c.field.edge && !c.IsFigure() {
		p.Field = c.Field
		if steps := slices.Clone(c.Via); len(steps) > 0 {
			last := &steps[len(steps)-1]
			last.Where = append(slices.Clip(last.Where), query.Cond{During: &p})
			return has(steps)
		}
		return query.Cond{During: &p}
	}
	from, until := query.Compare{Column: c.Column, Op: query.AtLeast, Value: instant(p.Start)}, query.Compare{Column: c.Column, Op: query.Below, Value: instant(p.End)}
	switch {
	case p.End.IsZero():
		return query.Cond{Compare: &from}
	case p.Start.IsZero():
		return query.Cond{Compare: &until}
	case len(c.Via) == 0 || c.IsFigure():
		return allOf([]query.Cond{{Compare: &from}, {Compare: &until}})
	}
	// Of several values along a path, one must meet both ends.
	return query.Cond{Compare: &query.Compare{Column: c.Column, Op: query.Between, Values: []query.Value{from.Value, instant(p.End.Add(-time.Nanosecond))}}}
}

func (b *binder) moment(value query.Value, at place) (stretch, bool) {
	for _, layout := range instantLayouts {
		if t, err := time.ParseInLocation(layout, value.String(), b.schema.Zone); err == nil {
			return stretch{t, t}, true
		}
	}
	return b.stretchOf(value.String(), at)
}

// dated compares a date with instants or periods. To be after a period is to be past its end, and to equal it is to lie within it.
func (b *binder) dated(s scope, c column, test query.Compare, placeOf func(int) place) (query.Cond, bool) {
	values := valuesOf(test)
	var moments []stretch
	for i, value := range values {
		if moment, ok := b.moment(value, placeOf(i)); ok {
			moments = append(moments, moment)
		}
	}
	if len(moments) < len(values) {
		return query.Cond{}, false
	}
	if !slices.ContainsFunc(moments, func(m stretch) bool { return !m.isInstant() }) {
		return withValues(test, lists.Map(moments, func(m stretch) query.Value { return instant(m.start) })), true
	}
	if s.of != nil && !c.IsFigure() {
		return query.Cond{}, b.fault(placeOf(0), values[0].String(), "a period of the members goes in of.where")
	}
	for i, m := range moments {
		if m.isInstant() {
			moments[i].end = m.end.Add(time.Nanosecond)
		}
	}
	var p query.Period
	switch first := moments[0]; test.Op {
	case query.Above:
		p.Start = first.end
	case query.AtLeast:
		p.Start = first.start
	case query.Below:
		p.End = first.start
	case query.AtMost:
		p.End = first.end
	case query.Between:
		p.Start, p.End = first.start, moments[1].end
	default:
		var conds []query.Cond
		for i, m := range moments {
			conds = append(conds, inside(c, query.Period{Text: values[i].String(), Start: m.start, End: m.end}))
		}
		if excludes(test.Op) {
			return not(anyOf(conds)), true
		}
		return anyOf(conds), true
	}
	if p.Start.IsZero() && p.End.IsZero() || !p.End.IsZero() && !p.Start.Before(p.End) {
		return query.Cond{}, b.fault(placeOf(0), values[0].String(), "no date is %s %q", test.Op, values[len(values)-1])
	}
	return inside(c, p), true
}

// Length names how long a period is: "day", "week", "month", "quarter", "half" or
// "year", else a count such as "10d" or "24h". It is empty for an open end.
func Length(start, end time.Time, zone *time.Location) string {
	const hoursInDay, daysInWeek = 24, 7
	if start.IsZero() || end.IsZero() {
		return ""
	}
	start, end = start.In(zone), end.In(zone)
	if h, m, _ := end.Clock(); m > 0 || h > 1 { // A day may start at one, where clocks skip midnight.
		return strconv.Itoa(int(end.Sub(start).Hours())) + "h"
	}
	for months, name := range map[int]string{1: "month", 3: "quarter", 6: "half", 12: "year"} {
		if start.AddDate(0, months, 0).Equal(end) {
			return name
		}
	}
	days := int(end.Sub(start).Round(hoursInDay*time.Hour).Hours()) / hoursInDay
	return cmp.Or(map[int]string{1: "day", daysInWeek: "week"}[days], strconv.Itoa(days)+"d")
}

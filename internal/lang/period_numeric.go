package lang

import (
	"strconv"
	"strings"
)

// numericDate reads a date in digits: 2016-11-07, 2016. 11. 7., 11/7/2016, 2016/11, 3/2015, 3/2.
func (r *periodReader) numericDate(i int) (point, bool) {
	fields, separator := r.dateFields(i)
	if len(fields) == 0 {
		return point{}, false
	}
	end := i + 2*len(fields) - 1
	y, m, d, ok := r.assignFields(fields, separator)
	if !ok || len(fields) < 3 && (r.measuredDate(i, end) || unitsAfterNumber.starts(r.tokens, i+1)) {
		return point{}, false
	}
	if separator == "." && len(fields) == 3 && r.at(end).Text == "." && r.at(end).Glued && end+1 < len(r.tokens) && r.tokens[end+1].Kind != letters {
		end++
	}
	p := point{end: end}
	if y != absent {
		p = inYear(y, end)
	}
	p.selectors = []selector{{unit: month, index: m, named: true}}
	if d != absent {
		p.selectors = append(p.selectors, selector{unit: day, index: d})
	}
	// These are as often a code, a fraction or a decimal.
	p.weak = len(fields) == 1 || y == absent && m < d && d <= 4
	if y == absent && separator != "/" {
		// 3.6 is a date only where it ends a range such as 2026.3.2~3.6.
		return p, rangeLinks.starts(r.tokens, i-1) && r.at(i-3).Text == separator && r.at(i-5).Text == separator
	}
	return p, true
}

func (r *periodReader) measuredDate(i, end int) bool {
	return r.measured(end-1, end) || currencySigns.ends(r.tokens, i) || opsBefore.ends(r.tokens, i) && !boundsBefore.ends(r.tokens, i)
}

// dateFields reads up to three runs of digits with one kind of separator between them.
func (r *periodReader) dateFields(i int) (fields []string, separator string) {
	if r.at(i).Kind != digits {
		return nil, ""
	}
	fields, separator = []string{r.tokens[i].Text}, r.at(i+1).Text
	if !r.at(i + 1).IsOneOf("-/.") {
		return fields, ""
	}
	spaced := separator == "." && len(fields[0]) == 4 && r.at(i+3).Text == "." // 2016. 11. 7.
	for at := i + 1; len(fields) < 3 && r.at(at).Text == separator && r.at(at+1).Kind == digits; at += 2 {
		if !r.tokens[at].Glued || !r.tokens[at+1].Glued && !spaced {
			break
		}
		fields = append(fields, r.tokens[at+1].Text)
	}
	return fields, separator
}

const absent = -1

// assignFields says which field is which. Where the digits leave it open,
// slashes and dashes put the month first and dots the day.
func (r *periodReader) assignFields(fields []string, separator string) (y, m, d int, ok bool) {
	var shape string
	var n [3]int
	for i, field := range fields {
		n[i], _ = strconv.Atoi(field) // a run too long for an int has no shape below
		shape += fieldShapes[len(field)]
	}
	if len(shape) != len(fields) {
		return 0, 0, 0, false
	}
	switch shape {
	case "D":
		y, m, d = n[0]/10000, n[0]/100%100, n[0]%100
	case "Ynn":
		// Month 13 is reported as an impossible date rather than passed over.
		return n[0], n[1], n[2], firstBareYear <= n[0] && n[0] <= lastBareYear
	case "nnY", "nnn":
		y, m, d = n[2], n[0], n[1]
		if shape == "nnn" && separator != "/" { // 26.03.02
			y, m, d = r.fullYear(n[0]), n[1], n[2]
			return y, m, d, len(strings.Join(fields, "")) == 6 && isMonthAndDay(m, d)
		}
		if shape == "nnn" {
			y = r.fullYear(y)
		}
		if m > 12 || separator == "." && d <= 12 {
			m, d = d, m
		}
	case "Yn":
		y, m, d = n[0], n[1], absent
	case "nY":
		y, m, d = n[1], n[0], absent
	case "nn":
		return absent, n[0], n[1], isMonthAndDay(n[0], n[1])
	}
	return y, m, d, firstBareYear <= y && y <= lastBareYear && (isMonthAndDay(m, d) || d == absent && isMonthAndDay(m, 1))
}

// fieldShapes names a field by its count of digits: a small number, a year, a whole date.
var fieldShapes = map[int]string{1: "n", 2: "n", 4: "Y", 8: "D"}

func isMonthAndDay(m, d int) bool { return 1 <= m && m <= 12 && 1 <= d && d <= 31 }

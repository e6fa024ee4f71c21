package lang

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/internal/text"
)

// This file reads the few words that a question written as data may hold.

var (
	fiscalMarks = regexp.MustCompile(`\bfy\b|\bfy\d|fiscal|financial (year|quarter)|회계`)
	// fiscalPeriod takes a quarter or half on either side of a year that is numbered or relative.
	fiscalPeriod = regexp.MustCompile(`^(?:in |during |for )?(?:the )?(?:([qh][1-4]) (?:of )?)?` +
		`(?:(?:fy|fiscal(?: year)?|financial year) ?'?(\d{4}|\d{2})|(\d{4})년? ?회계 ?[연년]도|` +
		`(this|current|last|previous|next|이번|올해|지난|작년|다음) ?(?:(?:fiscal|financial) (year|quarter)|fy|회계 ?(?:[연년]도|(분기))))` +
		`(?:[ -]?([qh][1-4]|[1-4]분기|[상하]반기))?$`)
	fiscalShifts = map[string]int{"last": -1, "previous": -1, "지난": -1, "작년": -1, "next": 1, "다음": 1}
	fiscalParts  = strings.NewReplacer("상반기", "h1", "하반기", "h2", "1분기", "q1", "2분기", "q2", "3분기", "q3", "4분기", "q4")

	periodFrames = newPhrases("in, during, on, for, of, the, within, over, from, 에, 의, 동안, 중, 에서, 은, 는, 엔, 만, 요")
)

// Fiscal reports whether s is worded as a fiscal period and, given the month in which that year starts, reads all of s as one.
// "FY2026" is the year that ends in 2026, and "2026 회계연도" the one that starts in it, as each is used.
func Fiscal(s string, now time.Time, starts time.Month) (p Period, worded bool) {
	const monthsInYear, century = 12, 2000
	s = strings.ToLower(s)
	found := fiscalPeriod.FindStringSubmatch(s)
	if found == nil || starts == 0 {
		return Period{Invalid: true}, fiscalMarks.MatchString(s)
	}
	part, ending, starting, relative, quarterly := fiscalParts.Replace(found[1]+found[7]), found[2], found[3], found[4], found[5] == "quarter" || found[6] != ""
	year, _ := strconv.Atoi(ending + starting)
	if len(ending) == 2 {
		year += century
	}
	if ending != "" && starts != time.January {
		year--
	}
	first, months := time.Date(year, starts, 1, 0, 0, 0, 0, now.Location()), monthsInYear
	if relative != "" {
		if quarterly {
			months = 3
		}
		elapsed := (int(now.Month()-starts) + monthsInYear) % months
		first = time.Date(now.Year(), now.Month()+time.Month(fiscalShifts[relative]*months-elapsed), 1, 0, 0, 0, 0, now.Location())
	}
	if part != "" {
		months = map[byte]int{'q': 3, 'h': 6}[part[0]]
		offset := int(part[1]-'1') * months
		if quarterly || len(part) > 2 || offset >= monthsInYear {
			return Period{Invalid: true}, true
		}
		first = first.AddDate(0, offset, 0)
	}
	return Period{Span: Span{End: len(s)}, From: first, To: first.AddDate(0, months, 0), Length: lengthNames[months]}, true
}

// OnlyFramesPeriod reports whether s is no more than the prepositions and particles that stand around a period.
func OnlyFramesPeriod(s string) bool {
	ts := tokenize(s).withoutMarks()
	for i := 0; i < len(ts); i = periodFrames.skip(ts, i) {
		if !periodFrames.starts(ts, i) {
			return false
		}
	}
	return true
}

// Lessens reports whether a vague word sets an upper bound, as "few" and "cheap" do.
func Lessens(word string) bool {
	word = strings.ToLower(strings.TrimSpace(word))
	return slices.ContainsFunc(lessening, func(low string) bool { return word == low || text.HasHangul(low) && strings.HasPrefix(word, low) })
}

var lessening = strings.Split("few,a few,only a few,very few,hardly any,a small number of,a low number of,rarely,seldom,low,small,tiny,cheap,inexpensive,short,light,young,slow,poor,bad,"+
	"적,드물,드문,별로 없,거의 없,낮,작,소액,싼,싸,저렴,저가,짧,가벼,나쁜,어린,젊", ",")

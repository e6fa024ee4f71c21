package tabular

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
)

var seoul = time.FixedZone("KST", 9*3600)

// outcome shows a column's values, or the index and cause of its fault.
func outcome[T any](values []T, err error) string {
	if bad, ok := errors.AsType[*CellError](err); ok {
		return fmt.Sprintf("%d: %s", bad.Index, bad.Cause)
	}
	return fmt.Sprint(values)
}

func TestNumbers(t *testing.T) {
	for _, test := range [][3]string{
		{"1|-2.5||N/A|+3|.5|1e3|１２", "", "[1 -2.5 NaN NaN 3 0.5 1000 12]"},
		{"1,234|1,234.5", "", "[1234 1234.5]"},
		{"1.234|2,5", "", "[1234 2.5]"},
		{"1.234|0.125", "", "[1.234 0.125]"},
		{"1 234,5|1\u202f000|1'234", "", "[1234.5 1000 1234]"},
		{"1,23,456", "", "[123456]"},
		{`₩89,000|720,000원|KRW 5|\1,000|￦7|0`, "", "[89000 720000 5 1000 7 0]"},
		{"($1,200.50)|-$3|$-4|5-|−6|$ -", "", "[-1200.5 -3 -4 -5 -6 0]"},
		{"1.234,50 €", "", "[1234.5]"},
		{"15%|2.5 %", "", "[15 2.5]"},
		{"1.234", "comma", "[1234]"},
		{"1.234", "point", "[1.234]"},
		{"7|1,234", "", "1: \"1,234\" can be read in more than one way, and its column does not show which; state `decimal: point` or `decimal: comma` in the ontology"},
		{"1.5|2,5", "", "1: \"2,5\" needs `decimal: comma`, which the cells above it do not fit; write the column one way"},
		{"1.5", "comma", "0: \"1.5\" does not fit `decimal: comma`"},
		{"$5|6|€7", "", `2: "€7" and "$5" above it are in different units`},
		{"0.5|50%", "", `1: "50%" and "0.5" above it are in different units`},
	} {
		if got := outcome(Numbers(strings.Split(test[0], "|"), test[1])); got != test[2] {
			t.Errorf("%s: got %s, want %s", test[0], got, test[2])
		}
	}
	for _, cell := range []string{"1,23,4", "1.2.3", "3만", "5k", "1-2", "--5", "Inf", "0x10", "1e999", "12 34", "(5"} {
		if got, want := outcome(Numbers([]string{cell}, "")), fmt.Sprintf("0: %q is not a number", cell); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSpellingsOfATime(t *testing.T) {
	for want, cells := range map[time.Time][]string{
		time.Date(2026, 3, 9, 0, 0, 0, 0, seoul): {
			"2026-03-09", "2026/3/9", "2026.03.09.", "2026년 3월 9일", "26년3월9일", "2026년 3월 9일 월요일", "2026-03-09 (월)", "20260309",
			"9 March 2026", "Monday, March 9th, 2026", "09-Mar-26", "2026-Mar-09", "2026. 3. 9. 오전 12:00", "2026-03-09 00:00:00.000",
		},
		time.Date(2026, 3, 9, 14, 0, 0, 0, seoul): {
			"2026.03.09 14:00", "2026. 3. 9. 오후 2:00", "2026-03-09 오후 2:00:00", "2026년 3월 9일 오후 2시", "2026년 3월 9일 14시 00분",
			"2026-03-09T14:00", "2026-03-09T05:00:00Z", "2026-03-09 14:00:00+09", "2026-03-09 00:00:00 -0500", "2026-03-09 05:00 UTC",
			"Mar 9, 2026 at 2:00\u202fPM", "20260309140000", "20260309T050000Z", "2026-03-09T14:00+09:00[Asia/Seoul]", "Mon, 09 Mar 2026 05:00:00 GMT",
		},
		{}: {"", "NULL", "0000-00-00"},
	} {
		for _, cell := range cells {
			if got, err := Times([]string{cell}, seoul, ""); err != nil || !got[0].Equal(want) {
				t.Errorf("%q: got %v, %v, want %v", cell, got, err, want)
			}
		}
	}
	for _, cell := range []string{"2026-02-30", "2026-13-01", "2026-03", "46090", "2026-03-09 25:00", "2026-03-09 14:00 EST", "2026-03-09 오전 14:00", "9 Foo 2026", "2026-03-09 14"} {
		if got := outcome(Times([]string{cell}, seoul, "")); !strings.Contains(got, "is not a date") {
			t.Errorf("%q: got %s", cell, got)
		}
	}
}

func TestDateOrderIsSettledByTheColumn(t *testing.T) {
	for _, test := range [][3]string{
		{"01/02/2026|13/02/2026", "", "[2026-02-01 2026-02-13]"},
		{"01/02/2026|02/13/2026", "", "[2026-01-02 2026-02-13]"},
		{"03/03/2026", "", "[2026-03-03]"},
		{"01/02/2026|2026-05-06", "dmy", "[2026-02-01 2026-05-06]"},
		{"26.03.09|99.01.02", "", "[2026-03-09 1999-01-02]"},
		{"03/03/2026|01/02/2026", "", "1: \"01/02/2026\" can be read in more than one way, and its column does not show which; state `date_order: dmy` or `date_order: mdy` in the ontology"},
		{"13/02/2026|02/13/2026", "", "1: \"02/13/2026\" needs `date_order: mdy`, which the cells above it do not fit; write the column one way"},
	} {
		times, err := Times(strings.Split(test[0], "|"), seoul, test[1])
		var dates []string
		for _, at := range times {
			dates = append(dates, at.Format(time.DateOnly))
		}
		if got := outcome(dates, err); got != test[2] {
			t.Errorf("%s: got %s, want %s", test[0], got, test[2])
		}
	}
}

// Whatever is read must read the same when written plainly.
func FuzzColumns(f *testing.F) {
	for _, seed := range []string{"(₩1,234)", "1.234,5e3 €", "2026. 3. 9. 오후 2:00", "Mar 9th, 26 2pm gmt+9", "원"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		if numbers, err := Numbers([]string{cell}, ""); err == nil && !math.IsNaN(numbers[0]) {
			if again, err := Numbers([]string{fmt.Sprint(numbers[0])}, DecimalPoint); err != nil || again[0] != numbers[0] {
				t.Fatalf("%q is %v, and then %v: %v", cell, numbers, again, err)
			}
		}
		if times, err := Times([]string{cell}, seoul, ""); err == nil && !times[0].IsZero() {
			if again, err := Times([]string{times[0].Format(time.RFC3339Nano)}, seoul, ""); err != nil || !again[0].Equal(times[0]) {
				t.Fatalf("%q is %v, and then %v: %v", cell, times, again, err)
			}
		}
	})
}

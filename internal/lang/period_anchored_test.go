package lang_test

import (
	"testing"
	"time"

	"grounder/internal/lang"
)

func TestPeriodsAfter(t *testing.T) {
	now := time.Date(2024, 5, 15, 10, 0, 0, 0, time.UTC)
	// want is the first day and the day after the last, or "" for a period that is not guessed.
	tests := []struct{ earlier, said, want string }{
		{"last week", "the week before", "2024-04-29 2024-05-06"},
		{"last week", "the week before last", "2024-04-29 2024-05-06"},
		{"최근 7일", "그 전주", "2024-05-02 2024-05-09"},
		{"지난주", "그 전은?", "2024-04-29 2024-05-06"},
		{"March", "the previous period", "2024-02-01 2024-03-01"},
		{"", "그 전은?", ""},
		{"3월", "전달은?", "2024-02-01 2024-03-01"},
		{"3월", "지난달은?", "2024-04-01 2024-05-01"},
		{"3월", "작년 같은 기간", "2023-03-01 2023-04-01"},
		{"3월", "12월은?", "2023-12-01 2024-01-01"},
		{"3월", "그 전날", ""},
		{"3월 2일", "그 다음날", "2024-03-03 2024-03-04"},
		{"3월 2일", "그 달", "2024-03-01 2024-04-01"},
		{"in 2022", "in Q1", "2022-01-01 2022-04-01"},
		{"in March 2022", "from April to June", "2022-04-01 2022-07-01"},
		{"this year", "in December", "2023-12-01 2024-01-01"},
		{"since March", "the same period", ""},
		{"", "그 전주", ""},
		{"", "어제오늘", "2024-05-14 2024-05-16"},
		{"", "지난주 말고", "2024-05-06 2024-05-13"},
	}
	for _, test := range tests {
		anchor := lang.Anchor{Text: test.earlier, Continued: true}
		for _, earlier := range lang.Periods(test.earlier, now) {
			anchor.From, anchor.To = earlier.From, earlier.To
		}
		periods := lang.PeriodsAfter(test.said, now, anchor)
		if len(periods) != 1 {
			t.Fatalf("%q holds %d periods, want 1", test.said, len(periods))
		}
		got := ""
		if p := periods[0]; !p.Invalid {
			got = p.From.Format(time.DateOnly) + " " + p.To.Format(time.DateOnly)
		}
		if got != test.want {
			t.Errorf("%q after %q is %q, want %q", test.said, test.earlier, got, test.want)
		}
	}
}

package lang_test

import (
	"testing"
	"time"

	"grounder/internal/lang"
)

func TestFiscal(t *testing.T) {
	now := time.Date(2026, time.March, 18, 10, 0, 0, 0, time.UTC)
	for words, want := range map[string]string{
		"FY2026":              "2025-04 2026-04",
		"FY26 Q4":             "2026-01 2026-04",
		"H2 of fiscal 2025":   "2024-10 2025-04",
		"this fiscal year":    "2025-04 2026-04",
		"last fiscal year":    "2024-04 2025-04",
		"last fiscal quarter": "2025-10 2026-01",
		"2025 회계연도 1분기":       "2025-04 2025-07",
		"다음 회계연도 상반기":         "2026-04 2026-10",
		"FY26 H3":             "invalid",
		"early fiscal 2025":   "invalid",
		"last year":           "not fiscal",
	} {
		p, worded := lang.Fiscal(words, now, time.April)
		got := p.From.Format("2006-01") + " " + p.To.Format("2006-01")
		if !worded {
			got = "not fiscal"
		} else if p.Invalid {
			got = "invalid"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", words, got, want)
		}
	}
}

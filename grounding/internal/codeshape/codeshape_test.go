package codeshape_test

import (
	"slices"
	"testing"

	"grounder/grounding/internal/codeshape"
)

var sample = []string{"ORD-1001", "ORD-1002", "ORD-1003-B", "Ret/2024/0007", "a7f3c9e1-0b2d", "#551"}

func TestSpellings(t *testing.T) {
	shapes := codeshape.Learn(sample)
	for typed, want := range map[string]string{
		"ord 1002":      "ORD-1002",
		"ｏｒｄ1002":       "ORD-1002",
		"ord100234":     "ORD-100234",
		"ord1009c":      "ORD-1009-C",
		"RET 2025 0012": "Ret/2025/0012",
		"B8E4D0F21C3E":  "b8e4d0f2-1c3e",
		"552":           "#552",
		"new_shape.1":   "NEW_SHAPE.1",
	} {
		if got := shapes.Spellings(typed); !slices.Contains(got, want) {
			t.Errorf("Spellings(%q) = %q, which lacks %q", typed, got, want)
		}
	}
	if got := shapes.Spellings(" - "); got != nil {
		t.Errorf("separators alone are spelt %q", got)
	}
}

func TestFit(t *testing.T) {
	shapes := codeshape.Learn(sample)
	for typed, want := range map[string]bool{"ord 1099": true, "ORD-1099-a": true, "553": true, "top 1000": false, "ord 7": false, "ord": false, "": false} {
		if got := shapes.Fit(typed); got != want {
			t.Errorf("Fit(%q) = %v", typed, got)
		}
	}
}

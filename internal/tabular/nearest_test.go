package tabular

import (
	"slices"
	"testing"
)

func TestNearestKey(t *testing.T) {
	keys := []string{"Loom Pro", "Spindle", "007", "ORD-1001", "Carter", "Barter"}
	for cell, want := range map[string]string{
		"LoomPro": "Loom Pro", "loom-pro": "Loom Pro", "Spindl": "Spindle", "7": "007", "ORD-1002": "", "Darter": "", "Loom": "",
	} {
		if got := Nearest(cell, slices.Values(keys)); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

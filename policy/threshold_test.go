package policy_test

import (
	"testing"

	"grounder/policy"
)

func TestSpreadSuggestions(t *testing.T) {
	each := func(values ...float64) (spread policy.Spread) {
		for _, value := range values {
			spread = append(spread, policy.Tally{Value: value, Count: 1})
		}
		return spread
	}
	tests := []struct {
		name               string
		spread             policy.Spread
		typical, high, low float64
	}{
		{"no data", nil, 0, 1, 0},
		{"even", each(1, 2, 3, 4, 5, 6, 7, 8), 4, 6, 2},
		{"mostly one value", policy.Spread{{Value: 1, Count: 9}, {Value: 5, Count: 1}}, 1, 5, 1},
		{"all alike", policy.Spread{{Value: 7, Count: 4}}, 7, 7, 7},
		{"large values are rounded", each(10, 2000, 123_456, 900_000), 2000, 120_000, 10},
		{"but not down to the typical", each(1, 1200, 1234, 1300), 1200, 1234, 1},
	}
	for _, test := range tests {
		s := test.spread
		if s.Typical() != test.typical || s.High() != test.high || s.Low() != test.low {
			t.Errorf("%s: got %v, %v, %v; want %v, %v, %v", test.name, s.Typical(), s.High(), s.Low(), test.typical, test.high, test.low)
		}
	}
}

package policy

import "math"

// Tally counts the entities that share one value.
type Tally struct {
	Value float64
	Count int
}

// Spread is how a figure is distributed, lowest value first.
type Spread []Tally

// Total counts the entities.
func (s Spread) Total() int { return s.Count(func(float64) bool { return true }) }

// Count counts the entities whose value passes.
func (s Spread) Count(passes func(float64) bool) int {
	count := 0
	for _, tally := range s {
		if passes(tally.Value) {
			count += tally.Count
		}
	}
	return count
}

// Typical returns the median, or 0 of nothing.
func (s Spread) Typical() float64 { return s.quantile(0.5) }

// High suggests where "many" starts: at the top quarter, and above the typical
// value where anything is, so that the word still sets some apart.
func (s Spread) High() float64 {
	typical, upper := s.Typical(), s.quantile(0.75)
	for _, tally := range s {
		if tally.Value >= upper && tally.Value > typical {
			return roundWithin(tally.Value, typical)
		}
	}
	if upper == 0 {
		return 1
	}
	return upper
}

// Low suggests where "few" ends: at the bottom quarter.
func (s Spread) Low() float64 { return s.quantile(0.25) }

func (s Spread) quantile(share float64) float64 {
	wanted, seen := share*float64(s.Total()), 0
	for _, tally := range s {
		if seen += tally.Count; float64(seen) >= wanted {
			return tally.Value
		}
	}
	return 0
}

// roundWithin cuts a large value to two significant digits, as a person would
// state it, unless that would bring it down to the floor.
func roundWithin(value, floor float64) float64 {
	if value < 100 {
		return value
	}
	step := math.Pow(10, math.Floor(math.Log10(value))-1)
	if rounded := math.Floor(value/step) * step; rounded > floor {
		return rounded
	}
	return value
}

package eval

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Bound is a line that a figure must not cross.
type Bound struct {
	// Suite is empty for every suite that has the figure.
	Suite  string
	Figure Figure
	Share  float64
	// Ceiling says that Share is the most allowed, not the least.
	Ceiling bool
}

// ParseBound reads [SUITE:]FIGURE=SHARE.
func ParseBound(text string, ceiling bool) (Bound, error) {
	name, value, _ := strings.Cut(text, "=")
	share, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	if inRange := share >= 0 && share <= 1; err != nil || !inRange {
		return Bound{}, fmt.Errorf("the bound %q must be FIGURE=SHARE or SUITE:FIGURE=SHARE, with a share from 0 to 1", text)
	}
	colon := strings.LastIndex(name, ":")
	b := Bound{Suite: name[:max(colon, 0)], Figure: Figure(strings.TrimSpace(name[colon+1:])), Share: share, Ceiling: ceiling}
	if !slices.Contains(figures, b.Figure) {
		return Bound{}, fmt.Errorf("the figure in the bound %q must be %s", text, oneOf(asText(figures...)))
	}
	return b, nil
}

// misses describes each suite that crosses the bound. A bound that applies to
// none is itself a miss, or a renamed file would switch a check off in silence.
func (b Bound) misses(suites []SuiteScore) []string {
	var misses []string
	applied := false
	for _, suite := range suites {
		share, measured := suite.Figures[b.Figure]
		if !measured || b.Suite != "" && b.Suite != suite.Name {
			continue
		}
		applied = true
		if b.Ceiling && share > b.Share {
			misses = append(misses, fmt.Sprintf("%s: %s is %.4g, above %g", suite.Name, b.Figure, share, b.Share))
		} else if !b.Ceiling && share < b.Share {
			misses = append(misses, fmt.Sprintf("%s: %s is %.4g, below %g", suite.Name, b.Figure, share, b.Share))
		}
	}
	if !applied {
		return []string{strings.TrimPrefix(fmt.Sprintf("%s: %s was not measured", b.Suite, b.Figure), ": ")}
	}
	return misses
}

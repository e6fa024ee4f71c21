package eval

import (
	"context"
	"errors"
	"slices"

	"grounder/internal/lists"
	"grounder/internal/transport/wire"
	"grounder/policy"
)

// The grid of a sweep, to which the domain's own setting is added.
var (
	sweptFloors  = []policy.Score{500, 600, 700, 800, 900}
	sweptMargins = []policy.Score{1, 25, 50, 100, 150, 200, 250, 300}
)

// SweepPoint is how the names fare under one setting of the policy.
type SweepPoint struct {
	Floor  float64 `json:"floor"`
	Margin float64 `json:"margin"`
	// Current marks the domain's own setting.
	Current bool `json:"current"`
	// Asked is the names of an entity that are not resolved at once, of all such names.
	Asked Estimate `json:"asked"`
	// Wrong is the names that resolve to what was not meant, of all names.
	Wrong Estimate `json:"wrong"`
}

// scoredName is a case's candidates, whose scores do not depend on the setting.
type scoredName struct {
	want       string
	candidates []policy.Candidate
}

// sweep looks each name up once, and decides it under every setting. Points come by floor, then by margin.
func (p player) sweep(ctx context.Context, cases []Case, current policy.Limits) ([]SweepPoint, error) {
	var names []scoredName
	err := p.lookUp(ctx, cases, Case.isName, func(at int, match wire.Match, refused error) {
		if refused == nil {
			names = append(names, scoredName{cases[at].Want, lists.Map(match.Candidates, func(c wire.Candidate) policy.Candidate {
				return policy.Candidate{ID: c.ID, Score: policy.ScoreOf(c.Score)}
			})})
		}
	})
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("a sweep needs look-ups or simulated users, and the cases have none; --generate makes some")
	}
	var points []SweepPoint
	for _, floor := range including(sweptFloors, current.Floor) {
		for _, margin := range including(sweptMargins, current.Margin) {
			limits := policy.Limits{Floor: floor, Margin: margin}
			point := decideAll(names, limits)
			point.Current = limits == current
			points = append(points, point)
		}
	}
	return points, nil
}

func including(grid []policy.Score, score policy.Score) []policy.Score {
	return slices.Compact(slices.Sorted(slices.Values(append([]policy.Score{score}, grid...))))
}

func decideAll(names []scoredName, limits policy.Limits) SweepPoint {
	var present, asked, wrong int
	for _, name := range names {
		got := policy.Decide(name.candidates, limits).Entity
		if got != "" && got != name.want {
			wrong++
		}
		if name.want != "" {
			if present++; got == "" {
				asked++
			}
		}
	}
	return SweepPoint{Floor: limits.Floor.Share(), Margin: limits.Margin.Share(), Asked: estimate(asked, present), Wrong: estimate(wrong, len(names))}
}

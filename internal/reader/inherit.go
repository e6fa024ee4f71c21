package reader

import (
	"context"
	"slices"

	"grounder/internal/grammar"
)

// mostInherited is how many readings of a clause the next one is built on.
const mostInherited = 4

// inherit makes a clause that builds on the one before it share that one's doubts. "Give their names"
// is no surer than the question that said whose, and has a reading for each of that question's.
func (u *utterance) inherit(ctx context.Context, before, c clause) (clause, error) {
	if !before.whole || !c.whole || !c.readings[0].FollowUp || before.readings[0].Questions == nil {
		return c, nil
	}
	defer u.scope.Rewind(u.scope.Mark())
	effort := grammar.Effort{Ceiling: c.readings[0].Total + u.limits.Margin, Guessing: c.readings[0].Total > efforts[1].Ceiling}
	var all []grammar.Reading
	near := u.near(before.readings)
	for i, earlier := range near[:min(len(near), mostInherited)] {
		readings := c.readings
		if i > 0 {
			u.scope.Follow(earlier)
			parse, err := u.parse(ctx, c.from, c.to, effort)
			if err != nil {
				return c, err
			}
			readings = parse.Whole
		}
		for _, r := range readings {
			if i == 0 || r.FollowUp && r.Supersedes == c.readings[0].Supersedes {
				all = append(all, r.After(earlier))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b grammar.Reading) int { return int(a.Rank() - b.Rank()) })
	c.readings = all
	return c, nil
}

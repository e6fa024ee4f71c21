package policy_test

import (
	"testing"

	"grounder/policy"
)

func TestWallEscalatesOneStepATurn(t *testing.T) {
	var wall policy.Wall
	for turn, want := range []policy.Escalation{policy.JustAsk, policy.MentionPerson, policy.OfferPerson, policy.HandOff, policy.HandOff} {
		if wall = wall.Hit("track", "slot", false); wall.Escalation() != want {
			t.Errorf("turn %d: got step %d, want %d", turn+1, wall.Escalation(), want)
		}
	}
}

func TestWallStartsAgain(t *testing.T) {
	high := policy.Wall{Intent: "track", Constraint: "slot", Count: 3}
	for name, test := range map[string]struct {
		got   policy.Wall
		count int
	}{
		"progress":           {high.Hit("track", "slot", true), 1},
		"another intent":     {high.Hit("return", "slot", false), 1},
		"another constraint": {high.Hit("track", "entity", false), 1},
		"no obstacle":        {high.Hit("track", "", false), 0},
	} {
		if test.got.Count != test.count || test.got.Escalation() != policy.JustAsk {
			t.Errorf("%s: got %+v, want a count of %d", name, test.got, test.count)
		}
	}
}

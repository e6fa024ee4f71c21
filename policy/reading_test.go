package policy_test

import (
	"slices"
	"testing"

	"grounder/policy"
)

func TestDecideReading(t *testing.T) {
	type r = policy.Reading
	limits := policy.Limits{Floor: 700, Margin: 150}
	for name, c := range map[string]struct {
		readings []r
		rule     policy.Rule
		open     []int
	}{
		"alone":                      {[]r{{Score: 700}}, policy.RuleLead, []int{0}},
		"a lead of just the margin":  {[]r{{Score: 850, Answer: "b"}, {Score: 1000, Answer: "a"}}, policy.RuleLead, []int{1}},
		"close":                      {[]r{{Score: 1000, Answer: "a"}, {Score: 851, Answer: "b"}}, policy.RuleClose, []int{0, 1}},
		"close, with one answer":     {[]r{{Score: 1000, Answer: "a"}, {Score: 900, Answer: "a"}}, policy.RuleSameAnswer, []int{0}},
		"one option for each answer": {[]r{{Score: 990, Answer: "a"}, {Score: 980, Answer: "a"}, {Score: 970, Answer: "b"}}, policy.RuleClose, []int{0, 2}},
		"five options at most": {
			[]r{{Score: 900, Answer: "a"}, {Score: 900, Answer: "b"}, {Score: 900, Answer: "c"}, {Score: 900, Answer: "d"}, {Score: 900, Answer: "e"}, {Score: 900, Answer: "f"}},
			policy.RuleClose, []int{0, 1, 2, 3, 4},
		},
		"a guess that finds nothing":   {[]r{{Score: 925, Guesses: 75, Vacant: true}}, policy.RuleVacant, []int{0}},
		"nothing, with hardly a guess": {[]r{{Score: 850, Guesses: 74, Vacant: true}}, policy.RuleLead, []int{0}},
		"under the floor":              {[]r{{Score: 699}}, policy.RuleUnsure, []int{0}},
		"under it, with one answer":    {[]r{{Score: 600}, {Score: 590}}, policy.RuleUnsure, []int{0}},
		"an unknown word":              {[]r{{Score: 900, Unknown: true}, {Score: 900, Unknown: true}}, policy.RuleUnknownWord, []int{0}},
		"chosen, however unlikely":     {[]r{{Score: 1000}, {Score: 100, Chosen: true}}, policy.RuleFact, []int{1}},
		"the best fails":               {[]r{{Score: 1000, Failed: true}, {Score: 900}}, policy.RuleUnsure, []int{1}},
		"a rival fails":                {[]r{{Score: 1000}, {Score: 900, Failed: true, Answer: "b"}}, policy.RuleLead, []int{0}},
		"a loser is no stand-in":       {[]r{{Score: 1000, Failed: true}, {Score: 800}}, policy.RuleNoCandidate, []int{0}},
	} {
		if got := policy.DecideReading(c.readings, limits); got.Rule != c.rule || !slices.Equal(got.Open, c.open) {
			t.Errorf("%s: got %+v, want %s with %v", name, got, c.rule, c.open)
		}
	}
}

package policy_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/policy"
)

var nameLimits = policy.Limits{Floor: 700, Margin: 150}

func TestDecide(t *testing.T) {
	type field = []policy.Candidate
	scored := func(id string, score policy.Score) policy.Candidate { return policy.Candidate{ID: id, Score: score} }
	weighed := func(id string, score policy.Score, fit policy.Fit) policy.Candidate {
		return policy.Candidate{ID: id, Score: score, Fit: fit}
	}
	bound := func(candidate policy.Candidate) policy.Candidate {
		candidate.Bound = true
		return candidate
	}
	resolves := func(rule policy.Rule, id string, margin policy.Score) policy.Verdict {
		return policy.Verdict{Decision: policy.Resolve, Rule: rule, Entity: id, Margin: margin}
	}
	asks := func(rule policy.Rule, margin policy.Score, open ...string) policy.Verdict {
		return policy.Verdict{Decision: policy.Clarify, Rule: rule, Margin: margin, Open: open}
	}
	fallsBack := func(margin policy.Score) policy.Verdict {
		return policy.Verdict{Decision: policy.Fallback, Rule: policy.RuleNoCandidate, Margin: margin}
	}
	const fits, contradicts, unknown = policy.Fits, policy.Contradicts, policy.Unknown

	tests := []struct {
		name       string
		candidates field
		want       policy.Verdict
	}{
		{"no candidates", nil, fallsBack(0)},
		{"just under the floor", field{scored("a", 699)}, fallsBack(699)},
		{"at the floor", field{scored("a", 700)}, resolves(policy.RuleSingle, "a", 700)},
		{"near misses do not contend", field{scored("a", 699), scored("b", 699)}, fallsBack(0)},
		{"a lead of the margin", field{scored("a", 1000), scored("b", 850)}, resolves(policy.RuleLead, "a", 150)},
		{"a lead just under the margin", field{scored("a", 1000), scored("b", 851)}, asks(policy.RuleClose, 149, "a", "b")},
		{"a runner-up at the floor is valid", field{scored("a", 1000), scored("b", 700)}, resolves(policy.RuleLead, "a", 300)},
		{"a distant runner-up under the floor is not", field{scored("a", 1000), scored("b", 699)}, resolves(policy.RuleSingle, "a", 301)},
		{"a close runner-up under the floor contends", field{scored("a", 700), scored("b", 551)}, asks(policy.RuleClose, 149, "a", "b")},
		{"one a margin behind the floor does not", field{scored("a", 700), scored("b", 550)}, resolves(policy.RuleSingle, "a", 150)},
		{"the margin counts from the best", field{scored("a", 1000), scored("b", 900), scored("c", 800)}, asks(policy.RuleClose, 100, "a", "b")},

		{"evidence fits one", field{weighed("a", 1000, contradicts), weighed("b", 900, fits)}, resolves(policy.RuleEvidence, "b", 100)},
		{"evidence fits one and another is unknown", field{weighed("a", 1000, unknown), weighed("b", 1000, fits)}, resolves(policy.RuleEvidence, "b", 0)},
		{"evidence fits two", field{weighed("a", 1000, fits), weighed("b", 1000, contradicts), weighed("c", 1000, fits)}, asks(policy.RuleClose, 0, "a", "c")},
		{"a sole survivor is unknown", field{weighed("a", 1000, contradicts), weighed("b", 1000, unknown)}, asks(policy.RuleClose, 0, "b")},
		{"evidence contradicts all", field{weighed("a", 1000, contradicts), weighed("b", 1000, contradicts)}, asks(policy.RuleConflict, 0, "a", "b")},
		{"evidence contradicts the only one", field{weighed("a", 1000, contradicts)}, asks(policy.RuleConflict, 1000, "a")},
		{"the only one is unknown", field{weighed("a", 1000, unknown)}, resolves(policy.RuleSingle, "a", 1000)},
		{"evidence lifts no outsider", field{weighed("a", 1000, contradicts), weighed("b", 850, fits)}, asks(policy.RuleConflict, 150, "a")},
		{"evidence lifts no near miss", field{weighed("a", 699, fits)}, fallsBack(699)},
		{"a lead goes before evidence", field{weighed("a", 1000, fits), scored("b", 850)}, resolves(policy.RuleLead, "a", 150)},

		{"a fact settles a tie", field{scored("a", 1000), bound(scored("b", 1000))}, resolves(policy.RuleFact, "b", 0)},
		{"a fact needs no score", field{bound(scored("a", 0))}, resolves(policy.RuleFact, "a", 0)},
		{"a fact outlasts unknown evidence", field{weighed("a", 1000, fits), bound(weighed("b", 1000, unknown))}, resolves(policy.RuleFact, "b", 0)},
		{"a contradicted fact gives way", field{weighed("a", 1000, fits), bound(weighed("b", 1000, contradicts))}, resolves(policy.RuleEvidence, "a", 0)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, policy.Decide(test.candidates, nameLimits)); diff != "" {
				t.Errorf("verdict (-want +got):\n%s", diff)
			}
		})
	}
}

func TestATieIsAskedAboutEvenWithNoMargin(t *testing.T) {
	limits := policy.Limits{Floor: 700}
	if got := policy.Decide([]policy.Candidate{{ID: "a", Score: 900}, {ID: "b", Score: 900}}, limits); got.Rule != policy.RuleClose {
		t.Errorf("a tie gave %+v", got)
	}
	if got := policy.Decide([]policy.Candidate{{ID: "a", Score: 900}, {ID: "b", Score: 899}}, limits); got.Entity != "a" {
		t.Errorf("the least lead gave %+v", got)
	}
}

func TestScoresSurviveTheirShares(t *testing.T) {
	for score := policy.Score(0); score <= policy.Certain; score++ {
		if got := policy.ScoreOf(score.Share()); got != score {
			t.Fatalf("ScoreOf(%v) = %d, want %d", score.Share(), got, score)
		}
	}
}

// Package policy holds every decision that grounder makes, as pure functions:
// whether to resolve or ask, which question, whether an action may run, and
// when to give up. It does no I/O and depends on no clock or map order.
package policy

import "math"

// Score says how sure a name alone makes us, in thousandths. Whole numbers
// keep a margin of exactly 0.15 from turning on a rounding error.
type Score int

// Certain is the highest score.
const Certain Score = 1000

// ScoreOf rounds a share from 0 to 1 to a Score.
func ScoreOf(share float64) Score { return Score(math.Round(share * float64(Certain))) }

// Share returns the score as a share from 0 to 1.
func (s Score) Share() float64 { return float64(s) / float64(Certain) }

// Limits are the two tunables of the name policy.
type Limits struct {
	// Floor is the score that makes a candidate valid.
	Floor Score
	// Margin is the lead that settles a name without asking.
	Margin Score
}

// Fit is how the user's evidence bears on one candidate.
type Fit string

// The ways that evidence bears. The zero Fit means that none was given.
const (
	Fits        Fit = "fits"
	Contradicts Fit = "contradicts"
	// Unknown means that the graph has no value to compare with.
	Unknown Fit = "unknown"
)

// Decision is what to do with a name.
type Decision string

// The decisions.
const (
	Resolve  Decision = "resolve"
	Clarify  Decision = "clarify"
	Fallback Decision = "fallback"
)

// Rule names the row of the policy table that decided.
type Rule string

// The rules, in the order that they are tried.
const (
	RuleFact        Rule = "fact"
	RuleNoCandidate Rule = "no_candidate"
	RuleConflict    Rule = "conflict"
	RuleSingle      Rule = "single"
	RuleLead        Rule = "lead"
	RuleEvidence    Rule = "evidence"
	RuleClose       Rule = "close"
)

// Candidate is an entity that a name may mean.
type Candidate struct {
	ID    string
	Score Score
	Fit   Fit
	// Bound says that a live fact binds the name to this entity.
	Bound bool
}

// Verdict is the policy's answer for one name.
type Verdict struct {
	Decision Decision
	Rule     Rule
	// Entity is set when the decision is Resolve.
	Entity string
	// Margin is the best candidate's lead over the next, or its score if it is alone.
	Margin Score
	// Open lists whom to ask about when the decision is Clarify, best first.
	Open []string
}

// Contends reports whether a score is close enough to a valid best to be in doubt with it.
func (l Limits) Contends(score, best Score) bool {
	return best >= l.Floor && (score == best || best-score < l.Margin)
}

// Valid reports whether a score reaches the floor or contends with the best.
func (l Limits) Valid(score, best Score) bool {
	return score >= l.Floor || l.Contends(score, best)
}

// Decide applies the policy table to all of a name's candidates, best first.
func Decide(candidates []Candidate, limits Limits) Verdict {
	field := survey(candidates, limits)
	resolve := func(rule Rule, id string) Verdict {
		return Verdict{Decision: Resolve, Rule: rule, Entity: id, Margin: field.margin}
	}
	switch {
	case field.bound != "":
		return resolve(RuleFact, field.bound)
	case field.valid == 0:
		return Verdict{Decision: Fallback, Rule: RuleNoCandidate, Margin: field.margin}
	case len(field.left) == 0:
		return Verdict{Decision: Clarify, Rule: RuleConflict, Margin: field.margin, Open: field.contenders}
	case field.valid == 1:
		return resolve(RuleSingle, field.contenders[0])
	case len(field.contenders) == 1:
		return resolve(RuleLead, field.contenders[0])
	case len(field.fitting) == 1:
		return resolve(RuleEvidence, field.fitting[0])
	default:
		return Verdict{Decision: Clarify, Rule: RuleClose, Margin: field.margin, Open: field.left}
	}
}

// standing is what the policy table needs to know of a list of candidates.
type standing struct {
	bound      string
	valid      int
	margin     Score
	contenders []string
	// left are the contenders that evidence does not contradict; fitting, those it fits.
	left, fitting []string
}

func survey(candidates []Candidate, limits Limits) standing {
	var field standing
	if len(candidates) == 0 {
		return field
	}
	best := candidates[0].Score
	field.margin = best
	if len(candidates) > 1 {
		field.margin -= candidates[1].Score
	}
	for _, candidate := range candidates {
		if candidate.Bound && candidate.Fit != Contradicts && field.bound == "" {
			field.bound = candidate.ID
		}
		if limits.Valid(candidate.Score, best) {
			field.valid++
		}
		if !limits.Contends(candidate.Score, best) {
			continue
		}
		field.contenders = append(field.contenders, candidate.ID)
		if candidate.Fit != Contradicts {
			field.left = append(field.left, candidate.ID)
		}
		if candidate.Fit == Fits {
			field.fitting = append(field.fitting, candidate.ID)
		}
	}
	return field
}

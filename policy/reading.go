package policy

import (
	"cmp"
	"slices"
)

// The rules that decide a sentence, besides RuleFact, RuleLead and RuleClose.
const (
	// RuleUnknownWord asks what a word means.
	RuleUnknownWord Rule = "unknown_word"
	// RuleUnsure asks for a yes to a reading that is under the floor.
	RuleUnsure Rule = "unsure"
	// RuleVacant asks for a yes to a reading that rests on guesses and finds nothing, as a wrong guess mostly does.
	RuleVacant Rule = "vacant"
	// RuleSameAnswer answers, since every rival gives the same answer.
	RuleSameAnswer Rule = "same_answer"
)

// Reading is one thing that a sentence may ask.
type Reading struct {
	// Score is Certain less the reading's costs.
	Score Score
	// Guesses is how much of those costs is doubt about the sentence, and not about its names.
	Guesses Score
	// Chosen says that the user has picked or confirmed it.
	Chosen bool
	// Unknown says that it gives a word a meaning that only the word's place suggests.
	Unknown bool
	// Failed says that it cannot be answered: a name of it matches nothing, or a word of it cannot be applied.
	Failed bool
	// Vacant says that its answer holds nothing. It matters only where [Reading.Guessed] holds.
	Vacant bool
	// Answer is the same for readings that give the same answer. It matters only among contenders.
	Answer string
}

// Guessed reports whether the reading's guesses come to half the margin, so that an answer of nothing speaks against it.
func (r Reading) Guessed(limits Limits) bool {
	return !r.Chosen && 2*r.Guesses >= limits.Margin
}

// ReadingVerdict is the policy's answer for one sentence.
type ReadingVerdict struct {
	Decision Decision
	Rule     Rule
	// Open indexes the reading that is answered or declined, or those that are offered, best first.
	Open []int
}

// Contenders indexes the readings that are in the running, best first: the one that
// was chosen, or else the best and all that are less than the margin behind it.
func Contenders(readings []Reading, limits Limits) []int {
	if at := slices.IndexFunc(readings, func(r Reading) bool { return r.Chosen }); at >= 0 {
		return []int{at}
	}
	order := make([]int, len(readings))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(readings[b].Score, readings[a].Score) })
	behind := slices.IndexFunc(order, func(i int) bool {
		gap := readings[order[0]].Score - readings[i].Score
		return gap > 0 && gap >= limits.Margin
	})
	if behind < 0 {
		return order
	}
	return order[:behind]
}

// DecideReading applies the policy table to the readings of a sentence, of which there is at least one.
func DecideReading(readings []Reading, limits Limits) ReadingVerdict {
	contenders := Contenders(readings, limits)
	left := slices.DeleteFunc(slices.Clone(contenders), func(i int) bool { return readings[i].Failed })
	var distinct []int
	for _, i := range left {
		if !slices.ContainsFunc(distinct, func(other int) bool { return readings[other].Answer == readings[i].Answer }) {
			distinct = append(distinct, i)
		}
	}
	distinct = distinct[:min(len(distinct), MostOptions)]
	if len(left) == 0 {
		return ReadingVerdict{Fallback, RuleNoCandidate, contenders[:1]}
	}
	switch best := readings[left[0]]; {
	case best.Chosen:
		return ReadingVerdict{Resolve, RuleFact, distinct}
	case best.Unknown:
		return ReadingVerdict{Clarify, RuleUnknownWord, left[:1]}
	case best.Score < limits.Floor, best.Score < readings[contenders[0]].Score:
		return ReadingVerdict{Clarify, RuleUnsure, distinct}
	case best.Vacant && best.Guessed(limits):
		return ReadingVerdict{Clarify, RuleVacant, distinct}
	case len(left) == 1:
		return ReadingVerdict{Resolve, RuleLead, distinct}
	case len(distinct) == 1:
		return ReadingVerdict{Resolve, RuleSameAnswer, distinct}
	default:
		return ReadingVerdict{Clarify, RuleClose, distinct}
	}
}

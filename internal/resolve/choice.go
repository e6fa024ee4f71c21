package resolve

import (
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/query"
)

// Choice is a doubt between equally short paths, or attributes that share a word.
type Choice struct {
	Key string
	// Text is the word or value in doubt, if there is one.
	Text string
	// From is the type that the options' paths start at.
	From    string
	Options []Option
}

// Option is one side of a Choice: a Path, or else the Property of a type or relation.
type Option struct {
	ID              string
	Path            []query.Step
	Owner, Property string
}

// ChoiceKey names a doubt, so that a fact can settle it. Said tells apart two doubts that have the same options.
func ChoiceKey(from, said string, options []string) string {
	return from + "|" + text.Fold(said) + "|" + strings.Join(options, ",")
}

// choose returns the index of the option that was agreed. Failing that it opens the choice, and returns the first.
func (b *binder) choose(choice Choice, said string) int {
	if len(choice.Options) == 1 {
		return 0
	}
	ids := lists.Map(choice.Options, func(o Option) string { return o.ID })
	choice.Key = ChoiceKey(choice.From, said, ids)
	if at := slices.Index(ids, b.agreed.Choices[choice.Key]); at >= 0 {
		return at
	}
	if !slices.ContainsFunc(b.plan.Choices, func(other Choice) bool { return other.Key == choice.Key }) {
		b.plan.Choices = append(b.plan.Choices, choice)
	}
	return 0
}

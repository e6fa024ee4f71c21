package dialog

import (
	"slices"

	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
)

// plannedPart is a question whose names are all resolved.
type plannedPart struct {
	part    int
	reading request.Reading
	plans   []resolve.Plan
	// doubt, unless nil, must be settled before the reading is answered.
	doubt *readingDoubt
	// unused are the words that keep it from an answer, and noRest says that nothing is to be offered without them.
	unused []string
	noRest bool
}

func (p plannedPart) answerable() bool { return len(p.unused) == 0 }

// runnable returns the plans of the parts that have every word applied.
func runnable(planned []plannedPart) []resolve.Plan {
	if len(planned) == 1 && planned[0].answerable() {
		return slices.Clip(planned[0].plans)
	}
	var plans []resolve.Plan
	for _, p := range lists.Keep(planned, plannedPart.answerable) {
		plans = append(plans, p.plans...)
	}
	return plans
}

// openChoices lists the doubts about a relation or an attribute, each once.
func openChoices(planned []plannedPart) (choices []resolve.Choice) {
	for _, plan := range runnable(planned) {
		for _, choice := range plan.Choices {
			if !slices.ContainsFunc(choices, func(other resolve.Choice) bool { return other.Key == choice.Key }) {
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

// unsettled lists the vague words that have no bound yet, each once.
func unsettled(plans []resolve.Plan) []resolve.Vague {
	var words []resolve.Vague
	for _, plan := range plans {
		for _, word := range plan.Vague {
			if word.Bound == nil && !slices.ContainsFunc(words, func(w resolve.Vague) bool { return w.Key == word.Key }) {
				words = append(words, word)
			}
		}
	}
	return words
}

// plannedParts are the questions that the turn has planned, with what is still in doubt of them.
type plannedParts struct {
	state *state

	parts []plannedPart
	// stakes says, by its key, whether a choice's options give different answers. waived holds the option taken where they do not.
	stakes map[string]*bool
	waived map[string]string
}

func (pp *plannedParts) readingInDoubt() bool {
	return slices.ContainsFunc(pp.parts, func(p plannedPart) bool { return p.doubt != nil })
}

func (pp *plannedParts) relationInDoubt() bool { return len(openChoices(pp.parts)) > 0 }

func (pp *plannedParts) thresholdInDoubt() bool { return len(unsettled(runnable(pp.parts))) > 0 }

package dialog

import (
	"context"
	"time"

	"grounder/ontology"
)

// adviser is the way to the model, and holds it to its budget.
type adviser struct {
	language func() string
	ontology *ontology.Ontology
	model    Model
	budget   ModelBudget
	observe  func(ModelCall)
	spent    *spending
	trace    *trace

	// taken is the time that the turn has spent on the model.
	taken time.Duration
}

// may reports whether there is a model for a job, and budget left for it.
func (a *adviser) may(job ModelJob) bool {
	spent := a.spent
	return a.model != nil && a.model.Does(job) && a.taken < a.budget.Deadline &&
		spent.Tokens < a.budget.Tokens && (a.budget.Cost == 0 || spent.Cost < a.budget.Cost)
}

func (a *adviser) advice(ctx context.Context, job ModelJob, text string, q *Question) Advice {
	started := time.Now()
	patience := a.budget.Deadline - a.taken
	if deadline, bounded := ctx.Deadline(); bounded {
		patience = min(patience, time.Until(deadline)/2) // The turn must still be saved.
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	advice := a.model.Consult(ctx, Consultation{Job: job, Language: a.language(), Ontology: a.ontology, Text: text, Question: q})
	a.taken += time.Since(started)
	a.spent.Tokens += max(advice.Call.PromptTokens, 0) + max(advice.Call.CompletionTokens, 0)
	a.spent.Cost += max(advice.Call.Cost, 0)
	a.trace.Model = append(a.trace.Model, advice.Call)
	if a.observe != nil {
		a.observe(advice.Call)
	}
	return advice
}

package dialog

import (
	"context"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/ontology"
)

// corrector amends the last request.
type corrector struct {
	*report
	ontology   *ontology.Ontology
	intents    intent.Catalog
	in         *input
	state      *state
	heard      map[string]hearing
	trace      *trace
	nameEditor *nameEditor
	chooser    *chooser
}

func (c *corrector) amends() bool {
	return c.pages() || c.in.does(act.Corrects, act.AsksForMore, act.TakesOffer, act.Retries, act.AsksAgain)
}

// pages reports whether the caller asks for another page of the last answer, and says nothing.
func (c *corrector) pages() bool {
	return c.in.request.silent() && c.in.request.Page != (Page{}) && c.state.Task != nil && c.state.Task.has(graphJob)
}

// correct changes one thing in the last request, so that it runs again.
func (c *corrector) correct(context.Context) error {
	if c.in.does(act.Corrects) && c.in.utterance.Change.IsZero() {
		c.say(wording.Unchanged)
		c.outcome.unmatched, c.outcome.obstacle = true, "correction"
		return nil
	}
	if picks := c.in.utterance.Change.Repicks; len(picks) > 0 && c.in.context.Choices[picks[0].Choice].At < 0 || c.state.Task == nil {
		c.state.begin(&task{Text: c.in.text, Revision: c.ontology.Revision, Request: &request.Request{Parts: make([]request.Part, 1)}, Jobs: []job{{Kind: namesJob}}})
	}
	k := c.state.Task
	switch c.in.utterance.Does {
	case act.Retries:
		k.retry(c.in.context.Last.Action, c.intents)
		return nil
	case act.AsksForMore:
		k.Page.Offset = k.Next
	case act.TakesOffer:
		k.Trimmed = true
	case act.Corrects:
		k.Page.Offset = 0
		c.change(c.in.utterance.Change)
	default:
	}
	k.setOptions(c.in.request)
	for i := range k.Jobs {
		k.Jobs[i].Done = k.Jobs[i].Done && k.Jobs[i].Kind != graphJob
	}
	return nil
}

func (c *corrector) change(change act.Change) {
	k := c.state.Task
	k.revise(change)
	for _, pick := range change.Repicks {
		c.nameEditor.repick(c.in.context.Choices[pick.Choice], pick)
	}
	switch {
	case change.Name != nil:
		c.nameEditor.substitute(change.Replaces, *change.Name)
	case change.Bound != nil:
		c.state.remember(boundFact(k.Vague[0].Key, boundOf(*change.Bound), c.in.text))
		c.trace.Corrected = ThresholdQuestion
	case change.Rebound:
		c.state.drop(func(f fact) bool { return f.Kind == thresholdFact && f.Key == k.Vague[0].Key })
	}
	if q := k.Settled; len(change.Options) > 0 {
		c.trace.Corrected = q.Kind
		if c.state.drop(func(f fact) bool { return f.questionKey() == q.Key }); len(change.Options) == 1 && !change.Reopens {
			c.chooser.choose(*q, q.Options[change.Options[0]], c.in.text)
		}
	}
	if change.Name != nil || len(change.Repicks) > 0 {
		c.trace.Corrected = EntityQuestion
	}
	for _, q := range c.in.wasOpen {
		c.heard[q.Key] = rejected
	}
}

// revise has the request's questions run again with another piece, or keeps them from a figure without words that could not be applied.
func (k *task) revise(change act.Change) {
	if change.Revised != nil {
		k.Request, k.Trimmed = change.Revised, false
		k.setNames(k.Request.Names)
	}
	for i := range k.Jobs {
		switch j := &k.Jobs[i]; {
		case j.Kind != graphJob:
		case change.Revised != nil:
			j.Names, j.Done = k.Request.Parts[j.Part].Names, false
		case change.Unused != "":
			part := &k.Request.Parts[j.Part]
			part.Unused, k.Trimmed = lists.AppendNew(part.Unused, change.Unused), false
		}
	}
}

// retry makes a failed action a new proposal.
func (k *task) retry(failed *action.Action, intents intent.Catalog) {
	j := job{Kind: intentJob, Intent: intents.IntentFor(failed.Name).Name, Checked: true, Arguments: failed.Arguments, Fields: failed.Fields}.clone()
	for _, entity := range failed.Shown {
		k.addName(&j, request.Name{Text: entity.Name, Entities: []string{entity.ID}, Carried: true})
	}
	k.Jobs = append(k.Jobs, j)
}

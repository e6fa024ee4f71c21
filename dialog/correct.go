package dialog

import (
	"context"
	"maps"
	"slices"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
)

func (t *turn) amends() bool {
	return t.pages() || t.does(act.Corrects, act.AsksForMore, act.TakesOffer, act.Retries, act.AsksAgain)
}

// pages reports whether the caller asks for another page of the last answer, and says nothing.
func (t *turn) pages() bool {
	return t.request.silent() && t.request.Page != (Page{}) && t.state.Task != nil && t.state.Task.has(graphJob)
}

// correct changes one thing in the last request, so that it runs again.
func (t *turn) correct(context.Context) error {
	if t.does(act.Corrects) && t.utterance.Change.IsZero() {
		t.say(wording.Unchanged)
		t.outcome.unmatched, t.outcome.obstacle = true, "correction"
		return nil
	}
	if picks := t.utterance.Change.Repicks; len(picks) > 0 && t.context.Choices[picks[0].Choice].At < 0 || t.state.Task == nil {
		t.state.begin(&task{Text: t.text, Revision: t.ontology.Revision, Request: &request.Request{Parts: make([]request.Part, 1)}, Jobs: []job{{Kind: namesJob}}})
	}
	k := t.state.Task
	switch t.utterance.Does {
	case act.Retries:
		k.retry(t.context.Last.Action, t.intents)
		return nil
	case act.AsksForMore:
		k.Page.Offset = k.Next
	case act.TakesOffer:
		k.Trimmed = true
	case act.Corrects:
		k.Page.Offset = 0
		t.change(t.utterance.Change)
	default:
	}
	k.setOptions(t.request)
	for i := range k.Jobs {
		k.Jobs[i].Done = k.Jobs[i].Done && k.Jobs[i].Kind != graphJob
	}
	return nil
}

func (t *turn) change(change act.Change) {
	k := t.state.Task
	k.revise(change)
	for _, pick := range change.Repicks {
		t.repick(t.context.Choices[pick.Choice], pick)
	}
	switch {
	case change.Name != nil:
		t.substitute(change.Replaces, *change.Name)
	case change.Bound != nil:
		t.state.remember(boundFact(k.Vague[0].Key, boundOf(*change.Bound), t.text))
		t.trace.Corrected = ThresholdQuestion
	case change.Rebound:
		t.state.drop(func(f fact) bool { return f.Kind == thresholdFact && f.Key == k.Vague[0].Key })
	}
	if q := k.Settled; len(change.Options) > 0 {
		t.trace.Corrected = q.Kind
		if t.state.drop(func(f fact) bool { return f.questionKey() == q.Key }); len(change.Options) == 1 && !change.Reopens {
			t.choose(*q, q.Options[change.Options[0]], t.text)
		}
	}
	if change.Name != nil || len(change.Repicks) > 0 {
		t.trace.Corrected = EntityQuestion
	}
	for _, q := range t.wasOpen {
		t.heard[q.Key] = rejected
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

// repick opens a choice again, under the words that it was made for, and gives it its new answer if there is one.
func (t *turn) repick(choice act.Choice, pick act.Repick) {
	k, at := t.state.Task, choice.At
	if slices.Equal(pick.Left, choice.Name.Entities) {
		t.picked = append(t.picked, at)
		return
	}
	if at < 0 {
		at = len(k.Request.Names)
		k.addName(&k.Jobs[0], choice.Name)
	}
	k.Request.Names[at] = choice.Name
	t.unbind(at)
	k.Request.Names[at].Clues, k.Namings[at].Offered = nil, choice.Offered
	if len(pick.Left) > 0 {
		t.narrow(question{Name: at}, pick.Left, pick.Sure, t.text)
	}
}

func (t *turn) substitute(i int, name request.Name) {
	if k := t.state.Task; len(k.Request.Names[i].Entities) == 0 && t.grounder.Spelt(k.Request.Names[i].Text) == nil && k.Unfound[i] == "" {
		k.Unfound = map[int]string{i: k.Request.Names[i].Text}
	} else if len(k.Request.Names[i].Entities) > 0 {
		delete(k.Unfound, i)
	}
	t.unbind(i)
	t.state.Task.Request.Names[i] = name
}

// unbind takes back what a name was thought to mean.
func (t *turn) unbind(i int) {
	t.reopen(i)
	s := &t.state
	name := &s.Task.Request.Names[i]
	wrong := name.Entities
	alias, _ := s.alias(*name)
	s.drop(func(f fact) bool { return f.ID == alias.ID || f.Kind == subjectFact && slices.Equal(f.Entities, wrong) })
	s.Grounded = lists.Keep(s.Grounded, func(id string) bool { return !slices.Contains(wrong, id) })
	if s.Earlier != nil && len(wrong) > 0 && slices.ContainsFunc(s.Earlier.Request.Names, func(n request.Name) bool { return slices.Equal(n.Entities, wrong) }) {
		s.Earlier = nil // A follow-up would bring it back.
	}
	name.Entities, name.Carried = nil, false
	s.Task.Namings[i] = naming{}
}

// reopen marks the jobs that use a name as still to do. An action on its old meaning has been withdrawn by then.
func (t *turn) reopen(name int) {
	k := t.state.Task
	old := k.Request.Names[name].Entities
	for i := range k.Jobs {
		j := &k.Jobs[i]
		taken := len(j.Arguments)
		if !slices.Contains(j.Names, name) {
			continue
		}
		maps.DeleteFunc(j.Arguments, func(_, id string) bool { return slices.Contains(old, id) })
		if len(old) > 0 && taken > 0 && !slices.Contains(t.intents.Needs(j.Intent), typeOf(old[0])) {
			k.dropArguments(j) // The name said whose they are, so they were chosen on its old meaning.
		}
		if j.Action == "" || len(j.Arguments) < taken {
			j.Done, j.Action = false, ""
		}
	}
}

// dropArguments takes from a job its arguments, and the names that gave them.
func (k *task) dropArguments(j *job) {
	j.Names = lists.Keep(j.Names, func(n int) bool {
		return !slices.ContainsFunc(k.Request.Names[n].Entities, func(id string) bool { return j.Arguments[typeOf(id)] == id })
	})
	j.Arguments = nil
}

package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/ontology"
)

// concerned returns the conversation's actions that a job speaks of: those of its intent, on the entities that it names or on theirs.
func (t *turn) concerned(ctx context.Context, j *job) ([]*action.Action, error) {
	declared, named := t.ontology.Intent(j.Intent), t.state.Task.entities(j)
	names := map[string][]string{} // By type, as the graph has them: what the turn calls a namesake is longer.
	for _, id := range named {
		typ, key := graphdb.SplitID(id)
		found, err := t.grounder.Graph().Entities(ctx, typ, []string{key})
		if err != nil {
			return nil, err
		}
		for _, entity := range found {
			names[typ] = append(names[typ], entity.Name)
		}
	}
	actions, err := t.book.List(ctx, store.ActionFilter{ConversationID: t.row.ID})
	return lists.Keep(actions, func(a *action.Action) bool {
		for typ, id := range a.Arguments {
			if others := ofType(named, typ); len(others) > 0 && !slices.Contains(others, id) {
				return false
			}
		}
		for typ, theirs := range names {
			owners := a.Neighbours(typ)
			if a.Arguments[typ] == "" && len(owners) > 0 && !slices.ContainsFunc(theirs, func(name string) bool { return slices.Contains(owners, name) }) {
				return false
			}
		}
		return declared == nil || a.Name == declared.Action
	}), err
}

// tellProgress says where the actions that were asked after stand: the unfinished ones, else the last.
func (t *turn) tellProgress(ctx context.Context, j *job) error {
	actions, err := t.concerned(ctx, j)
	switch unfinished := lists.Keep(actions, func(a *action.Action) bool { return !a.State.Final() }); {
	case err != nil:
		return err
	case len(unfinished) > 0:
		t.tellStanding(unfinished)
	case len(actions) > 0:
		t.tellStanding(newest(actions, 1))
	case j.Intent == "":
		return t.declineStray(ctx)
	default:
		t.say(wording.NoSuchRequest, t.requestTitle(j, t.ontology.Intent(j.Intent)))
	}
	return nil
}

// takeBack answers "do not": it withdraws what is waiting, and owns up to what has already begun.
func (t *turn) takeBack(ctx context.Context, j *job, declared *ontology.Intent) error {
	actions, err := t.concerned(ctx, j)
	if t.stop(actions) || err != nil {
		return err
	}
	t.outcome.answered = true
	switch {
	case declared.Handling == ontology.HandleNotice && len(t.state.Task.Jobs) > 1: // The rest of the request speaks for itself.
	case declared.Action == "":
		t.say(wording.NotPursued, t.speaker().Intent(declared))
	case !slices.ContainsFunc(actions, func(a *action.Action) bool { return slices.Contains(t.news, a) }):
		// Another conversation may have made the request, and this one cannot answer for that.
		t.say(wording.NoneToWithdraw, t.requestTitle(j, declared))
	}
	if j.Instead != "" {
		t.say(wording.CannotDo, t.speaker().Quote(j.Instead))
	}
	return nil
}

func (t *turn) requestTitle(j *job, declared *ontology.Intent) string {
	return t.speaker().Request(declared.Action, lists.Map(t.state.Task.entities(j), t.speaker().Name))
}

// tellDropped names what the last request had not reached when a new one took the place of its confirmation.
func (t *turn) tellDropped() {
	if t.state.Task == nil || !slices.ContainsFunc(t.wasOpen, func(q question) bool { return q.Kind == ConfirmQuestion }) {
		return
	}
	for _, j := range t.state.Task.unfinished(intentJob) {
		if declared := t.ontology.Intent(j.Intent); declared != nil && !j.Negated {
			t.say(wording.AlsoDropped, t.speaker().Quote(t.state.Task.subjectOf(j)))
		}
	}
}

// subjectOf returns the words that tell a job from the others of its request: its arguments' names, else its clause.
func (k *task) subjectOf(j *job) string {
	var names []string
	for _, n := range j.Names {
		name := k.Request.Names[n]
		if slices.ContainsFunc(name.Entities, func(id string) bool { return j.Arguments[typeOf(id)] == id }) {
			names = lists.AppendNew(names, name.Text)
		}
	}
	return cmp.Or(strings.Join(names, ", "), j.Text)
}

// stop withdraws those of the actions that wait, or if none does says that it is too late. It reports whether it did either.
func (t *turn) stop(actions []*action.Action) bool {
	waiting := lists.Keep(actions, func(a *action.Action) bool { return a.State.Waiting() })
	for _, a := range waiting {
		t.apply(a, action.Cancel)
		t.outcome.cancelled = true
	}
	begun := lists.Keep(actions, func(a *action.Action) bool {
		return a.State == action.Claimed || a.State == action.Done && len(waiting) == 0
	})
	if len(begun) > 0 {
		t.tellStanding(newest(begun, 1))
		t.outcome.answered = true
		t.say(wording.TooLate)
	}
	return len(waiting)+len(begun) > 0
}

// tellTerms answers a question about the terms of an intent's action.
func (t *turn) tellTerms(declared *ontology.Intent) {
	t.utter(cmp.Or(t.speaker().Fixed(declared.Reply), t.speaker().Say(wording.RulesUnknown, t.speaker().Intent(declared))))
}

// retry makes a failed action a new proposal.
func (k *task) retry(failed *action.Action, intents intent.Catalog) {
	j := job{Kind: intentJob, Intent: intents.IntentFor(failed.Name).Name, Checked: true, Arguments: failed.Arguments, Fields: failed.Fields}.clone()
	for _, entity := range failed.Shown {
		k.addName(&j, request.Name{Text: entity.Name, Entities: []string{entity.ID}, Carried: true})
	}
	k.Jobs = append(k.Jobs, j)
}

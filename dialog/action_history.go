package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/wording"
	"grounder/ontology"
)

// actionHistory answers a request that is about earlier actions: where one stands, or that it is not wanted.
type actionHistory struct {
	*report
	ontology *ontology.Ontology
	grounder *grounding.Grounder
	state    *state
	actions  *watchlist
}

// concerned returns the conversation's actions that a job speaks of: those of its intent, on the entities that it names or on theirs.
func (h *actionHistory) concerned(ctx context.Context, j *job) ([]*action.Action, error) {
	declared, named := h.ontology.Intent(j.Intent), h.state.Task.entities(j)
	names := map[string][]string{} // By type, as the graph has them: what the turn calls a namesake is longer.
	for _, id := range named {
		typ, key := graphdb.SplitID(id)
		found, err := h.grounder.Graph().Entities(ctx, typ, []string{key})
		if err != nil {
			return nil, err
		}
		for _, entity := range found {
			names[typ] = append(names[typ], entity.Name)
		}
	}
	actions, err := h.actions.all(ctx)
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
// It is false when there is neither an action nor an intent to speak of.
func (h *actionHistory) tellProgress(ctx context.Context, j *job) (told bool, err error) {
	actions, err := h.concerned(ctx, j)
	switch unfinished := lists.Keep(actions, func(a *action.Action) bool { return !a.State.Final() }); {
	case err != nil:
		return false, err
	case len(unfinished) > 0:
		h.actions.tellStanding(unfinished)
	case len(actions) > 0:
		h.actions.tellStanding(newest(actions, 1))
	case j.Intent == "":
		return false, nil
	default:
		h.say(wording.NoSuchRequest, h.requestTitle(j, h.ontology.Intent(j.Intent)))
	}
	return true, nil
}

// takeBack answers "do not": it withdraws what is waiting, and owns up to what has already begun.
func (h *actionHistory) takeBack(ctx context.Context, j *job, declared *ontology.Intent) error {
	actions, err := h.concerned(ctx, j)
	if h.actions.stop(actions) || err != nil {
		return err
	}
	h.outcome.answered = true
	switch {
	case declared.Handling == ontology.HandleNotice && len(h.state.Task.Jobs) > 1: // The rest of the request speaks for itself.
	case declared.Action == "":
		h.say(wording.NotPursued, h.speaker().Actions().Intent(declared))
	case !slices.ContainsFunc(actions, func(a *action.Action) bool { return slices.Contains(h.actions.news, a) }):
		// Another conversation may have made the request, and this one cannot answer for that.
		h.say(wording.NoneToWithdraw, h.requestTitle(j, declared))
	}
	if j.Instead != "" {
		h.say(wording.CannotDo, h.speaker().Quote(j.Instead))
	}
	return nil
}

func (h *actionHistory) requestTitle(j *job, declared *ontology.Intent) string {
	return h.speaker().Actions().Request(declared.Action, lists.Map(h.state.Task.entities(j), h.speaker().Entities().Name))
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

package dialog

import (
	"maps"
	"slices"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/intent"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/policy"
)

// nameEditor changes what a name of the request in hand means, and reopens what rested on its old meaning.
type nameEditor struct {
	grounder *grounding.Grounder
	intents  intent.Catalog
	in       *input
	state    *state
	found    *foundNames
}

// narrow keeps some of a name's contenders. One that is left for sure is picked.
func (e *nameEditor) narrow(q question, left []string, sure bool, evidence string) hearing {
	if len(left) == 1 && sure {
		e.pick(q, left, policy.RuleEvidence, evidence)
		return settled
	}
	naming := &e.state.Task.Namings[q.Name]
	naming.Among, naming.Evidence = left, append(naming.Evidence, evidence)
	return narrowed
}

// pick settles a name, and reopens whatever was answered or given up without it.
func (e *nameEditor) pick(q question, ids []string, rule policy.Rule, evidence string) {
	e.reopen(q.Name)
	was := e.state.Task.Namings[q.Name]
	chosen := naming{Chosen: ids, Rule: rule, Labels: map[string]string{}, Evidence: append(was.Evidence, evidence), Offered: was.Offered}
	if len(q.Options) > 0 {
		chosen.Offered = lists.Map(q.Options, func(o Option) []string { return o.Entities })
	}
	for _, option := range q.Options {
		if len(option.Entities) == 1 && q.Inquiry.Listed && slices.Contains(ids, option.Entities[0]) {
			chosen.Labels[option.Entities[0]] = option.Label
		}
	}
	e.state.Task.Namings[q.Name] = chosen
	e.found.picked = append(e.found.picked, q.Name)
}

// repick opens a choice again, under the words that it was made for, and gives it its new answer if there is one.
func (e *nameEditor) repick(choice act.Choice, pick act.Repick) {
	k, at := e.state.Task, choice.At
	if slices.Equal(pick.Left, choice.Name.Entities) {
		e.found.picked = append(e.found.picked, at)
		return
	}
	if at < 0 {
		at = len(k.Request.Names)
		k.addName(&k.Jobs[0], choice.Name)
	}
	k.Request.Names[at] = choice.Name
	e.unbind(at)
	k.Request.Names[at].Clues, k.Namings[at].Offered = nil, choice.Offered
	if len(pick.Left) > 0 {
		e.narrow(question{Name: at}, pick.Left, pick.Sure, e.in.text)
	}
}

func (e *nameEditor) substitute(i int, name request.Name) {
	if k := e.state.Task; len(k.Request.Names[i].Entities) == 0 && e.grounder.Spelt(k.Request.Names[i].Text) == nil && k.Unfound[i] == "" {
		k.Unfound = map[int]string{i: k.Request.Names[i].Text}
	} else if len(k.Request.Names[i].Entities) > 0 {
		delete(k.Unfound, i)
	}
	e.unbind(i)
	e.state.Task.Request.Names[i] = name
}

// unbind takes back what a name was thought to mean.
func (e *nameEditor) unbind(i int) {
	e.reopen(i)
	s := e.state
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
func (e *nameEditor) reopen(name int) {
	k := e.state.Task
	old := k.Request.Names[name].Entities
	for i := range k.Jobs {
		j := &k.Jobs[i]
		taken := len(j.Arguments)
		if !slices.Contains(j.Names, name) {
			continue
		}
		maps.DeleteFunc(j.Arguments, func(_, id string) bool { return slices.Contains(old, id) })
		if len(old) > 0 && taken > 0 && !slices.Contains(e.intents.Needs(j.Intent), typeOf(old[0])) {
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

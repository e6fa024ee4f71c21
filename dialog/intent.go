package dialog

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/request"
)

func (k *task) namesAnything(j *job) bool {
	return slices.ContainsFunc(j.Names, func(n int) bool { return !k.Request.Names[n].Carried && !k.Request.Names[n].Unknown })
}

// prepareIntents settles what each intent is asked for, and how surely.
func (t *turn) prepareIntents(k *task) {
	for _, j := range k.unfinished(intentJob) {
		t.promoteClues(k, j)
		t.prepareIntent(k, j)
	}
	t.keepGoverned(k)
	for _, j := range k.unfinished(intentJob) {
		if t.actionOf(j) != nil {
			j.Doubtful = j.Doubtful || !t.plainRequest(k, j)
		}
	}
}

// prepareIntent settles which names an intent may take its arguments from.
func (t *turn) prepareIntent(k *task, j *job) {
	// Digits that were not read as a name may be an attempt at one, so the subject must not stand in.
	ownsNothing := !k.namesAnything(j) && !strings.ContainsFunc(j.Text, unicode.IsDigit) && !lang.MentionsOther(j.Text)
	j.Names = kept(j.Names, func(n int) bool {
		name := k.Request.Names[n]
		if name.Carried {
			return ownsNothing && !j.Negated && !slices.ContainsFunc(name.Entities, func(id string) bool { return t.underWay(j.Intent, id) })
		}
		return j.Negated || !excludes(k.Text, name.Text)
	})
	if t.actionOf(j) != nil && t.onlyAsksAbout(j.Text) {
		j.Kind = standingJob
		return
	}
	if !ownsNothing || j.Negated {
		return
	}
	for _, typ := range t.needs(j.Intent) {
		subject, held := t.state.subject(typ)
		if held && len(ofType(k.entities(j), typ)) == 0 && !t.underWay(j.Intent, subject.Entities[0]) {
			k.addName(j, request.Name{Text: subject.Label, Entities: subject.Entities, Carried: true})
		}
	}
}

// underWay reports whether the conversation already has an intent's action on an entity.
func (t *turn) underWay(name, id string) bool {
	declared := t.ontology.Intent(name)
	return declared != nil && slices.ContainsFunc(t.followed, func(a *action.Action) bool {
		return a.Name == declared.Action && !a.State.Final() && a.Arguments[typeOf(id)] == id
	})
}

// needs returns the types that an intent must have an entity of.
func (t *turn) needs(name string) []string {
	declared := t.ontology.Intent(name)
	if declared == nil {
		return nil
	}
	needs := slices.Clone(declared.Needs)
	if a := t.ontology.Action(declared.Action); a != nil {
		needs = appendNew(needs, a.Takes...)
	}
	return needs
}

// intent returns the intent of the request in hand: the one that the turn has reached, else the last.
func (t *turn) intent() string {
	name := ""
	if t.state.Task == nil {
		return name
	}
	for _, j := range t.state.Task.Jobs {
		if j.Intent != "" && !j.Negated {
			if name = j.Intent; !j.Done || len(t.news) > 0 && j.Action == t.news[len(t.news)-1].ID {
				break
			}
		}
	}
	return name
}
